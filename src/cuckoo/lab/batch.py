"""A batch of whole games between bots, played on the compiled kernel and tallied."""

from typing import Any, NamedTuple

import numpy as np

from cuckoo.bots import NAMES
from cuckoo.engine.kernel.groups import members, size
from cuckoo.engine.kernel.score import finish_round, start_game, start_round
from cuckoo.engine.kernel.showdown import cost
from cuckoo.engine.kernel.state import Score
from cuckoo.engine.kernel.trading import is_trading, play
from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import (
    borrowed,
    compiled,
    flattened,
    inlined,
    local_copy,
    new_round,
    new_score,
    spliced,
)
from cuckoo.lab.lineup import move_in_game
from cuckoo.lab.own_bots import ask
from cuckoo.lab.results import LONGEST, TALLY
from cuckoo.lab.seat import new_seat

_BUILT_IN = len(NAMES)


class Setup(NamedTuple):
    """What every batch of a run shares."""

    rules: Rules
    bots: Any  # By seat: a built-in bot's number, or the address of your own.
    tree: Any  # The expert's playbook.
    dealers: Any  # Who deals first, game after game.
    lives: Any


class Batch:
    """`count` games, from number `first`. Another thread can watch them being played."""

    def __init__(self, setup: Setup, seed: int, first: int, count: int) -> None:
        self._setup, self._games = setup, (first, count)
        self._round, self._score = new_round(setup.rules, seed, stream=first), new_score()
        self.shown = new_seat(setup.rules)  # What a bot of your own was last asked about.
        self.tally = np.zeros(1, TALLY)

    def play(self) -> None:
        shown = self.shown[0] if self._setup.bots.max() >= _BUILT_IN else None
        setup = self._setup._replace(rules=flattened(self._setup.rules))
        _play_games(*setup, self._round, self._score, shown, *self._games, self.tally[0])

    @property
    def mover(self) -> int:
        """The seat whose turn it is."""
        return int(self._score.order[self._round.public.turn])


@compiled
def _play_games(
    rules: Rules,
    bots: Any,
    tree: Any,
    dealers: Any,
    lives: Any,
    round: Any,
    score: Any,
    shown: Any,
    first: int,
    count: int,
    tally: Any,
) -> None:
    """Among built-in bots alone `shown` is None, and numba leaves out the code that uses it."""
    bots, tree, dealers, lives = borrowed(bots), borrowed(tree), borrowed(dealers), borrowed(lives)
    rules = local_copy(rules)
    living, next_dealer = 0, first % len(dealers)
    for seat in range(len(bots)):
        living += lives[seat] > 0
    for _ in range(count):
        start_game(rules, score, len(bots), dealers[next_dealer], 0)
        next_dealer = 0 if next_dealer + 1 == len(dealers) else next_dealer + 1
        for seat in range(len(bots)):
            score.lives[seat] = lives[seat]
        rounds = _play_game(rules, bots, tree, round, score, shown, living, tally)
        _count_game(score, rounds, tally)
        tally.unwon += score.over and score.winners == 0


@spliced
def _play_game(
    rules: Rules,
    bots: Any,
    tree: Any,
    round: Any,
    score: Score,
    shown: Any,
    living: int,
    tally: Any,
) -> int:
    """Returns its length. An endless game carries nothing over, so each round counts as a game."""
    public, rounds = round.public, 0
    while True:
        start_round(rules, score, round)
        while is_trading(public):
            bot = bots[score.order[public.turn]]
            if shown is not None and bot >= _BUILT_IN:
                move = ask(bot, shown, rules, round, score)
            else:
                move = move_in_game(bot, rules, score, round, tree)
            play(rules, round, move)
        finish_round(rules, score, round)
        rounds += 1
        if public.players == living:
            tally.full_rounds += 1
            for loser in members(round.losers):
                _add(tally.costs[loser], min(cost(rules, round, loser), rules.lives))
        if score.over or rules.endless:
            return rounds


@inlined
def _count_game(score: Score, rounds: int, tally: Any) -> None:
    tally.games += 1
    tally.lengths[min(rounds, LONGEST)] += 1
    _add(tally.rounds, rounds)
    for winner in members(score.winners):
        tally.wins[score.order[winner]] += 1 / size(score.winners)
    for seat in range(score.seats):
        _add(tally.losses[seat], score.losses[seat])
        _add(tally.sips[seat], score.sips[seat])


@inlined
def _add(sums: Any, number: int) -> None:
    sums.total += number
    sums.squares += number * number
