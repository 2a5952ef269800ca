"""The cards that a seat has not seen, and which of them each deal has used so far."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from cuckoo.bots.playouts.deals import EVERY_DEAL, Deals, Spin, Spread, Wheel, wheel
from cuckoo.bots.playouts.kinds import Kinds
from cuckoo.engine.kernel.deck import Card, rank
from cuckoo.engine.kernel.hands import NO_CARD, Hand, hand_of

Unseen: TypeAlias = tuple[tuple[Card, int], ...]
"""Each face, with the copies of it that may be anywhere."""


class Ways(NamedTuple):
    """How the unseen cards can make up a hand, by its kind."""

    number: dict[Hand, float]
    faces: list[dict[Hand, Wheel]]  # For each of its hidden cards, from the lowest.
    takes: dict[Hand, list[tuple[Card, float]]]  # How many of each face, on average.


@lru_cache(maxsize=512)
def ways_to_hold(kinds: Kinds, unseen: Unseen, shown: Card, was_asked: bool | None) -> Ways:
    """For a hand that shows this card, or none. `None` is for the stock, which shows nothing."""
    hidden, copies = kinds.rules.hand - (shown != NO_CARD), dict(unseen)
    count: dict[Hand, float] = defaultdict(float)
    slots: list[dict[Hand, dict[Card, float]]] = [defaultdict(dict) for _ in range(hidden)]
    for faces in product(copies, repeat=hidden):
        hand = hand_of(*(*faces, shown)[:2])
        if was_asked is None or rank(kinds.shows(hand, was_asked)) == rank(shown):
            ways: float = prod([copies[face] for face in faces])
            if rank(faces[0]) == rank(shown):
                ways /= 2  # Of a pair, the other card was as likely to be shown.
            count[kind := kinds.of(hand)] += ways
            for slot, face in zip(slots, sorted(faces), strict=True):
                slot[kind][face] = slot[kind].get(face, 0) + ways
    takes = {
        kind: [(face, ways / total) for slot in slots for face, ways in slot[kind].items()]
        for kind, total in count.items()
    }
    return Ways(count, [{kind: wheel(slot[kind]) for kind in slot} for slot in slots], takes)


class Pool:
    def __init__(self, unseen: Unseen, hand_size: int, luck: Iterator[Spin]) -> None:
        self._hand_size, self._luck = hand_size, luck
        self._free = {face: [EVERY_DEAL] * copies for face, copies in unseen}

    def take(self, ways: Ways, hands: Spread) -> Deals:
        """Pick cards for these kinds of hand. Returns the deals in which they were still free."""
        if self._hand_size == 1:
            return self._take_card(hands)
        before, found = {face: free.copy() for face, free in self._free.items()}, EVERY_DEAL
        for wheels in ways.faces:
            found &= self._take_card(next(self._luck).draw(wheels, hands))
        for face, free in self._free.items():  # Half a hand goes back.
            free[:] = [
                was ^ (was ^ now) & found for was, now in zip(before[face], free, strict=True)
            ]
        return found

    def _take_card(self, faces: Spread) -> Deals:
        spin, found = next(self._luck), 0
        picks: dict[int, list[Deals]] = {}
        for face, deals in faces.items():
            free = self._free[face]
            if len(free) not in picks:
                picks[len(free)] = spin.divide(len(free))
            for copy, picked in enumerate(picks[len(free)]):
                taken = deals & picked & free[copy]
                free[copy] ^= taken
                found |= taken
        return found
