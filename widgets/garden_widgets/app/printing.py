"""The `print` and `quiz` commands, which write papers."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from garden_engines import AppleGo, Arboretum, Getaway, Getaway6Plus
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_widgets.app.notebooks import folder_holding
from garden_widgets.table.views.rules_card import file_of
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.notebook.script import read_script
from garden_widgets.teaching.paper.guide import guide, key
from garden_widgets.teaching.paper.quiz_papers import quiz_papers
from garden_widgets.teaching.paper.worksheet import worksheet
from garden_widgets.teaching.practice.quiz import Quiz


def papers(edited: Sequence[Path]) -> dict[str, str]:
    """Each one's text, by its path. The students' and the teacher's are in different folders."""
    made = {}
    for topic in TOPICS:
        script = read_script(folder_holding(topic.notebook, edited) / topic.notebook)
        name = f"lesson-{topic.number:02}"
        made[f"worksheets/{name}.html"] = worksheet(script)
        made[f"teacher/{name}-guide.html"] = guide(script)
        made[f"teacher/{name}-key.html"] = key(script)
    return made


def rules_cards() -> dict[str, str]:
    """Each game's, for its usual set-up."""
    games: list[AnyGame] = [Getaway(), Getaway6Plus(), AppleGo(), Arboretum()]
    return {f"rules/{name}": text for name, text in map(file_of, games)}


def write_papers(folder: Path, edited: Sequence[Path]) -> None:
    """All are made first, so that a bad notebook leaves no mix of old and new."""
    _write(folder, papers(edited) | rules_cards())


def write_quiz(folder: Path, quiz: Quiz) -> list[Path]:
    """Gives the variants of an earlier test that are still there, beside the new ones."""
    made = quiz_papers(quiz)
    _write(folder, made)
    return sorted(
        {*folder.glob("tests/variant-*.html"), *folder.glob("teacher/variant-*-key.html")}
        - {folder / name for name in made}
    )


def _write(folder: Path, texts: Mapping[str, str]) -> None:
    try:
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput(
            f"{folder}: {error.strerror}. Name a folder that you can write to."
        ) from None
