"""Whether the fast paths can run, asked without importing Numba any sooner than need be."""


def compiled() -> bool:
    from garden_engines.odds.compiling import COMPILED

    return COMPILED
