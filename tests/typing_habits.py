"""What people and their programs do to a file, and Hypothesis's ways of spoiling one."""

import copy
import re
from functools import reduce
from operator import getitem

from hypothesis import strategies as st


def curly(text):
    return re.sub(r'(^|[\s\[{(,:>])"+', lambda m: m[0].replace('"', "“"), text).replace('"', "”")


SAVING = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "title": lambda text: f"Year 7, Friday: rainy break\n\n{text}".encode(),
    "empty rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "stray spaces": lambda text: re.sub(r"(?m)^(.+)$", r"  \1 \t", text).encode(),
    "curly": lambda text: curly(text).encode(),
}
TYPING = {
    "capitals": lambda text: text.upper().replace("\\N", "\\n").encode(),
    "title case": lambda text: text.title().replace("\\N", "\\n").encode(),
    "curly, saved by Windows": lambda text: curly(text).encode("cp1252"),
    "unbreakable spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "tabs": lambda text: text.replace(" = ", "\t=\t").replace("    ", "\t").encode(),
    "other spellings": lambda text: (
        text.replace("favourites", "favorites").replace("turtle", "Tortoise").encode()
    ),
    "Oak 5": lambda text: re.sub(r"([a-z])(\d)", r"\1 \2", text).encode(),
    "oak-5": lambda text: re.sub(r"([a-z])(\d)", r"\1-\2", text).encode(),
    "full names": lambda text: re.sub(r"spruce(\d)", r"Blue Spruce \1", text).encode(),
}

anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["turtle", "x/", "", "bush", "snail", "AW", "{}", "[1]", "\ud800", 1, 7]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=8,
)
_SCRAPS = st.sampled_from([*"\"'“”‘’[]{}=,;.#\\\n\t\0 -/²٣ß", '"""', "9" * 5000, "\\u", "1e999"])


@st.composite
def mangled(draw, text):
    """The text, with a few stretches cut out, repeated or replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 12))
        patch = draw(_SCRAPS | st.text(max_size=2) | st.just(2 * text[start:end]) | st.just(""))
        text = text[:start] + patch + text[end:]
    return text


@st.composite
def tampered(draw, fields):
    """JSON's fields, with any one value replaced."""
    fields = copy.deepcopy(fields)
    *way, last = draw(st.sampled_from(list(_places(fields))))
    reduce(getitem, way, fields)[last] = draw(anything)
    return fields


def _places(value):
    parts = enumerate(value[:3]) if isinstance(value, list) else ()
    for key, part in value.items() if isinstance(value, dict) else parts:
        yield (key,)
        yield from ((key, *place) for place in _places(part))
