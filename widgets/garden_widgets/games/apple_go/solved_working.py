"""The working behind the hint and the map of squares, which both come from the solved model."""

from collections.abc import Sequence

from garden_engines.apple_go import AppleGo, State
from garden_engines.apple_go.board import Head, Square
from garden_engines.apple_go.odds import heads_by_square, in_the_solved_model
from garden_engines.apple_go.setup import WORM
from garden_widgets.games.apple_go.narration import square_name
from garden_widgets.kit.notation import Notation
from garden_widgets.kit.win_working import Position
from garden_widgets.kit.working import Number, Numbers, Working


def at_a_turns_start(name: str, title: str, state: State, head: Head) -> Number:
    def working(write: Notation) -> Working:
        forecast = in_the_solved_model(state, head)
        *_, odds = forecast.estimates()
        position = Position(forecast.game, forecast, forecast.state, lambda: odds)
        return position.number(name, title, WORM).working(write)

    return Number(name, working)


def square_key(square: Square) -> str:
    return f"{square[0] + 1} {square[1] + 1}"


def heat_numbers(game: AppleGo, views: Sequence[State]) -> Numbers:
    view = views[-1]
    heads = [] if view.ending == "snail" else heads_by_square(game, view).values()

    def number(head: Head) -> Number:
        name = square_name(head.square)
        title = f"Worm wins from {name}, facing {head.facing}"
        return at_a_turns_start(name.capitalize(), title, view, head)

    own_first = sorted(heads, key=lambda head: (head != view.head, head))
    return {square_key(head.square): number(head) for head in own_first}
