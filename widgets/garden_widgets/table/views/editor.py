"""The page's regions while the board is being edited."""

from htpy import Node, b, div, h2, p, section, span

from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, notice_line, plus_or_minus
from garden_widgets.kit.presenter import Draft, Tool
from garden_widgets.table.model.view_model import ViewModel


def guide(draft: Draft) -> Node:
    return section(".go-card.go-story")[
        h2["Build your own board"], (p[line] for line in draft.help)
    ]


def tools(vm: ViewModel, draft: Draft) -> Node:
    notice = None if vm.ui.dialog else vm.ui.notice
    return [
        div(".go-prompt")[notice_line(notice) if notice else p[_chance(vm), draft.status]],
        div(".go-tools")[
            (
                div(role="group", aria_label=name)[
                    span(aria_hidden="true")[name], map(_tool, group)
                ]
                for name, group in draft.tools.items()
            )
        ],
        div(".go-actions")[
            command(do.ACCEPT_BOARD, style="go-main")["Play on this board"],
            command(do.LEAVE_EDITOR, style="go-button")["Cancel"],
        ],
    ]


def _chance(vm: ViewModel) -> Node:
    """On a phone, the panel is too far down to watch."""
    if "chances" in vm.ui.hidden:
        return None
    if vm.stale or not vm.has_odds:
        return b["Win chance: … "]
    odds, write = vm.odds(), vm.ui.write
    return b[f"Win chance: {write(odds.seats[0])}", plus_or_minus(odds.seats[0], odds, write), ". "]


def _tool(tool: Tool) -> Node:
    return command(
        do.EDIT,
        tool.edit,
        style="go-button" + " go-primary" * tool.first,
        label=tool.name or None,
        pressed=tool.pressed,
        key=tool.key or None,
    )[tool.text]
