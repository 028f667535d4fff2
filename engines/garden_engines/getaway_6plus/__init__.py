"""Garden Getaway for ages 6+."""

from garden_engines.getaway.belief import without_secrets
from garden_engines.getaway.questions import MYSTERIES
from garden_engines.getaway.setup import STAND_IN
from garden_engines.getaway_6plus import odds, questions
from garden_engines.getaway_6plus.fast.bridge import play_fast
from garden_engines.getaway_6plus.rules import Getaway6Plus
from garden_engines.getaway_6plus.strategies import built_in
from garden_engines.getaway_6plus.values import (
    Action,
    Flip,
    PlaceLettuce,
    Reroll,
    RollOne,
    State,
    Take,
    View,
)
from garden_engines.odds.engine import Engine

__all__ = ["Flip", "Getaway6Plus", "PlaceLettuce", "Reroll", "RollOne", "State", "Take", "View"]

ENGINE = Engine[Getaway6Plus, View, Action](
    read=Getaway6Plus.read,
    strategies=built_in,
    stand_in=STAND_IN,
    needs_solving=("expert",),
    solve=odds.solve,
    forecast=odds.Forecast,
    play_fast=play_fast,
    draws=questions.draws,
    mysteries=MYSTERIES,
    endings=("winner", "seat", "length"),
    public=without_secrets,
    dice=("red", "yellow"),
)
