"""What pooling needs to know of a lesson or an experiment, so that no notebook has to be run."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct, structs

from garden_widgets.kit.ports import digest
from garden_widgets.table.modes.experiment.sampling import Measured
from garden_widgets.teaching.model import format_1
from garden_widgets.teaching.model.hands_on.line import Line
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import Activity, Work

OUTLINE_FORMAT = 2


class Asked(Struct):
    name: str
    label: str
    text: str
    answer: str
    value: float | None
    """The answer, if it is a number."""
    options: dict[str, str]
    mistakes: dict[str, tuple[str, str]]
    """Each known wrong answer's name, and how it is written."""
    right: str = ""
    """The id of the right option."""
    lanes: dict[str, str] = {}
    places: dict[str, str] = {}
    """If it is answered on a line: what is to be placed, and where it can go."""

    @classmethod
    def unknown(cls, name: str, text: str, label: str = "") -> "Asked":
        """A question of which only the words are left."""
        return cls(name, label, text, "", None, {}, {})

    @classmethod
    def of(cls, name: str, label: str, question: CheckedQuestion) -> "Asked":
        answer, options = question.answer, dict(question.options)
        value = float(answer) if isinstance(answer, Fraction | int) else None
        right, hands_on = answer if isinstance(answer, str) else "", question.hands_on
        lanes, places = (
            (hands_on.parts, hands_on.places) if isinstance(hands_on, Line) else ({}, {})
        )
        # An open-ended question's wrong answers are only examples of their kind.
        mistakes = {
            m.id: (m.name, "" if question.open_ended else question.written(m.value))
            for m in question.known_mistakes
        }
        return cls(
            name,
            label,
            question.text,
            question.written(answer),
            value,
            options,
            mistakes,
            right,
            dict(lanes),
            dict(places),
        )

    def mistake_name(self, id: str) -> str:
        return self.mistakes[id][0] if id in self.mistakes else id.replace("-", " ")


class Outline(Struct):
    number: int
    title: str
    steps: list[str]
    predictions: list[Asked]
    questions: list[Asked]
    tally: Measured
    experiments: dict[str, dict[str, Measured]]
    """By the experiment's name, and then its question's, or a comparison's strategy."""
    prompts: dict[str, str] = {}
    gone: dict[str, str] = {}
    """The words of questions that the lesson has had, and has no longer."""
    new_ids: dict[str, str] = {}
    address: str = ""
    """Of its page. An edited notebook may put any lesson at any address."""
    activity: Activity = "lesson"
    format: int = OUTLINE_FORMAT

    @classmethod
    def of(
        cls, activity: Activity, title: str, address: str, questions: Sequence[Asked] = ()
    ) -> "Outline":
        """For what has no prediction, tally or experiment."""
        return cls(
            0,
            title,
            [],
            [],
            [*questions],
            Measured("", "", None),
            {},
            address=address,
            activity=activity,
        )

    @property
    def page(self) -> str:
        return self.address or f"lesson/{self.number}"

    def following(self, earlier: "Outline") -> "Outline":
        """With what only the earlier one knows, which students' old work may need."""
        had = earlier.gone | {asked.name: asked.text for asked in earlier.questions}
        now = {asked.name for asked in self.questions}
        gone = {name: text for name, text in had.items() if name not in now}
        return structs.replace(self, gone=gone, new_ids=earlier.new_ids | self.new_ids)


def topic_of(activity: Activity, number: int, setup: str) -> str:
    return f"{activity} {number} {digest(setup)}"


def topic_of_work(work: Work) -> str:
    return topic_of(work.activity, work.lesson, work.setup)


def read_outline(text: str) -> Outline:
    found = msgspec.json.decode(text)
    if "format" not in found:
        for asked in (*found["predictions"], *found["questions"]):
            _give_ids(found["number"], asked)
    return msgspec.convert(found, Outline)


def _give_ids(lesson: int, asked: dict[str, Any]) -> None:
    """Format 1 kept options and mistakes as their words."""
    option_id = partial(format_1.option_id, lesson, asked["name"])
    asked["options"] = {option_id(words): words for words in asked["options"]}
    asked["right"] = option_id(asked["answer"])
    asked["mistakes"] = {
        option_id(name) or format_1.mistake_id(asked["name"], name): (name, written)
        for name, written in asked.pop("slips").items()
    }
