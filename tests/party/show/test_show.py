"""Faces, birds, the duel, the pace and the cuckoo's lines."""

import pytest

from cuckoo.party.show.commentator import WORDINGS
from cuckoo.text import language
from tests.party.cups import play_game
from tests.party.evening import Evening, refused
from tests.party.show.commentary_referee import referee
from tests.settings import each_choice


def test_no_line_is_false_most_rounds_get_one_and_no_kind_takes_over():
    heard = referee(range(150))
    assert heard[None] < heard.total() / 10 and len(heard) > 20
    assert max(heard.values()) < heard.total() / 4
    wordings = language().topic("commentary")
    for kind in filter(None, heard):
        assert len(set(wordings[kind].values())) == WORDINGS


@pytest.mark.parametrize(
    ("deck", "moves", "kind", "seat"),
    [
        ("9c 8h 7d 5s Ad", "keep keep keep draw", "drew_the_worst", 3),
        ("9c 8h 7d 2s Qd", "keep keep keep draw", "escape", 3),
        ("Ac 9h 8d Qs", "swap swap swap keep", "all_the_way_round", 3),
        ("5c Ah 8d Qs", "swap keep keep keep", "swapped_into_the_worst", 0),
        ("Qc 2h 8d 7s", "swap keep keep keep", "gave_away_the_best", 0),
    ],
)
def test_the_cuckoo_remarks_on_what_happened(deck, moves, kind, seat):
    evening = Evening("Ada", "Bo", "Cy", "Di").start(deck)
    evening.play(*moves.split())
    comment = evening["Bo"]["reveal"]["comment"]
    assert (comment["kind"], comment["seat"]) == (kind, seat)


def test_the_cuckoo_remembers_its_lines_from_game_to_game_and_over_a_restart():
    evening = Evening("Ada", bots=4, lives=2)
    for _ in range(5):
        play_game(evening.start())
        evening.restart()
        evening.connect("Ada")
    stored = evening.stored
    comments = [it.comment for game in stored.games for it in stored.reveals(game)]
    lines = [(it.kind, it.wording) for it in comments if it]
    assert len(set(lines)) == len(lines) > 30


def linger(deck, moves, pace="normal", face=None):
    evening = Evening("Ada", "Bo", pace=1)
    evening.say("Ada", "pace", pace=pace)
    evening.start(deck).say("Ada", "face", round=1, face=face)
    evening.play(*moves.split())
    wait = evening["Bo"]["game"]["wait"]
    return round(wait["ends"] - wait["opens"], -2)


def test_only_a_rare_moment_or_a_bluff_earns_a_longer_reveal_and_the_host_sets_the_pace():
    assert linger("2c 9h", "keep keep") == linger("2c 9h", "keep keep", face="panic") == 2500
    assert linger("2c 9h", "keep keep", face="smug") == linger("2c 9h Ad", "keep draw") == 4300
    assert linger("2c 9h", "keep keep", "relaxed") == 3500


def test_a_face_stays_for_the_round_and_a_bluff_is_named_at_the_reveal():
    evening = Evening("Ada", "Bo").start("Qc 2h")
    evening.say("Ada", "face", round=1, face="panic")
    evening.play("keep")
    assert evening["Bo"]["game"]["faces"] == ["panic", ""]
    evening.play("keep")
    assert evening["Bo"]["reveal"]["bluffs"] == [{"seat": 0, "reaction": "panic", "cards": "Qc"}]
    evening.wait(0)
    assert evening["Bo"]["game"]["faces"] == ["", ""]


def test_a_bird_can_be_changed_for_one_that_is_free():
    evening = Evening("Ada", "Bo")
    with refused("look_taken"):
        evening.say("Bo", "look", player=2, look=0)
    evening.say("Bo", "look", player=2, look=25)
    assert [player["look"] for player in evening["Ada"]["table"]["players"]] == [0, 25]


def test_the_last_two_get_one_entrance_and_a_slower_flip_each_round():
    evening = Evening("Ada", "Bo", "Cy", lives=1).start("2c 9h 8d", "5c 5h", "5c 6h")
    for moves in (3, 2, 2):
        evening.play(*["keep"] * moves)
        evening.wait(0)
    kinds = evening["Ada"].kinds("facts")
    assert (kinds.count("duel"), kinds.count("suspense")) == (1, 2)


@pytest.mark.parametrize("bots", [3, 7, 25])
def test_most_players_get_an_award(bots):
    evening = Evening(bots=bots).start()
    evening.say("Ada", "leave")
    evening.wait(0)
    ending = evening["Ada"]["ending"]
    assert len({seat for award in ending["awards"] for seat in award["seats"]}) > 0.75 * bots


@each_choice
def test_every_comment_is_true_under_every_setting(name, value):
    assert referee(range(6), **{name: value}).total() > 0


@pytest.mark.parametrize(
    ("pack", "own"),
    [
        ("cucco", {"pay_alone", "twins"}),
        ("gnav", {"pay_alone", "drew_a_strike", "passed_on"}),
        ("kille", {"pay_sunk", "struck_from_afar"}),
    ],
)
def test_each_pack_gives_the_cuckoo_new_true_things_to_say(pack, own):
    assert set(referee(range(25), pack=pack)) >= own | {"struck", "struck_and_beaten", "undone"}


def test_a_final_tie_has_no_loser_to_tease_or_to_call():
    evening = Evening("Ada", "Bo", lives=1).start("Qc Qh")
    evening.say("Ada", "predict", round=1, seat=1)
    evening.play("keep", "keep")
    assert "comment" not in evening["Ada"]["reveal"]
    assert evening.gathering.match.predicted == {1: 0}


@pytest.mark.parametrize(
    ("lives", "decks", "is_flawless"), [(3, ["9c 2h", "2c 9h"], True), (1, ["2c 2h"] * 2, False)]
)
def test_a_winner_who_was_in_a_final_tie_is_not_flawless(lives, decks, is_flawless):
    evening = Evening("Ada", "Bo", lives=lives).start(*decks, "9c 2h")
    for _ in range(2):
        evening.play("keep", "keep")
        evening.wait(0)
    evening.play("keep", "keep")
    assert (evening["Ada"]["reveal"].get("comment", {}).get("kind") == "flawless") == is_flawless
