"""Getaway written again from the rulebook, sharing no code with the engine.

It solves small tracks by direct elimination and linear programming, not by sweeps.
"""

from itertools import product

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import dok_array

NAMES = ("turtle", "hedgehog", "caterpillar", "rabbit")


def options(tiles, red, yellow):
    forward = {(i, 1) for i, name in enumerate(NAMES) if name in red or name in yellow}
    return sorted(forward | {(i, -1) for i in range(4) if yellow == "back" and tiles[i] > 0})


def shifted(tiles, move):
    return tuple(tile + move[1] * (i == move[0]) for i, tile in enumerate(tiles))


def at_random(tiles, moves):
    return moves


def loyal_to(name):
    own = NAMES.index(name)

    def choose(tiles, moves):
        def rank(move):
            animal, step = move
            if animal == own:
                return (0 if step > 0 else 3, 0)
            return (1, -tiles[animal]) if step < 0 else (2, tiles[animal])

        return [move for move in moves if rank(move) == min(map(rank, moves))]

    return choose


def best_by(wins, seat, seats):
    """Chooses the moves after which `wins[next seat, tiles]` is highest."""

    def choose(tiles, moves):
        worth = {move: wins[(seat + 1) % seats, shifted(tiles, move)] for move in moves}
        return [move for move in moves if worth[move] > max(worth.values()) - 1e-9]

    return choose


def _states(game):
    tracks = product(range(game.tiles + 1), repeat=4)
    return {state: row for row, state in enumerate(product(range(len(game.players)), tracks))}


def _endings(game):
    tracks = product(range(game.tiles + 2), repeat=4)
    ended = [tiles for tiles in tracks if tiles.count(game.tiles + 1) == 1]
    return {(s, t): t.index(game.tiles + 1) for s in range(len(game.players)) for t in ended}


def _steps(game, seat, tiles, choose):
    for red, yellow in product(game.red, game.yellow):
        liked = choose(tiles, options(tiles, red, yellow))
        shares = liked if isinstance(liked, dict) else dict.fromkeys(liked, 1 / len(liked))
        for move, share in shares.items():
            yield ((seat + 1) % len(game.players), shifted(tiles, move)), share / 36


def chain(game, choosers):
    """{(seat, tiles): four chances and the mean turns}"""
    states, endings = _states(game), _endings(game)
    matrix, known = np.eye(len(states)), np.zeros((len(states), 5))
    known[:, 4] = 1
    for (seat, tiles), row in states.items():
        for following, chance in _steps(game, seat, tiles, choosers[seat]):
            if following in endings:
                known[row, endings[following]] += chance
            else:
                matrix[row, states[following]] -= chance
    solved = dict(zip(states, np.linalg.solve(matrix, known), strict=True))
    return solved | {state: np.eye(5)[animal] for state, animal in endings.items()}


def best_wins(game, choosers, chooser, name):
    """{(seat, tiles): the chooser's chance under its best reply}, as a linear program."""
    states, endings, goal = _states(game), _endings(game), NAMES.index(name)
    columns, rows = dict(states), []
    for seat, tiles in states:
        if seat != chooser:
            rows.append(((seat, tiles), list(_steps(game, seat, tiles, choosers[seat]))))
            continue
        rolls = [tuple(options(tiles, *roll)) for roll in product(game.red, game.yellow)]
        rows.append(((seat, tiles), [((tiles, moves), 1 / 36) for moves in rolls]))
        for moves in sorted(set(rolls)):
            columns[tiles, moves] = len(columns)
            following = [((seat + 1) % len(game.players), shifted(tiles, move)) for move in moves]
            rows += [((tiles, moves), [(state, 1)]) for state in following]
    matrix, limits = dok_array((len(rows), len(columns))), np.zeros(len(rows))
    for row, (state, terms) in enumerate(rows):
        matrix[row, columns[state]] -= 1
        for following, chance in terms:
            if following in endings:
                limits[row] -= chance * (endings[following] == goal)
            else:
                matrix[row, columns[following]] += chance
    exactly = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}
    least = linprog(np.ones(len(columns)), matrix, limits, bounds=(0, 1), options=exactly).x
    wins = {state: least[column] for state, column in states.items()}
    return wins | {state: float(animal == goal) for state, animal in endings.items()}
