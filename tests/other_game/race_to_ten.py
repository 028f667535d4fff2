"""A whole game in a package of its own, with only public names. docs/own-games.md describes it."""

from dataclasses import dataclass
from typing import NamedTuple

from garden_engines import Chance, Choice, Over, Result, die
from garden_widgets.presenting import Item, Presenter, Rect, Scene, Text

ADDS = {"add one": 1, "0": 0, "3": 3}


class State(NamedTuple):
    total: int = 0
    to_move: int = 0
    rolling: bool = False


@dataclass(frozen=True)
class RaceToTen:
    """Add 1, or roll and add 0 or 3. Whoever reaches the goal wins."""

    players: tuple = ("person", "random")
    goal: int = 10

    def start(self):
        return State()

    def prompt(self, state):
        if state.total >= self.goal:
            return Over(Result((), winners=(1 - state.to_move,)))
        if state.rolling:
            return Chance(die([0, 3]), state.to_move)
        return Choice(state.to_move, ("add one", "roll"))

    def apply(self, state, action):
        if action == "roll":
            return state._replace(rolling=True), ()
        total = state.total + ADDS[str(action)]
        return State(total, 1 - state.to_move), (f"The count is on {total}.",)


def picture(view, seats, selection, width):
    def button(number, move):
        shapes = Rect(-50, -20, 100, 40, 8, fill="#ffffff"), Text(move, 0, 6, 18)
        x = width / 2 + 110 * number - 55
        return Item(shapes, x, 160, key=move, size=(100, 40), actions=(move,), inviting=True)

    buttons = (button(*each) for each in enumerate(selection.legal))
    total = Text(str(view.total), width / 2, 110, 80)
    return Scene(width, 200, (total, *buttons), f"The count is on {view.total}.")


PRESENTER = Presenter(title="Race to Ten", picture=picture)
