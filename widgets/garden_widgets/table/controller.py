"""Joins the dealer to the page and the board, and lets no error pass unseen."""

import os
import sys
import traceback
from collections.abc import Mapping, Sequence
from typing import Any

from garden_engines.errors import GardenError, IllegalMove
from garden_engines.files import AnyRecord
from garden_engines.game import AnyGame, Choice
from garden_widgets.drawing.scene import Item, Scene
from garden_widgets.table.board import Board
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.commands import Commands
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.page import Page
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.sight import Notice, Screen, Sight

_BEFORE_A_ROLL, _BEFORE_A_MOVE = 0.8, 1.2
_AUTO_PLAY_HASTE = 0.6


class Controller:
    def __init__(self, source: AnyGame | AnyRecord, hidden: set[str]) -> None:
        self.screen = Screen(hidden=hidden, home=_home_address())
        self._clock = Clock(self._guarded)
        self._on_show = False
        self.dealer = Dealer(source, self.screen, self._clock, self._solved)
        self.page = Page()
        self.board = Board(_scene(self.dealer.sight()), self._clock, self._clicked)
        self._commands = Commands(self.dealer, self.screen, self.page.download)
        self.page.on_msg(lambda _, *message: self._clock.soon(lambda: self._receive(*message)))
        self.refresh()

    def refresh(self) -> None:
        self.dealer.settle_pace()
        sight = self.dealer.sight()
        scene = _scene(sight)
        self.board.show(scene)
        self.page.show(sight, scene)
        self._clock.cancel("pace")
        if self._on_show and not self.screen.dialog and self.dealer.runs_by_itself:
            choosing = isinstance(self.dealer.session.prompt, Choice)
            haste = _AUTO_PLAY_HASTE if self.screen.pace == "all" else 1
            wait = haste * (_BEFORE_A_MOVE if choosing else _BEFORE_A_ROLL)
            self._clock.later("pace", wait, self._advance)

    def close(self) -> None:
        self._on_show = False
        self._clock.cancel("pace")
        self._clock.cancel("frame")
        self.page.close()
        self.board.widget.close()

    def _receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        name = message["do"]
        if name == "measure":
            self._fit(message["value"])
            return
        if name.startswith("_"):
            raise ValueError(f"{name} is not a command.")
        self.screen.notice = None
        value = [] if message.get("value") is None else [message["value"]]
        getattr(self._commands, name)(*value, *map(bytes, buffers))
        self.refresh()

    def _fit(self, display: Mapping[str, Any]) -> None:
        self._on_show = True
        self.screen.width = self.board.fit(display["width"], display["ratio"], display["still"])
        self.refresh()
        self.board.repaint()
        # Voila drops changes that are made while its page is still loading.
        self.page.send_state([name for name in self.page.keys if not name.startswith("_")])
        self.board.widget.send_state(["width", "height"])

    def _clicked(self, item: Item) -> None:
        self.screen.notice = None
        self.dealer.attempt(item.actions)
        self.refresh()

    def _advance(self) -> None:
        if (
            self.screen.notice
            and not self.screen.notice.undo
            and self.screen.notice.kind != "error"
        ):
            self.screen.notice = None
        self.dealer.step()
        self.refresh()

    def _solved(self) -> None:
        error = self.dealer.solving.error
        if error and not isinstance(error, GardenError):
            _log(error)
        self.refresh()

    def _guarded(self, job: Job) -> None:
        """Voila shows nothing of an exception in a callback, so each one is caught here."""
        try:
            job()
            return
        except IllegalMove as refusal:
            self.screen.notice = Notice(refusal.reason, "refusal", refusal.clause)
        except GardenError as error:
            self.screen.notice = Notice(str(error), "error")
            if not self.screen.dialog:
                self.screen.pace = "still"
        except Exception as error:
            _log(error)
            words = f"Something went wrong: {type(error).__name__}: {error}. Your game is safe."
            self.screen.notice, self.screen.pace = Notice(words, "error"), "still"
        try:
            self.refresh()
        except Exception as error:
            _log(error)
            self.screen.dialog = ""
            self.page.show_only(notice_line(self.screen.notice))


def _scene(sight: Sight) -> Scene:
    return sight.presenter.picture(sight.view, sight.seats, sight.selection, sight.screen.width)


def _log(error: Exception) -> None:
    # A kernel sends sys.stderr to a notebook cell, and a dashboard has none.
    print("Garden Odds: an error at the table", file=sys.__stderr__)
    traceback.print_exception(error, file=sys.__stderr__)


def _home_address() -> str | None:
    """Only a dashboard has a home page to go back to."""
    return os.environ.get("GARDEN_ODDS_HOME") if "VOILA_BASE_URL" in os.environ else None
