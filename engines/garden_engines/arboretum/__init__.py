"""Arboretum."""

from dataclasses import replace

from garden_engines.arboretum import odds, questions
from garden_engines.arboretum.cards import SPECIES, Card
from garden_engines.arboretum.fast.bridge import play_fast
from garden_engines.arboretum.fast.search import promising
from garden_engines.arboretum.knowledge import chance_of_right
from garden_engines.arboretum.rules import Arboretum
from garden_engines.arboretum.setup import STAND_IN
from garden_engines.arboretum.strategies import built_in
from garden_engines.arboretum.tables import score
from garden_engines.arboretum.values import (
    Action,
    Deal,
    Discard,
    Draw,
    Plant,
    Score,
    State,
    Take,
    View,
)
from garden_engines.odds.engine import Engine

__all__ = [
    "SPECIES",
    "Arboretum",
    "Card",
    "Deal",
    "Discard",
    "Draw",
    "Plant",
    "Score",
    "State",
    "Take",
    "View",
    "chance_of_right",
    "score",
]

ENGINE = Engine[Arboretum, View, Action](
    read=Arboretum.read,
    strategies=built_in,
    stand_in=STAND_IN,
    needs_solving=("expert",),
    solve=odds.solve,
    forecast=odds.Forecast,
    play_fast=play_fast,
    draws=questions.draws,
    mysteries=questions.MYSTERIES,
    endings=("winner", "length", "score"),
    shortlist=promising,
    public=lambda game: replace(game, hands=()),
    effort=odds.effort,
)
