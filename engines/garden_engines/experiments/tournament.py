"""Strategies against each other, in every seat."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from html import escape
from itertools import count, permutations
from typing import Any

from garden_engines import display
from garden_engines.checks import quoted, whole_number
from garden_engines.errors import BadInput
from garden_engines.files import Source, changed, resolve_setup
from garden_engines.game import Player
from garden_engines.intervals import share
from garden_engines.odds.engine import engine_of
from garden_engines.odds.simulation import MAX_GAMES, seed_for, simulate
from garden_engines.seeds import game_seed
from garden_engines.strategy import player_name, weights_of
from garden_engines.values import Odds, Rows, percent


class Tournament(list[dict[str, Any]]):
    """A row for each pair, and one for each strategy that was withdrawn."""

    def __init__(
        self, rows: Rows, faults: Mapping[str, str], unfinished: Mapping[Any, int]
    ) -> None:
        self.faults = dict(faults)
        """What each withdrawn strategy did wrong."""
        self._played, self._unfinished = rows, unfinished
        withdrawn = [{"strategy": name, "opponent": None, **_score(0, 0)} for name in faults]
        super().__init__(self._with_faults([*rows, *withdrawn]) if faults else rows)

    @property
    def league(self) -> Rows:
        """A row a strategy, over all its games, the best first."""

        def row(name: str) -> dict[str, Any]:
            own = [each for each in self._played if each["strategy"] == name]
            totals = (sum(each[key] for each in own) for key in ("wins", "games"))
            stopped = sum(self._unfinished.get((name, each["opponent"]), 0) for each in own)
            return {"strategy": name, **_score(*totals), "unfinished": stopped}

        rows = [row(name) for name in dict.fromkeys(each["strategy"] for each in self)]
        chances = [each["chance"] for each in rows if each["games"]]
        for each in rows:
            ahead = (chance > each["chance"] for chance in chances)
            each["place"] = 1 + sum(ahead) if each["games"] else None
        rows.sort(key=lambda each: each["place"] or len(chances) + 1)
        return self._with_faults([{"place": each["place"], **each} for each in rows])

    def _with_faults(self, rows: Rows) -> Rows:
        return [{**row, "fault": self.faults.get(row["strategy"])} for row in rows]

    def _repr_html_(self) -> str:
        def cells(row: Mapping[str, Any]) -> list[str]:
            name = escape(str(row["strategy"]))
            if not row["games"]:
                return ["", name, "", "", "withdrawn" if row["fault"] else "no opponent left"]
            interval = f"{percent(row['low'])} to {percent(row['high'])}"
            return [str(row["place"]), name, f"{row['games']:,}", percent(row["chance"]), interval]

        headings = "Place", "Strategy", "Games", "Won", "95% interval"
        stopped = (
            f"{row['unfinished']:,} games of {row['strategy']} never ended, and count as lost."
            for row in self.league
            if row["unfinished"]
        )
        faults = (f"<p>{escape(words)}</p>" for words in (*self.faults.values(), *stopped))
        return display.table(headings, map(cells, self.league)) + "".join(faults)


class _Fault(Exception):
    def __init__(self, name: str, words: str) -> None:
        self.name, self.words = name, words


def tournament(
    game: Source,
    players: Iterable[Player] | Mapping[str, Player],
    games: int = 1_000,
    seed: int | None = None,
) -> Tournament:
    """Each strategy takes each seat for `games` games, against each other one in all the rest.

    In a team game, each fills every seat and has no opponent. A function that raises, or returns
    what is no move, is withdrawn, and its games count for nobody.

    >>> results = tournament("getaway", ["random", "loyal", lambda view, moves: 7], 100, seed=1)
    >>> [row["strategy"] for row in results.league], [*results.faults]
    (['loyal', 'random', '<lambda>'], ['<lambda>'])
    """
    setup = resolve_setup(game)
    games, seed = whole_number("games", games, 1, MAX_GAMES), seed_for(setup, seed)
    team, seats = engine_of(setup).team, range(len(setup.players))
    alone = team or len(seats) == 1
    entered, matches = _entered(players, fewest=1 if alone else 2), count(1)
    guarded = {name: _guarded(name, p) if callable(p) else p for name, p in entered.items()}

    @cache
    def odds(line_up: tuple[str, ...]) -> Odds:
        seated = changed(setup, {"players": [guarded[name] for name in line_up]})
        # Each line-up has luck of its own, or its games would not add to the evidence.
        return simulate(seated, games, game_seed(seed, next(matches)))

    def row(name: str, opponent: str | None) -> dict[str, object]:
        taken = seats[:1] if alone else seats
        rest = name if opponent is None else opponent
        played = [odds(tuple(name if s == own else rest for s in seats)) for own in taken]
        wins = sum(each.seats[own] * games for own, each in enumerate(played))
        unfinished[name, opponent] = sum(each.unfinished or 0 for each in played)
        return {"strategy": name, "opponent": opponent, **_score(wins, games * len(taken))}

    rows: Rows = []
    unfinished: dict[tuple[str, str | None], int] = {}
    faults = {
        name: f"The entry {name} is {quoted(player)}, and not a function."
        for name, player in entered.items()
        if not (callable(player) or isinstance(player, str))
    }
    for pair in [(name, None) for name in entered] if alone else permutations(entered, 2):
        try:
            rows += [] if faults.keys() & {*pair} else [row(*pair)]
        except _Fault as fault:
            faults[fault.name] = fault.words
    rows = [each for each in rows if not faults.keys() & {each["strategy"], each["opponent"]}]
    unopposed = [name for name in entered if name not in faults] if not rows else []
    rows += [{"strategy": name, "opponent": None, **_score(0, 0)} for name in unopposed]
    return Tournament(rows, faults, unfinished)


def _score(wins: float, games: int) -> dict[str, Any]:
    chance, low, high = share(round(wins, 4), games) if games else (None, None, None)
    return {"games": games, "wins": round(wins, 4), "chance": chance, "low": low, "high": high}


def _guarded(name: str, function: Callable[[Any, Any], object]) -> Player:
    def strategy(view: Any, actions: Any) -> object:
        answer: object = _Fault
        try:
            answer = function(view, actions)
            return weights_of(str(name), answer, actions)
        except (Exception, SystemExit) as error:
            nonsense = answer is not _Fault and isinstance(error, BadInput)
            raised = f"The strategy {name} raised {type(error).__name__}: {error}"
            raise _Fault(name, str(error) if nonsense else raised) from error

    return strategy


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
