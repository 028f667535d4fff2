"""Random dice, piles and hands of the games, and what may come of one roll or draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from garden_engines.apple_go import AppleGo
from garden_engines.apple_go.setup import CARDS, FACES, SNAIL
from garden_engines.arboretum import Arboretum, Card
from garden_engines.arboretum.cards import VALUES, read_card
from garden_engines.game import AnyGame
from garden_engines.getaway import ANIMALS, Getaway
from garden_engines.problems.events import event
from garden_engines.trials.bags import YES, Bag, Drawn
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons import arboretum
from garden_widgets.teaching.lessons.getaway import against_a_bot
from garden_widgets.teaching.model.figures import things
from garden_widgets.teaching.practice.problems import Luck, need

SPECIES = {"oak": "an Oak", "maple": "a Maple", "willow": "a Willow"}


class Getting(NamedTuple):
    """An event. Its words follow "you get"."""

    words: str
    holds: Callable[[str], bool]


SNAILS, DOTS = Getting("a Snail", SNAIL.__eq__), Getting("dots", SNAIL.__ne__)


@dataclass(frozen=True)
class Source:
    game: AnyGame
    bag: Bag
    caption: str
    doing: str
    """A sentence."""

    @property
    def size(self) -> int:
        return len(self.bag.things)

    @property
    def unit(self) -> str:
        return "faces" if self.bag.kind == "die" else "cards"

    @property
    def labels(self) -> list[Label]:
        return [*map(self.label, self.bag.things)]

    @property
    def kinds(self) -> list[Getting]:
        """Of a die or a pile: one for each thing that is in it."""
        return [self.getting(thing) for thing in self.bag.counts]

    def label(self, thing: str) -> Label:
        if isinstance(self.game, Arboretum):
            return arboretum.card(read_card(thing))
        return presenter_of(self.game).thing(self.bag.name, thing)

    def getting(self, thing: str) -> Getting:
        text = self.label(thing).text
        return Getting(text if thing.isdecimal() else f"a {text}", thing.__eq__)

    def hits(self, *events: Getting) -> int:
        """Of all of them at once."""
        return sum(all(each.holds(thing) for each in events) for thing in self.bag.things)

    def figure(self, *events: Getting) -> Markup:
        """With what gives all of them lit."""
        shown = enumerate(self.bag.things if events else ())
        return things(
            self.caption, self.labels, [n for n, t in shown if all(e.holds(t) for e in events)]
        )

    def trials(self, wanted: Getting, given: Getting | None = None) -> Drawn:
        text = f"Given {given.words}, do" if given else "Do"
        return event(
            f"{wanted.words} {given and given.words}",
            f"{text} you get {wanted.words}?",
            (self.bag,),
            lambda drawn: wanted.holds(drawn[0]),
            (lambda drawn: given.holds(drawn[0])) if given else None,
        )

    def drawing(self, count: int) -> Bag:
        return replace(self.bag, draws=count)


def chance_of(trials: Drawn) -> Fraction:
    return trials.exact().chance(YES.__eq__)


def snail_die(luck: Luck) -> Source:
    """It has a Snail, and at least two kinds of dots."""
    faces = sorted((luck.pick([*FACES, SNAIL]) for _ in range(6)), key=str)
    need(SNAIL in faces and len({*faces}) > 2)
    return Source(
        AppleGo(die=faces),
        Bag("die", "die", (*map(str, faces),)),
        "The die’s six faces",
        "You roll this die.",
    )


def pile(luck: Luck, sizes: Sequence[int] = range(7, 11)) -> Source:
    cards = sorted(
        (luck.pick([*CARDS, *CARDS[:3]]) for _ in range(luck.pick(sizes))), key=CARDS.index
    )
    need(len({*cards}) > 2)
    game = AppleGo(pile={card: cards.count(card) for card in CARDS})
    return Source(
        game,
        Bag("card", "card", (*cards,)),
        "The pile",
        "You draw one card from this shuffled pile.",
    )


def hand(luck: Luck, size: int = 7) -> Source:
    cards = luck.some([str(Card(species, value)) for species in SPECIES for value in VALUES], size)
    game = Arboretum(players=["greedy"] * 3)
    return Source(
        game,
        Bag("card", "card", (*cards,)),
        "Your hand",
        "You pick one card from this hand without looking.",
    )


def species(luck: Luck) -> Getting:
    name = luck.pick([*SPECIES])
    return Getting(SPECIES[name], lambda thing: read_card(thing).species == name)


def above(value: int) -> Getting:
    return Getting(f"a number above {value}", lambda thing: read_card(thing).value > value)


def number(luck: Luck) -> Getting:
    even = Getting("an even number", lambda thing: read_card(thing).value % 2 == 0)
    return luck.pick([even, *map(above, range(3, 6))])


def animal_dice(luck: Luck) -> tuple[Source, Source]:
    """Red and yellow. Each face has one animal."""
    animals = luck.some(ANIMALS, 3)
    red, yellow = (sorted((luck.pick(animals) for _ in range(6)), key=ANIMALS.index) for _ in "ry")
    need(len({*red}) > 1 and len({*yellow}) > 1)
    game: Getaway = against_a_bot(red, yellow)
    first, second = (
        Source(
            game,
            Bag(f"{colour} die", "die", faces),
            f"{colour.title()} die",
            "You roll both of these dice.",
        )
        for colour, faces in (("red", game.red), ("yellow", game.yellow))
    )
    return first, second


def on_both(luck: Luck, red: Source, yellow: Source) -> str:
    """An animal that each die has."""
    animal = luck.pick(red.bag.things)
    need(animal in yellow.bag.things)
    return animal


def race(die: Source) -> Getaway:
    assert isinstance(die.game, Getaway)
    return die.game
