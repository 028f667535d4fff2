from fractions import Fraction

import icepool
import pytest

from garden_engines import BadInput, Chance, Getaway, IllegalMove, Record, win_chances
from garden_engines.getaway import ANIMALS, Move
from garden_engines.getaway.odds import rolls_offering
from garden_engines.getaway.strategies import loyal
from garden_engines.odds.engine import seat_strategies
from tests.games import SETUPS

CARDS = ["turtle", "caterpillar"]


def after(*actions, **settings):
    return Record(Getaway(**{"favourites": CARDS, **settings})).then(*actions)


def offered(record):
    return [str(move) for move in record.game.prompt(record.state).actions]


def last_events(record):
    return record.game.apply(list(record.states())[-2], record.actions[-1])[1]


@pytest.mark.parametrize(
    ("roll", "moves", "clause"),
    [
        ("turtle rabbit", ["turtle +1", "rabbit +1"], "animal-face"),
        ("turtle turtle", ["turtle +1"], "animal-face"),
        ("turtle/hedgehog turtle", ["turtle +1", "hedgehog +1"], "animal-face"),
        ("turtle/hedgehog rabbit", ["turtle +1", "hedgehog +1", "rabbit +1"], "animal-face"),
        ("caterpillar/rabbit x", ["caterpillar +1", "rabbit +1"], "x-face"),
        ("rabbit back", ["rabbit +1", "hedgehog -1", "rabbit -1"], "not-behind-start"),
    ],
)
def test_a_roll_offers_the_moves_of_either_die_once(roll, moves, clause):
    record = after(f"roll {roll}", positions={"hedgehog": 1, "rabbit": 3})
    assert offered(record) == moves
    assert last_events(record)[-1].clause.id == clause


def test_with_everyone_on_start_back_leaves_only_red():
    assert offered(after("roll hedgehog back")) == ["hedgehog +1"]


def test_a_move_both_dice_offer_goes_one_tile_and_tiles_can_be_shared():
    record = after("roll turtle turtle", "turtle +1", "roll rabbit x", "rabbit +1")
    assert record.state.positions == (1, 0, 0, 1)


def test_back_moves_one_tile_towards_start():
    assert after("roll turtle back", "rabbit -1", positions={"rabbit": 5}).state.tile("rabbit") == 4


@pytest.mark.parametrize(
    ("actions", "clause"),
    [
        (["turtle +1"], "roll"),
        (["roll turtle x", "roll turtle x"], "must-move"),
        (["roll turtle x", "turtle +0"], "must-move"),
        (["roll turtle x", "rabbit +1"], "x-face"),
        (["roll turtle hedgehog", "rabbit +1"], "one-die"),
        (["roll turtle turtle", "turtle +2"], "animal-face"),
        (["roll turtle x", "rabbit -1"], "back-face"),
        (["roll turtle back", "rabbit -2"], "back-face"),
        (["roll turtle back", "turtle -1"], "not-behind-start"),
        (["roll back turtle"], "dice"),
        (["deal turtle rabbit"], "cards"),
        (["roll rabbit x", "rabbit +1", "roll turtle x"], "escape"),
    ],
)
def test_a_refusal_names_its_rule(actions, clause):
    with pytest.raises(IllegalMove) as refusal:
        after(*actions, positions={"rabbit": 7})
    assert refusal.value.clause.id == clause


@pytest.mark.parametrize(("seats", "deals"), [(2, 12), (3, 24), (4, 24)])
def test_every_deal_is_as_likely_and_turns_go_round(seats, deals):
    game = Getaway(players=["random"] * seats)
    prompt = game.prompt(game.start())
    assert list(prompt.outcomes.values()) == [Fraction(1, deals)] * deals
    record = Record(game).then(next(iter(prompt.outcomes)), *["roll turtle x", "turtle +1"] * 5)
    rollers = [p.seat for p in map(game.prompt, record.states()) if isinstance(p, Chance)]
    assert rollers == [None, *(turn % seats for turn in range(6))]


@pytest.mark.parametrize(
    ("animal", "winners", "clause"),
    [("turtle", (0,), "escape"), ("caterpillar", (1,), "escape"), ("rabbit", (), "game-wins")],
)
def test_the_holder_wins_whoever_moved_and_otherwise_the_game_does(animal, winners, clause):
    record = after(f"roll {animal} x", f"{animal} +1", positions={animal: 7})
    result = record.game.prompt(record.state).result
    assert (result.outcomes, result.winners) == ((animal,), winners)
    assert last_events(record)[-1].clause.id == clause


def test_the_last_garden_tile_is_not_yet_the_gate():
    record = after("roll turtle x", "turtle +1", positions={"turtle": 6})
    assert isinstance(record.game.prompt(record.state), Chance)


def test_secret_cards_are_seen_by_their_holders_until_the_end():
    game = Getaway(cards="secret", tiles=1)
    record = Record(game).then("deal rabbit turtle", "roll turtle x", "turtle +1")
    seen = [game.view(record.state, seat).favourites for seat in (0, 1, None)]
    assert seen == [("rabbit", None), (None, "turtle"), (None, None)]
    assert "turtle" not in repr(game.observe(game.start(), record.actions[0], 0))
    ended = record.then("roll turtle x", "turtle +1").state
    assert game.view(ended, None).favourites == ("rabbit", "turtle")


@pytest.mark.parametrize("game", [SETUPS["getaway"], SETUPS["getaway-own-dice"]])
@pytest.mark.parametrize("animal", ANIMALS)
def test_the_grid_agrees_with_icepool(game, animal):
    dice = icepool.Die(game.red), icepool.Die(game.yellow)
    either = icepool.map(lambda red, yellow: animal in red or animal in yellow, *dice)
    overlap = rolls_offering(game, Move(animal, 1))
    assert overlap.chance == either.probability(True)
    assert overlap.by_red + overlap.by_yellow - overlap.by_both == overlap.by_either


@pytest.mark.parametrize(
    ("roll", "positions", "liked"),
    [
        ("turtle back", {"rabbit": 7}, ["turtle +1"]),
        ("hedgehog back", {"turtle": 6, "rabbit": 4, "caterpillar": 3}, ["rabbit -1"]),
        ("hedgehog back", {"rabbit": 3, "caterpillar": 3}, ["caterpillar -1", "rabbit -1"]),
        ("hedgehog back", {"turtle": 2}, ["hedgehog +1"]),
        ("caterpillar/rabbit hedgehog", {"hedgehog": 2, "rabbit": 1}, ["caterpillar +1"]),
        ("caterpillar/rabbit x", {}, ["caterpillar +1", "rabbit +1"]),
    ],
)
def test_loyal(roll, positions, liked):
    record = after(f"roll {roll}", positions=positions)
    game, state = record.game, record.state
    chosen = loyal(game.view(state, 0), game.prompt(state).actions)
    assert {str(move): p for move, p in chosen.items()} == dict.fromkeys(
        liked, Fraction(1, len(liked))
    )


@pytest.mark.parametrize(
    ("function", "chances"),
    [
        (lambda view, moves: moves[1], [1]),
        (lambda view, moves: (move for move in moves), [Fraction(1, 2)] * 2),
        (lambda view, moves: {moves[1]: 3, moves[0]: 1.0}, [Fraction(1, 4), Fraction(3, 4)]),
    ],
)
def test_a_function_may_return_a_move_several_or_weights(function, chances):
    record = after("roll turtle rabbit", players=[function, "loyal"])
    game, state = record.game, record.state
    chosen = seat_strategies(game)[0](game.view(state, 0), game.prompt(state).actions)
    assert list(chosen.values()) == chances


@pytest.mark.parametrize(
    ("answer", "words"),
    [(None, "None, which is not on offer"), ([], "nothing"), (Move("turtle", 5), "not on offer")],
)
def test_a_function_with_an_unusable_answer_is_named(answer, words):
    def careless(view, moves):
        return answer

    with pytest.raises(BadInput, match=f"careless returned .*{words}"):
        win_chances(Getaway(players=[careless, "loyal"], tiles=1))
