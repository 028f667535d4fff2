"""The store and the scheduler of the kernel that this runs in."""

import os

from garden_widgets.classroom.visit import this_visit
from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.kit.ports import Host, MemoryStore


def this_host(scheduler: KernelScheduler) -> Host:
    """Only a page on a server has a store that lasts, and a home page to go back to."""
    home = os.environ.get("GARDEN_ODDS_HOME") if "VOILA_BASE_URL" in os.environ else None
    visit = this_visit()
    return Host(visit or MemoryStore(), scheduler, (visit and visit.home) or home)
