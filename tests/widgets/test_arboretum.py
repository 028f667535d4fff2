import re
from dataclasses import replace

import pytest

from garden_engines import Arboretum, Choice, Record
from garden_engines.arboretum import Deal, chance_of_right
from garden_engines.arboretum.cards import NAMES
from garden_engines.values import percent
from garden_widgets.games.arboretum import art
from tests.games import SAMPLES, TWO_HANDS, playout
from tests.widgets.driver import Driver

ROUND = (
    *("draw", "deal willow1", "draw", "deal willow2", "plant oak1 0 0", "discard willow1"),
    *("draw", "deal willow3", "draw", "deal willow4", "plant maple1 0 0", "discard willow3"),
)


@pytest.fixture
def table():
    """The person is about to plant their second tree."""
    return Driver(Record(Arboretum(hands=TWO_HANDS)).then(*ROUND, "take 2", "draw", "deal oak8"))


def caption(table):
    (item,) = (item for item in table.scene.items if item.key == "caption")
    return " ".join(part.text for part in item.parts[1:])


def sent(table):
    """Everything that goes to the browser, with cards spelt one way."""
    return re.sub(r"(?<=[a-z]) (?=\d)", "", str(table.everything_sent).lower())


def test_every_species_has_its_own_tree_and_colour():
    outlines = {re.sub("#[0-9a-f]{6}", "", repr(art.tree(species))) for species in NAMES}
    assert len(outlines) == len(set(art.COLOURS.values())) == len({s[:3] for s in NAMES}) == 13


def test_planting_takes_a_card_and_then_a_lit_place_with_a_preview(table):
    assert table.moves == []
    table.click("oak8")
    assert table.moves == [f"plant oak8 {p}" for p in ("-1 0", "0 -1", "0 1", "1 0")]
    table.point("place 3")
    assert caption(table) == "Oak 8 here: the Oak path goes from 0 to 5 points."
    assert "ghost oak arrow 0" in [item.key for item in table.scene.items]
    table.press("pick", "oak2")
    table.click("oak1")
    assert "A tree is there already" in table.text("play")
    table.click("place 3")
    assert "You planted the Oak 2 right of the Oak 1. The Oak path goes from 0 to 3" in table.text(
        "story"
    )
    table.point("oak8")
    assert re.match(
        r"Without the Oak 8, your chance of the right to Oak falls from \d+% to", caption(table)
    )


def test_a_card_clicked_too_soon_names_the_rule():
    table = Driver(Arboretum(hands=TWO_HANDS))
    table.click("oak1")
    assert "Draw two cards first. Rule: taking turns" in table.text("play")


def test_the_panels_show_the_engines_exact_chances(table):
    chance = chance_of_right(table.table.view, 0, "oak")
    assert f"Oak 13 {percent(chance)} 0 0.0" in table.text("extras")
    # 48 cards, less a hand of 9, two trees and one discard. The rival's hand hides 7.
    assert "In the pile 29/36 80.6%" in table.text("under")
    assert "In Greedy bot’s hand 7/36 19.4%" in table.text("under")
    # Oak 4 to 7 are unseen, and any of them could follow the Oak 1.
    assert "1 − 32/36 × 31/35 = 21.3%" in table.text("under")
    assert re.search(r"Plant the \w+ \d .*: .*right to", table.text("extras"))


@pytest.mark.parametrize(
    "players", [["person", "greedy"], ["person", "random", "person", "expert"]]
)
@pytest.mark.slow
def test_no_hidden_card_is_sent_at_any_step_even_looking_back(players):
    game = Arboretum(players=players)
    record = playout(Arboretum(players=["greedy"] * len(players)), 2)
    table = Driver(Record(game, 2, record.actions[:90]))
    for step in range(90, 7 * len(players), -2):
        table.press("jump", str(step))
        hidden = table.table.view.unseen
        assert len(hidden) > 14
        assert [card for card in hidden if str(card) in sent(table)] == []


def test_games_that_differ_only_in_hidden_cards_look_alike():
    record = playout(Arboretum(players=["person", "greedy", "greedy"]), 2)
    record = replace(record, actions=record.actions[:70])
    state = record.state
    kept = next(card for card in state.hands[1] if Deal(card) in record.actions[:21])
    swapped = [Deal(state.pile[0]) if action == Deal(kept) else action for action in record.actions]
    twin = replace(record, actions=tuple(swapped))
    # The bots' own next moves would differ, so both games are paused.
    assert twin.state != state
    assert Driver(twin).everything_sent == Driver(record).everything_sent


class TestSharingAScreen:
    @pytest.fixture
    def table(self):
        return Driver(Arboretum(players=["person"] * 2, hands=TWO_HANDS))

    def test_the_curtain_comes_down_between_turns(self, table):
        assert "Pass the screen to Player 1" in table.text("play")
        table.click("pile")
        assert "Show your hand first" in table.text("play")
        table.press("peek")
        assert ("oak2" in sent(table), "maple2" in sent(table)) == (True, False)
        table.table.act(*ROUND[:6])
        assert "I am Player 2: show my hand" in table.text("play")
        assert ("oak2" in sent(table), "maple2" in sent(table)) == (False, False)

    def test_a_planting_can_be_taken_back_without_a_curtain(self, table):
        table.press("peek")
        table.table.act(*ROUND[:5])
        table.press("back")
        table.click("oak2")
        table.click("place 1")
        assert "discard oak1" in table.moves

    def test_looking_back_puts_the_hand_away(self, table):
        table.table.act(*ROUND)
        table.press("peek")
        table.press("back")
        table.press("peek")
        assert (table.moves, "oak2" in sent(table), "maple2" in sent(table)) == ([], False, False)


def test_only_showing_all_hands_lets_a_hidden_draw_be_taken_back(table):
    line = table.table.record
    table.press("jump", "13")
    for command in ("branch",), ("choose", "take 1"):
        table.press(*command)
        assert "cannot be taken back" in table.text("play")
    table.press("last")
    assert (table.table.record, "maple2" in sent(table)) == (line, False)
    table.press("open_hands")
    table.press("jump", "13")
    table.press("choose", "take 1")
    assert (str(table.table.record.actions[-1]), "maple2" in sent(table)) == ("take 1", True)
    table.press("new")
    assert sum(table.table.view.hidden) == 7


def test_a_planting_can_be_taken_back(table):
    table.table.act("plant oak8 0 1")
    table.press("back")
    table.click("oak2")
    table.click("place 1")
    assert str(table.table.record.actions[-1]) == "plant oak2 -1 0"


def test_real_cards_are_entered_only_with_all_hands_on_show():
    table = Driver(Arboretum(hands=TWO_HANDS))
    table.press("real_dice")
    assert not table.controller.runner.real_dice
    for command in (
        ("open_hands",),
        ("real_dice",),
        ("choose", "draw"),
        ("face", "0 oak"),
        ("face", "1 7"),
    ):
        table.press(*command)
    assert "You drew the Oak 7" in table.text("story")


def test_the_end_is_scored_step_by_step_with_the_path_traced():
    record = playout(Arboretum(), 4)
    table, sheet = Driver(record), record.state.sheet
    table.press("jump", str(len(record.actions) - 7))
    for species in record.game.species:
        table.press("chance")
        contest = sheet.contest(species)
        assert f"Scoring · {species.title()}" in table.text("story")
        rings = [item.key for item in table.scene.items if " ring " in item.key]
        assert len(rings) == sum(map(len, contest.paths))
        narration = re.findall(r"cards make (\d)|\+(\d) for", table.text("story"))
        assert sum(int(a or b) for a, b in narration) == sum(contest.points)
    table.press("chance")
    assert "Totals: you have {}; Greedy bot has {}.".format(*sheet.totals) in table.text("story")
    assert not isinstance(record.game.prompt(table.table.state), Choice)


def test_the_editor_keeps_chosen_hands_secret():
    table = Driver(Arboretum(hands=TWO_HANDS))
    table.press("dialog", "setup")
    assert "maple" not in table.page.dialog.replace("oak5 maple1", "")
    table.submit(hand0="Oak 8", player2="expert")
    assert [len(hand) for hand in table.table.game.hands] == [1, 7, 0]


def test_switching_one_cancels_eight_rescores_a_finished_game():
    """Without the switch this game is a tie, whose sheet has one more step than with it."""
    table = Driver(str(SAMPLES / "arboretum-tie.json"))
    tied = table.table.record
    table.press("setting", "one_cancels_eight")
    rescored = table.table.record
    assert rescored.actions == tied.actions[:-1]
    assert rescored.state.sheet.totals == tied.state.sheet.switched.totals
    assert table.controller.view_model().result
    table.press("setting", "one_cancels_eight")
    assert table.table.record == tied
    assert table.controller.view_model().result
