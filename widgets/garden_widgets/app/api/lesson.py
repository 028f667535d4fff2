"""A lesson as its notebook sees it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from garden_engines.checks import listed, one_of, quoted
from garden_engines.errors import BadInput
from garden_widgets.teaching.lessons import lesson_name
from garden_widgets.teaching.lessons.linked import with_linked
from garden_widgets.teaching.lessons.spec import REASON, LessonSpec
from garden_widgets.teaching.model import format_1
from garden_widgets.teaching.model.hands_on.base import to_text
from garden_widgets.teaching.model.own_questions import choice_question, typed_question
from garden_widgets.teaching.model.plan import TALLY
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
    """One of the unit's lessons, for a set-up. Each method gives a part to show in a cell.

    With no number it is blank, and has only your own questions.

    >>> lesson = Lesson(title="Two coins")
    >>> part = lesson.question("Two heads?", "1/4", options=["1/2", "1/3", "1/4"], id="heads")
    >>> lesson.mark("heads", "1/4").right
    True
    """

    def __init__(
        self, number: int | None = None, *, seed: int | None = None, **settings: object
    ) -> None:
        self._source = _Source(
            LessonSpec.of(number, **with_linked(number, {**settings, "seed": seed}))
        )

    @property
    def answer(self) -> Fraction:
        """The lesson's central result, from the engines."""
        self._refuse_if_blank("answer")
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
        self._refuse_if_blank("predict")
        self._source.update(predicts=True)
        return parts.Prediction(self._source)

    def play(self) -> parts.Part:
        """The real game with its odds hidden, and a tally."""
        self._refuse_if_blank("play")
        return parts.Play(self._source)

    def simulate(self, name: str = "trials") -> parts.Part:
        self._refuse_if_blank("simulate")
        return parts.Experiment(
            self._source, one_of("simulate", name, self._spec.plan.experiments, "an experiment")
        )

    def ask(self, *names: str) -> parts.Part:
        """Checked questions, shown one at a time."""
        self._refuse_if_blank("ask")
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
        options: Iterable[Real | str] | Mapping[str, str] | None = None,
        id: str | None = None,
    ) -> parts.Part:
        """A checked question of your own. `wrong` gives feedback for each known wrong answer.

        With `options` it is multiple choice: give a list, or a dict of ids to words. With an `id`,
        its answers stay with it when you change its words.
        """
        asked = str(text), answer, str(working), [str(hint)] if hint else [], wrong or {}
        question = typed_question(*asked) if options is None else choice_question(*asked, options)
        # With no id, a changed question is a new one, so no old answer is taken for its own.
        usual = format_1.own_id(f"{text} {question.answer}")
        name = self._name(id and format_1.OWN + _checked(id), usual)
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
        self._refuse_if_blank("explain")
        if self._spec.before_explaining is None:
            self._source.update(before_explaining=tuple(n for n in self._spec.asked if n != TALLY))
        return parts.Explanation(self._source)

    def panels(self) -> parts.Part:
        """The game again, with the panels that show this lesson's idea."""
        self._refuse_if_blank("panels")
        return parts.Panels(self._source)

    def finish(self) -> parts.Part:
        """The prediction beside the answer, and the answers to hand in."""
        return parts.Ending(self._source)

    def mark(self, name: str, answer: str | Mapping[str, object]) -> Mark:
        """As the page would mark it. What is not yet an answer raises BadInput, with the advice."""
        spec, widgets = self._spec, self._source.widgets
        names = {own.removeprefix(format_1.OWN): own for own in spec.own}
        names |= {each: each for each in (*spec.built_in, *spec.own, *spec.plan.predictions)}
        if not names:
            raise BadInput("mark: this lesson has no questions yet. Add one with question().")
        name = name if name in names else one_of("mark", name, names, "a question")
        name = names[name]
        if name == TALLY and not (widgets and widgets.screen.session.tally_is_full):
            raise BadInput("That question is about the student’s own tally. Fill it first.")
        question = widgets.screen.session.question(name) if widgets else spec.question(name)
        # A page sends an option's id, and a person writes its words.
        given = {words: id for id, words in question.options.items()}.get(str(answer), str(answer))
        if question.hands_on:
            if not isinstance(answer, Mapping):
                parts_of_it = listed(map(quoted, question.hands_on.parts))
                raise BadInput(f"mark: this one is answered by hand. Give a dict of {parts_of_it}.")
            given = to_text({str(part): str(value) for part, value in answer.items()})
        tried = question.mark(given, strictly=name not in spec.plan.predictions)
        mistake = question.mistake(tried.mistake)
        return Mark(tried.right, mistake.feedback if mistake else "")

    def __repr__(self) -> str:
        return f"<{lesson_name(self._spec.topic.number)}: {self._spec.topic.title}>"

    @property
    def _spec(self) -> LessonSpec:
        return self._source.spec

    def _refuse_if_blank(self, part: str) -> None:
        if self._spec.topic.is_blank:
            raise BadInput(
                f"{part}: a blank lesson has only question(), write() and finish(). For a game or "
                "trials, end a cell with play(), experiment() or sampler()."
            )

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
