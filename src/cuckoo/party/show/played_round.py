"""A whole round, as the cuckoo and the awards look back on it."""

from collections.abc import Collection

from cuckoo.engine.cards import worth
from cuckoo.engine.paths import Arrival, Origin, arrivals, journey
from cuckoo.engine.rules import Rules
from cuckoo.engine.what_if import Holding, could_lose
from cuckoo.party.protocol.story import Reveal

REFUSALS = ("block", "stop", "refuse", "dead_end")
EXTREME = 4
"""So many of the worst ranks are low, and so many of the best are high."""


class PlayedRound:
    """`unchosen` are the seats whose move was a stand-in's, or the only one that their hand had."""

    def __init__(self, rules: Rules, reveal: Reveal, unchosen: Collection[int] = ()) -> None:
        self.rules, self.reveal, self.unchosen = rules, reveal, unchosen
        self.last = {fact.kind: fact for fact in reveal.facts}  # Of each kind.
        self.moved = arrivals(reveal.facts)
        deal = self.last["deal"].leaves
        self.order = deal.order or () if deal else ()
        self.held: dict[int, Origin] = {seat: seat for seat in self.order}
        self.held |= {arrival.seat: arrival.hand for arrival in self.moved}
        self._swapped = {arrival.hand for arrival in self.moved if arrival.giver is not None}
        is_final_tie = "final_tie" in self.last  # Nobody loses by it, unless it is broken by a cut.
        self.losers = [it for it in reveal.losers if not (is_final_tie and reveal.lives[it])]
        self.beaten = [] if is_final_tie else reveal.beaten

    def journey(self, seat: int) -> list[Arrival]:
        return journey(self.moved, seat)

    def seats_of(self, *kinds: str) -> list[int | None]:
        return [fact.seat for fact in self.reveal.facts if fact.kind in kinds]

    def worth(self, hand: Origin) -> int:
        return worth(self.rules, self.reveal.hand(hand), hand in self._swapped)

    def was_in_trouble(self, draw: Arrival) -> bool:
        """Whether the hand that a draw threw away could have lost."""
        kept, dead = self.held | {draw.seat: draw.replaced}, self.seats_of("dead")
        table = [
            Holding(self.reveal.hand(hand), self.worth(hand) == 0, seat in dead)
            for seat, hand in kept.items()
        ]
        return could_lose(self.rules, table, self.order.index(draw.seat))
