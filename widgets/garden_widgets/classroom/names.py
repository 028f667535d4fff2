"""Made-up nicknames, and codes that can be read off a board."""

import secrets
from collections.abc import Collection
from itertools import product

CLASS_CODE, STUDENT_CODE, SECRET = 5, 8, 16
"""Their lengths."""

_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No vowels, so that no word is spelt, and nothing that looks like something else."""
_QUALITIES = (
    *("Bold", "Brave", "Bright", "Calm", "Cheery", "Clever", "Curious", "Daring", "Eager", "Fair"),
    *("Gentle", "Jolly", "Keen", "Kind", "Lively", "Lucky", "Merry", "Nimble", "Sunny", "Swift"),
)
_CREATURES = (
    *("Badger", "Beetle", "Cricket", "Deer", "Falcon", "Finch", "Firefly", "Fox", "Hare", "Heron"),
    *("Lark", "Lynx", "Magpie", "Newt", "Otter", "Owl", "Robin", "Sparrow", "Squirrel", "Wren"),
)
NICKNAMES = len(_QUALITIES) * len(_CREATURES)


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    """Letter case, spaces and dashes do not matter."""
    return "".join(letter for letter in typed[:100].upper() if letter.isalnum())


def spaced(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def new_nickname(taken: Collection[str]) -> str:
    every = map(" ".join, product(_QUALITIES, _CREATURES))
    return secrets.choice([name for name in every if name not in taken])
