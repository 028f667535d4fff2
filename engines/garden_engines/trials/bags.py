"""Questions about rolls and draws. A trial really rolls and draws: it never reads the theory."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from math import prod
from typing import Literal

import numpy as np

from garden_engines.dist import Dist
from garden_engines.seeds import game_seed, luck, lucks
from garden_engines.trials.question import Question, Theory
from garden_engines.trials.results import MAX_TRIALS
from garden_engines.values import Floats, Ints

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


ORDINARY_DIE = Bag("ordinary die", "die", tuple("123456"))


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
    given: Callable[[Things], bool] | None = None
    """A trial is drawn afresh until this holds. It must not be rare."""
    most: int = MAX_TRIALS

    @property
    def most_trials(self) -> int:
        return self.most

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
        verdicts = self._for_each(self._picks(seed, numbers), self._verdict)
        return np.asarray(np.eye(len(self.outcomes))[verdicts])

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

    @cached_property
    def _counts(self) -> Callable[[tuple[int, ...]], int]:
        given = self.given or bool
        return lru_cache(maxsize=2**14)(lambda picks: given(self._things(picks)))

    @cached_property
    def _kinds(self) -> list[Things]:
        return [tuple(bag.counts) for bag in self.sources]

    def _things(self, picks: Sequence[int]) -> Things:
        return tuple(kinds[i] for kinds, i in zip(self._kinds, picks, strict=True))

    def _for_each(self, picks: Ints, judge: Callable[[tuple[int, ...]], int]) -> Ints:
        """Each distinct trial is judged once, by the readable rules."""
        code = np.arange(len(picks))
        if prod(map(len, self._kinds)) < 2**63:
            code *= 0
            for column, kinds in zip(picks.T, self._kinds, strict=True):
                code = code * len(kinds) + column
        _, firsts, which = np.unique(code, return_index=True, return_inverse=True)
        return np.array([judge(tuple(row)) for row in picks[firsts].tolist()], np.int64)[which]

    def _picks(self, seed: int, numbers: range) -> Ints:
        """For each draw, the number of its kind in its bag."""
        trials = np.arange(numbers.start, numbers.stop)
        picks, again, step = self._attempt(seed, trials, 0), np.arange(len(trials)), 0
        while self.given and len(again := again[self._for_each(picks[again], self._counts) == 0]):
            step += len(self.sources)
            picks[again] = self._attempt(seed, trials[again], step)
        return picks

    def _attempt(self, seed: int, trials: Ints, first_step: int) -> Ints:
        picks = np.zeros((len(trials), len(self.sources)), dtype=np.int64)
        draw = 0
        for bag in self.bags:
            ends = np.tile(np.cumsum([*bag.counts.values()], dtype=np.int16), (len(trials), 1))
            for taken in range(bag.draws):
                depth = lucks(seed, trials, first_step + draw) * (len(bag.things) - taken)
                beyond = ends > depth.astype(np.int16)[:, None]
                picks[:, draw] = beyond.argmax(axis=1)
                ends -= beyond
                draw += 1
        return picks


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Valued(Drawn):
    """A question whose outcomes are worth something. Its theory is the expected value."""

    plain: Drawn
    worth: Mapping[str, int]

    @classmethod
    def of(cls, plain: Drawn, unit: str, worth: Mapping[str, int]) -> "Valued":
        same = {field.name: getattr(plain, field.name) for field in fields(plain)}
        same |= {"outcomes": (unit,), "unit": unit}
        values = {outcome: worth.get(outcome, 0) for outcome in plain.outcomes}
        return cls(**same, plain=plain, worth=values)

    @property
    def theory(self) -> Theory:
        return {self.unit: sum(p * self.worth[outcome] for outcome, p in self.exact().items())}

    def trials(self, seed: int, numbers: range) -> Floats:
        return np.asarray(self.plain.trials(seed, numbers) @ np.array([[*self.worth.values()]]).T)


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
