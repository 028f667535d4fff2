"""Every figure beside its baseline. Linux only.

python3 run.py benchmark [PART ...]
"""

import os
import sys
import tempfile

from tests.benchmarks import classroom, painting, simulating, site, solving, term
from tests.benchmarks.figures import HEADING, Figure

PARTS = {
    "solving": (solving.beside_storm, solving.growth, solving.chains),
    "simulating": (
        simulating.beside_openspiel,
        simulating.beside_the_rules,
        simulating.ten_times_the_games,
    ),
    "painting": (painting.beside_a_bare_canvas,),
    "site": (site.beside_voila,),
    "class": (classroom.beside_stock_voila, term.beside_an_empty_store),
}


def main(wanted):
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(HEADING)
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(GARDEN_ODDS_CACHE=f"{scratch}/cache", GARDEN_ODDS_DATA=f"{scratch}/data")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for measure in (measure for part in wanted for measure in PARTS[part]):
            for line in measure():
                print(line, flush=True)
                missed |= isinstance(line, Figure) and not line.met
    sys.exit(missed)


main(sys.argv[1:] or PARTS)
