"""Signs that a table was not entered as a finished game could have left it."""

from collections.abc import Iterator

from garden_engines.arboretum.cards import HAND_SIZE
from garden_engines.arboretum.setup import MIN_SEATS, species_for
from garden_engines.arboretum.tables import Scored
from garden_engines.checks import listed


def doubts(scored: Scored) -> Iterator[str]:
    names, sheet = scored.names, scored.sheet
    trees = {name: len(garden.trees) for name, garden in zip(names, sheet.gardens, strict=True)}
    hands = zip(names, sheet.hands, strict=True)
    if short := [name for name, hand in hands if len(hand) < HAND_SIZE]:
        yield f"Not finished: {listed(short)} should have {HAND_SIZE} cards in hand."
    most = max(trees, key=trees.__getitem__)
    if empty := [name for name in names if not trees[name]]:
        yield f"No garden has been entered for {listed(empty)}."
    elif small := [name for name in names if trees[name] < trees[most] - 1]:
        yield (
            f"{most} has {trees[most]} trees, so {listed(small)} should have at least "
            f"{trees[most] - 1}: everyone plants one a turn. Look for a missing card."
        )
    seats = max(len(names), MIN_SEATS)
    if len(sheet.contests) > (allowed := len(species_for(seats))):
        yield (
            f"There are {len(sheet.contests)} species here, and a game for {seats} has only "
            f"{allowed}. Look for a wrong card or a missing player."
        )
