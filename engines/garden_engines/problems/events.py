"""Any event or amount that follows from a few rolls and draws: exactly, and as trials."""

from collections.abc import Callable
from functools import cache

from garden_engines.devices import bag
from garden_engines.dist import Dist
from garden_engines.problems.counting import binomial
from garden_engines.trials.bags import YES, YES_OR_NO, Bag, Drawn, Things, Valued, yes_or_no

Event = Callable[[Things], bool]


def draws(*bags: Bag) -> Dist[Things]:
    """All that comes out of them, in order. To put a card back, give its pile twice."""
    found = Dist[Things]({(): 1})
    for each in bags:
        found += bag(each.things).draw(each.draws, replace=False)
    return found


def event(
    id: str, text: str, bags: tuple[Bag, ...], happens: Event, given: Event | None = None
) -> Drawn:
    return Drawn(
        id=id,
        text=text,
        outcomes=YES_OR_NO,
        bags=bags,
        judge=lambda things: yes_or_no(happens(things)),
        given=given,
        exact=cache(lambda: draws(*bags).given(given or bool).map(lambda t: yes_or_no(happens(t)))),
        most=100_000,
    )


def measure(
    id: str, text: str, unit: str, bags: tuple[Bag, ...], worth: Callable[[Things], int]
) -> Valued:
    return _valued(id, text, unit, bags, worth, draws(*bags).map(worth))


def repeated(single: Drawn, times: int, text: str, unit: str) -> Valued:
    """How many of so many separate trials say yes."""
    size = len(single.sources)

    def count(things: Things) -> int:
        trials = (things[first : first + size] for first in range(0, len(things), size))
        return sum(single.judge(each) == YES for each in trials)

    exact = binomial(times, single.exact().chance(YES.__eq__))
    return _valued(f"{single.id}-{times}", text, unit, single.bags * times, count, exact)


def _valued(
    id: str,
    text: str,
    unit: str,
    bags: tuple[Bag, ...],
    worth: Callable[[Things], int],
    exact: Dist[int],
) -> Valued:
    plain = Drawn(
        id=id,
        text=text,
        outcomes=tuple(map(str, sorted(exact))),
        bags=bags,
        judge=lambda things: str(worth(things)),
        exact=lambda: exact.map(str),
        most=10_000,
    )
    return Valued.of(plain, unit, {str(value): value for value in exact})
