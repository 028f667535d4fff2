"""The rules and mathematics of Garden Odds. docs/api.md lists what is public."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from garden_engines.apple_go import AppleGo
    from garden_engines.arboretum import Arboretum
    from garden_engines.clauses import Clause
    from garden_engines.contract import check_game
    from garden_engines.devices import bag, coin, die, spinner
    from garden_engines.dist import Dist
    from garden_engines.errors import BadInput, GardenError, IllegalMove, Unsolvable
    from garden_engines.experiments.catalogue import questions
    from garden_engines.experiments.tournament import tournament
    from garden_engines.files import link, load, save
    from garden_engines.game import Chance, Choice, Over, Result
    from garden_engines.getaway import Getaway
    from garden_engines.getaway_6plus import Getaway6Plus
    from garden_engines.odds.bots import bot
    from garden_engines.odds.chains import after, game_length, markov_chain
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
    "Result",
    "Unsolvable",
    "after",
    "bag",
    "bot",
    "check_game",
    "coin",
    "die",
    "game_length",
    "link",
    "load",
    "luck_and_skill",
    "markov_chain",
    "questions",
    "save",
    "simulate",
    "spinner",
    "tournament",
    "win_chances",
]

_MODULES = {
    "AppleGo": "apple_go",
    "Arboretum": "arboretum",
    "Clause": "clauses",
    "Dist": "dist",
    "BadInput": "errors",
    "GardenError": "errors",
    "IllegalMove": "errors",
    "Unsolvable": "errors",
    "questions": "experiments.catalogue",
    "tournament": "experiments.tournament",
    "link": "files",
    "load": "files",
    "save": "files",
    "Chance": "game",
    "Choice": "game",
    "Over": "game",
    "Getaway": "getaway",
    "Getaway6Plus": "getaway_6plus",
    "win_chances": "odds.chances",
    "luck_and_skill": "odds.review",
    "simulate": "odds.simulation",
    "Record": "record",
    "Odds": "values",
    "Result": "game",
    "after": "odds.chains",
    "game_length": "odds.chains",
    "markov_chain": "odds.chains",
    "bag": "devices",
    "coin": "devices",
    "die": "devices",
    "spinner": "devices",
    "bot": "odds.bots",
    "check_game": "contract",
}


def __getattr__(name: str) -> object:
    # Late, so that a page of the static site does not wait for the other games.
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    if name.isidentifier() and find_spec(f"{__name__}.{name}"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
