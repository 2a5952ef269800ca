"""Every value of every setting, through all that must follow it.

A new rule needs no line here: it works everywhere, or one of these fails and names it.
"""

import re
from functools import cache, cmp_to_key
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from msgspec import to_builtins

import cuckoo
from cuckoo import Game, Record, Rules
from cuckoo.bots import NAMES, Shelf, choose
from cuckoo.bots.playbook import Playbook
from cuckoo.bots.review import advise, hint, review
from cuckoo.engine.cards import face_of, read_cards, strength
from cuckoo.engine.game import MOVES
from cuckoo.engine.kernel import showdown, trading
from cuckoo.engine.kernel.deck import pack_of, round_rules
from cuckoo.engine.kernel.showdown import most_cost
from cuckoo.engine.kernel.state import Round
from cuckoo.lab.environment import ACTIONS
from cuckoo.lab.simulator import simulate
from cuckoo.lab.solver import find_strategy
from cuckoo.lab.solver.playing import first_lives
from cuckoo.text.explain import faces
from tests.lab.test_environment import as_documented, episode, has_turns, stacked
from tests.settings import CHOICES, among_others, each_choice, in_force
from tests.strategies import lively_deck, played, steps

PLAYERS = "Ada", "Bo", "Cy"


CASES = {in_force(*choice): "{}={}".format(*choice) for choice in CHOICES} | {Rules(): "default"}
each_case = pytest.mark.parametrize("rules", CASES, ids=CASES.values())
each_way_to_play = pytest.mark.parametrize(
    "rules", list(dict.fromkeys(map(round_rules, CASES))), ids=CASES.get
)


@cache
def solved(rules):
    with patch("cuckoo.lab.solver.exact._MOST_PLAYOUTS", 10**6):  # Sampling is quicker past that.
        strategies = {players: find_strategy(rules, players, effort=0.02) for players in (2, 3)}
    return Playbook.from_bytes(rules, Playbook(rules, strategies).to_bytes())


class SolvingShelf(Shelf):
    def find(self, rules, players):
        return solved(round_rules(rules))


SHELF = SolvingShelf()


def dealt(rules, hands, **options):
    """A round whose first seats hold these hands, in turn order."""
    game = Game(PLAYERS[: len(hands)], rules, **options)
    game.deal(" ".join(card for cards in zip(*hands, strict=True) for card in cards))
    return game


@cache
def hands_from_worst(rules):
    """A hand of each rank, ordered by who loses to whom: the showdown is the judge of the rest."""
    names = pack_of(rules).names.values()
    by_rank = {
        face: [each for each in names if face_of(each) == face] for face in faces(rules)[::-1]
    }

    def compare(one, other):
        game = dealt(rules, [one, other])
        while game.phase == "turn":
            game.play("keep")
        if len(game.showdown.losers) == 2:  # A Fool pays besides the lowest.
            return -1 if one == ["fool"] else 1
        return -1 if game.showdown.losers == [game.order[0]] else 1

    return sorted([cards[: rules.hand] for cards in by_rank.values()], key=cmp_to_key(compare))


def first_to_move(rules, hand):
    """What the first seat knows, with this hand and middling ones for the others."""
    others = [each for each in hands_from_worst(rules)[2:5] if each != hand][:2]
    game = dealt(rules, [hand, *others])
    return game.view(game.order[0])


@each_choice
def test_folding_the_facts_gives_the_true_table(name, value):
    rng = Random(0)
    for rules in [in_force(name, value), *(among_others(name, value, rng) for _ in range(4))]:
        seats = rng.choice([2, 2, 3, 5])
        game, table = Game("ABCDE"[:seats], rules, seed=0, lives=rng.choices([1, 2], k=seats)), {}
        for facts in steps(game, rng, rounds=6):
            for fact in facts:
                assert fact.kind != "sip" or not fact.leaves  # The party rewrites sips.
                table = ({} if fact.kind == "deal" else table) | (to_builtins(fact.leaves) or {})
            shown = {field: list(each) for field, each in table.items()}
            assert (shown["order"], shown["lives"]) == (game.order, game.lives)
            assert shown.get("losses") == (game.losses if rules.endless else None)
            assert shown.get("winners", []) == game.winners
            faces = game.showdown.hands if game.showdown else game.face_up
            assert shown.get("face_up", [""] * seats) == faces
            for seat, origin in enumerate(shown.get("origins", range(seats))):
                source = game.held(origin)[:1] if origin is not None else [game.showdown.drawn]
                assert game.held(seat)[-1:] == source
            losers = game.showdown.losers if game.showdown else []
            assert shown.get("losers", []) == [seat for seat in losers if seat not in game.winners]


@each_choice
def test_a_round_goes_and_costs_just_as_the_solver_believes(name, value):
    """It fails for a setting that is wrongly `Incidental` or idle, or is charged outside `cost`."""
    rng = Random(0)
    for _ in range(25):
        rules = among_others(name, value, rng)
        game, believed, round = Game("ABCD", rules, seed=0), round_rules(rules), Round()
        game.deal(deck := lively_deck(rules, rng))
        round.deck = read_cards(deck, pack_of(rules))
        round.public.on_last_life = first_lives(rules, 4)
        trading.deal(believed, round, 4)
        while game.phase == "turn":
            view = game.view(game.turn)
            assert view.private == round.private[round.public.turn]
            assert view.public.face_up == round.public.face_up[:4]
            move = rng.choice([move for move in view.moves if move != "timeout"])
            assert trading.is_legal(believed, round.public, view.private.hand, MOVES[move])
            game.play(move)
            trading.play(believed, round, MOVES[move])
        showdown.show_down(believed, round)
        costs = [showdown.cost(believed, round, position) for position in range(4)]
        assert [game.losses[seat] for seat in game.order] == [min(n, rules.lives) for n in costs]
        assert max(costs) <= most_cost(believed)


def test_only_the_pack_knows_whether_aces_are_high():
    """Otherwise two packs that are the same in numbers could not share a playbook."""
    source = Path(cuckoo.__file__).parent
    files = [file for part in ("engine", "bots", "lab") for file in (source / part).rglob("*.py")]
    assert [file.name for file in files if ".aces" in file.read_text("utf-8")] == ["packs.py"]


@each_way_to_play
def test_the_deck_ranks_its_cards_as_the_showdown_does(rules):
    strengths = [strength(rules, " ".join(hand)) for hand in hands_from_worst(rules)]
    assert strengths == sorted(set(strengths)) and strengths[0] == 1
    sizes = {"CUCCO": (20, 40), "GNAV": (21, 42), "KILLE": (21, 42), "STANDARD": (13, rules.deck)}
    assert (strengths[-1], len(pack_of(rules).cards)) == sizes[rules.pack.name]


@each_way_to_play
def test_bots_and_hints_keep_the_best_hands_and_get_rid_of_the_worst(rules):
    worst, *_, second_best, best = (first_to_move(rules, hand) for hand in hands_from_worst(rules))
    for view, keeps in [(worst, False), (second_best, True), (best, True)]:
        for bot in set(NAMES) - {"random"} if view.moves else ():
            assert (choose(bot, view, Random(0), SHELF) == "keep") == keeps, (bot, view.hand)
        if losses := advise(view, SHELF):
            assert (min(losses, key=losses.get) == "keep") == keeps, view.hand


@each_way_to_play
def test_a_hint_from_a_playbook_never_quotes_more_than_can_be_lost(rules):
    for hand in hands_from_worst(rules):
        view = first_to_move(rules, hand)
        assert all(0 <= loss <= most_cost(rules) for loss in (advise(view, SHELF) or {}).values())
        assert all(int(n) <= 100 for n in re.findall(r"(\d+)\s?%", str(hint(view, SHELF))))


@each_case
def test_a_game_is_reviewed_and_simulated(rules):
    game = played(Game(PLAYERS, rules, seed=0), Random(0), rounds=6)
    assert any(decision.says for decision in review(Record.of(game), SHELF))
    results = simulate(["expert", "steady", "random"], rules, 2000, seed=0, threads=1, shelf=SHELF)
    expert, steady, random = results.summary()["losses"]
    assert expert < random and steady < random


@each_case
def test_an_agent_sees_what_its_seat_sees_and_plays_to_the_end(rules):
    rng, table = Random(0), Game(PLAYERS, rules)
    decks = [lively_deck(rules, rng) for _ in range(20)]
    for deck in [deck for deck in decks if has_turns(table, deck)][:4]:
        env, game = stacked(rules._replace(clock=0), 3, deck, max_rounds=5)
        while game.phase == "turn":
            seen, view = env.observe(env.agent_selection), game.view(game.turn)
            assert seen["action_mask"].tolist() == [action in view.moves for action in ACTIONS]
            assert seen["observation"].tolist() == as_documented(view, game.order, 3)
            game.play(move := rng.choice(game.moves))
            env.step(ACTIONS.index(move))
    env._episode["round"]["stacked"] = 0
    env.reset()
    total = sum(episode(env, rng).values())
    assert total < 0 if rules.endless else total in (0, pytest.approx(1))
