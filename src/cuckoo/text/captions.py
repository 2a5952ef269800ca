"""Facts, cards and names as lines of text that are safe to print."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from cuckoo.engine.cards import face_of, suit_of
from cuckoo.engine.view import Fact
from cuckoo.text import Language
from cuckoo.text import language as english
from cuckoo.text.phrase import Item, phrase, rank_of

# Controls, line breaks, direction overrides and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def inert(text: object) -> str:
    """Text from outside, with whatever would steer a terminal spelled out instead."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], str(text))


class Narrator:
    """Puts one table's facts into words. `symbols` says whether the screen can write suits."""

    def __init__(
        self, players: Sequence[str], symbols: bool = True, language: Language | None = None
    ) -> None:
        self.symbols = symbols
        self.language = language or english()
        self._letters: dict[str, str] = {"T": "10", **self.language.topic("cards")["letters"]}
        names = [inert(name).strip() for name in players]
        uses = Counter(names)
        self.names = [
            name
            if name and uses[name] == 1
            else self.language.text("terminal.lists.seat", name=name, seat=seat).strip()
            for seat, name in enumerate(names)
        ]

    def cards(self, written: str) -> str:
        return " ".join(self.letter(card) + self.pip(card) for card in written.split())

    def definite(self, written: str) -> str:
        """As a sentence has it: "9♥", but "the Fool"."""
        if any(map(suit_of, written.split())):
            return self.cards(written)
        return self.language.fill("{card:the}", {"card": rank_of(written)})

    def letter(self, card: str) -> str:
        """What the card has in its corners. One with no suit has its whole name."""
        if not suit_of(card):
            return self.language.say(rank_of(card))
        face = face_of(card)
        return self._letters.get(face, face)

    def pip(self, card: str) -> str:
        suit = suit_of(card)
        return _SUITS[suit] if suit and self.symbols else suit

    def caption(self, fact: Fact) -> str:
        ranks: list[Item] = [rank_of(card) for card in fact.cards.split()]
        return self.language.text(
            f"captions.{fact.kind}",
            seat="" if fact.seat is None else self.names[fact.seat],
            other="" if fact.other is None else self.names[fact.other],
            seats=self.named(fact.seats),
            cards=self.cards(fact.cards) if any(map(suit_of, fact.cards.split())) else ranks,
            card=ranks,
            count=fact.count,
        )

    def named(self, seats: Iterable[int]) -> list[Item]:
        return [self.names[seat] for seat in seats]

    def hands(self, by_seat: Iterable[str]) -> list[Item]:
        """Such as "Ada 9♥" and "Cy 2♣", without the seats that have nothing to show."""
        return [
            phrase("terminal.lists.hand", name=name, cards=self.cards(hand))
            for name, hand in zip(self.names, by_seat, strict=True)
            if hand
        ]

    def counts(self, by_seat: Iterable[int]) -> list[Item]:
        return [
            phrase("terminal.lists.count", name=name, count=count)
            for name, count in zip(self.names, by_seat, strict=True)
        ]
