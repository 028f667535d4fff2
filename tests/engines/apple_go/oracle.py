"""Apple Go written again from the rulebook, sharing no code with the engine.

It lists every position of a small game, card by card, and solves them all together.
"""

from collections import Counter
from functools import cache, cached_property
from itertools import count, product
from math import inf
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

HEADINGS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
BENDS = {"left": -1, "straight": 0, "right": 1}


class Position(NamedTuple):
    head: tuple  # Row, column and heading.
    snail: int
    pile: tuple  # Cards are kept sorted.
    used: tuple = ()
    hand: tuple = ()
    to_draw: int = 0
    laid: bool = False
    seat: int = 0


def cards_of(counts):
    return tuple(sorted(Counter(counts._asdict()).elements()))


def without(cards, card):
    return cards[: cards.index(card)] + cards[cards.index(card) + 1 :]


class Rules:
    def __init__(self, game):
        self.game, rows = game, game.board.split()
        marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        self.free = {square for square in marks if marks[square] != "#"}
        self.apple, worm = (next(s for s in marks if marks[s] == mark) for mark in "AW")
        self.start = Position((*worm, game.facing), 0, cards_of(game.pile))
        self.way = game.snail_steps or len(rows) - 1
        self.crawl, self.choices = cache(self.crawl), cache(self.choices)
        self.far = {(*self.apple, heading): 0 for heading in HEADINGS}
        for cards in count(1):
            heads = {(*square, h) for square, h in product(self.free, HEADINGS)} - set(self.far)
            near = [h for h in heads if any(self.crawl(h, card) in self.far for card in BENDS)]
            if not near:
                break
            self.far |= dict.fromkeys(near, cards)

    def crawl(self, head, card):
        """The head after a card, or None if it does not fit."""
        if card not in BENDS:
            return None
        heading = list(HEADINGS)[(list(HEADINGS).index(head[2]) + BENDS[card]) % 4]
        square = head[0] + HEADINGS[heading][0], head[1] + HEADINGS[heading][1]
        return (*square, heading) if square in self.free else None

    def fitting(self, head, cards):
        return [card for card in BENDS if card in cards and self.crawl(head, card)]

    def over(self, p):
        stuck = p.head not in self.far or not self.fitting(p.head, p.pile + p.used + p.hand)
        return p.head[:2] == self.apple or p.snail == self.way or stuck

    def passed(self, p, steps):
        used = () if self.game.replace else tuple(sorted(p.used + p.hand))
        seat = (p.seat + 1) % len(self.game.players)
        return Position(p.head, max(p.snail + steps, 0), p.pile, used, seat=seat)

    def choices(self, p):
        """{choice: the next position}; empty if nobody is choosing."""
        if p.to_draw or not p.hand or self.over(p):
            return {}
        found = {}
        for card in self.fitting(p.head, p.hand):
            q = p._replace(head=self.crawl(p.head, card), hand=without(p.hand, card), laid=True)
            found[f"lay {card}"] = q if self.fitting(q.head, q.hand) else self.passed(q, 0)
        if not (found and self.game.must_lay):
            found["stop"] = self.passed(p, 0 if p.laid else 1)
        if "back" in p.hand and not p.laid:
            found["snail back"] = self.passed(p, -p.hand.count("back"))
        return found

    def luck(self, p):
        """[(the next position, its chance)] for a roll or a draw."""
        if not p.to_draw:
            most = 3 if self.game.replace else len(p.pile + p.used)
            return [
                (
                    self.passed(p, 1) if face == "snail" else p._replace(to_draw=min(face, most)),
                    n / 6,
                )
                for face, n in Counter(self.game.die).items()
            ]
        pile, used = (p.pile, p.used) if p.pile else (p.used, ())
        found = []
        for card, n in Counter(pile).items():
            rest = pile if self.game.replace else without(pile, card)
            hand = tuple(sorted((*p.hand, card)))
            drawn = Position(p.head, p.snail, rest, used, hand, p.to_draw - 1, seat=p.seat)
            found.append((drawn, n / len(pile)))
        return found

    @cached_property
    def graph(self):
        """{position: [(the next position, its chance under random play)]}"""
        graph, waiting = {}, [self.start]
        while waiting:
            if (p := waiting.pop()) not in graph:
                ends = self.choices(p).values()
                chosen = [(q, 1 / len(ends)) for q in ends]
                graph[p] = chosen or ([] if self.over(p) else self.luck(p))
                waiting += (q for q, _ in graph[p])
        return graph

    def _settle(self, graph, known, maximising=()):
        """Value iteration: each position is worth `known` plus the mean, or best, of the next."""
        index = {p: row for row, p in enumerate(graph)}
        rows, columns, chances = zip(
            *((index[p], index[q], chance) for p in graph for q, chance in graph[p]), strict=True
        )
        matrix = csr_array((chances, (rows, columns)), shape=(len(index),) * 2)
        choosers = [index[p] for p in maximising]
        options = np.array([[index[q] for q, _ in (graph[p] * 5)[:5]] for p in maximising])
        values = known = np.array([known(p) for p in graph], dtype=float)
        while True:
            values, before = known + matrix @ values, values
            if choosers:
                values[choosers] = before[options].max(axis=1)
            if np.abs(values - before).max() < 1e-13:
                return dict(zip(graph, values, strict=True))

    @cached_property
    def best(self):
        """{position: best play's win chance}"""
        choosers = list(filter(self.choices, self.graph))
        return self._settle(self.graph, lambda p: p.head[:2] == self.apple, choosers)

    def values(self, lesson):
        """{position: the team's win chance and mean turns}. Experts go by `lesson.best`."""

        def nearest(p):
            onward = map(nearest, self.choices(p).values())
            return min(onward, default=(self.far.get(p.head, inf), p.snail))

        def liked(p):
            ends = self.choices(p)
            if self.game.players[p.seat] == "greedy":
                return [q for q in ends.values() if nearest(q) == nearest(p)]
            if self.game.players[p.seat] == "expert":
                seen = lesson.choices(p._replace(pile=self.start.pile, used=(), seat=0))
                best = max(lesson.best[q] for q in seen.values())
                return [ends[name] for name, q in seen.items() if lesson.best[q] > best - 1e-11]
            return list(ends.values())

        def known(p):
            return p.head[:2] == self.apple, not (p.hand or p.to_draw or self.over(p))

        chosen = {p: liked(p) for p in self.graph if self.choices(p)}
        played = {p: [(q, 1 / len(ends)) for q in ends] for p, ends in chosen.items()}
        return self._settle(self.graph | played, known)
