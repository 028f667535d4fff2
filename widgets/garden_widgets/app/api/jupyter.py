"""The ports of the kernel that this runs in."""

import os

from garden_engines import files
from garden_engines.game import AnyGame
from garden_widgets.app.api.table import Table
from garden_widgets.classroom.visit import this_visit
from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.hosts.jupyter.scorer_surface import Scorer
from garden_widgets.hosts.jupyter.table_surface import TableWidget
from garden_widgets.kit.ports import Host, MemoryStore
from garden_widgets.table.shell.controller import Controller


class Jupyter:
    def new_table(self) -> tuple[TableWidget, Host]:
        scheduler = KernelScheduler()
        return TableWidget(scheduler), this_host(scheduler)

    def new_scorer(self) -> tuple[Scorer, Host]:
        scheduler = KernelScheduler()
        return Scorer(scheduler), this_host(scheduler)

    def first_game(self, source: AnyGame | files.AnyRecord) -> AnyGame | files.AnyRecord:
        return source

    def show(self, controller: Controller) -> Table:
        return Table(controller)


def this_host(scheduler: KernelScheduler) -> Host:
    """Only a page on a server has a store that lasts, and a home page to go back to."""
    home = os.environ.get("GARDEN_ODDS_HOME") if "VOILA_BASE_URL" in os.environ else None
    visit = this_visit()
    return Host(visit or MemoryStore(), scheduler, (visit and visit.home) or home)
