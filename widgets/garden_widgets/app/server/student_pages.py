"""The teacher's pages about single students: one's work, and the markbook."""

from asyncio import to_thread
from functools import partial
from urllib.parse import quote

import htpy as h
from markupsafe import Markup
from tornado import web

from garden_engines.errors import BadInput
from garden_widgets.app.server.asking import quote_button, quote_sent
from garden_widgets.app.server.plain_pages import form, frame, problem_line, send_file
from garden_widgets.app.server.teacher import TeachersPage
from garden_widgets.classroom import leading, register
from garden_widgets.classroom.markbook import Markbook, markbook
from garden_widgets.classroom.markbook_view import markbook_cards
from garden_widgets.classroom.one_student import anchor, their_work
from garden_widgets.classroom.pool import Pool
from garden_widgets.classroom.quizzes import tests_of
from garden_widgets.classroom.results import class_pools
from garden_widgets.classroom.teachers_notes import (
    LONGEST_COMMENT,
    feedback_on,
    give_feedback,
    names_of,
)
from garden_widgets.kit.assets import script
from garden_widgets.kit.controls import html
from garden_widgets.kit.ports import TOP_MARK, Feedback


class OneStudent(TeachersPage):
    def get(self, number: str) -> None:
        self._show(*self._found(number))

    def post(self, number: str) -> None:
        (group, student, pool), item = self._found(number), self.get_argument("item", "")
        try:
            if (order := self.get_argument("do", "")) in ("quote", "unquote"):
                leading.set_quote(group, quote_sent(self), order == "quote")
            else:
                give_feedback(
                    student,
                    pool.topic,
                    item,
                    self.get_argument("comment", ""),
                    self.get_argument("mark", ""),
                )
        except BadInput as error:
            self.set_status(400)
            self._show(group, student, pool, str(error))
            return
        if self.is_poll:
            self.set_status(204)
        else:
            self.redirect(f"{self.request.uri}#{anchor(item)}" if item else self.request.uri or "")

    def _found(self, number: str) -> tuple[register.Class, register.Student, Pool]:
        group, who = self.group(number), self.get_query_argument("who", "")
        results = self.classroom.room.results(group.id)
        topic = results.topic(self.get_query_argument("topic", ""))
        student = next((each for each in register.students(group) if each.nickname == who), None)
        if student and topic and who in (pool := results.pool(topic)).works:
            return group, student, pool
        self.redirect(f"/teacher/{group.id}")
        raise web.Finish

    def _show(
        self, group: register.Class, student: register.Student, pool: Pool, problem: str = ""
    ) -> None:
        who, names, shown = student.nickname, names_of(group), leading.projected(group)
        feedback = feedback_on(group, pool.topic).get(who, {})

        def beneath(item: str, written: str | None) -> h.Node:
            given = feedback.get(item)
            if problem and item == self.get_argument("item", ""):
                given = Feedback(self.get_argument("comment", ""))
            marking = self._marking(item, given, written is not None)
            if written is None:
                return h.details(open=bool(given))[h.summary["Comment"], marking]
            return [
                marking,
                written and quote_button(self, shown, leading.Quote(pool.wording(item), written)),
            ]

        order = sorted(pool.works, key=lambda each: (names.get(each) or each).casefold())
        following = order[(order.index(who) + 1) % len(order)]
        back = f"/teacher/{group.id}?topic={quote(pool.topic)}&view=grid"
        content = [
            h.div(".title")[
                h.h1[names[who] or who, " ", h.small[names[who] and f"{who} · ", pool.title]],
                following != who
                and h.a(href=f"?topic={quote(pool.topic)}&who={quote(following)}")[
                    f"Next: {names.get(following) or following}"
                ],
            ],
            problem_line(problem),
            h.div(".items")[their_work(pool, pool.works[who], beneath)],
            h.script(type="module")[Markup(script("marking.js"))],
        ]
        bar = h.nav(aria_label="Teacher")[h.a(href=back)["Back to the grid"]]
        self.finish(frame("/", "A student’s work · Garden Odds", content, style="desk", bar=bar))

    def _marking(self, item: str, given: Feedback | None, is_writing: bool) -> h.Node:
        mark = "" if not given or given.mark is None else str(given.mark)
        marks = {"": "None", **{str(n): f"{n} of {TOP_MARK}" for n in range(TOP_MARK + 1)}}
        return form(
            self,
            self.request.uri or "",
            h.input(type="hidden", name="item", value=item),
            is_writing
            and h.label[
                "Mark",
                h.select(name="mark")[
                    (h.option(value=v, selected=v == mark)[w] for v, w in marks.items())
                ],
            ],
            h.label(".wide")[
                "Comment for the student",
                h.textarea(name="comment", rows=2, maxlength=LONGEST_COMMENT)[
                    "\n", given.comment if given else ""
                ],
            ],
            h.button["Save"],
            h.span(".quiet", role="status")[bool(given) and "✓ Saved"],
            class_="row marking",
        )


class Marks(TeachersPage):
    async def get(self, number: str, as_file: str | None) -> None:
        group = self.group(number)
        book = await to_thread(_markbook, group)
        if as_file:
            send_file(self, f"garden-odds-{group.code}-markbook.csv", book.csv())
            return
        content: h.Node = [
            h.div(".title")[
                h.h1[f"Markbook of {group.name}"],
                h.a(href=f"/teacher/{group.id}/markbook.csv")["Download it as CSV"],
            ],
            Markup(await to_thread(html, markbook_cards(book))),
        ]
        bar = h.nav(aria_label="Teacher")[h.a(href=f"/teacher/{group.id}")[f"Back to {group.name}"]]
        self.finish(frame("/", "Markbook · Garden Odds", content, style="desk", bar=bar))


def _markbook(group: register.Class) -> Markbook:
    ended = {topic for topic, each in tests_of(group).items() if each.released}
    return markbook(
        class_pools(group).values(), names_of(group), partial(feedback_on, group), ended
    )
