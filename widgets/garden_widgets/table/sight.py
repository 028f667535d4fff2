"""What the page is made from: one viewer's perspective, and the settings of the screen."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from garden_engines.clauses import Clause
from garden_engines.game import AnyGame, Result
from garden_engines.games import ENGINES
from garden_engines.odds.values import Odds
from garden_widgets.drawing.scene import Scene
from garden_widgets.table.crowd import is_crowded
from garden_widgets.table.estimates import Estimate
from garden_widgets.table.how.working import Reading
from garden_widgets.table.learning.steps import Step
from garden_widgets.table.notation import Notation
from garden_widgets.table.presenter import Draft, Luck, Presenter, Seats, Selection, Told
from garden_widgets.table.session import Perspective

Pace = Literal["still", "bots", "all"]


@dataclass(frozen=True)
class Notice:
    text: str
    kind: Literal["info", "refusal", "error"] = "info"
    clause: Clause | None = None
    undo: bool = False


@dataclass
class Screen:
    """The settings of the screen, which outlast any one game."""

    hidden: set[str] = field(default_factory=set)
    absent: frozenset[str] = frozenset()
    """Hidden panels that are not even offered."""
    embedded: bool = False
    """It is a part of a lesson, which has a bar of its own."""
    options: dict[str, str] = field(default_factory=dict)
    real_dice: bool = False
    entered: dict[int, str] = field(default_factory=dict)
    """The faces of real dice entered so far."""
    narrowed: tuple[Hashable, ...] = ()
    """The moves that the last click might have meant."""
    preview: Hashable = None
    touch: bool = False
    """Whether the board was last pressed by a finger, which cannot hover."""
    pace: Pace = "bots"
    notice: Notice | None = None
    dialog: str = ""
    rule: str = ""
    frame: int = 0
    """How far that rule's replay has got."""
    search: str = ""
    form: AnyGame | None = None
    """The set-up that the form was filled from."""
    forms: int = 0
    width: float = 880
    """The board's, in the units of its scene."""
    row_width: float = 880
    """That of the board together with any panels beside it."""
    lab_width: float = 880
    """That of a room's results."""
    home: str | None = None
    write: Notation = field(default_factory=Notation)
    number: str = ""
    """The key of the probability whose working was last opened."""

    @property
    def card_width(self) -> float:
        """Inside one of a room's cards, which lie two abreast where they fit."""
        return (self.lab_width if self.lab_width < 700 else (self.lab_width - 8) / 2) - 28

    def reading(self, panel: str) -> Reading:
        return Reading(panel, self.options.get(panel), self.write)


@dataclass(frozen=True)
class Progress:
    """Where a learner is in a walkthrough."""

    step: Step
    index: int
    chapters: Mapping[str, range]
    finished: frozenset[int]
    done: bool

    @property
    def chapter(self) -> str:
        return next(title for title, indices in self.chapters.items() if self.index in indices)

    @property
    def count(self) -> int:
        return sum(map(len, self.chapters.values()))


@dataclass(frozen=True, kw_only=True)
class Sight:
    """No state is in here, so nothing that is made from it can show a secret."""

    game: AnyGame
    presenter: Presenter
    screen: Screen
    seats: Seats
    people: list[int]
    perspective: Perspective
    step: int
    first_step: int
    turns: list[int]
    mid_turn: bool
    mid_turn_at_end: bool
    acting: int | None
    choosing: bool
    choices: tuple[Hashable, ...]
    """Empty while someone is choosing from a hand that the viewer cannot see."""
    curtain: bool
    open_hands: bool
    result: Result | None
    stand_in: str
    may_peek: bool
    can_undo: bool
    waiting_for: str
    """Empty once the odds have been worked out."""
    odds_problem: str
    bot_is_waiting: bool
    progress: Progress | None = None
    draft: Draft | None = None
    coaching: str = ""
    """About a move that is being tried again."""
    stale: bool = False
    """The odds are those of an earlier draft."""
    hurried: bool = False
    """Someone is waiting for this page."""
    halted: bool = False
    """A lesson's round has ended before the game has."""

    @property
    def view(self) -> Any:
        return self.perspective.views[self.step]

    @property
    def views(self) -> list[Any]:
        return self.perspective.views[: self.step + 1]

    @property
    def luck(self) -> Luck:
        return self.presenter.luck(self.game, self.view)

    @property
    def entering(self) -> bool:
        """Whether the chance step that is due is to be entered from a real table."""
        return self.screen.real_dice and bool(self.luck.dice)

    @property
    def last_step(self) -> int:
        return len(self.perspective.seen)

    @property
    def looking_back(self) -> bool:
        return self.step < self.last_step

    @property
    def has_odds(self) -> bool:
        return not self.waiting_for and not self.odds_problem

    @property
    def panel_ids(self) -> tuple[str, ...]:
        return panel_ids(self.presenter)

    @property
    def selection(self) -> Selection:
        if self.acting not in self.people:
            return Selection(halted=self.halted)
        legal = self.screen.narrowed or self.choices
        preview = self.screen.preview if self.screen.preview in legal else None
        may_roll = not (self.choosing or self.entering)
        return Selection(legal, may_roll, preview, self.picked, self.curtain)

    @property
    def awaits_second_tap(self) -> bool:
        action, previews = self.selection.preview, self.presenter.previews
        return bool(self.screen.touch and action and previews and previews(action))

    @property
    def picks(self) -> tuple[Hashable, ...]:
        """The first halves of the choices, if they take two clicks."""
        halves = map(self.presenter.picks.of, self.choices) if self.presenter.picks else ()
        return tuple(half for half in dict.fromkeys(halves) if half is not None)

    @property
    def picked(self) -> Hashable:
        picks, narrowed = self.presenter.picks, self.screen.narrowed
        return picks.of(narrowed[0]) if picks and narrowed and self.choices else None

    @property
    def listed_choices(self) -> tuple[Hashable, ...]:
        """The choices that have a button."""
        return self.screen.narrowed if self.picks else self.choices

    @property
    def weighed_choices(self) -> tuple[Hashable, ...]:
        """The choices whose odds are on show."""
        return self.listed_choices if self.has_odds and "moves" not in self.screen.hidden else ()

    @property
    def lacks_slow_odds(self) -> bool:
        made = (self.perspective.has_estimate(self.step, each) for each in self.weighed_choices)
        return ENGINES[self.game.name].effort(self.game) > 1 and not all(made)

    @property
    def move_odds_follow(self) -> bool:
        """Whether they are left to the sharpener, so that the buttons need not wait for them."""
        return self.lacks_slow_odds and (self.hurried or is_crowded())

    def scene(self) -> Scene:
        if self.draft:
            return self.draft.picture(self.screen.width)
        return self.presenter.picture(self.view, self.seats, self.selection, self.screen.width)

    def estimate(self, choice: Hashable = None) -> Estimate:
        return self.perspective.estimate(self.step, choice)

    def odds(self, choice: Hashable = None) -> Odds:
        return self.estimate(choice).odds

    def told(self, step: int) -> Told:
        """The step that led to `step`, in words."""
        views = self.perspective.views
        if step <= self.first_step:
            return self.presenter.opening(views[step], self.seats)
        seen = self.perspective.seen[step - 1]
        return self.presenter.narrate(seen, views[step - 1], views[step], self.seats)


def panel_ids(presenter: Presenter) -> tuple[str, ...]:
    return ("chances", "moves", "race", *(panel.id for panel in presenter.panels))
