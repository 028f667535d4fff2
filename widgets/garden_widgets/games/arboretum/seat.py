"""One player's part of the table: name, hand from outside, garden and discards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from garden_engines.arboretum import Card, Plant, Take, View
from garden_engines.arboretum.garden import Garden, points
from garden_engines.arboretum.scoring import Contest
from garden_widgets.drawing.palette import GLOW, GOLD, MUTED, WHITE
from garden_widgets.drawing.scene import Box, Item, Paint, Rect, Shape, Text, centred, faded
from garden_widgets.games.arboretum import art
from garden_widgets.games.arboretum.plot import TRACE, UNSCORED, Plot
from garden_widgets.kit.presenter import Seats, Selection

_NAME, _HEADER, _FOOTER, _TOP_CARD = 26, 54, 60, 48
FRAME = _HEADER + _FOOTER
"""The height that is not garden."""
_GROUND, _BAND, _EDGE = "#f6faee", "#e9e4d2", "#8db56f"
_LIT = Paint(fill=GLOW, stroke=GOLD, line=2, dashed=True)


@dataclass(frozen=True)
class Seat:
    view: View
    number: int
    box: Box
    roomy: bool
    """Whether its hand is on show at the front, and its garden leaves room for planting."""

    @property
    def garden(self) -> Garden:
        return self.view.gardens[self.number]

    @cached_property
    def plot(self) -> Plot:
        left, top, right, bottom = self.box
        places = (*self.garden.cards, *self.garden.places * self.roomy)
        return Plot(
            Box(left + 5, top + (_NAME if self.roomy else _HEADER), right - 5, bottom - _FOOTER),
            places,
        )

    @cached_property
    def contest(self) -> Contest | None:
        """The species that has just been scored."""
        view = self.view
        latest = view.scored[-1] if view.scored else None
        return view.sheet.contest(latest) if latest and latest in view.species else None

    def items(self, seats: Seats, selection: Selection) -> Iterator[Item]:
        yield self._ground(seats)
        if not self.roomy:
            yield from self._hand()
        yield from self._trees()
        if self.number == self.view.to_move and self.view.phase == "plant" and selection.legal:
            yield from self._places(selection)
        yield from self._discards(selection)

    def _ground(self, seats: Seats) -> Item:
        view, (left, top, right, bottom) = self.view, self.box
        width, height = right - left, bottom - top
        if view.revealed:
            lit = view.phase == "over" and self.number in view.sheet.winners
        else:
            lit = self.number == view.to_move
        paint = Paint(fill=_GROUND, stroke=GOLD if lit else _EDGE, line=3 if lit else 1.5)
        x, y, tally = 8 - width / 2, 19 - height / 2, self._tally(lit, width)
        room = int((width - 40 - 6.4 * len(tally)) / 7.4)
        name = seats.names[self.number]
        parts: tuple[Shape, ...] = (
            centred(width, height, 12, paint),
            Rect(2 - width / 2, height / 2 - _FOOTER + 3, width - 4, _FOOTER - 5, 10, fill=_BAND),
            Text(
                "discards" * (len(view.discards[self.number]) < width / 45),
                width / 2 - 8,
                height / 2 - 6,
                11,
                MUTED,
                "end",
            ),
            Text(
                "" if self.garden.trees or (self.roomy and view.phase == "plant") else "garden",
                0,
                -12 * self.roomy,
                15,
                "#587548",
            ),
            replace(art.seat_mark(self.number), x=x + 8, y=y - 4.5, scale=0.72),
            Text(
                name if len(name) <= room else f"{name[: room - 3].strip()}…{name[-2:].strip()}",
                x + 21,
                y,
                14,
                anchor="start",
                bold=True,
            ),
            Text(tally, -x, y, 12.5, "#7a5400" if view.revealed else MUTED, "end", view.revealed),
        )
        return Item(
            parts,
            (left + right) / 2,
            (top + bottom) / 2,
            key=f"seat {self.number}",
            size=(width, height),
        )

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
        view, (left, top, right, _) = self.view, self.box
        cards: list[Card | None] = [*view.hands[self.number], *[None] * view.hidden[self.number]]
        if self.contest:
            cards = [card for card in cards if card and card.species == self.contest.species]
            yield self._claim(self.contest, left + 10 + 28 * len(cards))
        side = min(27, int((right - left - 12) / max(len(cards), 7)))
        for index, card in enumerate(cards):
            face = art.tile(card, side) if card else art.face_down(side - 3, side - 3)
            x = left + 6 + (index + 0.5) * side
            yield Item((face,), x, top + 39, key=f"held {self.number} {index}", size=(side, side))

    def _claim(self, contest: Contest, x: float) -> Item:
        has_right = self.number in contest.rights
        words = f"sum {contest.sums[self.number]}" + ": may score" * has_right
        width = self.box.right - x - 4
        text = Text(
            words, -width / 2, 4.5, 13, "#7a5400" if has_right else MUTED, "start", has_right
        )
        return Item(
            (text,),
            x + width / 2,
            self.box.top + 39,
            key=f"claim {self.number}",
            size=(max(width, 1), 20),
        )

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
        for number, place in enumerate(self.garden.places, 1):
            if not isinstance(card, Card):
                yield self.plot.item(
                    place,
                    f"free {place}",
                    centred(side - 6, side - 6, 6, Paint(stroke=_EDGE, dashed=True)),
                )
                continue
            gain = self.garden.gain(card, place)
            parts: list[Shape] = [
                centred(side - 4, side - 4, 6, replace(_LIT, fill="#ffe27a" if gain else GLOW))
            ]
            if gain:
                parts.append(Text(f"+{gain}", 0, side * 0.3, side * 0.42, bold=True))
            parts.append(
                Text(str(number), 0, -side * 0.12 if gain else 4, max(9, side * 0.24), MUTED)
            )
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
        """The top card is at the left, and the rest follow it from the top down."""
        left, _, right, bottom = self.box
        pile, take = self.view.discards[self.number][::-1], Take(self.number)
        x, y, size = left + 6 + _TOP_CARD / 2, bottom - 5 - _TOP_CARD / 2, (_TOP_CARD, _TOP_CARD)
        parts: list[Shape] = [
            centred(_TOP_CARD - 3, _TOP_CARD - 3, 6, Paint(stroke=_EDGE, dashed=True))
        ]
        if pile:
            parts = [art.tile(pile[0], _TOP_CARD - 2)]
        if take in selection.legal:
            parts.insert(
                0, centred(_TOP_CARD + 4, _TOP_CARD + 4, 9, Paint(fill=GLOW, stroke=GOLD, line=2.5))
            )
        key = str(pile[0]) if pile else f"discards {self.number}"
        yield Item(
            tuple(parts),
            x,
            y,
            key=key,
            size=size,
            actions=(take,),
            inviting=take in selection.legal,
            motion="fade",
        )
        room, under = right - left - _TOP_CARD - 16, pile[1:]
        side = next(
            s for s in range(34, 5, -1) if ceil(len(under) / (room // s)) * s <= _TOP_CARD - 6
        )
        for index, card in enumerate(under):
            row, column = divmod(index, int(room // side))
            place = (
                left + _TOP_CARD + 12 + (column + 0.5) * side,
                bottom - 6 - _TOP_CARD + (row + 0.5) * side,
            )
            tile = faded(art.tile(card, side), WHITE, 0.12)
            yield Item((tile,), *place, key=str(card), size=(side, side), motion="fade")
