"""The practice page: every skill with how the student stands, or one skill's fresh questions."""

from collections.abc import Iterator
from functools import partial

import htpy as h

from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.kit.notation import several
from garden_widgets.kit.ports import Host, LessonSurface, Store
from garden_widgets.teaching.paper.hand_in import practice_hand_in, practice_score
from garden_widgets.teaching.practice import FIRST_COURSE, SKILLS, progress
from garden_widgets.teaching.practice.sets import PracticeSet
from garden_widgets.teaching.screen import work_cards
from garden_widgets.teaching.screen.answering import AnsweringSession
from garden_widgets.teaching.screen.fresh_cards import fresh_question, stars
from garden_widgets.teaching.screen.screen import Screen
from garden_widgets.teaching.screen.session import Download, Result

_GROUPS = {
    "First steps": FIRST_COURSE,
    "Going further": tuple(s for s in SKILLS if s not in FIRST_COURSE),
}


class PracticeSession(AnsweringSession):
    def __init__(self, store: Store, skill: str, chosen: PracticeSet) -> None:
        super().__init__(store, "practice", chosen.setup)
        self.chosen, self.skill = chosen, skill if skill in chosen.skills else ""
        """The one on show. With none, they are listed."""

    @property
    def score(self) -> str:
        return practice_score(self.chosen, self.work)

    @property
    def result(self) -> Result:
        won, wanted = self.chosen.stars_won(self.work)
        return Result(won, wanted, won == wanted)

    def _hand_in(self) -> tuple[str, str]:
        return practice_hand_in(self.chosen, self.work)

    def _handlers(self, download: Download) -> do.Handlers:
        return {**super()._handlers(download), do.PRACTISE: self._choose}

    def _choose(self, skill: str) -> None:
        self.skill, self.testing = skill if skill in self.chosen.skills else "", ""
        self.focus = f"question {progress.current(self.work, skill)}"


def show_practice(session: PracticeSession, surface: LessonSurface, host: Host) -> PracticeSession:
    if session.nickname:
        session.join_class(session.chosen.outline)
    screen = Screen(session, host)
    screen.show(surface, partial(_contents, screen, session, surface))
    return session


def _contents(screen: Screen, session: PracticeSession, surface: LessonSurface) -> Iterator[object]:
    # A set of homework stays on the page that its link opened.
    home, links = screen.host.home, None if session.chosen.is_homework else screen.host.home
    yield work_cards.bar(
        session,
        home,
        "Practice",
        None if session.chosen.is_homework else ("practice", *progress.summary(session.work)),
    )
    yield h.div(".go-gap")
    yield work_cards.keeping(session)
    if session.menu:
        yield work_cards.my_work(session, "My work")
    if session.chosen.is_homework and not session.is_waiting:
        yield h.p(".go-todo")[
            h.b["Your task. "],
            f"Win {several(session.chosen.stars, 'star')} in each skill. {session.score}",
            not session.store.visitor.on_platform and " Then hand it in, under My work.",
        ]
    if session.is_waiting and (session.skill or session.store.visitor.given):
        yield work_cards.waiting()
    elif not session.skill:
        yield _skills(session, links)
    else:
        yield h.h2(".go-step-title")["A question"]
        yield from fresh_question(screen, session, surface, session.skill)
        lesson = SKILLS[session.skill].lesson
        yield h.div(".go-onward")[
            _to_skill("", links, "go-button")["All skills"],
            home
            and h.a(".go-button", href=f"{home}lesson/{lesson}/")[f"Learn it in lesson {lesson}"],
        ]


def _to_skill(skill: str, home: str | None, style: str) -> h.Element:
    """In a notebook there is no other page to go to."""
    if home is None:
        return command(do.PRACTISE, skill, style=style)
    return h.a(class_=style, href=f"{home}practice/{skill and f'{skill}/'}")


def _skills(session: PracticeSession, home: str | None) -> h.Node:
    work = session.work

    def tile(skill: str) -> h.Node:
        style = "go-skill go-mastered" if progress.is_mastered(work, skill) else "go-skill"
        return h.li[
            _to_skill(skill, home, style)[
                h.b[SKILLS[skill].title],
                h.small[progress.standing(work, skill)],
                stars(work, skill),
            ]
        ]

    return h.div(".go-skills")[
        h.p[
            f"Get {progress.TO_PASS} in a row right, at the first try and with no hint, to win a "
            "star. Two stars, and you have mastered the skill."
        ],
        (
            [h.h2[title], h.ul[map(tile, skills)]]
            for title, group in _GROUPS.items()
            if (skills := [each for each in group if each in session.chosen.skills])
        ),
    ]
