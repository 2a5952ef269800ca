"""What a move really brings, by shuffling, dealing and playing on the kernel, round after round.

It shares nothing with the coach. A shuffle counts only if it leads to the same table, and a loss is
read from the score.
"""

from math import hypot, sqrt
from typing import NamedTuple

import numpy as np
import pytest

from cuckoo.bots import Shelf, certainty
from cuckoo.bots.coach.advice import weigh
from cuckoo.bots.expert import count_choices, expert, move_for
from cuckoo.bots.questions import answers_back
from cuckoo.bots.steady import steady
from cuckoo.engine.kernel.deck import deck_of
from cuckoo.engine.kernel.groups import is_in, members
from cuckoo.engine.kernel.hands import first_card, is_fixed, second_card, value
from cuckoo.engine.kernel.score import finish_round, start_game, start_round
from cuckoo.engine.kernel.showdown import set_aside
from cuckoo.engine.kernel.state import Move
from cuckoo.engine.kernel.trading import is_trading, play
from cuckoo.lab.compiled import (
    below,
    borrowed,
    compiled,
    flattened,
    inlined,
    new_round,
    new_score,
    uniform,
)

SHELF = Shelf()
DEALS, FEWEST_DEALS = 20_000, 200
ERRORS = 4  # Standard errors. Luck alone would break that once in 16,000 figures.
SLIPS = 0.005  # The coach allows for moves that no bot makes, and here only bots play.
MOST_SHUFFLES = 30  # For each deal that is wanted.
ROW = np.dtype([(name, np.int64) for name in ("lost", "gained", "covered", "struck", "prospects")])


class Share(NamedTuple):
    mean: float
    error: float

    @classmethod
    def of(cls, numbers):
        return cls(numbers.mean(), sqrt((numbers.var() + 1 / len(numbers)) / len(numbers)))


def check_figures(game):
    view = game.view(game.turn)
    advice = weigh(view, SHELF)
    assert {move.name.lower() for move in advice.options} == {*view.moves} - {"timeout"}
    for move, option in advice.options.items():
        rows = sample(game, move, DEALS, SHELF.nearest(game.rules, view.public.players))
        assert len(rows) >= FEWEST_DEALS // 10, "hardly any shuffle leads here"
        lost, place = Share.of(rows["lost"]), (move, game.rules, game.deck, view.facts)
        # A playbook's figure may be quoted, if it is within one error of the coach's own.
        room = ERRORS * hypot(option.error, lost.error) + option.error + SLIPS
        assert option.loss == pytest.approx(lost.mean, abs=room), place
        if answers_back(game.rules):
            struck = Share.of(rows["struck"])
            assert option.struck == pytest.approx(struck.mean, abs=0.03 + ERRORS * struck.error)
        # These two are only ever told as "probably", which is a margin of 15 points.
        for said, true in ((option.gain, rows["gained"]), (advice.covered, rows["covered"])):
            assert said == pytest.approx(true.mean(), abs=0.05 + ERRORS * Share.of(true).error)


def sample(game, move, deals, playbook=None, at_random=False):
    """A `ROW` for each deal, for the seat whose turn it is.

    The others follow the playbook, or else play as `steady`. `at_random`, they might do anything.
    """
    view = game.view(game.turn)
    public, round = view.public, new_round(game.rules, seed=0)
    deck = np.array(game._round.deck)  # Written out, the two copies of a card would be alike.
    mine = view.private
    hands = mine.hand, mine.lost, mine.lost_earlier
    seen = [*public.face_up, *map(first_card, hands), *map(second_card, hands)]
    unseen = np.flatnonzero(~np.isin(deck, seen))
    table = np.array([public.moves, public.partners, public.face_up])
    tree = np.asarray(playbook.tree if playbook else [], np.int32)
    round.stacked, rows = len(deck), np.zeros(deals, ROW)
    start = np.array([game.dealer, view.had_ride, public.turn, move, at_random, *game.lives])
    return rows[
        : _fill(flattened(game.rules), round, new_score(), deck, unseen, table, start, tree, rows)
    ]


@compiled
def _fill(rules, round, score, deck, unseen, table, start, tree, rows):
    (dealer, had_ride, me, move, at_random), lives = start[:5], start[5:]
    public, tree, count = round.public, borrowed(tree), 0
    for tries in range(30 * MOST_SHUFFLES * len(rows)):
        if tries > MOST_SHUFFLES * len(rows) and (count >= FEWEST_DEALS or at_random):
            break
        _shuffle(rules, round, deck, unseen, table.shape[1])
        start_game(rules, score, len(lives), dealer, 0)
        score.had_ride = had_ride == 1
        for seat in range(len(lives)):
            score.lives[seat] = lives[seat]
        start_round(rules, score, round)
        row, own, has_moved = rows[count], 0, False
        while is_trading(public) and (has_moved or public.turn <= me):
            made = _move(rules, round, tree, at_random)
            is_mine = public.turn == me
            if is_mine:
                if not _is_the_same(public, table, me):
                    break
                own, made, has_moved, row.covered = value(round.hands[me]), move, True, 0
                for position in members(set_aside(rules, round)[0]):
                    row.covered |= value(round.hands[position]) < own
            elif at_random and public.turn < me and not is_fixed(rules, round.hands[public.turn]):
                made = table[0, public.turn]
            play(rules, round, made)
            if is_mine:
                is_sunk = is_in(deck_of(rules).sinking, value(public.face_up[me]))
                row.gained = value(round.hands[me]) > own and not is_sunk
        if has_moved:
            _finish(rules, score, round, me, row)
            count += 1
            if count == len(rows):
                break
    return count


@inlined
def _shuffle(rules, round, deck, unseen, players):
    for index in range(len(unseen)):
        one, other = unseen[index], unseen[below(round.rng, index + 1)]
        deck[one], deck[other] = deck[other], deck[one]
    for place in range(len(deck)):
        round.deck[place] = deck[place]
    for one in range(players * (rules.hand - 1)):  # A card that is shown may have come second.
        if below(round.rng, 2):
            round.deck[one], round.deck[one + players] = deck[one + players], deck[one]


@inlined
def _move(rules, round, tree, at_random):
    public, mine = round.public, round.private[round.public.turn]
    if is_fixed(rules, mine.hand):
        return Move.KEEP.value
    if at_random:
        return move_for(public, below(round.rng, count_choices(rules))).value
    if len(tree):
        return expert(rules, public, mine, uniform(round.rng), tree).value
    return steady(rules, public, mine, 0.0).value


@inlined
def _is_the_same(public, table, me):
    same = True
    for at in range(public.players):
        same &= public.moves[at] == table[0, at] and public.partners[at] == table[1, at]
        same &= public.face_up[at] == table[2, at]
    return same


@inlined
def _finish(rules, score, round, me, row):
    finish_round(rules, score, round)
    seat, has_won = score.order[me], score.winners >> me & 1 == 1
    is_beaten = score.lives[seat] == 0 or (score.winners != 0 and not has_won)
    row.lost, row.struck = score.losses[seat], is_in(round.public.struck, me)
    row.prospects = (
        (certainty.HURT if row.lost else certainty.SAFE)
        | (certainty.WON if has_won else certainty.NOT_WON)
        | (certainty.BEATEN if is_beaten else certainty.NOT_BEATEN)
    )
