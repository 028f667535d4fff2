"""Strategies against each other, in every seat."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import count, permutations

from garden_engines.checks import quoted, whole_number
from garden_engines.errors import BadInput
from garden_engines.files import Source, from_settings, resolve_setup
from garden_engines.game import Player
from garden_engines.intervals import share
from garden_engines.odds.engine import ENGINES
from garden_engines.odds.simulation import MAX_GAMES, seed_for, simulate
from garden_engines.seeds import game_seed
from garden_engines.strategy import player_name
from garden_engines.values import Rows


def tournament(
    game: Source,
    players: Iterable[Player] | Mapping[str, Player],
    games: int = 1_000,
    seed: int | None = None,
) -> Rows:
    """Each strategy takes each seat for `games` games, against each other one in all the rest.

    In a team game, each fills every seat and has no opponent.
    """
    setup = resolve_setup(game)
    games, seed = whole_number("games", games, 1, MAX_GAMES), seed_for(setup, seed)
    team, seats = ENGINES[setup.name].team, range(len(setup.players))
    entered, matches = _entered(players, fewest=1 if team else 2), count(1)

    @cache
    def chances(line_up: tuple[str, ...]) -> tuple[float, ...]:
        seated = from_settings({**setup.settings(), "players": [entered[n] for n in line_up]})
        # Each line-up has luck of its own, or its games would not add to the evidence.
        return simulate(seated, games, game_seed(seed, next(matches))).seats

    def row(name: str, opponent: str | None) -> dict[str, object]:
        taken = seats[:1] if team else seats
        wins = sum(
            chances(tuple(name if s == own else opponent or name for s in seats))[own] * games
            for own in taken
        )
        wins, played = round(wins, 4), games * len(taken)
        chance, low, high = share(wins, played)
        names = {"strategy": name, "opponent": opponent}
        return {**names, "games": played, "wins": wins, "chance": chance, "low": low, "high": high}

    pairs = [(name, None) for name in entered] if team else permutations(entered, 2)
    return [row(*pair) for pair in pairs]


def _entered(players: Iterable[Player] | Mapping[str, Player], fewest: int) -> dict[str, Player]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise BadInput(f'players: {quoted(players)} is not a list. Give one: ["random", mine].')
    named = list(
        players.items() if isinstance(players, Mapping) else ((player_name(p), p) for p in players)
    )
    entered = dict(named)
    if len(entered) < len(named):
        raise BadInput(
            "players: two have the same name. Enter each once, or give a dict of names to players."
        )
    if len(entered) < fewest:
        raise BadInput(f"players: the list has {len(entered)}. Give at least {fewest}.")
    return entered
