"""Slows down whoever tries something too often."""

from collections import defaultdict
from math import ceil
from time import monotonic


class Allowance:
    """So many at once, and then a steady trickle."""

    def __init__(self, burst: float, a_second: float) -> None:
        self._burst, self._rate = burst, a_second
        self._left, self._at = burst, monotonic()

    @property
    def wait(self) -> float:
        """The seconds until one more is allowed."""
        now = monotonic()
        self._left, self._at = min(self._left + (now - self._at) * self._rate, self._burst), now
        return max(1 - self._left, 0) / self._rate

    def take(self) -> bool:
        allowed = not self.wait
        self._left -= allowed
        return allowed


class Guesses:
    """Wrong codes, from each address and from all together. A school may share one address."""

    _MOST_ADDRESSES = 10_000

    def __init__(self) -> None:
        self._all = Allowance(200, 1)
        self._each = defaultdict[str, Allowance](lambda: Allowance(15, 1 / 5))

    def wait(self, address: str) -> int:
        """Until then not even a right code is looked at, or waiting would stop no guesser."""
        own = self._each[address].wait if address in self._each else 0
        return ceil(max(self._all.wait, own))

    def missed(self, address: str) -> None:
        if len(self._each) > self._MOST_ADDRESSES:
            self._each.clear()
        self._all.take()
        self._each[address].take()
