"""Share: each link opens the same thing for another visitor, and shelves their own."""

import html
import json
import re

import pytest

from garden_engines import load as read
from garden_engines.packing import pack, unpack
from garden_widgets import experiment, sampler
from garden_widgets.app.server.home import home_page
from tests.classroom.pages import shelved, stepped
from tests.games import SAMPLES
from tests.widgets.driver import Driver


def shared(table, what=None):
    table.press("dialog", "share")
    if what:
        table.press("option", f"share {what}")
    return html.unescape(re.search(r'readonly value="(.*?)"', table.page.dialog)[1])


def following(link, table):
    table.press("open_link", link.partition("#")[2])
    return table


@pytest.mark.parametrize("name", ["getaway", "getaway-6plus", "apple-go", "arboretum"])
def test_a_game_a_position_and_a_set_up_open_for_someone_else(load, name):
    sender = stepped(load(name, "sender"), 9)
    links = {what: shared(sender, what) for what in ("game", "position", "setup")}
    assert "go-qr" in sender.page.dialog
    visitor = stepped(load(name, "visitor"), 4)
    own, game = visitor.table.record, sender.table.game
    assert following(links["game"], visitor).table.record == sender.table.record
    assert game.prompt(following(links["position"], visitor).table.state) == game.prompt(
        sender.table.state
    )
    assert read(links["setup"]) == game
    assert own in shelved(visitor)


def test_a_game_with_secrets_offers_one_view_first_and_says_what_the_rest_hold():
    table = stepped(Driver("arboretum", seed=5), 8)
    view = read(shared(table))
    assert "your cards and nobody else’s" in table.text("dialog")
    assert view.state.hands[0] == table.table.state.hands[0]
    assert view.state.hands[1] != table.table.state.hands[1]
    assert (view.seed != table.table.record.seed, view.game.seed) == (True, None)
    for what, words in ("game", "every secret card"), ("setup", "fixes the cards or the seed"):
        shared(table, what)
        assert words in table.text("dialog")


@pytest.mark.parametrize("from_here", [False, True])
def test_an_experiment_gives_the_same_trials_and_leaves_real_data_alone(load, from_here):
    sender = stepped(load("getaway", "sender"), 4)
    sender.press("experiment")
    sender.press("begin_at", "here" if from_here else "start")
    sender.press("run", "100")
    visitor = load("getaway", "visitor")
    visitor.press("experiment")
    visitor.press("draft", {"text": "turtle"})
    following(shared(sender), visitor)
    assert visitor.table.rows == sender.table.rows != []
    assert (visitor.mode.experiment.begins_here, visitor.mode.experiment.draft.text) == (
        from_here,
        "turtle",
    )


def test_an_experiments_link_has_no_seed_of_the_game_and_says_how_to_get_ones_own_back():
    sender, visitor = stepped(Driver("arboretum", seed=5), 2), Driver("arboretum")
    for table in sender, visitor:
        table.press("experiment")
        table.press("run", "10")
    link, own = shared(sender), visitor.mode.experiment.seed
    assert read(link).seed is None
    assert b"seed = " not in unpack(link.partition("~")[2])
    assert following(link, visitor).table.rows == sender.table.rows
    assert f"use the seed {own}" in visitor.text("play")


def test_on_a_shared_screen_a_view_says_whose_it_is_and_trials_with_a_card_on_show_have_no_link():
    table = Driver("getaway", players=["person", "person"], cards="secret")
    shared(table, "seat1")
    assert "Only Player 2 should open it" in table.text("dialog")
    table.press("dialog", "")
    table.press("peek")
    table.press("chance")
    table.press("experiment")
    table.press("begin_at", "here")
    table.press("dialog", "share")
    assert "Put those cards away" in table.text("dialog")


@pytest.mark.parametrize("setups", [['game = "apple-go"'], ["junk"]])
def test_an_experiment_with_another_set_up_in_it_changes_nothing(load, setups):
    sender, visitor = Driver("getaway"), stepped(load("getaway"), 2)
    sender.press("experiment")
    game, _, code = shared(sender).partition("~")
    fields, own = json.loads(unpack(code)), visitor.table.record
    fields["asking"]["setups"] = setups
    assert "The link" in following(f"{game}~{pack(json.dumps(fields))}", visitor).text("play")
    assert load("getaway").table.record == own


def test_a_mystery_has_no_link():
    assert "Share" not in Driver("getaway", "red", opener=experiment, mystery=True).text("bar")


def test_a_sampler_opens_with_its_trials_and_undo_has_the_visitors_own():
    sender, visitor = Driver(opener=sampler), Driver(opener=sampler)
    sender.press("add_device", "coin")
    sender.press("run", "100")
    own, link = visitor.mode.state.design, shared(sender, "trials")
    assert following(link, visitor).table.rows == sender.table.rows == sampler(link).rows
    visitor.press("undo")
    assert visitor.mode.state.design == own


@pytest.mark.parametrize("spoil", [lambda link: link[:-9], lambda link: link.replace("eN", "eM")])
@pytest.mark.parametrize("line", range(3))
def test_a_stored_link_opens_and_a_spoilt_one_changes_nothing(line, spoil):
    link = (SAMPLES / "links-with-trials-1.txt").read_text(encoding="utf-8").split()[line]
    table = Driver(opener=sampler) if link.startswith("sampler") else stepped(Driver("getaway"), 2)
    before = table.table.record, table.table.rows
    assert "cut short or altered" in following(spoil(link), table).text("play")
    assert (table.table.record, table.table.rows) == before
    assert following(link, table).table.rows[0]["trials"] == 100


def test_the_home_pages_question_goes_on_as_a_game_with_the_same_odds():
    answers = re.findall(r'href="/(getaway#.*?)".*?You win (.*?)<', home_page("/", False))
    (first, worse), (second, better) = answers
    table = following(first, Driver("getaway"))
    assert f"was {worse}. “Caterpillar −1” would have given you {better}" in table.text("story")
    assert (table.table.state.positions, table.controller.runner.pace) == ((6, 2, 6, 1), "bots")
    assert "That was the best move" in following(second, table).text("story")
