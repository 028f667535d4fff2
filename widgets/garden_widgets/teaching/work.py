"""All that one student has done in one lesson, and the text that it is kept as."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from garden_engines import documents
from garden_engines.experiments.real_data.observed import Corrections
from garden_engines.experiments.results import MAX_TRIALS
from garden_engines.seeds import MAX_SEED

WORK_FORMAT = 2
LONGEST_NOTE, LONGEST_NAME, MOST_TRIES = 2_000, 60, 50

_Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
_Small = Annotated[int, Meta(ge=0, le=10**6)]


class Try(Struct, frozen=True, omit_defaults=True):
    text: str
    right: bool
    slip: str = ""
    """The name of a known wrong answer."""


class Answer(Struct, omit_defaults=True):
    tries: list[Try] = field(default_factory=list)
    hints: _Small = 0
    shown: bool = False
    """Whether the solution was asked for."""

    @property
    def right(self) -> bool:
        return bool(self.tries) and self.tries[-1].right

    @property
    def settled(self) -> bool:
        return self.right or self.shown

    @property
    def result(self) -> str:
        if self.right:
            unaided = len(self.tries) == 1 and not self.hints
            return "right first time" if unaided else "right in the end"
        return "solution shown" if self.shown else "not yet right" if self.tries else "not tried"


class Round(Struct):
    """The game on one of the lesson's tables."""

    number: _Small = 1
    actions: list[str] = field(default_factory=list)
    """Those since its starting position."""
    call: str = ""
    counted: _Small = 0
    """How many of its results are in the tally."""


class Run(Struct):
    """An experiment. Its trials follow from the seed, so they need not be kept."""

    seed: _Seed
    trials: dict[str, Annotated[int, Meta(ge=0, le=MAX_TRIALS)]] = field(default_factory=dict)
    totals: dict[str, dict[str, Annotated[float, Meta(ge=0, le=1e12)]]] = field(
        default_factory=dict
    )
    """By question and outcome, for pooling."""
    setups: list[str] = field(default_factory=list)
    """Those being compared, as TOML, if the student has changed one."""
    data: dict[str, tuple[str, bool]] = field(default_factory=dict)
    """Real results that were brought, and whether they are of ordinary dice."""
    corrections: dict[str, Corrections] = field(default_factory=dict)
    """What the student has said of how to read each."""
    seeds: dict[str, _Seed] = field(default_factory=dict)
    """Of each question that has been started again."""

    def seed_for(self, question: str) -> int:
        return self.seeds.get(question, self.seed)


class Work(Struct, kw_only=True):
    format: int = WORK_FORMAT
    lesson: int
    setup: str
    """The lesson's settings, as JSON. Answers to other dice are not answers to these."""
    seed: _Seed
    id: str = ""
    """Tells one student's work from another's, even if the teacher gave them one seed."""
    name: str = ""
    step: _Small = 0
    answers: dict[str, Answer] = field(default_factory=dict)
    """Predictions too."""
    notes: dict[str, str] = field(default_factory=dict)
    marks: list[str] = field(default_factory=list)
    rounds: dict[str, Round] = field(default_factory=dict)
    runs: dict[str, Run] = field(default_factory=dict)
    turned_to: list[str] = field(default_factory=list)
    """The questions that have been on show, the latest last."""
    skipped_ahead: bool = False
    asked: list[str] = field(default_factory=list)
    """In a handed-in file: the questions in the order of the student's page."""

    def answer(self, name: str) -> Answer:
        return self.answers.get(name) or Answer()

    def turn_to(self, name: str) -> None:
        self.turned_to = [*(each for each in self.turned_to if each != name), name]

    def to_text(self) -> str:
        return msgspec.json.encode(self).decode()


def read_work(text: str) -> Work:
    """Format 1 lacks `asked` and `corrections`, and is otherwise the same."""
    mend = "Download the answers again."
    work = documents.structure(text, Work, WORK_FORMAT, "a lesson’s answers", mend)
    work.format = WORK_FORMAT
    return work
