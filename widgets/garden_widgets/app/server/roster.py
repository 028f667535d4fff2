"""The teacher's list of students: their codes and real names, and removing or merging them."""

import htpy as h

from garden_engines.errors import BadInput, GardenError
from garden_widgets.app.server.plain_pages import form, frame, problem_line
from garden_widgets.app.server.teacher import TeachersPage
from garden_widgets.classroom import register
from garden_widgets.classroom.merging import merge_students
from garden_widgets.classroom.names import spaced
from garden_widgets.classroom.teachers_notes import LONGEST_REAL_NAME, names_of, set_real_name
from garden_widgets.classroom.visit import amounts_kept


class Students(TeachersPage):
    def get(self, number: str) -> None:
        self._show(self.group(number))

    async def post(self, number: str) -> None:
        group, order = self.group(number), self.get_argument("do", "")
        try:
            if order == "names":
                for student in register.students(group):
                    if (typed := self.get_argument(f"name {student.id}", None)) is not None:
                        set_real_name(student, typed)
            elif order.startswith("merge"):
                gone, stays = self._student(group, "gone"), self._student(group, "stays")
                if gone == stays:
                    raise BadInput("Nothing was merged. Choose two different students.")
                if order == "merge":
                    self._show(group, self._doubt(gone, stays))
                    return
                await self.site.pages.end(lambda visit: visit.student == gone.id)
                merge_students(gone, stays)
            else:
                student = self._student(group, "student", removed=order == "put-back")
                register.set_removed(student, order != "put-back")
                await self.site.pages.end(lambda visit: visit.student == student.id)
        except GardenError as error:
            self.set_status(400)
            self._show(group, problem_line(str(error)))
        else:
            self.redirect(self.request.path)

    def _student(
        self, group: register.Class, field: str, removed: bool = False
    ) -> register.Student:
        wanted = self.get_argument(field, "")
        for student in register.students(group, removed):
            if str(student.id) == wanted:
                return student
        raise BadInput("Nothing was changed. Choose from the students who are listed now.")

    def _doubt(self, gone: register.Student, stays: register.Student) -> h.Node:
        return form(
            self,
            self.request.path,
            h.input(type="hidden", name="gone", value=gone.id),
            h.input(type="hidden", name="stays", value=stays.id),
            h.p[
                h.b[f"Make {gone.nickname} and {stays.nickname} one student? "],
                f"{stays.nickname} gets the tries, writing and games of both, and both codes will "
                f"work. Where both have predicted, {stays.nickname}’s prediction stands; of two "
                "tallies or samples, the larger does. This cannot be undone.",
            ],
            h.button(".danger", name="do", value="merge-now")["Yes, merge them"],
            h.a(href=self.request.path)["No, leave them"],
            class_="card row",
            role="alert",
        )

    def _show(self, group: register.Class, first: h.Node = None) -> None:
        """A removed student keeps their row, so that no other moves under a second click."""
        present = register.students(group)
        every = sorted(
            [*present, *register.students(group, removed=True)], key=lambda s: s.nickname
        )
        content = [
            h.h1[f"Students in {group.name}"],
            first,
            len(present) > 1 and self._merging(present),
            self._table(group, every) or h.p["Nobody has joined yet."],
            h.p(".quiet")[
                "A removed student’s work is in no result, and their code does not work."
            ],
        ]
        back = h.nav(aria_label="Teacher")[
            h.a(href=f"/teacher/{group.id}")[f"Back to {group.name}"]
        ]
        self.finish(frame("/", "Students · Garden Odds", content, style="desk", bar=back))

    def _merging(self, students: list[register.Student]) -> h.Node:
        def choice(name: str) -> h.Node:
            options = (h.option(value=each.id)[each.nickname] for each in students)
            return h.select(name=name, required=True)[h.option(value="")["Choose…"], options]

        return form(
            self,
            self.request.path,
            h.label["If someone has joined twice, merge ", choice("gone")],
            h.label["into ", choice("stays")],
            h.button(name="do", value="merge")["Merge…"],
            class_="card row",
        )

    def _table(self, group: register.Class, students: list[register.Student]) -> h.Node:
        amounts, names = amounts_kept(group.id), names_of(group)

        def row(student: register.Student) -> h.Node:
            who = h.input(type="hidden", name="student", value=student.id)
            order, words = ("put-back", "Put back") if student.removed else ("remove", "Remove")
            button = h.button(name="do", value=order, aria_label=f"{words} {student.nickname}")
            return h.tr(class_={"removed": student.removed})[
                h.th(scope="row")[student.nickname],
                h.td[
                    not student.removed
                    and h.input(
                        form="names",
                        name=f"name {student.id}",
                        value=self.get_argument(f"name {student.id}", names[student.nickname]),
                        maxlength=LONGEST_REAL_NAME,
                        autocomplete="off",
                        aria_label=f"Real name of {student.nickname}",
                    )
                ],
                h.td["Removed" if student.removed else h.code[spaced(student.code)]],
                (h.td[amounts.get((student.id, kind), 0)] for kind in ("lesson", "game")),
                h.td[form(self, self.request.path, who, button[words])],
            ]

        headings = (
            "Nickname",
            "Real name",
            "Own code",
            "Lessons",
            "Games",
            h.span(".unseen")["Action"],
        )
        return (
            bool(students)
            and h.div(".card")[
                h.table(".roster")[
                    h.thead[h.tr[(h.th(scope="col")[each] for each in headings)]],
                    h.tbody[map(row, students)],
                ],
                form(
                    self,
                    self.request.path,
                    h.button(".go-main", name="do", value="names")["Save the names"],
                    h.span(".quiet")[
                        "They stay on this computer. No student and no projector sees them."
                    ],
                    id="names",
                    class_="row",
                ),
            ]
        )
