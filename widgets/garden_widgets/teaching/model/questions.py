"""A checked question, its known wrong answers, and how a try at it is marked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from markupsafe import Markup

from garden_engines.errors import BadInput
from garden_widgets.teaching.model.answers import Typed, readings
from garden_widgets.teaching.model.wording import amount_words, chance_words
from garden_widgets.teaching.model.work import Attempt

Kind = Literal["chance", "count", "amount", "choice"]
Number = Fraction | int

NO_FIGURE = Markup()


@dataclass(frozen=True)
class KnownMistake:
    """A known wrong answer. Its figure takes the place of the question's."""

    id: str
    """It is stored in students' work, so it never changes."""
    value: Number | str
    feedback: str
    figure: Markup = NO_FIGURE
    label: str = ""

    @property
    def name(self) -> str:
        """What the teacher reads. To reword it, give a `label`."""
        return self.label or self.id.replace("-", " ")


@dataclass(frozen=True)
class CheckedQuestion:
    kind: Kind
    text: str
    answer: Number | str
    """A number, or an option's id."""
    working: str
    hints: Sequence[str]
    mistakes: Sequence[KnownMistake] = ()
    figure: Markup = NO_FIGURE
    solved_figure: Markup = NO_FIGURE
    options: Mapping[str, str] = field(default_factory=dict)
    """Each one's words, by id."""
    also: Sequence[Fraction] = ()
    """Right too, since they follow from rounded numbers that the question gives."""

    def written(self, value: Number | str) -> str:
        if isinstance(value, str):
            return self.options[value]
        return chance_words(value) if self.kind == "chance" else amount_words(value)

    @property
    def known_mistakes(self) -> list[KnownMistake]:
        """With some dice, a wrong method gives the right number, or another one's."""
        by_value = {mistake.value: mistake for mistake in reversed(self.mistakes)}
        right = (self.answer, *self.also)
        return [
            mistake
            for mistake in self.mistakes
            if by_value[mistake.value] is mistake and mistake.value not in right
        ]

    def mistake(self, id: str) -> KnownMistake | None:
        return next((mistake for mistake in self.known_mistakes if mistake.id == id), None)

    def mark(self, text: str, strictly: bool = True) -> Attempt:
        """Raises BadInput for what is not yet an answer. `strictly` asks for careful rounding."""
        if self.kind == "choice":
            if text not in self.options:
                raise BadInput("Choose one of the answers first.")
            right = text == self.answer
            return Attempt(self.options[text], right, "" if right else text, option=text)
        typed = readings(text)
        if any(self._means(typed, value) for value in (self.answer, *self.also)):
            return Attempt(text.strip(), True)
        mistake = next((s for s in self.known_mistakes if self._means(typed, s.value)), None)
        if not (mistake and strictly):
            self._check_range(typed)
        if not mistake and strictly and (self.kind != "count" or Fraction(self.answer) >= 100):
            self._check_rounding(typed)
        return Attempt(text.strip(), False, mistake.id if mistake else "")

    def _means(self, typed: list[Typed], value: Number | str) -> bool:
        exact = Fraction(value)
        return any(t.value == exact if self.kind == "count" else t.means(exact) for t in typed)

    def _check_range(self, typed: list[Typed]) -> None:
        if self.kind == "chance" and not any(0 <= each.value <= 1 for each in typed):
            raise BadInput("A chance lies between 0 and 1. For a percentage, add the % sign.")
        if self.kind == "count" and all(each.value.denominator > 1 for each in typed):
            raise BadInput("This one asks how many, so give a whole number.")

    def _check_rounding(self, typed: list[Typed]) -> None:
        if any(each.is_near(Fraction(self.answer)) for each in typed):
            if self.kind == "count":
                raise BadInput("That is close. Keep fractions until the end, and do not round.")
            raise BadInput(
                "That is close. Keep fractions until the end. Then round with care, to at least "
                "two significant figures."
            )


def chance(
    text: str,
    answer: Number,
    working: str,
    hints: Sequence[str] = (),
    *mistakes: KnownMistake,
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
    also: Sequence[Fraction] = (),
) -> CheckedQuestion:
    return CheckedQuestion(
        "chance", text, answer, working, hints, mistakes, figure, solved, also=also
    )


def count(
    text: str,
    answer: int,
    working: str,
    hints: Sequence[str],
    *mistakes: KnownMistake,
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
) -> CheckedQuestion:
    return CheckedQuestion("count", text, answer, working, hints, mistakes, figure, solved)


def amount(
    text: str,
    answer: Number,
    working: str,
    hints: Sequence[str],
    *mistakes: KnownMistake,
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
) -> CheckedQuestion:
    return CheckedQuestion("amount", text, answer, working, hints, mistakes, figure, solved)


def choice(
    text: str,
    options: Mapping[str, tuple[str, str]],
    right: int,
    working: str,
    hints: Sequence[str] = (),
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
) -> CheckedQuestion:
    """`options` gives each id its words, and its feedback if it is wrong. `right` counts from 0."""
    mistakes = [KnownMistake(id, id, reply, label=words) for id, (words, reply) in options.items()]
    worded = {mistake.id: mistake.name for mistake in mistakes}
    return CheckedQuestion(
        "choice", text, [*options][right], working, hints, mistakes, figure, solved, worded
    )


def compared(first: Number, second: Number) -> int:
    """For options in the order: the first is larger, they are equal, the second is larger."""
    return 1 + (first < second) - (first > second)
