"""Renamings of the animals that leave the dice unchanged. They let one table serve many deals."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from garden_engines.getaway.fast.arrays import TURNS, Race
from garden_engines.getaway.rules import MOVES
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway.values import Move
from garden_engines.values import Floats, Ints


@dataclass(frozen=True)
class Renaming:
    """Each animal's new name, in the order of ANIMALS."""

    names: tuple[str, ...] = ANIMALS

    def of(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.names[ANIMALS.index(w)] if w in ANIMALS else w for w in words)

    def keeps(self, die: tuple[str, ...]) -> bool:
        faces = [sorted(face.split("/")) for face in die]
        return sorted(sorted(self.of(face)) for face in faces) == sorted(faces)

    def restore_values(self, race: Race, values: Floats) -> Floats:
        """A table of the renamed game, in terms of the real animals."""
        return self.restore_rows(race, values)[..., [*self._indices, TURNS]]

    def restore_rows(self, race: Race, table: Floats) -> Floats:
        rows = np.concatenate([self._positions(race), race.size + np.array(self._indices)])
        return table[:, rows]

    def restore_policy(self, race: Race, policy: Floats) -> Floats:
        slots = [
            race.slots.index(
                (tuple(sorted(map(self._move, offer), key=MOVES.index)), self._move(m))
            )
            for offer, m in race.slots
        ]
        return np.ascontiguousarray(policy[self._positions(race)][:, slots])

    @property
    def _indices(self) -> list[int]:
        return [ANIMALS.index(name) for name in self.names]

    def _positions(self, race: Race) -> Ints:
        return np.arange(race.size).reshape(race.shape).transpose(self._indices).ravel()

    def _move(self, move: Move) -> Move:
        return Move(self.of([move.animal])[0], move.step)


def symmetries(red: tuple[str, ...], yellow: tuple[str, ...]) -> list[Renaming]:
    renamings = map(Renaming, permutations(ANIMALS))
    return [renaming for renaming in renamings if renaming.keeps(red) and renaming.keeps(yellow)]
