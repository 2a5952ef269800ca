import re
from random import Random

import pytest

from cuckoo import PRESETS, CuckooError, Game, Record, preset
from cuckoo.bots import Shelf, choose
from cuckoo.bots.coach.advice import has_figures
from cuckoo.bots.review import advise, hint, reports, review
from cuckoo.engine.record import RecordedRound
from tests.bots.situations import after

SHELF = Shelf()


def record(deck, moves, players=3, lives=None, **rules):
    return Record(
        format=1,
        rules=rules,
        players=list("ABCDEFGHIJKLMN"[:players]),
        dealer=min(2, players - 1),
        lives=lives,
        rounds=[RecordedRound(deck, moves.split(","))],
    )


def test_a_mistake_is_explained_in_plain_words():
    first, second, dealer = review(record("2c 9h Jd", "keep,keep,keep"), SHELF)
    assert (first.round, first.seat, first.hand, first.move) == (1, 0, "2c", "keep")
    assert (first.best, first.mistake) == ("swap", True)
    assert first.cost == pytest.approx(first.losses["keep"] - first.losses["swap"])
    keep, swap = (f"{loss:.0%}" for loss in first.losses.values())
    assert first.says == (
        "You kept. Probably nobody holds a lower card than your 2."
        f" Keeping the 2 loses {keep} of the time, swapping {swap}."
    )
    assert first.phrase.blanks["reason"].blanks["figures"].key == "coach.chance.keep_or_swap"
    assert (second.cost, second.mistake, dealer.mistake) == (0, False, False)
    assert list(dealer.losses) == ["keep", "draw"]


def test_the_losses_are_the_true_chances():
    losses = advise(after("5c 9h", "swap"), SHELF)
    lower_or_void = 8 * 4 - 1 + 3 + 4  # Below the 9, tied with it, or a King.
    assert losses == pytest.approx({"keep": 1, "draw": lower_or_void / 50}, abs=0.006)


@pytest.mark.parametrize("endless", [False, True])
@pytest.mark.parametrize(("lives", "own"), [(1, 1), (1, 2), (3, 1), (3, 3)])
def test_a_certain_loss_is_quoted_at_what_the_game_then_charges(endless, lives, own):
    game = Game("AB", preset(endless=endless, lives=lives, ace_cost=2), dealer=1, lives=[3, own])
    game.deal("Ac 9d")
    game.play("swap")
    quoted = advise(game.view(1), SHELF)["keep"]
    game.play("keep")
    assert quoted == pytest.approx(game.losses[1], abs=0.001)


def test_a_move_is_judged_on_what_was_known_and_not_on_how_it_turned_out():
    lucky, unlucky = (
        review(record(deck, "swap,keep,keep"), SHELF)[0] for deck in ("3c Qh 9d", "3c Ah 9d")
    )
    assert lucky == unlucky and not lucky.mistake


def test_forced_moves_and_tie_breaks_are_left_out():
    assert [each.seat for each in review(record("Kc 9h Kd", "keep,keep,keep"), SHELF)] == [1]
    tie = record("9c 9h", "keep,keep,joint", players=2, lives=[1, 1], final_tie="ask")
    assert [each.move for each in review(tie, SHELF)] == ["keep", "keep"]


def test_a_timeout_is_nobodys_decision():
    late = review(record("Ac 9h Jd", "timeout,Keep, keep ", clock=5), SHELF)
    assert [(each.seat, each.move) for each in late] == [(1, "keep"), (2, "keep")]


def test_a_stand_ins_moves_can_be_left_out():
    game = record("Kc 9h Jd", "keep,keep,keep")
    game.rounds.append(RecordedRound("5c 6h 7d", ["keep"] * 3))
    judged = review(game, SHELF, leave_out={(1, 1), (2, 0)})
    assert [(each.round, each.seat) for each in judged] == [(1, 2), (2, 2), (2, 0)]


def test_a_broken_record_is_refused_as_in_a_replay():
    with pytest.raises(CuckooError, match=r"move 1.*only the dealer draws"):
        review(record("2c 9h Jd", "draw,keep,keep"), SHELF)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: hint(Game("AB"), SHELF), r"made by game\.view"),
        (lambda: advise(after("2c 9h"), Shelf), r"made by Shelf\(\)"),
        (lambda: review(Game("AB"), SHELF), r"made by Record\.of"),
        (lambda: reports(record("2c 9h Jd", "keep,keep,keep"), None, [0]), "the shelf"),
        (lambda: reports(record("2c 9h Jd", "keep,keep,keep"), SHELF, 0), "a list"),
        (lambda: reports(record("2c 9h Jd", "keep,keep,keep"), SHELF, ["A"]), "whole number"),
        (lambda: reports(record("2c 9h Jd", "keep,keep,keep"), SHELF, [3]), "no seat 3"),
    ],
)
def test_a_slip_is_refused_by_its_cause(slip, cause):
    with pytest.raises(CuckooError, match=cause):
        slip()


def test_with_no_table_the_figures_are_called_estimates():
    first, *_ = review(record("2c 9h Jd", "keep,keep,keep", kings="stop"), SHELF)
    assert first.mistake and first.estimate
    assert str(hint(after("2c 9h Jd", kings="stop"), SHELF)).endswith("an estimate. Swap!")
    assert "estimate" not in str(hint(after("2c 9h Jd"), SHELF))


def test_rules_that_are_played_almost_alike_lend_their_playbook():
    lent = SHELF.nearest(preset(both_ways=True, ties="redraw"), 4)
    assert lent is SHELF.playbook(preset("both_ways"), 4)
    assert SHELF.nearest(preset(ties="safe"), 4) is SHELF.nearest(preset(), 13) is None
    # No draw is left to come, so a drawn King makes no difference to keeping or swapping back.
    near, exact = (
        advise(after("9c 8d 4h", "keep keep", both_ways=True, drawn_king=king), SHELF)
        for king in ("void", "taken")
    )
    assert (near["keep"], near["swap_back"]) == pytest.approx(
        (exact["keep"], exact["swap_back"]), abs=0.01
    )
    assert "estimate" in str(hint(after("9c 8d 4h", both_ways=True), SHELF))


def test_a_tie_that_wins_the_game_is_no_mistake_and_passing_it_up_is_the_worst():
    _, kept = review(record("5c 5d", "swap,keep", players=2, lives=[1, 2]), SHELF)
    assert (kept.best, kept.mistake, kept.cost) == ("keep", False, 0)
    assert kept.says == "You kept. Keeping the 5 is certain to win you the game."
    [report] = reports(record("5c 5d 2h", "swap,draw", players=2, lives=[1, 2]), SHELF, [1])
    assert report.worst.decisive and report.worst.mistake and report.accuracy == 0
    assert report.worst.says == "You drew. Keeping the 5 is certain to win you the game."


def test_a_certain_defeat_that_was_avoided_is_not_told_as_the_move_that_was_made():
    swapped, *_ = review(record("Ac 9d", "swap,keep", players=2, lives=[1, 2]), SHELF)
    assert swapped.says == "You swapped. Keeping the Ace is certain to lose you the game."


def test_a_quote_is_for_this_very_situation():
    assert advise(after("Ac 2c", "swap", players=6), SHELF)["swap"] == pytest.approx(
        0.172, abs=0.02
    )


def test_only_a_certainty_is_told_as_never_or_always():
    assert "Queen loses under 1% of the time" in str(hint(after("Qc", players=8), SHELF))
    assert "keeping over 99%" in str(hint(after("9c 2d", "keep"), SHELF))
    assert "9 loses 0% of the time" in str(hint(after("9c 2d", "swap"), SHELF))
    assert "costs 0.01 lives" in str(hint(after("Qc", players=8, rules="pay_the_ace"), SHELF))


def test_a_report_sets_accuracy_against_luck():
    game = record("2c Ah Jd", "keep,keep,keep")
    game.rounds.append(RecordedRound("Qc Qh Td", ["keep"] * 3))  # Seat 0 deals, and loses.
    [report] = reports(game, SHELF, [0])
    assert (report.accuracy, report.lost, report.worst.round, report.skipped) == (0.5, 1, 1, 0)
    assert report.expected == pytest.approx(sum(it.losses["keep"] for it in report.decisions))
    assert str(report.opening[0]) == "Accuracy: 50%, with 1 of 2 decisions sound."


def test_a_game_too_long_to_review_whole_says_so(monkeypatch):
    monkeypatch.setattr("cuckoo.bots.review.MOST_PLAYED_OUT", 3)
    game = record("2c 9h Jd", "keep,keep,keep", kings="stop", endless=True)
    game.rounds *= 10
    [report] = reports(game, SHELF, [0])
    assert [each.round for each in report.decisions] == [8, 9, 10]
    assert "7 earlier decisions" in str(report.opening[-1])


def test_only_the_living_need_a_table():
    late = record("2c 9h Jd", "keep,keep,keep", players=14, lives=[2, 2, 2] + [0] * 11)
    assert len(review(late, SHELF)) == 3


@pytest.mark.parametrize(
    ("view", "pattern"),
    [
        (after("2c 9h Jd"), r"Swapping the 2 loses \d+% of the time, keeping \d+%\. Swap!"),
        (after("9c 9h Ad", "keep keep"), r"Drawing on the Ace loses \d+% of the time, .* Draw!"),
        (
            after("Qc 2h Td 3s", rules="double_screw", players=2),
            r"Keeping the Queen and 10 .* Keep!",
        ),
        (
            after("Ac 9h Jd", rules="pay_the_ace"),
            r"Swapping the Ace costs 0\.\d\d lives on average, keeping 2\.0\d\. Swap!",
        ),
        (
            after("2c 9h", "swap", rules="both_ways"),
            r"Swapping the 2 back loses 0% of the time, keeping 100%, drawing \d+%\. Swap back!",
        ),
    ],
    ids=["swap", "draw", "two cards", "lives", "back"],
)
def test_a_hint_names_the_move_and_the_reason(view, pattern):
    assert re.fullmatch(r"[^.]+\. " + pattern, str(hint(view, SHELF)))


def test_there_is_no_hint_without_a_choice():
    game = Game("ABC", dealer=2)
    game.deal("Kc 2h 3d")
    assert [hint(game.view(seat), SHELF) for seat in (0, 1, None)] == [None] * 3


@pytest.mark.parametrize("players", [3, 6, 12])
def test_situations_that_good_play_never_reaches_get_sensible_losses(players):
    handed_a_jack = advise(after("Jc 4h", "swap", players=players), SHELF)
    assert handed_a_jack["keep"] == 0 < handed_a_jack["swap"]
    handed_a_ten = advise(after("Tc Qh", "swap", players=players), SHELF)
    assert handed_a_ten["keep"] < handed_a_ten["swap"]
    ace_for_ace = advise(after("Ac Ah", "swap", players=players), SHELF)
    assert ace_for_ace["swap"] < 0.3 and ace_for_ace["keep"] == 1


@pytest.mark.parametrize(
    "name",
    [pytest.param(it, marks=[pytest.mark.slow] * (it != "cuckoo")) for it in PRESETS],
)
def test_the_expert_makes_no_mistakes_and_random_play_does(name, monkeypatch):
    if has_figures(preset(name)):
        monkeypatch.setattr("cuckoo.bots.review.MOST_PLAYED_OUT", 1)  # The playbook's own.
    monkeypatch.setattr("cuckoo.bots.review._SEATS_SERVED", 1)
    game, rng = Game("ABCDEF", preset(name, lives=4), seed=2), Random(2)
    while not game.over:
        game.deal()
        while game.phase == "turn":
            game.play(choose("expert" if game.turn % 2 else "random", game.view(game.turn), rng))
    decisions = review(Record.of(game), SHELF)
    assert {each.seat % 2 for each in decisions if each.mistake} == {0}
    assert all(each.cost >= 0 for each in decisions)
