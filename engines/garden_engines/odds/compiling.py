"""Numba where it can be imported, and the same code uncompiled where it cannot."""

from collections.abc import Callable
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

try:
    from numba import njit
except ImportError:
    njit = None

COMPILED = njit is not None


def kernel(function: F) -> F:
    """Compiles on first use, keeps the result on disk, and lets other threads run meanwhile."""
    return cast("F", njit(cache=True, nogil=True)(function)) if COMPILED else function
