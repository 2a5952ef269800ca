import csv
import json
import re
import shlex
import signal
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from cuckoo import preset
from cuckoo.bots import Shelf
from cuckoo.lab.batch import Batch
from tests.cli.commands import cuckoo
from tests.lab.shelves import arbitrary_playbook

LIBRARY = (Path(__file__).parents[2] / "docs/library.md").read_text("utf-8")
MANUAL = LIBRARY.split("\n## The lab\n")[1]


def simulate(line, *more):
    return cuckoo("simulate", *shlex.split(line), *more)


def test_json_has_the_games_the_rounds_the_wins_and_the_time():
    status, out, err = simulate("--bots 'Steady, TIPS ,random' --games 500 --lives 1 --json")
    results = json.loads(out)
    assert (status, err) == (0, "")
    assert (results["bots"], results["rules"]["lives"]) == (["steady", "tips", "random"], 1)
    assert results["games"] == 500 < results["rounds"]
    assert sum(results["wins"]) == pytest.approx(1)
    assert results["seconds"] > 0
    assert all(f"`{key.removesuffix('_interval')}`" in MANUAL for key in results)


@pytest.mark.parametrize("flag", ["--rounds", "--games"])
def test_an_endless_game_takes_a_number_of_rounds(flag):
    assert json.loads(simulate(f"--endless {flag} 77 --json").out)["rounds"] == 77
    report = simulate(f"--endless {flag} 77").out
    assert "77 rounds" in report and "wins" not in report


@pytest.mark.slow
def test_a_bot_from_a_file_plays_from_a_fixed_start_and_is_written_as_csv(tmp_path):
    bot, file = tmp_path / "my [own] bot.py", tmp_path / "results.csv"
    bot.write_bytes((Path(__file__).parents[2] / "examples/strategy.py").read_bytes())
    line = "--games 500 --dealer 1 --start-lives 1,2 --json"
    results = json.loads(simulate(line, "--bots", f"{bot}:play, expert", "--csv", file).out)
    assert (results["dealer"], results["lives"]) == (1, [1, 2])
    rows = [
        row for row in csv.DictReader(file.read_text().splitlines()) if row["measure"] == "wins"
    ]
    assert [row["bot"] for row in rows] == [f"{bot}:play", "expert"]
    assert [float(row["mean"]) for row in rows] == results["wins"]


def test_sips_are_reported_only_to_tables_that_drink():
    assert "Sips a game" in simulate("--games 10 --preset drinking").out
    assert "sip" not in simulate("--games 10").out.lower()


def test_unwon_games_are_reported():
    assert "Nobody won" in simulate("--games 500 --final-tie carry --seed 1").out


@pytest.mark.parametrize(
    ("line", "name", "mark"),
    [
        ("--games 1 --preset drinking", "wins.PNG", b"\x89PNG"),
        ("--endless --rounds 50", "losses.svg", b"Lives lost a round"),
    ],
)
def test_plot_draws_a_picture(line, name, mark, tmp_path):
    assert simulate(line, "--plot", tmp_path / name).status == 0
    assert mark in (tmp_path / name).read_bytes()


def test_a_picture_that_cannot_be_written_does_not_cost_the_results(tmp_path):
    (tmp_path / "taken.svg").mkdir()
    status, out, err = simulate("--games 10 --json --plot", tmp_path / "taken.svg")
    assert (status, json.loads(out)["games"]) == (1, 10)
    assert "cannot write" in err


def test_the_expert_plays_from_the_data_folder(tmp_path):
    line = "--bots expert,tips --games 10 --jacks block --ties safe --data"
    status, _, err = simulate(line, tmp_path)
    assert status == 1 and "cuckoo solve --save" in err
    Shelf(tmp_path).save(arbitrary_playbook(preset(jacks="block", ties="safe"), 2))
    assert simulate(line, tmp_path).status == 0


def test_ctrl_c_stops_a_long_run_with_the_results_so_far():
    batches, play = count(), Batch.play

    def press_ctrl_c_in_the_fifth_batch(batch):
        if next(batches) == 5:
            signal.raise_signal(signal.SIGINT)
        play(batch)

    with patch.object(Batch, "play", press_ctrl_c_in_the_fifth_batch):
        status, out, err = simulate("--games 1000000000000 --threads 1 --json")
    assert (status, err) == (130, "cuckoo: stopped early: these are the results so far\n")
    assert sum(json.loads(out)["wins"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--bots tips,stedy", "did you mean steady?"),
        ("--bots tips", "2 to 26 players, not 1"),
        ("--bots ''", "2 to 26 players, not 0"),
        ("--games 0", "games must be a whole number from 1"),
        ("--games 99999999999999999999", "games must be a whole number from 1"),
        ("--threads 0", "threads must be"),
        ("--threads 100000", "threads must be"),
        ("--seed -1", "the seed must be"),
        ("--rounds 5", "--rounds needs --endless"),
        ("--endless --rounds 5 --games 5", "--rounds alone"),
        ("--plot wins.txt", "not 'wins.txt'"),
        ("--plot no/such/folder.png", "no such folder"),
        ("--csv no/such/folder.csv", "no such folder"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(line, cause):
    status, out, err = simulate(line)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_the_manual_shows_what_the_command_prints():
    line, shown = re.search(r"\$ cuckoo simulate (.*)\n([^`]*)```", MANUAL).groups()
    untimed = re.compile(r"in [\d.]+ s")
    assert untimed.sub("", simulate(line).out).split() == untimed.sub("", shown).split()


@pytest.mark.slow
@pytest.mark.parametrize("code", re.findall("```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_python_runs(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out
