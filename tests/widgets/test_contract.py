"""What every game must do at the table."""

from xml.etree import ElementTree

import pytest

from garden_engines import Chance, Record
from garden_engines.odds.engine import ENGINES
from garden_widgets.drawing.scene import hit
from garden_widgets.kit.games import PRESENTERS, view_as_svg
from garden_widgets.table.views.dialogs import DIALOGS
from tests.games import SETUPS, every_game, playout
from tests.widgets.driver import Driver

# With hands, another first card would make later moves illegal. test_arboretum.py has that case.
WITHOUT_HANDS = {name: game for name, game in SETUPS.items() if not PRESENTERS[game.name].hands}


@every_game
@pytest.mark.slow
def test_every_step_is_explained_with_a_rule_and_can_be_played_by_hand(game):
    record = playout(game, 1)
    table = Driver(record)
    table.press("first")
    while len(table.table.record.actions) < len(record.actions):
        vm = table.controller.runner.view_model()
        assert 'data-do="rule"' in table.page.story
        assert table.moves == [str(move) for move in vm.listed_choices]
        assert table.page.play.count('data-do="pick"') == len(vm.picks)
        for move in vm.selection.legal:
            targets = [i for i in table.scene.items if i.inviting and move in i.actions]
            assert [hit(table.scene, i.x, i.y) for i in targets] == targets != []
        table.press("step")
        assert table.controller.ui.notice is None
    assert table.table.record == record


@pytest.mark.parametrize("game", WITHOUT_HANDS.values(), ids=WITHOUT_HANDS)
def test_games_that_a_viewer_saw_alike_look_alike(game):
    def as_seen(record):
        steps = zip(record.states(), record.actions, strict=False)
        return [game.observe(state, action, viewer) for state, action in steps]

    if not isinstance(game.prompt(game.start()), Chance):
        pytest.skip("It begins with no deal or roll to vary.")
    record = Record(game, 0, playout(game, 2).actions[:-1])
    shown = Driver(record)
    viewer = shown.controller.runner.session.viewer
    others = [
        Record(game, 1, (first, *record.actions[1:]))
        for first in game.prompt(game.start()).outcomes
        if game.observe(game.start(), first, viewer) == as_seen(record)[0]
    ]
    assert (len(others) > 1) == PRESENTERS[game.name].has_secrets(game)
    for other in others:
        assert as_seen(other) == as_seen(record)
        assert Driver(other).everything_sent == shown.everything_sent


@every_game
def test_the_editor_gives_back_the_set_up_it_was_filled_from(game):
    table = Driver(game)
    table.submit()
    assert (table.table.game, table.page.dialog) == (game, "")


@pytest.mark.parametrize("width", [300, 359, 500, 700, 880])
@every_game
def test_the_picture_fits_its_width(game, width):
    table = Driver(playout(game, 1))
    table.press("back")
    table.press("measure", {"width": width, "row": width, "ratio": 1, "still": True})
    for item in table.scene.items:
        if item.key != "hedge":
            assert 0 <= item.box.left < item.box.right <= width
            assert 0 <= item.box.top < item.box.bottom <= table.scene.height


@every_game
def test_every_dialog_and_rule_opens(game):
    table = Driver(game)
    for clause in game.clauses:
        table.press("rule", clause.id)
        assert clause.text in table.text("dialog")
        assert clause.source in table.text("dialog")
    for name in DIALOGS:
        table.press("dialog", name)
        assert "<h2>" in table.page.dialog
    assert PRESENTERS[game.name].strategies.keys() == ENGINES[game.name].strategies(game).keys()


@every_game
def test_states_and_views_display_as_svg(game):
    assert ElementTree.fromstring(view_as_svg(game.name, game.view(game.start(), 0))).get("role")
    if type(game).__module__.split(".")[0] != "garden_engines":
        return  # Another package's states need not show themselves.
    for state in list(playout(game, 1).states())[::9]:
        for value in state, game.view(state, 0):
            assert ElementTree.fromstring(value._repr_svg_()).get("aria-label")
        assert state._repr_svg_() == game.view(state, None)._repr_svg_()
