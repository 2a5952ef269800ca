from itertools import product

import pytest

from cuckoo import CuckooError, Game, Rules, preset
from cuckoo.bots import Shelf, choose
from cuckoo.lab.simulator import running, simulate
from tests.lab.shelves import arbitrary_playbook

MIXED = ["steady", "tips", "random", "tips", "steady", "random"]
UNSOLVED = preset(queens="deflect", ties="safe", hand=2)


def untimed(results):
    return results.summary() | {"seconds": None}


@pytest.mark.parametrize(
    ("rules", "games"), [(preset(final_tie="joint"), 80_001), (preset(endless=True), 1_400_001)]
)
def test_a_seed_gives_one_result_on_any_number_of_threads(rules, games):
    one, two, many = (simulate(MIXED, rules, games, seed=7, threads=count) for count in (1, 2, 9))
    assert one.played == games
    assert untimed(one) == untimed(two) == untimed(many)
    assert simulate(MIXED, rules, games, seed=8).losses != one.losses


def test_a_run_without_a_seed_names_the_one_that_repeats_it():
    first, second = simulate(MIXED, games=100), simulate(MIXED, games=100)
    assert first.seed != second.seed
    assert untimed(simulate(MIXED, games=100, seed=first.seed)) == untimed(first)


def test_a_long_run_reports_as_it_goes_and_can_be_dropped():
    batches = running(MIXED, preset(), 10**12, seed=1)
    first, second = next(batches), next(batches)
    batches.close()
    assert second.played == 2 * first.played
    assert second.rounds != 2 * first.rounds  # Each batch has its own cards.


def test_the_first_dealer_rotates_so_no_seat_has_an_edge():
    results = simulate(["tips"] * 2, preset("le_her"), 100_000, seed=1)
    first, dealer = results.losses_by_position
    assert first.high < 0.5 < dealer.low
    assert all(seat.low < 0.5 < seat.high for seat in results.wins)


def test_a_fixed_dealer_keeps_the_edge_and_a_seat_without_lives_sits_out():
    results = simulate(["tips"] * 3, preset("le_her"), 20_000, seed=1, dealer=2, lives=[1, 0, 1])
    first, dealer = results.losses_by_position
    assert [seat.mean for seat in results.wins] == [dealer.mean, 0, first.mean]


def test_more_lives_win_more():
    few, many = simulate(["tips"] * 2, games=2000, seed=1, lives=[1, 5]).wins
    assert few.high < 0.1 < 0.9 < many.low


def test_losses_by_position_are_the_exact_ones_for_two_players():
    rules, exact = preset(ace_cost=2), [0, 0]
    for ranks in product("A23456789TJQK", repeat=3):
        game = Game("AB", rules, dealer=1, seed=0)
        game.deal(" ".join(rank + suit for rank, suit in zip(ranks, "cdh", strict=True)))
        while game.phase == "turn":
            game.play(choose("tips", game.view(game.turn)))
        ways = {1: 4 * 3 * 2, 2: 4 * 3 * 4, 3: 4 * 4 * 4}[len(set(ranks))]
        for position in (0, 1):
            exact[position] += game.losses[position] * ways / (52 * 51 * 50)
    results = simulate(["tips"] * 2, rules, 200_000, seed=1)
    for estimate, loss in zip(results.losses_by_position, exact, strict=True):
        assert estimate.low < loss < estimate.high < estimate.low + 0.004


@pytest.mark.slow
def test_about_95_in_100_intervals_hold_the_true_value():
    bots, rules = ["tips"] * 3, preset("drinking")
    truth = simulate(bots, rules, 500_000, seed=0)
    runs = [simulate(bots, rules, 300, seed=seed, threads=1) for seed in range(1, 401)]
    for estimate in (
        lambda results: results.wins[0],
        lambda results: results.length,
        lambda results: results.sips[1],
        lambda results: results.losses_by_position[2],
    ):
        held = sum(estimate(run).low <= estimate(truth).mean <= estimate(run).high for run in runs)
        assert 0.92 <= held / len(runs) <= 0.98


def test_one_game_proves_little():
    loser, winner = sorted(simulate(["tips"] * 2, games=1).wins)
    assert (loser.mean, winner.mean) == (0, 1)
    assert loser.high > winner.low


def test_games_with_a_carried_pot_are_won_by_nobody():
    results = simulate(["tips"] * 2, preset(lives=1, final_tie="carry"), 5000, seed=1)
    assert results.unwon > 0.03
    assert results.unwon + sum(seat.mean for seat in results.wins) == pytest.approx(1)


def test_with_no_host_to_ask_a_final_tie_is_replayed():
    asked, replayed = (
        simulate(MIXED, preset(final_tie=way), 2000, seed=1) for way in ("ask", "replay")
    )
    assert (asked.wins, asked.lengths) == (replayed.wins, replayed.lengths)


def test_an_endless_game_is_counted_in_rounds():
    results = simulate(MIXED, preset(endless=True, ties="suit"), 1234)
    assert (results.games, results.rounds, results.length.mean) == (1, 1234, 1234)
    assert sum(seat.mean for seat in results.losses) == pytest.approx(1)
    assert not any(seat.mean for seat in results.wins)


def test_the_expert_needs_a_table_for_every_size_and_finds_a_saved_one(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.save(arbitrary_playbook(UNSOLVED, 3))
    assert simulate(["expert"] * 3, UNSOLVED, 10, shelf=shelf).games == 10
    with pytest.raises(CuckooError, match="no playbook for these rules with 4 players"):
        simulate(["expert"] * 4, UNSOLVED, 10, shelf=shelf)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"rules": Rules(hand=3)}, "hand must be"),
        ({"bots": ["tips"] * 27}, "2 to 26 players"),
        ({"bots": ["tips", "oracle"]}, "oracle"),
        ({"dealer": 6}, "dealer must be a living seat"),
        ({"lives": [1, 2]}, "lives must be 6 numbers"),
        ({"shelf": "tables"}, "the shelf must be"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"seed": "lucky"}, "seed must be a whole number"),
    ],
)
def test_nothing_unchecked_reaches_compiled_code(given, cause):
    with pytest.raises(CuckooError, match=cause):
        simulate(**{"bots": MIXED} | given)
