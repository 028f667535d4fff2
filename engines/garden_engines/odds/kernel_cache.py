"""Compiled kernels on disk. A file that is stale, damaged or cannot be written only costs time.

Numba's own files are run unchecked, and miss a change to a kernel that another file calls.
"""

import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import numba
from numba.core.caching import FunctionCache, NullCache
from numba.core.serialize import dumps

_ENGINES = Path(__file__).parents[1]
_SHARED = ("seeds.py", "odds/luck_kernel.py", "odds/compiling.py")
"""All that a game's kernels take from outside its own folder."""


def cache_for(function: Callable[..., object]) -> object:
    """In the folder that Numba picks. If it can write to none, nothing is kept."""
    try:
        kept = FunctionCache(function)
    except RuntimeError:
        return NullCache()
    source = Path(function.__code__.co_filename)
    stem = Path(kept.cache_path, f"{source.stem}.{function.__name__}")
    kept._cache_file = _Files(stem, _digest(source))
    kept._impl.locator.ensure_cache_path = lambda: None  # `_Files` forgives a folder that has gone.
    return kept


class _Files:
    """One for each signature and processor. Its checksum is zlib's."""

    def __init__(self, stem: Path, digest: bytes) -> None:
        self._stem, self._digest = stem, digest

    def load(self, key: tuple[object, ...]) -> object:
        with suppress(OSError, zlib.error):
            data = zlib.decompress(self._path(key).read_bytes())
            if data.startswith(self._digest):
                return pickle.loads(data.removeprefix(self._digest))
        return None

    def save(self, key: tuple[object, ...], compiled: object) -> None:
        with suppress(OSError):
            self._stem.parent.mkdir(parents=True, exist_ok=True)
            self._path(key).write_bytes(zlib.compress(self._digest + dumps(compiled), 1))

    def _path(self, key: tuple[object, ...]) -> Path:
        signature, processor, _ = key
        kind = sha256(repr((signature, processor, sys.version_info[:2])).encode()).hexdigest()
        return Path(f"{self._stem}.{kind[:12]}.nbc")


@cache
def _digest(source: Path) -> bytes:
    """Of Numba's version, and of every file that can reach a kernel in this one."""
    game = source.parents[1].rglob("*.py") if source.parent.name == "fast" else [source]
    files = [*sorted(game), *(_ENGINES / name for name in _SHARED)]
    return sha256(b"".join([numba.__version__.encode(), *map(Path.read_bytes, files)])).digest()
