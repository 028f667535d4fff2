"""Entering what one player can see of a real game. They have the first seat."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from htpy import Node, b, div, h3, p, section, span
from msgspec.structs import replace

from garden_engines.arboretum import Arboretum, clauses, setup
from garden_engines.arboretum.cards import HAND_SIZE, SPECIES, deck, read_card
from garden_engines.arboretum.garden import around
from garden_engines.arboretum.position import Position
from garden_engines.errors import IllegalMove
from garden_engines.game import PERSON
from garden_widgets.drawing.svg import icon
from garden_widgets.games.arboretum import art
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.kit.entry import Entry, option, row

_OWN_HAND = "hands 0"


class ArboretumEntry(Entry[Arboretum, Position]):
    kind, seats = Position, range(setup.MIN_SEATS, setup.MAX_SEATS + 1)
    advice = (
        "You are the first player here, and the others follow in turn. Tap a +, then its card. "
        "Tap a card to take it out."
    )

    def controls(self) -> Node:
        players = div[map(self._player, range(len(self.names)))]
        trees = (
            option(f"tree {each}", [_tree(each), each.title()], each in self._species)
            for each in SPECIES
        )
        return [row("Trees in play", trees), div(".go-entering.go-dealing")[players, self._deck()]]

    @property
    def _species(self) -> tuple[str, ...]:
        usual, own = setup.species_for(len(self.names)), self.game.species
        return self.parts if self.parts is not None else own if len(own) == len(usual) else usual

    def _player(self, seat: int) -> Node:
        hand = "Seen to take" if seat else "Your hand"
        return section(aria_label=self.titles[seat])[
            h3[self.titles[seat]],
            row(hand, self._cards(f"hands {seat}", self.position.hands[seat], HAND_SIZE)),
            row("Garden", self._garden(seat)),
            row(
                "Discards, oldest first",
                self._cards(f"discards {seat}", self.position.discards[seat]),
            ),
        ]

    def _cards(self, target: str, cards: Sequence[str], most: int | None = None) -> Node:
        return [map(_placed, cards), len(cards) != most and self._place(target, "Add a card")]

    def _garden(self, seat: int) -> Node:
        cards = {(row, column): card for card, row, column in self.position.gardens[seat]}
        places = {near for place in cards for near in (place, *around(place))} or {(0, 0)}
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True))

        def cell(row: int, column: int) -> Node:
            if (row, column) in cards:
                return _placed(cards[row, column])
            words = f"Add a card in row {row - rows[0] + 1}, column {column - columns[0] + 1}"
            return (
                self._place(f"gardens {seat} {row} {column}", words)
                if (row, column) in places
                else span
            )

        return div(".go-beds", style=f"--columns: {len(columns)}")[
            (cell(*place) for place in product(rows, columns))
        ]

    def _place(self, target: str, words: str) -> Node:
        return option(f"target {target}", "+", target == self._target, words)

    def _deck(self) -> Node:
        out, cards = self._out, deck(self._species)
        return div(".go-deck", role="group", aria_label="The cards")[
            p[self._target_words],
            (
                # One that is out stays a button, to hold the keyboard's place.
                command(
                    do.ENTER,
                    f"add {card}",
                    style="go-tap",
                    label=card.title,
                    usable=str(card) not in out,
                )[_face(str(card))]
                for card in cards
            ),
        ]

    @property
    def _target(self) -> str:
        return self.target or _OWN_HAND

    @property
    def _target_words(self) -> str:
        part, seat, *_ = self._target.split()
        whose = f"{self.titles[int(seat)]}’s" if int(seat) else "your"
        return f"Add to {whose} {'discards' if part == 'discards' else part[:-1]}"

    @property
    def _out(self) -> set[str]:
        position = self.position
        planted = (card for garden in position.gardens for card, *_ in garden)
        return {*planted, *(card for each in position.hands + position.discards for card in each)}

    def _blank(self) -> Position:
        empty = ((),) * len(self.names)
        return Position(empty, empty, empty, (), 0)

    def _reseat(self) -> None:
        position, seats, self.target = self.position, len(self.names), ""
        self.parts = None
        parts = ("gardens", "discards", "hands")
        self._change(**{n: (*getattr(position, n), *[()] * seats)[:seats] for n in parts})

    def _edit(self, words: list[str]) -> None:
        position = self.position
        match words:
            case ["target", _, seat, *_] if int(seat) < len(self.names):
                self.target = " ".join(words[1:])
            case ["tree", name]:
                self.parts = tuple(s for s in SPECIES if (s in self._species) != (s == name))
            case ["add", card] if card not in self._out:
                self._add(str(read_card(card)))
            case ["remove", card]:
                self._change(
                    gardens=tuple(tuple(t for t in g if t[0] != card) for g in position.gardens),
                    discards=_without(card, position.discards),
                    hands=_without(card, position.hands),
                )
                self.target = self._where(position, card) or self.target

    def _add(self, card: str) -> None:
        part, seat, *place = self._target.split()
        each, added = [*getattr(self.position, part)], (card, *map(int, place)) if place else card
        if part == "hands" and len(each[int(seat)]) == HAND_SIZE:
            raise IllegalMove("That hand is full. Tap a + for this card.", clauses.DISCARD)
        each[int(seat)] += (added,)
        self._change(**{part: tuple(each)})
        if place:  # A garden is read along its rows.
            row, column = map(int, place)
            while any(tree[1:] == (row, column) for tree in each[int(seat)]):
                column += 1
            self.target = f"{part} {seat} {row} {column}"
        elif self._target == _OWN_HAND and len(each[0]) == HAND_SIZE:
            self.target = "" if self.position.gardens[0] else "gardens 0 0 0"

    def _where(self, position: Position, card: str) -> str:
        """So that a wrong card can be changed in two taps. An empty garden has only one place."""
        for seat, garden in enumerate(position.gardens):
            for _, down, across in (tree for tree in garden if tree[0] == card):
                return f"gardens {seat} {down} {across}" if garden[1:] else f"gardens {seat} 0 0"
        piles = (("hands", position.hands), ("discards", position.discards))
        return next(
            (f"{part} {s}" for part, each in piles for s, held in enumerate(each) if card in held),
            "",
        )

    def _settings(self) -> Mapping[str, object]:
        if len(self._species) != (usual := len(setup.species_for(len(self.names)))):
            raise IllegalMove(f"Choose {usual} trees, not {len(self._species)}.", clauses.DEAL)
        if missing := HAND_SIZE - len(self.position.hands[0]):
            raise IllegalMove(f"Your hand needs {missing} more, to make {HAND_SIZE}.", clauses.DEAL)
        players = [PERSON, *[setup.STAND_IN] * len(self.names[1:])]
        return {"players": players, "hands": (), "species": self._species}

    def _completed(self, seed: int) -> Position:
        seen = (card for hand in self.position.hands[1:] for card in hand)
        return replace(self.position, taken=tuple(seen))


def _without(card: str, piles: Iterable[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(each for each in pile if each != card) for pile in piles)


def _face(name: str) -> Node:
    card = read_card(name)
    return [_tree(card.species), b[card.value]]


def _tree(species: str) -> Node:
    return icon(art.tree(species, 0.55), 22, 26)


def _placed(name: str) -> Node:
    return option(f"remove {name}", _face(name), label=f"Take out the {read_card(name).title}")
