from collections import Counter
from random import Random

import pytest
from hypothesis import given

from cuckoo.bots import choose
from tests.engine.test_stories import table
from tests.strategies import examples, games, lively_deck, rngs


@pytest.mark.parametrize(
    ("top", "moves", "move"),
    [
        ("8s 2c 2d", "", "swap"),
        ("9c 2c 2d", "", "keep"),
        ("2c 2d 6s", "keep keep", "draw"),
        ("2c 2d 7c", "keep keep", "keep"),
        ("5c 2d 7c", "swap", "swap"),  # The printed advice forgets the card that it lost.
    ],
)
def test_tips_keeps_a_nine_and_as_the_dealer_draws_on_a_six(top, moves, move):
    game = table(3, top, moves)
    assert choose("tips", game.view(game.turn)) == move


def test_tips_goes_by_the_lower_of_two_cards_unless_a_king_fixes_the_hand():
    assert choose("tips", table(2, "Qc 5d 2c", hand=2).view(0)) == "swap"
    assert choose("tips", table(2, "Kc 5d 2c", hand=2).view(0)) == "keep"


@pytest.mark.parametrize("both_ways", [False, True])
def test_random_is_even_handed(both_ways):
    view, rng = table(3, "5c", both_ways=both_ways).view(0), Random(1)
    moves = Counter(choose("random", view, rng) for _ in range(3000))
    assert moves == pytest.approx(dict.fromkeys(view.moves, 3000 / len(view.moves)), rel=0.1)


@examples(100)
@given(games(), rngs)
def test_bots_play_legally_under_any_rules(game, rng):
    while not game.over and len(game.history) < 6:
        game.deal(lively_deck(game.rules, rng))
        while game.phase == "turn":
            moves = [choose(bot, game.view(game.turn), rng) for bot in ("random", "tips", "steady")]
            assert set(moves) <= set(game.moves)
            game.play(rng.choice(moves))
        if game.phase == "tie":
            game.play("replay")


@pytest.mark.parametrize(
    ("pack", "swapped", "kept", "drawn_on", "dealer_kept"),
    [("cucco", "7", "8", "4", "5"), ("gnav", "8", "9", "5", "6"), ("kille", "9", "10", "6", "7")],
)
def test_tips_gives_up_the_same_share_of_any_pack(pack, swapped, kept, drawn_on, dealer_kept):
    first = [table(2, card, pack=pack).view(0) for card in (swapped, kept)]
    last = [table(2, f"1 {card}", "keep", pack=pack).view(1) for card in (drawn_on, dealer_kept)]
    assert [choose("tips", view) for view in first + last] == ["swap", "keep", "draw", "keep"]


def test_tips_keeps_a_harlequin_until_it_sinks():
    assert choose("tips", table(3, "harlequin 5", pack="kille").view(0)) == "keep"
    assert choose("tips", table(3, "harlequin 5", "swap", pack="kille").view(1)) == "swap"
