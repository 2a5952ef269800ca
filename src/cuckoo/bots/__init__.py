"""Bots: from what one seat knows, to a move.

A bot is a kernel-style function of the rules, the public knowledge, its own private knowledge and
one random number, so the same function plays at a live table and, compiled, in the simulator.
"""

from random import Random

from cuckoo.bots import simple, steady
from cuckoo.engine.errors import CuckooError, pick
from cuckoo.engine.view import View

BOTS = {"random": simple.random, "tips": simple.tips, "steady": steady.steady}

_RNG = Random()


def choose(bot: str, view: View, rng: Random = _RNG) -> str:
    """The move that the named bot makes with this view."""
    if not view.moves:
        raise CuckooError("it is not this seat's turn")
    move = BOTS[pick("bot", bot, BOTS)](view.rules, view.public, view.private, rng.random())
    return move.name.lower()
