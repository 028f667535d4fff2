"""The page's regions while the board is being edited."""

from htpy import Node, div, h2, p, section, span

from garden_widgets.table.controls import command
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.presenter import Draft, Tool
from garden_widgets.table.sight import Sight


def guide(draft: Draft) -> Node:
    return section(".go-card.go-story")[
        h2["Build your own board"], (p[line] for line in draft.help)
    ]


def tools(sight: Sight, draft: Draft) -> Node:
    notice = None if sight.screen.dialog else sight.screen.notice
    return [
        div(".go-prompt")[notice_line(notice) if notice else p[draft.status]],
        div(".go-tools")[
            (
                div(role="group", aria_label=name)[
                    span(aria_hidden="true")[name], map(_tool, group)
                ]
                for name, group in draft.tools.items()
            )
        ],
        div(".go-actions")[
            command("accept_board", style="go-main")["Play on this board"],
            command("leave_editor", style="go-button")["Cancel"],
        ],
    ]


def _tool(tool: Tool) -> Node:
    return command(
        "edit",
        tool.edit,
        style="go-button" + " go-primary" * tool.first,
        label=tool.name or None,
        pressed=tool.pressed,
        key=tool.key or None,
    )[tool.text]
