"""The student view: every page as a student of the viewed class has it, for the teacher."""

import htpy as h
from msgspec.structs import replace
from tornado.web import RequestHandler

from garden_widgets.app.server.joining import ClassPage
from garden_widgets.app.server.plain_pages import form
from garden_widgets.app.server.site import Site
from garden_widgets.classroom import register
from garden_widgets.classroom.visit import Visit

ROOT = "/preview/"


class PreviewSite(Site):
    """It has addresses of its own, so the teacher's other tabs stay the teacher's."""

    def __init__(self, site: Site) -> None:
        super().__init__(ROOT, site.edited, site.pages, site.classroom, site.people)
        self._site = site

    def student(self, asking: RequestHandler) -> register.Student | None:
        group = self.viewed_class(asking) if self._site.is_teacher(asking) else None
        return register.preview_student(group) if group else None

    def is_teacher(self, asking: RequestHandler) -> bool:
        return False

    def is_sure_of(self, asking: RequestHandler, student: register.Student) -> bool:
        return True

    def visit(self, asking: RequestHandler, address: str) -> Visit:
        return replace(super().visit(asking, address), student=None, home=ROOT)

    def strip(self, asking: RequestHandler) -> h.Node:
        group = self.viewed_class(asking)
        return [
            h.b(".go-who")[f"Student view of {group.name}. Nothing here counts." if group else ""],
            form(asking, f"{ROOT}join", h.button["Start afresh"]),
            h.a(href="/teacher")["Teacher’s page"],
        ]


class Enter(ClassPage):
    """It goes where the class was last sent. A post first clears what was done in the view."""

    def get(self) -> None:
        student = self.site.student(self)
        group = student and self.site.people.class_of(student)
        self.redirect(ROOT + group.address if group else "/teacher")

    async def post(self) -> None:
        if (student := self.site.student(self)) and (group := self.site.people.class_of(student)):
            await self.site.pages.end(lambda visit: visit.owner == student.owner)
            register.forget_preview(group)
        self.get()
