"""Where the notebooks are, and which address shows which."""

import filecmp
import shutil
from collections.abc import Sequence
from pathlib import Path

from garden_engines.errors import BadInput
from garden_widgets.games import PRESENTERS
from garden_widgets.teaching.unit import TOPICS

PAGES = {name: f"games/{name}.ipynb" for name in (*PRESENTERS, "score")}
PAGES |= {f"learn/{name}": f"learn/{name}.ipynb" for name in PRESENTERS}
PAGES |= {f"lesson/{topic.number}": topic.notebook for topic in TOPICS}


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
    return next((folder for folder in edited if (folder / notebook).is_file()), bundled())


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
