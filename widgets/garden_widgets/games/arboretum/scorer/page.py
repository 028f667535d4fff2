"""The scorer's page, and what each of its buttons does."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import msgspec
from htpy import Node, p

from garden_engines import documents
from garden_engines.arboretum import Card, clauses
from garden_engines.arboretum.cards import HAND_SIZE, read_card, read_hand
from garden_engines.arboretum.garden import Place
from garden_engines.arboretum.setup import MAX_SEATS
from garden_engines.arboretum.tables import Entry, names_of, read_table, write_table
from garden_engines.errors import BadInput, GardenError
from garden_widgets.games.arboretum.scorer import markup
from garden_widgets.games.arboretum.scorer.entries import EXAMPLE, Entries
from garden_widgets.games.arboretum.scorer.kept import KeptSheet, KeptSheets
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import html, notice_line, rule_text
from garden_widgets.kit.notices import Notice, as_notice
from garden_widgets.kit.pacing import is_held
from garden_widgets.kit.ports import Host, StoreTrouble, Surface, digest
from garden_widgets.kit.shelf import new_id
from garden_widgets.table.model.kept import read
from garden_widgets.table.views import dialogs
from garden_widgets.table.views.my_games import MOVED_ON, ShelfCard, my_games

_FILE_NAME = "arboretum-table.toml"


class ScorerPage:
    def __init__(self, surface: Surface, host: Host, entries: Entries) -> None:
        self._surface, self._host = surface, host
        self._kept = KeptSheets(host.store, f"scorer {digest(repr(entries))}")
        self.id, self.entries = new_id(), entries
        with suppress(GardenError, msgspec.DecodeError):
            if kept := self._kept.open(last := self._kept.last_id()):
                self.id, self.entries = last, kept
        self.history: list[tuple[str, Entries]] = []
        self.by_typing, self.version = False, 0
        self.sheet: Node = None
        self._target: tuple[int, Place | Card | None] = (0, None)
        self._typing_in: tuple[int, str] | None = None
        surface.listen(self._receive)
        self._notice: Notice | None = None
        self._unsaved = False
        if host.store.visitor.keeps != "while open":
            surface.show({"outbox": host.store.visitor.outbox("score")})
        self._show()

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
            do.EXAMPLE: lambda: self._begin(EXAMPLE),
            do.CLEAR: lambda: self._begin(Entries()),
            do.SAVE_TABLE: self.save,
            do.MY_GAMES: self._list_tables,
            do.OPEN_GAME: self._open,
            do.CATCH_UP: lambda: None,
        }

    def _receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
        try:
            command, arguments = call = do.read_call(message, buffers)
            if is_held(self._host.store, call):
                return
            self._notice = self._notice if command.quiet else None
            self.handlers()[command](*arguments)
        except Exception as error:
            self._notice = as_notice(error, "Your cards are safe.")
        self._keep()
        self._show()

    def _keep(self) -> None:
        try:
            newer, self._unsaved = self._kept.keep(self.id, self.entries), False
        except StoreTrouble as error:
            words = f"Your cards are not being kept. {error}"
            self._notice, self._unsaved = Notice(words, "error", download=do.SAVE_TABLE), True
            return
        if newer:
            # Undoing would now take back the other page's cards.
            self.history = [each for each in self.history if each[0] != self.id]
            self.entries, self.version, self._typing_in = newer, self.version + 1, None
            self._notice = Notice(MOVED_ON["shelved" if self._kept.clashed else "included"])

    def _show(self) -> None:
        lasts = self._host.store.visitor.keeps != "while open"
        regions = {
            "bar": markup.bar(self._host.home, bool(self.history), lasts),
            "players": markup.players(self.entries, self.by_typing, self.version),
            "notice": notice_line(self._notice),
            "result": markup.result(self.entries),
            "dialog": self.sheet,
        }
        shown = {name: html(node) for name, node in regions.items()}
        self._surface.show({**shown, "unsaved": self._unsaved})

    def typed(self, box: Mapping[str, str]) -> None:
        seat, name = int(box["seat"]), box["name"]
        if do.RESENT in box:
            self._make_way(seat, box)
        # A run of typing in one box is undone at once.
        if self._typing_in != (seat, name):
            self.history.append((self.id, self.entries))
        self._typing_in = (seat, name)
        self.entries = self.entries.changed(seat, **{name: box["text"]})
        self.by_typing |= name != "name"

    def _make_way(self, seat: int, box: Mapping[str, str]) -> None:
        """What was typed before a reload must not replace what has been entered since."""
        players = self.entries.players
        now = asdict(players[seat])[box["name"]] if players[seat:] else None
        if now not in (box.get("was"), box["text"]):
            missing = [Entry()] * (min(seat + 1, MAX_SEATS) - len(players))
            self._begin(replace(self.entries, players=(*players, *missing)))
        self.version += 1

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
            (self.id, self.entries), self._typing_in = self.history.pop(), None
            self.version += 1

    def save(self) -> None:
        text = write_table(self.entries.players, self.entries.one_cancels_eight)
        self._surface.download(_FILE_NAME, text)

    def upload(self, file: do.Upload) -> None:
        documents.check_size(file.size, file.name)
        players, switch = read_table(file.data, file.name)
        self._begin(Entries(tuple(players), switch))

    def _list_tables(self, page: int) -> None:
        visitor = self._host.store.visitor
        body = my_games(self._kept.shelf, _card, self.id, visitor, max(page, 0))
        self.sheet = dialogs.sheet("games", "My games", body)

    def _open(self, id: str) -> None:
        if (entries := self._kept.open(id)) is None:
            raise BadInput("That game is no longer among My games.")
        self._become(entries)
        # Another page may have added to it since.
        self.id, self.history = id, [each for each in self.history if each[0] != id]

    def _begin(self, entries: Entries) -> None:
        if self.entries not in (Entries(), EXAMPLE):
            self._notice = Notice("Your earlier cards are kept in My games.")
        self._become(entries)
        self.id = new_id()

    def _become(self, entries: Entries) -> None:
        self.history.append((self.id, self.entries))
        self.entries, self.sheet, self._typing_in = entries, None, None
        self.version += 1


def _card(text: str) -> ShelfCard:
    entries = read(text, KeptSheet).entries
    title = ", ".join(names_of(entries.players))
    return ShelfCard(
        [*markup.gardens(entries)] or p(".go-note")["No garden yet"],
        title,
        f"Cards entered: {len(entries.used)}",
    )
