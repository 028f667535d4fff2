"""Whether the fast paths can run, asked without importing Numba any sooner than need be."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

_LONGER_THAN_LOADING = 0.7

_waits: list[float] = []
"""When each thread that is waiting for a kernel began to."""


def compiled() -> bool:
    from garden_engines.odds import jit, prebuilt

    return jit.COMPILED or bool(prebuilt.LIBRARY)


def is_prebuilt() -> bool:
    """Whether these are the kernels of the static site."""
    from garden_engines.odds import prebuilt

    return bool(prebuilt.LIBRARY)


def is_compiling() -> bool:
    """Here, or in another process whose result this one is waiting for."""
    return any(monotonic() - began > _LONGER_THAN_LOADING for began in [*_waits])


@contextmanager
def waiting_for_a_kernel() -> Iterator[None]:
    _waits.append(began := monotonic())
    try:
        yield
    finally:
        _waits.remove(began)
