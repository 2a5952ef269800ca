import pytest

from cuckoo import PRESETS, preset
from cuckoo.bots import choose
from cuckoo.engine.cards import read_cards
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.lab.simulator import simulate
from tests.engine.test_stories import table


def move(seats, top, moves="", **settings):
    game = table(seats, top, moves, **settings)
    return choose("steady", game.view(game.turn))


def test_it_keeps_a_two_that_cost_it_an_ace():
    assert move(6, "2c Ad", "swap") == "keep"
    assert move(6, "2c 9d", "swap") == "swap"


def test_it_remembers_the_hand_before_last():
    # Ada takes the dealer's 2 and leaves a 9. Bo takes that and leaves a 4, which beats the 2.
    assert move(3, "9c 4d 2h", "swap_back swap", both_ways=True) == "keep"


def test_heads_up_the_dealer_draws_on_any_card_that_is_sure_to_lose():
    assert move(2, "Jc Qd", "swap") == "draw"
    assert move(2, "Qd Jc", "keep") == "keep"


def test_the_more_players_the_lower_the_card_it_keeps():
    assert [move(seats, "6c") for seats in (2, 6)] == ["swap", "keep"]
    assert [move(seats, "3c") for seats in (6, 26)] == ["swap", "keep"]


def test_players_who_keep_worry_it_and_players_who_are_stuck_do_not():
    assert move(5, "Tc Td Jh Js 5c", "keep keep keep keep") == "draw"
    assert move(5, "2c Kd 3h Ks 5c", "swap swap") == "keep"


@pytest.mark.parametrize(
    ("ties", "top", "expected"),
    [
        ("all", "2s 2c", "swap"),
        ("redraw", "2s 2c", "swap"),
        ("safe", "2c 2s", "keep"),
        ("first", "2c 2s", "keep"),
        ("suit", "2s 2c", "keep"),
        ("suit", "2c 2s", "swap"),
    ],
)
def test_the_tie_rule_says_whether_matching_the_lost_card_is_safe(ties, top, expected):
    assert move(4, top, "swap", ties=ties) == expected


def test_where_ties_are_safe_a_large_table_makes_low_cards_riskier():
    assert move(26, "3c", ties="safe") == "swap"


def test_two_cards_make_a_low_value_ordinary():
    assert move(2, "6c") == "swap"
    assert move(2, "6c 2d 9c", hand=2) == "keep"


def test_the_short_deck_makes_a_six_better_than_average():
    assert move(2, "6c", deck=40) == "keep"


def test_it_draws_less_when_a_drawn_king_loses():
    assert move(2, "Tc 7d", "keep") == "draw"
    assert move(2, "Tc 7d", "keep", drawn_king="loses") == "keep"


def test_it_does_not_run_into_a_face_up_king_but_asks_past_a_queen():
    assert move(4, "Ac Kd 5h 6h", face_up=True) == "keep"
    assert move(4, "Ac Qd 5h 6h", face_up=True, queens="skip") == "swap"


def test_both_ways_it_takes_its_card_back_and_robs_a_player_who_kept():
    assert move(4, "Jc Qd", "swap", both_ways=True) == "swap_back"
    assert move(4, "Jc 5d", "keep", both_ways=True) == "swap_back"


def test_both_ways_it_goes_on_only_when_the_way_back_is_blocked():
    assert move(4, "Kc 2d 5h 6s", both_ways=True, face_up=True) == "swap"


def test_both_ways_heads_up_it_never_shows_the_dealer_its_card():
    assert move(2, "2c", both_ways=True) == "keep"


HOUSE_RULES = {name: each.rules for name, each in PRESETS.items()} | {
    "safe": preset(ties="safe"),
    "loses": preset(drawn_king="loses"),
    "powers": preset(kings="stop", queens="deflect", jacks="block"),
}


@pytest.mark.parametrize("name", HOUSE_RULES)
@pytest.mark.parametrize("seats", [2, 6])
def test_it_beats_tips_whichever_sits_alone(name, seats):
    def alone(bot, others):
        bots = [bot] + [others] * (seats - 1)
        return simulate(bots, HOUSE_RULES[name], 100_000 // seats**2, seed=1).wins[0]

    assert alone("tips", "steady").high < 1 / seats < alone("steady", "tips").low


def test_it_notices_a_lower_card_whichever_rule_turned_it_up():
    game = table(3, "5c 6d 9h", "keep")
    view = game.view(game.turn)
    assert choose("steady", view) == "swap"
    view.public.face_up[0] = read_cards("5c", pack_of(game.rules))[0]
    assert choose("steady", view) == "keep"


@pytest.mark.parametrize(
    ("pack", "top", "moves", "expected"),
    [
        ("gnav", "owl 5 6 7", "", "swap"),
        ("gnav", "owl fool 6 7", "", "keep"),  # The Fool is face up.
        ("gnav", "fool 5 6 7", "", "swap"),
        ("gnav", "8 9 10 fool", "keep keep keep", "draw"),
        ("gnav", "fool fool owl 7", "keep keep", "keep"),  # Two Fools are the lowest cards.
        ("gnav", "fool 9 owl 7", "keep keep", "swap"),  # One is not compared.
        ("cucco", "mask lion 6 7", "swap", "keep"),
        ("cucco", "mask fool 6 7", "swap", "swap"),  # Beating a Fool is no use.
        ("cucco", "fool lion 6 7", "swap", "swap"),
        ("cucco", "fool fool 6 7", "swap", "keep"),  # Two of them are high.
        ("cucco", "5 cuckoo", "keep", "keep"),
        ("kille", "harlequin 5 6 7", "", "keep"),
        ("kille", "5 harlequin", "keep", "keep"),
        ("kille", "harlequin 5 6 7", "swap", "swap"),  # It has sunk.
        ("kille", "harlequin 5", "swap", "draw"),
        ("kille", "pot harlequin 6 7", "swap", "swap"),
    ],
)
def test_it_knows_which_cards_are_not_compared(pack, top, moves, expected):
    assert move(len(top.split()), top, moves, pack=pack) == expected


def test_a_dead_players_card_shields_nobody():
    struck = 3, "lion hunter 4", "swap"
    assert move(*struck, pack="cucco", lives=2) == "keep"
    assert move(*struck, pack="cucco", lives=1) == "draw"


def test_it_does_not_draw_against_a_card_that_no_draw_can_beat():
    assert move(3, "owl dragoon pot", "swap", pack="gnav", at=[1, 3, 3]) == "keep"


def test_a_strike_that_it_cannot_see_weighs_more_where_it_could_pay_twice():
    assert [move(2, "4", pack="cucco", lives=lives) for lives in (1, 2)] == ["swap", "keep"]


@pytest.mark.parametrize("shown", ["hussar", "pig", "cuckoo"])
def test_it_never_asks_a_face_up_card_that_would_refuse_even_past_an_inn(shown):
    game = table(4, "mask 5 6 7", pack="kille")
    view = game.view(0)
    view.public.face_up[1] = read_cards("inn", pack_of(game.rules))[0]
    assert choose("steady", view) == "swap"
    view.public.face_up[2] = read_cards(shown, pack_of(game.rules))[0]
    assert choose("steady", view) == "keep"
