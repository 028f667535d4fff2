"""A whole answer, which may give its number in several forms: "P(Turtle) = 16/36 = 4/9 (44%)"."""

import re
from fractions import Fraction
from unicodedata import normalize

from garden_engines.checks import quoted
from garden_engines.errors import BadInput
from garden_widgets.teaching.model.answers.arithmetic import is_a_sum, worked_out
from garden_widgets.teaching.model.answers.forms import DRIFT, Typed, as_a_count, forms
from garden_widgets.teaching.model.answers.words import in_digits, without_event, without_filler

LONGEST_ANSWER = 100

_EXAMPLES = "Write it in digits, like 12, 3/8, 0.38 or 38%."
_MARKS = {0x2044: "/", 0x2215: "/", 0x2212: "-", 0x2013: "-", 0x2019: "'"}
_OVER = "[\u0304\u0305\u0307]"
"""A bar or a dot over a digit that recurs."""
_ACCURACY = re.compile(
    r" ?\(?(?:rounded )?(?:to )?(?<![\d.,/])\d ?"
    r"(?:[ds]\.? ?[pf]\.?|sig\.? figs?|significant figures?|decimal places?)(?![a-z])\)?"
)
_LABEL = re.compile(
    r"(?:p|pr|prob|e) ?\([^()]*\)|[a-z][^=≈]*?(?= ?[=≈]| is | are )|[a-z][a-z ]*(?=:)"
)
_BRACKETED = re.compile(r"(?<=[\d%a-wyz]) ?\(([^()]*)\)")
_JOINER = re.compile(
    r"[=≈;→]|->|^:|(?<=.), |\b(?:which is|that is|is|are|equals|(?<!plus )or|i\.?e\.?)(?![a-z])"
    r"|\b(?:(?:which |that )?(?:simplifies|simplified|reduces|cancels)(?: down)?(?: to)?"
    r"|(?<!or )so|therefore)\b"
    r"|(?<=[\d%]) (?=\d{1,2}(?:\.\d+)? ?%|0?\.\d)|(?<=%) (?=\d)"
)


def readings(typed: str) -> list[Typed]:
    """What it may mean, the likeliest first. Of several forms, the most exact one counts."""
    if len(typed) > LONGEST_ANSWER:
        raise BadInput(f"That is too long. {_EXAMPLES}")
    if not (parts := _parts(_tidied(typed))):
        raise BadInput(_why_not(typed.strip()))
    numbers = {part: found for part in parts if (found := forms(part))}
    sums = [part for part in parts if part not in numbers]
    for part in sums:
        if not (numbers and is_a_sum(part) and worked_out(part) is not None):
            raise BadInput(_why_not(part))
    best = min(numbers, key=lambda part: min(each.unit for each in numbers[part]))
    meant = numbers[best]
    for part in parts:
        meant = [each for each in meant if _agree(each, part, numbers.get(part))]
        if not meant:
            first, second = sorted([best, part], key=parts.index)
            raise BadInput(
                f"{quoted(first)} and {quoted(second)} are not the same number. "
                "Check them, or give just one."
            )
    counts = [each for part in numbers for each in as_a_count(part)]
    return meant + counts * (len(counts) == 1)


def _tidied(typed: str) -> str:
    # Without these, 4½ would become 41/2, and 6² would become 62.
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", typed)
    text = re.sub(r"(?<=[\d)])(?=[²³¹⁰⁴-⁹]++(?![\u2044/]))", "^", text)
    text = " ".join(normalize("NFKC", text).casefold().translate(_MARKS).split())
    text = re.sub(rf"\d{_OVER}(?:\d*\d{_OVER})*", lambda m: f"[{re.sub(_OVER, '', m[0])}]", text)
    text = re.sub(r"(\d[.,]\d*)\((\d+)\)", r"\1[\2]", _ACCURACY.sub("", text))
    text = re.sub(r"(?<=\d\)) ?(?=\([^()%]*\))", "*", text)  # (4/6)(5/6) is a product.
    return text if re.search(r"[.,·]\d+\.{3,}$", text) else text.rstrip(".!?")


def _parts(text: str) -> list[str]:
    """Each form or sum, without the words that say what it is of."""
    text = without_event(text)
    label = _LABEL.match(text)
    if label and not any(map(forms, _split(label[0]))):
        text = text[label.end() :]
    return _split(text)


def _split(text: str) -> list[str]:
    pieces = _JOINER.split(_BRACKETED.sub(r" = \1 = ", text))
    bare = (without_filler(in_digits(piece.strip())) for piece in pieces)
    return [re.sub(r"^\(([^()]*)\)$", r"\1", piece) for piece in bare if piece]


def _agree(meant: Typed, part: str, others: list[Typed] | None) -> bool:
    if others:
        return any(other.could_restate(meant.value) for other in others)
    result = worked_out(part) or Fraction(0)
    from_rounded = re.search("[.,%]", part) and abs(meant.value - result) <= DRIFT * abs(result)
    return bool(from_rounded) or meant.could_restate(result)


def _why_not(text: str) -> str:
    if not text:
        return "Type an answer first."
    if re.fullmatch(r"[0-9]+ ?(:|to) ?[0-9]+", text):
        return "That is a ratio, which can be read two ways. Write it as a fraction of the whole."
    if is_a_sum(text):
        return "Work it out first, and type only the one number that you get."
    return f"That is not a number that can be read. {_EXAMPLES}"
