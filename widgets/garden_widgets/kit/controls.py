"""The page's buttons. Each names a command, which the browser sends back."""

from collections.abc import Mapping
from functools import lru_cache

from htpy import Element, Node, button, div, fragment, label, optgroup, option, p, select, span

from garden_engines.clauses import Clause
from garden_engines.intervals import margin
from garden_engines.values import Odds
from garden_widgets.kit import commands as do
from garden_widgets.kit.commands import Command
from garden_widgets.kit.notation import NOTATIONS, Notation
from garden_widgets.kit.notices import Notice

MEANINGS = {
    "printed": "The rulebook says so.",
    "published": "This comes from a published source, not from the rulebook.",
    "ruling": "The rulebook is unclear here, and this is our reading.",
    "assumed": "We had to choose this ourselves.",
    "own": "Whoever wrote this game in Python says so.",
    "exact": "A fraction, found by counting.",
    "solved": "Worked out by the computer, to more places than are shown.",
    "simulated": "Estimated by playing many games.",
    "updating": "These numbers are for the board before your last change.",
}
"""What each badge says."""


@lru_cache(maxsize=1024)
def command(
    does: Command,
    value: str = "",
    *,
    style: str = "",
    label: str | None = None,
    pressed: bool | None = None,
    key: str | None = None,
    usable: bool = True,
    about: str | None = None,
) -> Element:
    """A button. One that is not `usable` still holds the focus, so the keyboard is not lost."""
    return button(
        type="button",
        class_=style or None,
        data_do=does.name,
        data_repeats=does.repeats,
        data_replaces_page=does.replaces_page,
        data_value=value or None,
        aria_label=label,
        title=f"{label} ({key})" if label and key else label or about,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_keyshortcuts=key,
        aria_disabled=None if usable else "true",
    )


def link(does: Command, value: str, text: str) -> Node:
    return command(does, value, style="go-link")[text]


def menu(
    does: Command, title: str, options: Mapping[str, str | Mapping[str, str]], chosen: str
) -> Node:
    """Choosing sends the command. An option that is a mapping is a group of them."""

    def listed(entries: Mapping[str, str | Mapping[str, str]]) -> Node:
        return (
            option(value=value, selected=value == chosen)[text]
            if isinstance(text, str)
            else optgroup(label=value)[listed(text)]
            for value, text in entries.items()
        )

    return label(".go-choose")[
        span[title], select(data_do=does.name, aria_label=title)[listed(options)]
    ]


def segments(does: Command, title: str, options: Mapping[str, str], chosen: str) -> Node:
    return div(".go-segments", role="group", aria_label=title)[
        (command(does, value, pressed=value == chosen)[text] for value, text in options.items())
    ]


def notation_switch(chosen: str) -> Node:
    return segments(do.NOTATION, "Write chances as", NOTATIONS, chosen)


def rule_link(clause: Clause) -> Node:
    return link(do.RULE, clause.id, f"Rule: {clause.title}")


def badge(word: str) -> Node:
    return span(class_=f"go-badge go-badge-{word}", title=MEANINGS[word])[word]


def plus_or_minus(chance: float, odds: Odds, write: Notation) -> Node:
    """A simulated chance's 95% interval."""
    if not odds.games:
        return None
    return span(".go-margin")[" ", write.margin(margin(chance, odds.games))]


def rule_text(clause: Clause) -> Node:
    return [p[clause.text], p(".go-note")[badge(clause.source), " ", MEANINGS[clause.source]]]


def link_address(home: str, link: str) -> str:
    """With a slash: a static host would send the browser on to the folder. Voila takes either."""
    return home + link.replace("#", "/#", 1)


def notice_line(notice: Notice | None, then: Node = None) -> Node:
    if notice is None:
        return None
    return p(class_=f"go-notice go-notice-{notice.kind}")[
        notice.text,
        [" ", rule_link(notice.clause)] if notice.clause else None,
        [" ", link(notice.download, "", "Download it before you leave")]
        if notice.download
        else None,
        notice.undo and [" ", link(do.UNDO, "", "Bring it back"), "." * bool(then)],
        then,
    ]


def saved_mark() -> Node:
    """Only the browser knows what has arrived, so outbox.js chooses which of these shows."""
    return span(".go-saved")[
        span(".go-if-saved")["✓ Saved"],
        span(".go-if-saving")["Saving…"],
        span(".go-if-unsaved")["Not saved"],
    ]


def html(node: Node) -> str:
    return "".join(fragment[node].iter_chunks())
