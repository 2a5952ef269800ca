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
_CARD_MASK = (1 << _CARD_BITS) - 1


def rank(card: Card) -> int:
    return card >> 2


def hand_of(first: Card, second: Card) -> Hand:
    return first | second << _CARD_BITS


def first_card(hand: Hand) -> Card:
    return hand & _CARD_MASK


def second_card(hand: Hand) -> Card:
    return hand >> _CARD_BITS


def lowest_card(hand: Hand) -> Card:
    return hand if hand <= _CARD_MASK else min(first_card(hand), second_card(hand))


def value(hand: Hand) -> int:
    return rank(lowest_card(hand))


def has_power(rules: Rules, card: Card) -> bool:
    # One bit for each rank: compiled, a branch on a random card is mispredicted.
    powers = (
        (rules.kings != Kings.NORMAL) << KING
        | (rules.queens != Queens.NORMAL) << QUEEN
        | (rules.jacks != Jacks.NORMAL) << JACK
    )
    return powers >> rank(card) & 1 == 1


def answering_card(rules: Rules, hand: Hand) -> Card:
    """The highest card that has a power (of a pair, the first dealt), or `NO_CARD`."""
    if hand <= _CARD_MASK:
        return hand if has_power(rules, hand) else NO_CARD
    first, second = first_card(hand), second_card(hand)
    high, low = (second, first) if rank(second) > rank(first) else (first, second)
    if rank(high) < JACK:
        return NO_CARD
    return high if has_power(rules, high) else low if has_power(rules, low) else NO_CARD


def is_fixed(rules: Rules, hand: Hand) -> bool:
    """A hand that answers with a King or a skipping Queen may only be kept."""
    answer = rank(answering_card(rules, hand))
    return answer == KING or (answer == QUEEN and rules.queens == Queens.SKIP)
