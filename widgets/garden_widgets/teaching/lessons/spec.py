"""A frozen description of a lesson: its plan, and what its notebook has asked for so far."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from inspect import signature
from typing import Self

from garden_engines.checks import known_keys, whole_number
from garden_engines.seeds import MAX_SEED
from garden_widgets.teaching.lessons import BLANK, TOPICS, Topic
from garden_widgets.teaching.model.outline import topic_of
from garden_widgets.teaching.model.plan import TALLY, Plan
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import Work

STRETCH, REASON = "stretch", "reason"
"""The ids of the question that has no number, and of the prompt beside the prediction."""


@dataclass(frozen=True)
class LessonSpec:
    topic: Topic
    plan: Plan
    seed: int | None
    setup: str
    """The settings, as JSON."""
    asked: tuple[str, ...] = ()
    """The ids of its questions, in order."""
    own: Mapping[str, CheckedQuestion] = field(default_factory=dict)
    """The teacher's."""
    prompts: Mapping[str, str] = field(default_factory=lambda: {REASON: "Why do you think so?"})
    new_ids: Mapping[str, str] = field(default_factory=dict)
    """Of what the teacher has given an id, by the id that it would otherwise have."""
    predicts: bool = False
    before_explaining: tuple[str, ...] | None = None

    @classmethod
    def of(cls, number: int | None, /, *, seed: int | None = None, **settings: object) -> Self:
        """With no number, it is blank."""
        topic = (
            BLANK if number is None else TOPICS[whole_number("number", number, 1, len(TOPICS)) - 1]
        )
        seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        keys = [*signature(topic.planner).parameters, "seed"]
        plan = topic.planner(**known_keys("", settings, keys, "set in this lesson"))
        setup = json.dumps({**plan.settings, **({} if seed is None else {"seed": seed})})
        if topic.is_blank:
            topic = replace(topic, title=str(plan.settings["title"]))
        return cls(topic, plan, seed, setup)

    @property
    def key(self) -> str:
        """The topic that work on it is kept under."""
        return topic_of("lesson", self.topic.number, self.setup)

    @property
    def built_in(self) -> tuple[str, ...]:
        return () if self.topic.is_blank else (TALLY, *self.plan.questions)

    def question(self, name: str, marks: Sequence[str] = ()) -> CheckedQuestion:
        """`marks` is the student's tally, which one question is about."""
        if name == TALLY:
            return self.plan.tally.ask(marks)
        return {**self.plan.predictions, **self.plan.questions, **self.own}[name]

    def label(self, name: str) -> str:
        """The same on screen, on the worksheet and in the key."""
        numbered = [each for each in self.asked if each != STRETCH]
        return "Stretch" if name == STRETCH else str(numbered.index(name) + 1)

    def waits_for_prediction(self, work: Work) -> bool:
        return self.predicts and not all(work.answer(name).tries for name in self.plan.predictions)

    def mysteries(self, work: Work) -> dict[str, Sequence[str]]:
        """Each open question that a mystery waits for, and the questions that would spoil it."""
        return {
            trials.hidden_until: trials.shown_by
            for trials in self.plan.experiments.values()
            if trials.hidden_until in self.asked
            and not (work.skipped_ahead or work.answer(trials.hidden_until).settled)
        }
