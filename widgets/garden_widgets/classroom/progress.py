"""How far one student of a class has got, for their home page."""

from garden_widgets.classroom.database import query
from garden_widgets.teaching.lessons.outlining import progress_in
from garden_widgets.teaching.model.outline import read_outline
from garden_widgets.teaching.model.work import read_own_work
from garden_widgets.teaching.practice.progress import summary


def progress_of(owner: str) -> dict[str, tuple[int, int]]:
    """So many done out of so many, by address. Of a lesson's set-ups, the latest counts."""
    wanted = """SELECT kept.text, outlines.text FROM kept JOIN outlines USING (topic)
        WHERE owner = ? AND kind = 'lesson' ORDER BY saved"""
    found = {}
    for kept, outlined in query(wanted, owner):
        work, outline = read_own_work(kept), read_outline(outlined)
        names = (asked.name for asked in outline.questions)
        found[outline.page] = (
            summary(work) if work.activity == "practice" else progress_in(work, names)
        )
    return found
