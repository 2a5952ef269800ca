"""The cuckoo gives each verdict under just those rules whose playbook bears it out."""

from collections import Counter
from random import Random

import pytest

from cuckoo import bots
from cuckoo.engine.cards import face_of, strength
from cuckoo.engine.game import Game
from cuckoo.engine.kernel.deck import pack_of, round_rules
from cuckoo.engine.rules import PRESETS, preset
from cuckoo.party.show.interlude import interlude
from cuckoo.text import words

ANY_RULES = ["count_kings", "no_pause", "fake_misery"]
SOLVED = {round_rules(each.rules): name for name, each in reversed(PRESETS.items())}


def turns(rules, players, rounds, losses):
    """Each of the expert's turns: the seat, its hands, whether it kept, and whether all had."""
    rng = Random(0)
    for seed in range(rounds):
        game, is_quiet = Game([""] * players, rules, seed=seed, dealer=players - 1), True
        game.deal()
        order = list(game.order)
        while (seat := game.turn) is not None:
            move = bots.choose("expert", game.view(seat), rng)
            yield seat, game.held(seat), move == "keep", is_quiet
            is_quiet &= move == "keep"
            game.play(move)
        losses.update(first=game.losses[order[0]], before_dealer=game.losses[order[-2]])


def borne_out(rules, rounds):
    nine = next((it for it in pack_of(rules).names.values() if face_of(it) == "9"), None)
    losses, nines, gave_lower, drawn_on, kept = Counter(), [], [], set(), set()
    for players in (6, 8):
        for seat, (*given, hand), keeps, is_quiet in turns(rules, players, rounds, losses):
            if nine and strength(rules, hand) >= strength(rules, nine):
                nines.append(keeps)
            if given and strength(rules, given[-1]) < strength(rules, hand):
                gave_lower.append(keeps)
            if (players, seat, is_quiet) == (6, 5, True):
                (kept if keeps else drawn_on).add(face_of(hand))
    holds = {
        "knock": nines and sum(nines) > 0.95 * len(nines),
        "best_seat": losses["first"] < 0.85 * losses["before_dealer"],
        "dealer_draws": "6" in drawn_on - kept and "7" in kept - drawn_on,
        "gave_lower": all(gave_lower),
    }
    return {tip for tip, is_true in holds.items() if is_true}


def test_the_drinking_game_gets_all_of_its_own_tips():
    rules = preset("drinking")
    assert set(interlude(rules).tips) == set(words("interlude")["tips"]) - {"le_her"}
    assert set(interlude(rules).tips) == borne_out(rules, 400) | set(ANY_RULES)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*map(preset, SOLVED.values()), preset(aces="high")])
def test_a_verdict_is_given_wherever_a_playbook_bears_it_out(rules):
    assert set(interlude(rules).tips) - {"le_her", *ANY_RULES} == borne_out(rules, 2000)


def test_le_hers_first_player_swaps_a_seven_only_some_of_the_time():
    rules = preset("le_her")
    seen = turns(rules, 2, 400, Counter())
    sevens = {keeps for seat, held, keeps, _ in seen if seat == 0 and face_of(held[-1]) == "7"}
    assert sevens == {True, False} and "le_her" in interlude(rules).tips


def test_rules_with_no_playbook_get_only_the_verdicts_that_need_none():
    assert interlude(preset(ties="safe")).tips == ANY_RULES


def test_no_verdict_speaks_of_the_solver():
    assert not [it for it in words("interlude")["tips"].values() if "solver" in it["verdict"]]
