import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from garden_engines import Arboretum, Choice, files
from garden_engines.arboretum import Deal, Plant, Score, score
from garden_engines.odds.engine import seat_strategies
from garden_engines.record import next_action
from garden_widgets.games.arboretum.plot import TRACE
from tests.browser.table import ANIMATED, OVERFLOWING, PHONE, opened, painted, violations
from tests.games import TWO_HANDS, playout

pytestmark = pytest.mark.browser

PRESS_THE_CURTAIN_AT_ONCE = """() => {
    const button = document.querySelector(".go-slow");
    // Put back in its place, it arrives anew, however slow this machine has been.
    button?.parentNode.append(button);
    button?.click();
    return button;
}"""
BOARD_AND_BUTTONS = """() => document.querySelector(".go-choices").getBoundingClientRect().bottom
    - document.querySelector("canvas").getBoundingClientRect().top"""
SMALLEST = (
    """(targets) => Math.min(...targets.map((t) => Math.min(t.offsetWidth, t.offsetHeight)))"""
)
WATCH_THE_BUTTONS = """(play) => {
    const moves = () => [...play.querySelectorAll(".go-move")];
    const isWeighed = () => moves()[0].textContent.includes("%");
    const boxes = () => moves().map((move) => move.getBoundingClientRect());
    const note = () => (window[isWeighed() ? "weighed" : "waiting"] = boxes());
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(play, changes);
}"""


def play_on(table, record, frames, last_step):
    """Clicks as greedy would, checking before each choice that nothing hidden has been sent."""
    game, slider, traced = record.game, table.root.get_by_role("slider"), []
    while len(record.actions) < last_step:
        state, step = record.state, len(record.actions)
        prompt = game.prompt(state)
        action = next_action(game, state, seat_strategies(game), record.seed, step)
        if not isinstance(action, Deal):
            expect(slider).to_have_attribute("max", str(step))
        if game.opens_turn(state):
            lift_the_curtain(table, prompt.seat, state.hands[prompt.seat][0], frames)
        if isinstance(action, Score):
            traced.append(painted(table, TRACE) > 50)
            table.page.keyboard.press("r")
        elif isinstance(prompt, Choice):
            sent = re.sub(r"(?<=[a-z]) (?=\d)", "", "".join(frames).lower())
            assert [
                card for card in game.view(state, prompt.seat).unseen if str(card) in sent
            ] == []
            table.click_on(record, action)
            if isinstance(action, Plant):
                expect(table.region("play")).to_contain_text("Choose a place")
                table.click_on(record, action, action.card)
        record = record.then(action)
    return traced


def lift_the_curtain(table, seat, own_card, frames):
    button = table.button(f"I am Player {seat + 1}")
    table.until(lambda: not button.evaluate("(button) => button.getAnimations().length"))
    frames.clear()
    table.page.keyboard.press("r")
    expect(table.region("play")).to_contain_text("Draw your first card")
    table.until(lambda: own_card.title in "".join(frames))


@pytest.mark.site_on_request
def test_two_people_begin_and_finish_a_game_and_no_hidden_card_is_sent(visit, dashboards):
    whole, frames = playout(Arboretum(players=["person"] * 2, hands=TWO_HANDS), 6), []
    turns = [step for step, state in enumerate(whole.states()) if whole.game.opens_turn(state)]
    start, late = (replace(whole, actions=whole.actions[:step]) for step in (0, turns[-2]))
    table = opened(visit, dashboards, start, on_frame=frames.append)
    play_on(table, start, frames, turns[3])
    table.page.wait_for_function(PRESS_THE_CURTAIN_AT_ONCE)
    table.page.wait_for_timeout(500)
    expect(table.region("play")).to_contain_text("Pass the screen")

    table.open_file(files.to_text(late), "late.json")
    traced = play_on(table, late, frames, len(whole.actions))
    expect(table.play_again).to_be_visible()
    assert (table.download_record(), any(traced), traced[0]) == (whole, True, False)


@pytest.mark.site_on_request
def test_four_players_late_in_a_game_on_a_laptop_and_a_phone(visit, dashboards):
    record = playout(Arboretum(players=["person", "greedy", "random", "greedy"]), 3)
    step = max(n for n, s in enumerate(record.states()) if (s.phase, s.to_move) == ("plant", 0))
    record = replace(record, actions=record.actions[:step])
    for device in {}, PHONE:
        table = opened(visit, dashboards, record, **device, **ANIMATED)
        table.region("play").evaluate(WATCH_THE_BUTTONS)
        table.page.keyboard.press("2")
        expect(table.button("Other card")).to_be_visible()
        expect(table.root.locator(".go-choices")).to_contain_text("%")
        assert table.page.evaluate("waiting") == table.page.evaluate("weighed")
        assert table.page.evaluate(OVERFLOWING) == violations(table.page) == []
        assert table.page.evaluate(BOARD_AND_BUTTONS) <= (570 if device else 590)
        assert table.root.locator(".go-move").evaluate_all(SMALLEST) >= 40
    plant = Plant(record.state.hands[0][1], record.state.gardens[0].places[1])
    table.click_on(record, plant, plant.card, tap=True)
    expect(table.region("play")).to_contain_text("Tap it again")
    table.click_on(record, plant, plant.card, tap=True)
    expect(table.region("story")).to_contain_text(f"You planted the {plant.card.title}")


@pytest.mark.site_on_request
def test_a_real_game_is_scored_by_tapping_and_typing(visit, dashboards):
    page = visit(dashboards.url, **PHONE)
    page.get_by_role("link", name="Score a real game").click()
    for slot, card in ("as the first tree", "Oak 1"), ("right of the Oak 1", "Oak 8"):
        page.get_by_role("button", name=f"Add a card {slot}").first.tap(timeout=90_000)
        expect(page.get_by_role("dialog")).to_be_visible()
        assert violations(page) == []
        assert page.locator(".go-species button").evaluate_all(SMALLEST) >= 40
        page.get_by_role("button", name=card, exact=True).tap()
    expect(page.locator(".go-verdict")).to_contain_text("Player 1 has 5; Player 2 has 0")
    page.get_by_role("button", name="Type the cards").tap()
    hand = page.get_by_role("textbox", name="Hand").last
    hand.press_sequentially("Oak 8")
    expect(page.get_by_text("oak8 is in Player 1’s garden and in Player 2’s hand")).to_be_visible()
    hand.fill("Oak 7")
    expect(page.get_by_text("a path worth 5, but no right")).to_be_visible()
    assert page.evaluate(OVERFLOWING) == violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Save").tap()
    assert score(download.value.path()).winners == ("Player 1",)
    row = [f"{species}{value}" for species in ("maple", "willow") for value in range(1, 9)]
    page.locator("textarea").last.fill(" ".join(row))
    expect(page.get_by_role("button", name="Change the Willow 8")).to_be_visible()
    assert page.locator(".go-entry button").evaluate_all(SMALLEST) >= 40
    assert page.evaluate(OVERFLOWING) == []
    page.get_by_role("button", name="Example").tap()
    expect(hand).to_have_value(re.compile("cassia7"))
