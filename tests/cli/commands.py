"""Running `cuckoo`: in this process for speed, or in its own where the process is the point."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from itertools import count
from typing import NamedTuple
from unittest.mock import patch

import pytest

from cuckoo import Game
from cuckoo.cli import main

CUCKOO = [sys.executable, "-m", "cuckoo"]


class Result(NamedTuple):
    status: int
    out: str
    err: str


def cuckoo(*args, typed="", encoding="utf-8"):
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, newline="\n") for _ in range(2))
    with (
        patch("sys.stdin", io.StringIO(typed)),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as stop,
    ):
        main([str(arg) for arg in args])
    out.seek(0)
    err.seek(0)
    return Result(stop.value.code, out.read(), err.read())


def seed_dealing(ranks):
    """A seed for two seats with which seat 1 deals, and the top cards have these ranks."""

    def fits(seed):
        game = Game("AB", seed=seed)
        game.deal()
        return game.dealer == 1 and game.deck[::3].startswith(ranks)

    return next(filter(fits, count()))
