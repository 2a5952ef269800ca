"""Turns, clocks, ties, the pot and the end of a game."""

import pytest

from tests.party.evening import Evening, refused


def test_a_swap_tells_each_side_what_it_held_and_the_tv_nothing():
    evening = Evening("Ada", "Bo", "Cy").start("2c 9h 5d")
    tv = evening.connect(None)
    evening.play("swap")
    assert evening["Ada"]["you"]["held"] == ["2c", "9h"]
    assert evening["Bo"]["you"]["held"] == ["9h", "2c"]
    assert tv["facts"] == [
        {"kind": "swap", "seat": 0, "other": 1, "leaves": {"origins": [1, 0, 2]}}
    ]
    assert tv["you"] == {"players": []}


def test_a_king_is_offered_the_swap_and_told_privately_that_it_stays():
    evening = Evening("Ada", "Bo").start("Kc 9h")
    assert evening["Bo"]["game"]["moves"] == {"keep": None, "swap": 1}
    assert evening.play("swap")["kind"] == "stays"
    assert evening["Bo"]["facts"] == [{"kind": "keep", "seat": 0}]


def test_heads_up_a_second_tap_does_not_play_the_next_round():
    evening = Evening("Ada", "Bo").start("2c 9h", "5c 6h")
    evening.play("keep")
    tap = {"turn": evening.match.turn, "move": "keep"}
    evening.say("Bo", "move", **tap)
    evening.wait(0)
    assert evening.mover.name == "Bo"
    evening.say("Bo", "move", **tap)
    assert evening.mover.name == "Bo"


def test_nobody_moves_for_another_seat():
    evening = Evening("Ada", "Bo").start()
    evening.connect(None)
    move = {"turn": evening.match.turn, "move": "keep"}
    with refused("not_your_turn"):
        evening.say("Bo", "move", **move)
    with refused("not_seated"):
        evening.say(None, "move", **move)


def test_a_player_cannot_claim_a_timeout():
    with refused("no_such_move"):
        Evening("Ada", "Bo", clock=5).start().play("timeout")


def test_the_clock_starts_when_the_deal_has_been_shown():
    evening = Evening("Ada", "Bo", pace=1, clock=5).start("2c 9h")
    wait = evening["Ada"]["game"]["wait"]
    assert wait["opens"] > 0 and wait["ends"] == pytest.approx(wait["opens"] + 5000, abs=1)
    evening.wait(wait["ends"] / 1000 - 0.1)
    assert evening.mover.name == "Ada"
    evening.wait(0.2)
    assert evening["Bo"]["facts"] == [{"kind": "timeout", "seat": 0}]


def test_a_bot_takes_a_second_or_two_but_never_misses_the_clock():
    evening = Evening(bots=3, pace=1).start("2c 3c 4c 5c")
    evening.wait(5)
    evening.play("keep")
    assert 1 <= evening.wake - evening.now <= 2
    hurried = Evening(bots=3, pace=5, clock=1).start("2c 3c 4c 5c")
    hurried.play("keep")
    while hurried.match.phase == "turn":
        hurried.step()
    assert "timeout" not in hurried["Ada"].kinds("facts")


def test_the_reveal_traces_the_losing_card_and_names_a_bluff():
    evening = Evening("Ada", "Bo", "Cy", "Di").start("2c 9h Jd Qs")
    evening.say("Di", "react", reaction="groan")
    evening.say("Ada", "react", reaction="groan")
    evening.play("swap", "swap", "keep", "keep")
    reveal = evening["Ada"]["reveal"]
    assert reveal["paths"] == [[0, 1, 2]]
    assert reveal["bluffs"] == [{"seat": 3, "reaction": "groan", "cards": "Qs"}]


def test_a_losing_card_can_come_from_the_stock():
    evening = Evening("Ada", "Bo").start("9c 5h Ad")
    evening.play("keep", "draw")
    assert evening["Ada"]["reveal"]["paths"] == [[None, 1]]


def final_tie(**settings):
    evening = Evening("Ada", "Bo", lives=1, stake=3, **settings).start("4c 4h")
    evening.play("keep", "keep")
    return evening


def test_the_host_alone_breaks_a_final_tie():
    evening = final_tie(final_tie="ask")
    choice = {"turn": evening.match.turn, "move": "joint"}
    assert evening["Bo"]["reveal"]["hands"] == ["4c", "4h"]
    with refused("not_host"):
        evening.say("Bo", "move", **choice)
    evening.say("Ada", "move", **choice)
    evening.wait(0)
    assert evening["Bo"]["ending"]["payout"] == [3, 3]


def test_a_final_tie_that_nobody_breaks_is_replayed():
    evening = final_tie(final_tie="ask")
    evening.wait(29)
    assert evening.match.phase == "tie"
    evening.wait(1)
    assert evening.match.game.history == [("4c 4h", ["keep", "keep", "replay"])]


@pytest.mark.parametrize(("way", "next_pot"), [("carry", 12), ("carry_fixed", 6), ("joint", 6)])
def test_the_next_game_is_for_what_was_carried(way, next_pot):
    evening = final_tie(final_tie=way)
    evening.wait(0)
    evening.restart()
    evening.connect("Ada")
    assert evening.start()["Ada"]["game"]["pot"] == next_pot


def test_a_stopped_game_returns_its_stakes_and_keeps_the_carried_pot():
    evening = final_tie(final_tie="carry")
    evening.wait(0)
    evening.start().say("Ada", "end")
    tally = evening["Bo"]["tally"]
    assert tally["carried"] == 6 and [each["chips"] for each in tally["players"]] == [-3, -3]
    assert evening["Bo"]["ending"]["stopped"] and evening["Bo"]["ending"]["winners"] == []


def test_an_endless_game_goes_to_the_fewest_losses_and_its_record_hides_the_last_deal():
    evening = Evening("Ada", "Bo", endless=True).start("2c 9h", "Kc Kd")
    evening.play("keep", "keep")
    evening.wait(0)
    evening.say("Ada", "end")
    assert evening["Ada"]["ending"]["winners"] == [1]
    assert [round.deck for round in evening.stored.record(1).rounds] == ["2c 9h"]


def test_awards_come_from_what_happened():
    evening = Evening("Ada", "Bo", "Cy", lives=1).start("2c 9h Kd")
    evening.play("swap", "swap")
    evening.say("Ada", "end")
    awards = {award["kind"]: award["seats"] for award in evening["Ada"]["ending"]["awards"]}
    assert awards == {
        "assassin": [0],
        "trader": [0],
        "victim": [1],
        "unlucky": [1],
        "wall": [2],
        "royal": [2],
    }


def test_a_seat_that_has_been_struck_is_no_longer_there_to_be_called():
    evening = Evening("Ada", "Bo", "Cy", pack="kille").start("3 hussar 8")
    evening.say("Bo", "predict", round=1, seat=0)
    evening.play("swap")
    with refused("cannot_predict"):
        evening.say("Cy", "predict", round=1, seat=0)
    evening.play("keep")
    assert evening["Bo"]["reveal"]["predictions"] == [{"player": 2, "seat": 0}]


def test_those_out_or_late_predict_in_the_open():
    evening = Evening("Ada", "Bo", "Cy", lives=1).start("2c 9h 8d", "9c 3h")
    evening.play("keep", "keep", "keep")
    evening.wait(0)
    evening.join("Di")
    evening.say("Ada", "predict", round=2, seat=2)
    evening.say("Ada", "predict", round=2, seat=1)
    evening.say("Di", "predict", round=2, seat=2)
    with refused("cannot_predict"):
        evening.say("Bo", "predict", round=2, seat=0)
    assert evening["Bo"]["game"]["calls"] == [{"player": 1, "seat": 1}, {"player": 4, "seat": 2}]
    evening.play("keep", "keep")
    evening.say("Di", "predict", round=2, seat=1)
    scores = {each["name"]: each["predicted"] for each in evening["Bo"]["tally"]["players"]}
    assert scores == {"Ada": 1, "Di": 0}


def test_one_phone_passed_round_is_sent_one_hand_at_a_time():
    evening = Evening(wish={"names": ["Ada", "Bo"]}).start("2c 9h")
    assert evening["Ada"]["you"] == {
        "players": [1, 2],
        "seat": 0,
        "held": ["2c"],
        "may_predict": True,
    }
    evening.play("swap")
    assert evening["Ada"]["you"] == {
        "players": [1, 2],
        "seat": 1,
        "held": ["9h", "2c"],
        "may_predict": True,
    }
    evening.play("keep")
    assert evening["Ada"]["you"] == {"players": [1, 2]}


def test_hints_end_when_a_second_person_joins_a_practice():
    evening = Evening(bots=2, wish={"practice": True})
    while evening.mover is None or evening.mover.bot:
        evening.step()
    assert evening.say("Ada", "hint", turn=evening.match.turn)["kind"] == "hint"
    evening.join("Bo")
    with refused("not_practice"):
        evening.say("Ada", "hint", turn=evening.match.turn)


def awards(deck, *moves, names=("Ada", "Bo", "Cy"), **settings):
    evening = Evening(*names, **settings).start(deck)
    evening.play(*moves)
    evening.say("Ada", "end")
    return {award["kind"]: award["seats"] for award in evening["Ada"]["ending"]["awards"]}


def test_everyone_who_passed_the_losing_card_on_is_a_bad_neighbour():
    assert awards("2c 9h 8d", "swap", "swap", "keep")["assassin"] == [0, 1]


def test_nobody_is_blamed_when_a_drawn_king_loses_the_round():
    assert "assassin" not in awards("9c 2h 8d Ks", "keep", "swap", "draw", drawn_king="loses")


@pytest.mark.parametrize(
    ("deck", "ties", "escaped"),
    [
        ("9c 8h 2d Qs", "all", True),
        ("2c 8h 2d Qs", "all", True),
        ("2c 8h 2d Qs", "safe", False),  # The pair of 2s was safe all along.
        ("2c 2h 7d 7s", "first", False),
    ],
)
def test_an_escape_is_a_draw_without_which_the_dealer_would_have_lost(deck, ties, escaped):
    assert ("escape" in awards(deck, "keep", "keep", "draw", ties=ties)) == escaped


def test_under_safe_ties_a_card_that_is_not_the_lowest_can_need_an_escape():
    names = ("Ada", "Bo", "Cy", "Di")
    moves = "keep", "keep", "keep", "draw"
    assert awards("2c 2h 9d 5s Qs", *moves, names=names, ties="safe")["escape"] == [3]


def test_endless_losses_add_up_over_the_evening():
    evening = Evening("Ada", "Bo", endless=True)
    for _ in range(2):
        evening.start("2c 9h").play("keep", "keep")
        evening.say("Ada", "end")
    assert [row["losses"] for row in evening["Bo"]["tally"]["players"]] == [2, 0]
    assert evening.stored.record(2).replay().winners == [1]


def test_a_game_called_off_before_a_round_is_not_counted():
    evening = Evening("Ada", "Bo").start()
    evening.say("Ada", "end")
    assert (evening["Bo"]["tally"]["games"], evening["Bo"]["tally"]["players"]) == (0, [])


def test_a_stand_ins_move_is_marked_as_not_the_players_own():
    evening = Evening("Ada", "Bo").start("9c 8h")
    evening.play("keep")
    evening.say("Ada", "stand_in", turn=evening.match.turn)
    evening.say("Ada", "end")
    assert evening.stored.plays(1)[0].stand_ins == (1,)


def last_look(evening, move):
    return evening.say("Ada", "move", turn=evening.match.turn, move=move, last_look=True)


def test_a_last_look_shows_the_new_card_and_costs_the_next_player_none_of_the_clock():
    evening = Evening(wish={"names": ["Ada", "Bo"]}, clock=5).start("2c 9h")
    whole_turn = evening["Ada"]["game"]["wait"]["ends"]
    evening.join("Cy")
    last_look(evening, "swap")
    assert evening["Ada"]["you"]["last_look"] == ["2c", "9h"]
    assert "last_look" not in evening["Cy"]["you"]
    evening.wait(14)
    evening.say("Cy", "pass_on")
    assert evening["Cy"]["game"]["looker"] == 0
    evening.say("Ada", "pass_on")
    assert evening["Cy"]["game"]["wait"]["ends"] == whole_turn
    assert "looker" not in evening["Cy"]["game"]


@pytest.mark.parametrize(("taps", "waits"), [(0, 15), (1, 0), (2, 0)])
def test_the_showdown_waits_whole_for_the_dealers_last_look(taps, waits):
    plain, looked = (Evening(wish={"names": ["Ada", "Bo"]}, pace=1).start("9h 2c 5d") for _ in "12")
    for evening in (plain, looked):
        evening.play("keep")
    plain.play("draw")
    last_look(looked, "draw")
    assert looked["Ada"]["you"]["last_look"] == ["2c", "5d"]
    for _ in range(taps):
        looked.say("Ada", "pass_on")
    assert looked.wake - plain.wake == pytest.approx(waits, abs=0.001)
    looked.step()
    assert "last_look" not in looked["Ada"]["you"]
