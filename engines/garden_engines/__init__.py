"""The rules and mathematics of Garden Odds. docs/api.md lists what is public."""

from garden_engines.apple_go import AppleGo
from garden_engines.arboretum import Arboretum
from garden_engines.clauses import Clause
from garden_engines.dist import Dist
from garden_engines.errors import BadInput, GardenError, IllegalMove, Unsolvable
from garden_engines.experiments.catalogue import questions
from garden_engines.experiments.tournament import tournament
from garden_engines.files import load, save
from garden_engines.game import Chance, Choice, Over
from garden_engines.getaway import Getaway
from garden_engines.getaway_6plus import Getaway6Plus
from garden_engines.odds.chances import win_chances
from garden_engines.odds.review import luck_and_skill
from garden_engines.odds.simulation import simulate
from garden_engines.record import Record
from garden_engines.values import Odds

__all__ = [
    "AppleGo",
    "Arboretum",
    "BadInput",
    "Chance",
    "Choice",
    "Clause",
    "Dist",
    "GardenError",
    "Getaway",
    "Getaway6Plus",
    "IllegalMove",
    "Odds",
    "Over",
    "Record",
    "Unsolvable",
    "load",
    "luck_and_skill",
    "questions",
    "save",
    "simulate",
    "tournament",
    "win_chances",
]
