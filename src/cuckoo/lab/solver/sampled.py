"""Solving by sampling, for tables whose deals are too many to list.

The method is fictitious play. Each pass plays the choices that have done best so far, and samples
how every choice does against them. Those best choices can cycle, since a move is also a signal;
the strategy is their average.
"""

from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import count
from math import isqrt

import numpy as np

from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import flattened
from cuckoo.lab.solver.playing import SAMPLE, Array, Progress, new_rounds, spite_for, survey
from cuckoo.lab.solver.tree import Tree

_GROWING = np.linspace(0.06, 0.7, 12)
"""When the tree grows, as shares of the passes. The last leaves need time to find their odds."""
_LEAST_GAIN = 4.0
_INHERITED = 0.2
"""How much of its parent's past counts towards a new leaf's average."""
_SELDOM, _CLEARLY_WORSE = 0.02, 0.08
_BATCH = 20_000


def solve_sampled(
    rules: Rules, players: int, deals: int, seed: int, pool: Executor, advance: Progress
) -> Tree:
    tree, streams, spite = Tree(rules, players), count(), spite_for(rules, players)

    def tally(decisions: int, spite: float, emphasis: float) -> None:
        dealing = seed, streams, pool, True, spite
        for samples in sample(rules, players, tree.playable(), decisions, *dealing):
            tree.add(samples, emphasis)

    played = np.zeros_like(tree.odds)
    passes = 20 + isqrt(deals // 7)
    for number in range(1, passes + 1):
        # Later passes are better informed: they are larger, and each sample counts for more.
        share = 2 * number / (passes * (passes + 1))
        tally(int(share * deals * players) + 1, spite, number**2)
        if number in np.ceil(_GROWING * passes):
            new = tree.grow(_LEAST_GAIN / deals)
            played[new] = _INHERITED * played[tree.parent[new]]
        losses = tree.means()
        tree.odds[: tree.size] = best = np.eye(tree.choices)[losses.argmin(axis=1)]
        played[: tree.size] += number**3 * best
        advance(share)

    # What is left of the first guesses would only be blunders.
    played = played[: tree.size]
    played[losses > losses.min(axis=1, keepdims=True) + _CLEARLY_WORSE] = 0
    played[played < _SELDOM * played.sum(axis=1, keepdims=True)] = 0
    tree.odds[: tree.size] = played / played.sum(axis=1, keepdims=True)
    if spite:  # The losses that a playbook quotes are a player's own.
        tree.forget()
        tally(deals * players // 3 + 1, 0.0, 1.0)
    return tree


def sample(
    rules: Rules,
    players: int,
    tree: Array,
    decisions: int,
    seed: int,
    streams: Iterator[int],
    pool: Executor,
    mixes_lives: bool = False,
    spite: float = 0.0,
) -> Iterator[Array]:
    """Batches of sampled decisions. Each has its own stream, so threads change nothing.

    If it `mixes_lives`, the players have any lives, and not only those of a first round.
    """

    def batch(start: int, stream: int) -> Array:
        samples = np.zeros(min(_BATCH, decisions - start) + players, SAMPLE)
        rounds = new_rounds(rules, 2, seed, stream)
        return samples[
            : survey(flattened(rules), players, rounds, tree, mixes_lives, spite, samples)
        ]

    starts = range(0, decisions, _BATCH)
    return pool.map(batch, starts, [next(streams) for _ in starts])
