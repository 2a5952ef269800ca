"""Under every setting, each figure and each certainty of the coach's, against a plain sampler.

A new rule needs no line here: the coach is right about it, or one of these fails and names it.
"""

from collections import Counter
from random import Random

import numpy as np
import pytest

from cuckoo import Game, preset
from cuckoo.bots.certainty import ANYTHING, SAFE, prospects
from cuckoo.bots.coach.advice import has_choice, weigh
from cuckoo.bots.expert import expert, moves_at
from cuckoo.bots.score import score_of
from cuckoo.bots.steady import steady
from cuckoo.engine.kernel.state import Move, Round, Score
from tests.bots.coach.plain_sampler import SHELF, check_figures, sample
from tests.settings import among_others, each_choice, each_pack, in_force
from tests.strategies import lively_deck

SEATS = 5


def turn_at(rules, lives, position, rng, at_random=False):
    """A game where that position has a choice to make, if these rules often give it one."""
    playbook = SHELF.nearest(rules, len(lives))
    for _ in range(30):
        game = Game([""] * len(lives), rules, lives=lives, seed=rng.getrandbits(32))
        game.deal(lively_deck(rules, rng))
        while game.turn is not None and (view := game.view(game.turn)).public.turn < position:
            known = rules, view.public, view.private, rng.random()
            usual = expert(*known, playbook.tree) if playbook else steady(*known)
            unusual = rng.choice([move for move in view.moves if move != "timeout"])
            game.play(unusual if at_random else usual.name)
        if game.turn == game.order[position] and has_choice(game.view(game.turn)):
            return game
    return None


def check_certainties(game):
    view = game.view(game.turn)
    for move, option in weigh(view, SHELF, effort=0.001).options.items():
        happened = np.bitwise_or.reduce(sample(game, move, 2000, at_random=True)["prospects"])
        assert not happened & ~option.prospects, (move, game.rules, game.lives, game.deck)


def check_tables(rule_sets, rng):
    checked = 0
    for rules in rule_sets:
        for position in (0, SEATS // 2, SEATS - 1):
            if game := turn_at(rules, [rules.lives] * SEATS, position, rng):
                check_figures(game)
                checked += 1
        for seats in (2, 2, 3, 4):  # Small and short of lives, since that is where things are sure.
            lives = rng.choices([1, 1, 2, 3], k=seats)
            for position in {0, seats // 2, seats - 1}:
                if game := turn_at(rules, lives, position, rng, at_random=True):
                    check_certainties(game)
    assert checked >= len(rule_sets)


@each_choice
@pytest.mark.parametrize("mixes", [0, pytest.param(8, marks=pytest.mark.slow)])
def test_every_move_loses_what_the_coach_says_and_what_is_certain_never_fails(name, value, mixes):
    rng = Random(f"{name} {value} {mixes}")
    mixed = [among_others(name, value, rng) for _ in range(mixes)]
    check_tables([in_force(name, value), *mixed], rng)


def test_an_announced_ace_may_hide_the_ace_of_a_lower_suit():
    rules = preset(hand=2, announce=True, ties="suit")
    game = Game([""] * 3, rules, dealer=2, seed=0)
    game.deal("Ad Ah As 7c 4d 5d")
    game.play("swap")
    game.play("swap")
    assert game.view(2).hand == "Ad 7c"
    assert weigh(game.view(2), SHELF).options[Move.KEEP].prospects & SAFE


@each_pack
@pytest.mark.parametrize("mixes", [1, pytest.param(12, marks=pytest.mark.slow)])
def test_so_it_is_with_cards_that_answer_back_whoever_is_on_their_last_life(pack, mixes):
    rng = Random(f"{pack} {mixes}")
    for _ in range(mixes):
        for seats, position, ties in [
            (3, 1, "all"),
            (6, 3, "all"),
            (4, 3, "safe"),
            (11, 4, "last"),
        ]:
            lives = rng.sample([1, 2, *rng.choices([1, 1, 2, 3], k=seats - 2)], seats)
            check_figures(turn_at(preset(pack, ties=ties), lives, position, rng))


@each_pack
@pytest.mark.parametrize("tables", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_nothing_fails_that_is_called_certain_of_cards_that_answer_back(pack, tables):
    rng, sure = Random(f"{pack} {tables}"), Counter()
    for _ in range(tables):
        rules, seats = among_others("pack", pack, rng), rng.choice([2, 2, 3, 4, 6])
        lives, position = rng.choices([1, 1, 2, 3], k=seats), rng.randrange(1, seats)
        if game := turn_at(rules, lives, position, rng, at_random=True):
            view = game.view(game.turn)
            known = view.rules, score_of(view), view.public, view.private
            for move in moves_at(view.rules, view.public):
                said = prospects(*known, move, ANYTHING, Round(), Score())
                if said != ANYTHING:
                    rows = sample(game, move, 2000, at_random=True)
                    happened = np.bitwise_or.reduce(rows["prospects"])
                    assert not happened & ~said, (move, game.rules, game.lives, game.deck)
                    sure[said] += 1
    assert len(sure) > 2


@pytest.mark.parametrize(
    ("top", "settings"),
    [
        ("Qc 3h 7s Qh Qd 2d", {"hand": 2, "announce": True, "deck": 40, "kings": "normal"}),
        (
            "5h 9c Kh Qs",
            {"both_ways": True, "face_up": True, "queens": "deflect", "jacks": "block"},
        ),
    ],
    ids=["an announced card's suit", "the dealer's swap back, deflected"],
)
def test_and_where_the_last_players_move_turns_on_an_earlier_one(top, settings):
    game = Game([""] * SEATS, preset(ties="suit", **settings), dealer=SEATS - 1, seed=0)
    game.deal(top)
    check_figures(game)


@pytest.mark.parametrize(
    ("seats", "settings", "position"),
    [
        (18, {}, 4),
        (25, {"ties": "redraw", "face_up": True, "kings": "normal", "jacks": "block"}, 0),
        *[
            pytest.param(seats, settings, position, marks=pytest.mark.slow)
            for seats, settings in [(25, {}), (19, {"deck": 40}), (22, {"both_ways": True})]
            for position in (0, 2, 5, 8)
        ],
    ],
)
def test_and_at_a_table_that_uses_up_the_deck(seats, settings, position):
    rules = preset(hand=2, **settings)
    check_figures(turn_at(rules, [3] * seats, position, Random(seats + position)))
