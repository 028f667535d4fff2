"""Numbers in a lesson's sentences."""

from fractions import Fraction
from math import floor

from garden_engines.values import percent
from garden_widgets.kit.notation import is_short


def pct(chance: Fraction | int) -> str:
    """With enough figures to be typed back as a right answer."""
    smaller = min(float(chance), float(1 - chance))
    places = next((n for n in range(1, 13) if smaller * 10**n >= 0.1), 1)
    written = percent(Fraction(chance), places)
    is_whole = Fraction(100 * chance).denominator == 1
    return written.replace(".0%", "%") if is_whole else written


def _sign(value: Fraction | int, written: str) -> str:
    return "=" if Fraction(written.strip("<>")) == value else "≈"


def chance_words(chance: Fraction | int) -> str:
    """4/9 ≈ 44.4%, or the percentage alone if the fraction is long."""
    if not 0 < chance < 1:
        return str(chance)
    sign = _sign(100 * Fraction(chance), pct(chance)[:-1])
    if is_short(chance, 9_999):
        return f"{chance} {sign} {pct(chance)}"
    return "about " * (sign == "≈") + pct(chance)


def decimal(value: Fraction | int) -> str:
    hundredths = floor(abs(Fraction(value)) * 100 + Fraction(1, 2))
    return "−" * (value < 0) + f"{hundredths / 100:,.2f}".rstrip("0").rstrip(".")


def amount_words(value: Fraction | int) -> str:
    if (value * 100).denominator == 1:
        return decimal(value)
    return f"{value} ≈ {decimal(value)}" if is_short(value, 999) else f"about {decimal(value)}"


def equals(sums: str, chance: Fraction | int) -> str:
    """A sum and its result, with no step said twice."""
    words = chance_words(chance)
    if words.startswith("about "):
        return f"{sums} ≈ {pct(chance)}"
    return words if words.split()[0] == sums else f"{sums} = {words}"
