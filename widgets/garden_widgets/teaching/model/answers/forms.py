"""One number in digits: a fraction, a decimal or a percentage."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from garden_engines.errors import BadInput

DRIFT = Fraction(3, 100)
"""How far a result may stray, as a share of itself, when worked from rounded numbers."""

_PERCENT = re.compile(r" ?(?:%|per ?cent|(?P<points>pp))")
_GROUPED = r"[1-9][0-9]{0,2}(?:[,.' ][0-9]{3})+"
_WHOLE = rf"(?:{_GROUPED}|[0-9]+)"
_OF = "(?:out )?of(?: the)?"
_FRACTION = re.compile(rf"(?:([0-9]+) (?:and )?)?({_WHOLE}) ?(?:/|÷|{_OF}|in|over) ?({_WHOLE})")
_SOME_OF = re.compile(rf"({_WHOLE}) ?{_OF} ?({_WHOLE})")
_DECIMAL = re.compile(r"([0-9]*)(?:[.,·]([0-9]+))?")
_ENDLESS = re.compile(
    r"(?P<whole>[0-9]*)[.,·](?P<places>[0-9]*?)"
    r"(?:\[(?P<repeated>[0-9]+)\]|(?P<cut>\.\.\.+)| ?(?:r|rec|recurring|repeating|repeated))"
)


@dataclass(frozen=True)
class Typed:
    value: Fraction
    figures: int = 0
    """Significant figures, if it may have been rounded. A plain fraction has none."""
    cut: bool = False
    """It ends with dots: more digits follow."""
    only_a_count: bool = False
    """The 12 of "12 out of 36". A count is compared with `value`; nothing else may use it."""

    @property
    def unit(self) -> Fraction:
        """The place value of its last figure, or 0 if it is exact."""
        return _unit(self.value, self.figures) if self.figures else Fraction(0)

    def means(self, answer: Fraction) -> bool:
        """Exactly, or rounded to two significant figures or more. A half may go either way."""
        if self.only_a_count:
            return False
        if self.value == answer or (self.cut and self.figures > 1 and self._begins(answer)):
            return True
        return any(
            (self.value / unit).denominator == 1 and abs(self.value - answer) <= unit / 2
            for unit in (_unit(answer, figures) for figures in range(2, self.figures + 1))
        )

    def could_restate(self, exact: Fraction) -> bool:
        """Rounded or cut short, to however few figures. But 1/2 is not 1, nor 3/2 either."""
        if self.unit >= 1 and self.value != exact:
            return abs(exact) > 1 and abs(self.value - exact) < min(self.unit, abs(exact) / 8)
        return abs(self.value - exact) <= self.unit / 2 or self._begins(exact)

    def is_near(self, answer: Fraction) -> bool:
        """Cut short, rounded too far, or worked from rounded numbers."""
        if not (self.figures and answer and self.value):
            return False
        digits = str(int(abs(self.value) / self.unit)).rstrip("0")
        unit = _unit(answer, max(len(digits), min(self.figures, 2)))
        drift = DRIFT * abs(answer)
        return abs(self.value - answer) < (max(unit, drift) if self.figures > 1 else unit / 2)

    def _begins(self, number: Fraction) -> bool:
        return self.value * number > 0 and 0 <= abs(number) - abs(self.value) < self.unit


def forms(text: str) -> list[Typed]:
    """What it may mean, the likeliest first: 1,200 is a whole number or a decimal."""
    percent = _PERCENT.search(text)
    if percent and not re.fullmatch("[a-z ]*", text[percent.end() :]):
        return []
    number = _PERCENT.sub("", text, count=1)
    sign = -1 if number.startswith("-") else 1
    found = [_times(each, sign) for each in _unsigned(re.sub("^[-+]", "", number).strip())]
    if not percent:
        return found
    # Percentage points may be the question's own unit. Over 1, that is never taken for a chance.
    as_they_are = found if percent["points"] else []
    shares = [_times(each, Fraction(1, 100)) for each in found]
    return shares + [each for each in as_they_are if abs(each.value) > 1]


def as_a_count(text: str) -> list[Typed]:
    """What "12 out of 36" says to a question that asks how many."""
    if not (found := _SOME_OF.fullmatch(text)):
        return []
    some, whole = (int(re.sub(r"\D", "", part)) for part in found.groups())
    return [Typed(Fraction(some), only_a_count=True)] * (some <= whole)


def _times(typed: Typed, factor: Fraction | int) -> Typed:
    return replace(typed, value=typed.value * factor)


def _unsigned(text: str) -> list[Typed]:
    if fraction := _FRACTION.fullmatch(text):
        whole, top, bottom = (int(re.sub(r"\D", "", part or "0")) for part in fraction.groups())
        if not bottom:
            raise BadInput("Nothing can be divided by 0. Check the bottom of your fraction.")
        # Hundredths and thousandths are decimals by another name.
        rounded = not whole and bottom >= 100 and str(bottom).rstrip("0") == "1"
        return [Typed(whole + Fraction(top, bottom), len(str(top)) * rounded)]
    if endless := _ENDLESS.fullmatch(text):
        return _endless(**endless.groupdict(""))
    found = []
    if text and (decimal := _DECIMAL.fullmatch(text)):
        found.append(_decimal(*decimal.groups("")))
    if re.fullmatch(_GROUPED, text):
        whole_number = _decimal(re.sub(r"\D", "", text), "")
        found.insert(0 if "." not in text else len(found), whole_number)
    return found


def _decimal(whole: str, places: str) -> Typed:
    digits = whole + places
    return Typed(Fraction(int(digits), 10 ** len(places)), len(digits.lstrip("0")))


def _endless(whole: str, places: str, repeated: str, cut: str) -> list[Typed]:
    """In "0.16 recurring", the last digit may repeat, or the last two."""
    sizes = [len(repeated)] if repeated else range(1, len(places) + 1)
    if not (places := places + repeated):
        return []
    written = _decimal(whole, places)
    if cut:  # Dots show a pattern only if it can be seen to repeat, or is a lone digit.
        sizes = [n for n in sizes if places.endswith(places[-n:] * 2) or len(places) == 1]
    rests = (Fraction(int(places[-n:]), (10**n - 1) * 10 ** len(places)) for n in sizes)
    return [Typed(written.value + rest) for rest in rests] + [replace(written, cut=True)] * bool(
        cut
    )


def _unit(number: Fraction, figures: int) -> Fraction:
    """The place value of that significant figure."""
    size = abs(number) or Fraction(1)
    power = len(str(size.numerator)) - len(str(size.denominator))
    power -= size < Fraction(10) ** power
    return Fraction(10) ** (power - figures + 1)
