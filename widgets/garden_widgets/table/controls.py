"""The page's buttons. Each names a command, which page.js sends to the controller."""

from htpy import Element, Node, button, span

from garden_engines.clauses import Clause

MEANINGS = {
    "printed": "The rulebook says so.",
    "published": "This comes from a published source, not from the rulebook.",
    "ruling": "The rulebook is unclear here, and this is our reading.",
    "assumed": "We had to choose this ourselves.",
    "exact": "A fraction, found by counting.",
    "solved": "Worked out by the computer, to more places than are shown.",
    "simulated": "Estimated by playing many games.",
}
"""What each badge says."""


def command(
    name: str,
    value: str = "",
    *,
    style: str = "",
    label: str | None = None,
    pressed: bool | None = None,
    key: str | None = None,
    usable: bool = True,
) -> Element:
    """A button. One that is not `usable` still holds the focus, so the keyboard is not lost."""
    return button(
        type="button",
        class_=style or None,
        data_do=name,
        data_value=value or None,
        aria_label=label,
        title=f"{label} ({key})" if label and key else label,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_keyshortcuts=key,
        aria_disabled=None if usable else "true",
    )


def link(name: str, value: str, text: str) -> Node:
    return command(name, value, style="go-link")[text]


def rule_link(clause: Clause) -> Node:
    return link("rule", clause.id, f"Rule: {clause.title}")


def badge(word: str) -> Node:
    return span(class_=f"go-badge go-badge-{word}", title=MEANINGS[word])[word]
