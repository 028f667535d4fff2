"""Arboretum's picture: its scenery, and its room on a phone."""

from functools import cache
from itertools import combinations

import pytest

from garden_engines import Arboretum
from garden_engines.arboretum import Plant
from garden_widgets.drawing.scene import Group, hit
from garden_widgets.games.arboretum.picture import picture
from garden_widgets.kit.presenter import Seats, Selection
from tests.games import playout

PHONE, LAPTOP = 374, 880
TALLEST = {PHONE: 381, LAPTOP: 450}
"""What leaves room for the prompt and the buttons, at 390 by 664 and at 1366 by 650."""
every_table = pytest.mark.parametrize("players", [2, 3, 4])


@cache
def late_turns(players, width, bot):
    """Each choice of seat 1's last three turns: its view, what it may do, and its picture."""
    game = Arboretum(players=[bot] * players)
    found = []
    for state in playout(game, 2).states():
        if state.to_move == 0 and state.phase in ("draw", "plant", "discard"):
            view, legal = game.view(state, 0), game.prompt(state).actions
            found.append((view, Selection(legal)))
            if isinstance(legal[0], Plant):
                card = legal[0].card
                found.append(
                    (view, Selection(tuple(a for a in legal if a.card == card), picked=card))
                )
    seats = Seats.of(game.players)
    return [(view, chosen, picture(view, seats, chosen, width)) for view, chosen in found[-15:]]


def shapes_in(shape):
    return sum(map(shapes_in, shape.parts)) if isinstance(shape, Group) else 1


@every_table
@pytest.mark.parametrize("bot", ["greedy", "random"])
@pytest.mark.parametrize("width", TALLEST)
def test_late_in_a_game_the_hand_stays_put_and_every_target_is_in_reach(players, width, bot):
    turns = late_turns(players, width, bot)
    (height,) = {scene.height for _, _, scene in turns}
    assert height <= TALLEST[width]
    for view, selection, scene in turns:
        lit = [item for item in scene.items if item.inviting]
        assert {*selection.legal} <= {action for item in lit for action in item.actions}
        for item in lit:
            assert hit(scene, item.x, item.y) == item
            assert min(item.size) >= (20 if item.key.startswith("place") else 40)
        things = [item for item in scene.items if not item.key.startswith("seat")]
        for one, other in combinations(things, 2):
            left, top, right, bottom = one.box
            inside = one.box._make((left + 0.1, top + 0.1, right - 0.1, bottom - 0.1))
            assert not inside.meets(other.box), (one.key, other.key)
        if not selection.picked:
            public = [*(g.cards.values() for g in view.gardens), *view.discards, view.hands[0]]
            assert {str(card) for cards in public for card in cards} <= {i.key for i in things}


@every_table
def test_on_a_phone_a_picked_card_gives_the_viewers_garden_all_the_room(players):
    for _, selection, scene in late_turns(players, PHONE, "greedy"):
        own = next(item for item in scene.items if item.key == "seat 0")
        if selection.picked:
            assert own.size[0] > 360
            assert own.size[1] > 240


@every_table
@pytest.mark.parametrize("width", TALLEST)
def test_an_empty_garden_has_scenery_that_is_still_and_cheap(players, width):
    game = Arboretum(players=["greedy"] * players)
    scene = picture(game.view(game.start(), 0), Seats.of(game.players), Selection(), width)
    for seat in range(players):
        garden = [i for i in scene.items if i.key.startswith((f"seat {seat}", f"scenery {seat}"))]
        assert len(garden) > 3
        assert sum(map(shapes_in, garden)) < 45
        assert {(item.motion, item.actions) for item in garden} == {("still", ())}
