"""Makes one student of two, for someone who has joined twice."""

from garden_widgets.classroom.database import query, transaction
from garden_widgets.classroom.register import Student
from garden_widgets.classroom.visit import Visit, kept_outline
from garden_widgets.kit.ports import Kept, Kind
from garden_widgets.kit.shelf import new_id
from garden_widgets.table.model.kept import PUZZLES, SAMPLER
from garden_widgets.table.modes.experiment import kept as experiments
from garden_widgets.table.modes.experiment.sampling import larger_sample
from garden_widgets.table.modes.puzzles import progress as puzzles
from garden_widgets.table.modes.sampler import kept as samplers
from garden_widgets.teaching.model.merging import merge_work
from garden_widgets.teaching.model.outline import read_outline
from garden_widgets.teaching.model.work import read_work

_MOVE = """UPDATE OR REPLACE kept SET owner = ?, student = ?, topic = ?, text = ?, revision = ?
    WHERE owner = ? AND kind = ? AND topic = ?"""


def merge_students(gone: Student, stays: Student) -> None:
    """Both students' codes and browsers then lead to the one who stays."""
    with transaction():
        wanted = "SELECT kind, topic, text, saved FROM kept WHERE owner = ?"
        for kind, topic, text, saved in query(wanted, gone.owner):
            other = Visit(stays.owner).load(kind, topic)
            target = f"{topic.split()[0]} {new_id()}" if kind == "game" and other.text else topic
            merged = _merged(kind, topic, Kept(text, saved=saved), other, stays.nickname)
            moved = stays.owner, stays.id, target, merged, other.revision + 1
            query(_MOVE, *moved, gone.owner, kind, topic)
        for table in "real_names", "feedback":
            query(f"UPDATE OR IGNORE {table} SET student = ? WHERE student = ?", stays.id, gone.id)
        change = "UPDATE students SET merged_into = ? WHERE ? IN (id, merged_into)"
        query(change, stays.id, gone.id)


def _merged(kind: Kind, topic: str, gone: Kept, stays: Kept, nickname: str) -> str:
    if kind == "lesson":
        work = read_work(gone.text)
        work.name = nickname
        if stays.text:
            outline = read_outline(kept_outline(topic).text)
            predictions = [asked.name for asked in outline.predictions]
            work = merge_work(None, work, read_work(stays.text), predictions)
        return work.to_text()
    if kind == "game" or not stays.text:
        return gone.text
    if kind == "sample":
        return larger_sample(gone.text, stays.text)
    if topic == PUZZLES:
        return puzzles.merge("", gone.text, stays.text)
    if topic.startswith(f"{SAMPLER} "):
        return samplers.merge("", gone.text, stays.text)
    earlier, later = sorted((gone, stays), key=lambda kept: kept.saved)
    return experiments.merge("", earlier.text, later.text) if kind == "experiment" else later.text
