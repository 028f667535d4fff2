"""The `print` command: every lesson's papers, from its notebook."""

from collections.abc import Sequence
from pathlib import Path

from garden_engines.errors import BadInput
from garden_widgets.app.notebooks import folder_holding
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.notebook.script import read_script
from garden_widgets.teaching.paper.guide import guide, key
from garden_widgets.teaching.paper.worksheet import worksheet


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


def write_papers(folder: Path, edited: Sequence[Path]) -> None:
    """All are made first, so that a bad notebook leaves no mix of old and new."""
    try:
        for name, text in papers(edited).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput(
            f"{folder}: {error.strerror}. Name a folder that you can write to."
        ) from None
