"""The scorer as a widget, and what each of its buttons does."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
from anywidget import AnyWidget
from htpy import Node
from traitlets import Unicode

from garden_engines import documents
from garden_engines.arboretum import Card, clauses
from garden_engines.arboretum.cards import HAND_SIZE, read_card, read_hand
from garden_engines.arboretum.garden import Place
from garden_engines.arboretum.setup import MAX_SEATS
from garden_engines.arboretum.tables import Entry, names_of, read_table, write_table
from garden_engines.errors import GardenError
from garden_widgets.arboretum.scorer import markup
from garden_widgets.arboretum.scorer.entries import EXAMPLE, Entries
from garden_widgets.classroom.database import DatabaseTrouble
from garden_widgets.classroom.outline import digest
from garden_widgets.classroom.visit import this_visit
from garden_widgets.table import dialogs
from garden_widgets.table.controls import rule_text
from garden_widgets.table.hosting import as_notice, home_address
from garden_widgets.table.page import html, static
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.sight import Notice

_HERE = Path(__file__).parent
_FILE_NAME = "arboretum-table.toml"


def scorer(path: str | os.PathLike[str] | None = None) -> "Scorer":
    """A page for scoring a real game of Arboretum: empty, or filled from a file."""
    if path is None:
        return Scorer(Entries())
    players, switch = read_table(documents.read_bytes(path), str(path))
    return Scorer(Entries(tuple(players), switch))


class Scorer(AnyWidget):
    _esm = static("morph.js", "files.js", "taps.js", _HERE / "scorer.js")
    _css = static("theme.css", "panels.css", "table.css", "dialogs.css", _HERE / "scorer.css")

    bar = Unicode().tag(sync=True)
    players = Unicode().tag(sync=True)
    notice = Unicode().tag(sync=True)
    result = Unicode().tag(sync=True)
    dialog = Unicode().tag(sync=True)

    def __init__(self, entries: Entries) -> None:
        super().__init__()
        self._visit, self._topic = this_visit(), f"scorer {digest(repr(entries))}"
        with suppress(GardenError, msgspec.DecodeError):
            if self._visit and (kept := self._visit.read("table", self._topic)):
                entries = msgspec.json.decode(kept, type=Entries)
        self._commands = _Commands(
            entries, lambda text: self.send({"download": _FILE_NAME, "text": text})
        )
        self.on_msg(lambda _, message, buffers: self._receive(message, buffers))
        self._show(None)

    def __repr__(self) -> str:
        return "<Arboretum scorer: run this cell in Jupyter to use it>"

    def _receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        name, value, notice = message["do"], message.get("value"), None
        try:
            if name.startswith("_"):
                raise ValueError(f"{name} is not a command.")
            getattr(self._commands, name)(*([] if value is None else [value]), *map(bytes, buffers))
            if self._visit:
                text = msgspec.json.encode(self._commands.entries).decode()
                self._visit.keep("table", self._topic, text)
        except DatabaseTrouble as error:
            notice = Notice(
                f"Your cards are not being kept. {error} Save before you leave.", "error"
            )
        except Exception as error:
            notice = as_notice(error, "Your cards are safe.")
        self._show(notice)

    def _show(self, notice: Notice | None) -> None:
        state = self._commands
        with self.hold_sync():
            self.bar = html(markup.bar(home_address(), bool(state.history)))
            self.players = html(markup.players(state.entries, state.by_typing, state.version))
            self.notice = html(notice_line(notice))
            self.result = html(markup.result(state.entries))
            self.dialog = html(state.sheet)


class _Commands:
    """A button's `data-do` is a method's name."""

    def __init__(self, entries: Entries, download: Callable[[str], None]) -> None:
        self.entries, self._download = entries, download
        self.history: list[Entries] = []
        self.by_typing, self.version = False, 0
        self.sheet: Node = None
        self._target: tuple[int, Place | Card | None] = (0, None)
        self._typing_in: tuple[int, str] | None = None

    def typed(self, box: Mapping[str, str]) -> None:
        seat = int(box["seat"])
        # A run of typing in one box is undone at once.
        if self._typing_in != (seat, box["name"]):
            self.history.append(self.entries)
        self._typing_in = (seat, box["name"])
        self.entries = self.entries.changed(seat, **{box["name"]: box["text"]})
        self.by_typing |= box["name"] != "name"

    def typing(self) -> None:
        self.by_typing = not self.by_typing

    def switch(self) -> None:
        self._become(replace(self.entries, one_cancels_eight=not self.entries.one_cancels_eight))

    def add_player(self) -> None:
        self._become(replace(self.entries, players=(*self.entries.players, Entry())[:MAX_SEATS]))

    def remove_player(self, seat: str) -> None:
        players = tuple(p for s, p in enumerate(self.entries.players) if s != int(seat))
        self._become(replace(self.entries, players=players or self.entries.players))

    def target(self, slot: str) -> None:
        number, part, *rest = slot.split()
        seat, read = int(number), self.entries.read(int(number))
        if part == "garden":
            place = (int(rest[0]), int(rest[1]))
            self._target, occupied = (seat, place), bool(read and place in read[1].cards)
        else:
            self._target, occupied = (seat, read_card(rest[0]) if rest else None), bool(rest)
        title = f"A card for {names_of(self.entries.players)[seat]}’s {part}"
        self.sheet = dialogs.sheet("picker", title, markup.picker(self.entries.used, occupied))

    def place(self, written: str = "") -> None:
        card, (seat, where) = read_card(written) if written else None, self._target
        if not self.sheet or card in self.entries.used:
            return
        self._become(self.entries.with_card(seat, where, card))
        # A hand is entered all in one go.
        if where is None and len(read_hand(self.entries.players[seat].hand)) < HAND_SIZE:
            self.target(f"{seat} hand")

    def rule(self, clause_id: str) -> None:
        clause = next(clause for clause in clauses.CLAUSES if clause.id == clause_id)
        self.sheet = dialogs.sheet("rule", f"Rule: {clause.title}", rule_text(clause))

    def dialog(self) -> None:
        self.sheet = None

    def example(self) -> None:
        self._become(EXAMPLE)

    def clear(self) -> None:
        self._become(Entries())

    def undo(self) -> None:
        if self.history:
            self.entries, self._typing_in = self.history.pop(), None
            self.version += 1

    def save(self) -> None:
        self._download(write_table(self.entries.players, self.entries.one_cancels_eight))

    def upload(self, file: tuple[str, int], data: bytes) -> None:
        name, size, *_ = file
        documents.check_size(size, name)
        players, switch = read_table(data, name)
        self._become(Entries(tuple(players), switch))

    def _become(self, entries: Entries) -> None:
        self.history.append(self.entries)
        self.entries, self.sheet, self._typing_in = entries, None, None
        self.version += 1
