"""Entering a race from a real table, with its flipped tiles and its objects."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from htpy import Node

from garden_engines.getaway import ANIMALS
from garden_engines.getaway_6plus.position import Position
from garden_engines.getaway_6plus.setup import BUSH, LETTUCE, SKATEBOARD, TRAMPOLINE
from garden_widgets.drawing.svg import icon
from garden_widgets.games.getaway.entry import RaceEntry, picture, tile_name
from garden_widgets.games.getaway_6plus.panels import back
from garden_widgets.kit.entry import option, row

_BACK_OF = {
    "lettuce": LETTUCE,
    "eater": LETTUCE,
    "trampoline": TRAMPOLINE,
    "skater": SKATEBOARD,
    "bush": BUSH,
}


class GardenEntry(RaceEntry[Position]):
    kind = Position
    advice = f"{RaceEntry.advice} Then give the backs of the tiles that have flipped."

    def controls(self) -> Node:
        flipped = range(min(len(self.position.backs) + 1, self.game.tiles))
        return [super().controls(), map(self._back, flipped), self._objects()]

    def _back(self, tile: int) -> Node:
        backs, name = self.position.backs, tile_name(tile)
        left = Counter(self.game.effects) - Counter(backs[1:tile])
        options = (
            option(
                f"back {tile} {effect}",
                icon(back(effect).art, 36, 30),
                backs[tile : tile + 1] == (effect,),
                f"{name.capitalize()} shows {back(effect).text}",
            )
            for effect in (left if tile else [self.game.start_effect])
        )
        not_flipped = option(f"back {tile}", "Not flipped", tile == len(backs))
        return row(f"Back of {name}", [not_flipped, options])

    def _objects(self) -> Iterator[Node]:
        position = self.position
        tiles = {tile: tile or "Start" for tile in range(self.game.tiles + 1)}
        places = zip(ANIMALS, position.tiles, strict=True)
        eaters = {a: picture(a) for a, tile in places if tile == position.lettuce}
        rows: dict[str, tuple[str, Mapping[Any, Node]]] = {
            "lettuce": ("Lettuce on", {None: "Gone", **{n: n for n in tiles if n}}),
            "eater": ("Eating it", {None: "Nobody", **eaters}),
            "trampoline": ("Trampoline on", {None: "Gone", **tiles}),
            "skater": ("Skateboard", {animal: picture(animal) for animal in ANIMALS}),
            "bush": ("Bush", {None: "Used", **dict(enumerate(self.titles))}),
        }
        for name, (title, options) in rows.items():
            now = getattr(position, name)
            if _BACK_OF[name] in position.backs and (len(options) > 1 or now is not None):
                yield row(
                    title,
                    [
                        option(
                            f"put {name} {'' if value is None else value}",
                            face,
                            value == now,
                            str(value).title() if value in ANIMALS else None,
                        )
                        for value, face in options.items()
                    ],
                )

    def _edit(self, words: list[str]) -> None:
        match words:
            case ["back", tile, *effect]:
                backs = self.position.backs
                later = backs[int(tile) + 1 :] if effect else ()
                backs = (*backs[: int(tile)], *effect, *later)
                gone = {name: None for name, each in _BACK_OF.items() if each not in backs}
                self._change(backs=backs, **gone)
            case ["put", name, *value] if name in _BACK_OF:
                place = next((int(v) if v.isdecimal() else v for v in value), None)
                self._change(**{name: place})
            case _:
                super()._edit(words)
