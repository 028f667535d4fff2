"""A user's own game needs four members. This gives it the rest of the protocol."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cached_property
from inspect import cleandoc
from random import Random
from typing import Any, cast

from garden_engines.checks import known_keys, listed, quoted, whole_number
from garden_engines.clauses import Clause, Event
from garden_engines.dist import Dist
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.game import PERSON, AnyGame, Chance, Choice, Observation, Over, Result
from garden_engines.register import ENGINE_GROUP, Register
from garden_engines.seeds import MAX_SEED
from garden_engines.strategy import read_players

MEMBERS = ("players", "start", "prompt", "apply")
NOBODY, MOST_SEATS = "nobody", 8
NO_TURNS = (
    "it is over before any seat has had a turn. Say whose roll each Chance is: None is only for "
    "a dealer."
)

Prompt = Chance[Any] | Choice[Any] | Over

_GAMES = Register[Any](ENGINE_GROUP)
_PLAIN = (bool, int, float, str)


@dataclass(frozen=True, slots=True)
class Told(Event):
    """An event that the rules gave as words, or as something that reads as words."""

    words: str


@dataclass(frozen=True, slots=True)
class _Ending(Result):
    """Winners share one win, unless they are a team, whatever the outcomes are called."""

    team: bool = False

    @property
    def share(self) -> float:
        return 1 if self.team else 1 / max(len(self.winners), 1)


class OwnGame:
    """Any other attribute is that of the rules themselves."""

    assumptions: tuple[Clause, ...] = ()

    def __init__(self, rules: Any, players: object = None, seed: object = None) -> None:
        self.rules, self.title = rules, type(rules).__name__
        if missing := [name for name in MEMBERS if not hasattr(rules, name)]:
            raise BadInput(f"{self.title} has no {listed(missing, 'or')}. A game needs all four.")
        if hasattr(rules, "view") != hasattr(rules, "imagine"):
            raise BadInput(
                f"{self.title} needs both view and imagine, or neither. Without imagine, its odds "
                "would be worked out from what the view hides."
            )
        self.strategies: Mapping[str, Callable[..., object]] = getattr(rules, "strategies", {})
        self.kinds = tuple(dict.fromkeys((PERSON, *self.strategies, "random")))
        self.players = read_players(players or rules.players, 1, MOST_SEATS, self.kinds)
        if len(self.players) != len(rules.players):
            raise BadInput(f"players: {self.title} has {len(rules.players)}. Give that many.")
        self.seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        self.seats = tuple(f"seat {seat + 1}" for seat in range(len(self.players)))
        self.names_outcomes = hasattr(rules, "outcomes")
        self.outcomes = tuple(rules.outcomes) if self.names_outcomes else (*self.seats, NOBODY)
        self.team = bool(getattr(rules, "team", False))
        self.turns_follow_seats = not hasattr(rules, "opens_turn")
        self._last: tuple[object, Prompt] | None = None

    @cached_property
    def installed_name(self) -> str:
        """Its entry point's, if it has one. Only then can a file name it."""
        return _GAMES.name_of(type(self.rules))

    @property
    def name(self) -> str:
        return self.installed_name or self.title

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        """Its docstring, unless it has some. A dataclass makes up a docstring if it has none."""
        words = cleandoc(type(self.rules).__doc__ or "")
        if not words or words.startswith(f"{self.title}("):
            words = "Its rules are written in Python. Only the moves that they allow are offered."
        usual = Clause("rules", "how to play", words, "own")
        return tuple(getattr(self.rules, "clauses", ())) or (usual,)

    def settings(self) -> dict[str, object]:
        own = {key: _storable(getattr(self.rules, key)) for key in _keys(self.rules)}
        every = {"game": self.name, **own, "players": [*self.players], "seed": self.seed}
        return {key: value for key, value in every.items() if value is not None}

    def changed(self, settings: Mapping[str, Any]) -> "OwnGame":
        """Its keys are `players`, `seed`, and the fields of a dataclass."""
        keys = _keys(self.rules)
        given = known_keys("", settings, {*keys, "players", "seed"}, "a key of this game")
        own = {key: _like(key, given[key], self.rules) for key in keys if key in given}
        rules = replace(self.rules, **own) if own else self.rules
        return OwnGame(rules, given.get("players", self.players), given.get("seed", self.seed))

    def start(self) -> Any:
        return self._hashable(self.rules.start())

    def prompt(self, state: Any) -> Prompt:
        """The last is remembered, since one step asks for it several times."""
        last = self._last
        if last is None or last[0] is not state:
            last = self._last = state, self._checked(self.rules.prompt(state))
        return last[1]

    def apply(self, state: Any, action: Any) -> tuple[Any, tuple[Any, ...]]:
        if action not in self.offers(state):
            raise self._refusal(state, action)
        done = self.rules.apply(state, action)
        if not (type(done) is tuple and len(done) == 2 and isinstance(done[1], tuple | list)):
            raise BadInput(
                f"{self.title}.apply returned {quoted(done)}. Return the next state and a tuple "
                "of what happened, which may be empty: return state, ()"
            )
        return self._hashable(done[0]), tuple(done[1])

    def view(self, state: Any, seat: int | None) -> Any:
        return self.rules.view(state, seat) if hasattr(self.rules, "view") else state

    def observe(self, state: Any, action: Any, seat: int | None) -> Observation[Any]:
        """Where the view hides something, an action might give it away, so none is shown."""
        if hasattr(self.rules, "observe"):
            seen = self.rules.observe(state, action, seat)
        elif hasattr(self.rules, "view") and not self._is_own_choice(state, seat):
            seen = Observation("a hidden step", ())
        else:
            seen = Observation(action, self.apply(state, action)[1])
        events = (e if isinstance(e, Event) else Told(self.clauses[0], str(e)) for e in seen.events)
        return Observation(seen.action, tuple(events))

    def imagine(self, view: Any, rng: Random) -> Any:
        return self.rules.imagine(view, rng) if hasattr(self.rules, "imagine") else view

    def opens_turn(self, state: Any) -> bool:
        """Only if the rules say. `TurnCounter` knows what to do if they do not."""
        return bool(self.rules.opens_turn(state))

    def read_action(self, text: str) -> Any:
        """Only a state can say which action some words are: see `offered`."""
        return text

    def offers(self, state: Any) -> Mapping[Any, object] | tuple[Any, ...]:
        prompt = self.prompt(state)
        if isinstance(prompt, Over):
            return ()
        return prompt.outcomes if isinstance(prompt, Chance) else prompt.actions

    def offered(self, state: Any, action: object) -> Any:
        """The action on offer that this is, or that reads as this does."""
        offers = self.offers(state)
        for alike in (lambda each: each == action, lambda each: str(each) == str(action)):
            if found := [each for each in offers if alike(each)]:
                return found[0]
        raise self._refusal(state, action)

    def __getattr__(self, name: str) -> Any:
        if name == "rules" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.rules, name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnGame) and self._key == other._key

    def __hash__(self) -> int:
        return hash((self.title, self.players, self.seed))

    def __repr__(self) -> str:
        return repr(self.rules)

    @property
    def _key(self) -> object:
        """An installed game is what its file says, whether or not its class can be compared."""
        installed = self.installed_name and not is_dataclass(self.rules)
        same = getattr(self.rules, "__dict__", self.rules) if installed else self.rules
        return self.title, same, self.players, self.seed

    def _is_own_choice(self, state: Any, seat: int | None) -> bool:
        prompt = self.prompt(state)
        return isinstance(prompt, Choice) and prompt.seat == seat

    def _checked(self, prompt: object) -> Prompt:
        seats = range(len(self.players))
        match prompt:
            case Chance(Mapping() as outcomes, seat) if seat is None or seat in seats:
                chances = outcomes if isinstance(outcomes, Dist) else Dist(outcomes)
                return Chance(chances, 0 if len(seats) == 1 else seat)
            case Choice(seat, actions) if seat in seats and (listed := tuple(actions)):
                return Choice(seat, listed)
            case Over(Result(_, tuple() | list() as won) as result) if set(won) <= set(seats):
                return Over(self._named(result))
        raise BadInput(
            f"{self.title}.prompt returned {prompt!r:.200}. Return Chance(outcomes, seat), "
            "Choice(seat, actions) with at least one action, or Over(Result(outcomes, winners)). "
            f"Seats count from 0 to {seats[-1]}."
        )

    def _named(self, result: Result) -> Result:
        winners = tuple(sorted(set(result.winners)))
        if not self.names_outcomes:
            names = tuple(self.seats[seat] for seat in winners) or (NOBODY,)
            return _Ending(names, winners, tuple(result.points), self.team)
        if not result.outcomes or not set(result.outcomes) <= set(self.outcomes):
            raise BadInput(
                f"{self.title} ended with the outcomes {quoted(result.outcomes)}. "
                f"Give a tuple of one or more of its own: {listed(map(quoted, self.outcomes))}."
            )
        return _Ending(tuple(result.outcomes), winners, tuple(result.points), self.team)

    def _hashable(self, state: object) -> Hashable:
        try:
            hash(state)
        except TypeError as error:
            raise BadInput(
                f"{self.title} has a state that could be changed ({error}). Use tuples, a "
                "NamedTuple or a frozen dataclass, so that a step can be taken back."
            ) from None
        return state

    def _refusal(self, state: Any, action: object) -> IllegalMove:
        offers = [*map(str, self.offers(state))]
        mend = f"Use {listed(offers[:20], 'or')}." if offers else "The game is over."
        return IllegalMove(f"{quoted(str(action))} is not on offer. {mend}", self.clauses[0])


def completed(game: Any) -> AnyGame:
    """A set-up with the whole protocol."""
    if isinstance(game, OwnGame) or _has_an_engine(game):
        return cast("AnyGame", game)
    if isinstance(game, type):
        raise BadInput(f"{game.__name__} is a class. Give one of its games: {game.__name__}().")
    if not any(hasattr(game, name) for name in MEMBERS):
        raise BadInput(
            f"{type(game).__name__} is not a game. Give a preset, a file, a set-up or a Record."
        )
    return OwnGame(game, seed=getattr(game, "seed", None))


class TurnCounter:
    """Unless a game says where its turns begin, a turn lasts while one seat is to act."""

    def __init__(self, game: AnyGame, mover: int | None = None) -> None:
        self._game, self.mover, self.turns = game, mover, 0
        self._follows_seats = isinstance(game, OwnGame) and game.turns_follow_seats

    def opens(self, state: Any) -> bool:
        """Whether the next action begins a turn."""
        if not self._follows_seats:
            return self._game.opens_turn(state)
        seat = self._seat(state)
        return seat is not None and (seat != self.mover or len(self._game.players) == 1)

    def is_under_way(self, state: Any) -> bool:
        """Whether a turn has begun, and is not over."""
        over = isinstance(self._game.prompt(state), Over)
        return bool(self.turns) and not (over or self.opens(state))

    def leave(self, state: Any) -> None:
        """Call it with each state in which an action is taken."""
        self.turns += self.opens(state)
        if isinstance(self._game, OwnGame) and (seat := self._seat(state)) is not None:
            self.mover = seat

    def _seat(self, state: Any) -> int | None:
        prompt = self._game.prompt(state)
        return None if isinstance(prompt, Over) else prompt.seat


def _has_an_engine(game: object) -> bool:
    name = getattr(game, "name", None)
    whole = isinstance(name, str) and hasattr(game, "settings") and hasattr(game, "read_action")
    return whole and name in _GAMES and not isinstance(_GAMES[str(name)], type)


def _keys(rules: Any) -> list[str]:
    return [field.name for field in fields(rules) if field.init] if is_dataclass(rules) else []


def _storable(value: object) -> object:
    """None for what a file cannot hold, which is then left at its default."""
    if isinstance(value, tuple | list) and all(isinstance(each, _PLAIN) for each in value):
        return [*value]
    return value if isinstance(value, _PLAIN) else None


def _like(key: str, value: object, rules: object) -> object:
    """A file's value must be of the same kind as the one that it replaces."""
    usual = getattr(rules, key)
    value = tuple(value) if isinstance(value, list) and not isinstance(usual, list) else value
    kinds = (int, float) if isinstance(usual, float) else type(usual)
    if key != "seed" and isinstance(usual, (*_PLAIN, tuple)) and not isinstance(value, kinds):
        raise BadInput(f"{key}: {quoted(value)} will not do. Give something like {quoted(usual)}.")
    return value
