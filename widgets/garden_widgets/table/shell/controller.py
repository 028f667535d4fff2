"""One way through a table: a command changes the model, and the page is made again from it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from garden_engines.errors import GardenError
from garden_engines.game import Choice
from garden_widgets.drawing.scene import Scene
from garden_widgets.kit import commands as do
from garden_widgets.kit.clock import Clock
from garden_widgets.kit.controls import html, notice_line
from garden_widgets.kit.notices import as_notice, log
from garden_widgets.kit.pacing import is_held
from garden_widgets.kit.ports import Host, Job, TableSurface
from garden_widgets.table.model.runner import Context
from garden_widgets.table.model.ui_state import SPEEDS, UiState
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.mode import StudyMode
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.shell.autosave import Autosave
from garden_widgets.table.shell.board import Board, scene_width
from garden_widgets.table.shell.keeper import Keeper
from garden_widgets.table.shell.navigator import Navigator
from garden_widgets.table.shell.odds_refiner import OddsRefiner
from garden_widgets.table.views.dialogs import sheet
from garden_widgets.table.views.page import REGIONS

_BEFORE_A_ROLL, _BEFORE_A_MOVE, _BEFORE_WHAT_FOLLOWS = 0.8, 1.2, 0.5
_AUTO_PLAY_HASTE = 0.6
_BETWEEN_TRIES_TO_KEEP = 2.0


class Controller:
    """It shows nothing until its first `refresh`, so a caller can first choose the mode."""

    def __init__(
        self,
        surface: TableSurface,
        host: Host,
        ui: UiState,
        game: Callable[[Context], PlayMode],
        allowed: Collection[do.Command] | None = None,
    ) -> None:
        """`allowed` limits the commands that it obeys."""
        self.surface, self.ui, self._home, self._allowed = surface, ui, host.home, allowed
        self.watchers: list[Job] = []
        """Each is called before the page is made, to keep what has changed."""
        self.followers: list[Job] = []
        """Each is called once it has been made."""
        self._store = host.store
        self._keeper: Keeper | None = None
        self._clock = Clock(host.scheduler, self._guarded)
        self._on_show = False
        self._due: tuple[object, float] | None = None
        self.navigator = Navigator(
            game(
                Context(
                    ui, self._clock, host.store.visitor, self._show, self.refresh, surface.download
                )
            )
        )
        self.runner = self.navigator.game.runner
        self.board = Board(surface, self._clock)
        self.refiner = OddsRefiner(self._clock, self.view_model, self._show)
        ui.say(self.runner.remark or None)
        surface.listen(lambda *message: self._guarded(partial(self._receive, *message)))

    def view_model(self) -> ViewModel:
        hurried = self._clock.live or self._clock.crowded
        has_shelf = self._keeper is not None
        return replace(
            self.navigator.view_model(),
            home=self._home,
            hurried=hurried,
            parallel=self._clock.parallel,
            has_shelf=has_shelf,
            is_saved=has_shelf and self._store.visitor.keeps != "while open",
        )

    def autosave(self, source: str, number: int = 1, learning: bool = False) -> None:
        """Brings the table back from the store, and keeps it there from now on."""
        # In a notebook, the words around a table may be about any of its panels.
        if self._home and not self.ui.hidden:
            self.ui.offer_folding()
        self._keeper = autosave = Autosave(self._store, self.navigator, source, number)
        autosave.restore(learning)

    def keep_with(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def refresh(self) -> None:
        """Shows the page, and sets going whatever happens without a click."""
        mode = self.navigator.mode
        mode.runner.settle_pace()
        self._show()
        self._clock.cancel("pace")
        if not self._on_show:
            return
        self._watch_the_solver()
        if mode.shows_odds:
            self.refiner.start()
        else:
            self.refiner.stop()
        if mode.moves_by_itself and mode.runner.runs_by_itself and not self.ui.dialog:
            self._clock.later("pace", self._until_the_next_step(), self._advance)
        else:
            self._due = None

    def close(self) -> None:
        self._on_show = False
        self.navigator.mode.leave()
        self._clock.cancel_all()
        self.refiner.stop()
        self.surface.close()

    def _receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        command, arguments = call = do.read_call(message, buffers)
        if is_held(self._store, call):
            return
        handlers: do.Handlers = {
            **self.navigator.handlers(),
            **(self._keeper.handlers() if self._keeper else {}),
            do.MEASURE: self._fit,
            do.PRESS: self.refiner.pause,
            do.TOUCH: self.ui.use_finger,
            do.BOARD: self._click,
            do.POINT: self._point,
        }
        if not command.quiet:
            self.ui.say(None)
            self.ui.open_menu("")
        if not (command.quiet or self._allowed is None or command in self._allowed):
            self.ui.say("That is for the game’s own page. This table is the lesson’s.")
        elif command in handlers:  # If not, it came from the page of a mode that has been left.
            handlers[command](*arguments)
        if self._keeper and (not command.quiet or command is do.CATCH_UP):
            self._keeper.check_next()
        if not command.quiet or (self._keeper and command is do.CATCH_UP):
            self.refresh()
        elif command in (do.POINT, do.PREVIEW):
            self.board.show(self.navigator.mode.scene(self.view_model()))

    def _show(self) -> None:
        for watcher in self.watchers:
            watcher()
        keeping = self._keep(self._keeper) if self._keeper else {}
        mode, vm, notice = self.navigator.mode, self.view_model(), self.ui.notice
        scene, regions, playable = mode.scene(vm), mode.regions(vm), not isinstance(mode, StudyMode)
        self.board.show(scene)
        contents: dict[str, object] = {
            name: html(regions[name] if name in regions else usual(vm))
            for name, usual in REGIONS.items()
        }
        contents["speech"] = notice.spoken if notice and not notice.undo else mode.speech(vm)
        contents["position"] = scene.label
        contents["tracking"] = playable and bool(vm.draft or vm.presenter.previews)
        contents["inviting"] = _inviting(scene) if playable else []
        self.surface.show(contents | keeping)
        for follower in self.followers:
            follower()

    def _keep(self, keeper: Keeper) -> dict[str, object]:
        """Gives what the surface is to show of it."""
        keeper.note()
        if keeper.is_behind:
            self._clock.later("keep", _BETWEEN_TRIES_TO_KEEP, self._show)
        address = self._home and keeper.address and self._home + keeper.address
        shown: dict[str, object] = {"unsaved": keeper.is_behind, "address": address or ""}
        if self._store.visitor.keeps != "while open":
            shown["outbox"] = keeper.outbox
        if self.ui.dialog == "games":
            shown["dialog"] = html(sheet("games", "My games", keeper.dialog(), self.ui.notice))
        return shown

    def _fit(self, display: do.Display) -> None:
        self._on_show = True
        self.ui.note_origin(display.origin)
        self.ui.fit(self.board.fit(display), scene_width(display.row), display.lab)
        self.refresh()
        self.board.repaint()

    def _click(self, point: do.Point) -> None:
        if item := self.board.item_at(point):
            self.navigator.mode.click(item)

    def _point(self, point: do.Point) -> None:
        self.navigator.mode.point(self.board.item_at(point), point.dragging)

    def _until_the_next_step(self) -> float:
        """A click that changes no step does not put the next one off."""
        runner = self.navigator.mode.runner
        place = runner.session, runner.session.step
        if not self._due or self._due[0] != place:
            wait = _BEFORE_WHAT_FOLLOWS if runner.luck_follows else _BEFORE_A_ROLL
            wait = _BEFORE_A_MOVE if isinstance(runner.session.prompt, Choice) else wait
            wait *= SPEEDS[self.ui.speed] * (_AUTO_PLAY_HASTE if runner.pace == "all" else 1)
            self._due = place, monotonic() + wait
        return self._due[1] - monotonic()

    def _advance(self) -> None:
        notice, self._due = self.ui.notice, None
        if notice and not notice.undo and notice.kind != "error":
            self.ui.say(None)
        self.navigator.mode.runner.step()
        self.refresh()

    def _watch_the_solver(self, said: str | None = None) -> None:
        """What it is waiting for may change, with no click to show it."""
        if self.runner.solving.task.done:
            return
        waiting_for, _ = self.runner.solving.status()
        if said not in (None, waiting_for):
            self._show()
        self._clock.later("solver", 0.5, partial(self._watch_the_solver, waiting_for))

    def _guarded(self, job: Job) -> None:
        """Voila shows nothing of an exception in a callback, so each one is caught here."""
        try:
            job()
            return
        except Exception as error:
            mode, notice = self.navigator.mode, as_notice(error, "Your game is safe.")
            self.ui.say(notice)
            mendable = isinstance(error, GardenError) and (
                self.ui.dialog or not mode.moves_by_itself
            )
            if notice.kind == "error" and not mendable:
                mode.runner.set_pace("still")
        try:
            self.refresh()
        except Exception as error:
            log(error)
            self.ui.close_dialog()
            self.surface.show({"play": html(notice_line(self.ui.notice)), "dialog": ""})


def _inviting(scene: Scene) -> list[list[float]]:
    """Where the pointer becomes a hand, as shares of the board."""
    whole = (scene.width, scene.height) * 2
    boxes = (item.box for item in scene.items if item.inviting)
    return [[round(edge / size, 4) for edge, size in zip(box, whole, strict=True)] for box in boxes]
