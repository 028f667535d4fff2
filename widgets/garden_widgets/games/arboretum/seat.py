"""One player's part of the table: name, hand from outside, garden and discards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from garden_engines.arboretum import Card, Plant, Take, View
from garden_engines.arboretum.garden import Garden, points
from garden_engines.arboretum.scoring import Contest
from garden_widgets.drawing.palette import GLOW, GOLD, INK, MUTED, WHITE
from garden_widgets.drawing.scene import Box, Item, Paint, Shape, Text, centred, circle, faded
from garden_widgets.games.arboretum import art, scenery
from garden_widgets.games.arboretum.layout import Frame
from garden_widgets.games.arboretum.plot import TRACE, UNSCORED, Plot
from garden_widgets.kit.presenter import Seats, Selection

_LIT = Paint(fill=GLOW, stroke=GOLD, line=2, dashed=True)
_TURN = "#e0a100"


@dataclass(frozen=True)
class Seat:
    view: View
    number: int
    frame: Frame
    roomy: bool
    """Whether its garden leaves room for planting."""

    @property
    def garden(self) -> Garden:
        return self.view.gardens[self.number]

    @cached_property
    def plot(self) -> Plot:
        return Plot(self.frame.lawn, (*self.garden.cards, *self.garden.places * self.roomy))

    @cached_property
    def contest(self) -> Contest | None:
        """The species that has just been scored."""
        view = self.view
        latest = view.scored[-1] if view.scored else None
        return view.sheet.contest(latest) if latest and latest in view.species else None

    def items(self, seats: Seats, selection: Selection) -> Iterator[Item]:
        yield self._ground(seats)
        if self.frame.shut:
            return
        if not self.frame.own:
            yield from self._hand()
        growing = list(self._trees())
        planting = self.number == self.view.to_move and self.view.phase == "plant"
        if planting and selection.legal and self.roomy:
            growing += self._places(selection)
        yield from scenery.ornaments(self.number, self.frame.lawn, [item.box for item in growing])
        yield from growing
        yield from self._discards(selection)

    def _ground(self, seats: Seats) -> Item:
        view, frame = self.view, self.frame
        left, top, right, bottom = frame.box
        width, height = right - left, bottom - top
        if view.revealed:
            lit = view.phase == "over" and self.number in view.sheet.winners
        else:
            lit = self.number == view.to_move
        if frame.shut:
            land: Shape = centred(width, height, scenery.CORNER, Paint(fill=scenery.HEDGE))
        else:
            edges = zip(frame.gravel, (left, top) * 2, strict=True)
            gravel = Box(*(edge - corner for edge, corner in edges))
            land = scenery.ground(width, height, frame.hedge, gravel)
            land = replace(land, x=-width / 2, y=-height / 2)
        edge = Paint(stroke=_TURN if lit else scenery.EDGE, line=3.5 if lit else 1.5)
        parts = (
            land,
            centred(width, height, scenery.CORNER, edge),
            *self._sign(seats.names[self.number], self._tally(lit, width), width, height),
        )
        return Item(
            parts,
            (left + right) / 2,
            (top + bottom) / 2,
            key=f"seat {self.number}",
            size=(width, height),
        )

    def _sign(self, name: str, tally: str, width: float, height: float) -> Iterator[Shape]:
        """The words on the hedge, and on the gravel if there is room."""
        frame, revealed = self.frame, self.view.revealed
        size = 12 if frame.tight else 14
        x, y = 7 - width / 2, frame.hedge / 2 - height / 2
        room = max(int((width - 36 - 0.46 * size * len(tally)) / (0.53 * size)), 4)
        if len(name) > room:
            name = f"{name[: room - 3].strip()}…{name[-2:].strip()}"
        yield circle(x + 7, y, size * 0.66, WHITE)
        yield replace(art.seat_mark(self.number), x=x + 7, y=y, scale=size / 21)
        yield Text(name, x + size + 6, y + size / 3, size, WHITE, "start", True)
        yield Text(tally, -x, y + size / 3, size - 1, GLOW if revealed else WHITE, "end", revealed)
        if not frame.tight and len(self.view.discards[self.number]) < width / 45 - 1:
            yield Text("discards", width / 2 - 9, height / 2 - 8, 11, MUTED, "end")

    def _tally(self, lit: bool, width: float) -> str:
        view = self.view
        if not view.scored:
            worth = sum(map(points, self.garden.best_paths.values()))
            return f"{'paths: ' * (width >= 200)}{worth} pts"
        done = (view.sheet.contest(part) for part in view.scored if part in view.species)
        so_far = sum(contest.points[self.number] for contest in done)
        return f"{'wins! ' * lit}{so_far} {'pt' if width < 200 else 'point'}{'s' * (so_far != 1)}"

    def _hand(self) -> Iterator[Item]:
        """Face down, but for the cards that the viewer knows."""
        view, (left, top, right, bottom) = self.view, self.frame.hand
        cards: list[Card | None] = [*view.hands[self.number], *[None] * view.hidden[self.number]]
        if self.contest:
            cards = [card for card in cards if card and card.species == self.contest.species]
        side = int(min(bottom - top, (right - left) / max(len(cards), 7)))
        y = (top + bottom) / 2
        if self.contest:
            yield self._claim(self.contest, left + 4 + side * len(cards), y)
        for index, card in enumerate(cards):
            face = art.tile(card, side) if card else art.face_down(side - 3, side - 3)
            x = left + (index + 0.5) * side
            yield Item((face,), x, y, key=f"held {self.number} {index}", size=(side, side))

    def _claim(self, contest: Contest, x: float, y: float) -> Item:
        has_right = self.number in contest.rights
        words = f"sum {contest.sums[self.number]}" + ": may score" * has_right
        width = max(self.frame.box.right - x - 4, 1)
        size = max(min(13, width / len(words) / 0.56), 9)
        text = Text(
            words, -width / 2, 4.5, size, "#6b4900" if has_right else MUTED, "start", has_right
        )
        return Item((text,), x + width / 2, y, key=f"claim {self.number}", size=(width, 20))

    def _trees(self) -> Iterator[Item]:
        contest = self.contest
        path = contest.paths[self.number] if contest else ()
        trees = self.plot.trees(self.garden, [tree.place for tree in path] if contest else None)
        if (
            self.number == self.view.to_move
            and self.view.phase == "plant"
            and self.view.hands[self.number]
        ):
            card = self.view.hands[self.number][0]
            pairs = zip(trees, self.garden.cards, strict=True)
            trees = (replace(item, actions=(Plant(card, place),)) for item, place in pairs)
        yield from trees
        if contest:
            colour = TRACE if self.number in contest.rights else UNSCORED
            yield from self.plot.trace(path, f"path {self.number}", colour)

    def _places(self, selection: Selection) -> Iterator[Item]:
        side, card = self.plot.side, selection.picked
        # Dashes would crowd the number of a small place.
        lit = _LIT if side >= 32 else replace(_LIT, line=1, dashed=False)
        for number, place in enumerate(self.garden.places, 1):
            if not isinstance(card, Card):
                dug = centred(side * 0.84, side * 0.84, side / 5, scenery.DUG)
                yield self.plot.item(place, f"free {place}", dug)
                continue
            gain = self.garden.gain(card, place)
            paint = replace(lit, fill="#ffe27a" if gain else GLOW)
            parts: list[Shape] = [
                centred(side - 2 * lit.line, side - 2 * lit.line, side / 8, paint)
            ]
            if gain:
                parts.append(Text(f"+{gain}", 0, side * 0.3, side * 0.42, bold=True))
            size = max(9, side * 0.24) if gain else max(11, side * 0.3)
            parts.append(Text(str(number), 0, -side * 0.12 if gain else 4, size, INK))
            item = self.plot.item(place, f"place {number}", *parts)
            yield replace(item, actions=(Plant(card, place),), inviting=True)
        if isinstance(selection.preview, Plant):
            yield from self._preview(selection.preview)

    def _preview(self, plant: Plant) -> Iterator[Item]:
        ghost = self.plot.item(
            plant.place, "ghost", faded(art.tile(plant.card, self.plot.side), GLOW, 0.4)
        )
        traces = (
            item
            for species, path in self.garden.improved_by(plant.card, plant.place).items()
            for item in self.plot.trace(path, f"ghost {species}")
        )
        return (replace(item, motion="still") for item in (ghost, *traces))

    def _discards(self, selection: Selection) -> Iterator[Item]:
        """The top card comes first, and the rest follow it from the top down."""
        left, top, right, bottom = self.frame.gravel
        pile, take = self.view.discards[self.number][::-1], Take(self.number)
        room = min(right - left, bottom - top)
        side = min(room - 6, 46)
        parts: list[Shape] = [centred(side - 1, side - 1, 6, Paint(stroke="#94968a", dashed=True))]
        if pile:
            parts = [art.tile(pile[0], side)]
        if take in selection.legal:
            parts.insert(0, centred(side + 5, side + 5, 9, Paint(fill=GLOW, stroke=GOLD, line=2.5)))
        yield Item(
            tuple(parts),
            left + room / 2,
            top + room / 2,
            key=str(pile[0]) if pile else f"discards {self.number}",
            size=(side + 4, side + 4),
            actions=(take,),
            inviting=take in selection.legal,
            motion="fade",
        )
        if self.frame.tight:
            yield from _buried(pile[1:], Box(left + 1, top + room, right - 1, bottom - 1))
        else:
            yield from _buried(pile[1:], Box(left + room + 2, top + 4, right - 4, bottom - 4))


def _buried(cards: tuple[Card, ...], box: Box) -> Iterator[Item]:
    """As large as lets them all fit."""
    width, height = box.right - box.left, box.bottom - box.top
    side = next((s for s in range(34, 4, -1) if (width // s) * (height // s) >= len(cards)), 4)
    side = min(side, int(width // 2))
    for index, card in enumerate(cards):
        row, column = divmod(index, int(width // side))
        x, y = box.left + (column + 0.5) * side, box.top + (row + 0.5) * side
        tile = faded(art.tile(card, side), WHITE, 0.12)
        yield Item((tile,), x, y, key=str(card), size=(side, side), motion="fade")
