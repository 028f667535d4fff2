"""The game itself: moving, the timeline, set-ups and files."""

from collections.abc import Callable, Mapping
from typing import Any

from htpy import Node

from garden_engines import documents, files
from garden_engines.game import PERSON
from garden_engines.seeds import fresh_seed
from garden_widgets.kit import commands as do
from garden_widgets.kit.entry import Entry
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.game_links import links_to
from garden_widgets.table.modes.moves import MovesMode
from garden_widgets.table.views import share
from garden_widgets.table.views.our_table import entry_of


class PlayMode(MovesMode):
    id = "play"

    def handlers(self) -> do.Handlers:
        runner, session = self.runner, self.runner.session
        name = session.game.name
        return {
            **super().handlers(),
            do.FACE: self._enter_face,
            do.REAL_DICE: lambda: runner.use_real_dice(not runner.real_dice),
            do.OPEN_HANDS: self._open_hands,
            do.CLOSE_HANDS: lambda: runner.show_hands(False),
            do.RESUME: lambda: runner.set_pace("bots" if session.people else "all"),
            do.AUTO: lambda: runner.set_pace("still" if runner.pace == "all" else "all"),
            do.FIRST: lambda: runner.jump(0),
            do.BACK: lambda: runner.jump(session.step - 1),
            do.JUMP: runner.seek,
            do.LAST: lambda: runner.seek(len(session.actions)),
            do.BRANCH: runner.branch,
            do.UNDO: self._bring_back,
            do.NEW: runner.new_game,
            do.SETTING: runner.switch,
            do.SPEED: self.ui.choose_speed,
            do.ENTER: lambda edit: self._change_entry(lambda entry: entry.edit(edit)),
            do.TYPED: lambda box: self._change_entry(
                lambda entry: entry.rename(int(box["seat"]), box["text"])
            ),
            do.USE_POSITION: self._use_position,
            do.SUBMIT: self._start_from_form,
            do.UPLOAD: self._open_file,
            do.SAVE_GAME: lambda: self.download(
                f"{name}-game.json", files.to_text(session.record())
            ),
            do.SAVE_SETUP: lambda: self.download(f"{name}-setup.toml", files.to_text(session.game)),
        }

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        if self.ui.dialog != share.SHARE:
            return {}
        return {"dialog": share.sheet(vm, links_to(self.runner.session, vm))}

    def _change_entry(self, change: Callable[[Entry[Any, Any]], None]) -> None:
        if entry := entry_of(self.view_model()):
            change(entry)
            self.ui.enter(entry.game.name, entry.entered)

    def _use_position(self) -> None:
        if entry := entry_of(self.view_model()):
            record = entry.record(fresh_seed())
            bots = " Bots stand in for the others." * ({*record.game.players} != {PERSON})
            self.runner.open(record, f"This is your table.{bots}")
            self.runner.hold()
            self.ui.close_dialog()

    def _enter_face(self, die_and_face: str) -> None:
        die, face = die_and_face.split()
        self.runner.enter_face(int(die), face)

    def _open_hands(self) -> None:
        self.runner.show_hands(True)
        self.ui.close_dialog()

    def _bring_back(self) -> None:
        self.runner.undo_replacing()
        self.ui.close_dialog()

    def _start_from_form(self, values: do.Form) -> None:
        game = self.runner.presenter.read_form(values, self.runner.session.game)
        self.runner.change_setup(game, "New set-up.")
        self.ui.close_dialog()

    def _open_file(self, file: do.Upload) -> None:
        documents.check_size(file.size, file.name)
        self.runner.open(files.read(file.data, file.name), f"Opened {file.name}.")
        self.ui.close_dialog()
