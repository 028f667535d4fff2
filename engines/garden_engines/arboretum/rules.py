"""The rules of Arboretum. Everything else is tested against these."""

import re
from dataclasses import dataclass, fields, replace
from itertools import islice
from random import Random
from typing import Any, TypeVar

from garden_engines.arboretum import clauses
from garden_engines.arboretum.cards import HAND_SIZE, Card, deck, in_order, read_card
from garden_engines.arboretum.garden import Garden
from garden_engines.arboretum.position import Position, placed, position_of
from garden_engines.arboretum.setup import NAME, Setup
from garden_engines.arboretum.values import (
    TIE_BREAK,
    TOTALS,
    Action,
    Deal,
    Discard,
    Draw,
    Plant,
    Score,
    State,
    Table,
    Take,
    View,
)
from garden_engines.checks import one_of, quoted
from garden_engines.clauses import Clause, Event
from garden_engines.dist import Dist
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.game import EVERYONE, PERSON, Chance, Choice, Observation, Over
from garden_engines.positions import read_position, written

T = TypeVar("T")
Applied = tuple[State, tuple[Event, ...]]

_DRAWS = 2
_SHARED = tuple(field.name for field in fields(Table) if field.name != "hands")
_FIRST = {
    "deal": ("The cards must be dealt first.", clauses.DEAL),
    "draw": ("Draw two cards first.", clauses.TURNS),
    "turn up": ("Turn up the card from the pile first.", clauses.ONE_BY_ONE),
    "plant": ("You have your two cards. Now plant one.", clauses.TURNS),
    "discard": ("You have planted. Now discard a card.", clauses.TURNS),
    "score": ("The last turn is over. Only the scoring is left.", clauses.LAST_TURN),
    "over": ("The game is over.", clauses.GOAL),
}


def choices(table: Table, pile_size: int) -> tuple[Action, ...]:
    """What the seat to move may do. The table must show its hand."""
    hand, garden = table.hands[table.to_move], table.gardens[table.to_move]
    if table.phase == "draw":
        takes = (Take(seat) for seat, pile in enumerate(table.discards) if pile)
        return (*[Draw()] * (pile_size > 0), *takes)
    if table.phase == "plant":
        return tuple(Plant(card, place) for card in hand for place in garden.places)
    return tuple(map(Discard, hand)) if table.phase == "discard" else ()


@dataclass(frozen=True, init=False)
class Arboretum(Setup):
    """Arboretum. Its keyword arguments are the keys of a set-up file.

    >>> len(Arboretum(players=["person", "greedy", "greedy"]).start().species)
    8
    """

    name = NAME
    clauses = clauses.CLAUSES
    assumptions = ()

    @property
    def outcomes(self) -> tuple[str, ...]:
        return tuple(str(seat + 1) for seat in range(len(self.players)))

    def start(self) -> State:
        seats, chosen = len(self.players), {card for hand in self.hands for card in hand}
        return State(
            gardens=(Garden(),) * seats,
            discards=((),) * seats,
            taken=frozenset(),
            one_cancels_eight=self.one_cancels_eight,
            to_move=0,
            phase="deal" if len(chosen) < seats * HAND_SIZE else "draw",
            drawn=0,
            scored=(),
            hands=self.hands,
            species=self.species,
            pile=tuple(card for card in deck(self.species) if card not in chosen),
            game=self,
        )

    def state_at(self, position: str) -> State:
        return placed(self.start(), read_position(position, Position))

    def position_of(self, state: State) -> str:
        return written(position_of(state))

    def prompt(self, state: State) -> Chance[Action] | Choice[Action] | Over:
        if state.phase == "over":
            return Over(state.result)
        if state.phase == "score":
            # A person, if there is one, reads the sheet out at their own pace.
            reader = self.players.index(PERSON) if PERSON in self.players else state.to_move
            return Chance(Dist.uniform([Score(state.next_score or "")]), reader)
        if state.phase in ("deal", "turn up"):
            drawer = None if state.phase == "deal" else state.to_move
            return Chance(Dist.uniform(map(Deal, state.pile)), drawer)
        return Choice(state.to_move, choices(state, len(state.pile)))

    def apply(self, state: State, action: Action) -> Applied:
        match state.phase, action:
            case "deal" | "turn up", Deal(card):
                return _deal(state, card)
            case "draw", Draw() if not state.pile:
                raise IllegalMove("The pile is empty. Take a discard.", clauses.LAST_TURN)
            case "draw", Draw():
                return replace(state, phase="turn up"), (Event(clauses.DRAW),)
            case "draw", Take(seat):
                return _take(state, seat)
            case "plant", Plant() as plant:
                return _plant(state, plant)
            case "discard", Discard(card):
                return _discard(state, card)
            case "score", Score(part) if part == state.next_score:
                after = replace(state, scored=(*state.scored, part))
                event = Event(_score_rule(state, part))
                return after if after.next_score else replace(after, phase="over"), (event,)
        raise IllegalMove(*_FIRST[state.phase])

    def view(self, state: State, seat: int | None) -> View:
        hands = tuple(
            hand
            if state.revealed or seat in (holder, EVERYONE)
            else tuple(card for card in hand if card in state.taken)
            for holder, hand in enumerate(state.hands)
        )
        hidden = tuple(
            len(whole) - len(seen) for whole, seen in zip(state.hands, hands, strict=True)
        )
        return View(
            **_shared(state), hands=hands, seat=seat, hidden=hidden, pile_size=len(state.pile)
        )

    def observe(self, state: State, action: Action, seat: int | None) -> Observation[Action]:
        _, events = self.apply(state, action)
        unseen = isinstance(action, Deal) and seat not in (_receiver(state), EVERYONE)
        return Observation(Deal(None) if unseen else action, events)

    def imagine(self, view: View, rng: Random) -> State:
        unseen = view.unseen
        shuffled = iter(rng.sample(unseen, len(unseen)))
        pairs = zip(view.hands, view.hidden, strict=True)
        hands = tuple(in_order((*seen, *islice(shuffled, more))) for seen, more in pairs)
        return State(**_shared(view), hands=hands, pile=in_order(shuffled), game=self)

    def opens_turn(self, state: State) -> bool:
        return state.phase == "draw" and state.drawn == 0

    def read_action(self, text: str) -> Action:
        match text.casefold().split():
            case ["deal", *card]:
                return Deal(read_card(" ".join(card)))
            case ["draw"]:
                return Draw()
            case ["take", seat] if re.fullmatch("[1-9]", seat):
                return Take(int(seat) - 1)
            case ["plant", *card, row, column] if re.fullmatch(
                "(-?[0-9]{1,2} ){2}", f"{row} {column} "
            ):
                return Plant(read_card(" ".join(card)), (int(row), int(column)))
            case ["discard", *card]:
                return Discard(read_card(" ".join(card)))
            case ["score", part]:
                return Score(
                    one_of("score", part, (*self.species, TOTALS, TIE_BREAK), "on the sheet")
                )
        raise BadInput(
            f'{quoted(text)} is not an action. Actions look like "draw", "deal oak5", "take 2", '
            '"plant oak5 0 1", "discard oak5" and "score oak".'
        )


def _deal(state: State, card: Card | None) -> Applied:
    if card is None or card not in state.pile:
        raise IllegalMove("That card is not in the pile.", clauses.DEAL)
    after = replace(_given(state, _receiver(state), card), pile=_without(state.pile, card))
    if state.phase == "turn up":
        return _counted(after), (Event(clauses.ONE_BY_ONE if after.pile else clauses.LAST_TURN),)
    dealt = all(len(hand) == HAND_SIZE for hand in after.hands)
    return replace(after, phase="draw" if dealt else "deal"), (Event(clauses.DEAL),)


def _take(state: State, seat: int) -> Applied:
    if seat not in range(len(state.discards)) or not state.discards[seat]:
        raise IllegalMove("That discard pile has no card to take.", clauses.DRAW)
    *rest, card = state.discards[seat]
    after = replace(
        _given(state, state.to_move, card),
        discards=_put(state.discards, seat, tuple(rest)),
        taken=state.taken | {card},
    )
    return _counted(after), (Event(clauses.OPEN_DISCARDS),)


def _plant(state: State, plant: Plant) -> Applied:
    after, garden = _played(state, plant.card, clauses.PLANT), state.gardens[state.to_move]
    if plant.place in garden.cards:
        raise IllegalMove("A tree is there already. Choose an empty place.", clauses.PLANT)
    if plant.place not in garden.places:
        reason = "A new tree must share a side with one of yours."
        raise IllegalMove(
            reason if garden.trees else "The first tree goes in the middle, at 0 0.", clauses.PLANT
        )
    gardens = _put(state.gardens, state.to_move, garden.planted(plant.card, plant.place))
    return replace(after, gardens=gardens, phase="discard"), (Event(clauses.PLANT),)


def _discard(state: State, card: Card) -> Applied:
    discards = _put(state.discards, state.to_move, (*state.discards[state.to_move], card))
    after = replace(_played(state, card, clauses.DISCARD), discards=discards, drawn=0)
    if not state.pile:
        return replace(after, phase="score"), (Event(clauses.DISCARD), Event(clauses.LAST_TURN))
    following = (state.to_move + 1) % len(state.hands)
    return replace(after, phase="draw", to_move=following), (Event(clauses.DISCARD),)


def _score_rule(state: State, part: str) -> Clause:
    if part == TIE_BREAK:
        return clauses.SHARED_WIN if state.sheet.winners[1:] else clauses.TIE_BREAK
    if part == TOTALS:
        return clauses.GOAL
    return clauses.TIED_RIGHT if state.sheet.contest(part).rights[1:] else clauses.RIGHT


def _receiver(state: State) -> int:
    short = (seat for seat, hand in enumerate(state.hands) if len(hand) < HAND_SIZE)
    return next(short, state.to_move)


def _given(state: State, seat: int, card: Card) -> State:
    return replace(state, hands=_put(state.hands, seat, in_order((*state.hands[seat], card))))


def _counted(state: State) -> State:
    drawn = state.drawn + 1
    return replace(state, drawn=drawn, phase="plant" if drawn == _DRAWS else "draw")


def _played(state: State, card: Card, rule: Clause) -> State:
    hand = state.hands[state.to_move]
    if card not in hand:
        raise IllegalMove(f"The {card.title} is not in your hand.", rule)
    hands = _put(state.hands, state.to_move, _without(hand, card))
    return replace(state, hands=hands, taken=state.taken - {card})


def _without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple(other for other in cards if other != card)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _shared(table: Table) -> dict[str, Any]:
    return {name: getattr(table, name) for name in _SHARED}
