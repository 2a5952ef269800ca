"""A showdown that never happened, judged by the real rules."""

from collections.abc import Sequence

from cuckoo.engine.cards import read_hand
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.groups import is_in
from cuckoo.engine.kernel.showdown import find_beaten
from cuckoo.engine.kernel.state import Public, Round
from cuckoo.engine.rules import Rules


def could_lose(rules: Rules, hands: Sequence[str], position: int) -> bool:
    """Whether one of these hands, given in turn order, loses or is left to the luck of a redraw."""
    pack = pack_of(rules)
    held = [read_hand(hand, pack) for hand in hands]
    # With the stock used up, all who would have redrawn stay tied.
    round = Round(Public(len(held)), [], held, used=len(pack.cards))
    find_beaten(rules, round)
    return is_in(round.beaten, position)
