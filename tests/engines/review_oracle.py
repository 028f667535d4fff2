"""What each step of a game was worth, found by the second solvers."""

from functools import cache
from itertools import permutations

import numpy as np

from garden_engines import (
    AppleGo,
)
from garden_engines.getaway import ANIMALS, Deal, Roll
from tests.engines.apple_go import oracle as apple_oracle
from tests.engines.getaway import oracle

TEAM = AppleGo(
    players=["greedy", "random", "expert"],
    replace=True,
    snail_steps=3,
    board="A..\n.#.\n..W",
)


@cache
def chooser(game, seat, deal):
    """A seat's stated strategy, rebuilt. An expert answers the others, on the cards it can see."""
    if game.players[seat] != "expert":
        return oracle.at_random if game.players[seat] == "random" else oracle.loyal_to(deal[seat])
    alike = [d for d in permutations(ANIMALS, len(deal)) if d[seat] == deal[seat]]
    tables = [best_wins(game, seat, d) for d in (alike if game.cards == "secret" else [deal])]
    return oracle.best_by({s: np.mean([t[s] for t in tables]) for s in tables[0]}, seat, len(deal))


@cache
def best_wins(game, seat, deal):
    others = [None if s == seat else chooser(game, s, deal) for s in range(len(deal))]
    return oracle.best_wins(game, others, seat, deal[seat])


def getaway_by_oracle(record, seat):
    """The start, and {(step, cause): amount}. Each is measured against its own average or best."""
    game, seats, found = record.game, len(record.game.players), {}
    deals, tiles, mover = list(permutations(ANIMALS, seats)), game.positions, 0

    def fitting(cards):
        seen = range(seats) if game.cards == "open" else [seat]
        return {d: 1 for d in deals if not cards or all(d[s] == cards[s] for s in seen)}

    def mean(worth, *args):
        return sum(w * worth(deal, *args) for deal, w in belief.items()) / sum(belief.values())

    def before_roll(deal):
        return best_wins(game, seat, deal)[mover, tiles]

    def after_move(deal, move):
        return best_wins(game, seat, deal)[(mover + 1) % seats, oracle.shifted(tiles, move)]

    def after_roll(deal):
        if mover == seat:
            return max(after_move(deal, move) for move in moves)
        return np.mean([after_move(deal, m) for m in chooser(game, mover, deal)(tiles, moves)])

    belief = fitting(game.favourites)
    start = mean(before_roll)
    for step, action in enumerate(record.actions):
        if isinstance(action, Deal):
            belief = fitting(action.favourites)
            found[step, "luck"] = mean(before_roll) - start
            continue
        if isinstance(action, Roll):
            moves = oracle.options(tiles, action.red, action.yellow)
            found[step, "luck"] = mean(after_roll) - mean(before_roll)
            continue
        move, expected = (ANIMALS.index(action.animal), action.step), mean(after_roll)
        if mover == seat:
            best = max(mean(after_move, other) for other in moves)
            found[step, "information"] = best - expected
            found[step, "choice"] = mean(after_move, move) - best
        else:
            liked = {deal: chooser(game, mover, deal)(tiles, moves) for deal in belief}
            weights = {d: belief[d] / len(liked[d]) for d in belief if move in liked[d]}
            if weights and game.players[mover] != "person":
                belief = weights
            found[step, "information"] = mean(after_roll) - expected
            found[step, "others"] = mean(after_move, move) - mean(after_roll)
        tiles, mover = oracle.shifted(tiles, move), (mover + 1) % seats
    return start, found


@cache
def team_wins(seat):
    rules = apple_oracle.Rules(TEAM)

    def nearest(p):
        onward = map(nearest, rules.choices(p).values())
        return min(onward, default=(rules.far.get(p.head, np.inf), p.snail))

    def liked(p):
        ends = list(rules.choices(p).values())
        if p.seat == seat or TEAM.players[p.seat] == "random":
            return ends
        if TEAM.players[p.seat] == "greedy":
            return [q for q in ends if nearest(q) == nearest(p)]
        return [q for q in ends if rules.best[q] > rules.best[p] - 1e-11]

    chosen = {p: liked(p) for p in rules.graph if rules.choices(p)}
    graph = rules.graph | {p: [(q, 1 / len(ends)) for q in ends] for p, ends in chosen.items()}
    own = [p for p in chosen if p.seat == seat]
    wins = rules._settle(graph, lambda p: p.head[:2] == rules.apple, own)

    def value(s):
        if s.ending:
            return float(s.ending == "apple")
        head, hand = (s.head.row, s.head.column, s.head.facing), tuple(sorted(s.hand))
        rest = {"to_draw": s.to_draw, "laid": s.has_laid, "seat": s.to_move}
        return wins[rules.start._replace(head=head, snail=s.snail, hand=hand, **rest)]

    return value
