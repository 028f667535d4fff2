"""The teacher's addresses. Every one but the first needs the secret."""

import secrets
import subprocess
import sys
import tempfile
from asyncio import to_thread
from pathlib import Path

import htpy as h
from tornado import web

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.errors import BadInput, GardenError
from garden_widgets.app.server import asking, pace_card, projector
from garden_widgets.app.server import teacher_views as views
from garden_widgets.app.server.joining import ClassPage
from garden_widgets.app.server.paper_list import paper_list
from garden_widgets.app.server.plain_pages import (
    back_to,
    form,
    frame,
    notice_page,
    problem_line,
    send_file,
)
from garden_widgets.app.server.room import Room
from garden_widgets.app.server.sending import send, sending_form
from garden_widgets.app.server.site import STUDENT, TEACHER, VIEWED
from garden_widgets.classroom import leading, polls, register
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.names import read_code
from garden_widgets.classroom.quizzes import release, set_test, tests_of
from garden_widgets.classroom.results import class_pools
from garden_widgets.kit.notation import several
from garden_widgets.teaching.practice.quiz import Quiz


def _current() -> register.Class:
    return register.current_class() or register.open_class()


def _turn_to(group: register.Class) -> None:
    """Only looking at a class's page must not do this, or its answers would be projected."""
    if group.id != _current().id:
        register.choose(group)


class SignIn(ClassPage):
    def get(self) -> None:
        if secret := self.get_argument("secret", ""):
            self._try(secret)
        elif self.site.is_teacher(self):
            self.redirect(f"/teacher/{(self.site.viewed_class(self) or _current()).id}")
        else:
            self._ask()

    def post(self) -> None:
        self._try(self.get_argument("secret", ""))

    def _try(self, typed: str) -> None:
        guesses = self.classroom.secret_guesses
        if seconds := guesses.wait(*self.guesser):
            self._ask(self.wait_words(seconds))
        elif secrets.compare_digest(read_code(typed).encode(), self.classroom.secret.encode()):
            self.site.set_token(self, TEACHER, self.site.people.sign_in())
            self.site.set_token(self, STUDENT, "")
            # This also takes the secret out of the address bar, which may be on a projector.
            self.redirect("/teacher")
        else:
            guesses.missed(*self.guesser)
            self.set_status(403)
            self._ask("That is not the secret. It changes each time that the server is started.")

    def _ask(self, problem: str = "") -> None:
        box = h.input(
            name="secret", type="password", required=True, autofocus=True, autocomplete="off"
        )
        content = h.section(".gate")[
            h.h1["For the teacher"],
            form(self, "/teacher", h.label["Secret", box], h.button(".go-main")["Open"]),
            problem_line(problem),
            h.p["It is printed in the window where you started Garden Odds."],
        ]
        self.finish(frame("/", "For the teacher · Garden Odds", content))


class TeachersPage(ClassPage):
    def prepare(self) -> None:
        super().prepare()
        if not self.site.is_teacher(self):
            self.redirect("/teacher")

    def group(self, number: str) -> register.Class:
        if group := register.class_numbered(int(number)):
            return group
        self.redirect("/teacher")
        raise web.Finish


class Overview(TeachersPage):
    def get(self, number: str) -> None:
        group = self.group(number)
        if not self.is_poll:
            self.site.set_token(self, VIEWED, str(group.id))
        self._show(group)

    async def post(self, number: str) -> None:
        group, order, topic = (
            self.group(number),
            self.get_argument("do", ""),
            self.get_argument("topic", ""),
        )
        try:
            if order in ("turn", "send", "show", "show-theory", "ask", "quote", "show-replies"):
                _turn_to(group)
            match order:
                case "show" | "show-theory" | "hide":
                    register.show(group, topic * (order != "hide"), order == "show-theory")
                    leading.project(group, leading.Projected())
                case _ if order in pace_card.ORDERS:
                    pace_card.obey(self, self.site, group, order)
                case "ask":
                    polls.ask(
                        group,
                        *(self.get_argument(name, "") for name in ("kind", "text", "options")),
                    )
                    leading.project(group, leading.Projected())
                case "close-poll":
                    polls.close(group)
                    leading.project(group, leading.Projected(leading.projected(group).quotes))
                case "show-replies" | "hide-replies" | "clear-quotes":
                    leading.project(group, leading.Projected(replies=order == "show-replies"))
                case "quote" | "unquote":
                    leading.set_quote(group, asking.quote_sent(self), order == "quote")
                case "send":
                    send(self, group, self.site.browser(self))
                case "release":
                    release(group, topic)
                case "new":
                    group = register.open_class(self.get_argument("name", ""))
                case "delete":
                    await self._delete(group)
                case "sign-out":
                    self.site.sign_out(self)
        except GardenError as error:
            self.set_status(400)
            self._show(group, str(error))
        else:
            leaves = order in ("turn", "send", "new", "delete", "sign-out")
            self.redirect(f"/teacher/{group.id}" if leaves else self.request.uri or "")

    def _show(self, group: register.Class, problem: str = "") -> None:
        chosen = self.get_query_argument("topic", "")
        is_refused = bool(problem) and self.get_argument("do", "") == "ask"
        before = [
            problem_line(problem),
            views.controls(self, group),
            asking.asking_form(self, is_refused),
        ]
        live = [
            views.not_projected(self, group, _current()),
            sending_form(self, group, self.site.browser(self)),
            pace_card.pace_card(self, self.site, group),
            asking.replies_card(self, group),
            views.overview(self, self.site, group, chosen),
        ]
        self.finish_live(group.name, before, live, style="desk", bar=views.menu(self, group))

    async def _delete(self, group: register.Class) -> None:
        if read_code(self.get_argument("code", "")) != group.code:
            raise BadInput(
                f"Nothing was deleted. To delete this class, type its code: {group.code}."
            )
        await self.site.pages.end(lambda visit: visit.class_id == group.id)
        register.delete_class(group)
        self.classroom.room = Room()


class SetTest(TeachersPage):
    """The test maker's link leads here."""

    def get(self) -> None:
        quiz, group = self._quiz(), self.site.viewed_class(self) or _current()
        when = "once you release them" if quiz.held_back else "as soon as they hand it in"
        content = [
            h.p[
                f"It has {several(quiz.questions, 'question')}. Everyone in {group.name} will be "
                "taken to it now."
            ],
            h.p[f"They will see their marks {when}."],
            (
                h.p(".problem")[
                    f"This class has had {each.quiz.title}, which has the same seed and so many "
                    "of the same questions. For new ones, make the test with no seed."
                ]
                for each in tests_of(group).values()
                if each.quiz.seed == quiz.seed
            ),
            form(
                self,
                self.request.uri or "",
                h.input(type="hidden", name="class", value=group.id),
                h.p[
                    h.label[
                        h.input(type="checkbox", name="keep", checked=True),
                        " Keep students to it, so that practice and lessons cannot help them",
                    ]
                ],
                h.button(".go-main")["Set the test"],
            ),
            h.a(href="/quiz")["Back to the test maker"],
        ]
        self.finish(notice_page("/", f"Set {quiz.title} for {group.name}?", content))

    def post(self) -> None:
        number = self.get_argument("class", "")
        group = self.group(number if number.isdecimal() else "0")
        set_test(group, self._quiz())
        leading.change_pace(group._replace(address="test"), kept="keep" in self.request.arguments)
        _turn_to(group)
        self.redirect(f"/teacher/{group.id}")

    def _quiz(self) -> Quiz:
        try:
            return Quiz.from_link(self.get_query_argument("with", ""))
        except BadInput as error:
            self.set_status(400)
            raise web.Finish(notice_page("/", "There is no test here", h.p[str(error)])) from None


class Projector(TeachersPage):
    def get(self, number: str) -> None:
        """It follows the teacher from class to class, unless it is asked for `only` this one."""
        if "turn" in self.request.arguments:
            _turn_to(self.group(number))
            self.redirect(self.request.path)
            return
        fixed = register.class_numbered(int(number)) if "only" in self.request.arguments else None
        group = fixed or _current()
        live = projector.projected(
            self, self.site, group, self.classroom.room.shown(group, self.is_poll)
        )
        self.finish_live("Projector", None, live, style="desk projector")


class Export(TeachersPage):
    async def get(self, number: str) -> None:
        group = self.group(number)
        text = await to_thread(lambda: pools_csv(class_pools(group).values(), polls.as_rows(group)))
        send_file(self, f"garden-odds-{group.code}.csv", text)


class Papers(TeachersPage):
    async def get(self, name: str = "") -> None:
        if not name:
            bar = back_to((self.site.viewed_class(self) or _current()).name)
            self.finish(
                frame(
                    "/",
                    "Papers · Garden Odds",
                    paper_list("/teacher/papers/", True),
                    style="desk",
                    bar=bar,
                )
            )
            return
        back = h.p(".screen-only")[h.a(href="/teacher/papers")["Back to the guides and keys"]]
        try:
            paper = await to_thread(self._printed, name)
            self.finish(paper.replace("<body>", f"<body>{back}", 1))
        except BadInput as error:
            self.set_status(400)
            self.finish(notice_page("/", "It could not be printed", h.p[str(error)], back))

    def _printed(self, name: str) -> str:
        """In another process, since it runs the notebooks' code."""
        edited = [part for folder in self.site.edited for part in ("--notebooks", str(folder))]
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "garden_widgets.app.cli", "print", folder, *edited]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            with inside("The lessons"):
                if done.returncode:
                    raise BadInput(done.stderr[-500:])
                return documents.read_bytes(Path(folder, name)).decode()
