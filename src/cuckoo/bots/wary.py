"""How `steady` plays a pack whose cards answer back.

It works out roughly what keeping costs, in lives, and what asking or drawing does. All that it
knows of a card is its steps.
"""

from cuckoo.bots.questions import dead, is_set_aside, shown_aside
from cuckoo.bots.rivals import beats, count_rivals
from cuckoo.bots.simple import onward
from cuckoo.engine.kernel.deck import (
    STEP_BITS,
    Steps,
    deck_of,
    first_step,
    rank,
)
from cuckoo.engine.kernel.groups import earliest, is_in, size
from cuckoo.engine.kernel.hands import NO_CARD
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.state import Move, Private, Public
from cuckoo.engine.kernel.trading import dealer
from cuckoo.engine.rules import Rules, Ties


def wary(rules: Rules, public: Public, mine: Private) -> Move:
    deck, card, me = deck_of(rules), mine.hand, public.turn
    is_aside = is_set_aside(rules, card)
    if not is_aside:
        if not is_set_aside(rules, mine.lost) and beats(rules, card, mine.lost):
            return Move.KEEP
        if me != dealer(public) and rank(card) * (public.players + 8) > 8 * deck.best:
            return Move.KEEP  # Plainly high enough at a table of this size: no need to count.
    if deck.spares_survivor and size(dead(public)) == public.players - 1:
        return Move.KEEP

    asked = me + 1
    while asked < public.players and deck.asked[rank(public.face_up[asked])] == Step.PASS:
        asked += 1
    draws = asked == public.players
    if not draws and public.face_up[asked] != NO_CARD:
        return Move.KEEP  # It would refuse, or strike, or cost a life to hold.

    rivals = count_rivals(rules, public, dead(public) | shown_aside(rules, public))
    floor = lowest_shown(rules, public, mine)
    if is_aside:
        kept = cost_aside(rules, public, mine)
    else:
        kept = 0.0 if rank(card) > floor else share_above(rules, rank(card)) ** rivals
    pays = kept > 0 and cost_onward(rules, public, mine, draws, rivals, floor, kept) < kept
    return onward(public) if pays else Move.KEEP


def cost_aside(rules: Rules, public: Public, mine: Private) -> float:
    """Of keeping a card that is set aside."""
    own = rank(mine.hand)
    steps = deck_of(rules).compared[own]
    has_twin = rank(mine.lost) == own or count_shown(public, own) > 1
    if has_twin and first_step(steps) == Step.PAY_ALONE:
        return 0.0 if steps != Step.PAY_ALONE or rules.ties == Ties.SAFE else 1.0  # They may rise.
    return 1.0 * is_charged(rules, own, public.face_up[public.turn] != NO_CARD)


def is_charged(rules: Rules, own: int, was_swapped: bool) -> bool:
    """Whether a card without its twin costs a life, whatever the others hold."""
    deck = deck_of(rules)
    is_sunk = was_swapped and is_in(deck.sinking, own)
    return is_sunk or first_step(deck.compared[own]) == Step.PAY_ALONE


def lowest_shown(rules: Rules, public: Public, mine: Private) -> int:
    """The lowest rank that an earlier player is known to bring to the comparison."""
    deck = deck_of(rules)
    floor = deck.best if mine.lost == NO_CARD or is_set_aside(rules, mine.lost) else rank(mine.lost)
    alone = 0  # Ranks that are compared only as a pair.
    for position in range(public.turn):
        shown = rank(public.face_up[position])
        if shown and not is_in(dead(public), position):
            if not is_in(deck.set_aside & ~alone, shown):
                floor = min(floor, shown)
            alone |= (deck.compared[shown] == Step.PAY_ALONE) << shown
    return floor


def cost_onward(
    rules: Rules, public: Public, mine: Private, draws: bool, rivals: float, floor: int, kept: float
) -> float:
    """The mean cost over the cards that could answer, given that keeping costs `kept`."""
    deck = deck_of(rules)
    special = deck.set_aside | (deck.acts_when_drawn if draws else deck.acts_when_asked)
    plain = deck.ranks & ~special
    cards = float(deck.copies * size(plain))
    # A plain card loses if it is below the floor and the rivals. Whoever is asked is one of them,
    # and then holds my card, unless that is one to be rid of at any price.
    others = rivals
    if not draws and not is_set_aside(rules, mine.hand):
        others, floor = max(0.0, rivals - 1), min(floor, rank(mine.hand))
    losing = deck.copies * (size(plain & (1 << floor) - 1) + is_in(plain, floor) / 2) / deck.size
    cost = deck.size * (1 - (1 - losing) ** (others + 1)) / (others + 1)

    while special:
        met, special = earliest(special), special & special - 1
        steps = deck.drawn[met] if draws else deck.asked[met]
        if steps == Step.PASS or (deck.dealt[met] and not draws):
            continue  # Another card would answer, or this one would be face up.
        hidden = deck.copies - count_shown(public, met)
        hidden -= (rank(mine.lost) == met or rank(mine.hand) == met) and hidden == deck.copies
        cards += hidden
        if steps:
            cost += hidden * cost_refused(rules, public, mine, steps, kept)
        else:
            cost += hidden * is_charged(rules, met, not draws)
    return float(cost / cards)


def cost_refused(rules: Rules, public: Public, mine: Private, steps: Steps, kept: float) -> float:
    """Of a refusal with these steps."""
    is_struck = is_undone = False
    while steps >> STEP_BITS:
        steps >>= STEP_BITS
        if first_step(steps) == Step.STRIKE:
            is_struck |= not is_undone  # Otherwise the card has left me, and takes the blow along.
        else:
            is_undone = mine.lost != NO_CARD
    if is_undone:  # I get back the card that I lost, which was the better unless it is charged.
        kept = 1.0 * is_charged(rules, rank(mine.lost), True)
    return 1.0 if is_struck and is_in(public.on_last_life, public.turn) else is_struck + kept


def count_shown(public: Public, wanted: int) -> int:
    count = 0
    for position in range(public.players):
        count += rank(public.face_up[position]) == wanted
    return count


def share_above(rules: Rules, own: int) -> float:
    """The share of the cards that would not be lower. Half of the ties count."""
    deck = deck_of(rules)
    lower = size(deck.ranks & ~deck.set_aside & (1 << own) - 1)
    return 1 - deck.copies * (lower + 0.5) / deck.size
