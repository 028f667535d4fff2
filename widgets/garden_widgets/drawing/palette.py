"""The colours and type that every picture shares. table/static/theme.css has the page's."""

FONT = '-apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif'

INK = "#22301f"
MUTED = "#566052"
RULE = "#e2e2d8"
WHITE = "#ffffff"
LAWN = "#bfe09f"
LEAF = "#5fa052"
FOREST = "#2c5234"
GOLD = "#b07a00"
GLOW = "#fff3bf"
SERIES = ("#2471b9", "#b85208", "#2f7d4a", "#8a4fb0", "#b3264f", "#0f7c86", "#7d6608", "#56606e")
"""For things with no colour of their own. White words can be read on each."""


def mix(colour: str, other: str, amount: float) -> str:
    """A colour part of the way to another. Both are written #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()
