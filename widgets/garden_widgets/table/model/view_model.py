"""All that a table's page is made from: one viewer's perspective, and how the page is set."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from garden_engines.game import AnyGame, Result
from garden_engines.odds.engine import engine_of
from garden_engines.own_game import NOBODY
from garden_engines.values import Odds
from garden_widgets.drawing.scene import Scene
from garden_widgets.kit.presenter import (
    ChanceStep,
    Draft,
    Label,
    Narration,
    Presenter,
    Seats,
    Selection,
)
from garden_widgets.kit.walkthrough import WalkthroughStep
from garden_widgets.table.model.estimates import Estimate
from garden_widgets.table.model.session import Perspective
from garden_widgets.table.model.ui_state import UiState

Pace = Literal["still", "bots", "all"]
"""Which seats move by themselves."""


@dataclass(frozen=True)
class Progress:
    """Where a learner is in a walkthrough."""

    step: WalkthroughStep
    index: int
    chapters: Mapping[str, range]
    finished: frozenset[int]
    done: bool

    @property
    def chapter(self) -> str:
        return next(title for title, indices in self.chapters.items() if self.index in indices)

    @property
    def is_puzzle(self) -> bool:
        """The puzzles are the last chapter."""
        return self.index in [*self.chapters.values()][-1]

    @property
    def count(self) -> int:
        return sum(map(len, self.chapters.values()))


@dataclass(frozen=True, kw_only=True)
class ViewModel:
    """No state is in here, so nothing that is made from it can show a secret."""

    game: AnyGame
    presenter: Presenter
    ui: UiState
    seats: Seats
    names: tuple[str, ...]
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
    pace: Pace
    real_dice: bool
    entered: Mapping[int, str]
    narrowed: tuple[Hashable, ...]
    preview: Hashable
    mode: str = "play"
    home: str | None = None
    has_shelf: bool = False
    has_sampler: bool = False
    is_saved: bool = False
    """Whether what is done here outlasts the page."""
    way_out: str = ""
    """The words of the button that leaves an experiment, a review or a working."""
    progress: Progress | None = None
    draft: Draft | None = None
    coaching: str = ""
    """About a move that is being tried again, or was made on another page."""
    is_retry: bool = False
    stale: bool = False
    """The odds are those of an earlier draft."""
    hurried: bool = False
    """Someone is waiting for this page, so slow odds are left to follow it."""
    parallel: bool = True
    """Whether one can play while the odds are worked out."""
    halted: bool = False
    """A lesson's round has ended before the game has."""

    @property
    def view(self) -> Any:
        return self.perspective.views[self.step]

    @property
    def views(self) -> list[Any]:
        return self.perspective.views[: self.step + 1]

    @property
    def chance_step(self) -> ChanceStep:
        return self.presenter.chance_step(self.game, self.view)

    @property
    def entering(self) -> bool:
        """Whether the chance step that is due is to be entered from a real table."""
        return self.real_dice and bool(self.chance_step.dice)

    @property
    def is_scoring(self) -> bool:
        return bool(self.result or self.chance_step.heading)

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
    def outcomes(self) -> dict[str, Label]:
        """A user's own game may have no way for nobody to win, so that shows only if it might."""
        labels = self.presenter.outcomes(self.seats).items()
        return {o: label for o, label in labels if o != NOBODY or self.odds().chances[NOBODY]}

    @property
    def panel_ids(self) -> tuple[str, ...]:
        return panel_ids(self.presenter)

    @property
    def selection(self) -> Selection:
        if self.acting not in self.people:
            return Selection(halted=self.halted)
        legal = self.narrowed or self.choices
        preview = self.preview if self.preview in legal else None
        may_roll = not (self.choosing or self.entering)
        return Selection(legal, may_roll, preview, self.picked, self.curtain)

    @property
    def awaits_second_tap(self) -> bool:
        action, previews = self.selection.preview, self.presenter.previews
        return bool(self.ui.touch and action and previews and previews(action))

    @property
    def picks(self) -> tuple[Hashable, ...]:
        """The first halves of the choices, if they take two clicks."""
        halves = map(self.presenter.picks.of, self.choices) if self.presenter.picks else ()
        return tuple(half for half in dict.fromkeys(halves) if half is not None)

    @property
    def picked(self) -> Hashable:
        picks, narrowed = self.presenter.picks, self.narrowed
        return picks.of(narrowed[0]) if picks and narrowed and self.choices else None

    @property
    def listed_choices(self) -> tuple[Hashable, ...]:
        """The choices that have a button."""
        return self.narrowed if self.picks else self.choices

    @property
    def weighed_choices(self) -> tuple[Hashable, ...]:
        """The choices whose odds are on show."""
        return self.listed_choices if self.has_odds and "moves" not in self.ui.hidden else ()

    @property
    def lacks_slow_odds(self) -> bool:
        made = (self.perspective.has_estimate(self.step, each) for each in self.weighed_choices)
        return engine_of(self.game).effort(self.game) > 1 and not all(made)

    @property
    def move_odds_follow(self) -> bool:
        """Whether they are left to the refiner, so that the buttons need not wait for them."""
        return self.lacks_slow_odds and self.hurried

    def scene(self) -> Scene:
        if self.draft:
            return self.draft.picture(self.ui.width)
        return self.presenter.picture(self.view, self.seats, self.selection, self.ui.width)

    def estimate(self, choice: Hashable = None) -> Estimate:
        return self.perspective.estimate(self.step, choice)

    def odds(self, choice: Hashable = None) -> Odds:
        return self.estimate(choice).odds

    def narration(self, step: int) -> Narration:
        """The step that led to `step`, in words."""
        views = self.perspective.views
        if step <= self.first_step:
            return self.presenter.opening(views[step], self.seats)
        seen = self.perspective.seen[step - 1]
        return self.presenter.narrate(seen, views[step - 1], views[step], self.seats)


def panel_ids(presenter: Presenter) -> tuple[str, ...]:
    return ("chances", "moves", "race", *(panel.id for panel in presenter.panels))
