"""A student's own addresses: joining a class, and seeing its pooled picture."""

from typing import Any

import htpy as h
from tornado import web

from garden_engines.errors import BadInput
from garden_widgets.app.notebooks import PAGES
from garden_widgets.app.server.plain_pages import SayingWhy, form, frame, live_script, problem_line
from garden_widgets.app.server.sending import page_name
from garden_widgets.app.server.site import STUDENT, Site
from garden_widgets.classroom import register
from garden_widgets.classroom.names import STUDENT_CODE, read_code, spaced
from garden_widgets.classroom.pool import class_pools
from garden_widgets.classroom.report import Audience, report
from garden_widgets.kit.controls import html
from garden_widgets.kit.ports import StoreTrouble


class ClassPage(SayingWhy):
    """Only the stand-alone server has these, so their addresses begin at the root."""

    def initialize(self, site: Site) -> None:
        assert site.classroom
        self.site, self.classroom = site, site.classroom

    def prepare(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        if self.request.method == "POST":
            self.check_xsrf_cookie()

    def write_other_error(self, status_code: int, **kwargs: Any) -> None:
        words = (
            "That did not work. Go back, reload the page and try again. Cookies must be allowed."
        )
        self.finish(frame("/", "Garden Odds", h.section(".gate")[h.h1["Sorry"], h.p[words]]))

    def wait_words(self, seconds: int) -> str:
        self.set_status(429)
        self.set_header("Retry-After", seconds)
        return f"Too many wrong tries. Wait {seconds} seconds, and then try again."

    def finish_live(self, title: str, before: h.Node, live: h.Node, **framing: Any) -> None:
        """The whole page, or for live.js only the part that changes."""
        if self.request.headers.get("X-Live"):
            self.finish(html(live))
        else:
            lost = h.p("#lost.problem", role="alert", hidden=True)[
                "The server is not answering. Trying again…"
            ]
            content = [lost, before, h.div("#live")[live], live_script()]
            self.finish(frame("/", f"{title} · Garden Odds", content, **framing))


class Join(ClassPage):
    def get(self, code: str | None) -> None:
        code = code or ""
        student = self.site.student(self)
        group = student and register.class_numbered(student.class_id)
        if student and group and read_code(code) in ("", group.code):
            self._welcome(student, group)
        else:
            self._ask(code)

    def post(self, code: str | None) -> None:
        if self.get_argument("leave", ""):
            self.site.set_token(self, STUDENT, "")
            self.redirect("/join")
            return
        typed, guesses, address = (
            self.get_argument("code", ""),
            self.classroom.code_guesses,
            self.request.remote_ip or "",
        )
        if seconds := guesses.wait(address):
            self._ask(typed, self.wait_words(seconds))
            return
        try:
            student = self._student_for(read_code(typed))
        except StoreTrouble as error:
            self.set_status(503)
            self._ask(typed, f"Tell your teacher: {error}")
            return
        except BadInput as error:
            guesses.missed(address)
            self.set_status(400)
            self._ask(typed, str(error))
            return
        self.site.sign_out(self)
        self.site.set_token(self, STUDENT, student.token)
        self.redirect(f"/join{self._next}")

    def _student_for(self, code: str) -> register.Student:
        if len(code) == STUDENT_CODE and (student := register.student_with_code(code)):
            return student
        if group := register.class_with(code):
            student = self.site.student(self)
            return student if student and student.class_id == group.id else register.join(group)
        raise BadInput("No class or student has that code. Check it against the board.")

    @property
    def _next(self) -> str:
        address = self.get_argument("next", "")
        return f"?next={address}" * (address in PAGES)

    def _ask(self, typed: str, problem: str = "") -> None:
        box = h.input(
            name="code",
            value=typed[:20],
            required=True,
            autofocus=True,
            maxlength=20,
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
        )
        content = h.section(".gate")[
            h.h1["Join your class"],
            form(self, f"/join{self._next}", h.label["Code", box], h.button(".go-main")["Join"]),
            problem_line(problem),
            h.p[
                "Type the code on the board. If you have joined before, type your own code instead."
            ],
            h.p(".quiet")[
                "You will get a made-up name. ", h.a(href="/teacher")["I am the teacher"]
            ],
        ]
        self.finish(frame("/", "Join your class · Garden Odds", content))

    def _welcome(self, student: register.Student, group: register.Class) -> None:
        onward = self._next.removeprefix("?next=") or group.address
        content = h.section(".gate")[
            h.p[f"In {group.name}, you are"],
            h.h1[student.nickname],
            h.p["Write down your own code. It brings your work back on any computer."],
            h.p(".code")[spaced(student.code)],
            h.a(".go-main", href=f"/{onward}")[
                f"Go to {page_name(onward)}" if onward else "Choose a lesson or a game"
            ],
            form(
                self,
                "/join",
                h.button(".plain", name="leave", value="1")["That is not me, or not my class"],
            ),
        ]
        self.finish_live("Your class", None, content)


class Pooled(ClassPage):
    """What the teacher has chosen to show. It has no names in it."""

    def get(self) -> None:
        student = self.site.student(self)
        group = student and register.class_numbered(student.class_id)
        if not (student and group):
            raise web.HTTPError(403)
        pool = class_pools(group).get(group.shown) if group.shown else None
        live: h.Node = h.h1["Your teacher is not showing any results just now."]
        if (
            pool
            and pool.outline
            and student.nickname not in pool.tries(pool.outline.predictions[0].name)
        ):
            live = h.h1[f"Lock in your own prediction for lesson {pool.outline.number} first."]
        elif pool:
            live = [
                h.h1[pool.title],
                h.h2(".unseen")["Pictures"],
                report(pool, Audience(bool(group.with_theory), False, student.nickname)),
            ]
        self.finish_live("The class’s results", None, live, style="desk framed")
