"""What has been entered so far. The text is the truth, and a tap edits the text."""

from dataclasses import dataclass, replace

from garden_engines.arboretum.cards import Card, in_order, read_hand
from garden_engines.arboretum.garden import Garden, Place
from garden_engines.arboretum.garden_text import read_garden, write_garden
from garden_engines.arboretum.tables import Entry, score_entries
from garden_engines.errors import BadInput


@dataclass(frozen=True)
class Entries:
    players: tuple[Entry, ...] = (Entry(), Entry())
    one_cancels_eight: bool = False

    def changed(self, seat: int, **typed: str) -> "Entries":
        players = (replace(p, **typed) if s == seat else p for s, p in enumerate(self.players))
        return replace(self, players=tuple(players))

    def read(self, seat: int) -> tuple[tuple[Card, ...], Garden] | None:
        """None while its text has a mistake."""
        try:
            return read_hand(self.players[seat].hand), read_garden(self.players[seat].garden)
        except BadInput:
            return None

    def problem(self, seat: int) -> str:
        """The first mistake that this seat adds to those before it."""
        for last in range(seat + 1):
            try:
                score_entries(self.players[: last + 1], self.one_cancels_eight)
            except BadInput as error:
                return str(error) if last == seat else ""
        return ""

    @property
    def used(self) -> set[Card]:
        readable = filter(None, map(self.read, range(len(self.players))))
        return {card for hand, garden in readable for card in (*hand, *garden.cards.values())}

    def with_card(self, seat: int, where: Place | Card | None, card: Card | None) -> "Entries":
        """Sets or empties a place in the garden; or swaps, adds or drops a card in the hand."""
        player = self.players[seat]
        if where is None or isinstance(where, Card):
            hand = [held for held in (*read_hand(player.hand), card) if held and held != where]
            return self.changed(seat, hand=" ".join(map(str, in_order(hand))))
        garden = Garden(tuple(t for t in read_garden(player.garden).trees if t.place != where))
        return self.changed(
            seat, garden=write_garden(garden.planted(card, where) if card else garden)
        )


EXAMPLE = Entries(
    (
        Entry(
            "North",
            "cassia2 dogwood4 dogwood6 maple1 oak5 oak7 willow3",
            "oak1 oak2   oak4\n.    .      maple6 oak8\n.    maple2 maple3\n",
        ),
        Entry(
            "South",
            "cassia7 dogwood2 jacaranda5 maple8 oak3 oak6 willow4",
            "willow1 willow2 willow5\ncassia3 cassia4 willow8\n",
        ),
    )
)
