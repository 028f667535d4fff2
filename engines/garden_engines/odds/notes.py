"""The sentences that say what a win chance rests on."""

from garden_engines.game import PERSON, AnyGame
from garden_engines.strategy import player_name

SIMULATED_INSTEAD = "These odds are simulated instead."


def modelled(game: AnyGame, stand_in: str) -> tuple[str, ...]:
    """The name of the strategy that the odds put in each seat."""
    return tuple(stand_in if player == PERSON else player_name(player) for player in game.players)


def live_players(game: AnyGame, stand_in: str, expert: int | None = None) -> tuple[str, ...]:
    """As `modelled`, for odds that are simulated live: a user's function is too slow for them."""
    named = (p if isinstance(p, str) and p != PERSON else stand_in for p in game.players)
    return tuple("expert" if seat == expert else name for seat, name in enumerate(named))


def live_notes(game: AnyGame, stand_in: str) -> tuple[str, ...]:
    swapped = f"Odds during a game put {stand_in} in place of a Python function."
    return (swapped,) * any(map(callable, game.players)) + setup_notes(game, stand_in)


def person_note(stand_in: str) -> str:
    return f"The odds assume that a person plays like the {stand_in} bot."


def setup_notes(game: AnyGame, stand_in: str) -> tuple[str, ...]:
    notes = [person_note(stand_in)] if PERSON in game.players else []
    return (*notes, *(clause.text for clause in game.assumptions))
