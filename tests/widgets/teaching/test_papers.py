"""The `print` command."""

import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from garden_widgets import Lesson
from garden_widgets.app.cli import main
from tests.widgets.teaching.student import TWO_TURTLES, edited, words, write_book


def printed(folder, *options):
    result = CliRunner().invoke(main, ["print", str(folder), *map(str, options)])
    assert result.exit_code == 0, result.output
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8")
        for path in folder.rglob("*.html")
    }


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("papers"))


def three(papers, number):
    name = f"lesson-{number:02}"
    return [
        papers[path]
        for path in (
            f"worksheets/{name}.html",
            f"teacher/{name}-guide.html",
            f"teacher/{name}-key.html",
        )
    ]


@pytest.mark.parametrize("number", range(1, 16))
def test_the_worksheet_asks_and_only_the_teachers_papers_answer(papers, number):
    sheet, guide, key = map(words, three(papers, number))
    plan = Lesson(number)._spec.plan
    for ask in (*plan.predictions.values(), *plan.questions.values()):
        assert ask.text in sheet
        assert ask.working in key
        assert ask.working not in sheet
        assert all(mistake.feedback in guide for mistake in ask.known_mistakes)
    assert all(line in guide and line not in sheet for line in plan.explanation)
    assert "{" not in sheet + guide + key
    assert "Timings" in guide
    assert "Timings" not in sheet


def test_each_paper_stands_alone(papers):
    assert len(papers) == 45 + 4  # Each game has a rules card.
    assert not any(
        re.search(r"<script|<link|\b(src|href)=|url\(", text) for text in papers.values()
    )


def test_the_hidden_die_is_only_in_the_teachers_papers(papers):
    sheet, guide, _ = map(words, three(papers, 1))
    assert "1 dot 2 dots 2 dots 3 dots Snail Snail" in guide
    assert "2 dots 2 dots 3 dots Snail" not in sheet


def test_the_cards_to_cut_out_are_the_pile(papers):
    cards = words(three(papers, 4)[0].split('"go-cut-outs"')[1])
    assert [cards.count(name) for name in ("Left", "Straight", "Right", "Snail back")] == [
        14,
        15,
        14,
        6,
    ]


@pytest.mark.parametrize(
    ("number", "book", "old", "new"),
    [
        (1, edited(1, ("3,", '"snail",')), r"2/6 = 1/3|× 90 = 30|on 2 of the 6", "3/6 = 1/2 = 50%"),
        (2, edited(2, ('"snail", ', "3, ")), r"233/729|32\.0%|0\.56%", r"6\.2%"),
        (3, TWO_TURTLES, r"= 16/36|18/36|2 rolls twice", "20/36 = 5/9"),
        (4, edited(4, ('"left": 14', '"left": 20')), r"\b49\b|14/39|35\.9%", "20/45 = 4/9"),
        (5, edited(5, ('"back"', '"x"')), r"2/27|on 4 of the 36|chance 2/9", "1/3 × 5/18 = 5/54"),
        (6, edited(6, ('"straight": 15', '"straight": 30')), r"\b49\b|79\.7%|251", "30/64"),
        (7, edited(7, ("= 4", "= 3")), r"\b80\b|10 species,? with|7\.9%", "100% − 2.7% = 97.3%"),
        (8, edited(8, ("[5, 7]", "[7, 8]")), r"63/13|4\.85|Oak 5", "11 × 7/13"),
        (
            9,
            edited(
                9, ('"hedgehog", "cat', '"rabbit", "cat'), ('"hedgehog", "cat', '"rabbit", "cat')
            ),
            "moves the Hedgehog",
            "moves the Caterpillar",
        ),
        (10, edited(10, ('"turtle", ', '"rabbit", ')), r"20/27|8/9", "1/2 × 3/4 \\+ 1/2 × 1/4"),
    ],
    ids=range(1, 11),
)
@pytest.mark.slow
def test_an_edited_set_up_leaves_no_old_number(papers, tmp_path, number, book, old, new):
    write_book(tmp_path / "mine", number, book)
    after = printed(tmp_path / "out", "--notebooks", tmp_path / "mine")
    before, now = (words("".join(three(each, number))) for each in (papers, after))
    assert re.search(old, before)
    assert not re.search(old, now)
    assert re.search(new, now)
    assert three(after, number % 10 + 1) == three(papers, number % 10 + 1)


def test_a_bad_notebook_is_named_and_nothing_is_written(tmp_path):
    write_book(tmp_path, 6, edited(6, ('"straight": 15', '"straight": 1')))
    result = CliRunner().invoke(
        main, ["print", str(tmp_path / "out"), "--notebooks", str(tmp_path)]
    )
    assert result.exit_code == 2
    assert "06-die-or-cards.ipynb: cell 3: pile: this lesson needs at least 3" in result.stderr
    assert not (tmp_path / "out").exists()


def test_printing_needs_no_jupyter(tmp_path):
    code = (
        "import sys; from garden_widgets.app.cli import main;"
        "main(['print', 'out'], standalone_mode=False);"
        "print(sorted({'IPython', 'ipywidgets', 'jupyter_core', 'numba'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).split()[-1] == b"[]"
