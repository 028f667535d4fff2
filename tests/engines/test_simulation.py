import subprocess
import sys

import numpy as np
import pytest

from garden_engines import BadInput, Getaway, Record, simulate, win_chances
from garden_engines.getaway.fast.playouts import play_fast
from garden_engines.odds import simulation, store
from garden_engines.odds.engine import ENGINES
from tests.games import ROOT, SETUPS, every_game

ENDLESS = Getaway(players=["loyal", "loyal"], red=["hedgehog"] * 6, yellow=["back"] * 6)


@every_game
@pytest.mark.slow
def test_simulation_agrees_with_the_odds_at_the_table(game):
    games = 100_000 // ENGINES[game.name].effort(game)
    solved, simulated = win_chances(Record(game)), simulate(game, games, seed=1)
    margin = 4 * 0.5 / games**0.5
    assert simulated.chances == pytest.approx(solved.chances, abs=margin)
    assert simulated.seats == pytest.approx(solved.seats, abs=margin)
    assert simulated.mean_turns == pytest.approx(solved.mean_turns, rel=0.01)


def test_slicing_changes_nothing(monkeypatch):
    whole = simulate(Getaway(), 1000, seed=4)
    monkeypatch.setattr(simulation, "_BATCH_SIZE", 77)
    assert simulate(Getaway(), 1000, seed=4) == whole
    assert simulate(Getaway(), 1000, seed=5) != whole


def test_the_seed_comes_from_the_set_up_or_is_reported():
    assert simulate(Getaway(seed=8), 50).chances == simulate(Getaway(), 50, seed=8).chances
    unseeded = simulate(Getaway(), 50)
    assert simulate(Getaway(), 50, unseeded.seed) == unseeded


def test_endless_games_are_stopped_and_counted():
    odds = simulate(ENDLESS, 20, seed=1)
    assert (odds.unfinished, odds.mean_turns, set(odds.chances.values())) == (20, None, {0})
    for play in play_fast, simulation.play_by_rules:
        assert play(ENDLESS, 1, range(1, 2)).turns.tolist() == [10_000]


def test_no_games_is_refused():
    with pytest.raises(BadInput, match="games: 0"):
        simulate(Getaway(), 0)


@pytest.mark.slow
def test_without_numba_the_same_numbers_come_out(tmp_path, monkeypatch):
    monkeypatch.setenv("GARDEN_ODDS_CACHE", str(tmp_path))
    game = Getaway(
        **{k: v for k, v in SETUPS["getaway-own-dice"].settings().items() if k != "game"}
    )
    program = (
        "import sys; sys.modules['numba'] = None\n"
        "from garden_engines import *\n"
        f"game = {game!r}\n"
        "print(win_chances(game), simulate(game, 30, 1))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == f"{win_chances(game)} {simulate(game, 30, 1)}\n"


@pytest.mark.parametrize("name", ["6plus-secret", "apple-go-few-cards", "arboretum"])
@pytest.mark.slow
def test_without_numba_the_same_games_are_played_and_live_odds_still_come(name):
    program = (
        "import sys; sys.modules['numba'] = None\n"
        "from garden_engines import *\n"
        "from garden_engines.odds.engine import ENGINES\n"
        "from tests.games import SETUPS\n"
        f"game = SETUPS[{name!r}]\n"
        "print(simulate(game, 8, 1))\n"
        "forecast = ENGINES[game.name].forecast(game, game.view(game.start(), 0))\n"
        "print(next(forecast.estimates()).games)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True, cwd=ROOT)
    assert printed == f"{simulate(SETUPS[name], 8, 1)}\n{1 if name == 'arboretum' else 2}\n"


class TestStore:
    @pytest.fixture(autouse=True)
    def _own_folder(self, tmp_path, monkeypatch):
        monkeypatch.setenv("GARDEN_ODDS_CACHE", str(tmp_path / "cache"))

    def fetch(self, key, value):
        return store.stored(key, lambda: {"x": np.array(value)})["x"]

    def test_a_table_is_made_once(self):
        assert [self.fetch("a", 1.0), self.fetch("a", 2.0), self.fetch("b", 3.0)] == [1, 1, 3]

    def test_a_damaged_table_is_made_again(self, tmp_path):
        self.fetch("a", 1.0)
        (path,) = (tmp_path / "cache").glob("*.npz")
        path.write_bytes(path.read_bytes()[:40])
        assert self.fetch("a", 2.0) == 2

    def test_a_folder_that_cannot_be_made_does_no_harm(self, tmp_path):
        (tmp_path / "cache").write_text("in the way")
        assert self.fetch("a", 1.0) == 1

    def test_the_folder_stays_within_its_limit(self, tmp_path, monkeypatch):
        monkeypatch.setattr(store, "MAX_BYTES", 20_000)
        for key in "abcde":
            self.fetch(key, [0.0] * 1000)
        assert len(list((tmp_path / "cache").glob("*.npz"))) == 2
