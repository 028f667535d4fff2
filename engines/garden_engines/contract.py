"""The checks that every game must pass, for whoever writes one."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

from garden_engines import files
from garden_engines.checks import whole_number
from garden_engines.errors import BadInput
from garden_engines.game import MAX_TURNS, AnyGame, Chance, Choice, Over
from garden_engines.odds.playing import steps
from garden_engines.own_game import NO_TURNS, OwnGame
from garden_engines.record import Record
from garden_engines.strategy import random


def check_game(source: files.Source, games: int = 20) -> None:
    """Plays at random, and raises BadInput at the first breach of the protocol.

    >>> check_game("getaway", games=1)
    """
    game = files.resolve_setup(source)
    turns = 0
    for seed in range(whole_number("games", games, 1, 10_000)):
        record = random_game(game, seed)
        turns += record.counter().turns
        for state, action in zip(record.states(), record.actions, strict=False):
            if fault := next(_faults(game, state, action, Random(seed)), ""):
                raise BadInput(f"{game.name}: {fault} The state was {state!r:.300}.")
        if fault := _fault_of_the_whole(record):
            raise BadInput(f"{game.name}: {fault}")
    if not turns:
        raise BadInput(f"{game.name}: {NO_TURNS}")


def random_game(game: AnyGame, seed: int) -> files.AnyRecord:
    """Each step is checked as it is taken, since a record could not replay a faulty one."""
    state, actions = game.start(), []
    before = deepcopy(state)
    for action, after in steps(game, [random] * len(game.players), state, seed, 0):
        if before != state:
            raise BadInput(
                f"{game.name}: a state is not equal to a copy made before its step. Make a new "
                "state in apply, and let equal states compare equal, as tuples do."
            )
        if game.prompt(before) != game.prompt(state) or game.apply(before, action)[0] != after:
            raise BadInput(
                f"{game.name}: the same state gave two results for {action}. Keep nothing outside "
                "the state, and leave all luck to Chance."
            )
        state, before = after, deepcopy(after)
        actions.append(action)
    if not isinstance(game.prompt(state), Over):
        raise BadInput(f"{game.name}: played at random, it was not over in {MAX_TURNS:,} turns.")
    return Record(game, seed, tuple(actions))


def _faults(game: AnyGame, state: Any, action: Any, rng: Random) -> Iterator[str]:
    prompt = game.prompt(state)
    assert not isinstance(prompt, Over)
    offered = [*prompt.outcomes] if isinstance(prompt, Chance) else prompt.actions
    if len({*map(str, offered)}) < len(offered):
        yield "two actions on offer read the same. Give each its own str, and offer it once."
    if not isinstance(game, OwnGame) and game.read_action(str(action)) != action:
        yield f"read_action does not give back {action}."
    for seat in (None, *range(len(game.players))):
        view = game.view(state, seat)
        twin = game.imagine(view, rng)
        if game.view(twin, seat) != view:
            yield f"imagine gave a state that does not fit the view of seat {seat}."
        if isinstance(prompt, Choice) and prompt.seat == seat and game.prompt(twin) != prompt:
            yield f"the choices of seat {seat} depend on something that its view hides."
        if any(
            event.clause not in game.clauses for event in game.observe(state, action, seat).events
        ):
            yield f"an event of {action} cites a clause that is not among the game’s."


def _fault_of_the_whole(record: files.AnyRecord) -> str:
    storable = files.is_storable(record.game) and not any(map(callable, record.game.players))
    if storable and files.read_record(files.to_text(record)) != record:
        return "a saved game opens as another. Keep its settings in plain dataclass fields."
    return ""
