"""Calls kernels that were compiled to WebAssembly ahead of time, on NumPy's own memory.

It follows Numba's internal calling convention, so the build pins Numba. Arguments are flattened
into slots of 8 bytes. A pointer has 4.
"""

import ctypes
import json
import os
import struct
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from garden_engines.odds.signatures import Array

LIBRARY = os.environ.get("GARDEN_ODDS_KERNELS", "")
"""Its path. Beside it, a JSON file has each kernel's symbol and the type of its result."""

_RESULT_BYTES = 512
_FINE = 0, -2
"""Numba's statuses for a result, and for None."""

_Copies = list[tuple[Any, Any]]


def caller(name: str, signature: tuple[object, ...]) -> Callable[..., object]:
    def call(*arguments: object) -> object:
        library, index = _opened()
        symbol, kind = index[name]
        result = ctypes.create_string_buffer(_RESULT_BYTES)
        copies: _Copies = []
        status = getattr(library, symbol)(result, _packed(signature, arguments, copies))
        if status not in _FINE:
            raise RuntimeError(f"The kernel {name} failed. It may have run out of memory.")
        for given, copy in copies:
            if given.flags.writeable:
                np.copyto(given, copy, casting="unsafe")
        return _unpacked(kind, result.raw, 0)[0]

    return call


@cache
def _opened() -> tuple[ctypes.CDLL, dict[str, Any]]:
    return ctypes.CDLL(LIBRARY), json.loads(Path(LIBRARY).with_suffix(".json").read_bytes())


def _packed(kind: object, value: Any, copies: _Copies) -> bytes:
    if isinstance(kind, tuple):
        return b"".join(_packed(*each, copies) for each in zip(kind, value, strict=True))
    if isinstance(kind, Array):
        # NumPy's usual integer has 32 bits here. What a kernel writes to a copy is copied back.
        same = value.dtype.names and value.flags.c_contiguous
        array = value if same else np.ascontiguousarray(value, kind.dtype)
        assert array.ndim == kind.dimensions
        if array is not value:
            copies.append((value, array))
        fields = 0, 0, array.size, array.itemsize, _address(array), *array.shape, *array.strides
        return struct.pack(f"<{len(fields)}q", *fields)
    if isinstance(kind, np.dtype):
        return struct.pack("<q", _address(np.frombuffer(value.data, np.uint8)))
    return struct.pack("<d", value) if kind is float else struct.pack("<Q", int(value) % 2**64)


def _address(array: Any) -> int:
    return int(array.__array_interface__["data"][0])


def _unpacked(kind: Any, raw: bytes, at: int) -> tuple[object, int]:
    """And where the next value begins."""
    match kind:
        case ["scalar", dtype]:
            return np.frombuffer(raw, dtype, 1, at)[0].item(), at + 8
        case ["tuple", kinds]:
            values = []
            for each in kinds:
                value, at = _unpacked(each, raw, at)
                values.append(value)
            return tuple(values), at
        case ["array", dtype, dimensions]:
            owner, _, size, item, data, _, *shape = struct.unpack_from(
                f"<IIqqII{dimensions}q", raw, at
            )
            array = np.frombuffer(bytearray(ctypes.string_at(data, size * item)), dtype)
            _opened()[0].release(ctypes.c_void_p(owner))
            return array.reshape(shape), at + 32 + 16 * dimensions
    return None, at
