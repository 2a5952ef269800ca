"""Bots: from what one seat knows, to a move.

A bot is a kernel-style function of the rules, the public knowledge, its own private knowledge and
one random number, so the same function plays at a live table and, compiled, in the simulator.
The expert also takes its table, from a `Shelf`.
"""

from random import Random

from cuckoo.bots import expert, simple, steady
from cuckoo.bots.shelf import Shelf
from cuckoo.engine.errors import CuckooError, pick
from cuckoo.engine.view import View

__all__ = ["BOTS", "NAMES", "Shelf", "choose"]

BOTS = {"random": simple.random, "tips": simple.tips, "steady": steady.steady}
"""The bots that need no table."""
NAMES = (*BOTS, "expert")

_RNG = Random()
_SHIPPED = Shelf()


def choose(bot: str, view: View, rng: Random = _RNG, shelf: Shelf = _SHIPPED) -> str:
    """The move that the named bot makes with this view."""
    if not view.moves:
        raise CuckooError("it is not this seat's turn")
    known = view.rules, view.public, view.private, rng.random()
    if (name := pick("bot", bot, NAMES)) in BOTS:
        return BOTS[name](*known).name.lower()
    return expert.expert(*known, shelf.table(view.rules, view.public.players).tree).name.lower()
