import re

import pytest

from garden_engines import AppleGo, Record, win_chances
from garden_engines.apple_go.board import READY_BOARDS
from garden_widgets.games.apple_go.draft import Draft
from garden_widgets.games.apple_go.ground import Ground
from garden_widgets.games.apple_go.pieces import pieces_of
from tests.games import AT_THE_POCKET
from tests.widgets.driver import Driver


@pytest.fixture
def table():
    """Straight leads into the dead end. Left and Snail back are in hand too."""
    return Driver(AT_THE_POCKET)


def item(table, key):
    return next(item for item in table.scene.items if item.key == key)


def caption(table):
    return " ".join(part.text for part in item(table, "caption").parts[1:])


def test_pointing_at_a_card_previews_it_and_warns_of_a_dead_end(table):
    before = table.table.record
    table.point("hand 0")
    assert caption(table) == "Dead end! There is no way out."
    assert item(table, "ghost head straight").y == item(table, "target straight").y
    assert re.search("go-warned[^>]*lay straight", table.page.play)
    table.press("preview", "lay left")
    assert caption(table) == "Nearer: 4 cards from the Apple"
    table.press("preview")
    assert not any(each.key.startswith("ghost") for each in table.scene.items)
    assert table.table.record == before


def test_a_finger_previews_first_and_a_mouse_plays_at_once(table):
    table.press("touch", True)
    table.click("hand 0")
    assert (caption(table)[:9], table.table.state.ending) == ("Dead end!", None)
    table.click("hand 0")
    assert "That is a dead end" in table.text("story")
    assert "The Snail wins!" in table.text("play")
    table.press("back")
    table.press("touch", False)
    table.click("target left")
    assert table.table.state.laid[-1] == "left"


@pytest.mark.parametrize(
    ("key", "rule"), [("place right", "any order"), ("die", "any order"), ("pile", "any order")]
)
def test_an_illegal_click_names_its_rule(table, key, rule):
    table.click(key)
    assert f"Rule: {rule}" in table.text("play")
    assert table.table.record == AT_THE_POCKET


def test_a_crossing_is_drawn_over_the_older_body_and_told():
    table = Driver("apple-go")
    for card in "straight", "straight", "right", "right", "right":
        table.table.act("roll 1", f"draw {card}", f"lay {card}")
    assert "crawled over itself" in table.text("story")
    under, over = item(table, "body 1"), item(table, "body 5")
    assert (under.x, under.y, under.angle, over.angle) == (over.x, over.y, 0, 270)
    order = table.scene.items.index
    assert order(item(table, "card 5")) < order(under) < order(over)


def test_a_roll_draws_its_cards_by_itself_unless_they_are_real():
    table = Driver("apple-go", die=[2] * 6)
    table.press("chance")
    assert table.controller.runner.runs_by_itself
    table.press("real_dice")
    assert not table.controller.runner.runs_by_itself
    table.press("face", "0 back")
    table.press("face", "0 left")
    assert table.moves == ["lay left", "snail back", "stop"]


def test_the_pile_and_the_tree_follow_the_cards():
    table = Driver("apple-go")
    # Two cards miss the Worm only if both are Snail backs: 6/49 × 5/48.
    assert "2 cards, 1/3: Worm moves 387/392, Snail can go back 5/392." in table.page.extras
    assert "Snail moves 33.3% 1/3" in table.text("extras")
    table.table.act("roll 2", "draw back")
    assert "Left 14/48 29.2% Straight 15/48 31.3% Right 14/48 29.2% Snail back 5/48" in table.text(
        "beside"
    )
    assert ">98.7%<" in table.page.extras
    table.press("notation", "fraction")
    assert "387/392" in table.text("extras")


def test_the_hint_gives_its_reason_with_the_solved_chances(table):
    table.press("setting", "replace")
    chances = {move: table.table.odds(move).chances["worm"] for move in table.moves}
    best, second = sorted(chances, key=chances.get, reverse=True)[:2]
    assert (best, second) == ("lay left", "snail back")
    assert (
        f"Lay Left, Straight: the Worm wins {chances[best]:.1%}. Next best is “Snail back”, "
        f"with {chances[second]:.1%}. That one ends with the Worm 2 cards further off."
    ) in table.text("extras")


def test_the_switches_change_the_model_and_the_page_says_which():
    table = Driver("apple-go")
    assert re.search(r"simulated.*±", table.text("chances"))
    table.press("setting", "replace")
    assert re.search(r"solved.*Worm ?53\.5%", table.text("chances"))
    assert "From the Worm’s own, it is 53.5%" in table.page.beside
    assert "±" not in table.text("chances")
    table.press("setting", "must_lay")
    assert "26.8%" in table.text("chances")


def test_a_switch_keeps_the_game_unless_it_breaks_the_new_rule():
    table = Driver("apple-go")
    table.table.act("roll 1", "draw left", "stop")
    table.press("setting", "replace")
    assert table.table.state.snail == 1
    table.press("setting", "must_lay")
    assert "That needs a new game. Your earlier game is kept." in table.text("play")


class TestTheBoardEditor:
    @pytest.fixture
    def table(self):
        table = Driver("apple-go", board="..A..\n.....\n.##..\n.....\n..W..", replace=True)
        table.table.act("roll snail")
        table.press("edit_board")
        return table

    def board(self, table):
        return table.mode.draft.game.board.split()

    def test_the_win_chance_follows_a_drag_and_the_game_waits(self, table):
        before = table.text("chances")
        table.click("square 2 2")
        table.point("square 1 4", dragging=True)
        assert self.board(table) == ["..A..", "...##", ".....", ".....", "..W.."]
        moved = AppleGo(board="\n".join(self.board(table)), replace=True)
        assert f"{win_chances(moved).chances['worm']:.1%}" in table.text("chances") != before
        assert table.table.state.snail == 1
        table.press("accept_board")
        assert (table.table.game, "Bring it back" in table.text("play")) == (moved, True)

    def test_no_walkthrough_is_offered_on_top_of_it(self, table):
        table.press("dialog", "rules")
        assert "Learn by playing" not in table.text("dialog")
        table.press("leave_editor")
        table.press("dialog", "rules")
        assert "Learn by playing" in table.text("dialog")

    def test_cancelling_returns_to_the_game(self, table):
        before = table.table.record
        table.press("edit", "remove")
        table.press("leave_editor")
        assert (table.table.record, "Roll the die" in table.text("play")) == (before, True)

    @pytest.mark.parametrize(
        ("edits", "board"),
        [
            (["turn", "nudge left"], "..A.. ..... #.... #.... ..W.."),
            (["tap 0 2", "tap 1 0", "tap 4 2", "tap 4 4"], "..... A.... .##.. ..... ....W"),
            (["remove", "add log"], "..A.. ..... .###. ..... ..W.."),
            (["row +1", "column -1"], "..A. .... .... .##. .... ..W."),
            (["row -1", "column +1"], "..A... .##... ...... ..W..."),
            (["tap 2 1", "drag 1 1", "drag 1 0", "turn", "undo"], "..A.. ##... ..... ..... ..W.."),
            (["tap 2 1", "drag 1 1", "drag 1 0", "undo"], "..A.. ..... .##.. ..... ..W.."),
            (["ready hard"], READY_BOARDS["hard"]),
        ],
    )
    def test_edits(self, table, edits, board):
        for edit in edits:
            table.press("edit", edit)
        assert self.board(table) == board.split()

    @pytest.mark.parametrize(
        ("edits", "words"),
        [
            (
                ["nudge left", "add log", "tap 2 2"],
                "could never reach the Apple: obstacles cut it off",
            ),
            (["nudge left", "nudge left"], "has to stay on the board"),
            (["nudge up", "nudge up"], "The Apple is in the way"),
            (["next", "remove"], "needs its Worm"),
            (["row -1"] * 3, "Every row has something on it"),
        ],
    )
    def test_a_refused_edit_says_why_and_changes_nothing(self, table, edits, words):
        for edit in edits:
            before = self.board(table)
            table.press("edit", edit)
        assert words in table.text("play")
        assert self.board(table) == before


@pytest.mark.parametrize("board", READY_BOARDS)
def test_a_ready_board_can_be_built_from_the_box(board):
    kinds = [piece.kind for piece in pieces_of(AppleGo(board=board).layout)]
    assert max(kinds.count("bench"), kinds.count("log")) <= 3
    assert "stump" not in kinds


def test_a_game_that_is_lost_before_it_begins_says_so():
    table = Driver(Record(AppleGo(board="A.\n#W", pile={"right": 3})))
    assert "None of the cards that are left can fit" in table.text("story")
    assert table.controller.ui.notice is None


class TestTheFlagFollowsTheApple:
    BOARD = "..A..\n" + ".....\n" * 7 + "..W.."

    def moved(self, *edits, **settings):
        draft = Draft.of(AppleGo(board=self.BOARD, **settings))
        for edit in "tap 0 2", *edits:
            draft = draft.after(edit)
        return draft.game

    def test_in_the_editor(self):
        assert self.moved("tap 5 2").snail_way == 3
        assert self.moved("tap 5 2", "nudge up").snail_way == 4
        assert self.moved("tap 8 0").snail_way == 2
        assert self.moved("tap 5 2", "tap 0 2").snail_steps is None
        assert self.moved("tap 5 2", "ready easy") == AppleGo()

    def test_in_the_picture(self):
        game = self.moved("tap 5 2")
        ground = Ground(game.layout, game.snail_way, 600, 400)
        assert [ground.stone(step)[1] for step in range(4)] == pytest.approx(
            [ground.centre((row, 0))[1] for row in (8, 7, 6, 5)]
        )

    def test_but_chosen_steps_and_saved_set_ups_keep_their_meaning(self):
        assert self.moved("tap 5 2", snail_steps=11).snail_way == 11
        assert AppleGo(board=self.moved("tap 5 2").board).snail_way == 8

    def test_a_ready_board_from_the_form_gets_its_own_way_back(self):
        table = Driver(self.moved("tap 5 2"))
        table.submit(board="easy")
        assert table.table.record.game == AppleGo()
