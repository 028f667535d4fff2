"""Tests: making them, printing them and sitting them outside a class."""

import json
import re
from unittest.mock import patch

import pytest
from click.testing import CliRunner
from markupsafe import Markup

from garden_engines import BadInput
from garden_widgets import quiz, take_quiz
from garden_widgets.app.api import practice as api
from garden_widgets.app.cli import main
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.teaching.model.merging import merge_work
from garden_widgets.teaching.model.work import Work, read_work
from garden_widgets.teaching.practice import SKILLS
from garden_widgets.teaching.practice.quiz import Quiz
from tests.games import SAMPLES
from tests.widgets.teaching.student import Sheets, form_for, words

EVERY_SKILL = Quiz.of(SKILLS, 13, 3, 5)


class Sitting(Sheets):
    def __init__(self, test=None, stored=None):
        with patch.object(api, "show_test", wraps=api.show_test) as shown:
            stage = take_quiz(test and f"https://example.org/test/?with={test.code}")
        self.session = shown.call_args[0][0]
        super().__init__(stage, stored)

    def answer(self, wrong=()):
        """Every question."""
        for name, question in self.session.questions.items():
            value = question.known_mistakes[-1].value if name in wrong else None
            self.press("draft_answer", {"question": name, **form_for(question, name, value)})
        return self

    def gives_nothing_away(self):
        for name, question in self.session.questions.items():
            for order in "turn_to", "hint", "solution", "test_problem":
                self.press(order, name)
            sent = Markup(self.html + self.stored + self.download_if_any()).unescape()
            assert not re.search('"right"|"slip"|Right\\.|Not right|Hint|go-lit"', sent)
            assert not any(each in sent for each in (question.working, *question.hints))

    def download_if_any(self):
        self.press("download")
        return "".join(each.get("text", "").split("</style>")[-1] for each in self.sent)


def printed(folder, *options):
    result = CliRunner().invoke(main, ["quiz", str(folder), *options])
    return result, {
        p.relative_to(folder).as_posix(): p.read_text(encoding="utf-8")
        for p in folder.rglob("*.html")
    }


def test_variants_have_the_same_skills_and_levels_and_other_questions():
    test = Quiz.of("trees,scale", 10, 4, 1)
    assert [level for _, level in test.plan] == [1, 1, 1, 2, 2, 2, 2, 2, 3, 3]
    assert [skill for skill, _ in test.plan] == ["scale", "trees"] * 5
    variants = [[*test.variant(n).values()] for n in range(1, 5)]
    assert len({tuple(question.kind for question in each) for each in variants}) == 1
    assert len({repr(question) for each in variants for question in each}) > 36
    assert len({*map(repr, Quiz.of("expected-value", 40, 1, 1, "easy").variant(1).values())}) >= 15


def test_the_command_writes_variants_and_apart_from_them_keys(tmp_path):
    options = "--skills", ",".join(SKILLS), "--questions", "13", "--variants", "3", "--seed", "5"
    result, files = printed(tmp_path / "a", *options)
    assert files == printed(tmp_path / "b", *options)[1]
    assert {*files} == {
        name.format(n)
        for name in ("tests/variant-{}.html", "teacher/variant-{}-key.html")
        for n in (1, 2, 3)
    }
    assert Quiz.from_link(result.output.split()[-1]) == EVERY_SKILL
    for n in 1, 2, 3:
        paper, key = (
            words(files[f"tests/variant-{n}.html"]),
            words(files[f"teacher/variant-{n}-key.html"]),
        )
        for question in EVERY_SKILL.variant(n).values():
            assert (question.text in paper, question.working in paper, question.working in key) == (
                True,
                False,
                True,
            )
        assert "seed" not in paper
    again = re.search("quiz FOLDER (.*?--seed 5)", key)[1].split()
    assert printed(tmp_path / "c", *again)[1] == files
    assert (
        "variant-3.html is from an earlier test"
        in printed(tmp_path / "a", "--questions", "3")[0].stderr
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--skills tree", 'Did you mean "trees"'),
        ("--skills ,", "at least one"),
        ("--skills trees,scale --questions 1", "2 skills need 2 or more"),
        ("--questions 41", "1 to 40"),
        ("--variants 0", "1 to 40"),
        ("--seed -1", "seed"),
        ("--level hard", "stretch"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, options, cause):
    result, files = printed(tmp_path, *options.split())
    assert (result.exit_code, files) == (2, {})
    assert cause in result.stderr


def test_the_page_makes_a_test_and_has_it_after_a_reload():
    page = Sheets(quiz())
    form = {
        "skill trees": "on",
        "questions": "4",
        "variants": "3",
        "seed": "",
        "level": "usual",
        "marks": "later",
    }
    page.press("make_quiz", form | {"questions": "lots"})
    assert "Questions: " in page.text
    page.press("make_quiz", form)
    made = Quiz.from_link(re.search(r'take_quiz\("(.*?)"', page.text)[1])
    assert (made.plan, made.variants, made.held_back) == ([("trees", 2)] * 4, 3, True)
    again = Sheets(quiz(), page.stored)
    for which in "variants", "keys":
        again.press("save_quiz", which)
        text = again.sent[-1]["text"]
        assert text.count("<article") == 3
        assert (made.variant(3)["4"].working in words(text)) == (which == "keys")


def test_nothing_is_given_away_until_it_is_handed_in_and_nothing_changes_after():
    page = Sitting(EVERY_SKILL).answer(wrong=("2", "5"))
    page.gives_nothing_away()
    page = Sitting(EVERY_SKILL, page.stored)
    page.press("hand_in")
    assert "You got 11 of 13 right" in page.text
    assert all(question.working in page.text for question in page.session.questions.values())
    assert "You got 11 of 13 right" in Sitting(EVERY_SKILL, page.answer().stored).text


def test_marks_that_are_held_back_come_only_from_pooling_which_trusts_no_verdict():
    test = Quiz.of(SKILLS, 13, 3, 5, held_back=True)
    page = Sitting(test).answer(wrong=("2",))
    page.press("hand_in")
    page.gives_nothing_away()
    forged = json.dumps({"2": {"tries": [{"text": "1", "right": True}]}})
    for file in page.download()[1], (SAMPLES / "test-hand-in-3.html").read_text(encoding="utf-8"):
        (pool,), _ = handed_in_pools(
            [("mine.html", file.replace('"answers":{}', f'"answers":{forged}').encode())]
        )
        assert [name for name, each in pool.works["mine"].answers.items() if not each.right] == [
            "2"
        ]


def test_an_answer_that_cannot_be_read_is_queried_and_a_near_one_is_not():
    page = Sitting(Quiz.of("one-event", 2, 1, 1))
    page.press("check", {"question": "1", "1": "44"})
    assert "add the % sign" in page.text
    page.press("check", {"question": "1", "1": f"{float(page.session.questions['1'].answer):.1f}"})
    assert "Question 2 of 2" in page.text
    page.press("check", {"question": "2", "2": ""})
    assert "Not answered: 2" in page.text


def test_a_second_tab_cannot_change_what_was_handed_in():
    start = Sitting(EVERY_SKILL).stored
    done, other = Sitting(EVERY_SKILL, start), Sitting(EVERY_SKILL, start).answer()
    done.press("hand_in")
    merged = merge_work(*map(read_work, (start, other.stored, done.stored)), ())
    assert (merged.handed_in, merged.drafts) == (True, {})


@pytest.mark.parametrize(
    "damage", [lambda code: code[:-4], lambda code: code[:30] + "A" + code[31:], lambda code: "x"]
)
def test_a_damaged_link_is_refused(damage):
    with pytest.raises(BadInput, match="cut short or altered"):
        take_quiz(damage(EVERY_SKILL.code))
    assert "opens from a link" in Sheets(take_quiz()).text


def sat(seed, numbers, handed_in=False):
    drafts = {str(n): "1/2" for n in numbers}
    return Work(
        activity="test",
        lesson=0,
        setup=EVERY_SKILL.setup,
        seed=seed,
        drafts=drafts,
        handed_in=handed_in,
        id="one",
    )


def test_handing_in_from_a_tab_that_is_behind_keeps_the_other_tabs_answers():
    merged = merge_work(sat(1, []), sat(1, [9], handed_in=True), sat(1, [1, 2]), ())
    assert (sorted(merged.drafts), merged.handed_in) == (["1", "2", "9"], True)


@pytest.mark.parametrize(
    ("gone", "stays", "kept"),
    [
        (sat(1, [1, 2]), sat(4, [3]), "123"),
        (sat(1, [1, 2]), sat(2, [3]), "12"),
        (sat(1, [1, 2], True), sat(1, [], True), "12"),
        (sat(1, [1, 2]), sat(2, [3], True), "3"),
    ],
)
def test_two_nicknames_tests_are_joined_only_if_they_are_one_variant(gone, stays, kept):
    assert "".join(sorted(merge_work(None, gone, stays, ()).drafts)) == kept
