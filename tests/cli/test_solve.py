import json
import shlex
from pathlib import Path
from unittest.mock import patch

import pytest

from cuckoo import preset
from cuckoo.bots import Shelf
from cuckoo.lab import solver
from tests.cli.commands import cuckoo

MANUAL = (Path(__file__).parents[2] / "docs/strategy.md").read_text("utf-8")
LIBRARY = (Path(__file__).parents[2] / "docs/library.md").read_text("utf-8")


def solve(line, *more):
    return cuckoo("solve", *shlex.split(line), *more)


def test_json_has_the_losses_and_the_exploitability():
    status, out, err = solve("--preset le_her --players 2 --json")
    solution = json.loads(out)
    assert (status, err) == (0, "")
    assert solution["loss"][1] == pytest.approx(11327 / 22100)
    assert solution["exploitability"] < 1e-9 and solution["exact"]
    assert solution["chart"][1]["quiet"]["8"] == {"keep": 3 / 8, "draw": 5 / 8}
    assert all(f"`{key}`" in LIBRARY for key in solution)


@pytest.mark.parametrize("line", ["--preset le_her --players 2", "--players 3"])
def test_the_manual_has_the_chart_that_is_printed(line):
    printed = solve(line).out
    rows = [row.rstrip() for row in printed.split("\n\n")[1].splitlines()]
    assert "\n".join(rows) in MANUAL
    assert "exactly" in printed and "within the target" in printed


def test_falling_short_is_said_and_measured():
    status, out, _ = solve("--players 6 --effort 0.01")
    solution = json.loads(solve("--players 6 --effort 0.01 --json").out)
    assert solution["shortfall"] == pytest.approx(solution["interval"][1] - 0.001)
    assert status == 0
    assert f"misses the target of 0.001 by up to {solution['shortfall']:.5f}" in out


def test_unless_told_how_hard_to_work_it_tries_again_until_the_target_is_met():
    short, met = solver.solve(preset(), 6, effort=0.01), solver.solve(preset(), 2)
    with patch.object(solver, "solve", side_effect=[short, met, short]) as attempts:
        assert "within the target" in solve("--players 6").out
    assert [call.kwargs["effort"] for call in attempts.call_args_list] == [1, 4]


def test_saving_covers_every_smaller_table_and_loses_no_larger_one(tmp_path):
    rules, flags = preset(ties="redraw"), ("--effort", 0.01, "--save", "--data", tmp_path)
    status, out, err = solve("--ties redraw --players 4 --json", *flags)
    assert (status, json.loads(out)["players"]) == (0, 4)
    assert "ties-redraw.table" in err
    assert Shelf(tmp_path).covers(rules, 4) and not Shelf(tmp_path).covers(rules, 5)
    solve("--ties redraw --stake 9 --players 2", *flags)
    assert Shelf(tmp_path).covers(rules, 4)


def test_saving_builds_on_the_shipped_tables(tmp_path):
    solve("--players 13 --effort 0.01 --save --data", tmp_path)
    assert Shelf(tmp_path).covers(preset(), 13)
    assert Shelf(tmp_path).strategies(preset())[12] == Shelf().strategies(preset())[12]


@pytest.mark.slow
def test_a_folder_that_cannot_be_written_is_named_after_the_chart_is_printed(tmp_path):
    (tmp_path / "file").touch()
    status, out, err = solve("--ties redraw --players 2 --save --data", tmp_path / "file")
    assert status == 1 and "Dealer" in out
    assert err.startswith("cuckoo: cannot save") and err.count("\n") == 1


def test_a_table_whose_every_deal_is_cancelled_has_nothing_to_chart(tmp_path):
    line = "--players 19 --deck 40 --hand 2 --kings cancel --effort 0.01 --plot"
    status, out, _ = solve(line, tmp_path / "chart.svg")
    assert status == 0 and "nothing to chart" in out


def test_the_chart_is_drawn(tmp_path):
    assert solve("--preset both_ways --players 2 --plot", tmp_path / "chart.svg").status == 0
    assert "swap back" in (tmp_path / "chart.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--players 1", "2 to 26 players"),
        ("--players 26 --hand 2", "2 to 25 players"),
        ("--effort 0", "--effort must be"),
        ("--effort nan", "--effort must be"),
        ("--plot chart.txt", "--plot draws"),
        ("--kings rule", "unknown value for kings"),
    ],
)
def test_bad_input_is_refused_in_a_line(line, cause):
    status, out, err = solve(line)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_saving_never_replaces_a_better_table(tmp_path):
    assert "Not saved" in solve("--players 5 --effort 0.01 --save --data", tmp_path).err
    assert Shelf(tmp_path).strategies(preset()) == Shelf().strategies(preset())
