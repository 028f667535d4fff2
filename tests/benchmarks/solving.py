"""Solving Getaway 4+ beside the Storm model checker, and how solving grows with size."""

import os
import tempfile
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

from garden_engines import AppleGo, Getaway, after, bot, game_length, markov_chain, win_chances
from garden_engines.apple_go.fast import solver as apple_solver
from garden_engines.getaway import ANIMALS
from garden_engines.getaway.fast import arrays, solver
from garden_engines.getaway.rules import roll_moves, rolls
from tests.benchmarks.figures import Figure, seconds

GAME = Getaway(players=["expert", "random", "random", "random"], favourites=ANIMALS)
AGREEMENT = 1e-5
"""Storm's value iteration stops at a relative change of a millionth, which is no bound."""


def solve_afresh(game):
    """With compiled code, but no table in memory or on disk."""
    for cache in solver._for_built_ins, arrays.race_for, apple_solver._solver:
        cache.cache_clear()
    usual = os.environ["GARDEN_ODDS_CACHE"]
    with tempfile.TemporaryDirectory() as os.environ["GARDEN_ODDS_CACHE"]:
        odds = win_chances(game)
    os.environ["GARDEN_ODDS_CACHE"] = usual
    assert odds.method == "solved"


def prism_model(game):
    """As small as it can be: a random seat's roll and choice are one step."""
    offers = Counter()
    for roll, chance in rolls(game.red, game.yellow).items():
        offers[frozenset(roll_moves(roll))] += chance

    def made(move):
        return f"({move.animal}'={move.animal}{move.step:+})&(seat'=mod(seat+1,4))&(offer'=0)"

    numbered = list(enumerate(offers, 1))
    rolling = "+".join(f"{offers[offer]}:(offer'={n})" for n, offer in numbered)
    commands = [f"seat=0&offer=0 -> {rolling}"]
    commands += [
        f"offer={n}&{move.animal}{move.step:+}>=0 -> {made(move)}"
        for n, offer in numbered
        for move in offer
    ]
    for on_start in product((True, False), repeat=len(ANIMALS)):
        stuck, moves = dict(zip(ANIMALS, on_start, strict=True)), Counter()
        for offer, chance in offers.items():
            legal = [move for move in offer if move.step > 0 or not stuck[move.animal]]
            moves.update({move: Fraction(chance, len(legal)) for move in legal})
        guard = "&".join(f"{animal}{'=' if stuck[animal] else '>'}0" for animal in ANIMALS)
        commands.append(
            f"seat>0&{guard} -> " + "+".join(f"{p}:{made(m)}" for m, p in moves.items())
        )
    return "\n".join(
        [
            "mdp",
            f"formula racing = max({','.join(ANIMALS)})<={game.tiles};",
            "module race",
            *(f"{animal}:[0..{game.tiles + 1}];" for animal in ANIMALS),
            f"seat:[0..3]; offer:[0..{len(offers)}];",
            *(f"[] racing&{command};" for command in commands),
            "[] !racing -> true;",
            "endmodule",
        ]
    )


def storm_solver(text):
    """Parsing is left out of its time."""
    import stormpy

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "getaway.prism").write_text(text)
        program = stormpy.parse_prism_program(f"{folder}/getaway.prism")
    (goal,) = stormpy.parse_properties(f"Pmax=? [F turtle>{GAME.tiles}]", program)

    def solve(with_positions=False):
        options = stormpy.BuilderOptions([goal.get_raw_formula()])
        options.set_build_state_valuations(with_positions)
        model = stormpy.build_model(program, options=options)
        return program, model, stormpy.model_checking(model, goal)

    return solve


def beside_storm():
    """Storm is timed on the positions that the start leads to, which are half of them."""
    model = prism_model(GAME)
    own, storm = seconds(lambda: solve_afresh(GAME), storm_solver(model), rounds=9)
    yield Figure("Solve Getaway 4+, ms; Storm", 1_000 * own, 1_000 * storm, at_most=1 / 3)
    yield _agreement(*storm_solver(f"{model}\ninit racing&offer=0 endinit")(with_positions=True))


def _agreement(program, model, result):
    solved = solver.solver_for(GAME)
    values, gaps = solved.solution(ANIMALS).values, []
    variables = {v.name: v.expression_variable for v in program.modules[0].integer_variables}
    for state in range(model.nr_states):
        at = {name: model.state_valuations.get_value(state, v) for name, v in variables.items()}
        tiles = tuple(at[animal] for animal in ANIMALS)
        if not at["offer"] and max(tiles) <= GAME.tiles:
            gaps.append(
                abs(values[at["seat"], solved.race.position(tiles), 0] - result.get_value(state))
            )
    assert len(gaps) == 4 * solved.race.size, len(gaps)
    assert max(gaps) < AGREEMENT, max(gaps)
    return f"  The values of all {len(gaps):,} positions agree to within {max(gaps):.1e}."


def growth():
    """Each is set beside the real track or the default board."""
    tracks = {
        f"Getaway 4+, {tiles} tiles": Getaway(players=GAME.players, favourites=ANIMALS, tiles=tiles)
        for tiles in (7, 3, 11, 15)
    }
    boards = {
        f"Apple Go, {columns} by {rows}": AppleGo(board=_open_board(columns, rows), replace=True)
        for columns, rows in ((7, 10), (5, 5), (11, 15), (15, 20))
    }
    for games in tracks, boards:
        times = seconds(
            *(lambda game=game: solve_afresh(game) for game in games.values()), rounds=3
        )
        for name, taken in zip(games, times, strict=True):
            yield Figure(f"Solve {name}, ms; the first", 1_000 * taken, 1_000 * times[0])


def chains():
    """On the real track, over every deal. Each is set beside listing five turns by the rules."""
    game = Getaway()
    loyal = bot(game, "loyal")
    by_rules = Getaway(players=[lambda view, moves: loyal(view, moves), "loyal"])
    works = {
        "after five turns": lambda: after(game, 5),
        "after 30 turns": lambda: after(game, 30),
        "game_length": lambda: game_length(game),
        "markov_chain": lambda: markov_chain(game),
    }
    baseline, *times = seconds(lambda: after(by_rules, 5), *works.values(), rounds=1)
    for name, taken in zip(works, times, strict=True):
        yield Figure(f"Getaway 4+, {name}, ms; five by the rules", 1_000 * taken, 1_000 * baseline)


def _open_board(columns, rows):
    marks = ["A", *"." * (rows - 2), "W"]
    return "\n".join(mark.center(columns, ".") for mark in marks)
