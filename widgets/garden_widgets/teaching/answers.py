"""Numbers as students type them. They are matched by patterns, and never run."""

import re
from dataclasses import dataclass
from fractions import Fraction
from unicodedata import normalize

from garden_engines.errors import BadInput

LONGEST_ANSWER = 60
_DRIFT = Fraction(3, 100)

_LEAD = re.compile(r"^(?:p\s*)?(?:[=≈~±]|\+/-|about|approx\.?|approximately|roughly)\s*")
_UNIT = re.compile(
    r"\s*(?:pts|(?:point|roll|face|turn|way|game|card|snail|cell|square|coin|pair|order)s?)$"
)
_PERCENT = re.compile(r"\s*(?:%|per ?cent)$")
_GROUPED = r"[1-9][0-9]{0,2}(?:[,.' ][0-9]{3})+"
_WHOLE = rf"(?:{_GROUPED}|[0-9]+)"
_FRACTION = re.compile(rf"(?:([0-9]+) )?({_WHOLE}) ?(?:/|÷|out of|in|over) ?({_WHOLE})")
_DECIMAL = re.compile(r"([0-9]*)(?:[.,·]([0-9]+))?")
_EXAMPLES = "Write it in digits, like 12, 3/8, 0.38 or 38%."


@dataclass(frozen=True)
class Typed:
    value: Fraction
    figures: int = 0
    """Significant figures, if it may have been rounded. A plain fraction has none."""

    def means(self, answer: Fraction) -> bool:
        """Exactly, or rounded to two significant figures or more. A half may go either way."""
        return self.value == answer or any(
            (self.value / unit).denominator == 1 and abs(self.value - answer) <= unit / 2
            for unit in (_unit(answer, figures) for figures in range(2, self.figures + 1))
        )

    def is_near(self, answer: Fraction) -> bool:
        """Cut short, rounded too far, or worked from rounded numbers."""
        if not (self.figures and answer and self.value):
            return False
        unit = _unit(answer, max(len(_digits(self.value)), min(self.figures, 2)))
        drift = _DRIFT * abs(answer)
        return abs(self.value - answer) < (max(unit, drift) if self.figures > 1 else unit / 2)


def readings(typed: str) -> list[Typed]:
    """What it may mean, the likeliest first: 1,200 is a whole number or a decimal."""
    if len(typed) > LONGEST_ANSWER:
        raise BadInput(f"That is too long. {_EXAMPLES}")
    # Without the space, 4½ would become 41/2.
    text = normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", typed)).casefold()
    text = " ".join(text.translate({0x2044: "/", 0x2215: "/", 0x2212: "-", 0x2019: "'"}).split())
    text = _UNIT.sub("", _LEAD.sub("", text).rstrip("."))
    text, percent = _PERCENT.subn("", text)
    found = _unsigned(text.removeprefix("-").strip())
    if not found:
        raise BadInput(_why_not(text))
    scale = Fraction(-1 if text.startswith("-") else 1, 100 if percent else 1)
    return [Typed(each.value * scale, each.figures) for each in found]


def _unsigned(text: str) -> list[Typed]:
    if fraction := _FRACTION.fullmatch(text):
        whole, top, bottom = (int(re.sub(r"\D", "", part or "0")) for part in fraction.groups())
        if not bottom:
            raise BadInput("Nothing can be divided by 0. Check the bottom of your fraction.")
        # Hundredths and thousandths are decimals by another name.
        rounded = not whole and bottom >= 100 and str(bottom).rstrip("0") == "1"
        return [Typed(whole + Fraction(top, bottom), len(str(top)) * rounded)]
    found = []
    if text and (decimal := _DECIMAL.fullmatch(text)):
        digits, places = "".join(decimal.groups("")), len(decimal[2] or "")
        found.append(Typed(Fraction(int(digits), 10**places), len(digits.lstrip("0"))))
    if re.fullmatch(_GROUPED, text):
        digits = re.sub(r"\D", "", text)
        found.insert(0 if "." not in text else len(found), Typed(Fraction(digits), len(digits)))
    return found


def _why_not(text: str) -> str:
    if not text:
        return "Type an answer first."
    if re.fullmatch(r"[0-9]+ ?(:|to) ?[0-9]+", text):
        return "That is a ratio, which can be read two ways. Write it as a fraction of the whole."
    if re.fullmatch(r"[0-9.,/ ()%]+([-+*×x^=][0-9.,/ ()%]+)+", text):
        return "Work it out first, and type only the one number that you get."
    return f"That is not a number that can be read. {_EXAMPLES}"


def _unit(number: Fraction, figures: int) -> Fraction:
    """The place value of that significant figure."""
    size = abs(number) or Fraction(1)
    power = len(str(size.numerator)) - len(str(size.denominator))
    power -= size < Fraction(10) ** power
    return Fraction(10) ** (power - figures + 1)


def _digits(number: Fraction) -> str:
    """Those of a decimal, without the zeros at either end."""
    return str(int(abs(number) / _unit(number, LONGEST_ANSWER))).strip("0")
