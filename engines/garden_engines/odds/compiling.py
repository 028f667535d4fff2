"""Numba where it can be imported. Elsewhere the same code runs prebuilt, or else uncompiled."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from garden_engines.odds import jit, prebuilt
from garden_engines.odds.speed import waiting_for_a_kernel
from garden_engines.odds.store import one_at_a_time

F = TypeVar("F", bound=Callable[..., object])

ENTRIES: dict[str, tuple[Any, tuple[object, ...]]] = {}
"""By name: each kernel that plain Python calls, and its signature."""

_thread = threading.local()
"""A kernel that calls another compiles it, and must not wait for its own lock."""


def kernel(function: F, *, inline: bool = False) -> F:
    """Compiles on first use, keeps the result on disk, and lets other threads run meanwhile.

    A record does not keep its array alive, so a kernel must not use one after the last use of an
    array that the kernel itself made.
    """
    if not jit.COMPILED:
        return function
    dispatcher = jit.njit(nogil=True, forceinline=inline)(function)
    dispatcher._cache = jit.cache_for(function)
    compile_or_load = dispatcher.compile

    def compile_once(signature: object) -> object:
        """A process that has waited for the lock finds the other one's result on disk."""
        if isinstance(signature, tuple):  # Or each constant argument would get its own copy.
            signature = tuple(map(jit.unliteral, signature))
        if getattr(_thread, "compiling", False):
            return compile_or_load(signature)
        with waiting_for_a_kernel(), one_at_a_time("compiling"):
            _thread.compiling = True
            try:
                return compile_or_load(signature)
            finally:
                _thread.compiling = False

    dispatcher.compile = compile_once
    return cast("F", dispatcher)


def entry(*signature: object) -> Callable[[F], F]:
    """A kernel that plain Python calls. `signatures.py` says how to write its types."""

    def declare(function: F) -> F:
        name = f"{function.__module__}.{function.__name__}"
        made = prebuilt.caller(name, signature) if prebuilt.LIBRARY else kernel(function)
        ENTRIES[name] = made, signature
        return cast("F", made)

    return declare


def inlined(function: F) -> F:
    """A kernel so small, or so busy, that calling it would cost as much as its work."""
    return kernel(function, inline=True)
