"""A tree of questions while it grows: a leaf asks one more when the answers lose differently."""

from collections import deque

import numpy as np

from cuckoo.bots import expert
from cuckoo.bots.playbook import LOSS_SCALE, Strategy
from cuckoo.bots.questions import Question, count_answers
from cuckoo.engine.kernel.deck import WORST, deck_of
from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import compiled
from cuckoo.lab.solver.playing import Array, count_questions

# The columns of a tally. The weighted losses of each choice follow.
WEIGHT, NOISE, LOSSES = range(3)
COLUMNS = LOSSES + len(expert.CHOICES)

MOST_NODES = 60_000
ENOUGH_SAMPLES = 40
"""With fewer, a node goes by its parent's losses."""
_SIGNIFICANCE = 3.0
_REGRET_MATTERS = 0.5
"""What a life saved by a better move is worth, against a squared error in a loss."""


class Tree:
    def __init__(self, rules: Rules, players: int) -> None:
        self.players, self.choices = players, expert.count_choices(rules)
        self.size = players + 1  # The root is at `players`, where `expert` looks for it.
        self.question, self.first_child, self.parent = np.zeros((3, MOST_NODES), np.int32)
        self.turn_node = np.full(MOST_NODES, players)
        self.odds = np.zeros((MOST_NODES, self.choices))
        self.odds[:, expert.KEEP] = 1
        self.tallies = np.zeros((MOST_NODES, COLUMNS))
        # Every answer to every question has a slot. A question's slots begin at its start.
        self._answers = count_answers(rules)
        self._starts = np.cumsum([0, *self._answers[: count_questions(rules)]])
        self._by_answer = np.zeros((MOST_NODES, self._starts[-1], COLUMNS))

        # These three matter under any rules, even where too rare to show it.
        self.parent[players] = players
        for turn in self._split(players, Question.TURN)[:players]:
            self.turn_node[turn] = turn
            for hand in self._split(turn, Question.VALUE)[WORST : deck_of(rules).best + 1]:
                self._split(hand, Question.RIVAL)

    def _split(self, node: int, question: Question) -> range:
        children = range(self.size, self.size + self._answers[question])
        self.question[node], self.first_child[node] = question, children.start
        new, self.size = slice(children.start, children.stop), children.stop
        self.parent[new], self.turn_node[new] = node, self.turn_node[node]
        self.odds[new] = self.odds[node]
        self.tallies[new] = self._by_answer[node, slice(*self._starts[question : question + 2])]
        return children

    def add(self, samples: Array, emphasis: float = 1.0) -> None:
        """Tally samples at each node that they pass, and by answer at their leaves."""
        leaves = self.leaves(samples)
        _tally(samples, emphasis, leaves, self.parent, self._starts, self.tallies, self._by_answer)

    def leaves(self, samples: Array) -> Array:
        leaves = np.full(len(samples), self.players)
        _descend(samples, self.question, self.first_child, leaves)
        return leaves

    def forget(self) -> None:
        self.tallies[: self.size] = self._by_answer[: self.size] = 0

    def grow(self, least_gain: float) -> range:
        """Split each leaf by its best question, if that gains enough. Returns the new nodes."""
        counts = _count(self.tallies[: self.size])
        nodes = np.flatnonzero((self.question[: self.size] == 0) & (counts > 2 * ENOUGH_SAMPLES))
        gains = _gains(self._by_answer[nodes, :, : LOSSES + self.choices], self._starts)
        gains *= (counts[nodes] / counts[self.turn_node[nodes]])[:, None]
        size, best = self.size, gains.max(axis=1)
        room = size + (MOST_NODES - size) // 6  # The best splits may be several questions deep.
        for index in np.argsort(-best)[: np.count_nonzero(best > least_gain)]:
            question = Question(1 + gains[index].argmax())
            if self.size + self._answers[question] <= room:
                self._split(nodes[index], question)
        return range(size, self.size)

    def means(self) -> Array:
        """The mean loss of each choice at each node, or at its nearest well sampled ancestor."""
        tallies, source = self.tallies[: self.size], np.arange(self.size)
        thin = _count(tallies) < ENOUGH_SAMPLES
        thin[: self.players + 1] = False
        while thin[source].any():
            source = np.where(thin[source], self.parent[source], source)
        return _over(tallies[source, LOSSES : LOSSES + self.choices], tallies[source, :1])

    def whole_odds(self) -> Array:
        """The odds as the expert holds them, rounded so that they still add up."""
        running = np.rint(self.odds[: self.size].cumsum(axis=1) * expert.CERTAIN)
        return np.asarray(np.diff(running, prepend=0), np.int32)

    def playable(self) -> Array:
        """The tree as `expert` reads it."""
        odds, size = self.whole_odds(), self.size
        back = odds[:, expert.BACK] if self.choices > expert.BACK else 0
        leaves = expert.leaf(odds[:, expert.ONWARD], back)  # type: ignore[arg-type]
        branches = expert.branch(self.question[:size], self.first_child[:size])  # type: ignore[arg-type]
        return np.asarray(np.where(self.question[:size] == 0, leaves, branches), np.intc)

    def strategy(self, effort: float = 1.0) -> Strategy:
        order, waiting = [], deque([self.players])
        while waiting:
            order.append(node := waiting.popleft())
            first = self.first_child[node]
            waiting.extend(range(first, first + self._answers[self.question[node]]))
        questions = self.question[order]
        leaves = np.array(order)[questions == 0]
        losses = np.rint(np.sqrt(self.means()[leaves]) * LOSS_SCALE)
        if losses.max() > 255:
            raise OverflowError("a round costs more lives than a playbook's LOSS_SCALE can hold")
        return Strategy(
            questions.astype("u1").tobytes(),
            [column.astype("u1").tobytes() for column in self.whole_odds()[leaves].T],
            [column.astype("u1").tobytes() for column in losses.T],
            effort=effort,
        )


def _over(top: Array, bottom: Array) -> Array:
    """A quotient that is 0 where nothing was seen."""
    return np.asarray(top / np.maximum(bottom, 1e-300))


def _count(tallies: Array) -> Array:
    """How many equally weighted samples a tally is worth."""
    return _over(tallies[..., WEIGHT] ** 2, tallies[..., NOISE])


def _gains(by_answer: Array, starts: Array) -> Array:
    """By leaf and question, how much better the losses and the move would be for asking it."""

    def by_question(slots: Array) -> Array:
        return np.add.reduceat(slots, starts[1:-1], axis=1)

    whole = by_answer[:, : starts[2]].sum(axis=1, keepdims=True)
    overall = _over(whole[..., LOSSES:], whole[..., :1])
    means = _over(by_answer[..., LOSSES:], by_answer[..., :1])
    counts = _count(by_answer)
    share = _over(by_answer[..., WEIGHT], whole[..., WEIGHT]) * (counts >= ENOUGH_SAMPLES)

    explained = by_question(share * ((means - overall) ** 2).sum(axis=2))
    # A loss is nearly always 0 or 1, so its variance is about its mean, or less.
    by_chance = by_question(_over(share, counts)) * np.abs(overall).sum(axis=2)
    usual = np.take_along_axis(means, overall.argmin(axis=2, keepdims=True), axis=2)[..., 0]
    regret = by_question(share * (usual - means.min(axis=2)))
    gains = explained - by_chance + _REGRET_MATTERS * regret
    return np.where(explained > _SIGNIFICANCE * by_chance, gains, 0)


@compiled
def _descend(samples: Array, question: Array, first_child: Array, nodes: Array) -> None:
    for index in range(len(samples)):
        while question[nodes[index]]:
            node = nodes[index]
            nodes[index] = first_child[node] + samples[index].answers[question[node]]


@compiled
def _tally(
    samples: Array,
    emphasis: float,
    leaves: Array,
    parent: Array,
    starts: Array,
    tallies: Array,
    by_answer: Array,
) -> None:
    for index in range(len(samples)):
        sample, node = samples[index], leaves[index]
        weight, losses = sample.weight * emphasis, sample.losses
        noise = sample.noise * emphasis * emphasis
        row = weight, noise, weight * losses[0], weight * losses[1], weight * losses[2]
        for question in range(1, len(starts) - 1):
            slot = starts[question] + sample.answers[question]
            for column in range(COLUMNS):
                by_answer[node, slot, column] += row[column]
        while True:
            for column in range(COLUMNS):
                tallies[node, column] += row[column]
            if node == parent[node]:
                break
            node = parent[node]
