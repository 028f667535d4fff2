"""The ids of what format 1 kept as words. `format_1.json` has those words, and never changes."""

import re
from fnmatch import fnmatchcase
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec

OWN = "own-"
"""How the id of a teacher's own question or prompt begins."""
CALLS = "calls"


class _Words(msgspec.Struct):
    prompts: dict[str, str]
    options: dict[int, dict[str, dict[str, str]]]
    """By lesson, question and id. A * stands for what the set-up decides."""


@cache
def _words() -> _Words:
    return msgspec.json.decode(Path(__file__).with_suffix(".json").read_bytes(), type=_Words)


def option_id(lesson: int, question: str, words: str) -> str:
    """Empty if that question had no such option."""
    options = _words().options.get(lesson, {}).get(question, {})
    return next((id for id, pattern in options.items() if fnmatchcase(words, pattern)), "")


def mistake_id(question: str, name: str) -> str:
    return name if question.startswith(OWN) else re.sub(r"\W+", "-", name.lower()).strip("-")


def prompt_id(prompt: str) -> str:
    """Also for a notebook that gives none, as every copy of an older one does."""
    return _words().prompts.get(prompt) or own_id(prompt)


def own_id(words: str) -> str:
    return OWN + blake2b(words.encode(), digest_size=4).hexdigest()
