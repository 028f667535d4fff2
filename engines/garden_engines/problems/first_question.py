"""The home page's question. Its odds are found in advance, so that the page waits for no solver."""

from pathlib import Path

import msgspec

from garden_engines.getaway import Getaway
from garden_engines.getaway.position import Position
from garden_engines.positions import written
from garden_engines.record import Record

_POSITION = written(Position((5, 2, 6, 1), ("turtle", "caterpillar"), 0))

FIRST = Record(Getaway(), 0, (), _POSITION).then("roll turtle back")
FIRST_MOVES = "turtle +1", "caterpillar -1"
FIRST_FILE = Path(__file__).with_name("first_question.json")
"""`puzzle_finding` writes it."""


def chances() -> dict[str, float]:
    return msgspec.json.decode(FIRST_FILE.read_bytes(), type=dict[str, float])
