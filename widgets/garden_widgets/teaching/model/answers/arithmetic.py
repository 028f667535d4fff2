"""A sum that a student writes beside its result, worked out exactly so as to compare the two."""

import ast
import operator
import re
from fractions import Fraction

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SIGNS = str.maketrans({"×": "*", "x": "*", "^": "**", "·": "."})
_MOST_BITS = 10_000


def is_a_sum(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9.,/ ()%]+([-+*×x^÷][0-9.,/ ()%]+)+", text))


def worked_out(text: str) -> Fraction | None:
    """None if it cannot be."""
    # A fraction binds more tightly than ÷, but not than a power.
    text = re.sub(r"÷ ?([\d.]+/[\d.]+)", r"÷(\1)", re.sub(r",(?=\d{3}\b)", "", text))
    text = re.sub(r"([\d.]+) ?%", r"(\1/100)", text.replace(",", ".")).replace("÷", "/")
    try:
        return _value(ast.parse(text.translate(_SIGNS), mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int() | float() as number):
            return Fraction(str(number))
        case ast.BinOp(left, ast.Pow(), ast.Constant(int() as power)):
            base = _value(left)
            if power * max(base.numerator.bit_length(), base.denominator.bit_length()) < _MOST_BITS:
                return base**power
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return Fraction(_OPERATORS[type(sign)](_value(left), _value(right)))
    raise ValueError("It is not plain arithmetic.")
