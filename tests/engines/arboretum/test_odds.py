from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from icepool import Deck

from garden_engines import Arboretum, BadInput, Record, simulate, win_chances
from garden_engines.arboretum import chance_of_right
from garden_engines.arboretum.cards import deck
from garden_engines.arboretum.knowledge import prospect, whereabouts
from garden_engines.arboretum.odds import Forecast
from garden_engines.arboretum.strategies import built_in
from garden_engines.game import EVERYONE
from garden_engines.odds.playing import play_on
from tests.engines.arboretum import oracle
from tests.games import playout


def small_view(seats, cancel, rng):
    """Seven unseen cards, mostly Oaks, for the rivals' few hidden places and the pile."""
    game = Arboretum(players=["random"] * seats, one_cancels_eight=cancel)
    oaks = rng.sample(deck(["oak"]), 8)
    hands = (
        tuple(oaks[: rng.randint(0, 2)]),
        tuple(oaks[2 : rng.randint(2, 3)]),
        *[()] * (seats - 2),
    )
    unseen = [*oaks[3 : rng.randint(6, 8)], *deck(["maple"])][:7]
    rest = tuple(c for c in deck(game.species) if c not in (*unseen, *hands[0], *hands[1]))
    hidden = (0, *(rng.randint(1, 2) for _ in range(seats - 1)))
    view = game.view(game.start(), 0)
    discards = (rest, *view.discards[1:])
    return replace(view, hands=hands, hidden=hidden, discards=discards, pile_size=7 - sum(hidden))


@pytest.mark.parametrize("cancel", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_right_to_score_agrees_with_every_deal(seats, cancel):
    rng, chances = Random(seats), set()
    for _ in range(40):
        view = small_view(seats, cancel, rng)
        wins = [
            0
            in oracle.rights(
                [[*a, *b] for a, b in zip(view.hands, deal, strict=True)], "oak", cancel
            )
            for deal in oracle.deals(view.unseen, view.hidden)
        ]
        chances.add(chance_of_right(view, 0, "oak"))
        assert chance_of_right(view, 0, "oak") == Fraction(sum(wins), len(wins))
    assert len(chances) > 10


def test_a_full_deck_splits_every_way_and_agrees_with_icepool():
    game = Arboretum(hands=["oak8 oak3 maple1 maple2 maple3 maple4 maple5"])
    view = game.view(Record(game, 0, playout(game, 1).actions[:7]).state, 0)
    rival = Deck([1, 2, 4, 5, 6, 7, *[0] * 35]).deal(7).sum()
    assert chance_of_right(view, 0, "oak") == rival.probability("<=", 11)
    with pytest.raises(BadInput, match="hand 1 is hidden"):
        chance_of_right(view, 1, "oak")


def late(players, steps_from_the_end, seed=1):
    record = playout(Arboretum(players=players), seed)
    end = next(n for n, state in enumerate(record.states()) if state.revealed)
    return Record(record.game, seed, record.actions[: end - steps_from_the_end])


def test_whereabouts_and_the_next_draws_agree_with_counting():
    record = late(["greedy"] * 3, 40)
    view = record.game.view(record.state, 0)
    garden, unseen = view.gardens[0], view.unseen

    def total(cards):
        return sum(oracle.best_path(cards, kind) for kind in {card[0] for card in cards.values()})

    helpful = {
        card
        for card in unseen
        if any(
            total({**garden.cards, place: card}) > total(garden.cards) for place in garden.places
        )
    }
    draws = list(permutations(unseen, prospect(view, 0).draws))
    assert 0 < len(helpful) < len(unseen)
    assert prospect(view, 0).chance == Fraction(
        sum(not helpful.isdisjoint(d) for d in draws), len(draws)
    )
    secret = [len(set(hand) & set(unseen)) for hand in record.state.hands]
    assert whereabouts(view) == (
        Fraction(len(record.state.pile), len(unseen)),
        tuple(Fraction(count, len(unseen)) for count in secret),
    )


def test_the_last_discards_win_chance_agrees_with_every_deal():
    record = next(
        record
        for seed in range(20)
        if 0.1
        < win_chances(record := late(["greedy"] * 3, 1, seed), record.state.to_move).seats[0]
        < 0.9
    )
    game, seat = record.game, record.state.to_move
    view, discard = game.view(record.state, seat), game.prompt(record.state).actions[0]
    worth = [{s: oracle.best_path(g.cards, s) for s in game.species} for g in view.gardens]
    shares = []
    for deal in oracle.deals(view.unseen, view.hidden):
        hands = [
            [c for c in (*a, *b) if c != discard.card]
            for a, b in zip(view.hands, deal, strict=True)
        ]
        marks = [
            (
                sum(worth[n][s] for s in game.species if n in oracle.rights(hands, s, False)),
                garden.variety,
            )
            for n, garden in enumerate(view.gardens)
        ]
        shares.append((marks[0] == max(marks)) / marks.count(max(marks)))
    *_, odds = Forecast(game, view).estimates(discard)
    assert odds.seats[0] == pytest.approx(sum(shares) / len(shares), abs=0.02)


@pytest.mark.parametrize("steps_from_the_end", range(20, 26))
def test_from_mid_turn_the_kernel_plays_the_games_that_the_rules_do(steps_from_the_end):
    record = late(["greedy", "random", "greedy"], steps_from_the_end)
    game, state = record.game, record.state
    strategies = [built_in(game)[player] for player in game.players]
    fast = Forecast(game, game.view(state, EVERYONE)).packed.play(game.players, None, 3, range(6))
    slow = play_on(game, strategies, lambda _: state, 0, 3, range(6))
    assert (fast.seats.tolist(), fast.turns.tolist()) == (slow.seats.tolist(), slow.turns.tolist())


def test_greedy_takes_what_adds_points_and_keeps_what_guards_its_path():
    game = Arboretum(hands=["oak2 oak3 oak8 maple2 willow3 cassia4 dogwood5", "oak4"])
    record = Record(game, 0, playout(game, 1).actions[:6])

    def choice():
        prompt = game.prompt(record.state)
        return set(map(str, built_in(game)["greedy"](game.view(record.state, 0), prompt.actions)))

    spare = [card for card in record.state.pile if card.species != "oak" and card.value > 5]
    draws = [action for card in spare[:4] for action in ("draw", f"deal {card}")]
    record = record.then(*draws[:4], "plant oak2 0 0", f"discard {spare[0]}")
    record = record.then(*draws[4:], f"plant {spare[2]} 0 0", "discard oak4")
    assert choice() == {"take 2"}
    record = record.then("take 2", "take 1")
    assert {action.split()[1] for action in choice()} == {"oak8"}
    record = record.then("plant oak8 0 1")
    assert choice() == {"discard maple2"}


def test_greedy_beats_random_with_the_seats_swapped():
    first = simulate(Arboretum(players=["greedy", "random"]), 400, 1).seats[0]
    second = simulate(Arboretum(players=["random", "greedy"]), 400, 1).seats[1]
    assert (first + second) / 2 > 0.95


@pytest.mark.slow
def test_the_expert_beats_greedy_and_says_when_it_is_left_out():
    game = Arboretum(players=["greedy", "expert"])
    assert simulate(game, 6, 1).seats[1] > 0.6
    live = win_chances(Record(game))
    assert (live.strategies, "in place of an expert" in str(live)) == (("greedy", "greedy"), True)
