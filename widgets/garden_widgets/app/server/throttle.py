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
    """Wrong codes, from each browser, from each address and from all together.

    A school may share one address. So an address is allowed a whole class's slips, and gets them
    back faster than any one browser can use them up.
    """

    _MOST_KNOWN = 10_000

    def __init__(self) -> None:
        self._all = Allowance(400, 1)
        self._addresses = defaultdict[str, Allowance](lambda: Allowance(200, 1 / 2))
        self._browsers = defaultdict[str, Allowance](lambda: Allowance(15, 1 / 5))

    def wait(self, address: str, browser: str) -> int:
        """Until then not even a right code is looked at, or waiting would stop no guesser."""
        return ceil(max(each.wait for each in self._allowances(address, browser)))

    def missed(self, address: str, browser: str) -> None:
        for each in self._allowances(address, browser):
            each.take()

    def _allowances(self, address: str, browser: str) -> tuple[Allowance, ...]:
        for known in self._addresses, self._browsers:
            if len(known) > self._MOST_KNOWN:
                known.clear()
        return self._all, self._addresses[address], self._browsers[browser or address]
