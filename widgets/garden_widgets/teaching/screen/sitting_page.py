"""Sitting a test. No answer or verdict is shown or kept until the marks are due."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

import htpy as h

from garden_engines.checks import listed
from garden_engines.errors import BadInput
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, notice_line
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import Host, LessonSurface, Store, StoreTrouble
from garden_widgets.teaching.model.answers import LONGEST_ANSWER
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.paper.hand_in import quiz_hand_in
from garden_widgets.teaching.practice import SKILLS
from garden_widgets.teaching.practice.quiz import EXACTNESS, TESTS, Quiz, SetTest, set_tests
from garden_widgets.teaching.screen import work_cards
from garden_widgets.teaching.screen.entries import entry, focus, teachers_word
from garden_widgets.teaching.screen.question_cards import heading
from garden_widgets.teaching.screen.screen import Screen
from garden_widgets.teaching.screen.session import Download, Result, WorkSession

_LAST = "last"
"""After the questions: the page that hands it in."""


class QuizSession(WorkSession):
    def __init__(self, store: Store, quiz: Quiz) -> None:
        super().__init__(store, "test", quiz.setup)
        self.quiz, self._released = quiz, False
        self.tests: list[SetTest] = []
        """All that the class has been set."""

    @property
    def questions(self) -> Mapping[str, CheckedQuestion]:
        return self.quiz.variant(self.quiz.variant_of(self.work))

    @property
    def is_over(self) -> bool:
        return self.work.handed_in or self._released

    @property
    def shows_marks(self) -> bool:
        return self._released or (self.work.handed_in and not self.quiz.held_back)

    @property
    def may_download(self) -> bool:
        """The file has the test's seed, from which the key could be made."""
        return not self.nickname or self._released or bool(self.unkept)

    @property
    def score(self) -> str:
        if self.shows_marks:
            return f"You got {self.result.got} of {self.quiz.questions} right."
        return (
            f"You have answered {sum(map(bool, self.work.drafts.values()))} of "
            f"{self.quiz.questions}."
        )

    @property
    def result(self) -> Result:
        right = sum(answer.right for answer in self.quiz.marked(self.work).answers.values())
        return Result(right if self.is_over else None, self.quiz.questions, self.is_over)

    @property
    def on_show(self) -> str:
        return next((n for n in self.work.turned_to[-1:] if n in (*self.questions, _LAST)), "1")

    def trouble(self, name: str) -> str:
        """Why what was entered could not be marked. It says nothing of whether it is right."""
        try:
            self.questions[name].mark(self.work.drafts.get(name, ""), strictly=False)
        except BadInput as error:
            return str(error)
        return ""

    def changed(self) -> None:
        self._hear_the_teacher()
        super().changed()

    def _hear_the_teacher(self) -> None:
        with suppress(StoreTrouble):
            self.tests = set_tests(self.store.class_note(TESTS))
        self._released = any(each.released for each in self.tests if each.quiz == self.quiz)

    def _hand_in(self) -> tuple[str, str]:
        return quiz_hand_in(self.quiz, self.work)

    def _handlers(self, download: Download) -> do.Handlers:
        return {
            **super()._handlers(download),
            do.DRAFT_ANSWER: self._draft,
            do.CHECK: self._next,
            do.TURN_TO: self._turn_to,
            do.HAND_IN: self._finish,
        }

    def _draft(self, form: Mapping[str, str]) -> None:
        self._hear_the_teacher()
        if (name := form["question"]) in self.questions and not self.is_over:
            question = self.questions[name]
            self.work.drafts[name] = question.entered(name, form)[
                : None if question.hands_on else LONGEST_ANSWER
            ]

    def _next(self, form: Mapping[str, str]) -> None:
        self._draft(form)
        if (name := form["question"]) not in self.questions or do.RESENT in form:
            return
        if self.work.drafts.get(name) and (trouble := self.trouble(name)):
            self.notices[name] = Notice(trouble, "refusal")
        else:
            self._turn_to(str(int(name) + 1) if int(name) < self.quiz.questions else _LAST)

    def _turn_to(self, name: str) -> None:
        self.work.turned_to, self.focus = [name[:9]], f"question {name}"

    def _finish(self) -> None:
        self.work.handed_in, self.focus = True, f"question {_LAST}"


def show_test(session: QuizSession, surface: LessonSurface, host: Host) -> QuizSession:
    if session.nickname:
        session.join_class(session.quiz.outline)
    screen = Screen(session, host)
    screen.show(surface, partial(_contents, screen, session))
    return session


def _contents(screen: Screen, session: QuizSession) -> Iterator[object]:
    quiz, home = session.quiz, screen.host.home
    variant = not session.is_waiting and h.small[f" Variant {quiz.variant_of(session.work)}"]
    yield work_cards.bar(session, home, [quiz.title, variant])
    yield h.div(".go-gap")
    yield work_cards.keeping(session)
    yield h.h2(".go-step-title")["The test"]
    if session.is_waiting:
        yield work_cards.waiting()
    elif session.is_over:
        yield work_cards.my_work(session, "Your marks" if session.shows_marks else "Handed in")
        yield _marks(session, home) if session.shows_marks else _marks_to_come(session)
        yield _other_tests(session, home)
    else:
        yield session.menu and work_cards.my_work(session, "My work")
        yield _last_page(session) if session.on_show == _LAST else _question(session)
        yield _other_tests(session, home)


def _pips(session: QuizSession) -> h.Node:
    def pip(name: str) -> h.Node:
        done = bool(session.work.drafts.get(name))
        label = f"{name}: {'answered' if done else 'not answered'}"
        return command(
            do.TURN_TO,
            name,
            style="go-answered" * done,
            pressed=name == session.on_show,
            label=label,
        )[name]

    return h.div(".go-pips", role="group", aria_label="Questions")[
        map(pip, session.questions),
        command(do.TURN_TO, _LAST, pressed=session.on_show == _LAST)["Finish"],
    ]


def _question(session: QuizSession) -> h.Node:
    name = session.on_show
    question, key = (
        session.questions[name],
        f"{name} {session.sitting} {session.fillings[f'{name}/']}",
    )
    return h.section(".go-card.go-quiz")[
        heading(session, name, f"Question {name} of {session.quiz.questions}", _pips(session)),
        h.div(".go-beside-figure", data_key=key)[
            h.form(data_do=do.CHECK.name, data_drafts=True, novalidate=True)[
                h.input(type="hidden", name="question", value=name),
                entry(name, question, session.work.drafts.get(name, ""), False),
                question.kind in ("chance", "amount")
                and not question.hands_on
                and h.small[EXACTNESS],
                h.div(role="status")[notice_line(session.notices.get(name))],
                h.div(".go-row")[h.button(".go-main", type="submit")["Next"]],
            ],
            question.figure and h.div(".go-figure-box")[question.figure],
        ],
    ]


def _last_page(session: QuizSession) -> h.Node:
    empty = [name for name in session.questions if not session.work.drafts.get(name)]
    unread = {n: t for n in session.questions if n not in empty and (t := session.trouble(n))}
    return h.section(".go-card.go-quiz")[
        heading(session, _LAST, "Ready to hand it in?", _pips(session)),
        h.p(".go-asking")[session.score, " Once it is handed in, you cannot change it."],
        bool(empty) and notice_line(Notice(f"Not answered: {listed(empty)}.", "refusal")),
        (
            notice_line(Notice(f"Question {name}: {trouble}", "refusal"))
            for name, trouble in unread.items()
        ),
        h.div(".go-row")[
            command(do.TURN_TO, next(iter((*empty, *unread)), "1"), style="go-button")["Go back"],
            command(do.HAND_IN, style="go-main")["Hand it in"],
        ],
    ]


def _marks_to_come(session: QuizSession) -> h.Node:
    words = "Your marks will appear here when your teacher releases them."
    if session.store.visitor.on_platform:
        words = "Your mark has gone to your school’s platform."
    elif not session.nickname:
        words = "Download your answers, and give the file to your teacher to mark."
    return h.p(".go-card.go-gate", {"tabindex": -1, **focus(session, f"question {_LAST}")})[words]


def _marks(session: QuizSession, home: str | None) -> Iterator[h.Node]:
    marked = session.quiz.marked(session.work)
    for (name, question), (skill, _) in zip(
        session.questions.items(), session.quiz.plan, strict=True
    ):
        answer, entered = marked.answer(name), session.work.drafts.get(name, "")
        verdict = "✓ Right" if answer.right else "✗ Not right" if answer.tries else "✗ Not answered"
        reply = (
            bool(answer.tries)
            and not answer.right
            and (session.trouble(name) or question.feedback(answer.tries[0]))
        )
        figure: h.Node = question.solved_figure or question.figure
        if question.hands_on and isinstance(question.answer, Mapping) and not answer.right:
            figure = [
                figure,
                h.b["The solution"],
                question.hands_on.markup(f"key {name}", question.answer, True),
            ]
        written = (
            not (answer.right or question.hands_on)
            and h.b[f"Answer: {question.written(question.answer)}. "]
        )
        yield h.section(".go-card.go-quiz")[
            h.h3[f"Question {name}: {verdict}"],
            h.div(".go-beside-figure", data_key=f"marked {name}")[
                h.form[
                    entry(name, question, entered, True),
                    reply and notice_line(Notice(reply, "refusal")),
                    h.p(".go-notice")[written, with_maths(question.working)],
                    teachers_word(session, name),
                    home
                    and not answer.right
                    and h.a(href=f"{home}practice/{skill}/")[
                        f"Practise this: {SKILLS[skill].title}"
                    ],
                ],
                h.div(".go-figure-box")[figure],
            ],
        ]


def _other_tests(session: QuizSession, home: str | None) -> h.Node:
    links = [
        h.a(href=f"{home}test?with={n}")[each.quiz.title]
        for n, each in enumerate(session.tests, 1)
        if each.quiz != session.quiz
    ]
    return bool(links) and h.p(".go-row")["Your class’s other tests:", links]
