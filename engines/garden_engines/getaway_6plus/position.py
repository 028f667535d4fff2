"""Where a race stands as a turn begins, with its flipped tiles and its objects."""

from collections import Counter
from dataclasses import replace

from msgspec.structs import astuple

from garden_engines.checks import quoted
from garden_engines.errors import IllegalMove
from garden_engines.getaway import position as race
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway_6plus import clauses
from garden_engines.getaway_6plus.setup import BUSH, LETTUCE, SKATEBOARD, TRAMPOLINE, Setup
from garden_engines.getaway_6plus.values import Garden, State


class Position(race.Position, frozen=True, omit_defaults=True):
    """These are as in `Garden`."""

    backs: tuple[str, ...] = ()
    lettuce: int | None = None
    eater: str | None = None
    trampoline: int | None = None
    skater: str | None = None
    bush: int | None = None


_OBJECTS = ("backs", "lettuce", "eater", "trampoline", "skater", "bush")


def placed(game: Setup, start: State, position: Position) -> State:
    state = race.placed(start, position)
    _check_backs(game, position)
    _check_objects(game, position)
    return replace(state, garden=Garden(**{name: getattr(position, name) for name in _OBJECTS}))


def position_of(state: State) -> Position:
    objects = {name: getattr(state.garden, name) for name in _OBJECTS}
    return Position(*astuple(race.position_of(state)), **objects)


def _check_backs(game: Setup, position: Position) -> None:
    backs = position.backs
    if len(backs) < min(position.tiles):
        name = f"tile {len(backs)}" if backs else "Start"
        raise IllegalMove(
            f"Every animal is past {name}, so it has flipped. Enter its back.", clauses.FLIP
        )
    if len(backs) > game.tiles:
        raise IllegalMove("The last tile cannot flip before the race is over.", clauses.FLIP)
    extra = Counter(backs[1:]) - Counter(game.effects)
    if wrong := [*extra, *({*backs[:1]} - {game.start_effect})]:
        raise IllegalMove(
            f"This set-up has no {quoted(wrong[0])} back left for that tile.", clauses.BACKS
        )


def _check_objects(game: Setup, position: Position) -> None:
    objects = (
        (LETTUCE, position.lettuce, range(1, game.tiles + 1), clauses.LETTUCE),
        (TRAMPOLINE, position.trampoline, range(game.tiles + 1), clauses.TRAMPOLINE),
        (SKATEBOARD, position.skater, ANIMALS, clauses.SKATEBOARD),
        (BUSH, position.bush, range(len(game.players)), clauses.BUSH),
    )
    for name, place, places, rule in objects:
        if place is not None and name not in position.backs:
            raise IllegalMove(
                f"The {name.title()} is not in play until its tile has flipped.", rule
            )
        if place is not None and place not in places:
            raise IllegalMove(f"The {name.title()} cannot be there.", rule)
    if position.trampoline is None and position.backs[-1:] == (TRAMPOLINE,):
        raise IllegalMove("The Trampoline has just come out. Say where it is.", clauses.TRAMPOLINE)
    if position.trampoline is not None and position.trampoline < len(position.backs):
        raise IllegalMove("The Trampoline is gone once its tile has flipped.", clauses.TRAMPOLINE)
    if SKATEBOARD in position.backs and not position.skater:
        raise IllegalMove(
            "The Skateboard’s tile has flipped, so an animal has it.", clauses.SKATEBOARD
        )
    on_it = [a for a, tile in zip(ANIMALS, position.tiles, strict=True) if tile == position.lettuce]
    if position.eater is not None and position.eater not in on_it:
        raise IllegalMove("An animal can only be eating on the Lettuce’s tile.", clauses.LETTUCE)
