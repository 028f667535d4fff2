"""Where a move ends, given the Lettuce, the Trampoline and the Skateboard."""

from dataclasses import replace

from garden_engines.clauses import Clause
from garden_engines.getaway.values import Move
from garden_engines.getaway_6plus import clauses
from garden_engines.getaway_6plus.values import Garden, Met, State, View

MEETINGS: dict[str, Clause] = {
    "finishes eating": clauses.LETTUCE,
    "eats": clauses.LETTUCE,
    "ignores lettuce": clauses.LETTUCE_PLACE,
    "skates": clauses.SKATEBOARD,
    "skates out": clauses.SKATE_OUT,
    "brakes": clauses.SKATEBOARD,
    "skates back": clauses.SKATEBOARD,
    "bounces": clauses.TRAMPOLINE,
    "eats, no bounce": clauses.BOUNCE,
    "back, no bounce": clauses.TRAMPOLINE,
    "skater, no bounce": clauses.SKATEBOARD,
}


def travel(race: State | View, move: Move) -> tuple[int, Garden, tuple[Met, ...]]:
    """The tile that the animal ends on, the garden afterwards, and what it met on the way."""
    garden, animal = replace(race.garden, mover=move.animal), move.animal
    tile, met = race.tile(animal), []

    def meet(what: str) -> None:
        met.append(Met(MEETINGS[what], what, tile))

    def hungry() -> bool:
        return tile == garden.lettuce and garden.eater is None

    if animal == garden.eater:
        meet("finishes eating")
        return tile, replace(garden, lettuce=None, eater=None), tuple(met)
    tile += move.step
    if animal == garden.skater:
        if move.step < 0:
            meet("skates back")
        elif tile > race.tiles:
            meet("skates out")
        elif hungry():
            meet("brakes")
        else:
            tile += 1
            meet("skates")
    if tile == garden.trampoline:
        if animal == garden.skater:
            meet("skater, no bounce")
        elif move.step < 0:
            meet("back, no bounce")
        elif hungry():
            meet("eats, no bounce")
        else:
            meet("bounces")
            tile += 1
    if hungry():
        meet("eats")
        garden = replace(garden, eater=animal)
    elif tile == garden.lettuce:
        meet("ignores lettuce")
    return tile, garden, tuple(met)
