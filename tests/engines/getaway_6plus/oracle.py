"""Getaway 6+ written again from the rulebook, sharing no code with the engine.

It lists every position of a tiny track, step by step, and solves the chain by elimination.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array, eye_array
from scipy.sparse.linalg import spsolve

NAMES = ("turtle", "hedgehog", "caterpillar", "rabbit")


class Table(NamedTuple):
    hidden: tuple  # The garden tiles' backs that nobody has seen.
    tiles: tuple = (0, 0, 0, 0)
    seat: int = 0
    flipped: int = 0
    queue: tuple = ()  # Each is (the back, or None until it is seen; the animal that flipped it).
    offer: tuple = ()  # The moves that the dice allow.
    rerolling: bool = False
    lettuce: int | None = None
    eater: str | None = None
    trampoline: int | None = None
    skater: str | None = None
    bush: int | None = None


def start(game):
    return Table(tuple(sorted(game.effects)))


def offer(t, *faces):
    forward = [(name, 1) for name in NAMES if any(name in face for face in faces)]
    back = [(name, -1) for name, tile in zip(NAMES, t.tiles, strict=True) if tile]
    return tuple(forward + back * ("back" in faces))


def moved(game, t, animal, step):
    if animal == t.eater:
        return t._replace(eater=None, lettuce=None)
    uneaten, index = None if t.eater else t.lettuce, NAMES.index(animal)
    tile = t.tiles[index] + step
    if step > 0 and tile not in (uneaten, game.tiles + 1):
        tile += animal == t.skater or tile == t.trampoline
    tiles = (*t.tiles[:index], tile, *t.tiles[index + 1 :])
    flips = range(t.flipped, min(tiles) if tile <= game.tiles else 0)
    return t._replace(
        tiles=tiles,
        eater=animal if tile == uneaten else t.eater,
        flipped=t.flipped + len(flips),
        queue=t.queue + ((None, animal),) * len(flips),
        trampoline=None if t.trampoline in flips else t.trampoline,
    )


def winner(game, t):
    return NAMES[t.tiles.index(game.tiles + 1)] if game.tiles + 1 in t.tiles else None


def steps(game, t):
    """Whether a player chooses, and [(action, the next table)]. Luck takes each entry alike."""

    def done(t):
        return t if t.queue else t._replace(seat=(t.seat + 1) % len(game.players))

    backs = [back for back, _ in t.queue]
    if None in backs:
        return False, _flips(game, t, backs.index(None))
    if not backs and not t.offer:
        rolls = product(game.red, game.yellow)
        ready = t._replace(rerolling=False)
        return False, [(f"roll {r} {y}", ready._replace(offer=offer(t, r, y))) for r, y in rolls]
    back, rest = backs[0] if backs else None, t._replace(queue=t.queue[1:], offer=())
    if back in ("red", "yellow") and not t.offer:
        offers = [(face, offer(t, face)) for face in getattr(game, back)]
        return False, [(f"roll {f}", t._replace(offer=o) if o else done(rest)) for f, o in offers]
    if back == "lettuce":
        places = range(1, game.tiles + 1)
        return True, [(f"lettuce {n}", done(rest._replace(lettuce=n))) for n in places]
    if back in ("bush", "trampoline", "skateboard"):
        placed = {
            "bush": rest._replace(bush=t.seat),
            "trampoline": rest._replace(trampoline=max(t.tiles)),
            "skateboard": rest._replace(skater=t.queue[0][1]),
        }
        return True, [(f"take {back}", done(placed[back]))]
    moves = [(f"{a} {s:+}", done(moved(game, rest, a, s))) for a, s in t.offer or offer(t, back)]
    again = [("reroll", rest._replace(bush=None, rerolling=True))]
    return True, moves + again * (t.bush == t.seat and not backs)


def _flips(game, t, place):
    def showing(back):
        return (*t.queue[:place], (back, t.queue[place][1]), *t.queue[place + 1 :])

    if t.flipped == len(t.queue) - place:
        return [(f"flip {game.start_effect}", t._replace(queue=showing(game.start_effect)))]
    return [
        (f"flip {back}", t._replace(queue=showing(back), hidden=t.hidden[:i] + t.hidden[i + 1 :]))
        for i, back in enumerate(t.hidden)
    ]


def loyal(game, t, own, actions):
    tiles = dict(zip(NAMES, t.tiles, strict=True))

    def rank(action):
        match action.split():
            case ["lettuce", tile]:
                ahead = max(tiles[name] for name in NAMES if name != own) + 1
                return (int(tile) != min(ahead, game.tiles),)
            case [animal, "+1"]:
                return (0,) if animal == own else (3, tiles[animal])
            case [animal, "-1"]:
                return (4,) if animal == own else (2, -tiles[animal])
        return (1,)

    return [action for action in actions if rank(action) == min(map(rank, actions))]


def chain(game, deal, tables):
    """{table: four chances and the mean turns}, for the tables and all that can follow."""
    listed = list(dict.fromkeys(tables))
    rows, entries, known = {t: row for row, t in enumerate(listed)}, [], []
    for row, t in enumerate(listed):
        if animal := winner(game, t):
            known.append(np.eye(5)[NAMES.index(animal)])
            continue
        known.append([0, 0, 0, 0, not (t.queue or t.offer or t.rerolling)])
        chosen, onward = steps(game, t)
        if chosen and game.players[t.seat] == "loyal":
            liked = loyal(game, t, deal[t.seat], dict(onward))
            onward = [step for step in onward if step[0] in liked]
        for after, ways in Counter(after for _, after in onward).items():
            if rows.setdefault(after, len(listed)) == len(listed):
                listed.append(after)
            entries.append((ways / len(onward), row, rows[after]))
    chances, *places = zip(*entries, strict=True)
    matrix = eye_array(len(rows)) - csc_array((chances, places), shape=(len(rows),) * 2)
    return dict(zip(rows, spsolve(matrix.tocsc(), np.array(known, dtype=float)), strict=True))
