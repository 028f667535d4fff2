"""What every address of one server shares, and who is asking."""

import json
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from time import time

import htpy as h
from markupsafe import Markup
from tornado.web import RequestHandler

from garden_widgets.app.server import embedding
from garden_widgets.app.server.news import room_news
from garden_widgets.app.server.open_pages import OpenPages
from garden_widgets.app.server.people import People
from garden_widgets.app.server.room import Room
from garden_widgets.app.server.throttle import Guesses
from garden_widgets.classroom import register
from garden_widgets.classroom.visit import KEPT_FOR, Visit
from garden_widgets.kit.assets import script, styles
from garden_widgets.kit.controls import html
from garden_widgets.kit.pacing import Pace, pace_of
from garden_widgets.kit.ports import StoreTrouble

VISITOR, STUDENT, TEACHER = "garden-odds-visitor", "garden-odds-student", "garden-odds-teacher"
"""The cookies. Each holds only a random token."""
CONFIRMED = "garden-odds-confirmed"
"""Another cookie: which student last said "Yes, that is me" in this browser, and when."""
VIEWED = "garden-odds-class"
"""And the class whose page the teacher opened last, which links back lead to."""
SURE_FOR = 2 * 3600


@dataclass
class Classroom:
    secret: str
    address: str
    """The one that students type, with its closing slash."""
    code_guesses: Guesses = field(default_factory=Guesses)
    secret_guesses: Guesses = field(default_factory=Guesses)
    room: Room = field(default_factory=Room)


@dataclass
class Site:
    root: str
    """The home page's address, with its closing slash."""
    edited: Sequence[Path]
    pages: OpenPages = field(default_factory=OpenPages)
    classroom: Classroom | None = None
    people: People = field(default_factory=People)
    embedders: Sequence[str] = ()

    def allow_embedding(self, asking: RequestHandler) -> None:
        """Call it first, on any page that is not the teacher's."""
        if self.embedders:
            embedding.allow(asking, self.embedders)
            embedding.set_twin(asking, "_xsrf", asking.xsrf_token.decode(), KEPT_FOR)

    def student(self, asking: RequestHandler) -> register.Student | None:
        token = asking.get_cookie(STUDENT) if self.classroom else None
        return self.people.student(token) if token else None

    def is_sure_of(self, asking: RequestHandler, student: register.Student) -> bool:
        """Not for long, and not once the teacher has turned to another class."""
        who, _, milliseconds = (asking.get_cookie(CONFIRMED) or "").partition("-")
        if who != str(student.id) or not re.fullmatch("[0-9]{1,15}", milliseconds):
            return False
        since, current = int(milliseconds) / 1_000, self.people.current_class()
        changed = current and current.id != student.class_id and current.chosen > since
        return time() < since + SURE_FOR and not changed

    def seat(self, asking: RequestHandler, student: register.Student) -> None:
        self.sign_out(asking)
        self.set_token(asking, STUDENT, student.token)
        self.set_token(asking, CONFIRMED, f"{student.id}-{ceil(time() * 1_000)}")
        with suppress(StoreTrouble):
            register.note_user(self.name_browser(asking), student, time())

    def is_teacher(self, asking: RequestHandler) -> bool:
        """Never in a browser that a student is using."""
        token = asking.get_cookie(TEACHER) if self.classroom else None
        return self.people.is_teacher(token or "") and not self.student(asking)

    def viewed_class(self, asking: RequestHandler) -> register.Class | None:
        number = asking.get_cookie(VIEWED) or ""
        viewed = re.fullmatch("[0-9]{1,9}", number) and self.people.class_numbered(int(number))
        return viewed or self.people.current_class()

    def sign_out(self, asking: RequestHandler) -> None:
        self.people.sign_out(asking.get_cookie(TEACHER) or "")
        self.set_token(asking, TEACHER, "")

    def must_join(self, asking: RequestHandler) -> bool:
        if student := self.student(asking):
            return not self.is_sure_of(asking, student)
        return bool(self.classroom) and not self.is_teacher(asking)

    def kept_from(self, asking: RequestHandler, address: str) -> str:
        """The page that the teacher is keeping this student to, if it is not that one."""
        pace = pace_of(self.visit(asking, address)) if self.student(asking) else Pace()
        return "" if pace.allows(address) else pace.address

    def owner(self, asking: RequestHandler) -> str:
        student = self.student(asking)
        return student.owner if student else self.browser(asking)

    def browser(self, asking: RequestHandler) -> str:
        token = asking.get_cookie(VISITOR) or ""
        return token if re.fullmatch("[0-9a-f]{32}", token) else ""

    def visit(self, asking: RequestHandler, address: str) -> Visit:
        if student := self.student(asking):
            return Visit(student.owner, address, student.id, student.class_id, student.nickname)
        return Visit(self.name_browser(asking), address)

    def name_browser(self, asking: RequestHandler) -> str:
        token = self.browser(asking) or secrets.token_hex(16)
        self.set_token(asking, VISITOR, token)
        return token

    def set_token(self, asking: RequestHandler, name: str, token: str) -> None:
        """An empty one is removed."""
        secure = asking.request.protocol == "https"
        asking.set_cookie(
            name,
            token,
            path=self.root,
            max_age=KEPT_FOR if token else -1,
            httponly=True,
            samesite="Lax",
            secure=secure,
        )
        if self.embedders and name not in (TEACHER, VIEWED):
            embedding.set_twin(asking, name, token, KEPT_FOR if token else -1)

    def strip(self, asking: RequestHandler) -> h.Node:
        """What stands above every page in a class, to say whose it is."""
        if (student := self.student(asking)) and (group := self.people.class_of(student)):
            return [
                h.a(".go-who", href="/join")[
                    h.span["You are "], student.nickname, h.span[f" in {group.name}"]
                ],
                h.a(href="/join?who")["Not you?"],
            ]
        return self.is_teacher(asking) and h.a(href="/teacher")["Back to the teacher’s page"]

    def watcher(self, asking: RequestHandler) -> str:
        """The script that keeps a page in touch with the server."""
        _ = asking.xsrf_token  # Reading it sets its cookie, which the script's posts need.
        student = self.student(asking)
        group = student and self.people.class_of(student)
        facts = {
            "root": self.root,
            "nickname": student and student.nickname,
            "student": student and student.id,
            "group": group and group.name,
            "pushes": group and group.pushes,
            "strip": html(self.strip(asking)),
            "room": student
            and group
            and room_news(group, student, asking.request.path.removeprefix(self.root).rstrip("/")),
        }
        return html(
            [
                h.style[Markup(styles("watch.css"))],
                h.script(data_facts=json.dumps(facts))[Markup(script("watch.js"))],
                bool(student) and h.script(type="module")[Markup(script("pace.js"))],
            ]
        )
