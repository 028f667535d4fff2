"""A notebook as a page: Voila renders it, for a visitor whom the kernel is told about."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado import web
from tornado.httputil import url_concat
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from garden_engines.packing import LONGEST_CODE
from garden_widgets.app.notebooks import FOR_THE_TEACHER, PAGES, folder_holding
from garden_widgets.app.server import home
from garden_widgets.app.server.plain_pages import SayingWhy
from garden_widgets.app.server.site import Site
from garden_widgets.app.server.template_cache import FitCache
from garden_widgets.classroom.visit import HEADER

TEMPLATE = "garden-odds"

_PLACE_FOR_WATCHER = "<!-- garden-odds-watcher -->"
_KERNEL = re.compile(r'"kernelId": "([\w-]+)"')


def voila_config() -> Config:
    return Config(
        VoilaConfiguration={
            "template": TEMPLATE,
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "file_allowlist": [],
            "http_header_envs": [HEADER],
        },
        VoilaExporter={"preprocessors": [FitCache], "optimistic_validation": True},
        # With less patience, a busy server sends pages without their widget.
        VoilaExecutor={"iopub_timeout": 60},
    )


def page_options(site: Site) -> dict[str, Any]:
    paths = collect_template_paths(["voila", "nbconvert"], TEMPLATE)
    return {"site": site, "config": voila_config(), "template_paths": paths}


@cache
def _contents(folder: Path) -> FileContentsManager:
    """Making one parses Jupyter's event schemas. It reads a notebook afresh each time."""
    return FileContentsManager(root_dir=str(folder))


class NotebookPage(SayingWhy, TornadoVoilaHandler):  # type: ignore[misc]
    def initialize(self, site: Site, address: str, **options: Any) -> None:
        self._site, self._address = site, address
        site.allow_embedding(self)
        self._folder = folder_holding(PAGES[address], site.edited)
        # Whoever edits a notebook needs to see what is wrong with it. Their students do not.
        edited = self._folder in site.edited and not site.student(self)
        shown = VoilaConfiguration(config=options["config"], show_tracebacks=edited)
        super().initialize(**options, notebook_path=PAGES[address], voila_configuration=shown)

    @property
    def contents_manager(self) -> FileContentsManager:
        return _contents(self._folder.resolve())

    @web.authenticated
    async def get(self) -> None:
        site = self._site
        if site.must_join(self):
            self.redirect(url_concat(f"{site.root}join", {"next": self._address}))
            return
        if kept_to := site.kept_from(self, self._address):
            self.redirect(site.root + kept_to)
            return
        if self._address in FOR_THE_TEACHER and site.student(self):
            self.redirect(f"{site.root}test")
            return
        # Reading the token sets its cookie. Without that, a closed tab cannot end its kernel.
        _ = self.xsrf_token
        visit = msgspec.structs.replace(
            site.visit(self, self._address),
            given=self.get_query_argument("with", "")[: LONGEST_CODE + 1],
            teaches=site.is_teacher(self),
        )
        page = site.pages.open(visit, self.kernel_manager)
        if page is None:
            self.set_status(503)
            self.set_header("Retry-After", home.RETRY_SECONDS)
            self.finish(home.full_page(site.root, site.pages.most))
            return
        self.request.headers[HEADER] = msgspec.json.encode(visit).decode()
        try:
            async for html in self.get_generator():
                if not page.kernel and (kernel := _KERNEL.search(html)):
                    site.pages.started(page, kernel[1])
                if _PLACE_FOR_WATCHER in html:
                    html = html.replace(_PLACE_FOR_WATCHER, site.watcher(self))
                self.write(html)
                self.flush()
        finally:
            if not page.kernel:
                site.pages.close(page)
