"""The events of Getaway 6+ in plain words, one effect at a time."""

from collections.abc import Iterator

from markupsafe import Markup

from garden_engines.clauses import Event
from garden_engines.game import Observation
from garden_engines.getaway import Move
from garden_engines.getaway.setup import BACK, X
from garden_engines.getaway.values import Escaped, Moved, Offered, Rolled
from garden_engines.getaway_6plus import RollOne, View, clauses
from garden_engines.getaway_6plus.rules import choices, effect_rule
from garden_engines.getaway_6plus.setup import BUSH, DICE, LETTUCE, SKATEBOARD, TRAMPOLINE
from garden_engines.getaway_6plus.values import (
    Action,
    Flipped,
    Met,
    Placed,
    Removed,
    effect_due,
    tile_to_flip,
)
from garden_widgets.games.getaway import narration as both
from garden_widgets.games.getaway.narration import face_name, tile_name
from garden_widgets.kit.presenter import Line, Narration, Seats

_MEETINGS = {
    "finishes eating": "It spends this move finishing the Lettuce, which is now gone.",
    "eats": "It stops to eat the Lettuce, so its next move is lost.",
    "ignores lettuce": "Another animal is eating the Lettuce there, so it takes no notice.",
    "skates": "On the Skateboard, it goes two tiles.",
    "skates out": "On the Skateboard, it had a step to spare.",
    "brakes": "The Skateboard would take it further, but the Lettuce is in its way.",
    "skates back": "Backwards, the Skateboard goes only one tile.",
    "bounces": "On the way it landed on the Trampoline on {tile}, and bounced.",
    "eats, no bounce": "The Lettuce comes before the Trampoline, so it does not bounce.",
    "back, no bounce": "Going back, it does not bounce on the Trampoline.",
    "skater, no bounce": "A Skateboard does not bounce on the Trampoline.",
}
_MEANINGS = {
    **{colour: f"Roll the {colour} die alone, and do what it shows." for colour in DICE},
    LETTUCE: "It goes on any garden tile. The next animal to land there loses a move.",
    BUSH: "Its holder may roll again, once in the game.",
    TRAMPOLINE: "It goes on the leader’s tile, and bounces animals that land there.",
    SKATEBOARD: "The animal that just moved will go two tiles at a time.",
}


def effect_name(effect: str) -> str:
    return f"{effect.title()} die" if effect in DICE else face_name(effect)


def describe(view: View, seats: Seats) -> str:
    """The whole position, for someone who cannot see the board."""
    garden = view.garden
    said = [both.describe(view, seats)]
    said += (
        f"The back of {tile_name(view, tile)} is {effect_name(back)}."
        for tile, back in enumerate(garden.backs)
    )
    if garden.eater:
        said.append(f"The {garden.eater.title()} is eating the Lettuce.")
    elif garden.lettuce:
        said.append(f"The Lettuce lies on tile {garden.lettuce}.")
    if garden.trampoline is not None:
        said.append(f"The Trampoline stands on {tile_name(view, garden.trampoline)}.")
    if garden.skater:
        said.append(f"The {garden.skater.title()} has the Skateboard.")
    if garden.bush is not None:
        said.append(f"{seats.doing(garden.bush, 'hold', 'holds')} the Bush.")
    return " ".join(said)


def opening(view: View, seats: Seats) -> Narration:
    told = both.opening(view, seats)
    flips = Line(
        Markup("A tile that every animal has passed flips, with a surprise."), clauses.FLIP
    )
    return Narration((*told.lines, flips), told.brief)


def narrate(seen: Observation[Action], before: View, after: View, seats: Seats) -> Narration:
    name = seats.names[before.to_move]
    match seen.action, seen.events:
        case _, (Rolled() as rolled, Offered() as red, Offered() as yellow):
            told = both.tell_roll(rolled, red, yellow, seats)
        case _, (Moved() as moved, *rest):
            told = _move(moved, rest, before, seats)
        case _, (Flipped() as flipped, *rest):
            told = _flip(flipped, bool(rest), after, name)
        case RollOne(face), (Offered() as offered,):
            told = _one_die(face, offered, name)
        case _, (Placed() as placed,):
            told = _one_line(_placing(placed.thing, after, name), placed)
        case _, (Removed() as removed,):
            told = _one_line(
                Markup("{} gave up the <b>Bush</b> to roll again.").format(name), removed
            )
        case _:
            return opening(before, seats)
    return Narration((*told.lines, *_what_next(before, after, seats)), told.brief)


def _one_line(text: Markup, event: Placed | Removed | Offered) -> Narration:
    return Narration((Line(text, event.clause),), text.striptags())


def _move(moved: Moved, rest: list[Event], before: View, seats: Seats) -> Narration:
    went = both.tell_went(moved, before, seats)
    if moved.tile == before.tile(moved.move.animal):
        went = Markup("{} picked the <b>{}</b>, which <b>stays</b> on tile {}.").format(
            seats.names[moved.seat], moved.move.animal.title(), moved.tile
        )
    due = effect_due(before)
    how = (
        f"That was {tile_name(before, due.tile)}’s effect."
        if due
        else both.which_die(moved, before)
    )
    options = choices(before)
    moves = tuple(move for move in options if isinstance(move, Move))
    why = both.reason(moved, moves, before, seats) if moves == options or moves[1:] else ""
    lines = [Line(Markup(" ").join([went, how, why]), moved.clause)]
    for event in rest:
        if isinstance(event, Met):
            words = Markup(_MEETINGS[event.what]).format(tile=tile_name(before, event.tile))
            lines.append(Line(words, event.clause))
        elif isinstance(event, Escaped):
            lines.append(both.tell_end(event, seats))
    return Narration(tuple(lines), went.striptags())


def _flip(flipped: Flipped, trampoline_gone: bool, after: View, name: str) -> Narration:
    effect = flipped.effect
    shown = Markup("{} flipped {}: <b>{}</b>.").format(
        name, tile_name(after, flipped.tile), effect_name(effect)
    )
    meaning = _MEANINGS.get(effect, f"{'One of them' if '/' in effect else 'It'} goes forward.")
    if tile_to_flip(after) is not None or after.garden.queue[1:]:
        meaning = "Its effect has to wait."
    lines = [Line(shown + " " + meaning, effect_rule(effect))]
    if trampoline_gone:
        lines.append(Line(Markup("The Trampoline stood there, so it is gone."), clauses.TRAMPOLINE))
    return Narration(tuple(lines), shown.striptags())


def _one_die(face: str, offered: Offered, name: str) -> Narration:
    shown = "the back arrow" if face == BACK else face_name(face)
    rolled = Markup("{} rolled <b>{}</b> on the {} die.").format(name, shown, offered.die)
    if face == X:
        meaning = "With no red die to copy, nothing happens."
    elif not offered.moves:
        meaning = "Nobody can go back from Start, so nothing happens."
    else:
        step = -1 if face == BACK else 1
        meaning = (
            f"Move {both.animals_going(offered.moves, step)} {'back' if step < 0 else 'forward'}."
        )
    return Narration((Line(rolled + " " + meaning, offered.clause),), rolled.striptags())


def _placing(thing: str, after: View, name: str) -> Markup:
    garden = after.garden
    if thing == BUSH:
        return Markup("{} took the <b>Bush</b>, good for one reroll.").format(name)
    if thing == SKATEBOARD:
        text = Markup("The <b>{}</b> gets the <b>Skateboard</b>: its move flipped that tile.")
        return text.format((garden.skater or "").title())
    tile = garden.lettuce if thing == LETTUCE else garden.trampoline
    where = tile_name(after, tile or 0) + ", where the leader is" * (thing == TRAMPOLINE)
    return Markup("{} put the <b>{}</b> on {}.").format(name, thing.title(), where)


def _what_next(before: View, after: View, seats: Seats) -> Iterator[Line]:
    """Where the chain of flips and effects has got to."""
    garden, due = after.garden, effect_due(after)
    if (tile := tile_to_flip(after)) is not None:
        text = Markup("Every animal is past <b>{}</b>, so it flips next.").format(
            tile_name(after, tile)
        )
        yield Line(text, clauses.CHAIN if garden.queue else clauses.FLIP)
    elif due and not garden.face and (garden.queue[1:] or due.tile < len(before.garden.backs)):
        order = ", then ".join(
            f"{effect_name(pending.effect)} ({tile_name(after, pending.tile)})"
            for pending in garden.queue
        )
        yield Line(Markup("Still to do: {}.").format(order), clauses.CHAIN)
    elif after.roll and garden.bush == after.to_move:
        who = seats.names[after.to_move]
        yield Line(Markup("{} may use the Bush instead.").format(who), clauses.BUSH_ROLL)
