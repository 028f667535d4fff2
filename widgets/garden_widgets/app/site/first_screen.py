"""A page's widgets as plain HTML, to show until Python has started."""

import json
import re

import htpy as h
from markupsafe import Markup

from garden_widgets.drawing.svg import to_svg
from garden_widgets.hosts.browser.surfaces import Column, Sheet, Table, Widget
from garden_widgets.kit import commands as do
from garden_widgets.kit.assets import styles

_PHONE, _BESIDE_PANELS, _LAPTOP = 358, 616, 880
_SKELETON = re.compile(r"const SKELETON = `(.*?)`", re.DOTALL)
_EMPTY_REGION = re.compile(r'(data-region="(\w+)"[^>]*>)(?=</)')


def first_screen(widget: Widget) -> h.Node:
    """The classes are those that static/site/widgets.js and each widget's script give it."""
    if isinstance(widget, Column):
        return h.div(".go-lesson.go-theme.go-whole-page")[map(first_screen, widget.children)]
    if isinstance(widget, Sheet):
        return h.div(".go-table.go-theme.go-part")[Markup(widget.state["html"])]
    if not isinstance(widget, Table):
        return h.div(".go-table.go-theme.go-scorer")[_regions(widget, "scorer.js")]
    wide = _BESIDE_PANELS if widget.state["beside"] else _LAPTOP
    boards = [_board(widget, ".go-narrow", _PHONE), _board(widget, ".go-wide", wide)]
    page = h.div(".go-page")[_regions(widget, "table.js")]
    return h.div(".go-table.go-theme")[h.div(".go-grid")[boards, page]]


def _board(table: Table, style: str, width: int) -> h.Node:
    display = {
        "width": width,
        "row": max(width, _LAPTOP * (width > _PHONE)),
        "ratio": 1,
        "still": True,
    }
    table.listener({"do": do.MEASURE.name, "value": display}, [])
    assert table.scene
    inviting = json.dumps(table.state["inviting"])
    return h.div(f".go-board{style}", data_inviting=inviting)[to_svg(table.scene)]


def _regions(widget: Widget, script: str) -> Markup:
    skeleton = _SKELETON.findall(styles(script))[0]
    return Markup(_EMPTY_REGION.sub(lambda found: f"{found[1]}{widget.state[found[2]]}", skeleton))
