"""The teacher's page for making a link to a lesson with their own set-up, or to practice."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h

from garden_engines.apple_go.setup import FACES
from garden_engines.getaway.setup import RED_FACES, YELLOW_FACES
from garden_engines.packing import pack
from garden_widgets.kit import commands as do
from garden_widgets.kit import forms
from garden_widgets.kit.controls import command, html, notice_line
from garden_widgets.kit.notation import several
from garden_widgets.kit.notices import Notice, as_notice
from garden_widgets.kit.ports import Host, LessonSurface
from garden_widgets.teaching.lessons import COURSES, TOPICS
from garden_widgets.teaching.lessons.linked import lesson_code
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.practice import LEVELS, SKILLS
from garden_widgets.teaching.practice.sets import PracticeSet
from garden_widgets.teaching.screen.question_cards import share

_PRACTICE = "practice"
_DICE: Mapping[str, Sequence[object]] = {"die": FACES, "red": RED_FACES, "yellow": YELLOW_FACES}
_LABELS = {
    "die": "The die",
    "red": "Red die",
    "yellow": "Yellow die",
    "red, yellow": "The dice",
    "pile": "The pile",
    "players": "Players",
    "planted": "Oaks in the path",
    "hand": "Oaks in the hand",
    "unseen": "The rivals’ Oaks",
    "each": "Cards of each kind",
    "target": "The chance to aim for, as a percentage",
    "skills": "Skills",
}


class HomeworkMaker:
    def __init__(self, surface: LessonSurface, host: Host) -> None:
        self._surface, self._home = surface, host.home
        self._chosen, self._links = "", 0
        self._made: tuple[str, str, h.Node] | None = None
        """The link's page and code, and what it has in it."""
        self._notice: Notice | None = None
        surface.listen(self.receive)
        self._show()

    def receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview] = ()) -> None:
        handlers: do.Handlers = {do.CHOOSE_HOMEWORK: self._choose, do.MAKE_HOMEWORK: self._make}
        try:
            order, arguments = do.read_call(message, buffers)
            if order in handlers:
                self._notice, self._made = None, None
                handlers[order](*arguments)
        except Exception as error:
            self._notice = as_notice(error, "No link was made.")
        self._show()

    def _choose(self, chosen: str) -> None:
        self._chosen = chosen if chosen in (_PRACTICE, *(str(t.number) for t in TOPICS)) else ""

    def _make(self, form: do.Form) -> None:
        self._choose(form["chosen"])
        self._links += 1
        with forms.relabelled(_LABELS):
            if self._chosen == _PRACTICE:
                chosen = PracticeSet.of(
                    (name for name in SKILLS if f"skill {name}" in form),
                    forms.number(form["stars"]),
                )
                about = (
                    f"{chosen.outline.title}. Students win {several(chosen.stars, 'star')} in each."
                )
                self._made = _PRACTICE, pack(chosen.setup), h.p[about]
                return
            usual = LessonSpec.of(int(self._chosen))
            settings = {key: _read(key, value, form) for key, value in usual.plan.settings.items()}
            lesson = LessonSpec.of(usual.topic.number, **settings)
        answer = h.p[f"{lesson.topic.label}: {lesson.topic.title} It opens like this:"]
        self._made = (
            f"lesson/{self._chosen}",
            lesson_code(lesson),
            [answer, h.p(".go-note")[lesson.plan.situation], lesson.plan.figure],
        )

    def _show(self) -> None:
        home = self._home
        page = [
            h.div(".go-bar")[
                home and h.a(".go-brand", href=f"{home}#lessons")["Garden Odds"],
                h.h1["Set homework"],
            ],
            h.div(".go-gap"),
            h.div(".go-maker")[self._form() if self._chosen else self._choices(), self._link()],
        ]
        self._surface.lay_out([html(page)])

    def _choices(self) -> h.Node:
        def choice(value: str, title: str, detail: str) -> h.Node:
            return h.li[
                command(do.CHOOSE_HOMEWORK, value, style="go-skill")[h.b[title], h.small[detail]]
            ]

        test = h.li[
            h.a(".go-skill", href=f"{self._home}quiz/")[
                h.b["A test"], h.small["In variants, with keys"]
            ]
        ]
        return h.div(".go-skills.go-choosing")[
            h.p[
                "Make a link, and send it to your students. They hand in a file, and you pool "
                "the files for their marks."
            ],
            h.h2["Questions"],
            h.ul[choice(_PRACTICE, "Practice", "The skills that you choose"), self._home and test],
            (
                [
                    h.h2[title],
                    h.ul[
                        (
                            choice(str(n), TOPICS[n - 1].title, f"Lesson {n}: {TOPICS[n - 1].idea}")
                            for n in numbers
                        )
                    ],
                ]
                for title, numbers in COURSES.items()
            ),
        ]

    def _form(self) -> h.Node:
        if self._chosen == _PRACTICE:
            stars = (
                h.option(value=n)[f"{n}: up to {name.lower()} questions"]
                for n, name in LEVELS.items()
            )
            title, fields = (
                "Practice",
                [
                    h.fieldset[
                        h.legend["Skills"],
                        (
                            h.label[h.input(type="checkbox", name=f"skill {n}"), s.title]
                            for n, s in SKILLS.items()
                        ),
                    ],
                    h.div(".go-fields")[
                        h.label["Stars to win in each", h.select(name="stars")[stars]]
                    ],
                ],
            )
        else:
            lesson = LessonSpec.of(int(self._chosen))
            title = f"{lesson.topic.label}: {lesson.topic.title}"
            fields = [_fields(key, value) for key, value in lesson.plan.settings.items()]
        return h.section(".go-card.go-quiz", data_key=self._chosen)[
            h.h2(tabindex=-1, data_focus=None if self._made else f"chosen {self._chosen}")[title],
            h.form(data_do=do.MAKE_HOMEWORK.name, novalidate=True)[
                h.input(type="hidden", name="chosen", value=self._chosen),
                fields,
                h.div(".go-row")[
                    h.button(".go-main", type="submit")["Make the link"],
                    command(do.CHOOSE_HOMEWORK, style="go-button")["Choose something else"],
                ],
                h.div(role="alert")[notice_line(self._notice)],
            ],
        ]

    def _link(self) -> h.Node:
        if not self._made:
            return None
        page, code, about = self._made
        address = f"{page}/?with={code}"
        return h.section(".go-card.go-quiz.go-share", data_key=code)[
            h.h2(tabindex=-1, data_focus=f"link {self._links}")["Your link"],
            [h.p["Put this after your home page’s address:"], h.code[address]]
            if self._home is None
            else share(self._home + address, "Open it as a student"),
            about,
            self._home
            and h.p[
                "When they have handed in their files, ",
                h.a(href=f"{self._home}pool/")["pool them"],
                ".",
            ],
        ]


def _fields(key: str, value: Any) -> h.Element:
    def box(name: str, words: str, text: object) -> h.Node:
        return h.label[words, h.input(name=name, value=str(text), autocomplete="off")]

    def face(n: int, chosen: object) -> h.Node:
        options = (
            h.option(value=str(f), selected=f == chosen)[str(f).replace("/", " or ").title()]
            for f in _DICE[key]
        )
        return h.label[f"Face {n + 1}", h.select(name=f"{key} {n}")[options]]

    if key in _DICE:
        parts = [face(*each) for each in enumerate(value)]
    elif isinstance(value, Mapping):
        parts = [box(f"{key} {name}", name.title(), count) for name, count in value.items()]
    else:
        return h.div(".go-fields")[
            box(
                key,
                _LABELS[key],
                ", ".join(map(str, value)) if isinstance(value, Sequence) else value,
            )
        ]
    return h.div(".go-fields", role="group", aria_label=_LABELS[key])[h.b[_LABELS[key]], parts]


def _read(key: str, usual: Any, form: do.Form) -> Any:
    if key in _DICE:
        return [form[f"{key} {n}"] for n in range(len(usual))]
    if isinstance(usual, Mapping):
        return {name: forms.number(form[f"{key} {name}"]) for name in usual}
    if isinstance(usual, Sequence):
        return [forms.number(part) for part in re.findall(r"[^\s,;]+", form[key])]
    return forms.number(form[key])
