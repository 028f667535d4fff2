"""Every turn that a game can have, as arrays."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from garden_engines.values import Floats, Ints


@dataclass(frozen=True, kw_only=True)
class TurnTable:
    """States have numbers. A turn leads from a `source` to a `target`, and none from an ending."""

    size: int
    state: Callable[[int], Any]
    number: Callable[[Any], int]
    source: Ints
    target: Ints
    weight: NDArray[Any]
    """Whole numbers out of the denominator, or if that is 0, chances as floats."""
    denominator: int = 0

    @property
    def chance(self) -> Floats:
        return np.asarray(self.weight / (self.denominator or 1), dtype=np.float64)
