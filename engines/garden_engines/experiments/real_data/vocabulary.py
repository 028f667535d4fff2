"""What may be written for one question's results, and the trials that it stands for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

import numpy as np

from garden_engines.checks import listed, one_of, plain, quoted
from garden_engines.errors import BadInput
from garden_engines.game import MAX_TURNS
from garden_engines.trials.bags import Bag, Drawn
from garden_engines.trials.question import Question
from garden_engines.values import Floats

NUMBER_WORDS = dict(zip(("one", "two", "three", "four", "five", "six"), "123456", strict=True))
_SYNONYMS = {"snail back": "back", "arrow": "back", "true": "yes", "false": "no"}


class Token(NamedTuple):
    typed: str
    result: str
    """The outcome, face or number that it stands for. Empty if there is none."""


def dice_of(question: Question) -> tuple[Bag, ...]:
    """The dice of a question whose trial is nothing but rolling them."""
    bags = question.sources if isinstance(question, Drawn) else ()
    return bags if all(bag.kind == "die" for bag in bags) else ()


class Vocabulary:
    """`labels` gives the outcome or face that each label on a page stands for.

    `numbered` means that ordinary dice were rolled, and 1 to 6 stand for the faces in order.
    """

    def __init__(self, question: Question, labels: Mapping[str, str], numbered: bool) -> None:
        self.question, self.dice = question, dice_of(question)
        self._numbered = numbered and bool(self.dice)
        faces = {face for die in self.dice for face in die.things}
        # Where each face is an outcome, as in "the roll after five Snails", it is a whole trial.
        alone = not self._numbered and faces <= set(question.outcomes)
        rolls = 1 if alone or not self.dice else len(self.dice)
        self.per_trial = len(question.outcomes) if question.unit else rolls
        self.outcomes: tuple[str, ...] = () if question.unit else question.outcomes
        """The results that are a whole trial by themselves, and so can head a column of counts."""
        self._known = tuple(
            dict.fromkeys((*self.outcomes, *(face for die in self.dice for face in die.things)))
        )
        if self._numbered:
            self._known = tuple(str(n + 1) for n in range(len(self.dice[0].things)))
            self.outcomes = () if self.dice[1:] else self._known
        own = {word: word for word in self._known} | NUMBER_WORDS | _SYNONYMS
        # With ordinary dice, a 2 is not the face that the page calls "2 dots".
        own |= {} if self._numbered else labels
        self._spellings = {
            spelling(text): word for text, word in own.items() if word in self._known
        }
        self._plurals = {
            f"{text}{ending}": word
            for text, word in self._spellings.items()
            for ending in ("s", "'s", "es")
        }
        initials = [word[0] for word in self._known if word.isalpha()]
        self._initials = {
            word[0]: word for word in self._known if word.isalpha() and initials.count(word[0]) == 1
        }
        self._longest = max((len(text.split()) for text in self._spellings), default=2)
        self.tokens = cache(self._tokens)

    @property
    def wanted(self) -> str:
        number = "a whole number" if self.question.counts else "a number"
        return number if self.question.unit else listed(self._known, "or")

    def reads(self, cell: str) -> bool:
        """Whether a cell holds results and nothing else."""
        tokens = self.tokens(cell)
        return bool(tokens) and all(token.result for token in tokens)

    def is_one_trial(self, cell: str) -> bool:
        return self.reads(cell) and len(self.tokens(cell)) in (1, self.per_trial)

    def is_an_outcome(self, cell: str) -> bool:
        return [token.result in self.outcomes for token in self.tokens(cell)] == [True]

    def is_plural(self, text: str) -> bool:
        return spelling(text) in self._plurals and spelling(text) not in self._spellings

    def mentions(self, cell: str) -> list[str]:
        """The results that are named among other words. A first letter is not enough there."""
        words = (token.typed for token in self.tokens(re.sub(r"[^\w\s/'’]", " ", cell)))
        found = (self._result(word) or self._plurals.get(spelling(word)) for word in words)
        return [result for result in found if result]

    def is_misspelt(self, cell: str) -> bool:
        words = [token.typed[:40] for token in self.tokens(cell)]
        spellings = [text for text in self._spellings if text[3:] and text not in NUMBER_WORDS]
        return len(words) < 3 and any(get_close_matches(w, spellings, 1, 0.8) for w in words)

    def read(self, cell: str) -> list[str]:
        """Raises BadInput for the first word that is no result."""
        tokens = self.tokens(cell)
        for typed, result in tokens:
            if result:
                continue
            if self.is_plural(typed):
                raise BadInput(
                    f"{quoted(cell)} mixes results with counts. Put each count on a line of its "
                    f'own, as in "{typed}: 3".'
                )
            leads = typed == tokens[0].typed and typed.isalpha() and tokens[-1].result
            if leads and not self.is_misspelt(typed):
                raise BadInput(
                    f"{quoted(typed)} is not a result. If it is a name, put a colon after it."
                )
            if self.question.unit and not self.question.counts:
                raise BadInput(f"{quoted(typed)} is not a number, such as 12, -3 or 2.5.")
            if self.question.unit:
                raise BadInput(f"{quoted(typed)} is not a whole number from 0 to {MAX_TURNS:,}.")
            what = "on an ordinary die" if self._numbered else "a result of this question"
            one_of("", typed, self._known, what)
        return [token.result for token in tokens]

    def size_of_trial(self, results: Sequence[str]) -> int:
        """Outcomes stand alone. Faces and scores come in sets."""
        return 1 if all(result in self.outcomes for result in results) else self.per_trial

    def trials(self, results: Sequence[str]) -> Iterator[Floats]:
        question, size = self.question, self.size_of_trial(results)
        rows = np.eye(len(question.outcomes))
        if len(results) % size:
            raise BadInput(f"a trial needs {size} results, and one is left over.")
        for first in range(0, len(results), size):
            trial = results[first : first + size]
            if question.unit and not all(question.could_be(float(each)) for each in trial):
                raise BadInput(f"the {question.unit} cannot be {trial[0]}. Check it.")
            if question.unit:
                yield np.array(trial, float)
            elif size == 1 and not self._numbered:
                yield rows[question.outcomes.index(trial[0])]
            else:
                yield rows[question.outcomes.index(self._judged(trial))]

    def _judged(self, roll: Sequence[str]) -> str:
        assert isinstance(self.question, Drawn)
        faces = tuple(
            die.things[int(word) - 1]
            if self._numbered
            else one_of("", word, die.counts, f"on the {die.name}")
            for die, word in zip(self.dice, roll, strict=True)
        )
        if self.question.given and not self.question.given(faces):
            raise BadInput(
                f"{quoted(' '.join(roll))} is not a roll that this question is about. "
                "Leave out those that do not meet its condition."
            )
        return self.question.judge(faces)

    def _tokens(self, cell: str) -> list[Token]:
        """The longest label wins, so "Snail back" is one result and not two."""
        found = []
        for part in re.split("[,;\t]", cell):
            typed, at = _joined(part).split(), 0
            while at < len(typed):
                phrases = (" ".join(typed[at : at + size]) for size in range(self._longest, 0, -1))
                phrase = next(filter(self._result, phrases), typed[at])
                found.append(Token(phrase, self._result(phrase) or self._initials.get(phrase, "")))
                at += len(phrase.split())
        # "Snails" names a result, but "2 snails" is a count.
        return [Token(cell, self._plurals[spelling(cell)])] if self.is_plural(cell) else found

    def _result(self, typed: str) -> str:
        typed = re.sub(r"\.0*$", "", typed)
        if unit := self.question.unit:
            typed = re.sub(f" {re.escape(unit)}?$", "", typed)
            if not self.question.counts:
                signed = typed.replace("−", "-")
                return signed if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,20})?", signed) else ""
            return typed if typed.isdecimal() and len(typed) < 9 and int(typed) <= MAX_TURNS else ""
        return self._spellings.get(spelling(typed), "")


def _joined(text: str) -> str:
    spaced = " ".join(text.casefold().replace("’", "'").replace('"', "").split())
    return re.sub(r" ?(/|\+|&| or ) ?", "/", spaced)


def spelling(text: str) -> str:
    """A pair may name its two in either order."""
    return "/".join(sorted(map(plain, _joined(text).split("/"))))
