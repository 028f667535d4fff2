"""A checked question, its known wrong answers, and how a try at it is marked."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from markupsafe import Markup

from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_engines.trials.bags import Drawn
from garden_widgets.teaching.model.answers import Typed, readings
from garden_widgets.teaching.model.hands_on.base import HandsOn, Made, from_text, to_text
from garden_widgets.teaching.model.wording import amount_words, chance_words
from garden_widgets.teaching.model.work import Attempt

Kind = Literal["chance", "count", "amount", "choice", "hands-on"]
Number = Fraction | int

NO_FIGURE = Markup()


@dataclass(frozen=True)
class KnownMistake:
    """A known wrong answer. Its figure takes the place of the question's."""

    id: str
    """It is stored in students' work, so it never changes."""
    value: Number | str | Made
    feedback: str
    figure: Markup = NO_FIGURE
    label: str = ""

    @property
    def name(self) -> str:
        """What the teacher reads. To reword it, give a `label`."""
        return self.label or self.id.replace("-", " ")


@dataclass(frozen=True)
class OpenEnded:
    """For a hands-on question with many right answers. Its `answer` is one of them."""

    fault: Callable[[Made], str]
    """The id of a known mistake, or nothing if it is right."""
    remark: Callable[[Made], str]
    trials: Callable[[Made], Drawn] | None = None
    """For trying it before it is checked."""
    game: Callable[[Made], AnyGame] | None = None
    """For playing it afterwards."""


@dataclass(frozen=True)
class CheckedQuestion:
    kind: Kind
    text: str
    answer: Number | str | Made
    """A number, an option's id, or what is made by hand."""
    working: str
    hints: Sequence[str]
    mistakes: Sequence[KnownMistake] = ()
    figure: Markup = NO_FIGURE
    solved_figure: Markup = NO_FIGURE
    options: Mapping[str, str] = field(default_factory=dict)
    """Each one's words, by id."""
    also: Sequence[Fraction] = ()
    """Right too, since they follow from rounded numbers that the question gives."""

    hands_on: HandsOn | None = None
    open_ended: OpenEnded | None = None

    def written(self, value: Number | str | Made) -> str:
        if isinstance(value, Mapping):
            assert self.hands_on
            return self.hands_on.words(value)
        if isinstance(value, str):
            return self.options[value]
        return chance_words(value) if self.kind == "chance" else amount_words(value)

    @property
    def known_mistakes(self) -> list[KnownMistake]:
        """With some dice, a wrong method gives the right number, or another one's."""
        if self.open_ended:
            return [*self.mistakes]
        known, taken = [], [self.answer, *self.also]
        for mistake in self.mistakes:
            is_blank = isinstance(mistake.value, Mapping) and not any(mistake.value.values())
            if not is_blank and not any(self._is_made(value, mistake.value) for value in taken):
                known.append(mistake)
                taken.append(mistake.value)
        return known

    def mistake(self, id: str) -> KnownMistake | None:
        return next((mistake for mistake in self.known_mistakes if mistake.id == id), None)

    def entered(self, name: str, form: Mapping[str, str]) -> str:
        """What a page's form has in it, as `mark` takes it."""
        if self.hands_on:
            made = self.hands_on.read(name, form)
            return to_text(made) if made else ""
        return form.get(name, "")

    def made(self, text: str) -> Made:
        """From stored work, which may have been edited. It is empty unless it can be marked."""
        with suppress(BadInput):
            if self.hands_on and self.mark(text):
                return from_text(text)
        return {}

    def feedback(self, tried: Attempt) -> str:
        """On a wrong try. It is empty if there is nothing to say of that one."""
        mistake, made = self.mistake(tried.mistake), self.made(tried.option)
        if made and self.open_ended and mistake:
            return f"{self.open_ended.remark(made)} {mistake.feedback}"
        if made and self.hands_on and isinstance(self.answer, Mapping) and not mistake:
            return self.hands_on.advice(made, self.answer)
        return mistake.feedback if mistake else ""

    def mark(self, text: str, strictly: bool = True) -> Attempt:
        """Raises BadInput for what is not yet an answer. `strictly` asks for careful rounding."""
        if self.hands_on:
            return self._mark_made(self.hands_on, from_text(text))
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
        if not mistake and strictly and (self.kind != "count" or self.value >= 100):
            self._check_rounding(typed)
        return Attempt(text.strip(), False, mistake.id if mistake else "")

    @property
    def value(self) -> Fraction:
        """The answer, where it is a number."""
        assert isinstance(self.answer, Fraction | int)
        return Fraction(self.answer)

    def _mark_made(self, hands_on: HandsOn, made: Made) -> Attempt:
        hands_on.check(made)
        if self.open_ended:
            mistake = self.open_ended.fault(made)
            right = not mistake
        else:
            assert isinstance(self.answer, Mapping)
            wrong = {*hands_on.differences(made, self.answer)}
            # A rounded number may fit both the answer and a mistake. It is then not blamed.
            only_wrong = {part: made[part] for part in wrong}
            known = (
                each.id for each in self.known_mistakes if self._is_made(only_wrong, each.value)
            )
            right, mistake = not wrong, next(known, "")
        return Attempt(hands_on.words(made), right, mistake, option=to_text(made))

    def _is_made(self, given: object, wanted: object) -> bool:
        if self.hands_on and isinstance(given, Mapping) and isinstance(wanted, Mapping):
            return wanted.keys() <= given.keys() and not self.hands_on.differences(given, wanted)
        return given == wanted

    def _means(self, typed: list[Typed], exact: object) -> bool:
        assert isinstance(exact, Fraction | int)
        return any(
            t.value == exact if self.kind == "count" else t.means(Fraction(exact)) for t in typed
        )

    def _check_range(self, typed: list[Typed]) -> None:
        if self.kind == "chance" and not any(0 <= each.value <= 1 for each in typed):
            raise BadInput("A chance lies between 0 and 1. For a percentage, add the % sign.")
        if self.kind == "count" and all(each.value.denominator > 1 for each in typed):
            raise BadInput("This one asks how many, so give a whole number.")

    def _check_rounding(self, typed: list[Typed]) -> None:
        if any(each.is_near(self.value) for each in typed):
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


def by_hand(
    text: str,
    hands_on: HandsOn,
    answer: Made,
    working: str,
    hints: Sequence[str],
    *mistakes: KnownMistake,
    figure: Markup = NO_FIGURE,
    open_ended: OpenEnded | None = None,
) -> CheckedQuestion:
    return CheckedQuestion(
        "hands-on",
        text,
        answer,
        working,
        hints,
        mistakes,
        figure,
        hands_on=hands_on,
        open_ended=open_ended,
    )


def compared(first: Number, second: Number) -> int:
    """For options in the order: the first is larger, they are equal, the second is larger."""
    return 1 + (first < second) - (first > second)
