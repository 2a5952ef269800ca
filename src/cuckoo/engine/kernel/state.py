"""What the kernel works on. Compiled, each class is a numpy record with the same field names."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, TypeAlias

from cuckoo.engine.kernel.deck import MOST_CARDS, Card
from cuckoo.engine.kernel.groups import Group
from cuckoo.engine.kernel.hands import NO_CARD, Hand
from cuckoo.engine.rules import MAX_PLAYERS

Index: TypeAlias = Annotated[int, "never negative"]
"""Compiled, it is unsigned, which saves asking whether it counts from the end of a list."""

NOBODY = -1
STOCK = -2


class Move(IntEnum):
    KEEP = 0
    SWAP = 1
    DRAW = 2
    SWAP_BACK = 3
    TIMEOUT = 4
    NONE = 5  # The position has not moved, or got no turn.


def one_each() -> list[int]:
    return [0] * MAX_PLAYERS


@dataclass(slots=True)
class Public:
    """What everyone has seen of the round, by position."""

    players: Index = 0
    turn: Index = 0  # Equals `players` once the trading is over.
    moves: list[int] = field(default_factory=one_each)
    partners: list[int] = field(default_factory=one_each)  # Where each move got a new hand.
    face_up: list[Card] = field(default_factory=one_each)
    # Where the hand that each now holds was dealt, or `STOCK`.
    origins: list[int] = field(default_factory=lambda: list(range(MAX_PLAYERS)))
    undone: Group = 0  # Whose swaps no longer stand.
    struck: Group = 0  # Who will be charged a life, whatever they hold.
    on_last_life: Group = 0  # Whom a strike would put out. It is set before the deal.


@dataclass(slots=True)
class Private:
    """What one position alone saw. At most two hands are taken from it before its turn."""

    hand: Hand = NO_CARD
    lost: Hand = NO_CARD
    lost_earlier: Hand = NO_CARD
    lost_origin: int = NOBODY  # Where `lost` was dealt.


@dataclass(slots=True)
class Round:
    public: Public = field(default_factory=Public)
    private: list[Private] = field(default_factory=lambda: [Private() for _ in range(MAX_PLAYERS)])
    hands: list[Hand] = field(default_factory=one_each)
    deck: list[Card] = field(default_factory=lambda: [NO_CARD] * MOST_CARDS)
    used: Index = 0  # Cards taken from the top of the deck.
    drawn: Hand = NO_CARD
    is_cut_short: bool = False  # No hands are to be compared.
    sipped: Group = 0  # Who took a sip on their turn.
    cards_up: bool = False  # The showdown has begun.
    extras: list[Card] = field(default_factory=one_each)  # Shown beside a hand, not part of it.
    in_danger: Group = 0  # Who can still lose, as far as everyone has been told.
    beaten: Group = 0  # Whose hands lost: by being lowest, or by a step of their own.
    losers: Group = 0  # Those, and the struck.
    narration: Callable[..., None] | None = None  # Hears each fact. Left out when compiled.


@dataclass(slots=True)
class Score:
    """What lasts from round to round, by seat."""

    seats: Index = 0
    rounds: int = 0  # Dealt so far.
    dealer: Index = 0
    lives: list[int] = field(default_factory=one_each)
    losses: list[int] = field(default_factory=one_each)
    sips: list[int] = field(default_factory=one_each)
    lasted: list[int] = field(default_factory=one_each)  # Rounds played, once out.
    had_ride: bool = False  # The free ride has been taken.
    order: list[Index] = field(default_factory=one_each)  # This round's seat at each position.
    over: bool = False
    winners: Group = 0  # Positions in the last round.
    pot: int = 0
    share: int = 0  # Each winner's chips. What is left in the pot is carried.
    stakes_waived: bool = False  # The next game is played for the carried pot alone.
