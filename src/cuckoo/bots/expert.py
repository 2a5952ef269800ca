"""`expert`, which plays what the solver found.

Its `tree` is a flat sequence of integers, one for each node. A node's low bits are its question.
Above them, a branch has the index of its first child, and the answer picks among the children; a
leaf has its odds. `tree[players]` is the root for a table of that size.
"""

from collections.abc import Sequence

from cuckoo.bots.questions import answer
from cuckoo.bots.simple import onward
from cuckoo.engine.kernel.hands import is_fixed
from cuckoo.engine.kernel.state import Move, Private, Public
from cuckoo.engine.rules import Rules

KEEP, ONWARD, BACK = CHOICES = range(3)
"""A swap and the dealer's draw are the same choice, `ONWARD`."""

CERTAIN = 240
"""Odds are out of this many, which fits a byte and makes thirds, fifths and eighths exact."""

QUESTION_BITS = 6
QUESTION_MASK = (1 << QUESTION_BITS) - 1


def expert(rules: Rules, public: Public, mine: Private, luck: float, tree: Sequence[int]) -> Move:
    """`tree` is `shelf.playbook(rules, players).tree`, which serves every size down to 2.

    Compiled code registers this module and `questions`, and passes `numpy.asarray(tree)`.
    """
    if is_fixed(rules, mine.hand):
        return Move.KEEP
    return move_for(public, roll(tree[find_leaf(rules, public, mine, tree)], luck))


def count_choices(rules: Rules) -> int:
    return BACK + 1 if rules.both_ways else BACK


def find_leaf(rules: Rules, public: Public, mine: Private, tree: Sequence[int]) -> int:
    index = public.players
    while tree[index] & QUESTION_MASK:
        question, first_child = tree[index] & QUESTION_MASK, tree[index] >> QUESTION_BITS
        index = first_child + answer(question, rules, public, mine)
    return index


def branch(question: int, first_child: int) -> int:
    return question | first_child << QUESTION_BITS


def leaf(onward_odds: int, back_odds: int) -> int:
    return (onward_odds | back_odds << 8) << QUESTION_BITS


def odds(leaf: int, choice: int) -> int:
    onward_odds, back_odds = leaf >> QUESTION_BITS & 255, leaf >> QUESTION_BITS + 8
    if choice == KEEP:
        return CERTAIN - onward_odds - back_odds
    return onward_odds if choice == ONWARD else back_odds


def roll(leaf: int, luck: float) -> int:
    if luck * CERTAIN < odds(leaf, KEEP):
        return KEEP
    return ONWARD if luck * CERTAIN < CERTAIN - odds(leaf, BACK) else BACK


def move_for(public: Public, choice: int) -> Move:
    return Move.KEEP if choice == KEEP else onward(public) if choice == ONWARD else Move.SWAP_BACK


def moves_at(rules: Rules, public: Public) -> list[Move]:
    return [move_for(public, choice) for choice in range(count_choices(rules))]


def choice_for(move: int) -> int:
    return KEEP if move == Move.KEEP else BACK if move == Move.SWAP_BACK else ONWARD
