"""What the commands write for other programs: JSON and CSV."""

import csv
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import compress
from pathlib import Path

from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_engines.values import Batch, Odds

JSON_FORMAT = 1


def as_json(odds: Odds) -> str:
    fields = {k: v for k, v in asdict(odds).items() if v is not None or k == "mean_turns"}
    return json.dumps({**fields, "format": JSON_FORMAT}, allow_nan=False)


@contextmanager
def csv_writer(path: Path, game: AnyGame) -> Iterator[Callable[[Batch], None]]:
    """A row a game. A file that is already there is replaced only once all has gone well."""
    seats = [str(seat) for seat in range(1, len(game.players) + 1)]

    def write(batch: Batch) -> None:
        columns = (batch.outcomes.tolist(), batch.seats.tolist(), batch.turns.tolist())
        rows.writerows(
            (
                number,
                " ".join(compress(game.outcomes, won)) or "unfinished",
                " ".join(compress(seats, by)),
                turns,
            )
            for number, won, by, turns in zip(batch.numbers, *columns, strict=True)
        )

    try:
        with _replacing(path) as draft, draft.open("w", newline="", encoding="utf-8") as file:
            rows = csv.writer(file)
            rows.writerow(["game", "winner", "seat", "turns"])
            yield write
    except OSError as error:
        raise BadInput(
            f"{path}: {error.strerror}. Give --csv a file in a folder that you can write to."
        ) from None


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    if path.exists() and not path.is_file():  # A pipe or a device cannot be swapped.
        yield path
        return
    target = path.resolve()
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        yield Path(scratch, target.name)
        Path(scratch, target.name).replace(target)
