"""A showdown that never happened, judged by the real rules."""

from collections.abc import Sequence
from typing import NamedTuple

from cuckoo.engine.cards import read_hand
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.groups import is_in
from cuckoo.engine.kernel.hands import NO_CARD
from cuckoo.engine.kernel.showdown import find_beaten
from cuckoo.engine.kernel.state import Public, Round
from cuckoo.engine.rules import Rules


class Holding(NamedTuple):
    hand: str
    is_sunk: bool
    is_dead: bool


def could_lose(rules: Rules, table: Sequence[Holding], position: int) -> bool:
    """Whether one of these hands, given in turn order, loses or is left to the luck of a redraw."""
    pack = pack_of(rules)
    held = [read_hand(each.hand, pack) for each in table]
    face_up = [hand if each.is_sunk else NO_CARD for hand, each in zip(held, table, strict=True)]
    dead = sum(each.is_dead << at for at, each in enumerate(table))
    public = Public(len(held), face_up=face_up, struck=dead, on_last_life=dead)
    # With the stock used up, all who would have redrawn stay tied.
    round = Round(public, [], held, used=len(pack.cards))
    find_beaten(rules, round)
    return is_in(round.beaten, position)
