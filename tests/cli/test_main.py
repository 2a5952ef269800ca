"""What all commands share, and `cuckoo rules`."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from cuckoo import PRESETS, CuckooError, preset
from cuckoo.cli import COMMANDS
from cuckoo.cli.lab import check_ready
from cuckoo.cli.options import flag_name
from cuckoo.engine.rules import SETTINGS
from cuckoo.text.explain import title
from tests.cli.commands import CUCKOO, cuckoo


def test_version():
    assert cuckoo("--version") == (0, f"cuckoo {version('cuckoo-cards')}\n", "")


def test_help_is_also_a_command():
    assert cuckoo("help", "rules") == cuckoo("rules", "--help")


def test_help_lists_every_command_and_imports_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *CUCKOO[1:], "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert all(f"\n  {command} " in run.stdout for command in COMMANDS)
    assert "typer" in imported
    assert not imported & {"aiohttp", "numba", "numpy", "rich"}


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_setting_has_a_flag(setting):
    value, flag = setting.values[-1], flag_name(setting.name)
    result = cuckoo("rules", "--preset", "drinking", *([flag] if value is True else [flag, value]))
    assert result.out.startswith(f"{title(preset('drinking', **{setting.name: value}))}\n")


def test_a_switch_can_be_turned_off_and_names_are_read_loosely():
    result = cuckoo("rules", "--preset", "Both-Ways", "--no-both-ways", "--kings", "STOP")
    assert result.out.startswith("Drinking (Kings: Stop)\n")


@pytest.mark.parametrize(
    ("typed", "suggestion"),
    [
        ("--port 9000", "cuckoo serve --host home --port 9000"),
        ("plya", "did you mean play?"),
        ("rules --drawnking taken", "--drawn-king"),
        ("rules --kings stpo", "did you mean stop?"),
        ("rules --preset drinkng", "did you mean drinking?"),
        ("rules --lives 10", "from 1 to 9"),
        ("play --bots tips,stedy", "did you mean steady?"),
    ],
)
def test_a_mistake_gets_a_suggestion(typed, suggestion):
    status, out, err = cuckoo(*typed.split())
    assert status != 0 and out == ""
    assert suggestion in err.splitlines()[-1]


def test_rules_are_explained_and_presets_listed():
    assert "A Queen passes the asker on" in cuckoo("rules", "--preset", "cucu").out
    listed = [
        line.split()[0] for line in cuckoo("rules", "--list").out.splitlines() if line[0] != " "
    ]
    assert listed == list(PRESETS)


def test_without_the_lab_extra_the_guard_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    with pytest.raises(CuckooError, match=r'pip install "\.\[lab]"'):
        check_ready(None)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("args", ["rules", "--help", "play", "replay tests/data/record-1.json"])
def test_a_full_disk_gets_one_line(args):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            [*CUCKOO, *args.split()],
            input=b"keep\n",
            stdout=full,
            stderr=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
        )
    assert (run.returncode, run.stderr) == (1, b"cuckoo: No space left on device\n")


def test_a_piped_backup_that_is_refused_is_named_as_such(tmp_path):
    run = subprocess.run(
        [*CUCKOO, "restore", "-", "--data", tmp_path], input=b"", capture_output=True
    )
    assert run.stderr.strip() == b"cuckoo: standard input is not a Cuckoo store"
