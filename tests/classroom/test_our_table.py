"""Entering a position from a real table, and what a game's page opens with."""

import pytest

from garden_engines import files
from garden_engines.getaway import ANIMALS
from tests.classroom.pages import shelved, stepped
from tests.widgets.driver import Driver

HAND = [f"add oak{value}" for value in range(1, 8)]
ENTRIES = {
    "getaway": ["tile turtle 5", "tile rabbit 6", "card 0 rabbit", "turn 1"],
    "getaway-6plus": [
        *(f"tile {animal} 2" for animal in ANIMALS),
        *("back 0 hedgehog/rabbit", "back 1 lettuce", "put lettuce 4", "turn 1"),
    ],
    "apple-go": ["seats 2", "lay left", "lay right", "snail 3", "used 3 1", "turn 1"],
    "arboretum": [*HAND, "add maple1", "target discards 0", "add maple2", "turn 1"],
}


def entered(table, *edits, names=()):
    table.press("dialog", "table")
    for edit in edits:
        table.press("enter", edit)
    for seat, name in enumerate(names):
        table.press("typed", {"seat": str(seat), "name": "name", "text": name})
    table.press("use_position")
    return table


@pytest.mark.parametrize("name", ENTRIES)
def test_a_position_has_odds_and_names_plays_on_and_then_begins_afresh(name):
    table = entered(Driver(name), *ENTRIES[name], names=["Wren", "<i>Ash"])
    assert (table.page.dialog, table.table.state.to_move) == ("", 1)
    assert "<i>Ash’s turn" in table.text("play")
    assert "%" in table.text("chances")
    for _ in range(25):
        table.press("step")
        assert not any("<i>" in str(sent) for sent in table.everything_sent[2:-2])
    table.press("new")
    fresh = table.table.record
    assert (fresh.position, fresh.names) == ("", ("Wren", "<i>Ash"))


def test_each_tap_lands_where_it_says():
    race = entered(Driver("getaway-6plus"), *ENTRIES["getaway-6plus"]).table.state
    assert (race.positions, race.garden.lettuce, race.garden.backs[1]) == ((2,) * 4, 4, "lettuce")
    worm = entered(Driver("apple-go"), *ENTRIES["apple-go"]).table.state
    assert (worm.laid, worm.snail, worm.pile) == (("left", "right"), 3, (13, 15, 13, 5))
    trees = entered(Driver("arboretum"), *ENTRIES["arboretum"]).table.state
    assert [*map(str, (*trees.gardens[0].cards.values(), *trees.discards[0]))] == [
        "maple1",
        "maple2",
    ]
    assert [len(hand) for hand in trees.hands] + [len(trees.pile)] == [7, 7, 48 - 16]


@pytest.mark.parametrize(
    ("name", "edits", "cause"),
    [
        ("getaway-6plus", ENTRIES["getaway-6plus"][:4], "has flipped. Enter its back. Rule:"),
        ("getaway", ["seats 3", "card 1 secret"], "or only your own. Rule:"),
        ("arboretum", HAND[:5], "needs 2 more, to make 7. Rule:"),
        ("arboretum", [*HAND, "add maple1"], "whose turn it is. Rule:"),
    ],
)
def test_an_impossible_position_is_refused_with_its_rule_and_stays_to_be_mended(name, edits, cause):
    table = entered(Driver(name), *edits)
    assert cause in table.text("dialog")
    assert not table.table.record.position


def test_a_secret_card_is_made_up_and_never_shown():
    table = entered(Driver("getaway"), "card 1 secret")
    assert table.table.game.players == ("person", "loyal")
    assert table.controller.view_model().view.favourites == ("turtle", None)


def test_an_entry_and_its_game_come_back_after_a_reload(load):
    table = stepped(load("arboretum"), 3)
    own = table.table.record
    table.press("dialog", "table")
    for edit in ENTRIES["arboretum"][:8]:
        table.press("enter", edit)
    record = entered(load("arboretum"), *ENTRIES["arboretum"][8:], names=["Wren"]).table.record
    again = load("arboretum")
    assert (again.table.record, again.controller.runner.pace) == (record, "still")
    assert own in shelved(again)
    assert files.read_record(files.to_text(record)) == record


def test_a_page_opens_with_only_the_win_chances_and_remembers_more_and_the_speed(load):
    table = load("apple-go")
    assert (table.page.beside, table.page.race, "data-panel" in table.page.extras) == (
        "",
        "",
        False,
    )
    assert "%" in table.text("chances")
    table.press("fold")
    table.press("speed", "slow")
    again = load("apple-go")
    assert "Still in the pile" in again.text("beside")
    assert 'value="slow" selected' in again.page.time


def test_a_notebook_has_every_panel_out():
    assert "Still in the pile" in Driver("apple-go").text("beside")


def test_the_score_sheet_is_never_folded_away(load):
    table = load("arboretum", players=["random", "random"])
    while table.controller.runner.session.acting is not None:
        table.controller.runner.step()
    table.controller.refresh()
    assert "Score sheet" in table.text("extras")


def test_an_entry_is_not_lost_to_an_older_tab_or_to_another_games_page(load):
    first, older, other = load("getaway-6plus"), load("getaway-6plus"), load("getaway")
    for table, edit in (first, "tile turtle 3"), (older, "tile rabbit 2"), (other, "tile rabbit 5"):
        table.press("dialog", "table")
        table.press("enter", edit)
    other.press("open_link", files.link("getaway-6plus").partition("#")[2])
    assert entered(load("getaway-6plus")).table.state.positions == (3, 0, 0, 2)


def test_names_outlast_a_change_of_board():
    table = entered(Driver("apple-go"), names=["Wren"])
    table.press("edit_board")
    table.press("accept_board")
    assert (table.table.record.position, table.table.record.names) == ("", ("Wren",))


def test_a_family_plays_with_the_trees_that_it_chose_and_clear_can_be_undone():
    table = entered(Driver("arboretum"), "tree cherry", *(e.replace("oak", "cherry") for e in HAND))
    assert "Choose 6 trees, not 7" in table.text("dialog")
    entered(table, "tree oak", "clear", "clear", "restore")
    assert {card.species for card in table.table.state.hands[0]} == {"cherry"}
    assert "oak" not in files.load(files.link(table.table.record)).game.species
