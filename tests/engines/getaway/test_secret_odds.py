from itertools import permutations

import numpy as np
import pytest

from garden_engines import Getaway, Record, win_chances
from garden_engines.getaway import ANIMALS, Move, Roll
from garden_engines.getaway.odds import Forecast
from tests.engines.getaway import oracle
from tests.games import playout


def belief(record, seat):
    game, states = record.game, list(record.states())
    forecast = Forecast(game, game.view(states[0], seat))
    for before, action, after in zip(states, record.actions, states[1:], strict=False):
        forecast = forecast.after(game.observe(before, action, seat), game.view(after, seat))
    return {deal[1]: chance for deal, chance in forecast.belief.items()}


def opening(rival):
    game = Getaway(players=["person", rival], cards="secret")
    return Record(game).then("deal turtle rabbit", "roll turtle x", "turtle +1")


def test_bayes_rule_by_hand():
    # The Rabbit's bot must pick it; the Hedgehog's has a tie and picks it half the time.
    record = opening("loyal").then("roll caterpillar/rabbit x", "rabbit +1")
    assert belief(record, 0) == pytest.approx({"hedgehog": 1 / 3, "rabbit": 2 / 3})


@pytest.mark.parametrize("rival", ["person", "random"])
def test_people_and_random_bots_give_nothing_away(rival):
    record = opening(rival).then("roll caterpillar/rabbit x", "rabbit +1")
    assert belief(record, 0) == pytest.approx(dict.fromkeys(ANIMALS[1:], 1 / 3))
    assert "A person's moves count as no evidence." in win_chances(record, 0).notes


def test_a_move_that_no_card_explains_tells_nothing():
    record = opening("loyal").then("roll turtle rabbit", "turtle +1")
    assert belief(record, 0) == pytest.approx(dict.fromkeys(ANIMALS[1:], 1 / 3))


def test_cards_chosen_in_the_set_up_are_as_secret_as_dealt_ones():
    def odds(rival):
        return win_chances(Record(Getaway(cards="secret", favourites=["turtle", rival])), 0)

    assert odds("rabbit") == odds("hedgehog")
    assert odds("rabbit") == win_chances(
        Record(Getaway(cards="secret")).then("deal turtle rabbit"), 0
    )


def test_a_long_game_does_not_overflow_the_stack():
    dither = ["roll rabbit x", "rabbit +1", "roll hedgehog back", "rabbit -1"] * 1500
    game = Getaway(players=["random", "random"], cards="secret")
    odds = win_chances(Record(game).then("deal turtle rabbit", *dither), 0)
    assert odds.chances["turtle"] == pytest.approx(0.25)


def oracle_players(game):
    """{deal: each seat's chooser} for a person, a loyal bot and an expert."""
    deals = list(permutations(ANIMALS, 3))
    others = {deal: [oracle.loyal_to(deal[0]), oracle.loyal_to(deal[1]), None] for deal in deals}
    wins = {deal: oracle.best_wins(game, others[deal], 2, deal[2]) for deal in deals}

    def expert(card):
        tables = [table for deal, table in wins.items() if deal[2] == card]
        return oracle.best_by({s: np.mean([t[s] for t in tables]) for s in tables[0]}, 2, 3)

    return {deal: [*others[deal][:2], expert(deal[2])] for deal in deals}


def test_every_viewers_odds_agree_with_brute_force():
    game = Getaway(players=["person", "loyal", "expert"], cards="secret", tiles=1)
    players = oracle_players(game)
    chains = {deal: oracle.chain(game, choosers) for deal, choosers in players.items()}
    checked = 0
    for seed in range(12):
        record, weights = playout(game, seed), dict.fromkeys(players, 1.0)
        truth, states = record.actions[0].favourites, list(record.states())
        for step, action in enumerate(record.actions[:-1]):
            state, following = states[step], states[step + 1]
            if isinstance(action, Move) and state.to_move != 0:
                moves = oracle.options(state.positions, state.roll.red, state.roll.yellow)
                for deal, choosers in players.items():
                    liked = choosers[state.to_move](state.positions, moves)
                    weights[deal] *= ((ANIMALS.index(action.animal), action.step) in liked) / len(
                        liked
                    )
            if isinstance(action, Roll):
                continue
            for seat in None, 0, 1, 2:
                fits = [deal for deal in players if seat is None or deal[seat] == truth[seat]]
                rows = [chains[deal][following.to_move, following.positions] for deal in fits]
                expected = np.average(rows, axis=0, weights=[weights[deal] for deal in fits])
                odds = win_chances(Record(game, 0, record.actions[: step + 1]), seat)
                assert [*odds.chances.values(), odds.mean_turns] == pytest.approx(
                    expected, abs=1e-7
                )
                checked += 1
    assert checked > 100
