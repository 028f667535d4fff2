"""Voila compiles its templates afresh for every page. This keeps the result."""

from types import CodeType
from typing import Any

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket
from nbconvert.preprocessors import Preprocessor

_compiled: dict[tuple[str, str], CodeType | None] = {}


class _InMemory(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = _compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        _compiled[bucket.key, bucket.checksum] = bucket.code


class FitCache(Preprocessor):
    """It changes no notebook. Being the exporter's child is the way to reach its environment."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        exporter: Any = self.parent
        exporter.environment.bytecode_cache = _InMemory()
        return nb, resources
