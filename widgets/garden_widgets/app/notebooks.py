"""Where the notebooks are, and which address shows which."""

import atexit
import filecmp
import json
import shutil
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from garden_engines.errors import BadInput
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.practice import SKILLS

PAGES = {name: f"games/{name}.ipynb" for name in (*PRESENTERS, "score")}
PAGES |= {
    f"learn/{name}": f"learn/{name}.ipynb" for name, each in PRESENTERS.items() if each.walkthrough
}
PAGES |= {
    name: f"{name}.ipynb" for name in ("sampler", "puzzles", "practice", "quiz", "test", "homework")
}
PAGES |= {f"lesson/{topic.number}": topic.notebook for topic in TOPICS}
PAGES |= {f"practice/{name}": f"practice/{name}.ipynb" for name in SKILLS}
FOR_THE_TEACHER = ("quiz", "homework")
"""In a class, students may not open these."""


def bundled() -> Path:
    """The wheel's own copies, or in an editable install the repository's."""
    package = Path(__file__).parents[1]
    return (
        package / "notebooks"
        if (package / "notebooks").is_dir()
        else package.parents[1] / "notebooks"
    )


def bundled_notebooks() -> list[Path]:
    return sorted(p for p in bundled().rglob("*.ipynb") if p.parent.name != ".ipynb_checkpoints")


def folder_holding(notebook: str, edited: Sequence[Path]) -> Path:
    """A folder that lacks a page, perhaps because it is older, still gets the bundled one."""
    folders = (folder for folder in (*edited, bundled()) if (folder / notebook).is_file())
    return next(folders, None) or _generated()


@cache
def _generated() -> Path:
    """A folder of one-cell notebooks: for each skill, and for games from other packages."""
    folder = Path(tempfile.mkdtemp(prefix="garden-odds-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    titles = {name: presenter.title for name, presenter in PRESENTERS.items()}
    skills = {name: f"Practice: {skill.title} · Garden Odds" for name, skill in SKILLS.items()}
    kinds = ("games", "play", titles), ("learn", "learn", titles), ("practice", "practice", skills)
    book = json.loads((bundled() / "practice.ipynb").read_bytes())
    cell = next(cell for cell in book["cells"] if cell["cell_type"] == "code")
    for kind, opener, named in kinds:
        (folder / kind).mkdir()
        for name, title in named.items():
            source = f"from garden_widgets import {opener}\n\n{opener}({name!r})"
            book["cells"] = [{**cell, "source": source, "outputs": []}]
            book["metadata"]["title"] = title
            (folder / kind / f"{name}.ipynb").write_text(json.dumps(book), encoding="utf-8")
    return folder


def check_folder(folder: Path) -> None:
    if not any((folder / notebook).is_file() for notebook in PAGES.values()):
        raise BadInput(
            f"{folder}: there is no {next(iter(PAGES.values()))} here. "
            f'Make copies to edit with: garden-odds lab "{folder}"'
        )


def copy_to(folder: Path) -> list[Path]:
    """Copies whatever is missing. Returns the notebooks that were there and differ."""
    kept = []
    try:
        for source in bundled_notebooks():
            target = folder / source.relative_to(bundled())
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
            elif not filecmp.cmp(source, target, shallow=False):
                kept.append(target)
    except OSError as error:
        raise BadInput(
            f"{folder}: {error.strerror}. Name a folder that you can write to."
        ) from None
    return kept
