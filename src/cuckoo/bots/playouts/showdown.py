"""What the showdown costs one position, in every deal at once.

The deals are sorted by how its hand stands against the others, and the kernel judges each sort.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from cuckoo.bots.playouts.deals import Deals, Spread, gather, union, within
from cuckoo.bots.playouts.kinds import Kinds
from cuckoo.engine.kernel.deck import MOST_SUITS, WORST, Card
from cuckoo.engine.kernel.showdown import cost, show_down
from cuckoo.engine.kernel.state import NOBODY, Public, Round
from cuckoo.engine.rules import Rules

Losses: TypeAlias = dict[tuple[int, ...], Deals]
"""The lives lost, and in which deals. Where a cut decides, several numbers are equally likely."""


class _Standing(NamedTuple):
    """All that a showdown can turn on, for one hand."""

    card: Card
    lower: int  # 1 if some lower hand is alone in its value, 2 if all are tied, 0 with none.
    tied_before: int
    tied_after: int


def lives_lost(kinds: Kinds, hands: Sequence[Spread], me: int, doomed: Spread) -> Losses:
    """`doomed` has who, if anybody, drew a King that loses."""
    rules, lost = kinds.rules, defaultdict[tuple[int, ...], Deals](int)
    for position, deals in doomed.items():
        if position != NOBODY:
            lost[(_cost_of_doom(rules) if position == me else 0,)] |= deals
    for standing, deals in _standings(kinds, hands, me, doomed.get(NOBODY, 0)):
        lost[_costs(rules, len(hands), standing)] |= deals
    return lost


def _standings(
    kinds: Kinds, hands: Sequence[Spread], me: int, deals: Deals
) -> Iterator[tuple[_Standing, Deals]]:
    if kinds.rules.hand > 1:
        hands = [gather([(kinds.standing[k], at) for k, at in each.items()]) for each in hands]
    mine, others = within(hands[me], deals), [*hands[:me], *hands[me + 1 :]]
    ties = [
        union([at & each[card] for card, at in mine.items() if card in each]) for each in others
    ]
    for lower, part in _lower_hands(mine, others).items():
        for before, some in _how_many(ties[:me], part).items():
            for after, fewer in _how_many(ties[me:], some).items():
                for card, at in within(mine, fewer).items():
                    yield _Standing(card, lower, before, after), at


def _lower_hands(mine: Spread, others: Sequence[Spread]) -> Spread:
    """`_Standing.lower`, in each deal."""
    higher, alone, tied = (deals := union(mine.values())), 0, 0
    for card in sorted(set(mine).union(*others)):
        if not (higher := higher ^ mine.get(card, 0)):
            break
        once = twice = 0
        for each in others:
            if at := each.get(card):
                twice |= once & at
                once |= at
        alone |= (once ^ twice) & higher
        tied |= twice & higher
    return gather([(0, deals ^ (alone | tied)), (1, alone), (2, tied & ~alone)])


def _how_many(sets: Sequence[Deals], deals: Deals) -> Spread:
    """How many of the sets each deal is in."""
    at_least = [deals, 0]
    for each in sets:
        for count in reversed(range(1, len(at_least))):
            at_least[count] |= at_least[count - 1] & each
        if at_least[-1]:
            at_least.append(0)
    return gather(enumerate([fewer ^ more for fewer, more in pairwise(at_least)]))


@lru_cache(maxsize=4096)
def _costs(rules: Rules, players: int, standing: _Standing) -> tuple[int, ...]:
    """What it costs, for each of the tied who might cut the lowest card."""
    card, lower, before, after = standing
    tied, found = before + 1 + after, []
    hands = [card] * tied + [WORST * MOST_SUITS] * lower
    for shift in range(tied):
        deck = [(WORST + (place + shift) % tied) * MOST_SUITS for place in range(rules.deck)]
        round = Round(Public(len(hands)), [], hands, deck, used=players * rules.hand)
        show_down(rules, round)
        found.append(cost(rules, round, before))
    return tuple(found)


@lru_cache(maxsize=16)
def _cost_of_doom(rules: Rules) -> int:
    round = Round(Public(1), [], doomed=0)
    show_down(rules, round)
    return cost(rules, round, 0)
