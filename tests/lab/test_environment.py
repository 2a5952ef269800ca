from copy import deepcopy
from random import Random

import numpy as np
import pytest
from hypothesis import assume, given
from pettingzoo.test import api_test, render_test, seed_test

from cuckoo import PRESETS, CuckooError, Game, preset
from cuckoo.engine.cards import read_cards, write_cards
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import PackName
from cuckoo.lab.environment import ACTIONS, CuckooEnv
from cuckoo.lab.simulator import simulate
from cuckoo.text.explain import faces
from tests.strategies import examples, games, lively_deck, rngs

# PettingZoo exempts its own card games from these remarks by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
)


def stacked(rules, players, deck, **options):
    """An environment that deals this deck, and the same round as a `Game`."""
    env = CuckooEnv(players, rules, render_mode="ansi", **options)
    pack = pack_of(rules)
    top = read_cards(deck, pack)
    round = env._episode["round"]
    round["deck"][0, : len(pack.cards)] = top + [card for card in pack.cards if card not in top]
    round["stacked"] = len(pack.cards)
    env.reset()
    while env._episode["score"]["dealer"] != players - 1:
        env.reset()
    game = Game(env.possible_agents, rules, dealer=players - 1)
    game.deal(write_cards(round["deck"][0, : len(pack.cards)].tolist(), pack))
    return env, game


def has_turns(table, deck):
    game = Game(table.players, table.rules)
    game.deal(deck)
    return game.phase == "turn"


def episode(env, rng):
    """Play at random to the end, and return what `last` gave each agent in all."""
    totals = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        env.step(None if terminated or truncated else rng.choice(seen["action_mask"].nonzero()[0]))
    return totals


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_passes_pettingzoos_tests(name):
    api_test(CuckooEnv(4, preset(name)), num_cycles=100)
    seed_test(lambda: CuckooEnv(4, preset(name)))


@examples(40)
@given(games())
def test_any_rules_pass_pettingzoos_tests(table):
    rules, players = table.rules, min(len(table.players), 12)
    api_test(CuckooEnv(players, rules, reward="lives", max_rounds=5), num_cycles=20)
    seed_test(lambda: CuckooEnv(players, rules, max_rounds=5), num_cycles=10)


@pytest.mark.parametrize(
    "bots", [{}, pytest.param({0: "expert", 2: "random"}, marks=pytest.mark.slow)]
)
def test_it_passes_pettingzoos_render_test(bots, capsys):
    render_test(lambda **how: CuckooEnv(4, bots=bots, **how))
    assert "player_1" in capsys.readouterr().out


@pytest.mark.slow  # The bots are compiled into the environment.
@pytest.mark.parametrize("name", ["ranter", "family", "cucu", "kille"])
def test_bots_take_their_own_turns(name):
    def make():
        return CuckooEnv(4, preset(name), bots={0: "expert", 2: "Steady"})

    assert make().possible_agents == ["player_1", "player_3"]
    api_test(make(), num_cycles=100)
    seed_test(make)


@pytest.mark.slow
def test_a_random_agent_wins_as_often_among_bots_as_the_random_bot_does():
    env, rng, won = CuckooEnv(3, bots={1: "steady", 2: "tips"}), Random(0), 0
    for seed in range(1500):
        env.reset(seed=seed)
        won += episode(env, rng)["player_0"]
    simulated = simulate(["random", "steady", "tips"], seed=0).wins[0].mean
    assert won / 1500 == pytest.approx(simulated, abs=0.025)


def as_documented(view, order, seats):
    """The observation that docs/library.md describes, made from a seat's view of a live game."""
    if view.rules.pack != PackName.STANDARD:
        return as_documented_for_a_pack(view, order, seats)
    hands, rows = np.zeros((3, 52)), np.zeros((seats, 20 + seats + 12 * view.rules.announce))
    for flags, hand in zip(hands, reversed(view.held), strict=False):
        flags[
            [4 * "A23456789TJQK".index(rank) + "cdhs".index(suit) for rank, suit in hand.split()]
        ] = 1
    for position, (seat, row) in enumerate(zip(order, rows, strict=False)):
        row[:3] = seat == view.seat, seat == view.turn, seat == view.dealer
        row[3 : 3 + view.lives[seat]] = 1
        row[12:16] = [view.public.moves[position] == action for action in range(4)]
        pictures = "JQA" if view.rules.aces.name == "HIGH" else "JQK"
        row[16:19] = [view.face_up[seat][:1] == picture for picture in pictures]
        if view.rules.announce:
            lowest = [rank + suit for rank in faces(view.rules)[:3] for suit in "cdhs"]
            row[-12:] = [view.face_up[seat] == card for card in lowest]
    for fact in view.facts:
        if fact.kind in ("draw", "swap"):
            column = 19 if fact.kind == "draw" else 20 + order.index(fact.other)
            rows[order.index(fact.seat), column] = 1
    return [*hands.flat, *rows.flat]


def as_documented_for_a_pack(view, order, seats):
    names = [face.name for face in pack_of(view.rules).faces]
    pictures = [face.name for face in pack_of(view.rules).faces if face.asked]
    hands, rows = np.zeros((3, len(names))), np.zeros((seats, 25 + seats))
    for flags, card in zip(hands, reversed(view.held), strict=False):
        flags[names.index(card)] = 1
    for position, (seat, row) in enumerate(zip(order, rows, strict=False)):
        row[:3] = seat == view.seat, seat == view.turn, seat == view.dealer
        row[3 : 3 + view.lives[seat]] = 1
        row[12:16] = [view.public.moves[position] == action for action in range(4)]
        row[16:21] = [view.face_up[seat] == picture for picture in pictures]
        row[-3] = view.face_up[seat] in ("fool", "harlequin")
    for fact in view.facts:
        if fact.kind == "swap":
            rows[order.index(fact.seat), 22 + order.index(fact.other)] = 1
        elif column := {"draw": 21, "strike": -2, "undo": -1}.get(fact.kind):
            rows[order.index(fact.seat), column] = 1
    return [*hands.flat, *rows.flat]


def test_an_agent_sees_a_sunk_harlequin_go_back_and_be_struck():
    env, _ = stacked(preset("kille"), 4, "harlequin 5 pig 7")
    env.step(ACTIONS.index("swap"))
    env.step(ACTIONS.index("swap"))
    rows = env.observe("player_3")["observation"][3 * 21 :].reshape(4, 29)
    assert rows[:, -3:].tolist() == [[1, 1, 1], [0, 0, 0], [0, 0, 0], [0, 0, 0]]
    assert rows[2, 16:21].tolist() == [0, 0, 1, 0, 0]


@examples(60)
@given(games(), rngs)
def test_agents_see_what_their_seats_see_at_a_live_game(table, rng):
    deck, seats = lively_deck(table.rules, rng), min(len(table.players), 8)
    assume(has_turns(Game("P" * seats, table.rules), deck))
    env, game = stacked(table.rules._replace(clock=0), seats, deck)
    while game.phase == "turn":
        assert env.agent_selection == f"player_{game.turn}"
        for seat, agent in enumerate(env.agents):
            seen, view = env.observe(agent), game.view(seat)
            assert seen["action_mask"].tolist() == [action in view.moves for action in ACTIONS]
            assert seen["observation"].tolist() == as_documented(view, game.order, seats)
        move = rng.choice(game.moves)
        game.play(move)
        env.step(ACTIONS.index(move))


def test_changing_cards_that_an_agent_has_not_seen_changes_nothing_it_observes():
    def observations(deck):
        env, _ = stacked(preset(), 5, deck)
        seen = [env.observe("player_1")]
        for move in ("swap", "keep", "keep", "keep"):
            env.step(ACTIONS.index(move))
            seen.append(env.observe("player_1"))
        return [[part.tolist() for part in each.values()] for each in seen]

    usual = observations("2c 9d 5h 7s 8c 3d")
    assert observations("2c 9d Kh Ks Kc Kd") == usual
    assert observations("2c 9d Ah Qs Jc Ts") == usual
    assert observations("2h 9d 5h 7s 8c 3d") != usual


def test_the_loser_of_a_last_life_leaves_first_and_the_winner_gets_one():
    env, _ = stacked(preset(lives=1), 3, "2c 9d 5h")
    for _ in range(3):
        env.step(0)
    assert (env.agent_selection, env.last()[1:4]) == ("player_0", (0, True, False))
    env.step(None)
    assert env.agents == ["player_1", "player_2"]
    env.step(0)
    env.step(0)
    assert env.rewards == {"player_1": 1, "player_2": 0}
    assert all(env.terminations.values())


def test_joint_winners_share():
    env, _ = stacked(preset(lives=1, final_tie="joint"), 2, "5c 5d")
    env.step(0)
    env.step(0)
    assert env.rewards == {"player_0": 0.5, "player_1": 0.5}


def test_each_life_lost_is_minus_one_and_is_paid_once():
    env, _ = stacked(preset(ace_cost=2), 2, "Ac 5d", reward="lives")
    env.step(0)
    env.step(0)
    assert env.rewards == {"player_0": -2, "player_1": 0}
    env.step(0)
    assert env.rewards == {"player_0": 0, "player_1": 0}
    assert env.last()[1] == -2


def test_an_endless_game_is_cut_off():
    env = CuckooEnv(3, preset(endless=True, ties="suit"), max_rounds=17)
    assert sum(episode(env, Random(1)).values()) == -17
    with pytest.raises(CuckooError, match="call reset"):
        env.step(0)


def test_cancelled_deals_are_played_through_even_before_the_first_turn():
    env, rng = CuckooEnv(26, preset(kings="cancel", lives=1)), Random(1)
    env.reset(seed=1)
    starters = []
    for _ in range(20):
        starters.append(env.num_agents)
        assert sum(episode(env, rng).values()) == 1
        env.reset()
    assert min(starters) < 26


def test_a_copy_plays_on_by_itself():
    env = CuckooEnv()
    copy, rngs = deepcopy(env), (Random(1), Random(1))
    assert episode(env, rngs[0]) == episode(copy, rngs[1])


def test_rendering_shows_only_what_is_public():
    env, _ = stacked(preset(), 4, "2c Kd 5h 7s")
    env.step(ACTIONS.index("swap"))
    assert [line.split() for line in env.render().splitlines()] == [
        ["player_0", "3", "swap"],
        ["player_1", "3", "Kd"],
        ["player_2", "3", "?"],
        ["player_3", "3"],
    ]


@pytest.mark.parametrize(
    ("action", "cause"), [(1, "swap is illegal"), (2, "draw is illegal"), (4, "not 4"), (None, "0")]
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, cause):
    env, _ = stacked(preset(), 3, "Kc 9d 5h")
    before = env._episode.copy()
    with pytest.raises(CuckooError, match=cause):
        env.step(action)
    assert env._episode == before


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"players": 27}, "2 to 26 players"),
        ({"reward": "wins"}, "did you mean win"),
        ({"rules": preset(endless=True), "reward": "win"}, "nobody wins"),
        ({"bots": {6: "tips"}}, "seat must be a whole number from 0 to 5"),
        ({"bots": ["tips"]}, "seats and names"),
        ({"bots": dict.fromkeys(range(6), "tips")}, "leave a seat"),
        ({"max_rounds": 0}, "max_rounds must be"),
        ({"players": 25, "rules": preset(endless=True, hand=2, kings="cancel")}, "never give"),
    ],
)
def test_an_environment_that_cannot_be_played_is_refused(given, cause):
    with pytest.raises(CuckooError, match=cause):
        CuckooEnv(**given)
