"""The table as a notebook sees it."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from ipywidgets import Box

from garden_engines import files
from garden_engines.checks import one_of
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_engines.games import ENGINES
from garden_engines.odds.values import Odds, Rows
from garden_engines.record import Record, as_action
from garden_widgets.classroom.visit import this_visit
from garden_widgets.games import PRESENTERS
from garden_widgets.table.controller import Controller
from garden_widgets.table.keeper import Keeper
from garden_widgets.table.presenter import Presenter
from garden_widgets.table.sight import Screen, panel_ids


def play(
    source: files.Source = "getaway",
    *,
    hide: Iterable[str] = (),
    **settings: object,
) -> "Table":
    """A table for a preset, a file, a set-up or a record.

    Other keywords are the keys of a set-up file. `hide` names the panels that begin hidden.
    """
    loaded = with_settings(source, settings)
    game = loaded.game if isinstance(loaded, Record) else loaded
    screen = Screen(hidden=_panels(hide, PRESENTERS[game.name]))
    return Table(Controller(loaded, screen, keeper=_keeper(loaded)))


def _keeper(source: AnyGame | files.AnyRecord) -> Keeper | None:
    visit = this_visit()
    return Keeper(visit, source) if visit else None


def with_settings(
    source: files.Source, settings: Mapping[str, object]
) -> AnyGame | files.AnyRecord:
    loaded = files.resolve(source)
    if isinstance(loaded, Record):
        if settings:
            raise BadInput("A saved game keeps its own set-up. Open it with no other settings.")
    elif settings:
        loaded = files.from_settings({**loaded.settings(), **settings})
    game = loaded.game if isinstance(loaded, Record) else loaded
    ENGINES[game.name].forget(game)
    return loaded


def learn(game: str = "getaway") -> "Table":
    """A table that begins with a game's walkthrough, and then leads into that game."""
    preset = files.from_settings({"game": game})
    return Table(Controller(preset, learning=True, keeper=_keeper(preset)))


class Table(Box):  # type: ignore[misc]
    """A game on show. Make one with `play`; its properties follow the step on the screen."""

    def __init__(self, controller: Controller) -> None:
        self._controller, self._dealer = controller, controller.dealer
        grid = Box([controller.board.widget, controller.page], _dom_classes=["go-grid"])
        super().__init__([grid], _dom_classes=["go-table", "go-theme"])

    @property
    def game(self) -> AnyGame:
        return self._dealer.session.game

    @property
    def record(self) -> files.AnyRecord:
        return self._dealer.session.record(self._dealer.session.step)

    @property
    def state(self) -> Any:
        """Everything, secret cards included."""
        return self._dealer.session.state

    @property
    def view(self) -> Any:
        """Only what the screen may show."""
        return self._dealer.sight().view

    @property
    def hidden(self) -> frozenset[str]:
        """The panels that are hidden. It can be set."""
        return frozenset(self._controller.screen.hidden)

    @hidden.setter
    def hidden(self, panels: Iterable[str]) -> None:
        self._controller.screen.hidden = _panels(panels, self._dealer.presenter)
        self._controller.refresh()

    def odds(self, move: Hashable = None) -> Odds:
        """The odds that the panels settle on: now, or once a move is made."""
        self._dealer.solving.wait()
        sight = self._dealer.sight()
        if move is None:
            return sight.estimate().sharpest()
        action = as_action(self.game, move)
        self.game.apply(self.state, action)
        if action not in sight.choices:
            raise BadInput(f"{action} is not a player's move. Play it with act(), then ask.")
        return sight.estimate(action).sharpest()

    @property
    def rows(self) -> Rows:
        """The numbers of the experiment or the review that is on show."""
        room = self._controller.laboratory.room
        return room.rows() if room else []

    def act(self, *actions: Hashable) -> None:
        """Plays rolls and moves, as values or as text, for whichever seat is to act."""
        self._pause()
        try:
            for action in actions:
                self._dealer.play(as_action(self.game, action))
        finally:
            self._pause()
            self._controller.refresh()

    def step(self) -> None:
        """As the Step button."""
        self._pause()
        if self._dealer.waits_for_solver:
            self._dealer.solving.wait()
        self._dealer.step()
        self._controller.refresh()

    def back(self) -> None:
        """As the Back button."""
        self._dealer.jump(self._dealer.session.step - 1)
        self._controller.refresh()

    def close(self) -> None:
        self._controller.close()
        super().close()

    def __repr__(self) -> str:
        # This is what a notebook shows in the board's place until it has been run.
        if room := self._controller.laboratory.room:
            return (
                f"<{self._dealer.presenter.title}, {room.title}: "
                "run this cell in Jupyter to use it>"
            )
        return f"<{self._dealer.presenter.title}: run this cell in Jupyter to play>"

    def _pause(self) -> None:
        self._controller.screen.pace, self._controller.screen.notice = "still", None


def _panels(names: Iterable[str], presenter: Presenter) -> set[str]:
    wanted = [names] if isinstance(names, str) else names
    return {one_of("hide", name, panel_ids(presenter), "a panel") for name in wanted}
