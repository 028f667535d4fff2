"""A whole game in one file, with only what is required. docs/architecture.md describes it."""

from dataclasses import dataclass, replace

from garden_engines import BadInput, Chance, Choice, Clause, Dist, IllegalMove, Over
from garden_engines.clauses import Event
from garden_engines.game import Observation, Result
from garden_engines.odds.engine import Engine
from garden_widgets.drawing.scene import Item, Scene, Text
from garden_widgets.kit.presenter import Label, Presenter

RULE = Clause("count", "count to ten", "Add 1, or roll and add 0 or 3. Reach 10 to win.", "ruling")
ADDS = {"add one": 1, "roll": 0, "rolled 0": 0, "rolled 3": 3}


@dataclass(frozen=True)
class State:
    total: int = 0
    to_move: int = 0
    rolling: bool = False


@dataclass(frozen=True)
class RaceToTen:
    players: tuple = ("person", "random")
    seed: int | None = None

    name, outcomes, clauses, assumptions = "race-to-ten", ("1", "2"), (RULE,), ()

    def settings(self):
        seed = {} if self.seed is None else {"seed": self.seed}
        return {"game": self.name, "players": [*self.players], **seed}

    def start(self):
        return State()

    def prompt(self, state):
        if state.total >= 10:
            winner = 1 - state.to_move
            return Over(Result((self.outcomes[winner],), (winner,)))
        if state.rolling:
            return Chance(Dist.uniform(["rolled 0", "rolled 3"]), state.to_move)
        return Choice(state.to_move, ("add one", "roll"))

    def apply(self, state, action):
        if state.total >= 10 or action.startswith("rolled") != state.rolling:
            raise IllegalMove("Not now.", RULE)
        if action == "roll":
            return replace(state, rolling=True), (Event(RULE),)
        return State(state.total + ADDS[action], 1 - state.to_move), (Event(RULE),)

    def view(self, state, seat):
        return state

    def observe(self, state, action, seat):
        return Observation(action, self.apply(state, action)[1])

    def imagine(self, view, rng):
        return view

    def opens_turn(self, state):
        return not state.rolling and state.total < 10

    def read_action(self, text):
        if text not in ADDS:
            raise BadInput(f"{text} is not an action.")
        return text


def read(settings):
    return RaceToTen(tuple(settings.get("players", RaceToTen.players)), settings.get("seed"))


def picture(view, seats, selection, width):
    total = Text(str(view.total), width / 2, 120, 80)
    moves = (
        Item(
            (Text(move, 0, 6, 18),),
            70 + 110 * n,
            160,
            key=move,
            size=(100, 40),
            actions=(move,),
            inviting=True,
        )
        for n, move in enumerate(selection.legal)
    )
    return Scene(width, 190, (total, *moves), f"The count is on {view.total}.")


ENGINE = Engine(read=read)
PRESENTER = Presenter(
    title="Race to Ten",
    outcomes=lambda seats: {
        str(n): Label(name, None, "#175ea8") for n, name in enumerate(seats.names, 1)
    },
    picture=picture,
)
