"""What one student has done in a lesson, in practice or in a test, and its text."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from garden_engines import documents
from garden_engines.experiments.real_data.observed import Corrections, Data
from garden_engines.seeds import MAX_SEED
from garden_engines.trials.results import MAX_TRIALS
from garden_widgets.teaching.model import format_1

WORK_FORMAT = 3
LONGEST_NOTE, LONGEST_NAME, MOST_TRIES = 2_000, 60, 50

Activity = Literal["lesson", "practice", "test"]

_Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
_Small = Annotated[int, Meta(ge=0, le=10**6)]
_Trials = Annotated[int, Meta(ge=0, le=MAX_TRIALS)]
_Total = Annotated[float, Meta(ge=0, le=1e12)]


class Attempt(Struct, frozen=True, omit_defaults=True):
    text: str
    """What was typed, or the words that the chosen option had then."""
    right: bool
    mistake: str = field(default="", name="slip")
    """The id of a known wrong answer."""
    option: str = ""
    """The id of the chosen one, or what was made by hand, as JSON."""

    def words(self, options: Mapping[str, str]) -> str:
        return options.get(self.option, self.text)


class Trials(Struct, frozen=True):
    """Of something that was made by hand, before it was checked."""

    of: str
    hits: _Trials
    trials: _Trials


class Answer(Struct, omit_defaults=True):
    tries: list[Attempt] = field(default_factory=list)
    hints: _Small = 0
    shown: bool = False
    """Whether the solution was asked for."""
    trials: list[Trials] = field(default_factory=list)

    @property
    def right(self) -> bool:
        return bool(self.tries) and self.tries[-1].right

    @property
    def settled(self) -> bool:
        return self.right or self.shown

    @property
    def unaided(self) -> bool:
        return self.right and len(self.tries) == 1 and not self.hints

    @property
    def result(self) -> str:
        """In words."""
        if self.right:
            return "right first time" if self.unaided else "right in the end"
        return "solution shown" if self.shown else "not yet right" if self.tries else "not tried"


class Round(Struct):
    """The game on one of the lesson's tables."""

    number: _Small = 1
    actions: list[str] = field(default_factory=list)
    """Those since its starting position."""
    call: str = ""
    """The id of what the student guessed."""
    counted: _Small = 0
    """How many of its results are in the tally."""


class Outcome(Struct):
    """What came of one question's trials."""

    trials: _Trials
    seed: _Seed
    totals: dict[str, _Total]


class Run(Struct):
    """An experiment. Its trials follow from the seed, so they need not be kept."""

    seed: _Seed
    trials: dict[str, _Trials] = field(default_factory=dict)
    totals: dict[str, dict[str, _Total]] = field(default_factory=dict)
    """By question and outcome, for pooling."""
    setups: list[str] = field(default_factory=list)
    """Those being compared, as TOML, if the student has changed one."""
    data: dict[str, tuple[str, bool]] = field(default_factory=dict)
    """Real results that were brought, and whether they are of ordinary dice."""
    corrections: dict[str, Corrections] = field(default_factory=dict)
    """What the student has said of how to read each."""
    seeds: dict[str, _Seed] = field(default_factory=dict)
    """Of each question that has been started again."""
    earlier: dict[str, Outcome] = field(default_factory=dict)
    """The longest run of each before that."""
    line_ups: dict[str, Outcome] = field(default_factory=dict)
    """In a comparison: the longest run with each strategy in the first seat."""
    draft: str = ""
    """What is in the form for real data."""

    def seed_for(self, question: str) -> int:
        return self.seeds.get(question, self.seed)

    def outcome(self, question: str) -> Outcome:
        totals = self.totals.get(question, {})
        return Outcome(self.trials.get(question, 0), self.seed_for(question), totals)

    def longest(self, question: str) -> Outcome:
        """The one that is pooled."""
        now = self.line_ups.get(question) or self.outcome(question)
        return longer(now, self.earlier.get(question, now))

    def start_again(self, question: str, seed: int) -> None:
        self.earlier[question] = self.longest(question)
        self.seeds[question] = seed
        self.trials.pop(question, None)
        self.totals.pop(question, None)

    def change_setups(self, setups: list[str]) -> None:
        self.setups, self.trials, self.totals, self.earlier = setups, {}, {}, {}

    def keep_data(self, brought: Mapping[str, Data]) -> None:
        self.data = {asked: (data.text, data.numbered) for asked, data in brought.items()}
        self.corrections = {asked: data.corrections for asked, data in brought.items()}


class Work(Struct, kw_only=True):
    format: int = WORK_FORMAT
    activity: Activity = "lesson"
    lesson: int
    setup: str
    """The lesson's settings, as JSON. Answers to other dice are not answers to these."""
    seed: _Seed
    id: str = ""
    """Tells one student's work from another's, even if the teacher gave them one seed."""
    name: str = ""
    step: _Small = 0
    answers: dict[str, Answer] = field(default_factory=dict)
    """By the question's id. Predictions too."""
    notes: dict[str, str] = field(default_factory=dict)
    """By the prompt's id."""
    wording: dict[str, str] = field(default_factory=dict)
    """The words of those questions and prompts, for when the lesson no longer has them."""
    marks: list[str] = field(default_factory=list)
    rounds: dict[str, Round] = field(default_factory=dict)
    runs: dict[str, Run] = field(default_factory=dict)
    turned_to: list[str] = field(default_factory=list)
    """The questions that have been on show, the latest last."""
    skipped_ahead: bool = False
    gathered: _Small = 0
    """The last time that the teacher brought everyone to a step, by its number."""
    asked: list[str] = field(default_factory=list)
    """In a handed-in file: the questions in the order of the student's page."""
    drafts: dict[str, str] = field(default_factory=dict)
    """What is in each question's form, unchecked. A test has only these: it is marked afresh."""
    handed_in: bool = False
    """Only a test is."""
    practice: dict[str, Answer] = field(default_factory=dict)
    """The latest fresh questions, in order. A name has all that is needed to make one again."""
    passed: dict[str, Annotated[int, Meta(ge=0, le=3)]] = field(default_factory=dict)
    """The highest level, by skill."""

    def answer(self, name: str) -> Answer:
        return self.answers.get(name) or Answer()

    def turn_to(self, name: str) -> None:
        self.turned_to = [*(each for each in self.turned_to if each != name), name]

    def rename(self, new_ids: Mapping[str, str]) -> None:
        """For a teacher's question or prompt that has since been given an id."""
        by_id: tuple[dict[str, Any], ...] = self.answers, self.notes, self.wording
        for kept in by_id:
            for old, new in new_ids.items():
                if old in kept and new not in kept:
                    kept[new] = kept.pop(old)

    def to_text(self) -> str:
        return msgspec.json.encode(self).decode()


def longer(one: Outcome, other: Outcome) -> Outcome:
    return other if other.trials > one.trials else one


def read_work(text: str) -> Work:
    mend = "Download the answers again."
    return _up_to_date(documents.structure(text, Work, WORK_FORMAT, "a lesson’s answers", mend))


def read_own_work(text: str) -> Work:
    """From the server's database, where nobody has edited it. That is far quicker to read."""
    return _up_to_date(msgspec.json.decode(text, type=Work))


def _up_to_date(work: Work) -> Work:
    if work.format == 1:
        _give_ids(work)
    work.format = WORK_FORMAT
    return work


def _give_ids(work: Work) -> None:
    """Format 1 kept options, mistakes, prompts and calls as their words."""
    for question, answer in work.answers.items():
        for n, tried in enumerate(answer.tries):
            option = format_1.option_id(work.lesson, question, tried.text)
            mistake = tried.mistake and (option or format_1.mistake_id(question, tried.mistake))
            answer.tries[n] = Attempt(tried.text, tried.right, mistake, option)
    for kept in work.rounds.values():
        kept.call = format_1.option_id(work.lesson, format_1.CALLS, kept.call)
    work.wording = {format_1.prompt_id(prompt): prompt for prompt in work.notes}
    work.notes = {format_1.prompt_id(prompt): text for prompt, text in work.notes.items()}
