"""Between the readable rules and the kernels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from garden_engines.dist import Dist
from garden_engines.game import MAX_TURNS
from garden_engines.getaway.odds import rolls_offering
from garden_engines.getaway.rules import MOVES, deals, face_moves, possible, roll_moves, rolls
from garden_engines.getaway.setup import ANIMALS, STAND_IN
from garden_engines.getaway.values import Move
from garden_engines.getaway_6plus.fast import layout
from garden_engines.getaway_6plus.fast.layout import NONE, Fields
from garden_engines.getaway_6plus.fast.weights import WEIGHTS
from garden_engines.getaway_6plus.rules import Getaway6Plus
from garden_engines.getaway_6plus.setup import DICE, OBJECTS
from garden_engines.getaway_6plus.values import Action, PlaceLettuce, State, View
from garden_engines.odds.notes import live_players
from garden_engines.odds.speed import compiled
from garden_engines.seeds import series_key
from garden_engines.values import Batch

_STRATEGIES = {"random": layout.RANDOM, "loyal": layout.LOYAL, "expert": layout.EXPERT}
_BACKS = dict(zip((*DICE, *OBJECTS), range(layout.RED, layout.SKATEBOARD + 1), strict=True))
_RAREST_OFFER = 0.03


def play_fast(game: Getaway6Plus, seed: int, numbers: range) -> Batch | None:
    if any(map(callable, game.players)) or not compiled():
        return None
    start = game.view(game.start(), None)
    states = Dist.uniform(game.with_cards(start, d) for d in deals(game.start().favourites))
    first_step = 0 if game.favourites else 1
    return play_from(game, live_players(game, STAND_IN), states, first_step, seed, numbers)


def play_from(
    game: Getaway6Plus,
    players: tuple[str, ...],
    states: Dist[State],
    first_step: int,
    seed: int,
    numbers: range,
) -> Batch:
    """Games that begin in one of the states, which the luck of step 0 picks."""
    from garden_engines.getaway_6plus.fast.playout_kernel import play_out

    starts = packed_states(game, list(states))
    begun, escaped, turns = play_out(
        np.uint64(series_key(seed)),
        np.arange(numbers.start, numbers.stop),
        packed_setup(game, players),
        starts,
        np.array([float(chance) for chance in states.values()]),
        (first_step, MAX_TURNS),
    )
    # A column at a time in memory, which is how they are summed.
    outcomes = escaped == np.arange(len(ANIMALS))[:, None]
    seats = escaped == starts["cards"].T[: len(players)].take(begun, axis=1)
    return Batch(numbers, outcomes.astype(float).T, seats.astype(float).T, turns)


def expert_choices(game: Getaway6Plus, view: View, actions: tuple[Action, ...]) -> list[Action]:
    from garden_engines.getaway_6plus.fast.expert_kernel import expert

    bits = {action: 1 << _bit(action) for action in actions}
    setup = packed_setup(game, live_players(game, STAND_IN))
    lettuce = isinstance(actions[0], PlaceLettuce)
    liked = expert(setup, packed_states(game, [view])[0], sum(bits.values()), lettuce)
    return [action for action, bit in bits.items() if liked & bit]


@lru_cache(maxsize=32)
def packed_setup(game: Getaway6Plus, players: tuple[str, ...]) -> Fields:
    setup = np.zeros(1, layout.SETUP).view(np.recarray)[0]
    setup.tiles, setup.seats, setup.secret = game.tiles, len(players), game.cards == "secret"
    setup.start_back = _back(game.start_effect)
    setup.strategy[: len(players)] = [_STRATEGIES[player] for player in players]
    # Equal faces lie together, in the order of the readable rules' distributions.
    cells = Counter({roll: int(p * 36) for roll, p in rolls(game.red, game.yellow).items()})
    masks = bytes(_mask(roll_moves(roll)) for roll in cells.elements())
    setup.rolls = np.frombuffer(masks + bytes(4), "<i8")
    faces = (*Counter(game.red).elements(), *Counter(game.yellow).elements())
    setup.faces = [_mask(face_moves(face)) for face in faces]
    offers = [float(rolls_offering(game.plain, Move(animal, 1)).chance) for animal in ANIMALS]
    setup.luck = np.log(np.maximum(offers, _RAREST_OFFER) / np.mean(offers))
    setup.weights = WEIGHTS
    return setup


def packed_states(game: Getaway6Plus, races: Sequence[State | View]) -> Fields:
    """States that differ only in their cards."""
    packed: Any = np.zeros(len(races), layout.STATE).view(np.recarray)
    race, garden, state = races[0], races[0].garden, packed[0]
    state.places = int.from_bytes(race.positions, "little")
    state.to_move, state.rerolling = race.to_move, garden.rerolling
    state.escaped, state.mover = _animal(race.escaped), _animal(garden.mover)
    state.eater, state.skater = _animal(garden.eater), _animal(garden.skater)
    for place in "lettuce", "trampoline", "bush":
        state[place] = NONE if getattr(garden, place) is None else getattr(garden, place)
    state.flipped, state.resolved = len(garden.backs), len(garden.backs) - len(garden.queue)
    for pending in garden.queue:
        state.backs[pending.tile] = _back(pending.effect)
        state.flippers[pending.tile] = _animal(pending.animal)
    unseen = [_back(effect) for effect in game.unseen(race).elements()]
    state.unseen_count, state.unseen[: len(unseen)] = len(unseen), unseen
    offer = roll_moves(race.roll) if race.roll else face_moves(garden.face) if garden.face else ()
    state.offer = _mask(possible(offer, race))
    packed[1:] = state
    cards = [[_animal(card) for card in race.favourites] for race in races]
    packed["cards"][:, : len(race.favourites)] = cards
    return packed


def _animal(name: str | None) -> int:
    return ANIMALS.index(name) if name else NONE


def _bit(action: Action) -> int:
    if isinstance(action, Move):
        return MOVES.index(action)
    return action.tile if isinstance(action, PlaceLettuce) else layout.REROLL


def _mask(moves: Iterable[Move]) -> int:
    return sum(1 << _bit(move) for move in moves)


def _back(effect: str) -> int:
    return _BACKS.get(effect) or _mask(face_moves(effect))
