"""Numba, if it can be imported. That is slow, so import this late."""

try:
    from numba import njit
    from numba.core.types.misc import unliteral

    from garden_engines.odds.kernel_cache import cache_for
except ImportError:
    njit = None

__all__ = ["COMPILED", "cache_for", "njit", "unliteral"]

COMPILED = njit is not None
