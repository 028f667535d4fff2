import re
from dataclasses import replace

import pytest

from garden_engines import Chance, load
from garden_widgets import learn
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.presenter import TAKE_CHANCE
from garden_widgets.kit.walkthrough import ChooseOption, PlayAction, Tap, TryForbidden
from garden_widgets.table.modes.learn.mode import StepRunner
from garden_widgets.table.modes.learn.puzzles import pose
from garden_widgets.table.views.spotlight import lit_items
from tests.widgets.driver import Driver

every_walkthrough = pytest.mark.parametrize("name", PRESENTERS)


def learning(name, width=880):
    table = Driver(name, opener=learn)
    table.press("measure", {"width": width, "row": width, "ratio": 1, "still": True})
    return table


def progress(table):
    return table.controller.view_model().progress


def go_to(table, words):
    """The first step whose task has these words."""
    while words not in progress(table).step.ask:
        table.press("learn_at", str(progress(table).index + 1))


def do_on_the_board(table):
    step = progress(table).step
    if isinstance(step.task, ChooseOption):
        table.press("answer", step.task.options.index(step.task.right))
    elif isinstance(step.task, Tap | TryForbidden):
        table.click(f"ring {lit_items(table.scene, step)[0].key}")
    else:
        game = step.at.game
        by_luck = isinstance(game.prompt(step.at.state), Chance)
        action = TAKE_CHANCE if by_luck else game.read_action(step.task.action)
        for _ in range(2):
            targets = [i for i in table.scene.items if i.inviting and action in i.actions]
            if not progress(table).done:
                table.click(targets[0].key) if targets else table.press("chance")
    while table.mode.runner.runs_by_itself:
        table.controller._advance()


@every_walkthrough
@pytest.mark.parametrize("width", [344, 880])
def test_a_walkthrough_can_be_played_to_a_real_game_and_shows_every_clause(name, width):
    table, shown = learning(name, width), set()
    for index in range(progress(table).count):
        step = progress(table).step
        assert (progress(table).index, progress(table).done) == (index, False)
        assert len(re.findall(r"[.?!](?: |$)", step.say)) in (1, 2)
        assert lit_items(table.scene, step) or progress(table).chapter == "Puzzles"
        if progress(table).chapter != "Puzzles":
            shown |= set(re.findall(r'data-do="rule" data-value="([^"]+)"', table.page.story))
        do_on_the_board(table)
        assert (progress(table).done, table.controller.ui.notice) == (True, None), step.ask
        assert table.mode.runner.session.record().actions == step.end.actions
        table.press("learn_at", str(index + 1)) if "Next" in table.text("play") else None
    assert shown == {clause.id for clause in load(name).clauses}
    assert progress(table).finished == set(range(progress(table).count))
    assert "Play a real game" in table.text("play")
    table.press("stop_learning")
    assert ("How to win" in table.text("story"), table.table.game) == (True, load(name))


@every_walkthrough
def test_what_a_step_plays_is_the_learners_and_follows_a_rule_that_it_names(name):
    context = Driver(name).mode.context
    for step in (step for steps in PRESENTERS[name].walkthrough().chapters for step in steps):
        if isinstance(step.task, TryForbidden):
            assert step.refusal.clause in step.clauses
        elif isinstance(step.task, PlayAction):
            vm = StepRunner(replace(step, at=step.end), context).view_model()
            steps = range(len(step.at.actions), len(step.end.actions) + 1)
            cited = {line.clause for n in steps for line in vm.narration(n).lines}
            assert step.at.game.prompt(step.at.state).seat == 0
            assert cited & set(step.clauses), step.ask


@every_walkthrough
def test_puzzles_are_fresh_and_their_answers_vary(name):
    puzzles = PRESENTERS[name].walkthrough().puzzles
    assert 3 <= len(puzzles) <= 5
    for puzzle in puzzles:
        steps = [pose(puzzle, seed) for seed in range(8)]
        assert len({step.at.state for step in steps}) > 5
        assert len({step.task.right for step in steps}) > 1
        assert all(step.task.options.count(step.task.right) == 1 for step in steps)


def test_a_puzzles_answer_is_what_a_count_by_hand_gives():
    for seed in range(20):
        step = pose(PRESENTERS["getaway"].walkthrough().puzzles[1], seed)
        roll, tiles = step.at.state.roll, step.at.state.positions
        forward = {*roll.red.split("/"), roll.yellow} - {"x", "back"}
        assert int(step.task.right) == len(forward) + (roll.yellow == "back") * sum(
            map(bool, tiles)
        )


def test_a_wrong_try_gets_the_rules_own_reason_and_another_go():
    table = learning("getaway")
    go_to(table, "The red die shows")
    table.click("hedgehog")
    assert "Neither die shows the Hedgehog" in table.text("play")
    table.click("rabbit")
    assert "That is allowed, but" in table.text("play")
    assert not progress(table).done
    table.press("show_me")
    assert "You moved the Turtle forward to tile 1" in table.text("chances")


def test_a_wrong_answer_gets_the_rule_and_another_go():
    table = learning("getaway")
    go_to(table, "Which of these is allowed")
    task = progress(table).step.task
    wrong = next(option for option in task.options if option != task.right)
    table.press("answer", task.options.index(wrong))
    assert task.reasons[wrong].reason in table.text("play")
    assert "Which of these is allowed" in table.text("play")
    table.press("answer", task.options.index(task.right))
    assert progress(table).done


def test_a_card_that_does_not_cover_the_head_is_refused_at_the_table_too():
    table = Driver("apple-go")
    table.table.act("roll 1", "draw left")
    table.click("square 6 3")
    assert "would not cover the Worm's head. Rule: laying a card" in table.text("play")


def test_a_walkthrough_and_the_reference_leave_the_game_alone():
    table = Driver("apple-go")
    table.table.act("roll 1", "draw left")
    table.press("real_dice")
    before = table.everything_sent
    for command in ("learn",), ("show_me",), ("learn_at", "6"), ("show_me",), ("stop_learning",):
        table.press(*command)
    for command in ("rule", "fit"), ("frame",), ("dialog",):
        table.press(*command)
    assert table.everything_sent == before


@every_walkthrough
def test_every_rule_has_a_picture_that_replays_to_its_end(name):
    table = Driver(name, hide=["chances", "moves", "race"])
    for clause in table.table.game.clauses:
        table.press("rule", clause.id)
        first, script = table.page.dialog, PRESENTERS[name].walkthrough().showing(clause).script
        assert "<svg xmlns" in first
        for _ in script:
            table.press("frame")
            assert table.page.dialog != first
        table.press("frame")
        assert table.page.dialog == first


def test_the_reference_is_searched_by_any_words_and_by_source():
    table = Driver("apple-go")
    table.press("dialog", "rules")

    def found(words):
        table.press("search", words)
        return re.findall(r'data-do="rule" data-value="([^"]+)"', table.page.dialog)

    assert len(found("")) == len(table.table.game.clauses)
    assert found("ASSUMED  kinds of face")[0] == "die"
    assert (found("Who goes first?")[0], "fit" in found("obstacles")) == ("turns", True)
    assert "snail-back" in found("snail back")
    assert (found("<b>zebra"), "<b>zebra" in table.page.dialog) == ([], False)


def test_a_puzzle_names_its_rule_only_once_answered_and_keeps_its_question():
    table = learning("getaway")
    table.press("learn_at", str(progress(table).count - 1))
    step = progress(table).step
    assert "Rule:" not in table.text("story")
    table.press("answer", step.task.options.index(step.task.right))
    assert "Rule:" in table.text("story")
    assert step.ask in table.text("play")
    assert "That was the last one" in table.text("play")
