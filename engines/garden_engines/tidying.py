"""TOML and JSON as people type them, made strict. Text in quotes is left alone."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from garden_engines.checks import plain, quoted
from garden_engines.errors import BadInput

PLAIN_MARKS = str.maketrans(dict.fromkeys("“”„‟", '"') | {"\xa0": " "})
"""What a word processor puts for quotation marks and spaces."""

_MOST_DOTS = 1_000
_FIRST_SETTING = re.compile(r"""[\s;,]*(?:[\[{]|["'“‘]?\w[^=]{0,60}=)""")
_NEXT_SETTING = re.compile(r"[ \t]*\w+[ \t]*=")
_TOKEN = re.compile(
    r"""(?P<text>\"{3}(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?|'{3}(?:[^']|'(?!''))*+(?:'{3,5})?
        |"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)
    |[‘’](?P<curly>[^‘’'\n]*+)[‘’']?
    |(?P<comment>\#[^\n]*+)|(?P<word>[\w.:+-]++)|(?P<space>[^\S\n]++)|.""",
    re.VERBOSE | re.DOTALL,
)


def without_title(text: str, keys: Collection[str]) -> str:
    """Lines above the first setting are blanked, unless one might be a setting gone wrong."""
    lines = text.split("\n")
    first = next((n for n, line in enumerate(lines) if _FIRST_SETTING.match(line)), 0)
    for number, line in enumerate(lines[:first], 1):
        words = [] if line.lstrip().startswith("#") else re.findall(r"[^\W\d]+", line[:60])
        for count in range(1, len(words[:3]) + 1):
            if close := get_close_matches(plain("_".join(words[:count])), keys, 1, 0.8):
                raise BadInput(
                    f"line {number}: {quoted(line.strip())} could be a title or a setting. "
                    f"Put # before a title, or write {close[0]} = and then its value."
                )
    return "\n" * first + "\n".join(lines[first:])


def strict_toml(text: str) -> str:
    """What is already TOML keeps its meaning, but for the letter case of its headings."""
    return "".join(_strict_tokens(text))


def _strict_tokens(text: str) -> Iterator[str]:
    brackets: list[str] = []
    in_value, after_item, dots = False, False, 0
    for token in _TOKEN.finditer(text):
        kind, typed = token.lastgroup, token[0]
        if kind in ("text", "curly", "word"):
            if after_item and in_value and brackets[-1:] == ["["]:
                yield ","
            after_item = True
        elif not kind and typed != "\n":
            after_item = False
        if kind == "curly":
            typed = f"'{token['curly']}'"
        elif kind == "space":
            typed = " "
        elif kind == "word":
            # tomllib takes minutes over a key with very many parts.
            if (dots := dots + typed.count(".")) > _MOST_DOTS:
                raise RecursionError
            is_heading = brackets and not in_value
            typed = typed.lower() if is_heading or typed.lower() in ("true", "false") else typed
        elif typed in ("[", "{"):
            brackets.append(typed)
        elif typed in ("]", "}"):
            brackets[-1:] = []
        elif typed == ";" and not brackets and _NEXT_SETTING.match(text, token.end()):
            typed, in_value = "\n", False
        elif typed in (";", ","):
            typed = "," if brackets else " "
        elif typed == "=" or (typed == "\n" and not brackets):
            in_value = typed == "="
        yield typed
