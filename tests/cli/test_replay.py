import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cuckoo.engine.record import MAX_RECORD_BYTES
from tests.cli.commands import CUCKOO, cuckoo

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/data/record-1.json"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, deck="Ac 9h", moves=("keep", "keep"), **fields):
    record = {"format": 1, "players": ["Ada", "Bo"], "dealer": 1, **fields}
    Path(name).write_text(json.dumps({**record, "rounds": [{"deck": deck, "moves": moves}]}))
    return name


def test_the_manual_shows_what_is_printed():
    page = (ROOT / "docs/formats.md").read_text("utf-8")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    Path("game.json").write_text(blocks["json"])
    _, told, as_json = re.split(r"\$ cuckoo .*\n", blocks["console"])
    assert cuckoo("replay", "game.json") == (0, told, "")
    assert cuckoo("replay", "game.json", "--json") == (0, as_json, "")
    Path("game.json").write_text(blocks["json"].replace("keep", "draw"))
    assert cuckoo("replay", "game.json") == (1, "", blocks["text"])


def test_each_bad_file_gets_one_line_and_the_rest_are_replayed():
    with Path("huge.json").open("wb") as huge:
        huge.truncate(MAX_RECORD_BYTES + 1)
    Path("folder").mkdir()
    bad = ["missing.json", "huge.json", "folder", write("short.json", deck="Ac")]
    status, out, err = cuckoo("replay", "--json", write("a.json"), *bad, write("b.json"))
    assert status == 1
    assert [json.loads(line)["file"] for line in out.splitlines()] == ["a.json", "b.json"]
    assert [line.split(": ")[1] for line in err.splitlines()] == bad


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\x1b[2JAda", r"\x1b[2JAda"),
        ("A\r\nda\x9b", r"A\r\nda\x9b"),
        ("\ud800\u202e", r"\ud800\u202e"),
        ("[red]{seat}:smile:", "[red]{seat}:smile:"),
        ("👩\u200d🚀 Zoë", "👩\u200d🚀 Zoë"),
    ],
)
def test_names_stay_text(name, shown):
    assert (
        f"\n  {shown} loses a life.\n"
        in cuckoo("replay", write("a.json", players=[name, "Bo"])).out
    )


def test_a_file_name_stays_on_its_one_line():
    assert cuckoo("replay", "a\n\x1b.json").err.startswith(r"cuckoo: a\n\x1b.json: ")


def test_a_windows_code_page_gets_letters_for_suits():
    result = cuckoo("replay", write("a.json", players=["李", "Zoë"]), encoding="cp1252")
    assert "Hands: ? Ac, Zoë 9h" in result.out


def test_a_record_can_come_from_standard_input():
    run = subprocess.run(
        [*CUCKOO, "replay", "-", "--json"], input=SAMPLE.read_bytes(), capture_output=True
    )
    assert json.loads(run.stdout)["winners"] == [0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no EPIPE")
def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(
        [*CUCKOO, "replay", SAMPLE], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.close()
        assert run.stderr.read() == b""


def test_the_review_finds_that_keeping_an_ace_is_a_mistake():
    told = cuckoo("replay", write("a.json"), "--review", "--data", ".").out
    assert "  Ada\n    Accuracy: 0%, on one decision.\n    Luck was about even." in told
    assert "The worst decision was in round 1.\n" in told
    assert (
        "a mistake: You kept. Your Ace is certain to lose if you keep it."
        " Keeping the Ace loses 100%" in told
    )
    assert "  Bo\n    Accuracy: 100%" in told
    ada, _ = json.loads(cuckoo("replay", "a.json", "--review", "--json", "--data", ".").out)[
        "review"
    ]
    assert (ada["seat"], ada["best"], ada["mistake"]) == (0, "swap", True)


def test_an_endless_game_has_winners_once_it_is_ended():
    going, ended = (
        cuckoo("replay", write("a.json", rules={"endless": True}, ended=ended)).out
        for ended in (False, True)
    )
    assert going.endswith("The game stops after one round.\nLosses: Ada 1, Bo 0\n")
    assert ended == going + "Bo wins, with the fewest losses!\n"


def test_with_no_table_the_review_is_an_estimate():
    write("a.json", rules={"jacks": "block", "kings": "stop"})
    assert "That is an estimate." in cuckoo("replay", "a.json", "--review", "--data", ".").out


@pytest.mark.parametrize(
    ("endless", "first", "says"),
    [
        (False, "9", "which costs a life! The round goes on."),
        (True, "9", "which counts as a loss!"),
        (False, "9", "Cy has the lowest card: a Vase."),
        (False, "fool", "Cy has the lowest card that counts: a Vase."),
    ],
)
def test_a_strike_and_its_showdown_are_told_as_they_are(tmp_path, endless, first, says):
    record = {
        "format": 1,
        "rules": {"pack": "gnav", "endless": endless},
        "players": ["Ada", "Bo", "Cy"],
        "dealer": 2,
        "rounds": [{"deck": f"{first} dragoon pot", "moves": ["swap", "keep"]}],
    }
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    assert says in cuckoo("replay", file).out
