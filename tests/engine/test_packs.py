"""The game's own packs, where the worked cases are silent: what is told, and other settings."""

from random import Random

import pytest

from cuckoo import CuckooError, Game, Record, Rules, preset
from cuckoo.engine.kernel.deck import Pack
from cuckoo.engine.kernel.packs import Design, Face, Step
from cuckoo.engine.kernel.showdown import most_cost
from cuckoo.engine.paths import arrivals, path
from cuckoo.engine.rules import SETTINGS, STANDARD_ONLY, idle_settings, most_players
from tests.settings import each_pack
from tests.strategies import played as played_out

QUIET = {"deal", "keep", "swap", "showdown", "lose", "lose_endless", "out", "win"}


def played(pack, deck, moves, seats=None, lives=None, **settings):
    seats = seats or len(deck.partition(" / ")[0].split())
    rules = preset(pack=pack, **settings)
    game = Game("ABCDE"[:seats], rules, dealer=seats - 1, seed=0, lives=lives)
    game.deal(deck.replace("/", ""))
    for move in moves.split():
        game.play(move)
    return game


def told(game):
    return ", ".join(
        " ".join(str(part) for part in (fact.kind, fact.seat, fact.cards) if part not in (None, ""))
        for fact in game.facts
        if fact.kind not in QUIET
    )


@pytest.mark.parametrize(
    ("pack", "deck", "moves", "story"),
    [
        (
            *("cucco", "9 hunter mask", "swap keep"),
            "refuse 0 hunter, strike 0 hunter, lowest 2 mask",
        ),
        ("cucco", "fool 3 9", "keep keep keep", "pay_alone 0 fool, lowest 1 3"),
        ("cucco", "fool hunter fool", "keep keep keep", "rise fool"),
        ("cucco", "fool cuckoo", "keep keep", "pay_alone 0 fool, safe 1 cuckoo"),
        ("cucco", "cuckoo cuckoo", "keep keep", "safe 0 cuckoo, safe 1 cuckoo, no_loser"),
        ("gnav", "4 fool fool", "keep keep keep", "face_up 1 fool, face_up 2 fool, tie_all"),
        (
            *("gnav", "5 2 9 / house cat", "swap keep draw"),
            "draw_again 2 house, draw_void 2 cat, strike 2 cat, undo 0, lowest 1 2",
        ),
        (
            *("kille", "harlequin harlequin 9", "swap swap keep"),
            "sink 0 harlequin, sink 1 harlequin, pay_sunk 0 harlequin, pay_sunk 2 harlequin, "
            "lowest 1 9",
        ),
    ],
)
def test_everyone_is_told_each_step_and_why_each_loser_lost(pack, deck, moves, story):
    assert told(played(pack, deck, moves)) == story


def test_a_strike_costs_a_life_whatever_the_hand():
    game = played("cucco", "10 hunter mask", "swap keep")
    assert (game.showdown.losers, game.showdown.beaten, game.lives) == ([0, 2], [2], [2, 3, 2])


def test_a_struck_fool_pays_twice_and_sips_twice():
    game = played("gnav", "fool dragoon 5", "swap keep", sips="on_loss")
    assert (game.lives, game.sips, most_cost(game.rules)) == ([1, 3, 2], [2, 0, 1], 2)


def test_a_player_sees_a_card_that_comes_back():
    game = played("kille", "1 6 inn 8 pig", "swap swap swap")
    assert game.held(0) == ["1", "6", "1"] and game.showdown.hands == game.showdown.dealt
    assert path(arrivals(game.facts), 0) == [0, 1, 3, 1, 0]


def test_a_hidden_picture_card_may_be_offered_and_a_face_up_fool_gets_a_turn():
    assert played("kille", "hussar 5 9", "swap keep keep").showdown.hands == ["5", "hussar", "9"]
    assert played("gnav", "fool 5 9", "").moves == ["keep", "swap"]


def test_a_sunk_harlequin_can_be_drawn_away():
    game = played("kille", "harlequin 5 / 9", "swap draw")
    assert (game.showdown.hands, game.showdown.losers) == (["5", "9"], [0])


def test_only_cucco_makes_a_lone_survivor_pay():
    spared = played("gnav", "5 dragoon", "swap", lives=[1, 1])
    assert told(spared).endswith("dead 0 5, survivor 1") and spared.winners == [1]
    tied = played("cucco", "5 hunter", "swap", lives=[1, 1], final_tie="joint")
    assert (tied.showdown.losers, tied.winners) == ([0, 1], [0, 1])


def test_a_dead_fool_is_no_twin():
    game = played("cucco", "fool hunter fool 9", "swap keep keep", lives=[1, 3, 3, 3])
    assert game.lives == [0, 3, 2, 2]


def test_nobody_is_dead_in_an_endless_game():
    game = played("kille", "1 hussar 5", "swap keep", lives=[1, 1, 1], endless=True)
    assert game.showdown.losers == [0]


def test_a_free_ride_saves_the_dead_and_the_lowest_alike():
    game = played("kille", "1 hussar 5", "swap keep", lives=[1, 1, 1], free_ride=True)
    assert (game.showdown.losers, game.lives) == ([0, 2], [1, 1, 1])


@pytest.mark.parametrize(
    ("ties", "losers"),
    [("suit", [0, 1, 2]), ("first", [0, 1]), ("last", [0, 2]), ("safe", [0, 3])],
)
def test_the_tie_rule_picks_among_the_cards_compared(ties, losers):
    assert played("cucco", "fool 4 4 9", "keep " * 4, ties=ties).showdown.losers == losers


def test_an_extra_card_ranks_as_listed_and_does_nothing():
    game = played("kille", "4 4 9 / harlequin hussar", "keep " * 3, ties="redraw")
    assert game.lives == [3, 2, 3]


def test_those_already_charged_stay_in_danger_through_a_tie():
    game = played("cucco", "10 hunter 3 3 fool", "swap keep keep keep")
    (tie,) = (fact for fact in game.facts if fact.kind == "tie_all")
    assert tie.leaves.in_danger == (0, 2, 3, 4)


@each_pack
def test_settings_for_ordinary_cards_have_no_effect(pack):
    others = {name: SETTINGS[name].values[-1] for name in STANDARD_ONLY}
    rules = preset(pack, sips="on_loss"), preset(pack, sips="on_loss", ties="suit", **others)
    one, other = (played_out(Game("ABCDE", each, seed=1), Random(1)) for each in rules)
    assert one.showdowns == other.showdowns
    assert most_players(rules[1]) == 26 and {*STANDARD_ONLY} <= {*idle_settings(rules[1])}


def test_a_name_stands_for_each_of_its_copies_in_turn():
    game = played("gnav", "10 10 Cuckoo", "keep keep keep")
    assert Record.from_json(Record.of(game).to_json()).replay().showdown == game.showdown
    with pytest.raises(CuckooError, match="the card 10 is repeated: the pack has only 2"):
        played("gnav", "10 10 10", "")


@pytest.mark.parametrize(
    ("rules", "card", "refusal"),
    [
        (preset("gnav"), "hussar", "this pack has no card 'hussar'; its cards are fool, owl"),
        (preset("kille"), "Kh", "this pack has no card 'Kh'"),
        (Rules(), "hussar", "unknown card 'hussar'"),
    ],
)
def test_a_card_of_another_pack_is_refused_by_name(rules, card, refusal):
    with pytest.raises(CuckooError, match=refusal):
        Game("AB", rules).deal(card)


@pytest.mark.parametrize(
    "steps",
    [
        {"dealt": (Step.STRIKE,)},
        {"asked": (Step.STRIKE,)},
        {"drawn": (Step.DOOM, Step.RESET)},
        {"compared": (Step.RISE,)},
        {"swapped": (Step.SINK,), "dealt": (Step.SHOW,)},
    ],
)
def test_a_pack_is_refused_if_a_step_of_it_would_be_ignored(steps):
    with pytest.raises(ValueError, match="ignore some steps of odd"):
        Pack(Design((Face("odd", 2, is_picture=True, **steps),)))
