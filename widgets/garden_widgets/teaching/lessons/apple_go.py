"""What the Apple Go lessons share."""

from collections.abc import Callable, Iterable
from functools import partial

from markupsafe import Markup

from garden_engines.apple_go import AppleGo, Roll
from garden_engines.apple_go.setup import CARDS, SNAIL
from garden_engines.problems.snails import snail_chance
from garden_widgets.games.apple_go.outlook import thing
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons import materials
from garden_widgets.teaching.model.figures import named, table, things
from garden_widgets.teaching.model.plan import SoFar, Tally

face, card = partial(thing, "die"), partial(thing, "card")

OTHER = "other"
SNAIL_OR_NOT = {SNAIL: face(SNAIL), OTHER: Label("Dots", face("2").art)}


def faces_of(game: AppleGo) -> list[str]:
    return [*map(str, game.die)]


def rolls_in(so_far: SoFar) -> list[str]:
    return [str(action.face) for action in so_far.actions if isinstance(action, Roll)]


def snail_or_not(faces: Iterable[str]) -> list[str]:
    return [SNAIL if each == SNAIL else OTHER for each in faces]


def snail_tally(
    game: AppleGo,
    rolls: int,
    question: str = "What fraction of your rolls were Snails?",
    counted: Callable[[SoFar], list[str]] = rolls_in,
) -> Tally:
    return Tally(
        seen=lambda so_far: snail_or_not(counted(so_far)),
        outcomes=SNAIL_OR_NOT,
        goal=rolls,
        unit="rolls",
        focus=SNAIL,
        theory=snail_chance(game),
        question=question,
    )


def die_figure(game: AppleGo, *lit: str, caption: str = "The die’s six faces") -> Markup:
    faces = faces_of(game)
    return things(caption, map(face, faces), [n for n, each in enumerate(faces) if each in lit])


def pile_figure(piles: dict[str, tuple[int, ...]], lit: Iterable[tuple[int, int]] = ()) -> Markup:
    """A column for each pile; the last row is the total."""
    rows = [
        [named(card(kind)), *(pile[n] for pile in piles.values())] for n, kind in enumerate(CARDS)
    ]
    return table(["Card", *piles], [*rows, ["All", *map(sum, piles.values())]], [*lit])


def die_code(game: AppleGo) -> Markup:
    return materials.dice_code({"It means": [*map(face, faces_of(game))]})


def pile_cut_outs(game: AppleGo) -> Markup:
    return materials.cut_outs(
        card(kind) for kind, n in game.pile._asdict().items() for _ in range(n)
    )
