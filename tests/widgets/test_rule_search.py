"""The search of the rules, asked as a family would ask it."""

import re
import subprocess
import sys

import pytest

from garden_engines.clauses import Clause
from garden_widgets.app.site.bundle import package_files
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.rule_search import Entry, RuleSearch
from tests.games import ROOT
from tests.other_game.race_to_ten import RaceToTen
from tests.widgets.driver import Driver
from tests.widgets.family_questions import QUESTIONS, UNTUNED


def opened(game):
    table = Driver(game)
    table.press("dialog", "rules")
    return table


def found(table, words):
    table.press("search", words)
    return re.findall(r'data-do="rule" data-value="([^"]+)"', table.page.dialog)


@pytest.mark.parametrize("game", QUESTIONS)
def test_a_familys_question_puts_its_rule_first(game):
    table = opened(game)
    answers = {question: found(table, question)[:3] for question in QUESTIONS[game]}
    assert {q: ids for q, ids in answers.items() if not QUESTIONS[game][q] & {*ids[:1]}} == {}


@pytest.mark.parametrize("game", QUESTIONS)
def test_every_rule_has_everyday_words_and_is_found_by_its_title(game):
    table = opened(game)
    clauses = table.table.game.clauses
    assert set(presenter_of(table.table.game).everyday) == {clause.id for clause in clauses}
    assert [c.id for c in clauses if found(table, c.title)[:1] != [c.id]] == []


def test_questions_that_it_was_not_tuned_to_do_as_well_as_the_docs_say():
    first = near = 0
    for game, questions in UNTUNED.items():
        table = opened(game)
        for question, answers in questions.items():
            ids = found(table, question)
            first, near = first + bool(answers & {*ids[:1]}), near + bool(answers & {*ids[:3]})
    assert first >= 23
    assert near >= 34


def test_it_answers_while_a_question_is_being_typed():
    table, question = opened("getaway-6plus"), "What does the trampoline do?"
    lists = [found(table, question[:length]) for length in range(len(question) + 1)]
    asking = len("What does the ")
    assert {len(ids) for ids in lists[: asking + 1]} == {len(table.table.game.clauses)}
    assert {ids[0] for ids in lists[asking + len("tram") :]} == {"trampoline"}
    assert all(lists)
    assert (found(table, "doub")[0], found(table, "doub ")) == ("must-move", [])


def test_a_source_lists_every_rule_from_it():
    table = opened("getaway-6plus")
    rulings = {clause.id for clause in table.table.game.clauses if clause.source == "ruling"}
    assert set(found(table, "ruling")) == rulings


@pytest.mark.parametrize("game", QUESTIONS)
def test_finding_nothing_offers_questions_that_find_something(game):
    table = opened(game)
    assert found(table, '"><b>zebra') == []
    assert "<b>zebra" not in table.page.dialog
    offered = re.findall(r'data-do="fill_search" data-value="([^"]+)"', table.page.dialog)
    assert offered
    assert all(0 < len(found(table, question)) < 9 for question in offered)


@pytest.mark.parametrize("typed", ["?!", "'", "'s", "n't", "é 🐌 中", "x" * 10_000, "(*[\\", "İ"])
def test_odd_typing_is_only_text(typed):
    table = opened("getaway")
    found(table, typed)
    assert table.controller.ui.notice is None


def test_rules_with_no_everyday_words_are_found_by_their_stems():
    hold = Clause("hold", "holding", "Stop, and bank your points.", "own")
    bust = Clause("bust", "a 1", "Rolling a 1 loses the points of this turn.", "own")
    search = RuleSearch([Entry(hold), Entry(bust)])
    assert search.best("What if I rolled a one?") == [bust]
    assert search.best("stopping") == [hold]
    assert RuleSearch([]).best("anything left") == []


def test_an_own_game_has_a_search_and_no_card():
    table = opened(RaceToTen())
    assert found(table, "winning")
    assert found(table, "zebra") == []
    assert "save_rules" not in table.page.dialog
    table.press("save_rules")
    assert table.downloads == {}
    assert "has no rules card" in table.controller.ui.notice.text


def test_the_stemmer_waits_for_a_search_and_the_sites_copy_has_only_english(tmp_path):
    files = dict(package_files("snowballstemmer"))
    assert [name for name in files if "_stemmer" in name] == ["snowballstemmer/english_stemmer.py"]
    (tmp_path / "snowballstemmer").mkdir()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    code = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r});"
        "from tests.widgets.driver import Driver;"
        "table = Driver('arboretum'); table.press('dialog', 'rules');"
        "assert 'snowballstemmer' not in sys.modules;"
        "table.press('search', 'ties'); assert 'best first' in table.page.dialog;"
        "assert sys.modules['snowballstemmer'].__file__.startswith(sys.path[0])"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)
