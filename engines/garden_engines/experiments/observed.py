"""Real results, typed or uploaded, and how well the model fits them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from unicodedata import normalize

import numpy as np

from garden_engines.checks import inside, listed, one_of, plain, quoted
from garden_engines.errors import BadInput
from garden_engines.experiments.bags import Bag, Drawn
from garden_engines.experiments.layouts import Entry, Layout
from garden_engines.experiments.question import Question, Theory
from garden_engines.experiments.results import Results
from garden_engines.game import MAX_TURNS
from garden_engines.odds.values import Floats
from garden_engines.tidying import PLAIN_MARKS

MAX_RESULTS = 100_000
CLASSES = 10_000

_ALSO = {"snail back": "back", "arrow": "back", "true": "yes", "false": "no"}


@dataclass(frozen=True)
class Observed:
    results: Results
    groups: dict[str, tuple[int, Floats]]
    """By whose they are: how many trials, and each outcome's total."""
    in_order: bool
    """A tally has lost the order."""
    skipped: tuple[int, ...]
    """The lines that were taken as headings or totals."""


def dice_of(question: Question) -> tuple[Bag, ...]:
    """The dice of a question whose trial is nothing but rolling them."""
    bags = question.sources if isinstance(question, Drawn) else ()
    return bags if all(bag.kind == "die" for bag in bags) else ()


def read_results(text: str, question: Question, numbered: bool = False) -> Observed:
    """`numbered`: ordinary dice were rolled, and 1 to 6 stand for the faces in their order."""
    words = _Words(question, numbered)
    layout = Layout(words.reads, words.is_slip, words.usual, words.headings, words.per_trial)
    entries = layout.entries(normalize("NFKC", text).translate(PLAIN_MARKS))
    by_name: dict[str, list[tuple[int, str]]] = {}
    total = 0
    for entry in entries:
        with inside(f"line {entry.line}"):
            found, times = words.read(entry.cell), _times(entry)
        total += len(found) * times
        if total > MAX_RESULTS:
            raise BadInput(f"there are over {MAX_RESULTS:,} results. Use a part of them.")
        by_name.setdefault(entry.name, []).extend((entry.line, word) for word in found * times)
    groups = {name: np.array([*words.trials(found)]) for name, found in by_name.items() if found}
    if not groups:
        raise BadInput(
            f"there are no results in it. Write each as {words.wanted}, "
            "and put a colon after any name."
        )
    results = Results(question, None)
    results.add(np.concatenate([*groups.values()]))
    return Observed(
        results,
        {name: (len(values), values.sum(axis=0)) for name, values in groups.items()},
        all(entry.times is None for entry in entries),
        tuple(sorted(layout.skipped)),
    )


def as_far_off(results: Results, theory: Theory) -> float:
    """If the model is right, the share of classes with as many trials whose counts would be at
    least this far from it, by Pearson's measure. It is simulated, so small counts do no harm."""
    counts = np.array([results.count(outcome) for outcome in theory])
    chances = np.array([float(chance) for chance in theory.values()])
    if counts[chances == 0].any():
        return 0.0
    counts, chances = counts[chances > 0], chances[chances > 0] / chances.sum()
    classes = np.random.default_rng(0).multinomial(results.trials, chances, CLASSES)
    expected = results.trials * chances
    ours, theirs = (((each - expected) ** 2 / expected).sum(axis=-1) for each in (counts, classes))
    return float(np.mean(theirs >= ours * (1 - 1e-9)))


def _times(entry: Entry) -> int:
    if entry.times is None:
        return 1
    if re.fullmatch(r"[| ]+", entry.times):
        return entry.times.count("|")
    digits = re.sub(r",(?=\d{3}\b)|\.0{1,2}$", "", entry.times)
    if not digits.isdecimal() or len(digits) > 9:
        raise BadInput(f"{quoted(entry.times)} is not a count. Give a whole number.")
    return int(digits)


class _Words:
    """What may be written for one question, and the trials that it stands for."""

    def __init__(self, question: Question, numbered: bool) -> None:
        self._question, self.dice = question, dice_of(question)
        self._numbered = numbered and bool(self.dice)
        faces = [face for die in self.dice for face in die.things]
        self.usual: tuple[str, ...] = () if question.unit else question.outcomes
        self._known = tuple(dict.fromkeys((*self.usual, *faces)))
        if self._numbered:
            self.usual = self._known = tuple(str(n + 1) for n in range(len(self.dice[0].things)))
        self.per_trial = len(question.outcomes) if question.unit else max(len(self.dice), 1)
        self._spellings = {_key(word): word for word in self._known}
        self._spellings |= {also: word for also, word in _ALSO.items() if word in self._known}
        single = [word for word in self._known if word.isalpha()]
        initials = [word[0] for word in single]
        self._spellings |= {word[0]: word for word in single if initials.count(word[0]) == 1}
        self._spellings |= {f"{word}s": word for word in single}
        self._longest = max((len(words.split()) for words in self._spellings), default=1)
        self._found = cache(self._find)

    @property
    def wanted(self) -> str:
        return "a whole number" if self._question.unit else listed(self._known, "or")

    @property
    def headings(self) -> list[str]:
        if self._question.unit and self.per_trial == 1:
            return [rf".*\b({self._question.unit}|length)\b.*"]
        return [f"{die.name.split()[0]}( die| dice)?" for die in self.dice]

    def reads(self, cell: str) -> bool:
        found = self._found(cell)
        return bool(found) and all(word for _, word in found)

    def is_slip(self, cell: str) -> bool:
        found = self._found(cell)
        good = sum(bool(word) for _, word in found)
        # "Roll 1" is a heading, and "1 2 oops" is not.
        mostly = 2 * good > len(found) or (2 * good == len(found) > 0 and found[0][1])
        few = found if len(found) < 3 else []
        return bool(mostly) or cell.isdecimal() or any(self._nearly(t) for t, w in few if not w)

    def read(self, cell: str) -> list[str]:
        found = self._found(cell)
        if (
            found[1:]
            and found[-1][1]
            and not found[0][1]
            and found[0][0].isalpha()
            and not self._nearly(found[0][0])
        ):
            raise BadInput(
                f"{quoted(found[0][0])} is not a result. If it is a name, put a colon after it."
            )
        for typed, word in found:
            if not word and self._question.unit:
                raise BadInput(f"{quoted(typed)} is not a whole number from 0 to {MAX_TURNS:,}.")
            if not word:
                one_of("", typed, self._known, "a result of this question in this set-up")
        return [word for _, word in found]

    def trials(self, found: list[tuple[int, str]]) -> Iterator[Floats]:
        question, rows = self._question, np.eye(len(self._question.outcomes))
        if not (question.unit or self._numbered) and all(w in question.outcomes for _, w in found):
            yield from (rows[question.outcomes.index(word)] for _, word in found)
            return
        for first in range(0, len(found), self.per_trial):
            lines, words = zip(*found[first : first + self.per_trial], strict=True)
            with inside(f"line {lines[-1]}"):
                if len(words) < self.per_trial:
                    raise BadInput(f"a trial needs {self.per_trial} results, and one is left over.")
                yield np.array(words, float) if question.unit else rows[self._outcome(words)]

    def _outcome(self, words: tuple[str, ...]) -> int:
        assert isinstance(self._question, Drawn)
        faces = tuple(
            die.things[int(word) - 1]
            if self._numbered
            else one_of("", word, die.counts, f"on the {die.name}")
            for die, word in zip(self.dice, words, strict=True)
        )
        return self._question.outcomes.index(self._question.judge(faces))

    def _find(self, cell: str) -> list[tuple[str, str]]:
        """Each thing that was typed, and the word that it stands for, if any."""
        found = []
        for part in re.split("[,;\t]", cell):
            joined = re.sub(r" ?(/|\+|&| or ) ?", "/", " ".join(part.casefold().split()))
            typed, at = joined.split(), 0
            while at < len(typed):
                phrases = (" ".join(typed[at : at + size]) for size in range(self._longest, 0, -1))
                phrase = next(filter(self._word, phrases), typed[at])
                found.append((phrase, self._word(phrase)))
                at += len(phrase.split())
        return found

    def _word(self, typed: str) -> str:
        typed = re.sub(r"\.0*$", "", typed)
        if self._question.unit:
            return typed if typed.isdecimal() and len(typed) < 9 and int(typed) <= MAX_TURNS else ""
        return self._spellings.get(_key(typed), "")

    def _nearly(self, cell: str) -> bool:
        return bool(get_close_matches(cell[:40].casefold(), self._known, 1, 0.8))


def _key(word: str) -> str:
    """A pair may name its two in either order."""
    return "/".join(sorted(map(plain, word.split("/"))))
