"""Cuckoo, the card game: keep your card or force it on your neighbour. See docs/library.md."""

from cuckoo.engine.errors import CuckooError
from cuckoo.engine.game import Game
from cuckoo.engine.record import Record
from cuckoo.engine.rules import PRESETS, Rules, preset
from cuckoo.engine.view import Fact, Showdown, View

__all__ = [
    "PRESETS",
    "CuckooError",
    "Fact",
    "Game",
    "Record",
    "Rules",
    "Showdown",
    "View",
    "preset",
]
