"""An equilibrium of one round, for any rules. docs/architecture.md gives the method.

A small table is solved in `exact` and measured in `lines`; a larger one is solved in `sampled` and
measured in `estimate`. Either way the result is a `tree` of questions, which the expert plays from
and `chart` boils down for people.
"""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from math import ceil, sqrt
from os import cpu_count
from typing import Any, NamedTuple

import numpy as np

from cuckoo.bots.playbook import Strategy
from cuckoo.engine.kernel.deck import pack_of, round_rules
from cuckoo.engine.rules import Rules, check_players, checked, write_rules
from cuckoo.lab.compiled import flattened
from cuckoo.lab.solver.chart import Chart
from cuckoo.lab.solver.estimate import Exploitability, exploitability
from cuckoo.lab.solver.exact import is_small, solve_exact
from cuckoo.lab.solver.lines import Lines
from cuckoo.lab.solver.playing import Progress, add_losses, first_lives, lives_matter, new_rounds
from cuckoo.lab.solver.sampled import sample, solve_sampled
from cuckoo.lab.solver.tree import Tree

_LEARNING_DEALS = 1_000_000
_LOSS_BATCHES, _LOSS_BATCH = 100, 20_000
_CHART_DECISIONS = 6_000_000
_FRESH_STREAMS = 2**31


class Solution(NamedTuple):
    rules: Rules
    strategy: Strategy
    chart: Chart
    loss: list[float]  # Expected lives lost, by position.
    exploitability: Exploitability
    exact: bool

    @property
    def target(self) -> float:
        return target(self.rules, len(self.loss))

    @property
    def shortfall(self) -> float:
        """How far the top of the interval is above the target."""
        return max(0.0, self.exploitability.high - self.target)

    def summary(self) -> dict[str, Any]:
        """What `cuckoo solve --json` prints."""
        return {
            "rules": write_rules(self.rules),
            "players": len(self.loss),
            "loss": self.loss,
            "exploitability": self.exploitability.value,
            "interval": [self.exploitability.low, self.exploitability.high],
            "exact": self.exact,
            "target": self.target,
            "shortfall": self.shortfall,
            "chart": self.chart.summary(),
        }


def target(rules: Rules, players: int) -> float:
    """The exploitability to aim for."""
    if round_rules(rules) != Rules() or players > 12:
        return 0.01
    return 0.0001 if players <= 3 else 0.001 if players <= 6 else 0.003


def _unwatched(share: float) -> None:
    pass


def find_strategy(
    rules: Rules,
    players: int,
    *,
    effort: float = 1.0,
    seed: int = 0,
    advance: Progress = _unwatched,
) -> Strategy:
    """The strategy that `solve` finds, without the measuring."""
    tree, _ = _find_tree(rules, players, effort, seed, advance)
    return tree.strategy(effort)


def solve(
    rules: Rules,
    players: int,
    *,
    effort: float = 1.0,
    seed: int = 0,
    advance: Progress = _unwatched,
) -> Solution:
    """Find a strategy and measure it. The time taken grows with `effort`."""
    tree, lines = _find_tree(rules, players, effort, seed, lambda share: advance(share / 2))
    if lines is None:
        return _measure_by_sampling(rules, tree, effort, seed, lambda share: advance(share / 2))
    if lives_matter(rules):
        lines = Lines(lines.rules, players, {first_lives(rules, players): 1.0})
    odds = lines.odds_in(tree)
    loss, gains = lines.measure(odds)
    worst, chart = max(0.0, *gains), Chart.of(tree, [lines.samples(odds)], pack_of(rules))
    advance(1 / 2)
    exactly = Exploitability(worst, worst, worst)
    return Solution(rules, tree.strategy(effort), chart, loss, exactly, exact=True)


def _find_tree(
    rules: Rules, players: int, effort: float, seed: int, advance: Progress
) -> tuple[Tree, Lines | None]:
    rules = checked(rules)
    check_players(rules, players)
    rules = round_rules(rules)
    if is_small(rules, players):
        lines = Lines(rules, players)
        tree = solve_exact(lines, effort)
        advance(1)
        return tree, lines
    with ThreadPoolExecutor(cpu_count()) as pool:
        tree = solve_sampled(rules, players, int(effort * _LEARNING_DEALS), seed, pool, advance)
    return tree, None


def _measure_by_sampling(
    given: Rules, tree: Tree, effort: float, seed: int, advance: Progress
) -> Solution:
    """Every figure comes from deals that the tree did not learn from."""
    rules = round_rules(given)._replace(lives=given.lives, endless=given.endless)
    players = tree.players
    playable, streams = tree.playable(), count(_FRESH_STREAMS)
    # Few deals and short chains both widen the interval. A small table can afford more of each.
    finest = min(target(rules, players), players / 1500)
    deals, longest = int(100 * sqrt(effort / finest)), int(min(effort, 2 * sqrt(effort)) / finest)
    with ThreadPoolExecutor(cpu_count()) as pool:
        estimate = exploitability(
            rules, tree, deals, longest, seed, pool, lambda x: advance(0.7 * x)
        )
        decisions = int(min(effort, 1) * _CHART_DECISIONS)
        samples = sample(rules, players, playable, decisions, seed, streams, pool)
        chart = Chart.of(tree, samples, pack_of(given))
    advance(0.2)
    losses, rounds = np.zeros(players), new_rounds(rules, 1, seed, next(streams))
    batches = ceil(effort * _LOSS_BATCHES)
    for _ in range(batches):
        add_losses(flattened(rules), rounds, playable, _LOSS_BATCH, losses)
        advance(0.1 / batches)
    loss = (losses / (batches * _LOSS_BATCH)).tolist()
    return Solution(given, tree.strategy(effort), chart, loss, estimate, exact=False)
