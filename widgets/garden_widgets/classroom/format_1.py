"""Format 1 kept one game for each address. Each of those becomes a game on its own shelf."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from garden_engines.errors import GardenError
from garden_widgets.kit.ports import digest
from garden_widgets.table.model.kept import KeptGame
from garden_widgets.table.model.session import Session

Row = tuple[str, str, dict[str, Any]]
"""A kind, a topic, and fields as format 2 has them."""


def shelve_tables(connection: sqlite3.Connection) -> None:
    """Where two addresses had the same game, the one that was played last is on the table."""
    wanted = "SELECT owner, topic, student, text, saved FROM kept WHERE kind = 'table'"
    tables: dict[tuple[str, str], dict[str, Any]] = {}
    for owner, old, student, text, saved in connection.execute(
        f"{wanted} ORDER BY saved"
    ).fetchall():
        with suppress(
            GardenError, ValueError, KeyError, TypeError
        ):  # A damaged one is left as it is.
            rows = [*(_scorer if old.startswith("scorer ") else _table)(old, json.loads(text))]
            gone = "DELETE FROM kept WHERE owner = ? AND kind = 'table' AND topic = ?"
            connection.execute(gone, (owner, old))
            for kind, topic, fields in rows:
                whole = tables[owner, topic] = tables.get((owner, topic), {"format": 2}) | fields
                connection.execute(
                    """INSERT OR REPLACE INTO kept (owner, kind, topic, student, text, saved)
                    VALUES (?, ?, ?, ?, ?, ?)""",
                    (owner, kind, topic, student, _compact(whole), saved),
                )


def _compact(fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def _scorer(topic: str, entries: dict[str, Any]) -> Iterator[Row]:
    yield "game", f"score {digest(topic)}", {"entries": entries}
    yield "table", topic, {"place": {"game": digest(topic)}}


def _table(topic: str, kept: dict[str, Any]) -> Iterator[Row]:
    (address, source, number), name = topic.rsplit(" ", 2), _game_of(kept["record"])
    id, own_id, own = digest(topic), digest(f"{topic} own"), kept.get("own", "")
    asked_for = address.removeprefix("learn/")
    if kept.get("learning") is not None or kept.get("learnt"):
        progress = {"learning": kept.get("learning") or 0, "learnt": kept.get("learnt", [])}
        yield "table", f"{name} {number}", progress
    if address != asked_for and not Session(KeptGame(kept["record"]).read()).begun:
        return  # Only the walkthrough was played there.
    if own:
        yield "game", f"{_game_of(own)} {own_id}", {"record": own}
    game: dict[str, Any] = {
        key: kept[key] for key in ("record", "number", "open_hands") if key in kept
    }
    yield "game", f"{name} {id}", {**game, "sent": bool(own)}
    table: dict[str, Any] = {key: kept[key] for key in ("hidden", "real_dice") if key in kept}
    table |= {"place": {"game": id}, "previous": own_id if own else ""}
    if address == name:
        table |= {"source": source, "pushes": kept.get("pushes", 0)}
    stays = asked_for != name and (address.startswith("lesson/") or address == "score")
    yield "table", f"{name} {number} {address}" if stays else f"{name} {number}", table


def _game_of(record: str) -> str:
    return str(json.loads(record)["setup"]["game"])
