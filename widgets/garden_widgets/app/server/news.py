"""What a student's page is told of its teacher, every few seconds. static/pace.js acts on it."""

from garden_widgets.classroom import register
from garden_widgets.classroom.polls import POLLS, read_polls
from garden_widgets.classroom.teachers_notes import feedback_given
from garden_widgets.kit.pacing import PACE, Pace
from garden_widgets.kit.ports import StoreTrouble, digest
from garden_widgets.teaching.practice.quiz import TESTS, set_tests


def room_news(
    group: register.Class, student: register.Student, address: str
) -> dict[str, object] | None:
    """`address` is the page's own. If the database gives trouble, there is no news."""
    try:
        notes, feedback = register.notes(group), feedback_given(student)
    except StoreTrouble:
        return None
    pace, released = (
        Pace.read(notes.get(PACE, "")),
        [each.released for each in set_tests(notes.get(TESTS, ""))],
    )
    return {
        "paused": pace.paused,
        "question": next(
            (poll.number for poll in read_polls(notes.get(POLLS, "")) if poll.open), 0
        ),
        "elsewhere": pace.address if address != pace.address else "",
        "kept": not pace.allows(address),
        "gathered": pace.gathered,
        "version": digest(repr((pace, released, feedback))),
    }
