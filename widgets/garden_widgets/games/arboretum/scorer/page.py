"""The scorer's page, and what each of its buttons does."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from htpy import Node

from garden_engines import documents
from garden_engines.arboretum import Card, clauses
from garden_engines.arboretum.cards import HAND_SIZE, read_card, read_hand
from garden_engines.arboretum.garden import Place
from garden_engines.arboretum.setup import MAX_SEATS
from garden_engines.arboretum.tables import Entry, names_of, read_table, write_table
from garden_engines.errors import GardenError
from garden_widgets.games.arboretum.scorer import markup
from garden_widgets.games.arboretum.scorer.entries import EXAMPLE, Entries
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import html, notice_line, rule_text
from garden_widgets.kit.keeping import to_json, update
from garden_widgets.kit.notices import Notice, as_notice
from garden_widgets.kit.ports import Host, StoreTrouble, Surface, digest
from garden_widgets.table.views import dialogs

_FILE_NAME = "arboretum-table.toml"


class ScorerPage:
    def __init__(self, surface: Surface, host: Host, entries: Entries) -> None:
        self._surface, self._host, self._topic = surface, host, f"scorer {digest(repr(entries))}"
        with suppress(GardenError, msgspec.DecodeError):
            if kept := host.store.load("table", self._topic).text:
                entries = msgspec.json.decode(kept, type=Entries)
        self.entries = entries
        self.history: list[Entries] = []
        self.by_typing, self.version = False, 0
        self.sheet: Node = None
        self._target: tuple[int, Place | Card | None] = (0, None)
        self._typing_in: tuple[int, str] | None = None
        surface.listen(self._receive)
        self._show(None)

    def handlers(self) -> do.Handlers:
        return {
            do.TYPED: self.typed,
            do.TYPING: self.typing,
            do.SWITCH: self.switch,
            do.ADD_PLAYER: self.add_player,
            do.REMOVE_PLAYER: self.remove_player,
            do.TARGET: self.target,
            do.PLACE: self.place,
            do.RULE: self.rule,
            do.DIALOG: self.dialog,
            do.UNDO: self.undo,
            do.UPLOAD: self.upload,
            do.EXAMPLE: lambda: self._become(EXAMPLE),
            do.CLEAR: lambda: self._become(Entries()),
            do.SAVE_TABLE: self.save,
        }

    def _receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        notice = None
        try:
            command, arguments = do.read_call(message, buffers)
            self.handlers()[command](*arguments)
            update(self._host.store, "table", self._topic, lambda _: to_json(self.entries))
        except StoreTrouble as error:
            notice = Notice(
                f"Your cards are not being kept. {error} Save before you leave.", "error"
            )
        except Exception as error:
            notice = as_notice(error, "Your cards are safe.")
        self._show(notice)

    def _show(self, notice: Notice | None) -> None:
        regions = {
            "bar": markup.bar(self._host.home, bool(self.history)),
            "players": markup.players(self.entries, self.by_typing, self.version),
            "notice": notice_line(notice),
            "result": markup.result(self.entries),
            "dialog": self.sheet,
        }
        self._surface.show({name: html(node) for name, node in regions.items()})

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

    def remove_player(self, seat: int) -> None:
        players = tuple(p for s, p in enumerate(self.entries.players) if s != seat)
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

    def place(self, written: str) -> None:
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

    def dialog(self, name: str) -> None:
        self.sheet = None

    def undo(self) -> None:
        if self.history:
            self.entries, self._typing_in = self.history.pop(), None
            self.version += 1

    def save(self) -> None:
        text = write_table(self.entries.players, self.entries.one_cancels_eight)
        self._surface.download(_FILE_NAME, text)

    def upload(self, file: do.Upload) -> None:
        documents.check_size(file.size, file.name)
        players, switch = read_table(file.data, file.name)
        self._become(Entries(tuple(players), switch))

    def _become(self, entries: Entries) -> None:
        self.history.append(self.entries)
        self.entries, self.sheet, self._typing_in = entries, None, None
        self.version += 1
