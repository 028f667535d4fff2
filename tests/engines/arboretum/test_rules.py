from dataclasses import replace

import pytest

from garden_engines import Arboretum, BadInput, IllegalMove, Record
from garden_engines.arboretum import Card
from tests.games import TWO_HANDS, playout

GAME = Arboretum(hands=TWO_HANDS)
FIRST_TURN = "draw, deal willow1, draw, deal willow2, plant oak1 0 0, discard willow1"


def after(*scripts):
    return Record(GAME).then(*(action for script in scripts for action in script.split(", ")))


def offered(state):
    return list(map(str, GAME.prompt(state).actions))


def refusal(record, action):
    with pytest.raises(IllegalMove) as refused:
        record.then(action)
    return refused.value.clause.id


@pytest.mark.parametrize(("seats", "species", "pile"), [(2, 6, 34), (3, 8, 43), (4, 10, 52)])
def test_the_deal(seats, species, pile):
    game = Arboretum(players=["random"] * seats)
    state = Record(game, 0, playout(game, 1).actions[: 7 * seats]).state
    assert [len(hand) for hand in state.hands] == [7] * seats
    assert (len(game.species), len(state.pile), state.phase) == (species, pile, "draw")


def test_a_turn_is_draw_draw_plant_discard():
    assert (
        refusal(Record(GAME), "plant oak1 0 0")
        == refusal(after("draw, deal oak8"), "plant oak1 0 0")
        == "turns"
    )
    drawn = after("draw, deal oak8, draw, deal oak7")
    assert refusal(drawn, "draw") == refusal(drawn, "discard oak1") == "turns"
    state = after(FIRST_TURN).state
    assert (len(state.hands[0]), state.to_move, offered(state)) == (7, 1, ["draw", "take 1"])


def test_ones_own_discards_can_be_taken_and_the_same_pile_twice():
    second = "draw, deal willow3, draw, deal willow4, plant maple1 0 0, discard willow3"
    third = "draw, deal willow5, draw, deal willow6, plant oak2 0 1, discard willow5"
    assert offered(after(FIRST_TURN, second).state) == ["draw", "take 1", "take 2"]
    record = after(FIRST_TURN, second, third, "take 1, take 1")
    assert {Card("willow", 1), Card("willow", 5)} <= set(record.state.hands[1])
    assert refusal(after(FIRST_TURN), "take 2") == "draw"


def test_a_taken_card_is_known_to_all_until_it_leaves_the_hand():
    record = after(FIRST_TURN, "take 1, draw, deal willow3")
    view = GAME.view(record.state, 0)
    assert (view.hands[1], view.hidden) == ((Card("willow", 1),), (0, 8))
    assert Card("willow", 3) in view.unseen
    assert GAME.view(record.then("plant willow1 0 0").state, 0).hands[1] == ()


def test_a_card_is_planted_beside_ones_own_in_any_direction():
    second = "draw, deal willow3, draw, deal willow4, plant maple1 0 0, discard willow3"
    record = after(FIRST_TURN, second, "take 1, take 2")
    assert offered(record.state)[:4] == [
        f"plant cassia1 {p}" for p in ("-1 0", "0 -1", "0 1", "1 0")
    ]
    for action in "plant oak2 1 1", "plant oak2 0 0", "plant oak2 0 2", "plant maple2 0 1":
        assert refusal(record, action) == "plant"


def test_the_turn_that_empties_the_pile_is_finished_and_is_the_last():
    state = replace(after(FIRST_TURN).state, pile=(Card("willow", 8),))
    for action in "draw", "deal willow8":
        state, _ = GAME.apply(state, GAME.read_action(action))
    assert offered(state) == ["take 1"]
    for action in "take 1", "plant maple1 0 0", "discard willow8":
        assert sum(GAME.view(state, None).hidden) > 0
        state, _ = GAME.apply(state, GAME.read_action(action))
    assert (state.phase, GAME.view(state, None).hands) == ("score", state.hands)


def test_scoring_goes_species_by_species_with_a_tie_break_only_if_needed():
    endings = set()
    for seed in 0, 16:
        record = playout(Arboretum(players=["random"] * 2), seed)
        parts = [str(a).split()[1] for a in record.actions if str(a).startswith("score")]
        totals = record.state.sheet.totals
        assert parts == [*GAME.species, "totals", *["tie-break"] * (totals[0] == totals[1])]
        endings.add(parts[-1])
    assert endings == {"totals", "tie-break"}


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"players": ["person"]}, "Give 2 to 4 players"),
        ({"hands": ["oak1", "oak1"]}, "oak1 is given twice"),
        ({"hands": ["poplar1"]}, "poplar1 is not in a game for 2"),
        ({"hands": ["", "", ""]}, "hands: the list has 3"),
    ],
)
def test_a_bad_set_up_is_explained(settings, words):
    with pytest.raises(BadInput, match=words):
        Arboretum(**settings)
