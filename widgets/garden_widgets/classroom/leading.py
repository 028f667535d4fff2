"""What a teacher does to the whole room: sending it somewhere, pacing it, and what is projected."""

from typing import Any

import msgspec
from msgspec import Struct

from garden_widgets.classroom import register
from garden_widgets.kit.keeping import to_json
from garden_widgets.kit.pacing import PACE, Pace

PROJECTED = "projected"
MOST_QUOTES = 4


class Quote(Struct, frozen=True):
    prompt: str
    text: str


class Projected(Struct, frozen=True):
    """What stands in front of the pooled pictures. It has no names."""

    quotes: tuple[Quote, ...] = ()
    replies: bool = False
    """The spread of the replies to the latest question."""


def pace(group: register.Class) -> Pace:
    return Pace.read(register.note(group.id, PACE))


def change_pace(group: register.Class, **changes: Any) -> None:
    changed = msgspec.structs.replace(pace(group), address=group.address, **changes)
    register.set_note(group, PACE, to_json(changed))


def gather(group: register.Class, step: int) -> None:
    """A step that was closed opens."""
    now = pace(group)
    steps = tuple(sorted({*now.steps, step})) if now.steps else ()
    change_pace(group, gathered=now.gathered + 1, step=step, steps=steps)


def can_be_kept_to(address: str) -> bool:
    return address.partition("/")[0] in ("lesson", "practice", "test")


def send_to(group: register.Class, address: str, text: str = "") -> None:
    """Something new clears the projector, and opens every step."""
    if (address, text) != (group.address, group.pushed):
        register.show(group, "", with_theory=False)
        project(group, Projected())
        kept = pace(group).kept and can_be_kept_to(address)
        change_pace(group._replace(address=address), kept=kept, steps=(), step=None)
    register.push(group, address, text)


def projected(group: register.Class) -> Projected:
    return msgspec.json.decode(register.note(group.id, PROJECTED) or "{}", type=Projected)


def project(group: register.Class, what: Projected) -> None:
    register.set_note(group, PROJECTED, to_json(what))


def set_quote(group: register.Class, quote: Quote, shown: bool) -> None:
    """The oldest makes way, and so do the answers to any other question."""
    others = [each for each in projected(group).quotes if each != quote]
    others = [each for each in others if each.prompt == quote.prompt or not shown]
    project(group, Projected((*others, *[quote] * shown)[-MOST_QUOTES:]))
