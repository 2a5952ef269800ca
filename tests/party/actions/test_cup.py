"""The Cup: short games for points, a twist in each, and a duel between the best two."""

from collections import Counter
from random import Random

import pytest
from msgspec import to_builtins

from cuckoo import PRESETS, Rules, preset
from cuckoo.engine.cards import strength
from cuckoo.engine.rules import write_rules
from cuckoo.party.state import twists
from cuckoo.party.state.cup import Cup
from cuckoo.party.state.standings import all_time
from cuckoo.party.state.tally import Standing
from tests.party.cups import cup_of, play_cup, play_game, play_to_the_final
from tests.party.evening import Evening, refused


def points(evening):
    return {int(id): count for id, count in evening["Ada"]["cup"]["points"].items()}


def changes(rules, other):
    return {name: value for name, value in rules.items() if value != other[name]}


@pytest.fixture(scope="module")
def nine():
    evening = cup_of(9, pace=1)
    began = evening.now
    return play_cup(evening), (evening.now - began) / 60


def test_a_cup_of_nine_is_an_evening_in_which_nobody_sits_out_until_the_final(nine):
    evening, minutes = nine
    *games, final = evening.stored.games
    assert 15 <= minutes <= 25 and len(games) == evening["Ada"]["cup"]["games"] >= 3
    for game in games:
        assert all(len(it.dealt) == 9 and all(it.dealt) for it in evening.stored.reveals(game))
    assert len(evening.stored.games[final].ending.players) == 2


def test_the_first_game_has_the_tables_rules_and_each_later_one_a_new_twist(nine):
    first, *later, final = (game.rules for game in nine[0].stored.games.values())
    own = write_rules(preset())
    assert changes(first, own) == {"until": "first_out"} and final == own
    added = [changes(rules, first).popitem() for rules in later]
    assert len(set(added)) == len(later) and set(added) <= set(twists.TWISTS.values())
    assert all(len(changes(rules, first)) == 1 for rules in later)
    assert nine[0]["Ada"]["table"]["rules"] == own


def test_each_egg_is_a_point_the_best_two_meet_and_the_standings_remember(nine):
    evening, eggs = nine[0], Counter()
    *games, final = evening.stored.games.values()
    for game in games:
        eggs.update({it.id: game.ending.lives[seat] for seat, it in enumerate(game.ending.players)})
    assert points(evening) == dict(eggs)
    finalists = [player.id for player in final.ending.players]
    assert sorted(eggs[id] for id in finalists) == sorted(eggs.values())[-2:]
    (winner,) = evening["Ada"]["cup"]["winners"]
    assert winner == finalists[final.ending.winners[0]]
    for rows in (evening["Ada"]["tally"], to_builtins(all_time(evening.table.state))):
        assert {row["id"]: row["cups"] for row in rows["players"] if row["cups"]} == {winner: 1}


def test_every_game_is_an_ordinary_record(nine):
    for number, game in nine[0].stored.games.items():
        assert nine[0].stored.record(number).replay().lives == game.ending.lives


def test_the_cuckoo_never_repeats_itself_in_a_cup(nine):
    stored = nine[0].stored
    comments = [it.comment for game in stored.games for it in stored.reveals(game)]
    lines = [(it.kind, it.wording) for it in comments if it]
    assert len(set(lines)) == len(lines) > 0.9 * len(comments)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("players", [2, 9, 25])
def test_any_table_has_twists_that_change_its_game_and_seat_it(name, players):
    rules, order = preset(name), twists.shuffled(Random(0))
    assert sorted(order) == sorted(twists.TWISTS)
    assert sum(twists.fits(rules, twist, players) for twist in order) >= 4
    assert 2 <= twists.count_games(rules, order, players, 3) <= 14


def test_two_cards_are_no_twist_for_26_players_nor_for_a_pack():
    assert twists.fits(Rules(), "two_cards", 25) and not twists.fits(Rules(), "two_cards", 26)
    assert not twists.fits(preset("gnav"), "two_cards", 4)


def test_drinks_extra_lives_and_hints_carry_through():
    evening = Evening("Ada", "Bo", "Cy", sips="on_loss")
    evening.say("Ada", "help", player=evening.id("Bo"), extra_lives=2, hints=True)
    evening.say("Ada", "start", cup=True)
    play_game(evening).step()
    assert evening.match.game.first_lives == [3, 5, 3] and evening["Bo"]["you"]["may_hint"]
    assert evening["Bo"]["table"]["rules"]["sips"] == "on_loss"


def test_the_next_game_comes_by_itself_or_at_a_tap_and_a_pause_holds_it():
    evening = play_game(cup_of(3, pace=1))
    cup = evening["Bo"]["cup"]
    assert cup["next_in"] == cup["lasts"] == 26_000 and cup["gained"] == cup["points"]
    evening.say("Ada", "pause", on=True)
    evening.wait(100)
    assert evening.match is None and evening["Bo"]["cup"]["next_in"] is None
    evening.say("Ada", "pause", on=False)
    assert evening["Bo"]["cup"]["next_in"] == 26_000 - cup["scene"] == 17_000
    evening.wait(16.9)
    assert evening.match is None
    evening.wait(0.2)
    assert evening.match.number == 2
    play_game(evening).say("Ada", "start", cup=True)
    assert evening.match.number == 3 and evening["Bo"]["cup"]["played"] == 2


def test_a_twist_is_shown_before_it_is_played_and_the_host_can_pass_over_it_once():
    evening = play_game(cup_of(3))
    first = evening["Bo"]["cup"]["twist"]
    setting, value = twists.TWISTS[first]
    assert evening["Bo"]["table"]["rules"][setting] == value
    with refused("not_host"):
        evening.say("Bo", "pass_over", twist=first)
    evening.say("Ada", "pass_over", twist=first)
    second = evening["Bo"]["cup"]["twist"]
    evening.say("Ada", "pass_over", twist=first)
    assert first != second == evening["Bo"]["cup"]["twist"]
    while twist := evening["Bo"]["cup"]["twist"]:
        evening.say("Ada", "pass_over", twist=twist)
    evening.step()
    assert evening.match.game.rules == preset(until="first_out")


@pytest.mark.parametrize("is_in_a_game", [False, True])
def test_it_survives_a_restart(is_in_a_game):
    evening = play_game(cup_of(3))
    if is_in_a_game:
        evening.step()
    before = evening["Ada"]["cup"], evening["Ada"]["table"]["rules"]
    evening.restart()
    evening.now += 600
    for name in ("Ada", "Bo", "Cy"):
        evening.connect(name)
    assert (evening["Ada"]["cup"], evening["Ada"]["table"]["rules"]) == before
    if not is_in_a_game:
        evening.step()
    assert play_cup(evening)["Ada"]["cup"]["winners"]


def test_a_latecomer_is_dealt_into_the_next_game_and_a_leaver_keeps_their_points():
    evening = cup_of(3)
    evening.join("Di")
    evening.say("Cy", "leave")
    play_game(evening)
    assert points(evening)[evening.id("Di")] == 0 and evening.id("Cy") in points(evening)
    evening.step()
    assert [player.name for player in evening.gathering.seated] == ["Ada", "Bo", "Di"]


def test_a_finalist_who_leaves_is_replaced_and_the_rest_may_call_the_duel():
    evening = play_to_the_final(cup_of(5))
    leaver = next(id for id in evening["Ada"]["cup"]["finalists"] if id != evening.id("Ada"))
    evening.say(evening.roster.find(leaver).name, "leave")
    finalists = evening["Ada"]["cup"]["finalists"]
    assert len(finalists) == 2 and leaver not in finalists
    evening.step()
    caller = next(it for it in evening.roster.circle if it.id not in finalists)
    evening.say(caller.name, "predict", round=1, seat=0)
    assert evening["Ada"]["game"]["calls"] == [{"player": caller.id, "seat": 0}]


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("scores", [(9, 5, 5, 5, 1), (5,) * 26, (9, 9, 1)])
def test_those_who_tie_for_the_final_cut_for_it_and_the_highest_card_is_in(seed, scores):
    cup = Cup(games=1, twists=[], played=1, points=dict(enumerate(scores)))
    cup.prepare(Rules(), range(len(scores)), Random(seed))
    assert [scores[id] for id in cup.finalists] == list(scores[:2])
    assert bool(cup.cuts) == (scores[1] == scores[2])
    for cut in cup.cuts:
        drew = {id: strength(Rules(), card) for id, card in cut.items()}
        through = [drew[id] for id in cut if id in cup.finalists]
        assert all(min(through) >= drew[id] for id in cut if id not in cup.finalists)
    settled = cup.finalists
    cup.prepare(Rules(), range(len(scores)), Random(seed + 1))
    assert cup.finalists == settled


@pytest.mark.parametrize("options", [{"bots": 3}, {"wish": {"names": ["Ada", "Bo", "Cy"]}}])
def test_it_is_played_against_bots_and_on_one_phone(options):
    assert len(play_cup(cup_of(1, **options))["Ada"]["cup"]["winners"]) == 1


def test_it_waits_while_nobody_is_there_and_does_not_outlast_the_evening():
    evening = play_game(cup_of(2))
    evening.connect(None)
    for name in ("Ada", "Bo"):
        evening.disconnect(name)
    evening.wait(3600)
    assert evening.match is None and evening[None]["cup"]["played"] == 1
    assert evening.next_week("Ada")["Ada"]["cup"] is None


def test_only_end_calls_it_off_and_the_tables_own_rules_come_back():
    evening = play_game(cup_of(3))
    evening.say("Ada", "lobby")
    with refused("game_running"):
        evening.say("Ada", "new_season", season=1)
    assert evening["Bo"]["cup"]["played"] == 1
    evening.say("Ada", "end")
    assert evening["Bo"]["cup"] is None and evening["Bo"]["table"]["preset"] == "cuckoo"
    evening.say("Ada", "start", cup=True)
    evening.say("Ada", "end")
    assert evening["Bo"]["cup"] is None and evening.match is None


def test_one_player_is_too_few():
    evening = Evening("Ada")
    with refused("too_few"):
        evening.say("Ada", "start", cup=True)
    assert evening["Ada"]["cup"] is None


def test_a_substitute_gets_a_whole_entrance_and_the_other_finalist_keeps_their_place():
    evening = play_to_the_final(cup_of(6, pace=1))
    cup = evening.gathering.cup
    cup.points = dict.fromkeys(cup.points, 3)
    evening.wait(15)
    leaver, stayer = sorted(cup.finalists, reverse=True)
    evening.say(evening.roster.find(leaver).name, "leave")
    view = evening["Ada"]["cup"]
    assert view["finalists"][0] == stayer and stayer not in cup.cuts[0]
    assert view["substitutes"] == {str(view["finalists"][1]): leaver}
    assert view["next_in"] == view["lasts"] - view["scene"]


def test_a_final_is_played_to_its_end_when_a_finalist_leaves_in_the_middle():
    evening = play_to_the_final(cup_of(3))
    evening.step()
    finalists = evening["Ada"]["cup"]["finalists"]
    evening.say(evening.roster.find(max(finalists)).name, "leave")
    cup = play_game(evening)["Ada"]["cup"]
    assert cup["finalists"] == finalists and cup["winners"][0] in finalists


def test_nobody_is_asked_to_call_the_final_on_a_passed_phone(nine):
    passed = play_to_the_final(cup_of(1, wish={"names": ["Ada", "Bo", "Cy"]}))
    assert nine[0]["Ada"]["cup"]["has_callers"] and not passed["Ada"]["cup"]["has_callers"]


def test_a_cup_ranks_above_any_number_of_wins():
    state = Evening("Ada", "Bo").table.state
    state.tally.season.standings = {1: Standing(wins=7), 2: Standing(wins=1, cups=1)}
    assert [row.name for row in all_time(state).players] == ["Bo", "Ada"]
