"""Arboretum's actions, states and views."""

from dataclasses import dataclass, field
from typing import Literal

from garden_engines import display
from garden_engines.arboretum.cards import Card, deck
from garden_engines.arboretum.garden import Garden, Place
from garden_engines.arboretum.scoring import Hand, Sheet
from garden_engines.arboretum.setup import NAME
from garden_engines.game import AnyGame, Result

Phase = Literal["deal", "draw", "turn up", "plant", "discard", "score", "over"]
TOTALS, TIE_BREAK = "totals", "tie-break"


@dataclass(frozen=True, slots=True)
class Deal:
    """A card off the pile: in the deal, or after `Draw`. It is None to those who cannot see it."""

    card: Card | None

    def __str__(self) -> str:
        return f"deal {self.card or '?'}"


@dataclass(frozen=True, slots=True)
class Draw:
    """Chooses the pile."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    """Takes the top of a seat's discard pile. In text, seats are counted from 1."""

    seat: int

    def __str__(self) -> str:
        return f"take {self.seat + 1}"


@dataclass(frozen=True, slots=True)
class Plant:
    card: Card
    place: Place

    def __str__(self) -> str:
        return f"plant {self.card} {self.place[0]} {self.place[1]}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class Score:
    """One line of the score sheet: a species, the totals or the tie-break."""

    part: str

    def __str__(self) -> str:
        return f"score {self.part}"


Action = Deal | Draw | Take | Plant | Discard | Score


@dataclass(frozen=True, slots=True)
class Table:
    """What everyone can see or remember."""

    gardens: tuple[Garden, ...]
    discards: tuple[tuple[Card, ...], ...]
    """Each from the bottom up."""
    taken: frozenset[Card]
    """The cards in hands that came off a discard pile."""
    one_cancels_eight: bool
    to_move: int
    phase: Phase
    drawn: int
    """How many cards this turn has drawn."""
    scored: tuple[str, ...]
    hands: tuple[Hand, ...]
    species: tuple[str, ...] = field(repr=False)

    @property
    def revealed(self) -> bool:
        return self.phase in ("score", "over")

    @property
    def sheet(self) -> Sheet:
        """As if the game ended with the hands that are in here."""
        return Sheet(self.hands, self.gardens, self.one_cancels_eight)

    @property
    def result(self) -> Result:
        sheet = self.sheet
        return Result(tuple(str(seat + 1) for seat in sheet.winners), sheet.winners, sheet.totals)

    @property
    def next_score(self) -> str | None:
        for part in (*self.species, TOTALS):
            if part not in self.scored:
                return part
        return TIE_BREAK if TIE_BREAK not in self.scored and self.sheet.leaders[1:] else None


@dataclass(frozen=True, slots=True)
class State(Table):
    pile: tuple[Card, ...]
    """In the deck's order: which card comes next is left to the draw."""
    game: AnyGame = field(compare=False, repr=False)

    def _repr_svg_(self) -> str | None:
        # A notebook may be on a projector, so the hands stay hidden.
        return display.svg(NAME, self.game.view(self, None))


@dataclass(frozen=True, slots=True)
class View(Table):
    """Its `hands` hold only the cards that the viewer knows of."""

    seat: int | None
    hidden: tuple[int, ...]
    """How many more each hand holds."""
    pile_size: int

    @property
    def unseen(self) -> tuple[Card, ...]:
        groups = (*self.hands, *self.discards, *(garden.cards.values() for garden in self.gardens))
        seen = {card for cards in groups for card in cards}
        return tuple(card for card in deck(self.species) if card not in seen)

    def _repr_svg_(self) -> str | None:
        return display.svg(NAME, self)
