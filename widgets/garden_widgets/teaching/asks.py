"""A checked question, its known wrong answers, and how a try at it is marked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from markupsafe import Markup

from garden_engines.errors import BadInput
from garden_widgets.teaching.answers import Typed, readings
from garden_widgets.teaching.wording import amount_words, chance_words
from garden_widgets.teaching.work import Try

Kind = Literal["chance", "count", "amount", "choice"]
Number = Fraction | int

NO_FIGURE = Markup()


@dataclass(frozen=True)
class Slip:
    """A known wrong answer. Its figure takes the place of the question's."""

    name: str
    value: Number | str
    feedback: str
    figure: Markup = NO_FIGURE


@dataclass(frozen=True)
class Ask:
    kind: Kind
    text: str
    answer: Number | str
    working: str
    hints: Sequence[str]
    slips: Sequence[Slip] = ()
    figure: Markup = NO_FIGURE
    solved_figure: Markup = NO_FIGURE
    options: Sequence[str] = ()
    also: Sequence[Fraction] = ()
    """Right too, since they follow from rounded numbers that the question gives."""

    def written(self, value: Number | str) -> str:
        if isinstance(value, str):
            return value
        return chance_words(value) if self.kind == "chance" else amount_words(value)

    @property
    def known_slips(self) -> list[Slip]:
        """With some dice, a wrong method gives the right number, or another one's."""
        by_value = {slip.value: slip for slip in reversed(self.slips)}
        right = (self.answer, *self.also)
        return [
            slip for slip in self.slips if by_value[slip.value] is slip and slip.value not in right
        ]

    def slip(self, name: str) -> Slip | None:
        return next((slip for slip in self.known_slips if slip.name == name), None)

    def mark(self, text: str, strictly: bool = True) -> Try:
        """Raises BadInput for what is not yet an answer. `strictly` asks for careful rounding."""
        if self.kind == "choice":
            if text not in self.options:
                raise BadInput("Choose one of the answers first.")
            return Try(text, text == self.answer, "" if text == self.answer else text)
        typed = readings(text)
        if any(self._means(typed, value) for value in (self.answer, *self.also)):
            return Try(text.strip(), True)
        slip = next((s for s in self.known_slips if self._means(typed, s.value)), None)
        if not (slip and strictly):
            self._check_range(typed)
        if not slip and strictly and (self.kind != "count" or Fraction(self.answer) >= 100):
            self._check_rounding(typed)
        return Try(text.strip(), False, slip.name if slip else "")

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
    *slips: Slip,
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
    also: Sequence[Fraction] = (),
) -> Ask:
    return Ask("chance", text, answer, working, hints, slips, figure, solved, also=also)


def count(
    text: str,
    answer: int,
    working: str,
    hints: Sequence[str],
    *slips: Slip,
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
) -> Ask:
    return Ask("count", text, answer, working, hints, slips, figure, solved)


def amount(
    text: str,
    answer: Number,
    working: str,
    hints: Sequence[str],
    *slips: Slip,
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
) -> Ask:
    return Ask("amount", text, answer, working, hints, slips, figure, solved)


def choice(
    text: str,
    options: Mapping[str, str],
    right: int,
    working: str,
    hints: Sequence[str] = (),
    figure: Markup = NO_FIGURE,
    solved: Markup = NO_FIGURE,
) -> Ask:
    """`options` gives each one's feedback, for when it is wrong. `right` counts from 0."""
    slips = [Slip(option, option, feedback) for option, feedback in options.items()]
    return Ask("choice", text, [*options][right], working, hints, slips, figure, solved, [*options])


def compared(first: Number, second: Number) -> int:
    """For options in the order: the first is larger, they are equal, the second is larger."""
    return 1 + (first < second) - (first > second)
