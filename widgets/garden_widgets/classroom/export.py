"""Pooled results as one CSV, with a row for each thing that each student did."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from garden_engines import documents
from garden_engines.errors import BadInput
from garden_widgets.classroom.markbook import markbook
from garden_widgets.classroom.pool import Pool, began_alike, handed_in_pools, in_order
from garden_widgets.kit.downloads import to_csv
from garden_widgets.kit.notation import several
from garden_widgets.teaching.model.answers import readings
from garden_widgets.teaching.model.outline import Asked
from garden_widgets.teaching.model.work import Answer
from garden_widgets.teaching.practice import SKILLS, progress
from garden_widgets.teaching.practice.quiz import Quiz

_COLUMNS = (
    *("topic", "student", "kind", "label", "question", "first_answer", "last_answer", "value"),
    *("result", "mistakes", "tries", "hints", "total", "trials"),
)


def pools_csv(pools: Iterable[Pool], more: Iterable[dict[str, object]] = ()) -> str:
    rows = [{"topic": pool.title, **row} for pool in in_order(pools) for row in _rows(pool)]
    return to_csv([*rows, *more], _COLUMNS)


def write_handed_in(paths: Iterable[Path], target: Path, marks: Path | None = None) -> list[str]:
    """Gives lines that say what was pooled and what was left out."""
    found = [
        file
        for path in paths
        for file in (sorted(path.rglob("*.htm*")) if path.is_dir() else [path])
    ]
    taken = [*map(Path.resolve, found)]
    if target.resolve() in taken:
        raise BadInput(f"{target}: this would overwrite a student's file. Give --csv another name.")
    if marks and marks.resolve() in (*taken, target.resolve()):
        raise BadInput(f"{marks}: this would overwrite another file. Give --markbook another name.")
    pools, remarks = handed_in_pools((str(file), documents.read_bytes(file)) for file in found)
    if not pools:
        raise BadInput(
            next(iter(remarks), "There is no .html file there. Name the students' files.")
        )
    try:
        target.write_text(pools_csv(pools), encoding="utf-8", newline="")
        if marks:
            marks.write_text(markbook(pools).csv(), encoding="utf-8", newline="")
    except OSError as error:
        raise BadInput(
            f"{error.filename or target}: {error.strerror}. Name a file that you can write."
        ) from None
    pooled = [f"{pool.title} ({several(len(pool.works), 'student')})" for pool in pools]
    return [*pooled, *began_alike(pools), *(f"Left out: {remark}" for remark in remarks)]


def _rows(pool: Pool) -> Iterator[dict[str, object]]:
    outline = pool.outline
    for who, work in sorted(pool.works.items()) if outline else ():
        assert outline
        for kind, asks in ("prediction", outline.predictions), ("question", pool.questions):
            for asked in asks:
                answer = work.answer(asked.name)
                row = {"student": who, "kind": kind, **_answer(asked, answer)}
                if outline.activity == "test":
                    row["question"] = (
                        f"Variant {Quiz.read(work.setup).variant_of(work)}: {asked.text}"
                    )
                if (kind == "prediction" or outline.activity == "test") and answer.tries:
                    row["result"] = "right" if answer.right else "wrong"
                yield row
        for skill, about_it in SKILLS.items():
            if tried := sum(
                progress.is_begun(answer) for _, answer in progress.history(work, skill)
            ):
                standing = progress.standing(work, skill).lower()
                yield {
                    "student": who,
                    "kind": "practice",
                    "label": skill,
                    "question": about_it.title,
                    "result": standing,
                    "tries": tried,
                }
        for name, text in work.notes.items():
            prompt = pool.wording(name)
            yield {"student": who, "kind": "writing", "question": prompt, "last_answer": text}
    for samples in pool.samples:
        about = {
            "kind": "sample",
            "label": samples.measured.subject,
            "question": samples.measured.text,
        }
        for each in sorted(samples.each):
            yield {
                "student": each.who,
                **about,
                "value": each.value,
                "total": each.total,
                "trials": each.trials,
            }


def _answer(asked: Asked, answer: Answer) -> dict[str, object]:
    row: dict[str, object] = {"label": asked.label, "question": asked.text, "result": answer.result}
    row |= {"tries": len(answer.tries), "hints": answer.hints}
    if answer.tries:
        first, last = answer.tries[0], answer.tries[-1]
        row |= {
            "first_answer": first.words(asked.options),
            "last_answer": last.words(asked.options),
        }
        made = dict.fromkeys(tried.mistake for tried in answer.tries if tried.mistake)
        row["mistakes"] = "; ".join(map(asked.mistake_name, made))
        with suppress(BadInput):
            row["value"] = "" if last.option else _value(asked, last.text)
    return row


def _value(asked: Asked, text: str) -> float:
    """If the answer is a count, "12 out of 36" is 12."""
    found = readings(text)
    counts = [each for each in found if each.only_a_count and (asked.value or 0) >= 1]
    return float((counts or found)[0].value)
