"""Who loses a round, and what it costs them."""

from cuckoo.engine.kernel.facts import Kind, tell
from cuckoo.engine.kernel.hands import ACE, KING, lowest_card, rank, value
from cuckoo.engine.kernel.state import NOBODY, Group, Round
from cuckoo.engine.kernel.trading import take_card
from cuckoo.engine.rules import Rules, Ties

LOWEST, HIGHEST = 1, -1


def is_in(group: Group, position: int) -> bool:
    return group >> position & 1 == 1


def are_several(group: Group) -> bool:
    return group & (group - 1) != 0


def size(group: Group) -> int:
    count = 0
    while group:
        group &= group - 1
        count += 1
    return count


def show_down(rules: Rules, round: Round) -> None:
    tell(round, Kind.SHOWDOWN)
    round.losers = find_losers(rules, round) if round.doomed == NOBODY else 1 << round.doomed
    if round.losers == 0:
        tell(round, Kind.NO_LOSER)


def find_losers(rules: Rules, round: Round) -> Group:
    lowest = lowest_card(round.hands[0])
    for position in range(1, round.public.players):
        lowest = min(lowest, lowest_card(round.hands[position]))
    tied = holding(round, rank(lowest))
    if not are_several(tied):
        return tied

    if rules.ties == Ties.ALL:
        tell(round, Kind.TIE_ALL, group=tied)
        return tied
    if rules.ties == Ties.FIRST:
        tell(round, Kind.TIE_FIRST, group=tied)
        return tied & -tied  # The lowest bit is the earliest position.
    if rules.ties == Ties.REDRAW:
        tell(round, Kind.TIE_REDRAW, group=tied)
        return cut(rules, round, tied, LOWEST)
    if rules.ties == Ties.SUIT:
        tell(round, Kind.TIE_SUIT, cards=lowest, group=tied)
        loser = 0
        while lowest_card(round.hands[loser]) != lowest:
            loser += 1
        return 1 << loser
    for next_value in range(rank(lowest), KING + 1):
        holders = holding(round, next_value)
        if are_several(holders):
            tell(round, Kind.TIE_SAFE, group=holders)
        elif holders:
            return holders
    return 0


def holding(round: Round, wanted: int) -> Group:
    """The positions whose hand has this value."""
    holders = 0
    for position in range(round.public.players):
        holders |= (value(round.hands[position]) == wanted) << position
    return holders


def cut(rules: Rules, round: Round, tied: Group, end: int) -> Group:
    """Give the tied a card each until one is at the `end` sought, or the stock runs short."""
    while are_several(tied):
        if round.used + size(tied) > rules.deck:
            tell(round, Kind.STOCK_EMPTY, group=tied)
            break
        cutting, furthest = tied, KING + 1
        for position in range(round.public.players):
            if is_in(cutting, position):
                card = take_card(round)
                tell(round, Kind.EXTRA_CARD, position, cards=card)
                if end * rank(card) < furthest:
                    tied, furthest = 0, end * rank(card)
                if end * rank(card) == furthest:
                    tied |= 1 << position
    return tied


def cost(rules: Rules, round: Round, position: int) -> int:
    """The lives that the round costs a position, if it has that many."""
    if not is_in(round.losers, position):
        return 0
    return rules.ace_cost if round.doomed == NOBODY and value(round.hands[position]) == ACE else 1
