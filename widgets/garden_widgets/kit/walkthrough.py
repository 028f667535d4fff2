"""What a walkthrough is made of. Its steps are data, and the real rules play them."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from garden_engines.clauses import Clause
from garden_engines.errors import IllegalMove
from garden_engines.files import AnyRecord
from garden_engines.game import AnyGame
from garden_widgets.drawing.scene import Shape

CHAPTERS = ("The goal", "The pieces", "Setting up", "A turn", "Special cases", "The end")


def practice(view: Hashable, actions: tuple[Hashable, ...]) -> tuple[Hashable, ...]:
    """Sits opposite the learner. Its moves are scripted, so it is never asked."""
    return actions


practice.__name__ = "Practice"


@dataclass(frozen=True)
class Tap:
    """Find the first lit thing on the board."""

    name: str


@dataclass(frozen=True)
class PlayAction:
    """Take one action. If it is a roll, a draw or a flip, this is how it comes out."""

    action: str
    then: Sequence[str] = ()
    """What follows by itself."""


@dataclass(frozen=True)
class TryForbidden:
    """Attempt what the rules forbid, and hear why."""

    action: Hashable
    name: str


@dataclass(frozen=True)
class ChooseOption:
    options: Sequence[str]
    right: str
    reasons: Mapping[str, IllegalMove] = field(default_factory=dict)
    """Why a wrong option is wrong, in the rules' own words."""
    then: Sequence[str] = ()
    hint: str = ""
    """For any other wrong option. Without one, the step's first rule is quoted."""
    working: str = ""
    """Why the right one is right."""


@dataclass(frozen=True)
class WalkthroughStep:
    at: AnyRecord
    say: str
    ask: str
    task: Tap | PlayAction | TryForbidden | ChooseOption
    clauses: Sequence[Clause]
    lit: Sequence[str] = ()
    """The keys of the scene's items to light, or how they begin."""
    prop: Shape | None = None
    """Drawn on the first lit item."""
    staged: Callable[[Any], Any] = lambda view: view
    """Clears the view of what an earlier step left on show."""

    @property
    def script(self) -> tuple[str, ...]:
        """The actions that are played once the task is done."""
        if isinstance(self.task, PlayAction):
            return (self.task.action, *self.task.then)
        return tuple(self.task.then) if isinstance(self.task, ChooseOption) else ()

    @cached_property
    def end(self) -> AnyRecord:
        return self.at.then(*self.script)

    @cached_property
    def refusal(self) -> IllegalMove | None:
        """What the rules say to a `TryForbidden`."""
        return (
            refusal(self.at.game, self.at.state, self.task.action)
            if isinstance(self.task, TryForbidden)
            else None
        )


@dataclass(frozen=True)
class Moment:
    """A step of a game that nobody scripted, as the learner would see it."""

    game: AnyGame
    state: Any
    before: Any
    action: Any
    after: Any
    events: tuple[Any, ...]
    rng: Random


@dataclass(frozen=True)
class PuzzleQuestion:
    text: str
    answer: ChooseOption
    clause: Clause
    lit: Sequence[str] = ()


@dataclass(frozen=True)
class Puzzle:
    """Games are played at random until `pose` finds something to ask about."""

    game: AnyGame
    pose: Callable[[Moment], PuzzleQuestion | None]
    strategy: str = "random"


@dataclass(frozen=True)
class Walkthrough:
    chapters: Sequence[Sequence[WalkthroughStep]]
    """In the order of CHAPTERS."""
    puzzles: Sequence[Puzzle]

    def showing(self, clause: Clause) -> WalkthroughStep | None:
        """The step that is most about a rule."""
        steps = [step for steps in self.chapters for step in steps if clause in step.clauses]
        return min(steps, key=lambda step: step.clauses.index(clause), default=None)


def refusal(game: AnyGame, state: Any, action: Hashable) -> IllegalMove | None:
    try:
        game.apply(state, action)
    except IllegalMove as refused:
        return refused
    return None
