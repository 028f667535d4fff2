"""The teacher's page for making a test."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import htpy as h

from garden_engines.errors import GardenError
from garden_widgets.kit import commands as do
from garden_widgets.kit import forms
from garden_widgets.kit.controls import command, html, notice_line
from garden_widgets.kit.keeping import update
from garden_widgets.kit.notation import several
from garden_widgets.kit.notices import Notice, as_notice
from garden_widgets.kit.ports import Host, LessonSurface
from garden_widgets.teaching.model.figures import table
from garden_widgets.teaching.paper.quiz_papers import all_keys, all_variants
from garden_widgets.teaching.practice import FIRST_COURSE, LEVELS, SKILLS
from garden_widgets.teaching.practice.quiz import LEVEL_CHOICES, MIXED, QUESTIONS, VARIANTS, Quiz
from garden_widgets.teaching.screen.question_cards import share

TOPIC = "quiz maker"
_LABELS = {name: name.title() for name in ("skills", "questions", "variants", "seed", "level")}


class QuizMaker:
    """It keeps the last test that was made, so that a reload does not lose its seed."""

    def __init__(self, surface: LessonSurface, host: Host, quiz: Quiz | None) -> None:
        self._surface, self._host, self.quiz = surface, host, quiz
        self._notice: Notice | None = None
        self._fillings = self._made_count = 0
        self._typed_seed = ""
        """A seed that was left to chance is not offered again: its answers may be out."""
        surface.listen(self.receive)
        self._show()

    def receive(self, message: Mapping[str, Any], buffers: Sequence[memoryview] = ()) -> None:
        handlers: do.Handlers = {
            do.RESTORE: self._restore,
            do.MAKE_QUIZ: self._make,
            do.SAVE_QUIZ: self._save,
        }
        try:
            order, arguments = do.read_call(message, buffers)
            self._notice = self._notice if order.quiet else None
            if order in handlers:
                handlers[order](*arguments)
        except Exception as error:
            self._notice = as_notice(error, "Nothing was changed.")
        self._show()

    def _restore(self, stored: do.Stored) -> None:
        with suppress(GardenError):
            if not self.quiz and (text := self._host.store.load("experiment", TOPIC).text):
                self.quiz, self._fillings = Quiz.read(text), self._fillings + 1

    def _make(self, form: do.Form) -> None:
        with forms.relabelled(_LABELS):
            quiz = self.quiz = Quiz.of(
                [name for name in SKILLS if f"skill {name}" in form],
                forms.number(form["questions"]),
                forms.number(form["variants"]),
                forms.optional_number(form["seed"]),
                form["level"],
                form["marks"] == "later",
            )
        self._fillings, self._made_count = self._fillings + 1, self._made_count + 1
        self._typed_seed = form["seed"]
        with suppress(GardenError):  # The seed is on the page and on the keys.
            update(self._host.store, "experiment", TOPIC, lambda _: quiz.setup)

    def _save(self, which: str) -> None:
        if quiz := self.quiz:
            kind = "keys" if which == "keys" else "variants"
            name = f"{quiz.title.lower().replace(' ', '-')}-{kind}.html"
            self._surface.download(name, all_keys(quiz) if which == "keys" else all_variants(quiz))
            self._notice = Notice(f"Sent to your downloads as {name}. Open it, and print.")

    def _show(self) -> None:
        home = self._host.home
        page = [
            h.div(".go-bar")[
                home and h.a(".go-brand", href=f"{home}#lessons")["Garden Odds"],
                h.h1["Make a test"],
            ],
            h.div(".go-gap"),
            h.div(".go-maker")[self._form(), self._made(self.quiz) if self.quiz else None],
        ]
        self._surface.lay_out([html(page)])

    def _form(self) -> h.Node:
        quiz = self.quiz or Quiz(
            FIRST_COURSE, QUESTIONS, VARIANTS, 0, held_back=self._host.store.visitor.teaches
        )
        skills = (
            h.label[
                h.input(type="checkbox", name=f"skill {name}", checked=name in quiz.skills),
                skill.title,
            ]
            for name, skill in SKILLS.items()
        )
        levels = {
            name: "Easy to stretch" if name == MIXED else name.title() for name in LEVEL_CHOICES
        }
        marks = {"at-once": "When they hand it in", "later": "Only from me"}

        def box(name: str, value: object, **more: str) -> h.Node:
            return h.label[
                _LABELS[name],
                h.input(more, name=name, value=str(value), inputmode="numeric", autocomplete="off"),
            ]

        def menu(name: str, title: str, options: Mapping[str, str], chosen: str) -> h.Node:
            return h.label[
                title,
                h.select(name=name)[
                    (h.option(value=v, selected=v == chosen)[w] for v, w in options.items())
                ],
            ]

        return h.section(".go-card.go-quiz", data_refill=self._fillings)[
            h.form(data_do=do.MAKE_QUIZ.name, novalidate=True)[
                h.fieldset[h.legend[h.h2["Skills"]], skills],
                h.div(".go-fields")[
                    box("questions", quiz.questions),
                    box("variants", quiz.variants),
                    box("seed", self._typed_seed, placeholder="Any"),
                    menu("level", "Level", levels, quiz.level),
                    menu(
                        "marks",
                        "On screen, students get their marks",
                        marks,
                        "later" if quiz.held_back else "at-once",
                    ),
                ],
                h.div(".go-row")[
                    h.button(".go-main", type="submit")["Make the test"],
                    h.small["With no seed, each test has new questions."],
                ],
                h.div(role="alert")[notice_line(self._notice)],
            ]
        ]

    def _made(self, quiz: Quiz) -> h.Node:
        home = self._host.home
        rows = (
            [n, SKILLS[skill].title, LEVELS[level]] for n, (skill, level) in enumerate(quiz.plan, 1)
        )
        on_screen: h.Node = [
            h.p["Give students a notebook with this cell:"],
            h.pre[
                h.code[
                    f'from garden_widgets import take_quiz\n\ntake_quiz("test?with={quiz.code}")'
                ]
            ],
        ]
        if self._host.store.visitor.teaches:
            on_screen = h.div(".go-row")[
                h.a(".go-button", href=f"/teacher/test?with={quiz.code}")["Set it for the class…"]
            ]
        elif home is not None:
            on_screen = [
                share(f"{home}test/?with={quiz.code}", "Open it as a student"),
                h.small[
                    "Students hand in a file, for you to pool. Anyone with the link could work "
                    "out the key."
                ],
            ]
        return h.section(".go-card.go-quiz.go-share", data_key=quiz.key)[
            h.h2(tabindex=-1, data_focus=f"made {self._made_count}" if self._made_count else None)[
                f"{quiz.title}: {several(quiz.questions, 'question')}, "
                f"{several(quiz.variants, 'variant')}"
            ],
            h.h3["On paper"],
            h.div(".go-row")[
                command(do.SAVE_QUIZ, "variants", style="go-button")["Download the variants"],
                command(do.SAVE_QUIZ, "keys", style="go-button")["Download the keys"],
            ],
            h.h3["On screen"],
            on_screen,
            table(
                ["No.", "Skill", "Level"],
                rows,
                caption=f"Seed {quiz.seed}. Every variant has these, with its own dice and cards",
            ),
        ]
