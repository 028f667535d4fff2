"""The dialog in which a position is entered from a real table."""

from typing import Any

from htpy import Node, b, div, input, p

from garden_engines.errors import GardenError
from garden_engines.positions import LONGEST_NAME
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.kit.entry import Entered, Entry, option, row
from garden_widgets.table.model.view_model import ViewModel

OUR_TABLE = "table"


def entry_of(vm: ViewModel) -> Entry[Any, Any] | None:
    make = vm.presenter.entry
    return make(vm.game, vm.ui.entered.get(vm.game.name, Entered())) if make else None


def sheet(vm: ViewModel) -> tuple[str, Node]:
    title = "What are the odds on our table?"
    if not (entry := entry_of(vm)):
        return title, p["This game can only begin at its start."]
    counts = (option(f"seats {n}", n, n == len(entry.names)) for n in entry.seats)
    turns = (
        option(f"turn {seat}", name, seat == entry.position.to_move)
        for seat, name in enumerate(entry.titles)
    )
    return title, [
        p(".go-note")["Enter it as a turn begins. ", entry.advice],
        row("Players", counts),
        (_seat(entry, seat) for seat in range(len(entry.names))),
        len(entry.names) > 1 and row("Whose turn", turns),
        entry.controls(),
        div(".go-sheet-end")[
            command(do.USE_POSITION, style="go-main")["Show the odds"],
            command(do.ENTER, "restore", style="go-button")["Undo Clear"]
            if entry.cleared
            else command(do.ENTER, "clear", style="go-button")["Clear"],
            p(role="status")[_trouble(entry)],
        ],
    ]


def _seat(entry: Entry[Any, Any], seat: int) -> Node:
    box = input(
        data_types=do.TYPED.name,
        data_seat=seat,
        data_key=f"name {seat}",
        name="name",
        value=entry.names[seat],
        placeholder="Name",
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=f"Player {seat + 1}’s name",
    )
    return row(f"Player {seat + 1}", [box, entry.beside_seat(seat)])


def _trouble(entry: Entry[Any, Any]) -> Node:
    try:
        entry.record(0)
    except GardenError as error:
        return [b["Not possible yet. "], str(error)]
    return None
