"""Pools the files that students hand in. It needs no class, and keeps nothing."""

import htpy as h
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from garden_widgets.app.server.plain_pages import SayingWhy, form, frame, problem_line
from garden_widgets.app.server.pooled_files import pooled_files
from garden_widgets.app.server.site import Site
from garden_widgets.classroom.pool import handed_in_pools

MOST_FILES = 300


class PoolFiles(SayingWhy, JupyterHandler):
    def initialize(self, site: Site) -> None:
        self.site = site

    async def prepare(self, **options: bool) -> None:
        await super().prepare(**options)
        # The report has the answers in it.
        if self.site.classroom and not self.site.is_teacher(self):
            self.redirect(f"{self.site.root}teacher")

    @web.authenticated
    def get(self) -> None:
        self._show()

    @web.authenticated
    def post(self) -> None:
        files = [(file.filename, file.body) for file in self.request.files.get("files", [])]
        if not 0 < len(files) <= MOST_FILES:
            self.set_status(400)
            self._show(problem_line(f"Choose from 1 to {MOST_FILES} files."))
        else:
            self._show(pooled_files(*handed_in_pools(files)))

    def _show(self, results: h.Node = None) -> None:
        chooser = form(
            self,
            f"{self.site.root}pool",
            h.label[
                "Their files ", h.input(type="file", name="files", multiple=True, required=True)
            ],
            h.button(".go-main")["Pool them"],
            enctype="multipart/form-data",
            class_="card row",
        )
        content = [
            h.h1["Pool handed-in answers"],
            h.p[
                "Choose all the files that your students downloaded from a lesson. None is kept "
                "here."
            ],
            chooser,
            results,
        ]
        self.finish(frame(self.site.root, "Pool answers · Garden Odds", content, style="desk"))
