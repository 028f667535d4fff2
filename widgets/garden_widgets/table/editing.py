"""The page's regions while the board is being edited."""

from htpy import Node, b, div, h2, p, section, span

from garden_widgets.table.controls import command, plus_or_minus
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
        div(".go-prompt")[notice_line(notice) if notice else p[_chance(sight), draft.status]],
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


def _chance(sight: Sight) -> Node:
    """On a phone, the panel is too far down to watch."""
    if "chances" in sight.screen.hidden:
        return None
    if sight.stale or not sight.has_odds:
        return b["Win chance: … "]
    odds, write = sight.odds(), sight.screen.write
    return b[f"Win chance: {write(odds.seats[0])}", plus_or_minus(odds.seats[0], odds, write), ". "]


def _tool(tool: Tool) -> Node:
    return command(
        "edit",
        tool.edit,
        style="go-button" + " go-primary" * tool.first,
        label=tool.name or None,
        pressed=tool.pressed,
        key=tool.key or None,
    )[tool.text]
