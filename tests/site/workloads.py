"""Work for every kernel. It is run natively, and as text in the site's own Python."""

import hashlib
from time import perf_counter

from garden_engines import AppleGo, Arboretum, Getaway, Getaway6Plus, Record, load, win_chances
from garden_engines.apple_go.fast.solver import Solver
from garden_engines.arboretum.fast.search import expert_choice
from garden_engines.getaway.fast import experts
from garden_engines.getaway.fast.arrays import race_for
from garden_engines.odds.engine import ENGINES, seat_strategies
from garden_engines.odds.simulation import play_by_rules, simulate
from garden_engines.record import next_action


def digest(*arrays):
    data = b"".join(array.astype(float).tobytes() for array in arrays)
    return hashlib.sha256(data).hexdigest()[:12]


def games(game, count):
    rollouts = ENGINES[game.name].forecast(game, game.view(game.start(), None)).rollouts()
    rollouts.play(1, range(1, 2))
    return lambda: digest((batch := rollouts.play(1, range(1, count + 1))).turns, batch.outcomes)


def solving(tiles, goals):
    game = Getaway(tiles=tiles)
    race = race_for(tiles, game.red, game.yellow)
    evenly = race.normalised(race.legal.astype(float))
    return lambda: digest(experts.solve(race, [evenly, evenly], goals)["values"])


def arboretum_expert():
    game = Arboretum(players=["greedy", "greedy"])
    record, strategies = Record(game, 1), seat_strategies(game)
    while not (len(record.actions) > 40 and record.state.phase == "plant"):
        record = record.then(next_action(game, record.state, strategies, 1, len(record.actions)))
    view = game.view(record.state, record.state.to_move)
    return lambda: str(expert_choice.__wrapped__(view))


def workloads(scale):
    return {
        "Solve Getaway 4+": solving(7, {}),
        "Solve it for an expert": solving(7, {0: 0}),
        "Apple Go's best play": lambda: digest(Solver(AppleGo()).best),
        "Games of Getaway 4+": games(load("getaway"), 1_000 * scale),
        "Games of Getaway 6+": games(load("getaway-6plus"), 1_000 * scale),
        "Games of Apple Go": games(load("apple-go"), 1_000 * scale),
        "Games of Arboretum": games(load("arboretum"), 40 * scale),
        "An Arboretum expert's move": arboretum_expert(),
    }


def answers():
    by_rules = play_by_rules(Getaway6Plus(players=["expert", "random"]), 1, range(1, 4))
    return [
        *(work() for work in workloads(1).values()),
        solving(2, {0: 0, 1: 1})(),
        digest(by_rules.turns),
        simulate(Getaway6Plus(players=["expert", "loyal", "random"]), 500, 2**52).chances,
        simulate(Arboretum(players=["expert", "random", "greedy"]), 1, 3).chances,
        simulate(AppleGo(players=["random", "expert"], must_lay=True), 500, 1).chances,
        f"{win_chances(AppleGo(replace=True)).chances['worm']:.12f}",
    ]


def timings():
    found = {}
    for name, work in workloads(50).items():
        times = []
        for _ in range(5):
            began = perf_counter()
            work()
            times.append(perf_counter() - began)
        found[name] = min(times)
    return found
