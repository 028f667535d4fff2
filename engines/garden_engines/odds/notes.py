"""The sentences that say what a win chance rests on."""

from garden_engines.game import PERSON, AnyGame
from garden_engines.strategy import player_name


def modelled(game: AnyGame, stand_in: str) -> tuple[str, ...]:
    """The name of the strategy that the odds put in each seat."""
    return tuple(stand_in if player == PERSON else player_name(player) for player in game.players)


def setup_notes(game: AnyGame, stand_in: str) -> tuple[str, ...]:
    notes = [f"A person is taken to play as {stand_in} does."] if PERSON in game.players else []
    return (*notes, *(clause.text for clause in game.assumptions))
