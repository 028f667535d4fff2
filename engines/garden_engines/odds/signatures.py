"""The types of a kernel's arguments, for compiling it ahead of time.

Each is an `Array`, one of `int`, `float`, `bool` and `np.uint64`, the dtype of a record, or a
tuple of those. A named tuple stands for itself.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Array:
    """In C order."""

    dtype: Any
    dimensions: int


def ints(dimensions: int = 1) -> Array:
    return Array(np.int64, dimensions)


def floats(dimensions: int = 1) -> Array:
    return Array(np.float64, dimensions)


def named(kind: Any, *fields: object) -> tuple[object, ...]:
    """A named tuple that holds its fields' types."""
    return kind(*fields)  # type: ignore[no-any-return]
