"""Odds that sharpen a slice at a time, so that the page can answer in between."""

from collections.abc import Iterable, Iterator
from threading import Lock

from garden_engines.values import Odds


class Estimate:
    """One question's odds, as sharp as they have got."""

    def __init__(self, source: Iterator[Odds]) -> None:
        self._source, self._sharpening = source, Lock()
        self.odds = next(source)
        self.finished, self.slices = self.odds.method != "simulated", 1

    @property
    def games(self) -> int:
        return self.odds.games or 0

    def sharpen(self) -> None:
        with self._sharpening:
            sharper = next(self._source, None)
            self.slices += 1
            self.odds, self.finished = sharper or self.odds, sharper is None

    def sharpest(self) -> Odds:
        while not self.finished:
            self.sharpen()
        return self.odds


def bluntest(estimates: Iterable[Estimate]) -> Estimate | None:
    """Sharpening this one next keeps a set of estimates on the same number of games."""
    unfinished = (estimate for estimate in estimates if not estimate.finished)
    return min(unfinished, key=lambda estimate: estimate.games, default=None)
