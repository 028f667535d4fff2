"""Garden Apple Go."""

from garden_engines.apple_go import odds, questions
from garden_engines.apple_go.fast.playouts import play_fast
from garden_engines.apple_go.fast.turns import turn_table
from garden_engines.apple_go.rules import AppleGo
from garden_engines.apple_go.setup import STAND_IN
from garden_engines.apple_go.strategies import built_in
from garden_engines.apple_go.values import Action, Draw, Lay, Roll, SnailBack, State, Stop
from garden_engines.odds.engine import Engine

__all__ = ["AppleGo", "Draw", "Lay", "Roll", "SnailBack", "State", "Stop"]

ENGINE = Engine[AppleGo, State, Action](
    read=AppleGo.read,
    strategies=built_in,
    stand_in=STAND_IN,
    needs_solving=("expert",),
    solve=odds.solve,
    forecast=odds.Forecast,
    play_fast=play_fast,
    draws=questions.draws,
    mysteries=questions.MYSTERIES,
    endings=("winner", "length"),
    team=True,
    turn_table=turn_table,
    dice=("die",),
)
