from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuckoo import CuckooError, Game, preset
from cuckoo.bots import Shelf, choose, expert
from cuckoo.bots.playbook import Playbook
from cuckoo.bots.questions import Question
from cuckoo.bots.simple import tips
from cuckoo.engine.kernel.deck import WORST, deck_of, round_rules
from cuckoo.engine.kernel.packs import RANKS
from cuckoo.engine.kernel.state import Move, Private, Public
from cuckoo.lab.compiled import flattened
from cuckoo.lab.simulator import simulate
from cuckoo.lab.solver import find_strategy, solve
from cuckoo.lab.solver.chart import SCENES, Chart
from cuckoo.lab.solver.estimate import exploitability
from cuckoo.lab.solver.lines import Lines, every_deck
from cuckoo.lab.solver.playing import add_losses, new_rounds
from cuckoo.lab.solver.sampled import solve_sampled
from cuckoo.lab.solver.tree import Tree
from tests.settings import PACKS, each_pack
from tests.strategies import examples, rule_sets

SMALL_TABLES = [
    ({}, 3),
    ({"both_ways": True, "queens": "deflect", "jacks": "block", "ace_cost": 2}, 3),
    ({"deck": 40, "queens": "skip", "face_up": True, "drawn_king": "loses", "ties": "safe"}, 3),
    ({"deck": 40, "hand": 2, "kings": "stop", "jacks": "block"}, 2),
    ({"ties": "suit", "kings": "cancel"}, 2),
]


def unwatched(share):
    pass


@pytest.fixture(scope="module")
def pool():
    with ThreadPoolExecutor(1) as pool:
        yield pool


def tips_tree(rules, players):
    tree = Tree(rules, players)
    for turn in range(players):
        for value in range(WORST, deck_of(rules).best + 1):
            swaps = tips(rules, Public(players, turn), Private(4 * value), 0) != Move.KEEP
            hand = tree.first_child[tree.first_child[players] + turn] + value
            tree.odds[tree.parent == hand] = np.eye(tree.choices)[int(swaps)]
    return tree


def test_le_her_has_waldegraves_solution():
    solution = solve(preset("le_her"), 2)
    first, dealer = solution.chart.summary()
    assert solution.exact and solution.exploitability.high < 1e-9
    assert solution.loss == pytest.approx([1 - 11327 / 22100, 11327 / 22100], abs=1e-9)
    assert [first["quiet"][card]["swap"] for card in "678"] == [1, 3 / 8, 0]
    assert [dealer["quiet"][card]["draw"] for card in "789"] == [1, 5 / 8, 0]


@pytest.mark.parametrize(
    ("players", "target"),
    [(2, 0.0001), (3, 0.0001), (4, 0.001), pytest.param(6, 0.001, marks=pytest.mark.slow)],
)
def test_the_default_rules_are_solved_to_their_target(players, target):
    shares = []
    solution = solve(preset(), players, advance=shares.append)
    low, value, high = (getattr(solution.exploitability, end) for end in ("low", "value", "high"))
    assert 0 <= low <= value <= high <= target == solution.target
    assert solution.exact == (players <= 4)
    assert sum(solution.loss) > 1  # Everyone in a tie loses.
    assert sum(shares) == pytest.approx(1)


def test_three_players_lose_what_openspiel_says_they_do():
    assert solve(preset(), 3).loss == pytest.approx([0.292744, 0.374162, 0.407436], abs=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize(("settings", "players"), SMALL_TABLES)
def test_sampling_finds_the_exact_figures_for_the_tips(settings, players, pool):
    rules = round_rules(preset(**settings))
    lines, tree = Lines(rules, players), tips_tree(rules, players)
    loss, gains = lines.measure(lines.odds_in(tree))

    estimate = exploitability(rules, tree, 2000, 200, 0, pool, unwatched)
    assert 0 < estimate.low <= max(gains) <= estimate.high
    assert estimate.high - estimate.low < 0.01 + max(gains) / 4

    sampled = np.zeros(players)
    add_losses(flattened(rules), new_rounds(rules, 1, 0, 0), tree.playable(), 400_000, sampled)
    assert sampled / 400_000 == pytest.approx(loss, abs=0.004)


@pytest.mark.slow
@each_pack
@pytest.mark.parametrize("lives", [1, 3])
def test_and_with_a_pack_whose_strikes_may_kill(pack, lives, pool):
    rules = preset(pack, lives=lives)
    lines, tree = Lines(rules, 3, {0b111 if lives == 1 else 0: 1.0}), tips_tree(rules, 3)
    loss, gains = lines.measure(lines.odds_in(tree))
    estimate = exploitability(rules, tree, 1000, 200, 0, pool, unwatched)
    assert 0 < estimate.low <= max(gains) <= estimate.high

    sampled = np.zeros(3)
    add_losses(flattened(rules), new_rounds(rules, 1, 0, 0), tree.playable(), 400_000, sampled)
    assert sampled / 400_000 == pytest.approx(loss, abs=0.004)


@each_pack
def test_a_packs_solution_loses_what_experts_lose_in_a_first_round(pack):
    solution = solve(rules := preset(pack, lives=1), 2)
    played = simulate(["expert"] * 2, rules, 200_000, seed=1).summary()["losses_by_position"]
    assert solution.exact and not solution.shortfall
    assert played == pytest.approx(solution.loss, abs=0.005)


@pytest.mark.slow
@each_pack
def test_with_a_pack_the_expert_beats_steady(pack):
    results = simulate(["expert"] + ["steady"] * 3, preset(pack), 1_000_000, seed=1)
    assert results.wins[0].low > 1 / 4


@pytest.mark.slow
@pytest.mark.parametrize(("settings", "players"), SMALL_TABLES[:3])
def test_what_sampling_learns_stands_up_to_an_exact_best_response(settings, players, pool):
    rules = round_rules(preset(**settings))
    lines, tree = Lines(rules, players), solve_sampled(rules, players, 300_000, 0, pool, unwatched)
    assert max(lines.measure(lines.odds_in(tree))[1]) < 0.004


@pytest.mark.parametrize("name", ["cuckoo", "both_ways", "cucu", "pay_the_ace", *PACKS])
def test_the_shipped_tables_are_still_equilibria(name):
    rules = round_rules(preset(name))
    lines, tree = Lines(rules, 3), Shelf().playbook(rules, 3).tree

    def odds(answers):
        node = tree[3]
        while question := node & expert.QUESTION_MASK:
            node = tree[(node >> expert.QUESTION_BITS) + int(answers[question])]
        return [expert.odds(node, choice) / expert.CERTAIN for choice in range(lines.choices)]

    shipped = [np.eye(lines.choices)[expert.KEEP], *map(odds, lines.seen["answers"][1:])]
    assert max(lines.with_spite().measure(np.array(shipped))[1]) < 0.0001


def test_one_expert_among_five_tips_wins_its_share():
    assert simulate(["expert"] + ["tips"] * 5, preset(), 300_000, seed=1).wins[0].low >= 0.225


@pytest.mark.parametrize(
    "settings", [{}, {"deck": 40, "hand": 2}, {"ties": "suit"}, {"pack": "gnav"}]
)
def test_the_listed_decks_are_real_and_their_chances_add_up(settings):
    decks, chances, _ = every_deck(preset(**settings), 2)
    assert (np.diff(np.sort(decks), axis=1) > 0).all()
    assert chances.sum() == pytest.approx(1)


@pytest.mark.slow
def test_a_seed_learns_the_same_on_any_number_of_threads(pool):
    def learned(seed, pool):
        return solve_sampled(round_rules(preset()), 9, 150_000, seed, pool, unwatched).strategy()

    with ThreadPoolExecutor(3) as three:
        assert learned(1, pool) == learned(1, three) != learned(2, pool)


@pytest.mark.slow
@examples(12)
@given(rule_sets, st.integers(5, 19))
def test_any_rules_give_a_table_that_is_stored_and_played(rules, players):
    stored = Playbook(rules, {players: find_strategy(rules, players, effort=0.003)}).to_bytes()
    shelf, rng = Shelf(), Random(0)
    shelf.find = lambda *_, table=Playbook.from_bytes(rules, stored): table  # noqa: B008
    game = Game([f"P{seat}" for seat in range(players)], rules, seed=0)
    game.deal()
    while game.phase == "turn":
        game.play(choose("expert", game.view(game.turn), rng, shelf))
    assert game.showdown is not None


def test_an_estimate_that_is_interrupted_stops_work(pool):
    shares = []

    def press_ctrl_c_once(share):
        shares.append(share)
        if len(shares) == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        exploitability(preset(), Tree(preset(), 6), 10**6, 12, 0, pool, press_ctrl_c_once)
    pool.submit(int).result()  # Whatever was under way has ended.
    assert sum(shares) < 0.1


def test_too_many_players_are_refused():
    with pytest.raises(CuckooError, match="seat 2 to 19 players"):
        solve(preset(deck=40, hand=2), 20)


@pytest.mark.parametrize(
    ("onward", "back", "cell"),
    [
        ([1, 1, 1, 0.1, 0, 0], [], "A-3"),
        ([1, 0, 0, 0, 0, 0], [], "A"),
        ([1, 1, 0.375, 0, 0, 0], [], "A-2, 3 (38%)"),
        ([0, 0, 0, 0, 0, 0], [], "keep"),
        ([0, 0, 1, 1, 0, 0], [1, 1], "3-4; back A-2"),
        ([1, 0.4, 1, 0.6, 0, 0], [], "A-4"),
    ],
)
def test_a_cell_of_the_chart_is_short_enough_to_remember(onward, back, cell):
    seen, odds = (
        np.zeros((1, len(SCENES), len(RANKS) + 1), bool),
        np.zeros((1, len(SCENES), len(RANKS) + 1, 3)),
    )
    seen[0, 0, 1:7] = True
    odds[0, 0, 1:7, expert.ONWARD], odds[0, 0, 1 : 1 + len(back), expert.BACK] = onward, back
    odds[..., expert.KEEP] = 1 - odds.sum(axis=3)
    chart = Chart(seen, odds, "A23456789TJQK")
    assert (chart.cell(0, 0), chart.cell(0, 1), chart.scenes()) == (cell, "", [0])


def test_the_tree_learns_to_look_at_a_face_up_neighbour():
    assert Question.AHEAD in find_strategy(preset("cucu"), 5, effort=0.05).questions
    assert Question.AHEAD not in find_strategy(preset(), 5, effort=0.05).questions
