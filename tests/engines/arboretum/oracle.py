"""Scoring by brute force, on plain (species, value) pairs."""

from itertools import combinations, pairwise


def best_path(garden, species):
    """Tries every set of cards, in rising order."""
    cards, best = sorted(garden.items(), key=lambda planted: planted[1][1]), 0
    for size in range(2, 9):
        for chosen in combinations(cards, size):
            (_, first), (_, last) = chosen[0], chosen[-1]
            steps = (
                abs(p[0] - q[0]) + abs(p[1] - q[1]) == 1 and low[1] < high[1]
                for (p, low), (q, high) in pairwise(chosen)
            )
            if first[0] == last[0] == species and all(steps):
                doubled = size >= 4 and all(card[0] == species for _, card in chosen)
                best = max(best, size * (1 + doubled) + (first[1] == 1) + 2 * (last[1] == 8))
    return best


def rights(hands, species, one_cancels_eight):
    sums = []
    for hand in hands:
        others = [card for other in hands if other is not hand for card in other]
        void = one_cancels_eight and (species, 1) in others
        sums.append(sum(v for s, v in hand if s == species and not (v == 8 and void)))
    return [seat for seat, total in enumerate(sums) if total == max(sums)]


def deals(unseen, sizes):
    """Every way to fill hands of these sizes. The rest is the pile."""
    if not sizes:
        yield []
        return
    for hand in combinations(unseen, sizes[0]):
        for rest in deals([card for card in unseen if card not in hand], sizes[1:]):
            yield [list(hand), *rest]
