"""Hands that are played alike are one kind, and one of them stands for all."""

from functools import cache
from itertools import product

from cuckoo.engine.kernel.deck import MOST_SUITS, WORST, Card, pack_of, rank
from cuckoo.engine.kernel.hands import (
    NO_CARD,
    Hand,
    answering_card,
    first_card,
    hand_of,
    lowest_card,
    second_card,
)
from cuckoo.engine.kernel.state import Move, Round
from cuckoo.engine.kernel.trading import deal, play
from cuckoo.engine.rules import Rules, Ties

_PLAIN = (WORST + 4) * MOST_SUITS  # A card with no power under any rules.


class Kinds:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.of, self.shows = cache(self._of), cache(self._shows)
        faces = sorted({self.face(card) for card in pack_of(rules).cards})
        hands = faces if rules.hand == 1 else [hand_of(*two) for two in product(faces, repeat=2)]
        every = sorted(set(map(self.of, hands)), key=lambda kind: (lowest_card(kind), kind))

        self.standing = {kind: lowest_card(kind) for kind in every}
        """By kind, lowest first: the card that counts at the showdown."""
        first: dict[int, Hand] = {}
        self.manner = {kind: first.setdefault(rank(self.shows(kind, True)), kind) for kind in every}
        """By kind, one that stands for all that answer a swap as it does."""
        self.rivals = {kind: self._rivals(kind) for kind in every}
        """By kind: a typical lower one, an equal one and a typical higher one."""

    def face(self, card: Card) -> Card:
        """One card for all that count the same."""
        return card if self.rules.ties == Ties.SUIT else rank(card) * MOST_SUITS

    def roughly(self, lost: Hand, held: Hand) -> Hand:
        """The others are taken to mind only whether a hand that they lost was lower or higher."""
        if lost == NO_CARD:
            return NO_CARD
        theirs, own = self.standing[lost], self.standing[held]
        return self.rivals[held][(theirs >= own) + (theirs > own)]

    def _of(self, hand: Hand) -> Hand:
        low = self.face(lowest_card(hand))
        if self.rules.hand == 1 or hand == NO_CARD:
            return low
        return hand_of(low, max(low, rank(answering_card(self.rules, hand)) * MOST_SUITS))

    def _shows(self, hand: Hand, is_asked: bool) -> Card:
        """The card that the kernel turns up, in a round of two where the hand is the dealer's."""
        round = Round()
        round.deck[:4] = _PLAIN, first_card(hand), _PLAIN, second_card(hand)
        deal(self.rules, round, 2)
        if is_asked:
            round.public.turn = 0
            play(self.rules, round, Move.SWAP)
        return max(round.public.face_up)

    def _rivals(self, kind: Hand) -> tuple[Hand, Hand, Hand]:
        own = self.standing[kind]
        takeable = [each for each in self.standing if not answering_card(self.rules, each)]
        lower = [each for each in takeable if self.standing[each] < own] or [kind]
        higher = [each for each in takeable if self.standing[each] > own] or [max(self.standing)]
        return lower[len(lower) // 2], kind, higher[(len(higher) - 1) // 2]
