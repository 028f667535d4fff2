"""The short addresses, for the stand-alone server and for Jupyter's alike."""

from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado import web
from tornado.routing import Rule

from garden_widgets.app.notebooks import PAGES
from garden_widgets.app.server import home
from garden_widgets.app.server.news import room_news
from garden_widgets.app.server.notebook_page import NotebookPage, page_options
from garden_widgets.app.server.plain_pages import SayingWhy
from garden_widgets.app.server.pooling import PoolFiles
from garden_widgets.app.server.site import Site
from garden_widgets.app.server.uploads import LARGEST_UPLOAD, Oversized, TooLarge
from garden_widgets.classroom import register
from garden_widgets.classroom.progress import progress_of
from garden_widgets.teaching.practice.quiz import TESTS, set_tests


class _Page(SayingWhy, JupyterHandler):
    def initialize(self, site: Site) -> None:
        self.site = site
        site.allow_embedding(self)


class Home(_Page):
    @web.authenticated
    def get(self) -> None:
        site = self.site
        # Whoever has typed the address may not be who used this browser last.
        typed = "Referer" not in self.request.headers and "joined" not in self.request.arguments
        student = site.student(self)
        if student and student.token and typed:
            self.redirect(f"{site.root}join?who")
        elif site.must_join(self):
            self.redirect(f"{site.root}join")
        elif kept_to := site.kept_from(self, ""):
            self.redirect(site.root + kept_to)
        else:
            page = home.home_page(site.root, for_students=bool(student))
            watcher = site.watcher(self) if site.classroom else ""
            self.set_header("Cache-Control", "no-cache")
            known = progress_of(student.owner) if student else None
            if student and (tests := set_tests(register.note(student.class_id, TESTS))):
                page = page.replace(
                    "</header>", f"</header>{home.test_link(site.root, tests[-1].quiz.title)}", 1
                )
            self.finish(page.replace("</body>", f"{watcher}{home.progress_script(known)}</body>"))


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
            "cookies": bool(site.owner(self)),
            "joined": bool(student),
            "student": student and student.id,
            "unsure": bool(student and not site.is_sure_of(self, student)),
        }
        if page := site.pages.get(kernel):
            news["connected"] = bool(site.pages.sockets(page))
            if (address := self.get_argument("at", "").rstrip("/")) in PAGES and news[
                "page"
            ] == "open":
                page.address = address
        if group := student and site.people.class_of(student):
            news |= {"pushes": group.pushes, "address": group.address, "pooled": bool(group.shown)}
            news["room"] = student and room_news(
                group, student, self.get_argument("at", "").rstrip("/")
            )
        self.set_header("Cache-Control", "no-store")
        self.finish(news)


def routes(site: Site, *last: Any) -> list[Any]:
    """`last` are tried only if no page has the address."""
    root, own, page = site.root, {"site": site}, page_options(site)
    return [
        Rule(Oversized(f"{root}pool/?", LARGEST_UPLOAD), TooLarge, {"root": root}),
        (f"{root}?", Home, own),
        (f"{root}pulse", Pulse, own),
        (f"{root}pool/?", PoolFiles, own),
        *((f"{root}{address}/?", NotebookPage, {**page, "address": address}) for address in PAGES),
        *last,
        (f"{root}.*", Missing, own),
    ]
