"""Compiled or at a live table, it is the same game and they are the same bots."""

from collections import Counter
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from numba import njit

from cuckoo import Game, preset
from cuckoo.bots import BOTS, NAMES, Bot, choose
from cuckoo.bots.score import score_of
from cuckoo.engine.kernel import showdown, trading
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.state import Move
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
from cuckoo.lab.lineup import line_up, move_in_game
from cuckoo.lab.simulator import simulate
from tests.lab.shelves import ArbitraryShelf
from tests.strategies import examples, games, rngs, seeds, steps

# Uncompiled, numpy remarks on the wrapping round that the generator is made of.
pytestmark = pytest.mark.filterwarnings("ignore:overflow encountered")


def luck_from(rng, bot):
    return SimpleNamespace(random=lambda: uniform(rng) if BOTS[bot].uses_luck else 0.5)


def live_games(bots, rules, count, seed, shelf):
    """Real `Game`s, dealt the cards and the luck that the simulator gets from this seed."""
    rng, deck = new_round(rules, seed).rng, list(pack_of(rules).cards)
    take_top_card = trading.take_card

    def take_card(round):
        if round.narration is None:  # A bot is trying out an ending.
            return take_top_card(round)
        top = round.used
        other = top + below(rng, len(deck) - top)
        deck[top], deck[other] = deck[other], deck[top]
        round.deck[top] = deck[top]
        return take_top_card(round)

    played = [Game(bots, rules, dealer=number % len(bots), seed=0) for number in range(count)]
    with (
        patch.object(trading, "take_card", take_card),
        patch.object(showdown, "take_card", take_card),
    ):
        for game in played:
            while not game.over and not (rules.endless and game.showdowns):
                game.deal()
                while game.phase == "turn":
                    bot = bots[game.turn]
                    game.play(choose(bot, game.view(game.turn), luck_from(rng, bot), shelf))
                if game.phase == "tie":
                    game.play("replay")
    return played


@examples(120)
@given(games(), rngs, seeds)
def test_whole_games_end_the_same_compiled_and_uncompiled(table, rng, seed):
    rules, seats = table.rules, range(len(table.players))
    bots, shelf = rng.choices(NAMES, k=len(seats)), ArbitraryShelf(rules, len(seats))
    count = 20 if rules.endless else max(1, 150 // (len(seats) ** 2 * rules.lives))
    results = simulate(bots, rules, count, seed=seed, shelf=shelf)
    live = live_games(bots, rules, count, seed, shelf)

    def means(of):
        return pytest.approx([sum(of(game, seat) for game in live) / count for seat in seats])

    summary = results.summary()
    assert results.rounds == sum(len(game.showdowns) for game in live)
    assert summary["losses"] == means(lambda game, seat: game.losses[seat])
    assert summary["sips"] == means(lambda game, seat: game.sips[seat])
    assert summary["wins"] == means(
        lambda game, seat: seat in game.winners and 1 / len(game.winners)
    )
    assert results.unwon == sum(game.over and not game.winners for game in live) / count
    if not rules.endless:
        assert results.lengths == Counter(len(game.showdowns) for game in live)


@compiled
def compiled_move(bot, rules, score, round, tree):
    return move_in_game(bot, rules, score, round, tree)


def compiled_score(view):
    score, live = new_score(), score_of(view)
    for field in score.dtype.names:
        score[field] = getattr(live, field)
    return score


@pytest.mark.slow
@examples(60)
@given(games(), rngs)
def test_every_bot_makes_the_same_legal_move_compiled_and_live(game, rng):
    shelf = ArbitraryShelf(game.rules, len(game.players))
    round, tree = new_round(game.rules, seed=0), np.asarray(shelf.only.tree)
    for _ in steps(game, rng, rounds=3):
        if game.phase != "turn":
            continue
        view = game.view(game.turn)
        public, mine, score = view.public, view.private, compiled_score(view)
        for field in ("players", "turn", "undone", "struck", "on_last_life"):
            round.public[field] = getattr(public, field)
        for field in ("moves", "partners", "face_up", "origins"):
            round.public[field][: public.players] = getattr(public, field)
        round.private[public.turn] = mine.hand, mine.lost, mine.lost_earlier, mine.lost_origin
        for number, bot in enumerate(NAMES):
            live = choose(bot, view, luck_from(round.rng.copy(), bot), shelf)
            assert live in view.moves
            assert (
                compiled_move(number, flattened(game.rules), score, round, tree)
                == Move[live.upper()]
            )


@examples(20)
@given(games(), rngs)
def test_a_bot_that_is_given_no_luck_would_have_no_use_for_it(game, rng):
    for _ in steps(game, rng, rounds=2):
        if game.phase == "turn":
            view = game.view(game.turn)
            for name in (name for name, bot in BOTS.items() if not bot.uses_luck):
                assert choose(name, view, rng) == choose(name, view, luck_from(None, name))


def test_a_new_bot_in_a_lineup_plays_as_itself():
    def asking(move):
        return inlined(lambda rules, public, mine, luck: move)

    from_tree = inlined(lambda rules, public, mine, luck, tree: Move.DRAW if tree[1] else Move.KEEP)
    bots = [
        Bot(asking(Move.SWAP)),
        Bot(from_tree, needs_playbook=True),
        Bot(asking(Move.SWAP_BACK)),
    ]
    lineup = line_up(bots)

    @njit
    def move(bot, rules, round, tree):
        return lineup(bot, rules, round.public, round.private[0], round.rng, borrowed(tree))

    setup = preset(), new_round(preset(), seed=0), np.array([0, 1])
    assert [move(bot, *setup) for bot in range(3)] == [Move.SWAP, Move.DRAW, Move.SWAP_BACK]


@compiled
def count_cards(round, counts, deals):
    for _ in range(deals):
        round.used = 0
        for place in range(len(counts)):
            counts[place, trading.take_card(round)] += 1


@pytest.mark.parametrize("deck", [52, 40])
def test_any_card_is_as_likely_in_any_place_under_the_stacked_ones(deck):
    round, counts = new_round(preset(deck=deck), seed=1), np.zeros((deck, 56))
    round.stacked = 1
    count_cards(round, counts, 1000 * (deck - 1))
    top, *rest = pack_of(preset(deck=deck)).cards
    assert counts[0, top] == counts[0].sum()
    chi_squared, freedom = ((counts[1:, rest] - 1000) ** 2 / 1000).sum(), (deck - 2) ** 2
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


def test_the_streams_of_a_seed_differ_and_repeat():
    states = [new_round(preset(), seed, stream).rng.state for seed in (0, 1) for stream in (0, 1)]
    assert len(set(states)) == 4
    assert new_round(preset(), 1, 1).rng.state == states[-1]
