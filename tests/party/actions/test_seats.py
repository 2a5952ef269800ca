"""People who sleep, leave, come late or are removed, and the host's tools."""

import pytest

from cuckoo.party.protocol import messages
from cuckoo.party.state.pacing import HOST_WAIT, IDLE_WAIT, PAUSE_WAIT, STAND_IN_WAIT
from tests.party.evening import Evening, refused


def test_a_stand_in_waits_visibly_then_plays_promptly_until_the_player_is_back():
    evening = Evening("Ada", "Bo").start("9c 8h", "7c 9h", "9d 8d")
    evening.disconnect("Ada")
    assert evening["Bo"]["game"]["wait"]["stand_in"] == 1000 * STAND_IN_WAIT
    evening.wait(STAND_IN_WAIT)
    assert evening["Bo"]["news"] == [{"kind": "stand_in", "player": 1, "name": "Ada"}]
    evening.play("keep")
    evening.wait(0)
    evening.play("keep")
    evening.step()
    assert evening.match.phase == "reveal"
    evening.connect("Ada")
    evening.wait(1000)
    assert evening.mover.name == "Ada"


def test_whoever_comes_back_has_the_same_seat_at_a_full_and_locked_table():
    evening = Evening("Ada", "Bo", bots=24).start()
    evening.say("Ada", "lock", on=True)
    before = evening["Bo"]["you"]
    evening.disconnect("Bo")
    assert evening.connect("Bo")["you"] == before
    evening.say("Bo", "leave")
    assert evening["Bo"]["you"] == {"players": []}
    evening.say("Bo", "join", name="Bo")
    assert evening["Bo"]["you"] == before


def test_a_full_or_locked_table_says_so():
    with refused("table_full"):
        Evening(bots=18, deck=40, hand=2).join("Bo")
    evening = Evening()
    evening.say("Ada", "lock", on=True)
    with refused("table_locked"):
        evening.join("Bo")


def test_rules_that_cannot_seat_everyone_are_refused():
    with refused("too_many"):
        Evening(bots=25).say("Ada", "rules", preset="double_screw")


def test_a_bot_finishes_for_a_player_removed_on_their_turn():
    evening = Evening("Ada", "Bo", "Cy").start("9c 8h 7d")
    evening.play("keep")
    evening.say("Ada", "remove", player=evening.id("Bo"))
    assert evening["Bo"]["you"] == {"players": [], "removed": True}
    evening.wait(0)
    assert evening.mover.name == "Cy"
    evening.say("Ada", "end")
    assert evening["Ada"].names() == ["Ada", "Cy"]


def test_a_latecomer_changes_nothing_and_plays_the_next_game():
    evening = Evening("Ada", "Bo", clock=30).start()
    game, deadline = evening["Ada"]["game"], evening.wake
    evening.join("Cy")
    assert (evening["Ada"]["game"], evening.wake) == (game, deadline)
    evening.say("Ada", "end")
    assert evening.start()["Cy"]["you"]["seat"] == 2


def test_the_host_can_move_an_idle_player_on_at_once_and_anyone_after_a_minute():
    evening = Evening("Ada", "Bo", "Cy").start("9c 8h 7d")
    with refused("too_soon"):
        evening.say("Cy", "stand_in", turn=evening.match.turn)
    evening.wait(IDLE_WAIT)
    evening.say("Cy", "stand_in", turn=evening.match.turn)
    evening.say("Ada", "stand_in", turn=evening.match.turn)
    assert evening.mover.name == "Cy"


def test_an_absent_hosts_role_passes_on_so_that_a_pause_can_end():
    evening = Evening("Ada", "Bo").start()
    evening.say("Ada", "pause", on=True)
    evening.disconnect("Ada")
    evening.wait(HOST_WAIT)
    assert evening.match.turn == evening["Bo"]["game"]["turn"] == 1_000_001
    evening.say("Bo", "pause", on=False)
    assert evening["Bo"]["game"]["wait"]["stand_in"] == 1000 * STAND_IN_WAIT


def test_a_host_who_pauses_and_wanders_off_does_not_hold_the_table_for_ever():
    evening = Evening("Ada", "Bo", "Cy").start()
    evening.say("Ada", "pause", on=True)
    evening.wait(PAUSE_WAIT)
    assert evening.roster.is_host("Bo")
    evening.wait(PAUSE_WAIT)
    assert evening.roster.is_host("Cy")


def test_a_player_who_left_and_came_back_is_waited_for_again():
    evening = Evening("Ada", "Bo").start("9c 8h", "7c 9h")
    evening.say("Bo", "leave")
    evening.play("keep")
    evening.step()
    evening.say("Bo", "join", name="Bo")
    evening.step()
    evening.disconnect("Bo")
    assert evening["Ada"]["game"]["wait"]["stand_in"] == 1000 * STAND_IN_WAIT


def test_a_locked_table_that_everyone_left_lets_its_regulars_back_as_themselves():
    evening = Evening("Ada", bots=1)
    evening.say("Ada", "lock", on=True)
    evening.say("Ada", "leave")
    evening.say("Ada", "join", name="Ada")
    assert evening["Ada"]["you"]["players"] == [1] and evening.roster.is_host("Ada")


def test_a_table_that_nobody_watches_stands_still_and_keeps_its_host():
    evening = Evening("Ada", "Bo", clock=5).start()
    evening.disconnect("Ada")
    evening.disconnect("Bo")
    evening.wait(3600)
    evening.connect("Bo")
    evening.wait(1)
    assert evening.match.turn == 1_000_001 and evening.roster.is_host("Ada")


def test_a_host_who_leaves_is_followed_by_someone_who_is_here():
    evening = Evening("Ada", "Bo", "Cy")
    evening.disconnect("Bo")
    evening.say("Ada", "leave")
    assert evening.roster.is_host("Cy")


def test_the_host_seats_everyone_as_they_sit_on_the_sofa():
    evening = Evening("Ada", "Bo", "Cy")
    with refused("bad_order"):
        evening.say("Ada", "order", players=[3, 1, 1])
    evening.say("Ada", "order", players=[3, 1, 2])
    assert evening.start().match.game.players == ["Cy", "Ada", "Bo"]


def test_reactions_are_rate_limited_and_the_host_can_mute_them():
    evening = Evening("Ada", "Bo")
    for seconds in (0, 1, 1):
        evening.wait(seconds)
        evening.say("Bo", "react", reaction="smirk")
    evening.say("Ada", "mute", on=True)
    evening.wait(10)
    evening.say("Bo", "react", reaction="smirk")
    assert evening["Ada"].kinds("news").count("reaction") == 2


@pytest.mark.parametrize("power", messages.HostPower.__subclasses__())
def test_a_guest_has_none_of_the_hosts_powers(power):
    samples = {
        "on": True,
        "player": 1,
        "turn": 1,
        "game": 1,
        "pace": "brisk",
        "season": 1,
        "code": "TEST",
        "twist": "clock",
        "name": "Cy",
        "players": [2, 1],
    }
    fields = {name: samples[name] for name in power.__struct_fields__ if name in samples}
    evening = Evening("Ada", "Bo")
    with refused("not_host"):
        evening.say("Bo", power.__struct_config__.tag, **fields)


def test_the_lobby_says_how_often_kings_cancel_and_when_to_make_two_circles():
    assert Evening(bots=3, kings="cancel")["Ada"]["table"]["cancelled"] == 28
    assert Evening(bots=9, kings="cancel")["Ada"]["table"]["cancelled"] == 59
    assert Evening(bots=11)["Ada"]["table"]["advice"] == []
    assert Evening(bots=12)["Ada"]["table"]["advice"] == ["two_circles"]
