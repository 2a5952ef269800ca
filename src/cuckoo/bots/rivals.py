"""What `steady` makes of the other hands."""

from cuckoo.bots.questions import asked
from cuckoo.engine.kernel.groups import Group, is_in
from cuckoo.engine.kernel.hands import NO_CARD, Hand, power, standing
from cuckoo.engine.kernel.state import NOBODY, Move, Public
from cuckoo.engine.rules import Rules, Ties

# How many unseen hands a player counts for, as a chance of someone being lower than me.
CONTENT = 0.5  # Kept what was dealt.
STUCK = 3.0  # Holds a hand that somebody tried to get rid of.


def beats(rules: Rules, hand: Hand, lost: Hand) -> bool:
    """Whether a hand is safe from one that an earlier player is known to hold."""
    if lost == NO_CARD:
        return False
    wins_ties = rules.ties == Ties.SAFE or rules.ties == Ties.FIRST
    return standing(rules, hand) + wins_ties > standing(rules, lost)


def was_refused(public: Public, position: int) -> bool:
    return asked(public, position) and public.partners[position] == NOBODY


def count_rivals(rules: Rules, public: Public, ignored: Group) -> float:
    """The other hands that could be lower than mine, each weighed by what its holder did."""
    me, rivals, was_passed_a_hand = public.turn, 0.0, 0
    for position in range(public.players):
        partner, shown = public.partners[position], public.face_up[position]
        if partner > position:
            was_passed_a_hand |= 1 << partner
        is_court_card = shown != NO_CARD and rules.hand == 1 and power(rules, shown) != 0
        if position == me or partner == me or is_court_card or is_in(ignored, position):
            continue  # Known hands, and those that are not compared.
        if position > me or partner != NOBODY or public.moves[position] == Move.NONE:
            rivals += 1
        elif was_passed_a_hand >> position & 1 or was_refused(public, position):
            rivals += STUCK
        else:
            rivals += 1 if rules.both_ways else CONTENT  # Both ways, poor hands are kept too.
    return rivals
