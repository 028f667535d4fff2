"""A lesson as its notebook sees it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from garden_engines.checks import inside, one_of, quoted
from garden_engines.errors import BadInput
from garden_widgets.teaching.lessons.spec import REASON, LessonSpec
from garden_widgets.teaching.model import format_1
from garden_widgets.teaching.model.answers import readings
from garden_widgets.teaching.model.plan import TALLY
from garden_widgets.teaching.model.questions import CheckedQuestion, Kind, KnownMistake
from garden_widgets.teaching.notebook import parts

if TYPE_CHECKING:
    from garden_widgets.app.api.lesson_page import LessonWidgets


class Mark(NamedTuple):
    right: bool
    feedback: str
    """For a known wrong answer, the reply that the page gives. Otherwise empty."""


class _Source:
    def __init__(self, spec: LessonSpec) -> None:
        self.spec = spec
        self.widgets: LessonWidgets | None = None

    def update(self, **changes: Any) -> None:
        self.spec = replace(self.spec, **changes)

    def display(self, part: parts.Part, **options: Any) -> dict[str, Any]:
        # Late, so that printing a lesson does not import Jupyter.
        from garden_widgets.app.api.lesson_page import LessonWidgets

        self.widgets = self.widgets or LessonWidgets(lambda: self.spec)
        surface = self.widgets.new_surface()
        self.widgets.screen.show(surface, lambda: [part])
        return dict(surface._repr_mimebundle_(**options))


class Lesson:
    """One of the unit's lessons, for a set-up. Each method gives a part to show in a cell."""

    def __init__(self, number: int, *, seed: int | None = None, **settings: object) -> None:
        self._source = _Source(LessonSpec.of(number, seed=seed, **settings))

    @property
    def answer(self) -> Fraction:
        """The lesson's central result, from the engines."""
        return self._spec.plan.answer

    @property
    def facts(self) -> Mapping[str, object]:
        """What the engines made of the set-up, for a notebook's own calculation."""
        return self._spec.plan.facts

    @property
    def questions(self) -> tuple[str, ...]:
        """The names that `ask` takes."""
        return self._spec.built_in

    def predict(self) -> parts.Part:
        """The situation and the prediction. Every other part waits until it is locked in."""
        self._source.update(predicts=True)
        return parts.Prediction(self._source)

    def play(self) -> parts.Part:
        """The real game with its odds hidden, and a tally."""
        return parts.Play(self._source)

    def simulate(self, name: str = "trials") -> parts.Part:
        return parts.Experiment(
            self._source, one_of("simulate", name, self._spec.plan.experiments, "an experiment")
        )

    def ask(self, *names: str) -> parts.Part:
        """Checked questions, shown one at a time."""
        known = tuple(one_of("ask", name, self.questions, "a question") for name in names or [""])
        return self._questions(known)

    def question(
        self,
        text: str,
        answer: Real | str,
        *,
        hint: str = "",
        working: str = "",
        wrong: Mapping[Real | str, str] | None = None,
        id: str | None = None,
    ) -> parts.Part:
        """A checked question of your own. `wrong` gives feedback for each known wrong answer.

        With an `id`, its answers stay with it when you change its words.
        """
        value = _number("answer", answer)
        kind: Kind = "chance" if 0 < value < 1 else "amount"
        mistakes = [
            KnownMistake(str(n), _number("wrong", n), str(why), label=str(n))
            for n, why in (wrong or {}).items()
        ]
        # With no id, a changed question is a new one, so no old answer is taken for its own.
        name = self._name(id and format_1.OWN + _checked(id), format_1.own_id(f"{text} {value}"))
        hints = [str(hint)] if hint else []
        question = CheckedQuestion(kind, str(text), value, str(working), hints, mistakes)
        self._source.update(own={**self._spec.own, name: question})
        return self._questions((name,))

    def write(self, prompt: str, *, id: str | None = None) -> parts.Part:
        """A box for an answer in the student's own words. It is handed in, and not marked."""
        if id == REASON:
            raise BadInput(f'id: "{id}" is the box beside the prediction. Choose another.')
        name = self._name(id and _checked(id), format_1.prompt_id(str(prompt)))
        self._source.update(prompts={**self._spec.prompts, name: str(prompt)})
        return parts.Writing(self._source, name)

    def explain(self) -> parts.Part:
        """The working. It waits until the questions before it have been tried."""
        if self._spec.before_explaining is None:
            self._source.update(before_explaining=tuple(n for n in self._spec.asked if n != TALLY))
        return parts.Explanation(self._source)

    def panels(self) -> parts.Part:
        """The game again, with the panels that show this lesson's idea."""
        return parts.Panels(self._source)

    def finish(self) -> parts.Part:
        """The prediction beside the answer, and the answers to hand in."""
        return parts.Ending(self._source)

    def mark(self, name: str, answer: str) -> Mark:
        """As the page would mark it. What is not yet an answer raises BadInput, with the advice."""
        spec, widgets = self._spec, self._source.widgets
        names = {own.removeprefix(format_1.OWN): own for own in spec.own}
        names |= {each: each for each in (*spec.built_in, *spec.own, *spec.plan.predictions)}
        name = names[one_of("mark", name, names, "a question")]
        if name == TALLY and not (widgets and widgets.screen.session.tally_is_full):
            raise BadInput("That question is about the student’s own tally. Fill it first.")
        question = widgets.screen.session.question(name) if widgets else spec.question(name)
        # A page sends an option's id, and a person writes its words.
        given = {words: id for id, words in question.options.items()}.get(str(answer), str(answer))
        tried = question.mark(given, strictly=name not in spec.plan.predictions)
        mistake = question.mistake(tried.mistake)
        return Mark(tried.right, mistake.feedback if mistake else "")

    def __repr__(self) -> str:
        return f"<Lesson {self._spec.topic.number}: {self._spec.topic.title}>"

    @property
    def _spec(self) -> LessonSpec:
        return self._source.spec

    def _questions(self, names: tuple[str, ...]) -> parts.Part:
        self._source.update(asked=tuple(dict.fromkeys((*self._spec.asked, *names))))
        return parts.Questions(self._source, tuple(dict.fromkeys(names)))

    def _name(self, given: str | None, usual: str) -> str:
        """What was answered before the id was given comes along."""
        if given and given != usual:
            self._source.update(new_ids={**self._spec.new_ids, usual: given})
        return given or usual


def _checked(id: object) -> str:
    if not (isinstance(id, str) and re.fullmatch(r"[\w-]{1,40}", id)):
        raise BadInput(f"id: {quoted(id)} will not do. Use up to 40 letters, digits and dashes.")
    return id


def _number(key: str, value: object) -> Fraction:
    with inside(key):
        if isinstance(value, str):
            return readings(value)[0].value
        if isinstance(value, Fraction | int):
            return Fraction(value)
        if isinstance(value, Real) and abs(float(value)) < 10**12:
            return Fraction(float(value)).limit_denominator(10**7)
        raise BadInput(f'{quoted(value)} is not a number. Give one, such as 0.25 or "1/4".')
