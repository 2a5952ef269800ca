"""What each move loses on average, found by dealing the unseen cards afresh and playing on.

The luck is the same every time, so the same view gets the same figures on any machine.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from cuckoo.bots.expert import moves_at
from cuckoo.bots.playbook import Playbook
from cuckoo.bots.playouts.deals import Spread, spins, union
from cuckoo.bots.playouts.habits import Habits, habits_of
from cuckoo.bots.playouts.showdown import Losses
from cuckoo.bots.playouts.situation import Situation, situation
from cuckoo.bots.playouts.trading import Trading
from cuckoo.bots.playouts.unseen import deal_afresh
from cuckoo.engine.kernel.deck import MOST_RANKS
from cuckoo.engine.kernel.hands import value
from cuckoo.engine.kernel.state import Move
from cuckoo.engine.view import View

_DOUBT = 2.0  # Added to every sum of squares, for whatever has not come up.


class Tally(NamedTuple):
    """One move's play-outs."""

    loss: float  # In lives, on average.
    error: float  # The standard error of that.
    gain: float  # How often the move itself brought a higher hand.
    was_safe: bool  # In any deal.


class PlayOuts(NamedTuple):
    tallies: dict[Move, Tally]
    covered: float  # How often somebody else holds a lower hand, as things stand.


def play_out(view: View, playbook: Playbook | None, most: int) -> PlayOuts:
    """Try each move on the same deals. No round costs more than `most` lives."""
    habits = habits_of(view.rules, playbook)
    return _play_out(habits, situation(view, habits.kinds), most)


@lru_cache(maxsize=1024)
def _play_out(habits: Habits, seen: Situation, most: int) -> PlayOuts:
    now, luck = seen.now, spins()
    dealt = deal_afresh(habits, seen, luck)
    later = {turn: next(luck) for turn in range(now.turn + 1, len(now.moves))}
    own = value(seen.known[seen.held[now.turn][0]])

    def share(hands: Sequence[Spread], values: range) -> float:
        found = union(at for each in hands for kind, at in each.items() if value(kind) in values)
        return (found & dealt.deals).bit_count() / dealt.deals.bit_count()

    tallies = {}
    for move in moves_at(habits.rules, now.public()):
        trading = Trading(habits, now, dealt)
        trading.make(move)
        gain = share([trading.hands[now.turn]], range(own + 1, MOST_RANKS + 1))
        tallies[move] = _tally(trading.finish(later), most, gain)
    return PlayOuts(tallies, share([held[0] for held in dealt.held], range(own)))


def _tally(lost: Losses, most: int, gain: float) -> Tally:
    counts = [
        (min(lives, most), deals.bit_count() / len(each))
        for each, deals in lost.items()
        for lives in each
    ]
    total = sum(count for _, count in counts)
    mean = sum(lives * count for lives, count in counts) / total
    squares = sum((lives - mean) ** 2 * count for lives, count in counts)
    return Tally(mean, sqrt(squares + _DOUBT) / total, gain, any(0 in each for each in lost))
