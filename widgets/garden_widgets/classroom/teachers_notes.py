"""What a teacher notes of a student: a real name, and marks and comments on their answers."""

from garden_engines.errors import BadInput
from garden_widgets.classroom import register
from garden_widgets.classroom.database import query
from garden_widgets.kit.ports import TOP_MARK, Feedback

LONGEST_REAL_NAME, LONGEST_COMMENT = 60, 1_000


def names_of(group: register.Class) -> dict[str, str]:
    """Every student's real name, or nothing, by nickname."""
    wanted = """SELECT nickname, coalesce(name, '') FROM students
        LEFT JOIN real_names ON id = student
        WHERE class_id = ? AND NOT removed AND merged_into IS NULL"""
    return dict(query(wanted, group.id))


def set_real_name(student: register.Student, typed: str) -> None:
    if len(name := " ".join(typed.split())) > LONGEST_REAL_NAME:
        raise BadInput(
            f"The name for {student.nickname} is too long. Use up to {LONGEST_REAL_NAME} letters."
        )
    query("DELETE FROM real_names WHERE student = ?", student.id)
    if name:
        query("INSERT INTO real_names VALUES (?, ?)", student.id, name)


def feedback_on(group: register.Class, topic: str) -> dict[str, dict[str, Feedback]]:
    """By nickname, and then by question or prompt."""
    wanted = """SELECT nickname, item, comment, mark FROM feedback JOIN students ON id = student
        WHERE topic = ? AND class_id = ?"""
    found: dict[str, dict[str, Feedback]] = {}
    for who, item, comment, mark in query(wanted, topic, group.id):
        found.setdefault(who, {})[item] = Feedback(comment, mark)
    return found


def give_feedback(
    student: register.Student, topic: str, item: str, comment: str, mark: str
) -> None:
    """With no comment and no mark, it is taken back."""
    comment = comment.replace("\r\n", "\n").strip()
    if len(comment) > LONGEST_COMMENT:
        raise BadInput(f"A comment is too long. Use up to {LONGEST_COMMENT:,} letters.")
    if mark not in ("", *map(str, range(TOP_MARK + 1))):
        raise BadInput(f"A mark is from 0 to {TOP_MARK}.")
    query(
        "DELETE FROM feedback WHERE student = ? AND topic = ? AND item = ?", student.id, topic, item
    )
    if comment or mark:
        query(
            "INSERT INTO feedback VALUES (?, ?, ?, ?, ?)",
            student.id,
            topic,
            item,
            comment,
            int(mark) if mark else None,
        )


def feedback_given(student: register.Student) -> list[object]:
    """To tell whether any has changed."""
    return query("SELECT topic, item, comment, mark FROM feedback WHERE student = ?", student.id)
