"""Decks for the sampler, each coming up as often as it would have led to what the seat has seen.

Once many have moved, hardly any shuffle would. So one deck is stirred instead: its unseen cards
trade places, and a trade stands or is taken back by Metropolis's rule.
"""

from collections.abc import Callable, Iterator

from cuckoo.bots.coach.habits import Habits, mover_at
from cuckoo.bots.coach.situation import Origin, Situation
from cuckoo.engine.kernel.deck import Card
from cuckoo.engine.kernel.hands import NO_CARD, first_card, hand_of, second_card
from cuckoo.engine.kernel.state import STOCK

_SETTLING, _BATCH = 20, 40
_MISFIT = 1e-12  # Not quite 0, so that stirring finds its way to a deck that fits.
_TOP = 4  # The cards of the stock that are stirred every time, since they are likely to be used.


def likely_decks(
    habits: Habits, seen: Situation, luck: Callable[[], float]
) -> Iterator[list[list[Card]]]:
    """In batches, without end."""
    deck = _Deck(habits, seen, luck)
    unseen = [at for at, it in enumerate(deck.origins) if it == STOCK or not seen.known[it]]
    in_play = [at for at in unseen if at < seen.now.players * habits.rules.hand + _TOP]

    def stirred() -> list[Card]:
        for one in in_play:
            other = unseen[int(luck() * len(unseen))]
            before = deck.likelihood(one, other)
            deck.trade(one, other)
            if deck.likelihood(one, other) < before * luck():
                deck.trade(one, other)
        return deck.cards.copy()

    for _ in range(_SETTLING):
        stirred()
    while True:
        yield [stirred() for _ in range(_BATCH)]


class _Deck:
    def __init__(self, habits: Habits, seen: Situation, luck: Callable[[], float]) -> None:
        self._kinds, self._seen = habits.kinds, seen
        self._players, self._each = seen.now.players, habits.rules.hand
        firsts = [first_card(it) or card for it, card in zip(seen.known, seen.shown, strict=True)]
        dealt = [*firsts, *map(second_card, seen.known)][: self._players * self._each]
        spare = sorted((card for card, n in seen.unseen for _ in range(n)), key=lambda _: luck())
        self.cards = [card or spare.pop() for card in dealt] + spare
        self.origins = [*range(self._players)] * self._each + [STOCK] * len(spare)
        """By place in the deck, who is dealt the card."""
        self._movers = [mover_at(habits, turn.board) for turn in seen.turns]
        # By origin: the hand's kind, whether it would show what it did, and the turns that saw it.
        self._hands, self._fits = list(seen.known), {STOCK: 1.0}
        self._turns: dict[Origin, set[int]] = {STOCK: set()}
        for origin in range(self._players):
            self._turns[origin] = {n for n, turn in enumerate(seen.turns) if origin in turn.held}
            self._look_at(origin)

    def trade(self, one: int, other: int) -> None:
        self.cards[one], self.cards[other] = self.cards[other], self.cards[one]
        self._look_at(self.origins[one])
        self._look_at(self.origins[other])

    def likelihood(self, one: int, other: int) -> float:
        """Of all that was seen which turns on the cards in these two places."""
        mine, theirs, hands = self.origins[one], self.origins[other], self._hands
        likelihood = self._fits[mine] * self._fits[theirs]
        for number in self._turns[mine] | self._turns[theirs]:
            _, held, move = self._seen.turns[number]
            hand, lost, lost_earlier, *_ = *[hands[origin] for origin in held], NO_CARD, NO_CARD
            likelihood *= self._movers[number].likelihood((hand, lost, lost_earlier), move)
        return likelihood

    def _look_at(self, origin: Origin) -> None:
        if origin != STOCK:
            second = self.cards[origin + self._players] if self._each == 2 else NO_CARD
            hand, seen = hand_of(self.cards[origin], second), self._seen
            self._hands[origin] = self._kinds.of(hand)
            fits = self._kinds.shows(hand, seen.was_asked[origin]) == seen.shown[origin]
            self._fits[origin] = 1.0 if fits else _MISFIT
