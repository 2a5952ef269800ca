"""A strategy boiled down to what a person can use at a table."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from cuckoo.bots.expert import BACK, ONWARD, move_for
from cuckoo.bots.questions import NO_RIVAL, Question
from cuckoo.engine.kernel.deck import WORST, Pack
from cuckoo.engine.kernel.state import Public
from cuckoo.lab.solver.playing import Array
from cuckoo.lab.solver.tree import Tree
from cuckoo.text import fill, words

SCENES = ("quiet", "one_swap", "more_swaps", "gave_higher", "gave_same", "gave_lower")
"""What has happened so far: the chart's columns."""

_CLOSE_CALL = 0.005
"""In lives. A sampled loss is given its standard error on top, which is at most `1 / 2√n`."""
_CLEAR = 0.25
"""Odds this close to never or always are shown as that."""
_CHANGE = 0.6
"""What a break in a run costs, in cards misplayed. Nearly equal moves make for ragged odds."""


class Chart(NamedTuple):
    """`seen` and `odds` are by position, scene and the value of the hand."""

    seen: Array
    odds: Array  # And by choice.
    ranks: Sequence[str]  # Their names, from the worst.

    @classmethod
    def of(cls, tree: Tree, batches: Iterable[Array], pack: Pack) -> "Chart":
        """The tree's mean odds in each scene, less any move that is clearly worse there.

        The tree can see details that the chart does not, so its commonest move need not be the best
        for someone who has only the chart. Neighbours with a card face up are left out, and so are
        rounds in which one has been announced.
        """
        ranks, whole_odds = [face.name for face in pack.faces], tree.whole_odds().T
        shape = tree.players, len(SCENES), WORST + len(ranks)
        sums = np.zeros((2 + 2 * tree.choices, prod(shape)))
        for batch in batches:
            answers = batch["answers"].T
            rival, dumped = answers[Question.RIVAL], answers[Question.DUMPED]
            scene = np.where(rival == NO_RIVAL, np.minimum(dumped, 2), len(SCENES) - rival)
            cells = np.ravel_multi_index(
                (answers[Question.TURN], scene, answers[Question.VALUE]), shape
            )
            hidden = answers[Question.AHEAD] + answers[Question.BEHIND] * (tree.choices > BACK) == 0
            hidden &= (answers[Question.ANNOUNCED] == 0) & (answers[Question.ASIDE_AHEAD] != 1)
            weight, losses = batch["weight"] * hidden, batch["losses"].T[: tree.choices]
            weighted = *weight * whole_odds[:, tree.leaves(batch)], *weight * losses
            columns = weight, batch["noise"] * hidden, *weighted
            sums += [np.bincount(cells, column, prod(shape)) for column in columns]

        seen = sums[0] > 0
        weight, noise = sums[0, seen], sums[1, seen]
        odds, losses = np.split(sums[2:, seen] / weight, 2)
        worse = losses - losses.min(axis=0)
        odds = np.where(
            worse > _CLOSE_CALL + np.sqrt(noise) / weight / 2, 0, odds + 1e-9 * (worse == 0)
        )
        table = np.zeros((prod(shape), tree.choices))
        table[seen] = (odds / odds.sum(axis=0)).T
        return cls(seen.reshape(shape), table.reshape(*shape, -1), ranks)

    def label(self, value: int) -> str:
        face, short = self.ranks[value - WORST], words("strategy")["ranks"]
        return str(short[face] if face in short else words("packs")["ranks"][face])

    def scenes(self) -> list[int]:
        """Those that can arise at all."""
        return np.flatnonzero(self.seen.any(axis=(0, 2))).tolist()

    def summary(self) -> list[dict[str, dict[str, dict[str, float]]]]:
        """By position, scene and card, the odds of each move."""
        summary: list[dict[str, dict[str, dict[str, float]]]] = [{} for _ in self.seen]
        for position, scene, value in np.argwhere(self.seen).tolist():
            public, odds = Public(len(self.seen), position), self.odds[position, scene, value]
            summary[position].setdefault(SCENES[scene], {})[self.ranks[value - WORST]] = {
                move_for(public, choice).name.lower(): round(chance, 4)
                for choice, chance in enumerate(odds.tolist())
            }
        return summary

    def cell(self, position: int, scene: int, with_odds: bool = True) -> str:
        """The hands to get rid of, as in "A-6, 7 (38%)". Empty if the scene cannot arise."""
        values = np.flatnonzero(self.seen[position, scene])
        if len(values) == 0:
            return ""
        said, odds = words("strategy")["chart"], self.odds[position, scene, values]
        # One borderline card is all that anyone will remember.
        if not with_odds or np.count_nonzero(odds.max(axis=1) < 1 - _CLEAR) != 1:
            odds = np.eye(odds.shape[1])[_plainest(odds)]
        parts = [
            fill(said[way], cards=cards)
            for way, chances in zip(("onward", "back"), odds.T[ONWARD:], strict=False)
            if (cards := _runs([self.label(value) for value in values.tolist()], chances))
        ]
        return said["between_ways"].join(parts) or said["none"]  # type: ignore[no-any-return]


def _plainest(odds: Array) -> list[int]:
    """A choice for each card that is close to these odds and seldom changes from card to card."""
    choices = range(odds.shape[1])
    best: list[tuple[float, list[int]]] = [(0.0, []) for _ in choices]  # By their last choice.
    for chances in odds:
        best = [
            min(
                (misses + 1 - chances[choice] + _CHANGE * (last != choice), [*earlier, choice])
                for last, (misses, earlier) in enumerate(best)
            )
            for choice in choices
        ]
    return min(best)[1]


def _runs(labels: list[str], chances: Array) -> str:
    said = words("strategy")["chart"]
    parts, start = [], None
    for label, chance, following in zip(labels, chances, [*chances[1:], 0], strict=True):
        if chance >= 1 - _CLEAR:
            start = start or label
            if following < 1 - _CLEAR:
                parts.append(label if start == label else fill(said["run"], low=start, high=label))
                start = None
        elif chance > _CLEAR:
            parts.append(fill(said["sometimes"], card=label, chance=chance))
    return ", ".join(parts)
