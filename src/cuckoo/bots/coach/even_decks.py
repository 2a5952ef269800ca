"""As `likely_decks`, for hands of one card, where far fewer decks can give as good a figure.

Each hand that somebody has moved on is dealt again in turn, by how well each *free* card would fit
the moves, which is Gibbs's rule. The free cards then go to the other hands and the stock so that
luck evens out: in a batch, each of those places gets the lowest once, the next once, and so on.
"""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate
from operator import mul

from cuckoo.bots.coach.habits import Habits, mover_at
from cuckoo.bots.coach.situation import Origin, Situation, last_three
from cuckoo.engine.kernel.deck import Card
from cuckoo.engine.kernel.hands import NO_CARD

_SETTLING = 20
_WANTED = -1  # Stands for the card that is being dealt again.


def even_decks(
    habits: Habits, seen: Situation, luck: Callable[[], float]
) -> Iterator[list[list[Card]]]:
    """In batches, without end."""
    deck = _Deck(habits, seen, luck)
    for _ in range(_SETTLING):
        deck.stir()
    size = len(deck.free)
    while True:
        picks, offsets = (sorted(range(size), key=lambda _: luck()) for _ in range(2))
        batch = []
        for shift in range(size):
            deck.stir()
            batch.append(deck.dealt([picks[offset - shift] for offset in offsets]))
        yield batch


class _Deck:
    def __init__(self, habits: Habits, seen: Situation, luck: Callable[[], float]) -> None:
        self._habits, self._seen, self._luck = habits, seen, luck
        self._fits = cache(self._fits_of)
        cards = [card for card, copies in seen.unseen for _ in range(copies)]
        # Any of these would be face up if it had been dealt, so it is in the stock.
        self._loud = [card for card in cards if habits.kinds.shows(card, False)]
        self.free = [card for card in cards if card not in self._loud]
        self.free.sort(key=lambda _: luck())
        self._hands = [*seen.known, NO_CARD]  # By origin, and last of `NOBODY`.
        self._turns: dict[Origin, list[tuple[int, Origin, Origin, Origin]]] = {}
        self._untouched: list[Origin] = []
        for origin in (it for it, hand in enumerate(seen.known) if hand == NO_CARD):
            turns = [(n, it.held) for n, it in enumerate(seen.turns) if origin in it.held]
            if turns:
                self._turns[origin] = [(n, *last_three(held)) for n, held in turns]
                self._hands[origin] = self.free.pop()
            else:
                self._untouched.append(origin)

    def stir(self) -> None:
        hands, free, luck = self._hands, self.free, self._luck
        for origin, turns in self._turns.items():
            free.append(hands[origin])
            hands[origin], weights = _WANTED, None
            for number, hand, lost, lost_earlier in turns:
                fits = self._fits(origin, number, hands[hand], hands[lost], hands[lost_earlier])
                each = map(fits.__getitem__, free)
                weights = map(mul, weights, each) if weights else each
            totals = list(accumulate(weights or ()))
            hands[origin] = free.pop(bisect(totals, luck() * totals[-1], hi=len(free) - 1))

    def dealt(self, picks: list[int]) -> list[Card]:
        """With the free cards in this order, where 0 is the lowest."""
        free, cards = sorted(self.free), self._hands[:-1]
        stock = [free[pick] for pick in picks]
        for origin in self._untouched:
            cards[origin] = stock.pop()
        for card in self._loud:
            stock.insert(int(self._luck() * (len(stock) + 1)), card)
        return cards + stock

    def _fits_of(self, origin: Origin, number: int, *holding: Card) -> dict[Card, float]:
        """By card, how likely it makes a turn's move. One that would have been shown cannot."""
        seen, kinds = self._seen, self._habits.kinds
        board, _, move = seen.turns[number]
        mover, fits = mover_at(self._habits, board), {}
        for card, _ in seen.unseen:
            hand, lost, lost_earlier = (card if it == _WANTED else it for it in holding)
            is_hidden = not kinds.shows(card, seen.was_asked[origin])
            fits[card] = is_hidden * mover.likelihood((hand, lost, lost_earlier), move)
        return fits
