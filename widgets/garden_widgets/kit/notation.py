"""A chance as a percentage, a decimal or a fraction."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from garden_engines.values import half_up, percent

NOTATIONS = {"fraction": "Fraction", "decimal": "Decimal", "percent": "Percent"}

Chance = Fraction | float

_LONGEST_DENOMINATOR = 9_999


@dataclass(frozen=True)
class Notation:
    name: str = "percent"
    places: int = 1
    """Those of the percentage."""

    def __call__(self, chance: Chance) -> str:
        """Only the impossible reads as 0, and only the certain as 1."""
        if self.name == "percent":
            return percent(chance, self.places)
        if chance <= 0 or chance >= 1:
            return "0" if chance <= 0 else "1"
        if self.name == "fraction" and self._is_whole_fraction(chance):
            return str(chance)
        units = half_up(chance * self._scale)
        if units in (0, self._scale):
            return f"<{self._units(1)}" if units == 0 else f">{self._units(units - 1)}"
        return "≈" * (self.name == "fraction") + self._units(units)

    def result(self, chance: Chance) -> str:
        """To end a sum with: it says whether the chance was rounded."""
        if self.name == "fraction" and self._is_whole_fraction(chance):
            return f"= {chance}"
        if chance <= 0 or chance >= 1:
            return f"= {self(chance)}"
        units = half_up(chance * self._scale)
        if units in (0, self._scale):
            return f"< {self._share(1)}" if units == 0 else f"> {self._share(units - 1)}"
        exact = isinstance(chance, Fraction) and units == chance * self._scale
        return f"{'=' if exact else '≈'} {self._share(units)}"

    def share(self, count: Chance, total: int) -> str:
        """As a fraction, it is left as it was counted."""
        if self.name == "fraction":
            return f"{counted(float(count))}/{total:,}"
        return self(Fraction(count) / total)

    def margin(self, size: float) -> str:
        """Rounded outwards. Beside a percentage, it is in points."""
        return "±" + self._size(ceil(size * self._scale - 1e-9))

    def change(self, size: float) -> str:
        units = half_up(abs(size) * self._scale)
        return ("+" if size > 0 else "−") * bool(units) + self._size(units)

    def size(self, change: float) -> str:
        return self._size(half_up(abs(change) * self._scale))

    @property
    def points(self) -> str:
        """What follows a change in a sentence."""
        return " percentage points" if self.name == "percent" else ""

    @property
    def finer(self) -> "Notation":
        return Notation(self.name, self.places + 1)

    @property
    def _scale(self) -> int:
        return int(100 * 10**self.places)

    def _is_whole_fraction(self, chance: Chance) -> bool:
        return is_short(chance, _LONGEST_DENOMINATOR * 100 ** (self.places - 1))

    def _share(self, units: int) -> str:
        return f"{self._size(units)}%" if self.name == "percent" else self._units(units)

    def _size(self, units: int) -> str:
        if self.name == "percent":
            return f"{units / 10**self.places:.{self.places}f}"
        return self._units(units)

    def _units(self, units: int) -> str:
        if self.name == "fraction":
            return f"{units}/{self._scale}"
        return f"{units / self._scale:.{self.places + 2}f}"


def is_short(chance: Chance, longest: int) -> bool:
    return isinstance(chance, Fraction) and chance.denominator <= longest


def counted(count: float) -> str:
    """A shared win counts as a part of one."""
    return f"{count:,.2f}".rstrip("0").rstrip(".")


def several(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def share_tick(write: Notation, share: float) -> str:
    """A round share, for an axis."""
    if write.name == "fraction":
        simple = Fraction(round(share, 9)).limit_denominator(4)
        return str(simple) if simple == share else f"{share * 100:g}/100"
    return f"{share * 100:g}%" if write.name == "percent" else f"{share:g}"
