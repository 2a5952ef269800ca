"""`steady`, the default bot.

It keeps any hand that beats the one it just lost, or a card that was announced. Otherwise
it gives up its hand when that is more likely to be the lowest than an unseen hand would be.
"""

from cuckoo.bots.questions import announced, answers_back, lowest_announced
from cuckoo.bots.rivals import beats, count_rivals, was_refused
from cuckoo.bots.simple import onward
from cuckoo.bots.wary import wary
from cuckoo.engine.kernel.deck import any_of, deck_of, has_any, ranks_above, ranks_below, suit
from cuckoo.engine.kernel.hands import (
    NO_CARD,
    Hand,
    is_fixed,
    refuses,
    standing,
    suits_count,
    value,
)
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.state import Move, Private, Public
from cuckoo.engine.kernel.trading import AHEAD, BEHIND, neighbour
from cuckoo.engine.rules import Rules, Ties

CHOSEN = 0.6
"""How risky a hand is that the player behind has settled on, next to one that nobody has seen."""

_FATAL_DRAW = any_of(Step.DOOM)


def steady(rules: Rules, public: Public, mine: Private, luck: float) -> Move:
    if answers_back(rules):
        return wary(rules, public, mine)
    me, hand = public.turn, mine.hand
    if is_fixed(rules, hand) or beats(rules, hand, mine.lost):
        return Move.KEEP
    move = way_out(rules, public, hand)
    if move == Move.KEEP or beats(rules, hand, mine.lost_earlier):
        return Move.KEEP
    if move == Move.SWAP and share_above(rules, hand) < public.players / (public.players + 8):
        return Move.KEEP  # Plainly high enough at a table of this size: no need to count.
    if beats(rules, hand, lowest_announced(rules, public)):
        return Move.KEEP
    if move == Move.SWAP_BACK and me > 0 and public.partners[me - 1] == me:
        return move  # Take back the better hand.

    rivals = count_rivals(rules, public, 0)
    unseen_risk = 1 / (rivals + 1)
    if move == Move.SWAP_BACK:
        if me > 0 and public.players > 2 and not was_refused(public, me - 1):
            unseen_risk *= CHOSEN
    elif move == Move.DRAW:
        if mine.lost != NO_CARD:  # Any draw that beats the lost hand is safe.
            unseen_risk *= 1 - share_above(rules, mine.lost) ** (rivals + 1)
        if has_any(rules, _FATAL_DRAW):
            unseen_risk += share_of_a_rank(rules)
    return move if risk(rules, hand, rivals) >= unseen_risk else Move.KEEP


def way_out(rules: Rules, public: Public, hand: Hand) -> Move:
    """The best way to get rid of a hand, or `KEEP` if there is none."""
    me = public.turn
    if rules.both_ways:
        if me == 0 and public.players == 2:
            return Move.KEEP  # The dealer would see both hands, and take the better.
        behind = neighbour(public, me, BEHIND)
        is_no_better = 0 < value(announced(rules, public, behind)) <= value(hand)
        if not refuses(rules, public.face_up[behind]) and not is_no_better:
            return Move.SWAP_BACK  # Unlike the player ahead, they cannot undo it.
    move = onward(public)
    if move == Move.SWAP and refuses(rules, public.face_up[neighbour(public, me, AHEAD)]):
        return Move.KEEP
    return move


def risk(rules: Rules, hand: Hand, rivals: float) -> float:
    """The chance that a hand loses to this many unseen ones."""
    if rules.ties == Ties.SAFE and rivals >= 3:
        # Nobody shares its value, and no lower value is held by one player alone.
        share = share_of_a_rank(rules)
        held_alone = rivals * share * (1 - share) ** (rivals - 1)
        return float((1 - share) ** rivals * (1 - held_alone) ** ranks_below(rules, value(hand)))
    return float(share_above(rules, hand) ** rivals)


def share_above(rules: Rules, hand: Hand) -> float:
    """The share of all hands that are higher. Half of the ties count, unless suits decide."""
    copies = deck_of(rules).copies
    ties = copies - 1 - suit(standing(rules, hand)) if suits_count(rules) else copies / 2
    share = (copies * ranks_above(rules, value(hand)) + ties) / deck_of(rules).size
    return share if rules.hand == 1 else share * share


def share_of_a_rank(rules: Rules) -> float:
    """About how many hands hold a card of any one rank."""
    return deck_of(rules).copies * rules.hand / deck_of(rules).size
