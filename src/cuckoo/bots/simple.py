"""The bots that do not reason: `random` and `tips`."""

from cuckoo.engine.kernel.deck import deck_of, rank
from cuckoo.engine.kernel.groups import is_in
from cuckoo.engine.kernel.hands import is_fixed, value
from cuckoo.engine.kernel.state import Move, Private, Public
from cuckoo.engine.kernel.trading import dealer
from cuckoo.engine.rules import Rules


def onward(public: Public) -> Move:
    """The usual way to get rid of a hand."""
    return Move.DRAW if public.turn == dealer(public) else Move.SWAP


def random(rules: Rules, public: Public, mine: Private, luck: float) -> Move:
    if is_fixed(rules, mine.hand):
        return Move.KEEP
    choice = int(luck * (3 if rules.both_ways else 2))
    return Move.KEEP if choice == 0 else onward(public) if choice == 1 else Move.SWAP_BACK


def tips(rules: Rules, public: Public, mine: Private, luck: float) -> Move:
    """The usual printed advice: keep a 9 or better, and as the dealer draw on a 6 or lower.

    That gives up 8 ranks of 13, or 6, and it gives up the same share of any pack.
    """
    deck, thirteenths = deck_of(rules), 6 if public.turn == dealer(public) else 8
    if 13 * value(mine.hand) > thirteenths * deck.best:
        is_sunk = deck.sinking != 0 and is_in(deck.sinking, rank(public.face_up[public.turn]))
        return onward(public) if is_sunk else Move.KEEP
    return Move.KEEP if is_fixed(rules, mine.hand) else onward(public)
