"""Each effect, the chains, and each pairing of objects. Tiles are in the order of ANIMALS."""

from dataclasses import replace
from fractions import Fraction

import pytest

from garden_engines import BadInput, Getaway6Plus, IllegalMove, Over
from garden_engines.getaway_6plus.strategies import loyal
from garden_engines.getaway_6plus.values import Garden

GAME = Getaway6Plus(favourites=["turtle", "caterpillar"])
SPENT = "turtle"
"""Stands for backs that have been flipped and done, and so uses up none of the real ones."""


def at(*positions, flipped=None, **objects):
    """A turn about to begin. Every tile behind the last animal has been flipped."""
    backs = (SPENT,) * (min(positions) if flipped is None else flipped)
    return replace(GAME.start(), positions=positions, garden=Garden(backs=backs, **objects))


def then(state, *actions):
    for action in actions:
        state, _ = GAME.apply(state, GAME.read_action(action))
    return state


def forward(state, animal):
    return then(state, f"roll {animal} x", f"{animal} +1")


def back(state, animal):
    return then(state, "roll turtle back", f"{animal} -1")


def offered(state):
    prompt = GAME.prompt(state)
    return [str(action) for action in getattr(prompt, "actions", None) or prompt.outcomes]


def refusal(state, action):
    with pytest.raises(IllegalMove) as refused:
        then(state, action)
    return refused.value.clause.id


def flipping(effect, **objects):
    """The Rabbit has just left tile 1, and the Caterpillar leads."""
    return then(forward(at(2, 3, 4, 1, **objects), "rabbit"), f"flip {effect}")


class TestFlipping:
    def test_only_the_last_animal_to_leave_flips_a_tile(self):
        assert forward(at(1, 1, 2, 2), "turtle").to_move == 1
        state = forward(at(1, 2, 2, 2), "turtle")
        assert (state.to_move, offered(state)[0]) == (0, "flip turtle/caterpillar")
        assert refusal(state, "roll turtle x") == "flip"

    def test_start_flips_with_its_own_effect(self):
        state = forward(at(0, 1, 1, 1), "turtle")
        assert offered(state) == ["flip hedgehog/rabbit"]
        state = then(state, "flip hedgehog/rabbit")
        assert offered(state) == ["hedgehog +1", "rabbit +1"]
        assert then(state, "rabbit +1").positions == (1, 1, 1, 2)

    def test_a_tile_acts_once(self):
        state = back(then(flipping("bush"), "take bush"), "rabbit")
        state = forward(state, "rabbit")
        assert (len(state.garden.backs), GAME.opens_turn(state)) == (2, True)

    def test_a_back_is_drawn_from_those_unseen_when_it_is_flipped(self):
        state = forward(forward(then(flipping("bush"), "take bush"), "turtle"), "rabbit")
        assert set(GAME.prompt(state).outcomes.values()) == {Fraction(1, 6)}
        assert refusal(state, "flip bush") == "tiles"

    def test_the_game_ends_before_anything_flips(self):
        state = forward(at(6, 6, 6, 5, skater="rabbit"), "rabbit")
        assert isinstance(GAME.prompt(state), Over)
        assert len(state.garden.backs) == 5


class TestEffects:
    def test_a_pair_moves_one_of_its_animals(self):
        state = flipping("turtle/caterpillar")
        assert offered(state) == ["turtle +1", "caterpillar +1"]
        assert refusal(state, "hedgehog +1") == "pair-tile"
        after = then(state, "turtle +1")
        assert (after.positions, after.to_move) == ((3, 3, 4, 2), 1)

    def test_the_red_die_is_rolled_alone(self):
        state = flipping("red")
        assert offered(state) == [f"roll {face}" for face in GAME.red]
        assert refusal(state, "roll back") == "dice"
        assert offered(then(state, "roll turtle/hedgehog")) == ["turtle +1", "hedgehog +1"]

    def test_the_yellow_die_can_send_any_animal_back(self):
        state = then(flipping("yellow"), "roll back")
        assert then(state, "caterpillar -1").positions == (2, 3, 3, 2)
        assert refusal(state, "turtle +1") == "die-tile"

    def test_an_x_on_the_yellow_die_does_nothing(self):
        state = then(flipping("yellow"), "roll x")
        assert (state.positions, state.to_move) == ((2, 3, 4, 2), 1)

    def test_back_with_nobody_to_move_does_nothing(self):
        state = replace(flipping("yellow"), positions=(0, 0, 0, 0))
        after, (event,) = GAME.apply(state, GAME.read_action("roll back"))
        assert (after.to_move, event.clause.id) == (1, "nobody-back")

    def test_the_lettuce_goes_on_any_garden_tile(self):
        state = flipping("lettuce")
        assert offered(state) == [f"lettuce {tile}" for tile in range(1, 7)]
        assert refusal(state, "lettuce 0") == refusal(state, "lettuce 7") == "lettuce-place"

    def test_an_animal_already_on_the_lettuce_ignores_it(self):
        state = forward(then(flipping("lettuce"), "lettuce 3"), "hedgehog")
        assert (state.tile("hedgehog"), state.garden.lettuce, state.garden.eater) == (4, 3, None)

    @pytest.mark.parametrize(("arrive", "start"), [(forward, 2), (back, 4)])
    @pytest.mark.parametrize("leave", [forward, back])
    def test_eating_costs_one_move_whichever_way(self, arrive, start, leave):
        state = arrive(at(start, 0, 0, 0, lettuce=3), "turtle")
        assert state.garden.eater == "turtle"
        state = leave(state, "turtle")
        assert (state.tile("turtle"), state.garden.lettuce, state.garden.eater) == (3, None, None)
        assert leave(state, "turtle").tile("turtle") != 3

    def test_others_ignore_lettuce_that_is_being_eaten(self):
        state = forward(at(3, 2, 0, 0, lettuce=3, eater="turtle"), "hedgehog")
        assert forward(state, "hedgehog").positions == (3, 4, 0, 0)

    def test_the_bush_rerolls_once_for_its_holder(self):
        state = then(flipping("bush"), "take bush", "roll turtle x")
        assert refusal(state, "reroll") == "bush"
        state = then(state, "turtle +1")
        assert refusal(state, "reroll") == "bush-roll"
        state = then(state, "roll hedgehog x", "reroll")
        assert not GAME.opens_turn(state)
        assert offered(then(state, "roll caterpillar x")) == ["caterpillar +1"]

    def test_the_bush_is_not_for_a_tiles_die(self):
        assert refusal(then(flipping("red", bush=0), "roll turtle"), "reroll") == "bush-roll"

    def test_the_trampoline_goes_under_the_leader_which_stays(self):
        state = then(flipping("trampoline"), "take trampoline")
        assert (state.garden.trampoline, state.positions) == (4, (2, 3, 4, 2))
        assert forward(state, "hedgehog").tile("hedgehog") == 5

    def test_going_back_does_not_bounce(self):
        assert back(at(5, 0, 0, 0, trampoline=4), "turtle").tile("turtle") == 4

    def test_a_bounce_can_win(self):
        assert forward(at(5, 0, 0, 0, trampoline=6), "turtle").escaped == "turtle"

    def test_the_trampoline_leaves_when_its_tile_flips(self):
        assert flipping("red", trampoline=1).garden.trampoline is None
        assert flipping("red", trampoline=3).garden.trampoline == 3

    def test_the_skateboard_goes_two_forward_and_one_back(self):
        state = then(flipping("skateboard"), "take skateboard")
        assert forward(state, "rabbit").positions == (2, 3, 4, 4)
        assert back(state, "rabbit").positions == (2, 3, 4, 1)

    @pytest.mark.parametrize("tile", [5, 6])
    def test_skating_needs_no_exact_count(self, tile):
        assert forward(at(tile, 0, 0, 0, skater="turtle"), "turtle").escaped == "turtle"


class TestChains:
    def test_tiles_flip_together_and_act_in_track_order(self):
        state = forward(at(3, 3, 4, 1, skater="rabbit"), "rabbit")
        state = then(state, "flip lettuce")
        assert refusal(state, "lettuce 5") == "flip"
        state = then(state, "flip bush")
        assert refusal(state, "take bush") == "chain"
        state = then(state, "lettuce 5")
        assert (state.to_move, offered(state)) == (0, ["take bush"])
        assert then(state, "take bush").to_move == 1

    def test_what_an_effect_flips_joins_the_end_of_the_queue(self):
        state = forward(at(3, 4, 4, 1, trampoline=2), "rabbit")
        state = replace(then(state, "flip turtle/caterpillar", "flip bush"), positions=(3, 4, 4, 4))
        state = then(state, "turtle +1", "flip skateboard")
        assert [(p.tile, p.effect) for p in state.garden.queue] == [(2, "bush"), (3, "skateboard")]
        assert then(state, "take bush", "take skateboard").garden.skater == "turtle"

    def test_the_skateboard_goes_to_the_animal_that_flipped_it_whoever_moved_since(self):
        state = forward(at(4, 4, 4, 1, trampoline=2), "rabbit")
        state = then(state, "flip turtle/caterpillar", "flip skateboard", "turtle +1")
        assert then(state, "take skateboard").garden.skater == "rabbit"

    def test_an_escape_ends_a_chain(self):
        state = forward(at(6, 4, 4, 1, skater="rabbit"), "rabbit")
        state = then(state, "flip turtle/caterpillar", "flip bush", "turtle +1")
        assert GAME.prompt(state).result.winners == (0,)


def turtle_ends(**objects):
    """From tile 2: where the Turtle's step forward ends, and whether it eats."""
    state = forward(at(2, 0, 0, 0, **objects), "turtle")
    return state.tile("turtle"), state.garden.eater == "turtle"


def rerolled(**objects):
    """The Bush turns a roll for the Rabbit into one for the Turtle, which is on tile 2."""
    state = then(at(2, 0, 0, 0, bush=0, **objects), "roll rabbit x", "reroll")
    return forward(state, "turtle")


class TestPairings:
    def test_lettuce_and_trampoline(self):
        assert turtle_ends(lettuce=3, trampoline=3) == (3, True)
        assert turtle_ends(lettuce=4, trampoline=3) == (4, True)
        assert turtle_ends(lettuce=3, trampoline=3, eater="hedgehog") == (4, False)

    def test_finishing_the_lettuce_on_the_trampoline_is_no_bounce(self):
        assert turtle_ends(lettuce=2, trampoline=2, eater="turtle") == (2, False)

    def test_lettuce_and_skateboard(self):
        assert turtle_ends(skater="turtle", lettuce=3) == (3, True)
        assert turtle_ends(skater="turtle", lettuce=4) == (4, True)
        assert turtle_ends(skater="turtle", lettuce=3, eater="hedgehog") == (4, False)
        assert turtle_ends(skater="turtle", lettuce=2, eater="turtle") == (2, False)

    def test_trampoline_and_skateboard(self):
        assert turtle_ends(skater="turtle", trampoline=3) == (4, False)
        assert turtle_ends(skater="turtle", trampoline=4) == (4, False)

    def test_bush_and_lettuce(self):
        assert rerolled(lettuce=3).garden.eater == "turtle"
        eating = then(at(2, 0, 0, 0, bush=0, lettuce=2, eater="turtle"), "roll turtle x", "reroll")
        assert eating.garden.eater == "turtle"

    def test_bush_and_trampoline(self):
        assert rerolled(trampoline=3).tile("turtle") == 4

    def test_bush_and_skateboard(self):
        state = rerolled(skater="turtle")
        assert (state.tile("turtle"), state.garden.bush) == (4, None)


def test_loyal_uses_the_bush_and_the_lettuce_as_described():
    def choice(state):
        (action,) = loyal(GAME.view(state, 0), GAME.prompt(state).actions)
        return str(action)

    assert choice(then(at(1, 1, 1, 1, bush=0), "roll rabbit back")) == "reroll"
    assert choice(then(at(1, 1, 1, 1, bush=0), "roll rabbit turtle")) == "turtle +1"
    assert choice(flipping("lettuce")) == "lettuce 5"
    assert choice(replace(flipping("lettuce"), positions=(2, 6, 2, 2))) == "lettuce 6"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"tiles": 8}, "8 tiles need 8 effects"),
        ({"start_effect": "bush"}, "only one Bush"),
        ({"effects": ["letuce"] * 6}, 'Did you mean "lettuce"'),
        ({"positions": {"turtle": 1}}, '"positions" is not a key'),
    ],
)
def test_a_bad_set_up_is_explained(settings, words):
    with pytest.raises(BadInput, match=words):
        Getaway6Plus.read(settings)
