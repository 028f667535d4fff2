import io
import re
import sys

import pytest

from garden_engines import BadInput, Getaway, IllegalMove, Record, files, win_chances
from garden_widgets import play
from tests.engines.getaway import oracle
from tests.games import SAMPLES
from tests.widgets.driver import Driver

CARDS = ["turtle", "caterpillar"]


@pytest.fixture
def rolled():
    """The person has rolled Turtle and back, with the Hedgehog still on Start."""
    table = Driver(favourites=CARDS, tiles=2, positions={"turtle": 1, "caterpillar": 2}, seed=1)
    table.table.act("roll turtle back")
    return table


def test_the_numbers_on_the_page_are_the_oracles(rolled):
    values = oracle.chain(rolled.table.game, [oracle.loyal_to(card) for card in CARDS])
    after = [values[1, tiles] for tiles in [(2, 0, 2, 0), (0, 0, 2, 0), (1, 0, 1, 0)]]
    assert re.findall(r"you win ([\d.]+%)", rolled.text("play")) == [f"{a[0]:.1%}" for a in after]
    assert re.findall(r"[\d.]+%", rolled.text("chances")) == [f"{p:.1%}" for p in after[0][:4]]
    assert f"average {after[0][4]:.1f} more turns" in rolled.text("chances")
    assert f"After turn 0: Turtle {values[0, (1, 0, 2, 0)][0]:.1%}," in rolled.page.race
    best = re.search(r'go-best[^>]*data-value="([^"]+)"', rolled.page.play)[1]
    assert best == rolled.moves[max(range(3), key=lambda move: after[move][0])]


def test_the_grid_shows_its_working_for_any_animal():
    table = Driver(favourites=CARDS, red=["turtle"] * 3 + ["rabbit"] * 2 + ["hedgehog"])
    assert "21/36 rolls = 7/12 ≈ 58.3% 18 on red + 6 on yellow − 3 counted" in table.text("extras")
    table.press("option", "grid rabbit")
    assert "16/36 rolls = 4/9 ≈ 44.4% 12 on red + 6 on yellow − 2 counted" in table.text("extras")


def test_a_step_is_explained(rolled):
    assert "move the Turtle forward, or the Turtle or Caterpillar back" in rolled.text("story")
    rolled.click("target caterpillar 1")
    assert (
        "You moved the Caterpillar back to tile 1. The yellow die showed back" in rolled.page.speech
    )
    rolled.table.act("roll turtle rabbit", "rabbit +1")
    assert "so it picked the one furthest behind" in rolled.text("story")


def test_the_game_can_win():
    table = Driver(favourites=CARDS, positions={"rabbit": 7})
    table.table.act("roll rabbit x", "rabbit +1")
    assert "Nobody has its card, so the game wins" in table.text("story")
    assert "The game wins! That took 1 turn." in table.text("play")


@pytest.mark.parametrize(
    ("key", "rule"),
    [
        ("hedgehog", "no going back from Start"),
        ("place hedgehog 1", "choose one die"),
        ("place turtle 3", "one animal on a die"),
        ("red die", "exactly one move"),
    ],
)
def test_an_illegal_click_names_its_rule_and_changes_nothing(rolled, key, rule):
    before = rolled.table.record
    rolled.click(key)
    assert f"Rule: {rule}" in rolled.text("play")
    assert f"Rule: {rule}" in rolled.page.speech
    assert rolled.table.record == before


def test_an_animal_that_can_go_both_ways_asks_which(rolled):
    rolled.click("turtle")
    assert [i.key for i in rolled.scene.items if i.inviting] == [
        "target turtle 0",
        "target turtle 2",
    ]
    rolled.click("caterpillar")
    assert rolled.table.state.positions == (1, 0, 1, 0)


def test_nobody_plays_a_bots_turn_for_it(rolled):
    rolled.press("choose", "turtle +1")
    rolled.click("red die")
    assert "It is Loyal bot’s turn. Rule: taking turns" in rolled.text("play")
    assert rolled.table.state.roll is None


def test_going_back_does_not_reroll_and_the_old_line_can_be_brought_back():
    table = Driver(seed=3)
    for _ in range(9):
        table.press("step")
    line = table.table.record
    table.press("jump", "1")
    table.press("chance")
    assert table.table.record.actions == line.actions[:2]
    table.press("choose", table.moves[-1])
    table.press("jump", "3")
    table.press("branch")
    for _ in range(7):
        table.press("step")
    assert table.table.record.actions[1::2] == line.actions[1::2]
    line = table.table.record
    table.press("new")
    assert table.table.record.seed != line.seed
    table.press("dialog", "files")
    assert "Bring it back" in table.text("dialog")
    table.press("undo")
    assert table.table.record == line


def test_steps_are_still_announced_while_the_offer_to_bring_a_game_back_stands():
    table = Driver(players=["loyal", "person"])
    table.press("step")
    table.press("new")
    table.controller._advance()
    assert "Bring it back" in table.text("play")
    assert "Loyal bot rolled" in table.page.speech


def test_replaying_the_same_step_keeps_what_came_after():
    table = Driver(seed=3)
    for _ in range(9):
        table.press("step")
    line = table.table.record
    table.press("first")
    table.press("chance")
    table.press("last")
    assert table.table.record == line


def test_real_dice_are_entered_for_people_and_bots_alike():
    table = Driver(favourites=CARDS)
    table.press("real_dice")
    table.press("step")
    assert "enter both faces" in table.text("play")
    for command, value in [
        *[("face", "1 x"), ("face", "1 back"), ("face", "0 turtle"), ("choose", "turtle +1")],
        *[("face", "0 rabbit"), ("face", "1 x"), ("step", None)],
    ]:
        table.press(command, value)
    played = ["roll turtle back", "turtle +1", "roll rabbit x", "rabbit +1"]
    assert list(map(str, table.table.record.actions)) == played


def test_hidden_panels_send_no_numbers(rolled):
    rolled.press("toggle_all")
    assert not re.search(r"\d%|/36|best", "".join(map(str, rolled.everything_sent[1:])))
    rolled.press("toggle", "grid")
    assert "16/36" in rolled.text("extras")
    assert rolled.table.hidden == {"chances", "moves", "race"}
    rolled.table.hidden = []
    assert "you win" in rolled.text("play")


class TestSharingAScreen:
    @pytest.fixture
    def table(self):
        return Driver(
            players=["person", "person"], cards="secret", favourites=["rabbit", "hedgehog"]
        )

    def test_a_card_shows_only_when_asked_and_only_for_that_turn(self, table):
        unasked = table.everything_sent
        assert table.table.view.favourites == (None, None)
        table.press("peek")
        assert "Player 1 has the Rabbit. Player 2 has a secret card." in table.page.position
        table.press("peek")
        assert table.everything_sent == unasked
        table.press("peek")
        table.press("chance")
        assert table.table.view.favourites == ("rabbit", None)
        table.press("choose", table.moves[0])
        assert table.table.view.favourites == (None, None)

    def test_looking_back_puts_the_card_away(self, table):
        table.table.act("roll turtle x", "turtle +1")
        table.press("peek")
        table.press("back")
        assert table.table.view.favourites == (None, None)
        assert "Show Player" not in table.text("play")
        table.press("peek")
        assert table.table.view.favourites == (None, None)

    def test_auto_play_does_not_choose_for_a_person(self, table):
        table.table.act("roll turtle rabbit")
        table.press("step")
        assert "Make this move yourself" in table.text("play")

    def test_the_editor_does_not_show_the_cards_and_saving_warns(self, table):
        table.press("dialog", "setup")
        selected = re.findall(r'name="card\d">.*?value="([^"]*)" selected', table.page.dialog)
        assert selected == ["keep", "keep", "", ""]
        table.submit(tiles="5")
        assert table.table.game.favourites == ("rabbit", "hedgehog")
        table.press("dialog", "files")
        assert "holds every secret card" in table.text("dialog")


def test_the_editor_marks_assumed_dice_until_they_are_changed():
    table = Driver()
    table.press("dialog", "setup")
    assert table.page.dialog.count("go-badge-assumed") == 2
    table.submit(red0="rabbit", yellow4="back", player2="random", tiles=" 3 ", seed="5")
    game = table.table.game
    assert (game.red[0], game.players, game.tiles, game.seed) == (
        "rabbit",
        ("person", "loyal", "random"),
        3,
        5,
    )
    table.press("dialog", "setup")
    assert "assumed" not in "".join(map(str, table.everything_sent))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"tiles": "many"}, "whole number from 1 to 15"),
        ({"card0": ""}, "Seat 1 has no card"),
        ({"card0": "caterpillar"}, "only one Caterpillar card"),
        ({"tiles": "1"}, "Caterpillar starts on: 2 will not do"),
    ],
)
def test_a_bad_form_stays_open_and_leaves_the_game(rolled, changes, words):
    before = rolled.table.record
    rolled.submit(**changes)
    assert words in rolled.text("dialog")
    assert rolled.table.record == before


def test_saving_and_opening(rolled):
    rolled.press("save_game")
    rolled.press("save_setup")
    other = Driver()
    other.upload(rolled.downloads["getaway-game.json"].encode())
    assert other.table.record == rolled.table.record
    other.upload(rolled.downloads["getaway-setup.toml"].encode())
    assert other.table.state == rolled.table.game.start()


def test_a_bad_file_is_explained_as_text_and_leaves_the_game(rolled):
    before = rolled.table.record
    rolled.press("dialog", "files")
    rolled.upload(b'game = "getaway"\n"<b>" = 1', name="<img src=x>.toml")
    assert "&lt;img src=x&gt;.toml: &#34;&lt;b&gt;&#34; is not a key" in rolled.page.dialog
    assert rolled.table.record == before


def test_an_error_in_a_callback_shows_on_the_page_and_in_the_log(monkeypatch):
    def broken(view, moves):
        raise KeyError("oops")

    monkeypatch.setattr(sys, "__stderr__", io.StringIO())
    table = Driver(players=[broken, "person"])
    assert "KeyError: 'oops'" in table.text("chances")
    table.press("step")
    table.press("step")
    assert "Something went wrong: KeyError: 'oops'" in table.text("play")
    assert 'raise KeyError("oops")' in sys.__stderr__.getvalue()


def test_an_error_in_making_the_page_itself_is_shown_too(rolled, monkeypatch):
    monkeypatch.setattr(sys, "__stderr__", io.StringIO())
    monkeypatch.setattr(rolled.mode, "regions", lambda vm: 1 / 0)
    rolled.press("back")
    assert "Something went wrong: ZeroDivisionError" in rolled.text("play")


def test_a_game_that_never_ends_says_so_on_the_panel():
    table = Driver(favourites=CARDS, red=["hedgehog"] * 6, yellow=["back"] * 6)
    assert "Never ends: 100%" in table.text("chances")


def test_python_reads_and_drives_the_table():
    table = play(Getaway(favourites=CARDS), tiles=3, hide="race")
    table.act("roll turtle rabbit")
    assert table.odds() == win_chances(table.record, 0)
    assert table.odds("rabbit +1") == win_chances(table.record.then("rabbit +1"), 0)
    with pytest.raises(IllegalMove):
        table.odds("hedgehog +1")
    table.step()
    assert table.state.positions == (1, 0, 0, 0)
    table.back()
    assert (table.view.positions, table.hidden) == ((0, 0, 0, 0), {"race"})
    assert play(SAMPLES / "game-1.json").record == files.load(SAMPLES / "game-1.json")


@pytest.mark.parametrize(
    ("source", "settings", "words"),
    [
        ("getaway", {"tils": 3}, 'Did you mean "tiles"'),
        ("getaway", {"hide": ["gird"]}, 'Did you mean "grid"'),
        ("getway", {}, "preset: getaway"),
        (Record(Getaway()), {"tiles": 3}, "keeps its own set-up"),
    ],
)
def test_bad_arguments_are_explained(source, settings, words):
    with pytest.raises(BadInput, match=words):
        play(source, **settings)


def test_refused_clicks_do_not_put_off_a_bots_move(monkeypatch):
    table, now, waits = Driver(seed=5, players=["random", "person"]), [0.0], []
    monkeypatch.setattr("garden_widgets.table.shell.controller.monotonic", lambda: now[0])
    monkeypatch.setattr(
        table.controller._clock,
        "later",
        lambda name, wait, _: name == "pace" and waits.append(wait),
    )
    table.press("measure", {"width": 700, "row": 700, "ratio": 1, "still": True})
    now[0] = 0.5
    table.press("chance")
    assert table.controller.ui.notice.kind == "refusal"
    table.controller._advance()
    assert waits == pytest.approx([0.8, 0.3, 1.2])
