"""Who loses a round, and what it costs them."""

from functools import lru_cache
from itertools import product, starmap

from cuckoo.engine.kernel.deck import (
    MOST_RANKS,
    WORST,
    any_of,
    deck_of,
    first_step,
    has_any,
    pack_of,
    rank,
)
from cuckoo.engine.kernel.facts import Kind, lay_beside, tell
from cuckoo.engine.kernel.groups import Group, are_several, earliest, is_in, members, size
from cuckoo.engine.kernel.hands import NO_CARD, hand_of, standing, suits_count, value
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.state import Public, Round
from cuckoo.engine.kernel.trading import everyone, take_card
from cuckoo.engine.rules import Rules, Ties

LOWEST, HIGHEST = 1, -1
_SETTING_ASIDE = any_of(Step.STRIKE, Step.SINK, Step.SAFE, Step.PAY_ALONE)


def show_down(rules: Rules, round: Round) -> None:
    round.cards_up = True
    tell(round, Kind.SHOWDOWN)
    round.beaten = 0
    if not round.is_cut_short:
        find_beaten(rules, round)
    round.in_danger = round.losers = round.beaten | round.public.struck
    if round.losers == 0:
        tell(round, Kind.NO_LOSER)


def find_beaten(rules: Rules, round: Round) -> None:
    compared, safe = everyone(round), 0
    if has_any(rules, _SETTING_ASIDE):
        compared, safe = set_aside(rules, round)
    lowest = find_lowest(rules, round, compared)
    round.beaten |= lowest
    if lowest == 0:  # Otherwise nobody wonders why a high card has not lost.
        for position in members(safe):
            tell(round, Kind.SAFE, position, cards=round.hands[position])


def set_aside(rules: Rules, round: Round) -> tuple[Group, Group]:
    """Settle each hand that its rank does not. Returns who is left to compare, and who is safe."""
    public, deck = round.public, deck_of(rules)
    alive = everyone(round)
    for position in members(public.struck & public.on_last_life):
        alive ^= 1 << position
        tell(round, Kind.DEAD, position, cards=round.hands[position])
    if deck.spares_survivor and not are_several(alive):
        round.in_danger = 0
        tell(round, Kind.SURVIVOR, earliest(alive))
        return 0, 0

    safe = risen = 0
    for position in members(alive):
        card = round.hands[position]
        steps = deck.compared[rank(card)]
        if deck.sinking >> rank(public.face_up[position]) & 1:
            round.beaten |= 1 << position
            tell(round, Kind.PAY_SUNK, position, cards=card)
        elif steps == Step.SAFE:
            safe |= 1 << position
        elif steps and not are_several(holding(round, value(card)) & alive):
            round.beaten |= 1 << position
            tell(round, Kind.PAY_ALONE, position, cards=card)
        elif steps != first_step(steps):  # Its second step is to rise.
            risen |= 1 << position
    compared = alive & ~round.beaten & ~safe
    if risen and risen != compared:
        compared ^= risen
        tell(round, Kind.RISE, cards=round.hands[earliest(risen)], group=risen)
    return compared, safe


def lowest_hands(round: Round, compared: Group) -> tuple[int, Group]:
    """The lowest value, and who holds it."""
    lowest, tied = MOST_RANKS, 0
    for position in range(round.public.players):
        held = value(round.hands[position]) if is_in(compared, position) else MOST_RANKS + 1
        # Compiled, a branch on a random card is mispredicted.
        tied = tied * (held >= lowest) | (held <= lowest) << position
        lowest = min(lowest, held)
    return lowest, tied


def find_lowest(rules: Rules, round: Round, compared: Group) -> Group:
    if has_any(rules, _SETTING_ASIDE):
        lowest, tied = lowest_hands(round, compared)
    else:  # A constant lets the compiler drop the test of each position.
        lowest, tied = lowest_hands(round, ~0)
    if not are_several(tied):
        if tied and round.public.struck | round.beaten:  # Each loser is told why.
            round.in_danger = tied
            loser, aside = earliest(tied), round.public.players - size(compared)
            tell(round, Kind.LOWEST, loser, cards=round.hands[loser], count=aside)
        return tied

    round.in_danger = compared if rules.ties == Ties.SAFE else tied
    if rules.ties == Ties.ALL:
        tell(round, Kind.TIE_ALL, group=tied)
        return tied
    if rules.ties == Ties.FIRST:
        tell(round, Kind.TIE_FIRST, group=tied)
        return 1 << earliest(tied)
    if rules.ties == Ties.LAST:
        tell(round, Kind.TIE_LAST, group=tied)
        while are_several(tied):
            tied ^= 1 << earliest(tied)
        return tied
    if rules.ties == Ties.REDRAW:
        tell(round, Kind.TIE_REDRAW, group=tied)
        return cut(rules, round, tied, LOWEST)
    if suits_count(rules):
        loser = earliest(tied)
        for position in members(tied):
            if standing(rules, round.hands[position]) < standing(rules, round.hands[loser]):
                loser = position
        tell(round, Kind.TIE_SUIT, cards=standing(rules, round.hands[loser]), group=tied)
        return 1 << loser
    for next_value in range(lowest, MOST_RANKS + 1):
        holders = holding(round, next_value) & compared
        if are_several(holders):
            round.in_danger ^= holders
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
        if end == LOWEST:
            round.in_danger = tied
        if round.used + size(tied) > deck_of(rules).size:
            tell(round, Kind.STOCK_EMPTY, group=tied)
            break
        cutting, furthest = tied, MOST_RANKS + 1
        for position in members(cutting):
            card = take_card(round)
            lay_beside(round, Kind.EXTRA_CARD, position, card)
            if end * rank(card) < furthest:
                tied, furthest = 0, end * rank(card)
            if end * rank(card) == furthest:
                tied |= 1 << position
    return tied


def cost(rules: Rules, round: Round, position: int) -> int:
    """The lives that the round costs a position, if it has that many."""
    struck = round.public.struck >> position & 1
    if not is_in(round.beaten, position):
        return struck
    is_dear = rules.ace_cost != 1 and value(round.hands[position]) == WORST
    return struck + (rules.ace_cost if is_dear else 1)


@lru_cache(maxsize=64)
def most_cost(rules: Rules) -> int:
    """The most lives that a round can cost, found by charging every hand that could lose."""
    cards = pack_of(rules).cards[:: deck_of(rules).copies]
    hands = starmap(hand_of, product(cards, cards if rules.hand == 2 else [NO_CARD]))
    public = Public(players=1, struck=has_any(rules, any_of(Step.STRIKE)))
    return max(cost(rules, Round(public, [], [hand], beaten=1), 0) for hand in hands)
