"""A student's own addresses: joining a class, and seeing its pooled picture."""

from time import time
from typing import Any

import htpy as h
from tornado import web

from garden_engines.errors import BadInput
from garden_widgets.app.notebooks import PAGES
from garden_widgets.app.server import gates
from garden_widgets.app.server.plain_pages import SayingWhy, frame, live_script
from garden_widgets.app.server.site import STUDENT, Site
from garden_widgets.classroom import register
from garden_widgets.classroom.names import STUDENT_CODE, read_code
from garden_widgets.kit.controls import html
from garden_widgets.kit.ports import StoreTrouble

_SAME_TRY = 30
"""Within so many seconds, a browser that joins a class again is the same student tapping again."""


class ClassPage(SayingWhy):
    """Only the stand-alone server has these, so their addresses begin at the root."""

    is_for_students = False

    def initialize(self, site: Site) -> None:
        assert site.classroom
        self.site, self.classroom = site, site.classroom

    def prepare(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        if self.is_for_students:
            self.site.allow_embedding(self)
        if self.request.method == "POST":
            self.check_xsrf_cookie()

    def write_other_error(self, status_code: int, **kwargs: Any) -> None:
        words = (
            "That did not work. Go back, reload the page and try again. Cookies must be allowed."
        )
        self.finish(frame("/", "Garden Odds", h.section(".gate")[h.h1["Sorry"], h.p[words]]))

    @property
    def is_poll(self) -> bool:
        return "X-Live" in self.request.headers

    @property
    def guesser(self) -> tuple[str, str]:
        return self.request.remote_ip or "", self.site.browser(self)

    def wait_words(self, seconds: int) -> str:
        self.set_status(429)
        self.set_header("Retry-After", seconds)
        return f"Too many wrong tries. Wait {seconds} seconds, and then try again."

    def finish_live(self, title: str, before: h.Node, live: h.Node, **framing: Any) -> None:
        """The whole page, or for live.js only the part that changes."""
        if self.is_poll:
            self.finish(html(live))
        else:
            lost = h.p("#lost.problem", role="alert", hidden=True)[
                "The server is not answering. Trying again…"
            ]
            content = [lost, before, h.div("#live")[live], live_script()]
            self.finish(frame("/", f"{title} · Garden Odds", content, **framing))


class Join(ClassPage):
    is_for_students = True

    def get(self, code: str | None) -> None:
        self.site.name_browser(self)
        student, typed = self.site.student(self), code or ""
        if typed:
            group = register.class_with(read_code(typed))
            self._ask(typed, known=self._last_user(group)[0] if group else None)
        elif (
            student and self.site.is_sure_of(self, student) and "who" not in self.request.arguments
        ):
            self._welcome(student)
        elif self.is_poll and "who" not in self.request.arguments:
            self.redirect("/join?who")
        else:
            self._ask("", known=student)

    def post(self, code: str | None) -> None:
        typed = self.get_argument("code", "")
        try:
            if self.get_argument("leave", ""):
                self._leave()
            elif id := self.get_argument("yes", ""):
                self._confirm(id)
            elif seconds := self.classroom.code_guesses.wait(*self.guesser):
                self._ask(typed, self.wait_words(seconds))
            else:
                self._join(read_code(typed))
        except StoreTrouble as error:
            self.set_status(503)
            self._ask(typed, f"Tell your teacher: {error}")
        except BadInput as error:
            self.classroom.code_guesses.missed(*self.guesser)
            self.set_status(400)
            self._ask(typed, str(error))

    def _join(self, code: str) -> None:
        student = register.student_with_code(code) if len(code) == STUDENT_CODE else None
        if not student:
            if not (group := register.class_with(code)):
                raise BadInput("No class or student has that code. Check it against the board.")
            student, since = self._last_user(group)
            if not student or str(student.id) == self.get_argument("not", ""):
                student = register.join(group)
            elif time() > since + _SAME_TRY:
                self._ask(code, known=student)
                return
        self.site.seat(self, student)
        self.redirect(f"/join{self._next}")

    def _confirm(self, id: str) -> None:
        """Only someone who has used this browser can be confirmed in it."""
        for group in register.classes():
            if (student := self._last_user(group)[0]) and str(student.id) == id:
                self.site.seat(self, student)
                self.redirect(f"/{self._onward(group) or '?joined'}")
                return
        self.redirect(f"/join{self._next}")

    def _leave(self) -> None:
        student = self.site.student(self)
        if student:
            register.note_user(self.site.name_browser(self), student, 0)
        self.site.set_token(self, STUDENT, "")
        self.redirect(f"/join?not={student.id}" if student else "/join")

    def _last_user(self, group: register.Class) -> tuple[register.Student | None, float]:
        known, since = register.last_user(self.site.browser(self), group)
        student = self.site.student(self)
        if not known and student and student.class_id == group.id:
            return student, 0
        return known, since

    def _onward(self, group: register.Class) -> str:
        return self._next.removeprefix("?next=") or group.address

    @property
    def _next(self) -> str:
        address = self.get_argument("next", "")
        return f"?next={address}" * (address in PAGES)

    def _ask(self, typed: str, problem: str = "", known: register.Student | None = None) -> None:
        """`known` is who used this browser before."""
        action, own = f"/join{self._next}", known and register.class_numbered(known.class_id)
        denied = known.id if known else self.get_argument("not", "")[:12]
        content: h.Node
        if known and own:
            current = self.site.people.current_class()
            other = current if current and current.id != own.id and not typed else None
            content = gates.are_you(self, action, known, own, other, typed)
        else:
            is_teacher = self.site.is_teacher(self)
            content = gates.ask_for_code(self, action, typed, str(denied), problem, is_teacher)
        self.finish(frame("/", "Join your class · Garden Odds", h.section(".gate")[content]))

    def _welcome(self, student: register.Student) -> None:
        if not (group := self.site.people.class_of(student)):
            raise web.HTTPError(403)
        content = gates.welcome(self, student, group, self._onward(group))
        self.finish_live("Your class", None, h.section(".gate")[content])


class Pooled(ClassPage):
    """What the teacher has chosen to show. It has no names in it."""

    is_for_students = True

    def get(self) -> None:
        student = self.site.student(self)
        group = student and register.class_numbered(student.class_id)
        if not (student and group):
            raise web.HTTPError(403)
        live: h.Node = h.h1["Your teacher is not showing any results just now."]
        if shown := self.classroom.room.shown(group, self.is_poll):
            pool, work = shown.pool, shown.pool.works.get(student.nickname)
            first = pool.outline.predictions[:1] if pool.outline else []
            has_predicted = all(work and work.answer(asked.name).tries for asked in first)
            # The teacher's student view has no token, and no place among the results.
            if pool.outline and student.token and not has_predicted:
                live = h.h1[f"Lock in your own prediction for lesson {pool.outline.number} first."]
            else:
                pictures = shown.seen_by(student.nickname)
                live = [h.h1[pool.title], h.h2(".unseen")["Pictures"], pictures]
        self.finish_live("The class’s results", None, live, style="desk framed")
