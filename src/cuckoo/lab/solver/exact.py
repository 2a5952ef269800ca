"""Solving exactly, for tables small enough to list every line of play."""

import numpy as np

from cuckoo.bots.expert import KEEP, count_choices
from cuckoo.engine.kernel.deck import deck_of
from cuckoo.engine.rules import Rules, Ties
from cuckoo.lab.compiled import compiled
from cuckoo.lab.solver.lines import NO_CHOICE, Lines, cards_alike
from cuckoo.lab.solver.playing import Array, lives_matter
from cuckoo.lab.solver.tree import Tree

_MOST_PLAYOUTS = 20_000_000
_TREMBLE = 1e-8
"""The least odds of an earlier move, so that even a situation nobody reaches has a best choice."""
_WORK = 1e8
"""Lines times positions times passes, for an effort of 1."""
_CLOSE_ENOUGH = 1e-9
_ODDS_MATTER = 10.0
"""How much more a difference in the odds counts towards a split than one in the losses."""
_LEAST_GAIN = 2e-6


def is_small(rules: Rules, players: int) -> bool:
    """Whether the lines can be listed. A redraw can go on through the whole stock."""
    kinds = deck_of(rules).size // cards_alike(rules)
    playouts = kinds ** ((players + 1) * rules.hand) * count_choices(rules) ** players
    playouts <<= players * lives_matter(rules)
    return bool(playouts <= _MOST_PLAYOUTS and rules.ties != Ties.REDRAW)


def solve_exact(lines: Lines, effort: float) -> Tree:
    passes = int(np.clip(effort * _WORK / lines.costs.size, 100, 20_000))
    return _written_down(lines, equilibrium(lines.with_spite(), _CLOSE_ENOUGH, passes))


def equilibrium(lines: Lines, within: float, most_passes: int) -> Array:
    """CFR+ (Tammelin, 2014), until best responses gain no more than `within` between them."""
    odds = np.zeros((len(lines.seen), lines.choices))
    odds[:, KEEP] = 1
    regrets, total = np.zeros_like(odds), np.zeros_like(odds)
    for number in range(1, most_passes + 1):
        for position in range(lines.players):
            reach, losses = lines.weigh(odds, position, _TREMBLE)
            _match_regrets(reach, losses, regrets, odds)
        total += number**3 * odds
        mean: Array = total / total.sum(axis=1, keepdims=True)
        if number % 10 == 0 and sum(lines.measure(mean)[1]) <= within:
            break
    return mean


def _written_down(lines: Lines, odds: Array) -> Tree:
    """The tree that plays these odds. It grows until it tells them apart, and the losses."""
    tree, samples = Tree(lines.rules, lines.players), lines.samples(odds)
    by_odds, by_both = samples.copy(), samples.copy()
    by_odds["losses"][:, : lines.choices] = odds[NO_CHOICE + 1 :]
    by_both["losses"] -= _ODDS_MATTER * by_odds["losses"]
    tree.add(by_both)
    while tree.grow(_LEAST_GAIN):
        tree.forget()
        tree.add(by_both)
    # A leaf's odds are the mean of its situations', and so are its losses.
    tree.forget()
    tree.add(by_odds)
    tree.odds[: tree.size] = tree.means()
    tree.forget()
    tree.add(samples)
    return tree


@compiled
def _match_regrets(reach: Array, losses: Array, regrets: Array, odds: Array) -> None:
    for situation in range(NO_CHOICE + 1, len(odds)):
        if reach[situation] > 0:
            followed = total = 0.0
            for choice in range(odds.shape[1]):
                followed += odds[situation, choice] * losses[situation, choice]
            for choice in range(odds.shape[1]):
                regret = regrets[situation, choice] + followed - losses[situation, choice]
                regrets[situation, choice] = max(regret, 0.0)
                total += regrets[situation, choice]
            if total > 0:
                for choice in range(odds.shape[1]):
                    odds[situation, choice] = regrets[situation, choice] / total
