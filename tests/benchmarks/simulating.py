"""Simulation beside OpenSpiel and beside the readable rules, and how it grows with the count."""

import subprocess
import sys
from random import Random
from statistics import mean

from garden_engines import AppleGo, Arboretum, Getaway6Plus, simulate
from garden_engines.odds.simulation import play_by_rules
from tests.benchmarks.figures import Figure, seconds

PIG_STEPS = 300_000
_PEAK = """
import sys, time
from garden_engines import simulate
simulate(sys.argv[1], 10, seed=1)
began = time.perf_counter()
simulate(sys.argv[1], int(sys.argv[2]), seed=1)
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(time.perf_counter() - began, int(peak.split()[1]) / 1_000)
"""


def play_pig(by_chances=True):
    """OpenSpiel's usual loop. Pig's die is fair, so a leaner one can skip its chances."""
    import pyspiel

    game, luck = pyspiel.load_game("pig"), Random(1)
    state = game.new_initial_state()
    for _ in range(PIG_STEPS):
        if state.is_terminal():
            state = game.new_initial_state()
        if by_chances and state.is_chance_node():
            action = pyspiel.sample_action(state.chance_outcomes(), luck.random())[0]
        else:
            action = luck.choice(state.legal_actions())
        state.apply_action(action)


def beside_openspiel():
    game, games = Getaway6Plus(players=["random", "random"]), 1_000_000
    turns = games * simulate(game, games, seed=1).mean_turns
    works = lambda: simulate(game, games, seed=1), play_pig, lambda: play_pig(by_chances=False)
    own, *pigs = seconds(*works, rounds=9)
    own, pig, leaner = turns / own / 1e6, *(PIG_STEPS / taken / 1e6 for taken in pigs)
    yield Figure("Getaway 6+, million turns a second; Pig's steps", own, pig, at_least=50)
    yield Figure("  the same; a loop that skips Pig's chances", own, leaner)


def beside_the_rules():
    sizes = {"Apple Go": (AppleGo(), 200_000, 300), "Arboretum": (Arboretum(), 10_000, 20)}
    for name, (game, many, few) in sizes.items():
        fast, readable = seconds(
            lambda game=game, many=many: simulate(game, many, seed=1),
            lambda game=game, few=few: play_by_rules(game, 1, range(1, few + 1)),
        )
        work = f"{name}, games a second; the readable rules"
        yield Figure(work, many / fast, few / readable, at_least=100)


def ten_times_the_games():
    """In a new process each, for its peak memory. The margins allow for a noisy machine."""
    counts = {"getaway": 300_000, "getaway-6plus": 10**6, "apple-go": 10**6, "arboretum": 20_000}
    for name, games in counts.items():
        _time_and_peak(name, 1)  # Compiling takes memory too.
        # The short run is repeated on both sides of the long one, to share its busy spells.
        runs = [_time_and_peak(name, games * times) for times in (1, 1, 10, 1, 1)]
        longer, later = runs.pop(2)
        time, peak = map(mean, zip(*runs, strict=True))
        yield Figure(f"{name}, {10 * games:,} games, s; a tenth", longer, time, at_most=11)
        yield Figure("  peak memory, MB", later, peak, at_most=1.02)


def _time_and_peak(name, games):
    printed = subprocess.check_output([sys.executable, "-c", _PEAK, name, str(games)], text=True)
    return [float(number) for number in printed.split()]
