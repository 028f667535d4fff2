"""A page that was made ahead of a click is the page that the click would have made."""

import re
from html import unescape

import pytest

from garden_widgets.table import controller, crowd
from tests.widgets.driver import Driver

GAMES = [
    ("getaway", {"cards": "secret"}),
    ("getaway-6plus", {}),
    ("apple-go", {}),
    ("arboretum", {}),
    ("arboretum", {"players": ["person", "person"]}),
]


def main_button(table):
    found = re.search(
        r'go-(?:primary|slow)[^>]*data-do="(\w+)"(?: data-value="([^"]*)")?', table.page.play
    )
    return [unescape(part) for part in found.groups() if part] if found else ["step"]


@pytest.mark.parametrize(("name", "settings"), GAMES)
def test_a_rehearsed_game_looks_like_any_other(name, settings, monkeypatch):
    rehearsed, plain = (Driver(name, seed=5, **settings) for _ in range(2))
    for _ in range(14):
        button = main_button(plain)
        rehearsed.controller.understudy.rehearse(*button)
        assert rehearsed.everything_sent == plain.everything_sent
        assert rehearsed.table.record == plain.table.record
        with monkeypatch.context() as patched:
            if button[0] not in ("peek", "resume"):
                patched.delattr(controller, "contents")
            rehearsed.press(*button)
        plain.press(*button)
        assert rehearsed.everything_sent == plain.everything_sent


def on_a_screen(*source, **settings):
    table = Driver(*source, seed=5, **settings)
    table.press("measure", {"width": 700, "row": 700, "ratio": 1, "still": True})
    return table


@pytest.mark.parametrize("name", ["getaway", "getaway-6plus", "apple-go", "arboretum"])
def test_what_is_sent_ahead_is_what_the_press_shows_and_is_then_taken_back(name):
    table = on_a_screen(name)
    button = [*main_button(table), ""][:2]
    table.press("press", button)
    ahead, spare = table.page.ahead, table.controller.board._surface._spare
    assert (ahead["button"], ahead["canvas"]) == (button, spare.widget.model_id)
    assert spare._shown != table.scene
    table.press(button[0], button[1] or None)
    assert ahead["regions"] == {region: getattr(table.page, region) for region in ahead["regions"]}
    assert (spare._shown, table.page.ahead) == (table.scene, {})


@pytest.mark.parametrize("players", [["person", "random"], ["person", "person"]])
def test_no_card_reaches_the_browser_ahead_of_its_time(players):
    table, offers = on_a_screen("arboretum", players=players), 0

    def named(page):
        return set(re.findall(r"(?!Turn|Place)[A-Z][a-z]+ [1-8]\b", str(page)))

    seen = set()
    for _ in range(30):
        seen |= named(table.everything_sent)
        for button in ["step"], main_button(table):
            table.controller.understudy.rehearse(*button)
            offers += bool(table.page.ahead)
            assert named(table.page.ahead) <= seen
        table.press(*button)
    assert offers >= 8


def test_the_end_of_a_game_with_secret_cards_is_not_sent_ahead():
    table = on_a_screen("getaway", cards="secret")
    while table.controller.dealer.session.acting is not None:
        table.controller.understudy.rehearse("step")
        offered = bool(table.page.ahead)
        table.press("step")
        assert offered == (table.controller.dealer.session.acting is not None)


def test_a_step_shown_early_is_painted_over_if_it_is_refused(monkeypatch):
    table, painted = on_a_screen(), []
    monkeypatch.setattr(table.controller.board._surface, "draw", painted.append)
    table.page._handle_custom_msg({"do": "choose", "value": "turtle +1", "early": True}, [])
    assert table.controller.screen.notice.kind == "refusal"
    assert painted == [table.scene]


@pytest.mark.parametrize("meanwhile", [("toggle", "chances"), ("new",), ("notation", "fraction")])
def test_a_rehearsal_is_not_used_once_anything_has_changed(meanwhile):
    rehearsed, plain = Driver(seed=5), Driver(seed=5)
    rehearsed.controller.understudy.rehearse("chance")
    for table in rehearsed, plain:
        table.press(*meanwhile)
        table.press("chance")
    assert rehearsed.everything_sent == plain.everything_sent


@pytest.mark.parametrize("button", [("save_game",), ("_dealer",), ("choose", "turtle +1")])
def test_only_legal_moves_are_rehearsed(button):
    table = Driver(seed=5)
    table.controller.understudy.rehearse(*button)
    assert (table.controller.understudy._rehearsal, table.downloads) == (None, {})


def test_in_a_crowd_slow_move_odds_follow_their_buttons(monkeypatch, tmp_path):
    monkeypatch.setenv(crowd.MARKER, str(tmp_path))
    table = Driver("arboretum", seed=5)
    while main_button(table)[0] != "pick":
        table.press(*main_button(table))
    table.press(*main_button(table))
    assert table.moves
    assert ("%" in table.text("play"), table.text("play").count("…")) == (False, len(table.moves))
    table.controller.sharpener.work()
    assert table.text("play").count("%") == len(table.moves)


@pytest.mark.parametrize("name", ["getaway", "getaway-6plus", "apple-go", "arboretum"])
def test_a_foreseen_click_on_the_board_does_what_any_click_there_does(name):
    foreseen, plain = on_a_screen(name), on_a_screen(name)
    for _ in range(8):
        lit = [item for item in plain.scene.items if item.inviting]
        if not lit or plain.controller.dealer.luck_follows:
            foreseen.press("step")
            plain.press("step")
            continue
        spot = f"{lit[0].x / plain.scene.width} {lit[0].y / plain.scene.height}"
        foreseen.controller.understudy.rehearse("board", spot)
        offered = foreseen.page.ahead["regions"]["play"]
        foreseen.press("board", spot)
        plain.click(lit[0].key)
        assert (offered, foreseen.everything_sent) == (plain.page.play, plain.everything_sent)


@pytest.mark.parametrize("name", ["apple-go", "arboretum"])
def test_a_tap_is_rehearsed_while_the_finger_is_down_and_nothing_is_sent(name, monkeypatch):
    rehearsed, plain, previews = on_a_screen(name), on_a_screen(name), 0
    for table in rehearsed, plain:
        table.press("touch", True)
    for _ in range(10):
        lit = [item for item in plain.scene.items if item.inviting]
        if not lit or plain.controller.dealer.luck_follows:
            rehearsed.press("step")
            plain.press("step")
            continue
        spot = f"{lit[0].x / plain.scene.width} {lit[0].y / plain.scene.height}"
        rehearsed.press("finger", ["board", spot])
        assert (rehearsed.page.ahead, rehearsed.everything_sent) == ({}, plain.everything_sent)
        with monkeypatch.context() as patched:
            patched.delattr(controller, "contents")
            rehearsed.click(lit[0].key)
        plain.click(lit[0].key)
        assert rehearsed.everything_sent == plain.everything_sent
        previews += "Tap it again" in plain.text("play")
    assert previews
