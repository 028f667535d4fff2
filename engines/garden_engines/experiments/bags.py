"""Questions about rolls and draws. A trial really rolls and draws: it never reads the theory."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np

from garden_engines.dist import Dist
from garden_engines.experiments.question import Question, Theory
from garden_engines.odds.values import Floats, Ints
from garden_engines.seeds import game_seed, luck, lucks

YES, NO = YES_OR_NO = ("yes", "no")

Things = tuple[str, ...]
Kind = Literal["die", "card"]


@dataclass(frozen=True)
class Bag:
    """A die or a pile. Nothing that one trial draws from it is put back."""

    name: str
    kind: Kind
    things: Things
    draws: int = 1

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.things)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Drawn(Question):
    bags: tuple[Bag, ...]
    judge: Callable[[Things], str]
    """The outcome, from all that was drawn, bag by bag."""
    exact: Callable[[], Dist[str]]
    rests_on: tuple[str, ...] = ()
    used: Callable[[Things], int] = len
    """How many of those things count. A die may say how many cards are looked at."""
    captions: tuple[str, ...] = ()
    """What each draw is for, if that needs saying."""

    @property
    def theory(self) -> Theory:
        exact = self.exact()
        return {outcome: exact.chance(outcome.__eq__) for outcome in self.outcomes}

    @property
    def notes(self) -> tuple[str, ...]:
        return self.rests_on

    @cached_property
    def sources(self) -> tuple[Bag, ...]:
        """The bag of each draw."""
        return tuple(bag for bag in self.bags for _ in range(bag.draws))

    @property
    def only_bag(self) -> Bag | None:
        """If the outcome is simply what comes out of one."""
        plain = len(self.sources) == 1 and set(self.outcomes) >= set(self.bags[0].things)
        return self.bags[0] if plain else None

    def trials(self, seed: int, numbers: range) -> Floats:
        picks = self._picks(seed, numbers)
        # Each distinct trial is judged once, by the readable rules.
        code = np.zeros(len(picks), dtype=np.int64)
        for column, bag in zip(picks.T, self.sources, strict=True):
            code = code * len(bag.counts) + column
        _, firsts, which = np.unique(code, return_index=True, return_inverse=True)
        verdicts = np.array([self._verdict(tuple(row)) for row in picks[firsts].tolist()])
        return np.asarray(np.eye(len(self.outcomes))[verdicts[which]])

    def trial(self, seed: int, number: int) -> Things:
        """What one trial drew and used."""
        things = self._things(self._picks(seed, range(number, number + 1))[0].tolist())
        return things[: self.used(things)]

    def outcome(self, seed: int, number: int) -> str:
        return self.outcomes[int(self.trials(seed, range(number, number + 1)).argmax())]

    @cached_property
    def _verdict(self) -> Callable[[tuple[int, ...]], int]:
        return lru_cache(maxsize=2**14)(
            lambda picks: self.outcomes.index(self.judge(self._things(picks)))
        )

    def _things(self, picks: Sequence[int]) -> Things:
        return tuple(list(bag.counts)[i] for bag, i in zip(self.sources, picks, strict=True))

    def _picks(self, seed: int, numbers: range) -> Ints:
        """For each draw, the number of its kind in its bag."""
        picks = np.zeros((len(numbers), len(self.sources)), dtype=np.int64)
        step = 0
        for bag in self.bags:
            ends = np.tile(np.cumsum([*bag.counts.values()], dtype=np.int16), (len(numbers), 1))
            for taken in range(bag.draws):
                depth = (lucks(seed, numbers, step) * (len(bag.things) - taken)).astype(np.int16)
                beyond = ends > depth[:, None]
                picks[:, step] = beyond.argmax(axis=1)
                ends -= beyond
                step += 1
        return picks


def one_from(
    name: str, text: str, bag: Bag, rests_on: tuple[str, ...] = (), outcomes: Things = ()
) -> Drawn:
    """What will come out? `outcomes` may list things that the bag has run out of."""
    return Drawn(
        id=name,
        text=text,
        outcomes=outcomes or tuple(bag.counts),
        bags=(bag,),
        judge=lambda things: things[0],
        exact=lambda: Dist(bag.counts),
        rests_on=rests_on,
    )


def yes_or_no(happened: object) -> str:
    return YES if happened else NO


@dataclass(frozen=True)
class Mystery:
    """A die or a pile that holds each of some things at least once."""

    id: str
    text: str
    bag: Bag
    size: int

    def question(self, seed: int) -> Drawn:
        """The same seed gives the same make-up. Any split of the rest is as likely as another."""
        kinds, own_seed = self.bag.things, game_seed(seed, 0)
        gaps = list(range(1, self.size))
        cuts = sorted(gaps.pop(int(luck(own_seed, n) * len(gaps))) for n in range(len(kinds) - 1))
        counts = np.diff([0, *cuts, self.size]).tolist()
        things = Counter(dict(zip(kinds, counts, strict=True))).elements()
        return one_from(self.id, self.text, Bag(self.bag.name, self.bag.kind, tuple(things)))


def mystery_die(name: str, faces: Things) -> Mystery:
    return Mystery("mystery-die", "What is on the mystery die?", Bag(name, "die", faces), 6)


def mystery_pile(name: str, cards: Things) -> Mystery:
    return Mystery("mystery-pile", "What is in the mystery pile?", Bag(name, "card", cards), 20)
