"""The tests that a class has been set."""

from garden_widgets.classroom import register
from garden_widgets.classroom.leading import change_pace, send_to
from garden_widgets.kit.keeping import to_json
from garden_widgets.teaching.practice.quiz import TESTS, Quiz, SetTest, set_tests


def tests_of(group: register.Class) -> dict[str, SetTest]:
    """By topic. The latest is last."""
    return {each.quiz.key: each for each in set_tests(register.note(group.id, TESTS))}


def set_test(group: register.Class, quiz: Quiz) -> None:
    """One that was set before becomes the latest again, with its answers."""
    tests = tests_of(group)
    tests[quiz.key] = tests.pop(quiz.key, SetTest(quiz))
    register.set_note(group, TESTS, to_json([*tests.values()]))
    send_to(group, "test")


def release(group: register.Class, topic: str) -> None:
    tests = [
        SetTest(each.quiz, each.released or key == topic) for key, each in tests_of(group).items()
    ]
    register.set_note(group, TESTS, to_json(tests))
    if group.address == "test" and tests and tests[-1].released:  # The marks link to practice.
        change_pace(group, kept=False)
