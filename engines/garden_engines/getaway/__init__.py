"""Garden Getaway for ages 4+."""

from garden_engines.getaway import odds, questions
from garden_engines.getaway.belief import without_secrets
from garden_engines.getaway.fast.playouts import play_fast
from garden_engines.getaway.fast.solver import forget, within_reach
from garden_engines.getaway.fast.turns import turn_table
from garden_engines.getaway.rules import Getaway
from garden_engines.getaway.setup import ANIMALS, STAND_IN
from garden_engines.getaway.strategies import built_in
from garden_engines.getaway.values import Deal, Move, Roll, State, View
from garden_engines.odds.engine import Engine

__all__ = ["ANIMALS", "Deal", "Getaway", "Move", "Roll", "State", "View"]

ENGINE = Engine[Getaway, View, Move](
    read=Getaway.read,
    strategies=built_in,
    stand_in=STAND_IN,
    needs_solving=("expert",),
    solve=odds.solve,
    forecast=odds.Forecast,
    forget=forget,
    within_reach=within_reach,
    play_fast=play_fast,
    draws=questions.draws,
    mysteries=questions.MYSTERIES,
    endings=("winner", "seat", "length"),
    public=without_secrets,
    turn_table=turn_table,
    most_steps=300_000,
    dice=("red", "yellow"),
)
