"""A researcher's own function, playing compiled."""

import os
import signal
import subprocess
import sys
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest

from cuckoo import CuckooError, preset
from cuckoo.engine.rules import Ties
from cuckoo.lab.report import plot
from cuckoo.lab.seat import DRAW, KEEP, NO_MOVE, SWAP, SWAP_BACK, Seat
from cuckoo.lab.simulator import running, simulate
from tests.cli.commands import CUCKOO

pytestmark = pytest.mark.slow  # Each bot is compiled, and the simulator once more for all of them.

ODDS = np.zeros(5)


def onward(seat):
    return DRAW if seat.is_dealer else SWAP


def at_random(seat):
    return KEEP if seat.luck < 0.5 else onward(seat)


def require(truth):
    if not truth:
        raise ValueError("the seat is wrong")


def test_a_copy_of_a_built_in_bot_does_as_well_and_a_seed_repeats_it():
    def wins(bot, threads):
        return simulate([bot, "tips", bot], games=150_000, seed=1, threads=threads).wins

    own = wins(at_random, 1)
    assert own == wins(at_random, 2)
    assert own[1].mean == pytest.approx(wins("random", 1)[1].mean, abs=0.006)


def test_a_seat_is_shown_what_it_knows_and_cannot_change_the_game():
    def checker(seat):
        me = seat.position
        require(seat.rules.ties == Ties.LAST and seat.moves[me] == NO_MOVE)
        require(1 <= seat.card == seat.high_card <= 13 and 1 <= seat.lives[me] <= 3)
        require(seat.is_dealer == (me == seat.players - 1) and (seat.gave > 0) == (me > 0))
        if me > 0:
            require(seat.moves[me - 1] == SWAP and seat.partners[me - 1] == me)
            require(seat.face_up[me - 1] == (seat.gave if seat.gave <= 3 else 0))
        seat.lives[me] = 99
        return onward(seat)

    assert max(simulate([checker] * 4, preset("ranter"), 500).lengths) <= 11


def test_with_a_pack_it_is_shown_strikes_and_undone_swaps():
    def checker(seat):
        require(seat.best == 21 and seat.suit == 0)
        for position in range(seat.position):
            # Only a Pig undoes a swap, and the first who offered the card is then struck.
            if seat.undone[position]:
                require(seat.partners[position] > position and seat.struck[: position + 1].any())
            if seat.moves[position] == SWAP and seat.face_up[position + 1] == 19:  # A Hussar.
                require(seat.struck[position] == 1)
        return onward(seat)

    def surprised(seat):
        require(not seat.undone[: seat.players].any())
        return onward(seat)

    assert simulate([checker] * 5, preset("kille"), 2000, seed=1).games == 2000
    with pytest.raises(CuckooError, match="the seat is wrong"):
        simulate([surprised] * 5, preset("kille"), 2000, seed=1)


def test_every_field_of_a_seat_is_documented():
    manual = (Path(__file__).parents[2] / "docs/library.md").read_text("utf-8")
    assert all(f"`{field.name}`" in manual for field in fields(Seat))


def test_an_edited_file_plays_as_edited(tmp_path):
    file, wins = tmp_path / "bot.py", []
    for least in (7, 0):
        source = f"return 0 if seat.card >= {least} else 1 + seat.is_dealer"
        file.write_text(f"def play(seat):\n    {source}")
        wins.append(simulate([f"{file}:play", "tips"], games=2000, seed=1).wins[0])
    assert wins[0].low > wins[1].high


def is_dealer(seat):
    return seat.is_dealer


def is_last(lives):
    return lives == 1


def test_a_helper_may_be_named_after_a_field_or_be_called_in_a_comprehension():
    def bot(seat):
        weak = sum([is_last(lives) for lives in seat.lives[: seat.players]])
        return KEEP if weak or is_dealer(seat) else SWAP

    assert simulate([bot, "tips"], games=10).games == 10


def test_a_bot_that_may_be_slow_has_results_from_its_first_game():
    assert next(running([onward, "tips"], preset(), 10**12)).games == 1


def test_a_files_name_is_drawn_as_it_is(tmp_path):
    results = replace(simulate(["tips"] * 2, games=10), bots=("$_$.py:play", "tips"))
    plot(results, tmp_path / "wins.png")
    assert (tmp_path / "wins.png").exists()


STUCK = """
def play(seat):
    if seat.card == 5:
        print("stuck")
    while seat.card == 5:
        pass
    return 0
"""


@pytest.fixture
def stuck_run(tmp_path):
    """In its own process, as a stuck thread ends only with that."""
    (tmp_path / "bot.py").write_text(STUCK)
    line = [*CUCKOO, "simulate", "--bots", "tips,bot.py:play", "--threads", "1", "--seed", "1"]
    env, pipe = os.environ | {"PYTHONUNBUFFERED": "1"}, subprocess.PIPE
    with subprocess.Popen(line, cwd=tmp_path, env=env, stdout=pipe, stderr=pipe, text=True) as run:
        try:
            assert run.stdout.readline() == "stuck\n"
            yield run
        finally:
            run.kill()


def test_a_bot_that_loops_for_ever_is_named_and_the_run_ends(stuck_run):
    _, err = stuck_run.communicate(timeout=60)
    assert stuck_run.returncode == 1 and err.count("\n") == 1
    assert "bot.py:play made no move in 10 seconds with card 5" in err


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_does_not_wait_for_a_bot_that_loops_for_ever(stuck_run):
    stuck_run.send_signal(signal.SIGINT)
    _, err = stuck_run.communicate(timeout=60)
    assert stuck_run.returncode == 130 and "Traceback" not in err


def for_ever(seat):
    return for_ever(seat)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda seat: SWAP, "illegal move with card .* SWAP, but the dealer can only DRAW"),
        (lambda seat: SWAP_BACK, "both_ways is off"),
        (lambda seat: 4, "4, which is not KEEP"),
        (lambda seat: 0 // seat.gave, "failed with card .* divide by zero"),
        (lambda seat: seat.lives[10**9], "IndexError"),
        (lambda seat: int(ODDS[seat.card]), "IndexError"),
        (lambda seat: seat.deck[0], "cannot be compiled: neither a Seat nor its rules have 'deck'"),
        (
            lambda seat: len(Path("x").name),
            r"cannot be compiled: .*Path.* \(test_own_bots.py, line",
        ),
        (lambda seat: "keep", "must always return KEEP"),
        (lambda seat: KEEP if seat.card > 6 else None, "must always return KEEP"),
        (lambda: KEEP, "one argument"),
        (for_ever, "calls itself"),
        ("missing.py:play", "there is no file"),
    ],
)
def test_a_faulty_bot_is_told_why_in_one_line(bot, cause):
    with pytest.raises(CuckooError, match=cause) as refusal:
        simulate([bot, "tips"], games=100, seed=1)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("def play(", "SyntaxError"), ("def other(seat): 0", "no function 'play'")],
)
def test_a_faulty_file_is_told_why(source, cause, tmp_path):
    (file := tmp_path / "bot.py").write_text(source)
    with pytest.raises(CuckooError, match=cause):
        simulate([f"{file}:play", "tips"])
