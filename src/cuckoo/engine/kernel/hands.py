"""Hands as integers, and the powers that they have.

A hand holds its first card in the low bits and any second card above them: a hand of one card is
that card.
"""

from enum import IntEnum
from typing import TypeAlias

from cuckoo.engine.kernel.deck import MOST_CARDS, MOST_SUITS, Card, deck_of, rank
from cuckoo.engine.rules import Jacks, Kings, Queens, Rules

Hand: TypeAlias = int

NO_CARD = 0
_CARD_BITS = (MOST_SUITS + MOST_CARDS).bit_length()
_CARD_MASK = (1 << _CARD_BITS) - 1


class Power(IntEnum):
    """A part in the rules, named for the card that usually takes it. The deck says which does."""

    NONE = 0
    JACK = 1
    QUEEN = 2
    KING = 3


# `power` is asked about every card, and Python 3.11 is slow to find a member in its enum.
_JACK, _QUEEN, _KING = Power.JACK, Power.QUEEN, Power.KING
_NORMAL_JACKS, _NORMAL_QUEENS, _NORMAL_KINGS = Jacks.NORMAL, Queens.NORMAL, Kings.NORMAL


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


def power(rules: Rules, card: Card) -> int:
    """The `Power` that a card has under these rules."""
    deck = deck_of(rules)
    # Two bits for each rank: compiled, a branch on a random card is mispredicted.
    powers = (
        (rules.kings != _NORMAL_KINGS) * _KING << 2 * deck.king
        | (rules.queens != _NORMAL_QUEENS) * _QUEEN << 2 * deck.queen
        | (rules.jacks != _NORMAL_JACKS) * _JACK << 2 * deck.jack
    )
    return powers >> 2 * rank(card) & 3


def answering_card(rules: Rules, hand: Hand) -> Card:
    """The highest card that has a power (of a pair, the first dealt), or `NO_CARD`."""
    if hand <= _CARD_MASK:
        return hand if power(rules, hand) else NO_CARD
    first, second = first_card(hand), second_card(hand)
    high, low = (second, first) if rank(second) > rank(first) else (first, second)
    return high if power(rules, high) else low if power(rules, low) else NO_CARD


def is_fixed(rules: Rules, hand: Hand) -> bool:
    """A hand that answers with a King or a skipping Queen may only be kept."""
    answer = power(rules, hand if hand <= _CARD_MASK else answering_card(rules, hand))
    return answer == _KING or (answer == _QUEEN and rules.queens == Queens.SKIP)
