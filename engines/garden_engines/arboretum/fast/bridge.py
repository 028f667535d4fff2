"""Between the readable rules and the kernels."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from garden_engines.arboretum.cards import HAND_SIZE, VALUES, Card
from garden_engines.arboretum.fast import layout
from garden_engines.arboretum.fast.layout import NONE, PLACES, ROW, Fields
from garden_engines.arboretum.fast.weights import WEIGHTS
from garden_engines.arboretum.garden import Garden
from garden_engines.arboretum.rules import Arboretum
from garden_engines.arboretum.setup import STAND_IN
from garden_engines.arboretum.values import Action, Discard, Plant, Take, View
from garden_engines.game import EVERYONE
from garden_engines.odds.notes import live_players
from garden_engines.odds.speed import compiled
from garden_engines.seeds import series_key
from garden_engines.values import Batch, Ints

STRATEGIES = {"random": layout.RANDOM, "greedy": layout.GREEDY, "expert": layout.JUDGE}
"""Here an expert goes by its first opinion, with no search."""
_PHASES = {
    "deal": layout.DEAL,
    "draw": layout.DRAW,
    "turn up": layout.TURN_UP,
    "plant": layout.PLANT,
    "discard": layout.DISCARD,
}


class Packed:
    """A view in arrays. Its unseen cards lie in the pile, until a playout deals them."""

    def __init__(self, view: View) -> None:
        self.view, self.state = view, _state(view)
        self.gardens: Any = np.zeros(layout.SEATS + 1, layout.GARDEN).view(np.recarray)
        for seat, garden in enumerate(view.gardens):
            _plant(self.gardens[seat], garden, view.species)

    def code(self, action: Action) -> int:
        match action:
            case Take(seat):
                return seat + 1
            case Plant(card, place):
                places = self.view.gardens[self.view.to_move].places
                return _number(card, self.view.species) * PLACES + places.index(place)
            case Discard(card):
                return _number(card, self.view.species)
        return 0

    def marks(
        self,
        players: Iterable[int],
        seed: int,
        numbers: range,
        first: Action | None = None,
        weights: Iterable[float] = WEIGHTS,
    ) -> tuple[Ints, Ints]:
        """Each game's 16 × total + species for each seat, and its turns."""
        from garden_engines.arboretum.fast.playout_kernel import play_out

        marks, turns = play_out(
            np.uint64(series_key(seed)),
            np.arange(numbers.start, numbers.stop),
            self.state,
            self.gardens,
            np.array(list(players)),
            np.array(list(weights)),
            self.code(first) if first else NONE,
        )
        return marks[:, : len(self.view.hands)], turns

    def play(
        self, players: Iterable[str], first: Action | None, seed: int, numbers: range
    ) -> Batch:
        marks, turns = self.marks(map(STRATEGIES.__getitem__, players), seed, numbers, first)
        won = marks == marks.max(axis=1, keepdims=True)
        shares = won / won.sum(axis=1, keepdims=True)
        return Batch(numbers, shares, shares, turns, marks // 16)


def before_the_deal(game: Arboretum) -> View:
    return game.view(game.start(), EVERYONE)


def play_fast(game: Arboretum, seed: int, numbers: range) -> Batch | None:
    players = live_players(game, STAND_IN)
    if any(map(callable, game.players)) or "expert" in players or not compiled():
        return None
    return Packed(before_the_deal(game)).play(players, None, seed, numbers)


def _state(view: View) -> Fields:
    if view.phase == "deal":
        view = replace(view, hidden=tuple(HAND_SIZE - len(hand) for hand in view.hands))
    packed: Any = np.zeros(1, layout.STATE).view(np.recarray)
    state, unseen, bits = packed[0], view.unseen, partial(_bits, view.species)
    state.seats, state.species, state.cancel = (
        len(view.hands),
        len(view.species),
        view.one_cancels_eight,
    )
    state.to_move, state.phase, state.drawn = view.to_move, _PHASES[view.phase], view.drawn
    state.pile_size, state.pile, state.taken = len(unseen), bits(unseen), bits(view.taken)
    for seat, pile in enumerate(view.discards):
        state.hands[seat], state.hidden[seat] = bits(view.hands[seat]), view.hidden[seat]
        state.discards[seat, : len(pile)] = [_number(card, view.species) for card in pile]
        state.discarded[seat] = len(pile)
    return packed


def _number(card: Card, species: tuple[str, ...]) -> int:
    """Its place in this game's deck."""
    return species.index(card.species) * len(VALUES) + card.value - 1


def _bits(species: tuple[str, ...], cards: Iterable[Card]) -> list[int]:
    together = sum(1 << _number(card, species) for card in cards)
    return list(together.to_bytes(layout.SPECIES, "little"))


def _plant(packed: Fields, garden: Garden, species: tuple[str, ...]) -> None:
    from garden_engines.arboretum.fast.garden_kernel import plant

    packed.free, packed.beside = 1, NONE
    for (row, column), card in garden.trees:
        place = packed.place.tolist().index(row * ROW + column)
        plant(packed, len(species), _number(card, species), place)
