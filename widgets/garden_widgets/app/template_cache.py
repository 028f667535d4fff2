"""Voila compiles its templates afresh for every page. This keeps the result."""

from collections.abc import MutableMapping
from types import CodeType
from typing import Any, NoReturn

from jinja2 import BaseLoader, BytecodeCache, Environment, TemplateNotFound
from jinja2.bccache import Bucket

_compiled: dict[tuple[str, str], CodeType | None] = {}


class _InMemory(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = _compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        _compiled[bucket.key, bucket.checksum] = bucket.code


class CacheFitter(BaseLoader):
    """It finds no template. Being asked first is the only way to reach Voila's environment."""

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> NoReturn:
        environment.bytecode_cache = _InMemory()
        raise TemplateNotFound(name)
