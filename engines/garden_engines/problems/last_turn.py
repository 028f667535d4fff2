"""Arboretum's last turn for three: plant an Oak, or keep it for the right to score?"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain
from random import Random

from garden_engines.arboretum import Arboretum, Card, Deal, Discard, Draw, Plant, Take, View
from garden_engines.arboretum.cards import HAND_SIZE, VALUES, deck
from garden_engines.arboretum.knowledge import chance_of_right
from garden_engines.arboretum.questions import right
from garden_engines.arboretum.setup import species_for
from garden_engines.arboretum.values import Action
from garden_engines.checks import entries, whole_number
from garden_engines.errors import BadInput
from garden_engines.files import AnyRecord
from garden_engines.game import PERSON
from garden_engines.record import Record
from garden_engines.trials.bags import YES, Drawn, Valued

OAK = "oak"
_PLAYERS = (PERSON, "greedy", "greedy")
_EARLIER_TURNS = 7
"""Each, before the pile is down to its last card."""
_OTHERS = tuple(species for species in species_for(len(_PLAYERS)) if species != OAK)
_FILLING, _HELD = _OTHERS[:4], _OTHERS[4:]
"""No species is in both the garden and the hand, so only an Oak can make a path."""


@dataclass(frozen=True)
class Option:
    """One way to finish, as the player sees it."""

    card: Card
    view: View

    @property
    def points(self) -> int:
        return self.view.gardens[0].points(OAK)

    @property
    def kept(self) -> tuple[int, ...]:
        return tuple(card.value for card in self.view.hands[0] if card.species == OAK)

    @property
    def chance(self) -> Fraction:
        return chance_of_right(self.view, 0, OAK)

    @property
    def expected(self) -> Fraction:
        return self.points * self.chance

    def question(self, name: str, text: str) -> Drawn:
        return replace(right(self.view, 0, OAK), id=name, text=text)

    def scored(self, name: str, text: str) -> Valued:
        return Valued.of(self.question(name, text), "points", {YES: self.points})


@dataclass(frozen=True)
class LastTurn:
    """The values of the Oaks: in a row in the garden, in the hand, and in the rivals' hands."""

    planted: tuple[int, ...]
    hand: tuple[int, ...]
    unseen: tuple[int, ...]

    @classmethod
    def read(cls, planted: object, hand: object, unseen: object) -> "LastTurn":
        turn = cls(
            _oaks("planted", planted, 3, 4),
            _oaks("hand", hand, 2, 2),
            _oaks("unseen", unseen, 2, 2),
        )
        named = turn.planted + turn.hand + turn.unseen
        if twice := [value for value in named if named.count(value) > 1]:
            raise BadInput(f"There is only one Oak {twice[0]}. Name it once.")
        if turn.plant.points == turn.hold.points:
            raise BadInput("hand: neither Oak would add to the path. Give one that would.")
        return turn

    def record(self, seed: int) -> AnyRecord:
        """A legal game up to the planting. The seed deals only the rivals' hands."""
        own = [Card(OAK, value) for value in self.hand]
        own += [card for card in deck(_HELD) if card.value in (2, 4, 6)][:HAND_SIZE]
        garden = [Card(OAK, value) for value in self.planted]
        garden += [Card(species, VALUES[-1]) for species in _FILLING]
        hidden = [Card(OAK, value) for value in self.unseen]
        del garden[_EARLIER_TURNS:]
        spare = [card for card in deck((OAK, *_OTHERS)) if card not in (*own, *garden, *hidden)]
        gone = [card for card in spare if card.species == OAK]
        spare = spare[len(gone) :]
        Random(0).shuffle(spare)
        hidden += [spare.pop() for _ in range(2 * HAND_SIZE - len(hidden))]
        Random(seed).shuffle(hidden)
        *dealt, last_card, last_discard = own
        plantings = [iter(garden), *[chain(gone, iter(spare.pop, None))] * 2]
        actions: list[Action] = []
        for turn in range(_EARLIER_TURNS):
            for seat, cards in enumerate(plantings):
                width = 4 if seat else len(self.planted)
                card = next(cards)
                thrown = last_discard if (turn, seat) == (_EARLIER_TURNS - 1, 2) else spare.pop()
                actions += [Draw(), Deal(card), Draw(), Deal(thrown)]
                actions += [Plant(card, divmod(turn, width)), Discard(thrown)]
        game = Arboretum(players=_PLAYERS, hands=[dealt, hidden[:HAND_SIZE], hidden[HAND_SIZE:]])
        return Record(game, seed, (*actions, Draw(), Deal(last_card), Take(2)))

    @cached_property
    def view(self) -> View:
        view: View = self._record.game.view(self._state, 0)
        return view

    @cached_property
    def hold(self) -> Option:
        return self._option(next(card for card in self.view.hands[0] if card.species != OAK))

    @cached_property
    def plantings(self) -> tuple[Option, ...]:
        return tuple(self._option(Card(OAK, value)) for value in self.hand)

    @property
    def plant(self) -> Option:
        """The better of those that add to the path."""
        longer = self.hold.points.__lt__
        return max(self.plantings, key=lambda option: (longer(option.points), option.expected))

    @cached_property
    def _record(self) -> AnyRecord:
        return self.record(0)

    @cached_property
    def _state(self) -> object:
        return self._record.state

    def _option(self, card: Card) -> Option:
        game, garden = self._record.game, self.view.gardens[0]
        place = max(garden.places, key=lambda place: garden.gain(card, place))
        return Option(card, game.view(game.apply(self._state, Plant(card, place))[0], 0))


def _oaks(key: str, values: object, fewest: int, most: int) -> tuple[int, ...]:
    given = entries(key, values, fewest, most, "values of Oaks")
    return tuple(sorted(whole_number(key, value, VALUES[0], VALUES[-1]) for value in given))
