"""What becomes of a file, whichever Python reads it."""

from pathlib import Path

from garden_engines import GardenError, files
from garden_engines.arboretum.tables import read_table
from garden_engines.experiments.real_data import workbook
from garden_widgets.classroom.pool import handed_in_pools

READERS = (
    lambda data: files.to_text(files.read(data, "it")),
    lambda data: repr(read_table(data, "it")),
    workbook.text_of,
    lambda data: handed_in_pools([("it", data)])[1],
)


def outcomes(paths):
    found = []
    for path in paths:
        data = Path(path).read_bytes()
        for read in READERS:
            try:
                found.append(str(read(data))[:2_000])
            except GardenError as error:
                found.append(str(error))
    return found
