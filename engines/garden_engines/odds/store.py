"""Solved tables kept on disk, so that a page need neither solve nor import Numba again.

Everything here can be deleted at any time. A table that cannot be read is made afresh, and one
that cannot be written is simply not kept.
"""

import os
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from garden_engines.odds import prebuilt
from garden_engines.values import Floats

MAX_BYTES = 500_000_000


def stored(key: str, make: Callable[[], dict[str, Floats]]) -> dict[str, Floats]:
    if prebuilt.LIBRARY:  # In a browser, a file would only be a second copy in the memory.
        return make()
    digest = sha256(_code_digest() + key.encode()).hexdigest()[:32]
    path = cache_folder() / f"solved-{digest}.npz"
    if found := _read(path):
        return found
    with one_at_a_time(f"solving-{digest}"):
        if found := _read(path):
            return found
        made = make()
        with suppress(OSError):
            _write(path, made)
            _prune(path.parent)
    return made


@contextmanager
def one_at_a_time(name: str) -> Iterator[None]:
    """Across processes, so that thirty pages which want one thing make it once."""
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            from filelock import FileLock

            held.enter_context(FileLock(cache_folder() / "locks" / name))
        yield


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("GARDEN_ODDS_CACHE") or user_cache_path("garden-odds"))


def _read(path: Path) -> dict[str, Floats] | None:
    with (
        suppress(OSError, ValueError, EOFError, BadZipFile, zlib.error),
        path.open("rb") as file,
        np.load(file) as arrays,
    ):
        return dict(arrays)
    return None


@cache
def _code_digest() -> bytes:
    """Any change to the engines retires every table, so a stale number is never served."""
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return sha256(b"".join(path.read_bytes() for path in sources)).digest()


def _write(path: Path, arrays: dict[str, Floats]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        np.savez(draft, allow_pickle=False, **arrays)
        draft.replace(path)


def _prune(folder: Path) -> None:
    total = 0
    for path in sorted(folder.glob("solved-*.npz"), key=lambda p: -p.stat().st_mtime):
        total += path.stat().st_size
        if total > MAX_BYTES:
            path.unlink()
