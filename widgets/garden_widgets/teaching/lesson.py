"""A lesson as its notebook sees it."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from hashlib import blake2b
from inspect import signature
from numbers import Real
from typing import TYPE_CHECKING, NamedTuple

from garden_engines.checks import inside, known_keys, one_of, quoted, whole_number
from garden_engines.errors import BadInput
from garden_engines.seeds import MAX_SEED
from garden_widgets.teaching import parts
from garden_widgets.teaching.answers import readings
from garden_widgets.teaching.asks import Ask, Kind, Slip
from garden_widgets.teaching.plan import TALLY
from garden_widgets.teaching.unit import TOPICS
from garden_widgets.teaching.work import Work

if TYPE_CHECKING:
    from garden_widgets.teaching.screen.desk import Desk

STRETCH = "stretch"


class Mark(NamedTuple):
    right: bool
    feedback: str
    """For a known wrong answer, the reply that the page gives. Otherwise empty."""


class Lesson:
    """One of the unit's lessons, for a set-up. Each method gives a part to show in a cell."""

    def __init__(self, number: int, *, seed: int | None = None, **settings: object) -> None:
        self._topic = TOPICS[whole_number("number", number, 1, len(TOPICS)) - 1]
        self._seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        keys = [*signature(self._topic.planner).parameters, "seed"]
        self._plan = self._topic.planner(**known_keys("", settings, keys, "set in this lesson"))
        self._setup = json.dumps(
            {**self._plan.settings, **({} if seed is None else {"seed": seed})}
        )
        self._asks = {TALLY: self._plan.tally.ask([]), **self._plan.questions}
        self._asked: list[str] = []
        self._prompts: list[str] = []
        self._predicts = False
        self._before_explaining: list[str] | None = None

    @property
    def answer(self) -> Fraction:
        """The lesson's central result, from the engines."""
        return self._plan.answer

    @property
    def facts(self) -> Mapping[str, object]:
        """What the engines made of the set-up, for a notebook's own calculation."""
        return self._plan.facts

    @property
    def questions(self) -> tuple[str, ...]:
        """The names that `ask` takes."""
        return (TALLY, *self._plan.questions)

    def predict(self) -> parts.Part:
        """The situation and the prediction. Every other part waits until it is locked in."""
        self._predicts = True
        return parts.Prediction(self)

    def play(self) -> parts.Part:
        """The real game with its odds hidden, and a tally."""
        return parts.Play(self)

    def simulate(self, name: str = "trials") -> parts.Part:
        return parts.Experiment(
            self, one_of("simulate", name, self._plan.experiments, "an experiment")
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
    ) -> parts.Part:
        """A checked question of your own. `wrong` gives feedback for each known wrong answer."""
        value = _number("answer", answer)
        kind: Kind = "chance" if 0 < value < 1 else "amount"
        slips = [Slip(str(n), _number("wrong", n), str(why)) for n, why in (wrong or {}).items()]
        # A changed question is a new one, so an old answer is not taken for an answer to it.
        name = "own-" + blake2b(f"{text} {value}".encode(), digest_size=4).hexdigest()
        self._asks[name] = Ask(
            kind, str(text), value, str(working), [str(hint)] * bool(hint), slips
        )
        return self._questions((name,))

    def write(self, prompt: str) -> parts.Part:
        """A box for an answer in the student's own words. It is handed in, and not marked."""
        self._prompts += [str(prompt)] * (str(prompt) not in self._prompts)
        return parts.Writing(self, str(prompt))

    def explain(self) -> parts.Part:
        """The working. It waits until the questions before it have been tried."""
        if self._before_explaining is None:
            self._before_explaining = [name for name in self._asked if name != TALLY]
        return parts.Explanation(self)

    def panels(self) -> parts.Part:
        """The game again, with the panels that show this lesson's idea."""
        return parts.Panels(self)

    def finish(self) -> parts.Part:
        """The prediction beside the answer, and the answers to hand in."""
        return parts.Ending(self)

    def mark(self, name: str, answer: str) -> Mark:
        """As the page would mark it. What is not yet an answer raises BadInput, with the advice."""
        asks = {**self._asks, **self._plan.predictions}
        ask = asks[one_of("mark", name, asks, "a question")]
        if name == TALLY:
            if "_desk" not in vars(self) or not self._desk.tally_is_full:
                raise BadInput("That question is about the student’s own tally. Fill it first.")
            ask = self._desk.ask(TALLY)
        tried = ask.mark(str(answer), strictly=name not in self._plan.predictions)
        slip = ask.slip(tried.slip)
        return Mark(tried.right, slip.feedback if slip else "")

    def __repr__(self) -> str:
        return f"<Lesson {self._topic.number}: {self._topic.title}>"

    def _questions(self, names: tuple[str, ...]) -> parts.Part:
        self._asked = [*dict.fromkeys((*self._asked, *names))]
        return parts.Questions(self, tuple(dict.fromkeys(names)))

    def _keeping_a_mystery(self, work: Work) -> dict[str, Sequence[str]]:
        """Each open question that a mystery waits for, and the questions that would spoil it."""
        return {
            trials.hidden_until: trials.shown_by
            for trials in self._plan.experiments.values()
            if trials.hidden_until in self._asked
            and not (work.skipped_ahead or work.answer(trials.hidden_until).settled)
        }

    def _waits_for_prediction(self, work: Work) -> bool:
        return self._predicts and not all(work.answer(n).tries for n in self._plan.predictions)

    def _label(self, name: str) -> str:
        """The same on screen, on the worksheet and in the key."""
        numbered = [each for each in self._asked if each != STRETCH]
        return "Stretch" if name == STRETCH else str(numbered.index(name) + 1)

    @cached_property
    def _desk(self) -> "Desk":
        from garden_widgets.teaching.screen.desk import Desk

        return Desk(self)


def _number(key: str, value: object) -> Fraction:
    with inside(key):
        if isinstance(value, str):
            return readings(value)[0].value
        if isinstance(value, Fraction | int):
            return Fraction(value)
        if isinstance(value, Real) and abs(float(value)) < 10**12:
            return Fraction(float(value)).limit_denominator(10**7)
        raise BadInput(f'{quoted(value)} is not a number. Give one, such as 0.25 or "1/4".')
