"""Getaway's events in plain words."""

from dataclasses import replace

from markupsafe import Markup

from garden_engines.checks import listed
from garden_engines.game import Observation
from garden_engines.getaway import ANIMALS, Move, View, clauses
from garden_engines.getaway.rules import possible, roll_moves
from garden_engines.getaway.setup import BACK, X
from garden_engines.getaway.strategies import loyal_plan
from garden_engines.getaway.values import Action, Escaped, Moved, Offered, Rolled
from garden_widgets.kit.presenter import Line, Narration, Seats

_LOYAL_REASONS = {
    "own forward": "It always helps its own animal when it can.",
    "leader back": "It could not help its own animal, so it held back the one furthest ahead.",
    "slowest forward": "It had to help another animal, so it picked the one furthest behind.",
}


def face_name(face: str) -> str:
    return "X" if face == X else "back" if face == BACK else face.title().replace("/", " or ")


def describe(view: View, seats: Seats) -> str:
    """The whole position, for someone who cannot see the board."""
    places = listed(f"{a.title()} on {tile_name(view, view.tile(a))}" for a in ANIMALS)
    sentences = [f"{places}.", f"The Gate comes after tile {view.tiles}."]
    for seat, card in enumerate(view.favourites):
        held = f"the {card.title()}" if card else "a secret card"
        sentences.append(f"{seats.doing(seat, 'have', 'has')} {held}.")
    if view.roll:
        red, yellow = face_name(view.roll.red), face_name(view.roll.yellow)
        sentences.append(f"Red shows {red} and yellow shows {yellow}.")
    return " ".join(sentences)


def opening(view: View, seats: Seats) -> Narration:
    goal = Markup("Four animals race to the Gate. If the one on your card is first, you win.")
    holders = [
        Markup("{} the <b>{}</b>.").format(seats.doing(seat, "have", "has"), card.title())
        for seat, card in enumerate(view.favourites)
        if card
    ]
    cards = Line(Markup(" ").join(holders), clauses.CARDS)
    if None in view.favourites:
        secret = "The other cards are secret." if holders else "Every card is secret."
        cards = Line(Markup(" ").join([*holders, secret]), clauses.SECRET_CARDS)
    return Narration((Line(goal, clauses.GOAL), cards), "The cards were dealt.")


def narrate(seen: Observation[Action], before: View, after: View, seats: Seats) -> Narration:
    match seen.events:
        case Rolled() as rolled, Offered() as red, Offered() as yellow:
            return tell_roll(rolled, red, yellow, seats)
        case Moved() as moved, Escaped() as escaped:
            went = tell_went(moved, before, seats)
            return Narration((Line(went, moved.clause), tell_end(escaped, seats)), went.striptags())
        case (Moved() as moved,):
            return _move(moved, before, seats)
    return opening(before, seats)


def tell_roll(rolled: Rolled, red: Offered, yellow: Offered, seats: Seats) -> Narration:
    on_red, on_yellow = face_name(rolled.roll.red), face_name(rolled.roll.yellow)
    faces = Markup("{} rolled <b>{}</b> on red and <b>{}</b> on yellow.").format(
        seats.names[rolled.seat], on_red, on_yellow
    )
    forward = f"{animals_going(roll_moves(rolled.roll), 1)} forward"
    clause = yellow.clause
    if clause == clauses.X_FACE:
        meaning = f"X copies red, so the move is {forward}."
    elif not yellow.moves:
        meaning = f"Nobody can go back from Start, so the move is {forward}."
    elif rolled.roll.yellow == BACK:
        anyone = "any animal" if clause == clauses.BACK_FACE else animals_going(yellow.moves, -1)
        meaning = f"Only one die counts: move {forward}, or {anyone} back."
    elif red.moves == yellow.moves:
        meaning, clause = f"The dice agree: move {forward}, just one tile.", clauses.MUST_MOVE
    else:
        meaning, clause = f"Only one die counts: move {forward}.", rolled.clause
    brief = f"{seats.names[rolled.seat]} rolled red: {on_red}, yellow: {on_yellow}."
    return Narration((Line(faces + " " + meaning, clause),), brief)


def _move(moved: Moved, before: View, seats: Seats) -> Narration:
    went = tell_went(moved, before, seats)
    assert before.roll
    moves = possible(roll_moves(before.roll), before)
    why = [which_die(moved, before), reason(moved, moves, before, seats)]
    return Narration((Line(Markup(" ").join([went, *why]), moved.clause),), went.striptags())


def which_die(moved: Moved, before: View) -> str:
    if len(moved.dice) == 2:
        return "Both dice offered it."
    return f"The {moved.dice[0]} die showed {face_name(getattr(before.roll, moved.dice[0]))}."


def tell_went(moved: Moved, before: View, seats: Seats) -> Markup:
    return Markup("{} moved the <b>{}</b> {} to <b>{}</b>.").format(
        seats.names[moved.seat],
        moved.move.animal.title(),
        "forward" if moved.move.step > 0 else "back",
        tile_name(before, moved.tile),
    )


def reason(moved: Moved, moves: tuple[Move, ...], before: View, seats: Seats) -> str:
    """Why a bot chose as it did, unless saying so would give its card away."""
    player = seats.players[moved.seat]
    if len(moves) == 1:
        return "It was the only move."
    if player == "random":
        return "It picks at random."
    if player == "loyal" and before.favourites[moved.seat]:
        bots_view = replace(before, seat=moved.seat)
        plan, liked = loyal_plan(bots_view, moves)
        return _LOYAL_REASONS[plan] if moved.move in liked else ""
    return ""


def tell_end(escaped: Escaped, seats: Seats) -> Line:
    if escaped.winner is None:
        verdict = Markup("Nobody has its card, so <b>the game wins</b>.")
    else:
        verdict = Markup("<b>{}!</b>").format(seats.doing(escaped.winner, "win", "wins"))
    text = Markup("The {} is out of the garden. {}").format(escaped.animal.title(), verdict)
    return Line(text, escaped.clause)


def animals_going(moves: tuple[Move, ...], step: int) -> str:
    return "the " + listed((move.animal.title() for move in moves if move.step == step), "or")


def tile_name(view: View, tile: int) -> str:
    return {0: "Start", view.tiles + 1: "the Gate"}.get(tile, f"tile {tile}")
