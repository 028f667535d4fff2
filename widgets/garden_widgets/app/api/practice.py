"""The functions that open practice and tests."""

from collections.abc import Iterable
from functools import partial

from garden_engines.checks import one_of
from garden_engines.errors import BadInput
from garden_widgets.app.api.frontend import frontend
from garden_widgets.kit.ports import Store
from garden_widgets.teaching.practice import SKILLS
from garden_widgets.teaching.practice.quiz import MIXED, QUESTIONS, TESTS, VARIANTS, Quiz, set_tests
from garden_widgets.teaching.practice.sets import PracticeSet
from garden_widgets.teaching.screen.homework_maker import HomeworkMaker
from garden_widgets.teaching.screen.practice_page import PracticeSession, show_practice
from garden_widgets.teaching.screen.quiz_maker import TOPIC, QuizMaker
from garden_widgets.teaching.screen.sitting_page import QuizSession, show_test
from garden_widgets.teaching.screen.work_cards import show_only


def practice(skill: str | None = None) -> object:
    """Fresh questions on one skill, or with none the list of skills.

    >>> practice("trees")
    <Practice: run this cell in Jupyter to use it>
    """
    chosen = "" if skill is None else one_of("skill", skill, SKILLS, "a skill")
    sheets = frontend().new_sheets()
    visitor = sheets.host.store.visitor
    try:
        homework = (
            PracticeSet.from_link(visitor.given)
            if visitor.given and not visitor.nickname
            else PracticeSet()
        )
    except BadInput as error:
        return sheets.open(
            "no practice", "Practice", partial(show_only, "Practice", str(error), sheets.host.home)
        )
    session = PracticeSession(sheets.host.store, chosen, homework)
    return sheets.open(
        session.key, "Practice", lambda surface: show_practice(session, surface, sheets.host)
    )


def quiz(
    skills: Iterable[str] | None = None,
    *,
    questions: int = QUESTIONS,
    variants: int = VARIANTS,
    seed: int | None = None,
    level: str = MIXED,
) -> object:
    """The page that makes a test. Given anything, it opens with that test made.

    >>> quiz(["scale", "trees"], questions=6, seed=7)
    <Test maker: run this cell in Jupyter to use it>
    """
    asked = skills, questions, variants, seed, level
    made = None if asked == (None, QUESTIONS, VARIANTS, None, MIXED) else Quiz.of(*asked)
    sheets = frontend().new_sheets()
    return sheets.open(TOPIC, "Test maker", lambda surface: QuizMaker(surface, sheets.host, made))


def take_quiz(link: str | None = None) -> object:
    """A test to sit, from its link. On a page it needs none: it has the address's, or the class's.

    >>> take_quiz()
    <Test: run this cell in Jupyter to use it>
    """
    sheets, given = frontend().new_sheets(), None if link is None else Quiz.from_link(str(link))
    try:
        session = QuizSession(sheets.host.store, given or _for_this_page(sheets.host.store))
    except BadInput as error:
        return sheets.open(
            "no test", "Test", partial(show_only, "Test", str(error), sheets.host.home)
        )
    return sheets.open(
        session.key, "Test", lambda surface: show_test(session, surface, sheets.host)
    )


def homework() -> object:
    """The page that makes a link to a lesson with your set-up, or to a set of practice.

    >>> homework()
    <Homework: run this cell in Jupyter to use it>
    """
    sheets = frontend().new_sheets()
    return sheets.open("homework", "Homework", lambda surface: HomeworkMaker(surface, sheets.host))


def _for_this_page(store: Store) -> Quiz:
    given = store.visitor.given
    if store.visitor.nickname:
        tests = {str(n): each.quiz for n, each in enumerate(set_tests(store.class_note(TESTS)), 1)}
        if not tests:
            raise BadInput("Your teacher has not set a test.")
        return tests.get(given) or tests[str(len(tests))]
    if not given:
        raise BadInput("A test opens from a link. Ask your teacher for it, and copy all of it.")
    return Quiz.from_link(given)
