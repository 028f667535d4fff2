"""What a lesson is made of, for one set-up. Its notebook adds the prose, and the order."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from htpy import Node
from markupsafe import Markup

from garden_engines.checks import listed
from garden_engines.files import AnyRecord
from garden_engines.game import AnyGame
from garden_engines.record import Record
from garden_engines.trials.question import Question
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.questions import NO_FIGURE, CheckedQuestion, KnownMistake, chance
from garden_widgets.teaching.model.wording import equals

TALLY = "tally"
"""The name of the question about a student's own results."""


class SoFar(NamedTuple):
    """A round on the table. There is one more state than there are actions."""

    game: Any
    states: list[Any]
    actions: list[Any]
    call: str = ""


@dataclass(frozen=True, kw_only=True)
class Rounds:
    """A table, set to the lesson's position."""

    task: str
    start: AnyGame | Callable[[int], AnyRecord]
    """A set-up, or what makes a position from the round's seed."""
    panels: tuple[str, ...] = ()
    stops: Callable[[SoFar], bool] = lambda so_far: False
    """Whether the round is over before the game is."""
    calls: Mapping[str, str] = field(default_factory=dict)
    """What the student must choose from once it has stopped, by id."""
    says: Callable[[SoFar], str] = lambda so_far: ""
    """Then: the question, until a call is made, and after it the result."""
    aside: Callable[[SoFar], Node] = lambda so_far: None
    in_brief: Callable[[SoFar], Node] | None = None
    """For a round with no moves: all that matters of it. It is shown in place of the board."""
    again: str = ""
    """What starting again is called, if a round is not a whole game."""
    one_turn: bool = False
    """Each round is the game's first turn, so the story numbers turns by their round."""
    secret: bool = False
    """The list of rules would give the answer away."""
    by_hand: int = 3
    """After so many results, the computer offers to play for the student."""
    picks: Callable[[Sequence[Hashable]], Hashable] = lambda moves: moves[0]
    """How it then chooses."""
    calls_it: Callable[[SoFar], str] = lambda so_far: ""
    """And how it calls."""
    calls_count: bool = False
    """The tally is of the student's own calls, so the computer plays only up to each one."""

    def opening(self, seed: int) -> AnyRecord:
        return replace(self.start(seed) if callable(self.start) else Record(self.start), seed=seed)


@dataclass(frozen=True, kw_only=True)
class Tally:
    """What is counted as the student plays."""

    seen: Callable[[SoFar], list[str]]
    outcomes: Mapping[str, Label]
    goal: int
    unit: str
    focus: str
    question: str
    theory: Fraction | None
    """The chance that the share estimates."""
    left_out: str = ""
    """An outcome that does not count towards the share."""

    def share(self, marks: Sequence[str]) -> tuple[int, int]:
        """So many out of so many."""
        return marks.count(self.focus), len(marks) - marks.count(self.left_out)

    def ask(self, marks: Sequence[str]) -> CheckedQuestion:
        (hits, counted), name = self.share(marks), self.outcomes[self.focus].text
        total = counted or 1
        return chance(
            self.question,
            Fraction(hits, total),
            f"“{name}” came up {hits} times in {total}: "
            f"{equals(f'{hits}/{total}', Fraction(hits, total))}. Others will have other results.",
            [
                f"Divide the count of “{name}” by the number of {self.unit} that the question is "
                "about."
            ],
            KnownMistake(
                "used-every-one",
                Fraction(hits, len(marks) or 1),
                f"Only {total} of your {self.unit} count here.",
            ),
            KnownMistake(
                "counted-the-others",
                Fraction(total - hits, total),
                f"That is the share of everything else. Count “{name}”.",
            ),
            KnownMistake(
                "divided-by-the-rest",
                Fraction(hits, total - hits or total),
                f"You divided by the other {self.unit}. Divide by all {total}.",
            ),
        )


@dataclass(frozen=True, kw_only=True)
class LessonExperiment:
    """An experiment, with the lesson's own questions."""

    task: str
    on_paper: str = "Add up the tallies of your table, and then of the whole class."
    game: AnyGame
    questions: Sequence[Question]
    follow: Sequence[str] = ()
    """The outcome to follow is the first of these that a question has."""
    sample_size: int = 10
    chart: str = "trail"
    """For younger students: the one that is shown beside the tally."""
    versus: AnyGame | None = None
    tally_as: Mapping[str, str] = field(default_factory=dict)
    """The outcome that each of the tally's marks stands for, where their names differ."""
    hidden_until: str = ""
    """The die is a mystery, and is revealed once this question is settled."""
    shown_by: Sequence[str] = ()
    """The questions that give the mystery away, and so wait for that one."""

    def followed(self, question: Question) -> str:
        return next(
            (each for each in self.follow if each in question.outcomes), question.outcomes[0]
        )


def sample(question: Question, trials: int, seed: int = 1) -> dict[str, int]:
    """Counts to ask about. The seed is fixed, so that the screen and the key agree."""
    results = question.run(trials, seed)
    return {outcome: int(results.count(outcome)) for outcome in question.outcomes}


def assumed(game: AnyGame, *clauses: str) -> list[str]:
    """A sentence for each of these components that is our guess, and not the teacher's choice."""
    ours = [clause.id for clause in game.assumptions if clause.id in clauses]
    return [f"Assumed: the {listed(ours)}. A real box may differ."] if ours else []


@dataclass(frozen=True, kw_only=True)
class Plan:
    settings: Mapping[str, object]
    """In their usual spelling."""
    answer: Fraction
    facts: Mapping[str, object] = field(default_factory=dict)
    """What a notebook's own calculation needs, and cannot read off the set-up."""
    situation: str
    figure: Markup
    predictions: Mapping[str, CheckedQuestion]
    play: Rounds
    tally: Tally
    on_paper: str
    """How to play with ordinary dice and cut-out cards."""
    kit: Markup
    """What that needs on the page: what the dice's numbers mean, a track."""
    cut_outs: Markup = NO_FIGURE
    teachers_kit: Markup = NO_FIGURE
    experiments: Mapping[str, LessonExperiment]
    questions: Mapping[str, CheckedQuestion]
    printed: Mapping[str, Markup] = field(default_factory=dict)
    """Figures for the worksheet, where the usual one would answer an earlier question."""
    explanation: Sequence[str]
    explained: Markup
    table: Rounds
    """With the game's own panels on show."""
    assumed: Sequence[str] = ()
    counts: Question | None = None
    """One student's count, if the prediction is a range for the class's counts to fall in."""
