"""Cards and hands as integers, and the powers that they have.

A card is `4 * rank + suit`, so cards compare by rank and then by suit. A hand holds its first
card in the low bits and any second card above them: a hand of one card is that card.
"""

from typing import TypeAlias

from cuckoo.engine.rules import Jacks, Kings, Queens, Rules

Card: TypeAlias = int
Hand: TypeAlias = int

NO_CARD = 0
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
_CARD_BITS = 6


def rank(card: Card) -> int:
    return card >> 2


def hand_of(first: Card, second: Card) -> Hand:
    return first | second << _CARD_BITS


def first_card(hand: Hand) -> Card:
    return hand & (1 << _CARD_BITS) - 1


def second_card(hand: Hand) -> Card:
    return hand >> _CARD_BITS


def lowest_card(hand: Hand) -> Card:
    second = second_card(hand)
    return hand if second == NO_CARD else min(first_card(hand), second)


def value(hand: Hand) -> int:
    return rank(lowest_card(hand))


def has_power(rules: Rules, card: Card) -> bool:
    if rank(card) == KING:
        return rules.kings != Kings.NORMAL
    if rank(card) == QUEEN:
        return rules.queens != Queens.NORMAL
    return rank(card) == JACK and rules.jacks != Jacks.NORMAL


def answering_card(rules: Rules, hand: Hand) -> Card:
    """The highest card that has a power (of a pair, the first dealt), or `NO_CARD`."""
    first, second = first_card(hand), second_card(hand)
    answer = first if has_power(rules, first) else NO_CARD
    return second if rank(second) > rank(answer) and has_power(rules, second) else answer


def is_fixed(rules: Rules, hand: Hand) -> bool:
    """A hand that answers with a King or a skipping Queen may only be kept."""
    answer = rank(answering_card(rules, hand))
    return answer == KING or (answer == QUEEN and rules.queens == Queens.SKIP)
