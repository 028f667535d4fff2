import pytest

from garden_engines import AppleGo, BadInput, IllegalMove, Record
from garden_engines.apple_go.strategies import built_in

POCKET = "A....\n.###.\n.#.#.\n.....\n..W.."


def after(script="", **settings):
    return Record(AppleGo(**settings)).then(*filter(None, script.split(", ")))


def offered(record):
    prompt = record.game.prompt(record.state)
    return [str(action) for action in getattr(prompt, "actions", None) or prompt.outcomes]


def refusal(record, action):
    with pytest.raises(IllegalMove) as refused:
        record.then(action)
    return refused.value.clause.id


def laying(*cards):
    return ", ".join(f"roll 1, draw {card}, lay {card}" for card in cards)


def test_dots_draw_cards_from_the_pile():
    record = after("roll 2, draw left")
    assert refusal(record, "lay left") == "roll"
    state = record.then("draw back").state
    assert (state.hand, state.pile) == (("left", "back"), (13, 15, 14, 5))


def test_cards_that_are_put_back_leave_the_pile_whole():
    state = after("roll 2, draw left, draw left, stop", replace=True).state
    assert (state.pile, sum(state.used)) == ((14, 15, 14, 6), 0)


def test_a_snail_on_the_die_ends_the_turn():
    state = after("roll snail", players=["person"] * 2).state
    assert (state.snail, state.to_move) == (1, 1)


def test_left_and_right_are_the_worms_own():
    assert after(laying("straight", "left", "left")).state.head == (9, 2, "down")
    assert after(laying("right", "left", "right")).state.head == (8, 5, "right")


def test_the_order_of_laying_matters():
    record = after(f"{laying('right')}, roll 2, draw right, draw left")
    assert offered(record) == ["lay left", "stop"]
    assert refusal(record, "lay right") == "fit"
    assert record.then("lay left", "lay right").state.head == (8, 5, "right")


def test_an_obstacle_blocks_a_card():
    record = after(f"{laying('straight', 'straight', 'straight')}, roll 1, draw straight")
    assert (offered(record), refusal(record, "lay straight")) == (["stop"], "fit")


def test_the_worm_may_cross_itself():
    record = after(laying("straight", "straight", "right", "right") + ", roll 1, draw right")
    _, (laid, *_) = record.game.apply(record.state, record.game.read_action("lay right"))
    assert (laid.head, laid.crossing) == ((8, 3, "left"), True)


def test_stopping_early_discards_the_rest_and_spares_the_snail():
    state = after("roll 3, draw left, draw right, draw back, lay left, stop").state
    assert (state.snail, state.used, state.laid) == (0, (0, 0, 1, 1), ("left",))


def test_laying_nothing_moves_the_snail_even_by_choice():
    assert after("roll 1, draw left, stop").state.snail == 1
    assert after("roll 1, draw back, stop").state.snail == 1


def test_must_lay_forbids_stopping_but_not_snail_back():
    record = after("roll 3, draw left, draw straight, draw back", must_lay=True)
    assert offered(record) == ["lay left", "lay straight", "snail back"]
    assert refusal(record.then("lay left"), "stop") == "must-lay"


@pytest.mark.parametrize(("ahead", "then"), [(3, 1), (1, 0), (0, 0)])
def test_snail_back_cards_are_used_together_and_stop_at_the_start(ahead, then):
    state = after(
        "roll snail, " * ahead + "roll 3, draw back, draw left, draw back, snail back"
    ).state
    assert (state.snail, state.laid, state.used) == (then, (), (1, 0, 0, 2))


def test_snail_back_cannot_follow_a_worm_card():
    record = after("roll 3, draw back, draw left, draw straight, lay left")
    assert refusal(record, "snail back") == "snail-back"


def test_the_used_pile_is_shuffled_in_the_middle_of_a_draw():
    pile = {"straight": 2, "back": 1}
    record = after("roll 2, draw straight, draw back, snail back, roll 2", pile=pile)
    assert offered(record) == ["draw straight"]
    record = record.then("draw straight")
    assert offered(record) == ["draw straight", "draw back"]
    assert record.then("draw back").state.pile == (0, 1, 0, 0)


def test_with_both_piles_empty_the_hand_is_short():
    record = after("roll 3, draw straight, draw left", pile={"straight": 1, "left": 1})
    assert offered(record) == ["lay left", "lay straight", "stop"]


@pytest.mark.parametrize(
    ("script", "settings", "ending", "winners"),
    [
        ("roll 2, draw left, draw left, lay left", {"board": "...\nAW."}, "apple", (0, 1)),
        ("roll snail, roll snail", {"snail_steps": 2}, "snail", ()),
        ("roll 1, draw left, stop", {"snail_steps": 1}, "snail", ()),
        (laying("straight", "straight"), {"board": POCKET}, "dead end", ()),
        (laying("right"), {"pile": {"right": 5}}, "no card", ()),
        (laying("straight"), {"pile": {"straight": 1, "back": 3}}, "no card", ()),
    ],
)
def test_every_way_to_win_and_lose(script, settings, ending, winners):
    record = after(script, players=["person"] * 2, **settings)
    assert (record.state.ending, record.game.prompt(record.state).result.winners) == (
        ending,
        winners,
    )
    with pytest.raises(IllegalMove, match="over"):
        record.then("roll 1")


def test_the_snail_takes_one_step_fewer_than_there_are_rows():
    assert after("roll snail, " * 8).state.ending is None
    assert after("roll snail, " * 9).state.ending == "snail"


def test_greedy_looks_to_the_end_of_its_turn():
    record = after("roll 2, draw right, draw left", board=".A.\n..#\nW..")
    state, game = record.state, record.game
    assert list(map(str, built_in(game)["greedy"](state, game.prompt(state).actions))) == [
        "lay right"
    ]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"board": "A..\n###\n.W."}, "could never reach the Apple: obstacles cut it off"),
        ({"board": "A##\n.#.\n.#W"}, "could never reach the Apple"),
        ({"board": "W\n.\nA"}, "starts in a dead end, facing up"),
        ({"board": "A..\n.W"}, "row 2 has 2 squares"),
        ({"board": "A.\nWW"}, "2 squares are marked W"),
        ({"board": "A.\nWo"}, "row 2, column 2"),
        ({"board": "A\n" + ".\n" * 5000 + "W"}, "within 15 wide and 20 long"),
        ({"board": "hardest"}, "Use easy, medium or hard"),
        ({"die": [1, 2, 3, 4, 1, 1]}, "4 is not a face"),
        ({"pile": {"back": 3}}, "no Worm card"),
        ({"pile": {"lef": 3}}, 'Did you mean "left"'),
        ({"replace": "yes"}, "true or false"),
    ],
)
def test_a_bad_set_up_is_explained(settings, words):
    with pytest.raises(BadInput, match=words):
        AppleGo(**settings)
