"""A small table's whole game tree: every deal, played in every way.

Each player decides once, so a *line* is a deal and one choice for each position, and a strategy
is the odds of each choice in each *situation*: all that a player knows, suits aside.
"""

from copy import copy
from typing import Any

import numpy as np

from cuckoo.bots.expert import CERTAIN, KEEP, count_choices, move_for
from cuckoo.engine.kernel.deck import deck_of, pack_of, rank
from cuckoo.engine.kernel.hands import first_card, second_card, standing, suits_count
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.showdown import cost, show_down
from cuckoo.engine.kernel.trading import deal, play
from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import compiled, flattened, inlined
from cuckoo.lab.solver.playing import (
    SAMPLE,
    Array,
    any_lives,
    has_choice,
    new_rounds,
    note_answers,
    spite_for,
)
from cuckoo.lab.solver.tree import Tree

NO_CHOICE = 0
"""The situation of a position that has no turn, or a fixed hand."""

_STRAY = 0.001
"""The least odds of an earlier move, so that a situation nobody reaches can still earn a leaf."""


def cards_alike(rules: Rules) -> int:
    """How many cards play exactly as any one does."""
    return 1 if suits_count(rules) else deck_of(rules).copies


class Lines:
    """The whole game tree, flat. Arrays are by line and position; `costs` include the chance.

    `lives` has the chance that each group is on their last life. It is part of the deal.
    """

    def __init__(self, rules: Rules, players: int, lives: dict[int, float] | None = None) -> None:
        self.rules, self.players, self.choices = rules, players, count_choices(rules)
        decks, chances, deals = every_deck(rules, players)
        lives = lives or any_lives(rules, players)
        ways = np.indices((self.choices,) * players, np.int8).reshape(players, -1).T.copy()
        shape = (deals[-1] + 1) * len(lives), len(ways), players
        chance, costs, keys = np.zeros(shape[:2]), np.zeros(shape), np.zeros(shape, np.int64)
        seen = np.zeros(shape, SAMPLE)
        rounds = new_rounds(rules, 1, 0, 0)
        for number, (group, share) in enumerate(lives.items()):
            rounds["public"]["on_last_life"] = group
            dealing = decks, chances * share, deals * len(lives) + number
            _play_all(flattened(rules), rounds, *dealing, ways, chance, costs, keys, seen)

        legal = chance > 0
        self.chance, self.costs = chance[legal], costs[legal]
        self.ways = np.broadcast_to(ways, shape)[legal]
        keys = np.append(NO_CHOICE, keys[legal])
        _, first, situations = np.unique(keys, return_index=True, return_inverse=True)
        self.situations = situations[1:].reshape(-1, players).astype(np.int32)
        self.seen = seen[legal].ravel()[first - 1]  # The answers in each situation.

    def with_spite(self) -> "Lines":
        """The same lines, each costing its `burden`."""
        lines, charges = copy(self), self.costs.sum(axis=1) - self.chance
        lines.costs = self.costs - spite_for(self.rules, self.players) * charges[:, None]
        return lines

    def weigh(self, odds: Array, position: int, tremble: float = 0.0) -> tuple[Array, Array]:
        """How likely each of a position's situations is, and that times each choice's loss."""
        reach, losses = np.zeros(len(odds)), np.zeros_like(odds)
        lines = self.situations, self.ways, self.chance, self.costs
        _weigh(*lines, odds, position, tremble, reach, losses)
        return reach, losses

    def measure(self, odds: Array) -> tuple[list[float], list[float]]:
        """By position, the expected loss and how much of it a best response would save."""
        expected, gains = [], []
        for position in range(self.players):
            _, losses = self.weigh(odds, position)
            followed = (odds * losses).sum(axis=1)
            expected.append(float(followed.sum()))
            gains.append(float((followed - losses.min(axis=1))[NO_CHOICE + 1 :].sum()))
        return expected, gains

    def samples(self, odds: Array) -> Array:
        """Every situation with its true losses, as if sampled from a million million deals."""
        weighed = [self.weigh(odds, position, _STRAY) for position in range(self.players)]
        reach, losses = (np.sum(each, 0)[NO_CHOICE + 1 :] for each in zip(*weighed, strict=True))
        samples = self.seen[NO_CHOICE + 1 :].copy()
        samples["weight"], samples["noise"] = reach, reach * 1e-12
        samples["losses"][:, : self.choices] = losses / reach[:, None]
        return samples

    def odds_in(self, tree: Tree) -> Array:
        """The odds that a tree gives each situation."""
        odds = tree.whole_odds()[tree.leaves(self.seen)] / CERTAIN
        odds[NO_CHOICE] = np.eye(self.choices)[KEEP]
        return odds


def every_deck(rules: Rules, players: int) -> tuple[Array, Array, Array]:
    """The cards dealt and drawn in every order that matters; each one's chance; and its deal.

    Cards that make the drawer draw again come out in many orders, so a deck leaves them out. Nobody
    moves after a draw, so all that they change is the chance of the card that ends it.
    """
    alike = cards_alike(rules)
    kinds = np.array(pack_of(rules).cards[::alike], np.int8)
    decks, chances, deals = np.zeros((1, 0), np.int8), np.ones(1), np.zeros(1, np.intp)
    for top in range((players + 1) * rules.hand):
        twin = decks[:, :, None] - kinds  # The copies of a kind are numbered in a row.
        gone = ((twin >= 0) & (twin < alike)).sum(axis=1, dtype=np.int8)
        left = alike - gone
        if top == players * rules.hand:
            left[:, [deck_of(rules).drawn[rank(kind)] == Step.PASS for kind in kinds]] = 0
        deck, kind = np.nonzero(left)
        decks = np.column_stack([decks[deck], kinds[kind] + gone[deck, kind]])
        chances = chances[deck] * left[deck, kind] / left.sum(axis=1)[deck]
        deals = np.arange(len(decks)) if top < players * rules.hand else deals[deck]
    return decks, chances, deals


@compiled
def _play_all(
    rules: Rules,
    rounds: Array,
    decks: Array,
    chances: Array,
    deals: Array,
    ways: Array,
    chance: Array,
    costs: Array,
    keys: Array,
    seen: Array,
) -> None:
    """Play each deck in each way. Decks that differ only in the draw add up to one line."""
    round, players = rounds[0], ways.shape[1]
    round.stacked = decks.shape[1]
    for deck in range(len(decks)):
        dealt = deals[deck]
        for top in range(round.stacked):
            round.deck[top] = decks[deck, top]
        for way in range(len(ways)):
            deal(rules, round, players)
            for position in range(players):
                has_turn = round.public.turn == position
                if not (has_turn and has_choice(rules, round)):
                    if ways[way, position] != KEEP:
                        break
                elif chance[dealt, way] == 0:
                    keys[dealt, way, position] = _situation(rules, round)
                    note_answers(rules, round, seen[dealt, way, position].answers)
                if has_turn:
                    play(rules, round, move_for(round.public, ways[way, position]))
            else:
                show_down(rules, round)
                chance[dealt, way] += chances[deck]
                for position in range(players):
                    costs[dealt, way, position] += chances[deck] * cost(rules, round, position)


@inlined
def _situation(rules: Rules, round: Any) -> int:
    """A positive 63-bit hash of all that the mover knows, but for suits that break no tie."""
    public, mine = round.public, round.private[round.public.turn]
    key: int = 1 + public.turn + public.players * public.on_last_life
    for position in range(public.players):
        key = _mix(_mix(key, public.moves[position]), public.partners[position])
        key = _mix(key, standing(rules, public.face_up[position]))
    for hand in (mine.hand, mine.lost, mine.lost_earlier):
        first, second = standing(rules, first_card(hand)), standing(rules, second_card(hand))
        key = _mix(_mix(key, min(first, second)), max(first, second))
    return key


@inlined
def _mix(key: int, number: int) -> int:
    return (key * 1_000_003 + number) & (2**63 - 1)


@compiled
def _weigh(
    situations: Array,
    ways: Array,
    chance: Array,
    costs: Array,
    odds: Array,
    me: int,
    tremble: float,
    reach: Array,
    losses: Array,
) -> None:
    for line in range(len(chance)):
        others = 1.0
        for position in range(ways.shape[1]):
            if position != me:
                chosen = odds[situations[line, position], ways[line, position]]
                others *= max(chosen, tremble) if position < me else chosen
        situation, choice = situations[line, me], ways[line, me]
        losses[situation, choice] += others * costs[line, me]
        if choice == KEEP:
            reach[situation] += others * chance[line]
