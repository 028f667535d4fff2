"""Joins the dealer to the page and the board, and lets no error pass unseen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from htpy import Node

from garden_engines.errors import GardenError
from garden_engines.files import AnyRecord
from garden_engines.game import AnyGame, Choice
from garden_widgets.drawing.scene import Scene
from garden_widgets.table.board import Board, scene_width
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.commands import Commands
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.hosting import as_notice, home_address, log
from garden_widgets.table.how.room import HowRoom
from garden_widgets.table.keeper import Keeper
from garden_widgets.table.laboratory import Laboratory
from garden_widgets.table.learning import guide
from garden_widgets.table.learning.tutor import Tutor
from garden_widgets.table.page import Page, contents
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.pointer import Pointer
from garden_widgets.table.room import Services
from garden_widgets.table.sharpener import Sharpener
from garden_widgets.table.sight import Screen, Sight
from garden_widgets.table.workshop import Workshop

_BEFORE_A_ROLL, _BEFORE_A_MOVE, _BEFORE_WHAT_FOLLOWS = 0.8, 1.2, 0.5
_AUTO_PLAY_HASTE = 0.6


class Controller:
    def __init__(
        self,
        source: AnyGame | AnyRecord,
        screen: Screen | None = None,
        learning: bool = False,
        dealer: Callable[..., Dealer] = Dealer,
        keeper: Keeper | None = None,
    ) -> None:
        self.screen = screen or Screen()
        self.screen.home = home_address()
        self._clock = Clock(self._guarded)
        self._on_show = False
        self._due: tuple[object, float] | None = None
        self.dealer = dealer(source, self.screen, self._clock, self._solved)
        self.workshop = Workshop(self._clock, self._solved)
        self.tutor = Tutor(self.screen, self._clock)
        if learning:
            self.tutor.open(self.dealer.presenter.walkthrough())
        self._keeper = keeper
        if keeper:
            keeper.restore(self)
        self.page = Page()
        services = Services(self.screen, self._clock, self._show, self.page.download)
        self.laboratory = Laboratory(self.dealer, services)
        self._pointer = Pointer(self)
        self.board = Board(self.scene(), self._clock)
        self.sharpener = Sharpener(self._clock, self.sight, self._show)
        self._commands = Commands(self.dealer, self.workshop, self.tutor, self.laboratory, services)
        self.page.on_msg(lambda _, *message: self._clock.at_once(lambda: self._receive(*message)))
        self.refresh()

    def sight(self) -> Sight:
        return self.tutor.sight() or self.workshop.sight(self.screen) or self.dealer.sight()

    def scene(self) -> Scene:
        return _scene(self.sight())

    @property
    def on_the_table(self) -> Dealer:
        return self.tutor.dealer or self.dealer

    def refresh(self) -> None:
        self.on_the_table.settle_pace()
        self._show()
        self._clock.cancel("pace")
        if not self._on_show:
            return
        self._watch_the_solver()
        room = self.laboratory.room
        if room is None or isinstance(room, HowRoom):
            self.sharpener.start()
        else:
            self.sharpener.stop()
        if (
            not (self.screen.dialog or self.workshop.draft or room)
            and self.on_the_table.runs_by_itself
        ):
            self._clock.later("pace", self._until_the_next_step(), self._advance)
        else:
            self._due = None

    def _until_the_next_step(self) -> float:
        """A click that changes no step does not put the next one off."""
        place = self.on_the_table.session, self.on_the_table.session.step
        if not self._due or self._due[0] != place:
            self._due = place, monotonic() + self._pause()
        return self._due[1] - monotonic()

    def _watch_the_solver(self, said: str | None = None) -> None:
        """What it is waiting for may change, with no click to show it."""
        if self.dealer.solving.done:
            return
        waiting_for = self.dealer.sight().waiting_for
        if said not in (None, waiting_for):
            self._show()
        self._clock.later("solver", 0.5, partial(self._watch_the_solver, waiting_for))

    def close(self) -> None:
        self._on_show = False
        self.laboratory.enter(None)
        self._clock.cancel_all()
        self.page.close()
        self.board.close()

    def _show(self) -> None:
        if self._keeper:
            self._keeper.note(self)
        room, coaching = self.laboratory.room, self.laboratory.coaching()
        sight = replace(self.sight(), coaching=coaching, hurried=self._clock.ticking)
        scene = room.scene() if room else _scene(sight)
        self.board.show(scene)
        if room:
            self.page.show_room(sight, scene, room, self.laboratory.way_out)
        else:
            self.page.show(contents(sight, scene, self._own_regions(sight)))

    def _own_regions(self, sight: Sight) -> Mapping[str, Node]:
        """What a subclass shows in place of the usual."""
        return {}

    def _pause(self) -> float:
        dealer = self.on_the_table
        wait = _BEFORE_WHAT_FOLLOWS if dealer.luck_follows else _BEFORE_A_ROLL
        if isinstance(dealer.session.prompt, Choice):
            wait = _BEFORE_A_MOVE
        return wait * (_AUTO_PLAY_HASTE if self.screen.pace == "all" else 1)

    def _receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        name, value = message["do"], message.get("value")
        # These are not commands: they show the page again only if they need to.
        reports = self._pointer.reports()
        reports.update(measure=self._fit, press=lambda _: self.sharpener.pause())
        if name in reports:
            reports[name](value)
            return
        if name.startswith("_"):
            raise ValueError(f"{name} is not a command.")
        self.screen.notice = None
        self._obey(name, *([] if value is None else [value]), *map(bytes, buffers))
        self.refresh()

    def _obey(self, name: str, *values: Any) -> None:
        room = self.laboratory.room
        commands = room.commands if room and hasattr(room.commands, name) else self._commands
        getattr(commands, name)(*values)

    def _fit(self, display: Mapping[str, Any]) -> None:
        self._on_show = True
        self.screen.width = self.board.fit(display["width"], display["ratio"], display["still"])
        self.screen.row_width = scene_width(display["row"])
        self.screen.lab_width = max(display.get("lab") or self.screen.lab_width, 300)
        self.refresh()
        self.board.repaint()
        # Voila drops changes that are made while its page is still loading.
        self.page.send_state([name for name in self.page.keys if not name.startswith("_")])
        self.board.widget.send_state(["width", "height"])

    def _advance(self) -> None:
        if (
            self.screen.notice
            and not self.screen.notice.undo
            and self.screen.notice.kind != "error"
        ):
            self.screen.notice = None
        self._due = None
        self.on_the_table.step()
        self.refresh()

    def _solved(self) -> None:
        error = self.dealer.solving.error
        if error and not isinstance(error, GardenError):
            log(error)
        self.refresh()

    def _guarded(self, job: Job) -> None:
        """Voila shows nothing of an exception in a callback, so each one is caught here."""
        try:
            job()
            return
        except Exception as error:
            self.screen.notice = as_notice(error, "Your game is safe.")
            mendable = isinstance(error, GardenError) and (
                self.screen.dialog or self.workshop.draft or self.laboratory.room
            )
            if self.screen.notice.kind == "error" and not mendable:
                self.screen.pace = "still"
        try:
            self.refresh()
        except Exception as error:
            log(error)
            self.screen.dialog = ""
            self.page.show_only(notice_line(self.screen.notice))


def _scene(sight: Sight) -> Scene:
    return guide.scene(sight, sight.progress) if sight.progress else sight.scene()
