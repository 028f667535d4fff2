"""How strong Arboretum's bots are. Run: python -m tests.benchmarks.arboretum_bots [GAMES]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from time import process_time

from garden_engines import Arboretum, Choice, Over
from garden_engines.intervals import wilson
from garden_engines.odds.engine import seat_strategies
from garden_engines.record import next_action
from garden_engines.seeds import game_seed


def play(players, seed):
    """Each player's share of the win, seconds of thought and turns."""
    game = Arboretum(players=players)
    strategies, state, step = seat_strategies(game), game.start(), 0
    seconds = [0.0, 0.0]
    while not isinstance(prompt := game.prompt(state), Over):
        began = process_time()
        action = next_action(game, state, strategies, seed, step)
        if isinstance(prompt, Choice):
            seconds[prompt.seat] += process_time() - began
        state, step = game.apply(state, action)[0], step + 1
    winners = prompt.result.winners
    return {
        name: ((seat in winners) / len(winners), seconds[seat], len(state.gardens[seat].trees))
        for seat, name in enumerate(players)
    }


def match(strong, weak, games):
    """Every deal is played twice, with the seats swapped."""
    seeds = [game_seed(1, number // 2 + 1) for number in range(games)]
    seatings = [(strong, weak), (weak, strong)] * (games // 2)
    play((strong, weak), 0)  # Compiling is not thinking.
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(play, seatings, seeds))
    wins, seconds, turns = map(sum, zip(*(result[strong] for result in results), strict=True))
    _, their_seconds, their_turns = map(
        sum, zip(*(result[weak] for result in results), strict=True)
    )
    low, high = wilson(wins, len(results))
    ratio = seconds / turns / (their_seconds / their_turns)
    print(
        f"{strong} beats {weak} in {wins / len(results):.1%} of {len(results)} games "
        f"({low:.1%} to {high:.1%}), at {seconds / turns:.3f} s a turn: {ratio:.0f} times {weak}'s"
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 400
    match("greedy", "random", count)
    match("expert", "greedy", count)
