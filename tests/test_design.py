"""Rules of the design that import-linter and ruff cannot check."""

import ast
import re

import pytest

from garden_widgets.kit.commands import REGISTER
from tests.games import ROOT

WIDGETS = ROOT / "widgets" / "garden_widgets"
SOURCES = {path: path.read_text(encoding="utf-8") for path in WIDGETS.rglob("*.py")}


def test_every_command_has_a_handler_and_scripts_send_no_other():
    handled = {
        name.lower() for text in SOURCES.values() for name in re.findall(r"do\.(\w+): ", text)
    }
    assert REGISTER.keys() - handled == {"pick_file"}
    scripts = "".join(path.read_text(encoding="utf-8") for path in WIDGETS.glob("static/*.js"))
    sent = set(re.findall(r'\b(?:send|report)\("(\w+)"', scripts))
    assert sent
    assert sent <= REGISTER.keys()


def test_a_tables_state_is_set_only_by_its_owner():
    others = [
        f"{path.name}: {ast.unparse(node)}"
        for path, text in SOURCES.items()
        if path.relative_to(WIDGETS).parts[0] in ("table", "games", "kit")
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node.value) != "self" and node.attr != "__name__"
    ]
    assert others == []


@pytest.mark.install
def test_idiomorph_is_the_pinned_release():
    released = ROOT / "node_modules/idiomorph/dist/idiomorph.min.js"
    if not released.exists():
        pytest.skip("Run npm ci first, as `python3 run.py test` does.")
    ours = (WIDGETS / "static/vendor/idiomorph.js").read_text(encoding="utf-8")
    assert released.read_text(encoding="utf-8") in ours
