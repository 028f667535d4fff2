"""Finds puzzles in games between bots: python -m garden_engines.problems.puzzle_finding"""

import sys
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import count, islice, product
from math import hypot
from random import Random

import msgspec

from garden_engines import files
from garden_engines.game import Choice, Over
from garden_engines.intervals import margin
from garden_engines.odds import playing
from garden_engines.odds.chances import forecasts
from garden_engines.odds.engine import Forecast, engine_of, seat_strategies
from garden_engines.odds.one_view import this_turn
from garden_engines.problems.first_question import FIRST, FIRST_FILE, FIRST_MOVES
from garden_engines.problems.puzzles import FILE, LEVELS, Kind, Puzzle
from garden_engines.record import Record

SIMPLE_BOTS = {
    "getaway": "loyal",
    "getaway-6plus": "loyal",
    "apple-go": "greedy",
    "arboretum": "greedy",
}
LEAST_LEAD, WIDE_LEAD, MARGINS = 0.015, 0.08, 3
"""A simulated lead must also be that many times its own 95% margin."""

_EACH, _MOST_CHOICES, _TRIED = 6, 8, 4
_OPEN = 0.06, 0.94
"""A chance outside these leaves little to play for."""


def clear_best(
    forecast: Forecast, choices: tuple[Hashable, ...], least: float = LEAST_LEAD
) -> tuple[Hashable, float, float] | None:
    """The first seat's best move, its chance and its lead, if there is no doubt of it."""
    found = None
    for each in zip(*(forecast.estimates(choice) for choice in choices), strict=False):
        ranked = sorted(zip(choices, each, strict=True), key=lambda pair: -pair[1].seats[0])
        (best, top), (_, second) = ranked[:2]
        lead = top.seats[0] - second.seats[0]
        noise = hypot(*(margin(o.seats[0], o.games) if o.games else 0 for o in (top, second)))
        if lead + noise / 4 < least:
            return None
        found = (best, top.seats[0], lead) if lead >= max(least, MARGINS * noise) else None
    return found


def _played(name: str, seed: int) -> files.AnyRecord:
    game = files.resolve_setup(name)
    played = playing.steps(game, seat_strategies(game), game.start(), seed, 0)
    return Record(game, seed, tuple(action for action, _ in played))


def _move(record: files.AnyRecord, level: int) -> Puzzle | None:
    """The simple bot never finds a hard one’s best move. An easy one’s has a wide lead."""
    game, state = record.game, record.state
    prompt = game.prompt(state)
    assert isinstance(prompt, Choice)
    choices = prompt.actions
    simple = engine_of(game).strategies(game)[SIMPLE_BOTS[game.name]]
    forecast, played = (
        forecasts(turn := this_turn(record), 0)[-1],
        simple(game.view(state, 0), choices),
    )
    guess = max(choices, key=lambda move: next(forecast.estimates(move)).seats[0])
    if (level == 3) == bool(played.get(guess, 0)):  # A first look saves most of the work.
        return None
    if found := clear_best(forecast, choices, WIDE_LEAD if level == 1 else LEAST_LEAD):
        best, chance, lead = found
        is_missed = not played.get(best, 0)
        if level == (3 if is_missed else 1 if lead >= WIDE_LEAD else 2) and chance > _OPEN[0]:
            return _puzzle(turn, "move", level, chance, str(best))
    return None


def _guess(record: files.AnyRecord, level: int) -> Puzzle | None:
    *_, odds = forecasts(turn := this_turn(record), 0)[-1].estimates()
    return (
        _puzzle(turn, "guess", level, odds.seats[0])
        if _OPEN[0] < odds.seats[0] < _OPEN[1]
        else None
    )


def _puzzle(turn: files.AnyRecord, kind: Kind, level: int, chance: float, best: str = "") -> Puzzle:
    position, actions = msgspec.json.decode(turn.position), [*map(str, turn.actions)]
    return Puzzle(turn.game.name, kind, level, turn.seed, position, actions, round(chance, 4), best)


def _steps(record: files.AnyRecord, kind: Kind, level: int) -> list[int]:
    """The further a guess is from the end, the harder it is."""
    game, length, steps = record.game, len(record.actions), []
    for step, state in enumerate(record.states()):
        prompt = game.prompt(state)
        if isinstance(prompt, Over) or prompt.seat != 0:
            continue
        if (
            kind == "guess"
            and game.opens_turn(state)
            and level == 1 + 4 * (length - step) // length
        ):
            steps.append(step)
        if (
            kind == "move"
            and isinstance(prompt, Choice)
            and 1 < len(prompt.actions) <= _MOST_CHOICES
        ):
            steps += [step] * (3 * step > length)
    return steps


def find(name: str, kind: Kind, level: int) -> Iterator[Puzzle]:
    """No two are from one game."""
    for seed in count(1_000 * level):
        record = _played(name, seed)
        steps = _steps(record, kind, level)
        chosen = Random(seed).sample(steps, min(len(steps), _TRIED))
        tried = (
            (_move if kind == "move" else _guess)(
                replace(record, actions=record.actions[:n]), level
            )
            for n in chosen
        )
        yield from islice(filter(None, tried), 1)


def first_chances() -> dict[str, float]:
    forecast, game = forecasts(FIRST, 0)[-1], FIRST.game
    odds = {move: next(forecast.estimates(game.read_action(move))) for move in FIRST_MOVES}
    return {move: round(each.seats[0], 6) for move, each in odds.items()}


if __name__ == "__main__":
    FIRST_FILE.write_bytes(msgspec.json.encode(first_chances()) + b"\n")
    lines: list[bytes] = []
    kinds: tuple[Kind, ...] = ("move", "guess")
    for level, kind, name in product(LEVELS, kinds, SIMPLE_BOTS):
        print(name, kind, LEVELS[level], file=sys.stderr)
        lines += map(msgspec.json.encode, islice(find(name, kind, level), _EACH))
    FILE.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")
