"""The rules of Garden Getaway for ages 4+. Everything else is tested against these."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations, product
from random import Random
from typing import cast

from garden_engines.checks import one_of, quoted
from garden_engines.clauses import Clause, Event
from garden_engines.dist import Dist
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.game import EVERYONE, Chance, Choice, Observation, Over, Result
from garden_engines.getaway import clauses
from garden_engines.getaway.position import Position, placed, position_of
from garden_engines.getaway.setup import ANIMALS, BACK, NAME, Setup, X, read_face
from garden_engines.getaway.values import (
    Action,
    Cards,
    Deal,
    Dealt,
    Escaped,
    Move,
    Moved,
    Offered,
    Race,
    Roll,
    Rolled,
    State,
    View,
)
from garden_engines.positions import read_position, written

MOVES = tuple(Move(animal, step) for step in (1, -1) for animal in ANIMALS)
Applied = tuple[State, tuple[Event, ...]]


@lru_cache(maxsize=64)
def rolls(red: tuple[str, ...], yellow: tuple[str, ...]) -> Dist[Roll]:
    return Dist.uniform(Roll(*faces) for faces in product(red, yellow))


def deals(known: Cards) -> tuple[tuple[str, ...], ...]:
    """Every way to deal the cards that agrees with those known."""
    return tuple(
        deal
        for deal in permutations(ANIMALS, len(known))
        if all(card in (None, dealt) for card, dealt in zip(known, deal, strict=True))
    )


def face_moves(face: str) -> tuple[Move, ...]:
    """The moves that a face offers by itself, wherever the animals are. X adds none."""
    if face == BACK:
        return tuple(Move(animal, -1) for animal in ANIMALS)
    return () if face == X else tuple(Move(animal, 1) for animal in face.split("/"))


@lru_cache(maxsize=256)
def roll_moves(roll: Roll) -> tuple[Move, ...]:
    offered = face_moves(roll.red) + face_moves(roll.yellow)
    return tuple(move for move in MOVES if move in offered)


def possible(moves: tuple[Move, ...], race: Race) -> tuple[Move, ...]:
    return tuple(move for move in moves if race.tile(move.animal) + move.step >= 0)


def moved(positions: tuple[int, ...], move: Move) -> tuple[int, ...]:
    index = ANIMALS.index(move.animal)
    return (*positions[:index], positions[index] + move.step, *positions[index + 1 :])


@dataclass(frozen=True, init=False)
class Getaway(Setup):
    """Garden Getaway for ages 4+. Its keyword arguments are the keys of a set-up file.

    >>> Getaway(tiles=3, positions={"rabbit": 2}).start().tile("rabbit")
    2
    """

    name = NAME
    outcomes = ANIMALS
    clauses = clauses.CLAUSES

    def start(self) -> State:
        favourites = self.favourites or (None,) * len(self.players)
        return State(self.tiles, self.positions, 0, None, favourites, self)

    def state_at(self, position: str) -> State:
        return placed(self.start(), read_position(position, Position))

    def position_of(self, state: State) -> str:
        return written(position_of(state))

    def prompt(self, state: State) -> Chance[Action] | Choice[Action] | Over:
        if over := ending(state):
            return over
        if None in state.favourites:
            return Chance(Dist.uniform(map(Deal, deals(state.favourites))), None)
        if state.roll is None:
            return Chance(cast("Dist[Action]", rolls(self.red, self.yellow)), state.to_move)
        return Choice(state.to_move, possible(roll_moves(state.roll), state))

    def apply(self, state: State, action: Action) -> Applied:
        check_running(state, action)
        if isinstance(action, Deal):
            event = dealt(state.favourites, self.cards, action)
            return replace(state, favourites=action.favourites), (event,)
        if isinstance(action, Roll):
            return replace(state, roll=action), rolled(self, state, action)
        return self._move(state, action)

    def view(self, state: State, seat: int | None) -> View:
        cards = seen_cards(state.favourites, "open" if state.escaped else self.cards, seat)
        is_dealt = None not in state.favourites
        return View(state.tiles, state.positions, state.to_move, state.roll, seat, cards, is_dealt)

    def observe(self, state: State, action: Action, seat: int | None) -> Observation[Action]:
        _, events = self.apply(state, action)
        if isinstance(action, Deal):
            seen = seen_cards(action.favourites, self.cards, seat)
            return Observation(Deal(seen), (Dealt(events[0].clause, seen),))
        return Observation(action, events)

    def imagine(self, view: View, rng: Random) -> State:
        cards = rng.choice(deals(view.favourites)) if view.dealt else view.favourites
        return self.with_cards(view, cards)

    def with_cards(self, view: View, cards: Cards) -> State:
        return State(view.tiles, view.positions, view.to_move, view.roll, cards, self)

    def opens_turn(self, state: State) -> bool:
        return state.roll is None and None not in state.favourites and not state.escaped

    def read_action(self, text: str) -> Action:
        match text.casefold().split():
            case ["deal", *cards]:
                return Deal(tuple(one_of("deal", card, ANIMALS, "an animal") for card in cards))
            case ["roll", red, yellow]:
                return Roll(read_face("red", red), read_face("yellow", yellow))
            case [animal, step] if re.fullmatch("[+-][0-9]{1,2}", step):
                return Move(one_of("", animal, ANIMALS, "an animal"), int(step))
        raise BadInput(
            f"{quoted(text)} is not an action. Actions look like "
            '"deal turtle rabbit", "roll turtle back" and "turtle +1".'
        )

    def _move(self, state: State, move: Move) -> Applied:
        if state.roll is None:
            raise IllegalMove("Roll the dice before you move an animal.", clauses.ROLL)
        check_move(state, state.roll, move)
        clause, dice = moved_by(state.roll, move)
        next_seat = (state.to_move + 1) % len(self.players)
        after = replace(state, positions=moved(state.positions, move), to_move=next_seat, roll=None)
        event = Moved(clause, state.to_move, move, dice, after.tile(move.animal))
        return after, (event, *escape(after))


def seen_cards(cards: Cards, holding: str, seat: int | None) -> Cards:
    if holding == "open" or seat == EVERYONE:
        return cards
    return tuple(card if holder == seat else None for holder, card in enumerate(cards))


def dealt(known: Cards, holding: str, deal: Deal) -> Dealt:
    if None not in known:
        raise IllegalMove("The cards are already dealt.", clauses.CARDS)
    if deal.favourites not in deals(known):
        raise IllegalMove("Each player needs one card, all different.", clauses.CARDS)
    return Dealt(clauses.CARDS if holding == "open" else clauses.SECRET_CARDS, deal.favourites)


def rolled(setup: Setup, state: State, roll: Roll) -> tuple[Event, ...]:
    if state.roll:
        raise IllegalMove("The dice are rolled. Now make a move.", clauses.MUST_MOVE)
    return (
        Rolled(clauses.ONE_DIE, state.to_move, roll),
        offered(setup, state, "red", roll.red),
        offered(setup, state, "yellow", roll.yellow),
    )


def offered(setup: Setup, state: State, die: str, face: str) -> Offered:
    if face not in getattr(setup, die):
        raise IllegalMove(f"The {die} die has no {quoted(face)} face.", clauses.DICE)
    moves = possible(face_moves(face), state)
    blocked = moves != face_moves(face)
    return Offered(clauses.NOT_BEHIND_START if blocked else _rule(face), die, moves)


def moved_by(roll: Roll, move: Move) -> tuple[Clause, tuple[str, ...]]:
    """The rule that allows a move, and the dice that offer it."""
    faces = {"red": roll.red, "yellow": roll.yellow}
    dice = tuple(die for die, face in faces.items() if move in face_moves(face))
    return clauses.MUST_MOVE if len(dice) == 2 else _rule(faces[dice[0]]), dice


def escape(state: State) -> tuple[Escaped, ...]:
    if not (animal := state.escaped):
        return ()
    if animal not in state.favourites:
        return (Escaped(clauses.GAME_WINS, animal, None),)
    return (Escaped(clauses.ESCAPE, animal, state.favourites.index(animal)),)


def ending(state: State) -> Over | None:
    if not (animal := state.escaped):
        return None
    holders = (seat for seat, card in enumerate(state.favourites) if card == animal)
    return Over(Result((animal,), tuple(holders)))


def check_running(state: State, action: object) -> None:
    if animal := state.escaped:
        raise IllegalMove(f"The race is over: the {animal.title()} is out.", clauses.ESCAPE)
    if None in state.favourites and not isinstance(action, Deal):
        raise IllegalMove("Deal the cards first.", clauses.CARDS)


def _rule(face: str) -> Clause:
    if face in (X, BACK):
        return clauses.X_FACE if face == X else clauses.BACK_FACE
    return clauses.PAIR_FACE if "/" in face else clauses.ANIMAL_FACE


def check_step(state: State, move: Move) -> None:
    """Refuses a move that no die could offer."""
    name = move.animal.title()
    if move.animal not in ANIMALS:
        raise IllegalMove(f"There is no {name} in this race.", clauses.TRACK)
    if move.step == 0:
        raise IllegalMove("An animal has to move.", clauses.MUST_MOVE)
    if move not in MOVES:
        clause = clauses.ANIMAL_FACE if move.step > 0 else clauses.BACK_FACE
        raise IllegalMove(f"The {name} can only go one tile at a time.", clause)
    if state.tile(move.animal) + move.step < 0:
        raise IllegalMove(
            f"The {name} is on Start, so it cannot go back.", clauses.NOT_BEHIND_START
        )


def check_move(state: State, roll: Roll, move: Move) -> None:
    check_step(state, move)
    if move in roll_moves(roll):
        return
    name = move.animal.title()
    if move.step < 0:
        raise IllegalMove(f"The {name} cannot go back: no arrow was rolled.", clauses.BACK_FACE)
    if roll.yellow == X:
        raise IllegalMove(f"Red does not show the {name}, and X only copies red.", clauses.X_FACE)
    raise IllegalMove(f"Neither die shows the {name}, so it cannot go forward.", clauses.ONE_DIE)
