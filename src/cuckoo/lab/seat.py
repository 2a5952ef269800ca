"""What a bot of your own is shown. docs/library.md describes it."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from cuckoo.bots.questions import answers_back
from cuckoo.engine.kernel.deck import deck_of, rank, suit
from cuckoo.engine.kernel.groups import is_in
from cuckoo.engine.kernel.hands import first_card, lowest_card, second_card, value
from cuckoo.engine.kernel.state import NOBODY, Move, Private, Public, Score, one_each
from cuckoo.engine.kernel.trading import dealer
from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import inlined, layout

__all__ = ["DRAW", "KEEP", "NOBODY", "NO_MOVE", "SWAP", "SWAP_BACK", "Seat"]

KEEP, SWAP, DRAW, SWAP_BACK = map(int, (Move.KEEP, Move.SWAP, Move.DRAW, Move.SWAP_BACK))
NO_MOVE = int(Move.NONE)


@dataclass(slots=True)
class Seat:
    """A copy of what one seat knows. Ranks run from 1 for the worst, and 0 is no card."""

    card: int = 0  # The rank that counts: of two cards, the lower.
    high_card: int = 0
    suit: int = 0  # Of `card`: clubs 0, diamonds 1, hearts 2, spades 3. Without suits, 0.
    gave: int = 0  # The `card` of the hand that was last taken from me this round.
    gave_earlier: int = 0
    best: int = 0  # The highest rank in the pack.
    players: int = 0  # Still in the game.
    position: int = 0  # Mine in turn order, from 0.
    is_dealer: bool = False
    had_ride: bool = False
    luck: float = 0.0  # A fresh random number, from 0 to below 1.
    # By position. Only the first `players` mean anything.
    lives: list[int] = field(default_factory=one_each)
    moves: list[int] = field(default_factory=one_each)
    partners: list[int] = field(default_factory=one_each)  # Whom each move got a hand from.
    face_up: list[int] = field(default_factory=one_each)
    struck: list[int] = field(default_factory=one_each)  # 1 if a card has charged it a life.
    undone: list[int] = field(default_factory=one_each)  # 1 if its swap no longer stands.
    rules: Rules = field(default_factory=Rules)


SEAT = layout(Seat())


def new_seat(rules: Rules) -> Any:
    """An array of one `SEAT`."""
    seats = np.zeros(1, SEAT)
    seats["rules"], seats["best"] = tuple(rules), deck_of(rules).best
    return seats


@inlined
def show(
    seat: Seat, rules: Rules, public: Public, mine: Private, score: Score, luck: float
) -> None:
    seat.card, seat.suit = value(mine.hand), suit(lowest_card(mine.hand))
    seat.high_card = rank(max(first_card(mine.hand), second_card(mine.hand)))
    seat.gave, seat.gave_earlier = value(mine.lost), value(mine.lost_earlier)
    seat.players, seat.position = public.players, public.turn
    seat.is_dealer, seat.luck = public.turn == dealer(public), luck
    seat.had_ride = score.had_ride or public.players < score.seats
    for position in range(public.players):
        seat.lives[position] = score.lives[score.order[position]]
        seat.moves[position] = public.moves[position]
        seat.partners[position] = public.partners[position]
        seat.face_up[position] = rank(public.face_up[position])
    if answers_back(rules):
        seat.suit = 0
        for position in range(public.players):
            seat.struck[position] = is_in(public.struck, position)
            seat.undone[position] = is_in(public.undone, position)
