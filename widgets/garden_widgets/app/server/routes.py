"""The short addresses, for the stand-alone server and for Jupyter's alike."""

import os
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from garden_widgets.app.notebooks import PAGES
from garden_widgets.app.server import home
from garden_widgets.app.server.notebook_page import NotebookPage, page_options
from garden_widgets.app.server.plain_pages import SayingWhy
from garden_widgets.app.server.pooling import PoolFiles
from garden_widgets.app.server.site import Site


class _Page(SayingWhy, JupyterHandler):
    def initialize(self, site: Site) -> None:
        self.site = site


class Home(_Page):
    @web.authenticated
    def get(self) -> None:
        site = self.site
        if site.must_join(self):
            self.redirect(f"{site.root}join")
            return
        page = home.home_page(site.root, for_students=bool(site.student(self)))
        self.finish(
            page.replace("</body>", f"{site.watcher(self)}</body>") if site.student(self) else page
        )


class Missing(_Page):
    @web.authenticated
    def get(self) -> None:
        self.set_status(404)
        self.finish(home.missing_page(self.site.root))


class Pulse(_Page):
    """What static/watch.js asks every few seconds."""

    @web.authenticated
    async def get(self) -> None:
        site, kernel = self.site, self.get_argument("kernel", "")
        student = site.student(self)
        news: dict[str, object] = {
            "page": await site.pages.state(kernel, site.owner(self)),
            "joined": bool(student),
        }
        if page := site.pages.get(kernel):
            news["connected"] = bool(site.pages.sockets(page))
        if group := student and site.people.class_of(student):
            news |= {"pushes": group.pushes, "address": group.address, "pooled": bool(group.shown)}
        self.set_header("Cache-Control", "no-store")
        self.finish(news)


def routes(site: Site) -> list[Any]:
    root, own, page = site.root, {"site": site}, page_options(site)
    os.environ["GARDEN_ODDS_HOME"] = root
    return [
        (f"{root}?", Home, own),
        (f"{root}pulse", Pulse, own),
        (f"{root}pool/?", PoolFiles, own),
        *((f"{root}{address}/?", NotebookPage, {**page, "address": address}) for address in PAGES),
        (f"{root}.*", Missing, own),
    ]
