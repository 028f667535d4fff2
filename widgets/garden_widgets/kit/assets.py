"""The style sheets and scripts in `static/`, as text to put in a page."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path

_STATIC = Path(__file__).parents[1] / "static"
_IMPORT = re.compile(r'(?<=from ")\./([\w./-]+)(?=";)')

_COMMON = "theme.css", "panels.css", "table.css", "dialogs.css"
TABLE_STYLES = *_COMMON, "learning.css", "laboratory.css", "sampler.css"
LESSON_STYLES = (
    *_COMMON,
    "laboratory.css",
    "figures.css",
    "hands-on.css",
    "lesson.css",
    "practice.css",
)
PAPER_STYLES = "figures.css", "hands-on.css", "paper.css"
CARD_STYLES = ("rules-card.css",)
SCORER_STYLES = *_COMMON, "scorer.css"
PLAIN_STYLES = "theme.css", "home.css", "class.css"


@cache
def styles(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


@cache
def script(name: str) -> str:
    """An ES module. A widget's has no address, so what it imports travels in data URLs."""

    def data_url(imported: re.Match[str]) -> str:
        return f"data:text/javascript;base64,{b64encode(script(imported[1]).encode()).decode()}"

    return _IMPORT.sub(data_url, styles(name))
