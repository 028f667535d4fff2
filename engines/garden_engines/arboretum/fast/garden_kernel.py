"""Planting, and the points of paths. Import it late."""

from garden_engines.arboretum.fast.layout import GARDEN, NONE, ROW, Fields
from garden_engines.odds.compiling import entry, kernel

_PURE_STEP = 2 * 16 + 1


@kernel
def value(card: int) -> int:
    return (int(card) & 7) + 1


@kernel
def _ends(card: int) -> tuple[int, int]:
    """The extra points for starting on a card, and for ending on it."""
    return int(value(card) == 1), 2 * int(value(card) == 8)


@kernel
def _pure(garden: Fields, card: int, near: Fields, row: int) -> tuple[int, int]:
    """`pure_rise` and `pure_onward` for a card with the trees in `near[row]` beside it."""
    start, end = _ends(card)
    rise, onward = 16 * start, 16 * end
    for side in range(4):
        tree = near[row, side]
        if tree != NONE and garden.card[tree] >> 3 == card >> 3:
            if garden.card[tree] < card:
                rise = max(rise, int(garden.pure_rise[tree]))
            else:
                onward = max(onward, int(garden.pure_onward[tree]))
    return rise + _PURE_STEP, onward + _PURE_STEP


@kernel
def pure_points(rise: int, onward: int) -> int:
    """Of the one-species path through a tree, if it is long enough to count double."""
    return (rise >> 4) + (onward >> 4) - 2 if (rise & 15) + (onward & 15) > 4 else 0


@kernel
def gain(garden: Fields, species: int, card: int, place: int) -> int:
    """As `Garden.gain`."""
    own, worth, lower, higher = card >> 3, value(card), False, False
    for side in range(4):
        tree = garden.beside[place, side]
        if tree == NONE:
            break
        lower |= value(garden.card[tree]) < worth
        higher |= value(garden.card[tree]) > worth
    total = 0
    # Only a card in the middle of a run can serve another species.
    for kind in range(0 if lower and higher else own, species if lower and higher else own + 1):
        rise = onward = 0
        for side in range(4):
            tree = garden.beside[place, side]
            if tree == NONE:
                break
            if value(garden.card[tree]) < worth:
                rise = max(rise, int(garden.rise[tree, kind]))
            elif value(garden.card[tree]) > worth:
                onward = max(onward, int(garden.onward[tree, kind]))
        points = rise + 1 + onward if rise and onward else 0
        if kind == own and (rise or onward):
            start, end = _ends(card)
            pure_rise, pure_onward = _pure(garden, card, garden.beside, place)
            points = max(rise + start + 1 + onward + end, pure_points(pure_rise, pure_onward))
        total += max(points - int(garden.points[kind]), 0)
    return total


@kernel
def best_gain(garden: Fields, species: int, card: int) -> int:
    best = 0
    for place in range(garden.free):
        best = max(best, gain(garden, species, card, place))
    return best


@kernel
def add_tree(garden: Fields, species: int, card: int, place: int) -> None:
    """All of planting but renewing the places, which a trial can do without."""
    new = int(garden.trees)
    garden.trees += 1
    garden.card[new], garden.spot[new] = card, garden.place[place]
    for side in range(4):
        tree = garden.links[new, side] = garden.beside[place, side]
        if tree != NONE:
            slot = 0
            while garden.links[tree, slot] != NONE:
                slot += 1
            garden.links[tree, slot] = new
    rank = new
    while rank and value(garden.card[garden.order[rank - 1]]) > value(card):
        garden.order[rank] = garden.order[rank - 1]
        rank -= 1
    garden.order[rank] = new
    for later in range(rank, new + 1):
        _trace(garden, species, garden.order[later], garden.rise, -1)
    for earlier in range(rank, -1, -1):
        _trace(garden, species, garden.order[earlier], garden.onward, 1)


@kernel
def _trace(garden: Fields, species: int, tree: int, runs: Fields, way: int) -> None:
    """Renews one tree's runs from those of its lower (-1) or higher (1) neighbours."""
    card = int(garden.card[tree])
    own, (start, end) = card >> 3, _ends(card)
    for kind in range(species):
        runs[tree, kind] = 0
    for side in range(4):
        other = garden.links[tree, side]
        if other == NONE:
            break
        if (value(garden.card[other]) - value(card)) * way > 0:
            for kind in range(species):
                if runs[other, kind]:
                    runs[tree, kind] = max(runs[tree, kind], runs[other, kind] + 1)
    rise, onward = _pure(garden, card, garden.links, tree)
    if way < 0:
        garden.pure_rise[tree] = rise
        if runs[tree, own]:
            points = max(runs[tree, own] + end, pure_points(rise, 16 * end + _PURE_STEP))
            garden.points[own] = max(garden.points[own], points)
    else:
        garden.pure_onward[tree] = onward
    runs[tree, own] = max(runs[tree, own], 1 + (start if way < 0 else end))


@entry(GARDEN, int, int, int)
def plant(garden: Fields, species: int, card: int, place: int) -> None:
    new, spot = int(garden.trees), int(garden.place[place])
    add_tree(garden, species, card, place)
    garden.free -= 1
    for later in range(place, garden.free):
        _shift(garden, later + 1, later)
    for step in (-ROW, -1, 1, ROW):
        planted = False
        for side in range(4):
            tree = garden.links[new, side]
            planted |= tree != NONE and garden.spot[tree] == spot + step
        if not planted:
            _border(garden, spot + step, new)


@kernel
def _border(garden: Fields, spot: int, tree: int) -> None:
    """Notes that a tree is beside a place, which may be a new one."""
    index = slot = 0
    while index < garden.free and garden.place[index] < spot:
        index += 1
    if index == garden.free or garden.place[index] != spot:
        for later in range(garden.free, index, -1):
            _shift(garden, later - 1, later)
        garden.free += 1
        garden.place[index] = spot
        for side in range(4):
            garden.beside[index, side] = NONE
    while garden.beside[index, slot] != NONE:
        slot += 1
    garden.beside[index, slot] = tree


@kernel
def _shift(garden: Fields, source: int, target: int) -> None:
    garden.place[target] = garden.place[source]
    for side in range(4):
        garden.beside[target, side] = garden.beside[source, side]
