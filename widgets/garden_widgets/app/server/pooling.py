"""Pools the files that students hand in. It needs no class, and keeps nothing."""

from asyncio import to_thread
from collections.abc import Callable
from functools import partial

import htpy as h
from jupyter_server.base.handlers import JupyterHandler
from markupsafe import Markup
from tornado import web

from garden_widgets.app.server.plain_pages import SayingWhy, back_to, form, frame, problem_line
from garden_widgets.app.server.pooled_files import pooled_files
from garden_widgets.app.server.site import Site
from garden_widgets.app.server.uploads import LARGEST_UPLOAD
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.kit.controls import html

MOST_FILES = 300


def pool_content(as_form: Callable[[h.Node], h.Node], results: h.Node) -> h.Node:
    limits = {"data-most-bytes": LARGEST_UPLOAD, "data-most-files": MOST_FILES}
    files = h.input(limits, type="file", name="files", multiple=True, required=True)
    return [
        h.h1["Pool handed-in answers"],
        h.p["Choose all the files that your students downloaded. None is kept here."],
        as_form([h.label["Their files ", files], h.button(".go-main")["Pool them"]]),
        results,
    ]


class PoolFiles(SayingWhy, JupyterHandler):
    def initialize(self, site: Site) -> None:
        self.site = site

    async def prepare(self, **options: bool) -> None:
        await super().prepare(**options)
        # The report has the answers in it.
        if self.site.classroom and not self.site.is_teacher(self):
            self.redirect("/teacher")

    @web.authenticated
    def get(self) -> None:
        self._show()

    @web.authenticated
    async def post(self) -> None:
        files = [(file.filename, file.body) for file in self.request.files.get("files", [])]
        if not 0 < len(files) <= MOST_FILES:
            self.set_status(400)
            self._show(problem_line(f"Choose from 1 to {MOST_FILES} files."))
        else:
            self._show(await to_thread(lambda: Markup(html(pooled_files(*handed_in_pools(files))))))

    def _show(self, results: h.Node = None) -> None:
        sending = partial(form, self, f"{self.site.root}pool", enctype="multipart/form-data")
        content = pool_content(lambda fields: sending(fields, class_="card row"), results)
        group = self.site.classroom and self.site.viewed_class(self)
        title, bar = "Pool answers · Garden Odds", back_to(group.name) if group else None
        self.finish(frame(self.site.root, title, content, style="desk", bar=bar))
