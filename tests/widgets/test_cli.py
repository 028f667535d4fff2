import csv
import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from garden_engines import Over, win_chances
from garden_engines.arboretum.fast import search
from garden_engines.odds import chances
from garden_widgets import play
from garden_widgets.app import notebooks, progress
from garden_widgets.app.cli import main
from garden_widgets.app.server import standalone as server
from tests.games import SAMPLES

EXPERT = 'game = "getaway"\nplayers = ["expert", "random"]\nfavourites = ["turtle", "caterpillar"]'
ENDLESS = f'game = "getaway"\nred = {["hedgehog"] * 6}\nyellow = {["back"] * 6}'


@pytest.fixture(autouse=True)
def _in_a_folder_with_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("expert.toml").write_text(EXPERT)
    Path("endless.toml").write_text(ENDLESS)
    Path("typo.toml").write_text(EXPERT + "\ntils = 3")


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


def test_odds():
    printed = json.loads(run("odds", "expert.toml", "--json").stdout)
    assert printed["method"] == "solved"
    assert printed["chances"]["turtle"] == pytest.approx(0.874738, abs=1e-6)
    assert printed["mean_turns"] == pytest.approx(24.238271, abs=1e-6)
    assert "87.47%" in run("odds", "expert.toml").stdout


@pytest.mark.parametrize(
    ("preset", "outcome", "about"), [("getaway-6plus", "turtle", 0.24), ("apple-go", "worm", 0.572)]
)
@pytest.mark.parametrize("command", ["odds", "simulate"])
def test_games_that_cannot_be_solved_are_simulated(command, preset, outcome, about):
    printed = json.loads(run(command, preset, "--json").stdout)
    low, high = printed["intervals"][outcome]
    assert printed["method"] == "simulated"
    assert low < printed["chances"][outcome] < high
    assert printed["chances"][outcome] == pytest.approx(about, abs=0.03)


def test_apple_go_is_solved_when_cards_are_put_back_and_a_team_wins_together():
    Path("apple.toml").write_text(
        'game = "apple-go"\nplayers = ["expert", "person"]\nreplace = true'
    )
    printed = json.loads(run("odds", "apple.toml", "--json").stdout)
    assert (printed["method"], round(printed["chances"]["worm"], 6)) == ("solved", 0.535299)
    run("simulate", "apple.toml", "--games", 50, "--seed", 1, "--csv", "out.csv")
    rows = csv.DictReader(Path("out.csv").read_text().splitlines())
    assert {(row["winner"], row["seat"]) for row in rows} == {("worm", "1 2"), ("snail", "")}


def test_odds_say_how_a_person_is_modelled_and_what_is_assumed():
    printed = run("odds", "getaway").stdout
    assert "a person plays like the loyal bot" in printed
    assert "die faces are assumed" in printed


def test_simulate_writes_a_row_a_game_that_adds_up_to_its_summary():
    result = run(
        "simulate", "expert.toml", "--games", 500, "--seed", 2, "--csv", "out.csv", "--json"
    )
    printed, rows = (
        json.loads(result.stdout),
        list(csv.DictReader(Path("out.csv").read_text().splitlines())),
    )
    assert (printed["method"], printed["games"], printed["seed"], len(rows)) == (
        "simulated",
        500,
        2,
        500,
    )
    assert sum(row["seat"] == "1" for row in rows) / 500 == printed["chances"]["turtle"]
    assert sum(int(row["turns"]) for row in rows) / 500 == printed["mean_turns"]
    low, high = printed["intervals"]["turtle"]
    assert low < 0.874738 < high


def test_the_output_formats_still_hold_all_that_the_samples_do():
    result = run("simulate", "getaway", "--games", 20, "--seed", 1, "--csv", "out.csv", "--json")
    assert Path("out.csv").read_text() == (SAMPLES / "games-1.csv").read_text()
    sample, printed = json.loads((SAMPLES / "odds-1.json").read_text()), json.loads(result.stdout)
    assert printed.keys() >= sample.keys()
    assert (printed["chances"], printed["format"]) == (sample["chances"], 1)


def test_the_first_simulated_game_of_a_seed_is_the_first_at_the_table():
    first = next(csv.DictReader((SAMPLES / "games-1.csv").read_text().splitlines()))
    table = play(seed=1)
    while not isinstance(table.game.prompt(table.state), Over):
        table.step()
    assert (table.state.escaped, len(table.record.actions) // 2) == (
        first["winner"],
        int(first["turns"]),
    )
    assert win_chances(table.record).chances[first["winner"]] == 1


def test_endless_games():
    solved = json.loads(run("odds", "endless.toml", "--json").stdout)
    assert (solved["never_ends"], solved["mean_turns"]) == (1, None)
    result = run("simulate", "endless.toml", "--games", 2, "--csv", "out.csv", "--json")
    assert json.loads(result.stdout)["unfinished"] == 2
    assert Path("out.csv").read_text().splitlines()[1] == "1,unfinished,,10000"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (
            ["odds", "typo.toml"],
            'typo.toml: "tils" is not a key of this game. Did you mean "tiles"?',
        ),
        (["odds", "absent.toml"], "absent.toml: No such file"),
        (["simulate", SAMPLES / "game-1.json"], "this is a saved game"),
        (["simulate", "getaway", "--games", 0], "--games"),
        (["simulate", "getaway", "--csv", "absent/out.csv"], "a folder that you can write to"),
        (["simulate", "expert.toml", "--csv", "expert.toml"], "would overwrite the set-up"),
        (["serve", "--notebooks", "."], "garden-odds lab"),
        (["lab", "expert.toml"], "a folder that you can write to"),
    ],
)
def test_bad_input_ends_with_status_2_and_a_message(arguments, words):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_failed_simulation_leaves_an_earlier_csv():
    Path("big.toml").write_text(f'game = "getaway"\nplayers = {["expert"] * 4}\ntiles = 15')
    Path("out.csv").write_text("last week's")
    assert run("simulate", "big.toml", "--csv", "out.csv").exit_code == 2
    assert Path("out.csv").read_text() == "last week's"


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert (result.exit_code, "is in use" in result.stderr) == (2, True)


def test_with_no_command_it_serves_this_computer_and_opens_a_browser(monkeypatch):
    calls = []
    monkeypatch.setattr(server, "serve", calls.append)
    run()
    (options,) = calls
    assert (options.host, options.open_browser, options.for_class) == ("127.0.0.1", True, False)


def test_copying_never_overwrites_an_edited_notebook():
    assert notebooks.copy_to(Path("mine")) == []
    copy = Path("mine/games/getaway.ipynb")
    copy.write_text("edited")
    assert (notebooks.copy_to(Path("mine")), copy.read_text()) == ([copy], "edited")


@pytest.mark.slow
def test_odds_and_simulate_do_not_import_jupyter():
    program = (
        "import sys; from garden_widgets.app.cli import main\n"
        "for command in 'odds', 'simulate': main([command, 'getaway'], standalone_mode=False)\n"
        "jupyter = 'ipy', 'IPython', 'jupyter', 'voila'\n"
        "sys.exit([name for name in sys.modules if name.startswith(jupyter)] or 0)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.slow
def test_slow_odds_say_how_many_games_have_been_played(tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_IN_A_LOG", 0.001)
    monkeypatch.setattr(search, "_SHORTLIST", 1)
    monkeypatch.setattr(chances, "_FEWEST_GAMES", 3)
    setup = tmp_path / "experts.toml"
    setup.write_text('game = "arboretum"\nplayers = ["expert", "expert", "expert"]')
    result = CliRunner().invoke(main, ["odds", str(setup), "--json"])
    search.expert_choice.cache_clear()
    assert "Played 1 of 3 games.\nPlayed 2 of 3 games.\n" in result.stderr
    assert json.loads(result.stdout)["games"] == 3
