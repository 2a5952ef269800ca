"""Whatever the coach says is checked against what then happens in real games."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest

from cuckoo import Game, preset
from cuckoo.bots import Shelf, choose
from cuckoo.bots.certainty import HURT, OPEN_GAME, is_beaten, prospects, wins
from cuckoo.bots.coach.advice import has_choice, weigh
from cuckoo.bots.coach.reasons import name, why
from cuckoo.bots.review import hint
from cuckoo.bots.score import score_of
from cuckoo.engine.cards import strength
from cuckoo.engine.game import MOVES
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.state import Round, Score
from cuckoo.engine.rules import SETTINGS
from cuckoo.text import language
from tests.bots.situations import after
from tests.settings import PACKS, each_pack

SHELF = Shelf()
LOW = ["2c", "2d", "2h", "3c", "3d", "Ac", "Ad", "Ah", "5s", "Jc", "Qc", "Kc", "Kd", "7c"]


def any_table(rng, pack="standard"):
    """Small, short of lives and rich in ties, since that is where things are certain."""
    changed = rng.sample(
        sorted(SETTINGS.keys() - {"clock", "stake", "lives", "endless", "pack"}), 3
    )
    settings = {each: rng.choice(SETTINGS[each].values) for each in changed}
    settings["pack"] = pack
    settings |= rng.choice([{}, {"until": "first_out"}, {"both_ways": True}, {"announce": True}])
    lives = [rng.choice([1, 1, 2, 3]) for _ in range(rng.choice([2, 2, 3, 4]))]
    game = Game([""] * len(lives), preset(**settings), lives=lives, seed=rng.getrandbits(32))
    faces = pack_of(game.rules).faces
    low = (
        LOW if pack == "standard" else [it.name for it in faces if it.steps or it in faces[:4]] * 2
    )
    game.deal(" ".join(rng.sample(low, len(lives))))
    return game


def choices_in(game, rng):
    """Play the round at random, stopping at each turn that has a choice."""
    while game.phase == "turn":
        if has_choice(view := game.view(game.turn)):
            yield view
        game.play(rng.choice(game.moves))


def endings(game, move, rng, count=12):
    """The round after this move, with other hidden cards and with anything done after it."""
    for number in range(count):
        other = game.redealt(game.turn, seed=rng.getrandbits(32)) if number else game.copy()
        other.play(move)
        while other.phase == "turn":
            other.play(rng.choice(other.moves))
        yield other


def is_true(kind, move, game, rng):
    seat, view = game.turn, game.view(game.turn)
    own = strength(game.rules, view.hand)
    if kind == "refused":
        return game.copy().play("swap")[0].kind in ("block", "stop", "refuse")
    if kind in PACK_FACTS:
        return is_true_of_a_pack(kind, game, rng)
    if kind == "handed_lower" and strength(game.rules, view.held[-2]) >= own:
        return False
    if kind == "shown_lower" and not any(strength(game.rules, c) < own for c in view.face_up if c):
        return False
    values = [strength(game.rules, card) for card in pack_of(game.rules).names.values()]
    if kind in ("worst_rank", "best_rank"):
        return own == (min if kind == "worst_rank" else max)(values)
    if kind == "known_lower":
        return any(strength(game.rules, game.held(each)[-1]) < own for each in game.order)
    if kind == "hopeless":
        return all(is_true("doomed", each, game, rng) for each in game.moves)
    holds = {
        "wins": lambda end: seat in end.winners,
        "loses": lambda end: not end.lives[seat] or (end.winners and seat not in end.winners),
        "doomed": lambda end: seat in end.showdown.losers,
    }.get(kind, lambda end: seat not in end.showdown.losers)
    return all(map(holds, endings(game, move, rng)))


def is_true_of_a_pack(kind, game, rng):
    seat, view = game.turn, game.view(game.turn)
    ends = [end.showdown for end in endings(game, "keep", rng)]

    def told(end, *kinds):
        return [fact for fact in end.facts if fact.kind in kinds]

    if kind == "would_get":
        (traded := game.copy()).play("swap")
        return traded.held(seat)[-1] == view.face_up[game.offered["swap"]]
    if kind == "no_shield":
        others = [game.held(each)[-1] for each in game.order if each != seat]
        return (
            min(strength(game.rules, card) for card in others)
            == 1
            < strength(game.rules, view.hand)
        )
    if kind == "unless_undone":
        return all(seat not in end.losers or told(end, "undo") for end in ends)
    if kind == "alone" and not is_saved_by_its_twin(game.rules, view.hand):
        return False
    kept = [end for end in ends if end.hands[seat] == view.hand and not told(end, "survivor")]
    for end in kept:
        dead = [fact.seat for fact in told(end, "dead")]
        has_twin = (
            sum(hand == view.hand and at not in dead for at, hand in enumerate(end.hands)) > 1
        )
        pays = seat in [fact.seat for fact in told(end, "pay_alone", "pay_sunk")]
        others = [hand for at, hand in enumerate(end.hands) if at not in dead]
        is_high = seat not in end.beaten or set(others) <= {view.hand, "cuckoo"}
        holds = {
            "not_compared": seat not in end.beaten,
            "sunk": pays,
            "alone": pays or has_twin,
            "twin": is_high or not has_twin or game.rules.ties == "safe",
        }
        if not holds[kind]:
            return False
    return True


def is_saved_by_its_twin(rules, card):
    """Too few rounds end with both for the random ones to tell."""
    game = Game([""] * 3, rules, dealer=2, seed=0)
    game.deal(f"{card} {card} 7")
    while game.phase == "turn":
        game.play("keep")
    return list(game.showdown.losers) == [2]


PACK_FACTS = {"not_compared", "sunk", "alone", "twin", "no_shield", "would_get", "unless_undone"}
CERTAIN = {"wins", "loses", "doomed", "escapes", "safe", "handed_lower", "shown_lower", "refused"}
CERTAIN |= {"worst_rank", "best_rank", "known_lower", "hopeless"}


def reason(view, advice):
    """Its kind, and the move that it is about."""
    kind, move, *_ = *why(view, advice).key.split(".")[2:], "keep"
    return kind, move


def test_what_is_called_certain_is():
    rng, said = Random(1), Counter()
    for _ in range(200):
        game = any_table(rng)
        for view in choices_in(game, rng):
            kind, move = reason(view, weigh(view, SHELF))
            said[kind] += 1
            assert kind not in CERTAIN or is_true(kind, move, game, rng), (kind, move, view)
    assert set(said) >= CERTAIN - {"best_rank"}


@each_pack
@pytest.mark.parametrize("tables", [40, pytest.param(1000, marks=pytest.mark.slow)])
def test_so_is_all_that_is_said_of_cards_that_answer_back(pack, tables):
    rng, said = Random(f"{pack} {tables}"), Counter()
    for _ in range(tables):
        game = any_table(rng, pack)
        for view in choices_in(game, rng):
            kind, move = reason(view, weigh(view, SHELF, effort=0.001))
            if kind in CERTAIN | PACK_FACTS:
                said[kind] += 1
                assert is_true(kind, move, game, rng), (kind, move, view)
    assert said.keys() & PACK_FACTS and said.keys() & CERTAIN


@pytest.mark.parametrize(
    ("rules", "top", "moves", "says"),
    [
        ("kille", "harlequin 3 4", "", "As long as you hold your Harlequin, you are safe"),
        ("kille", "harlequin 3 4", "swap", "Your Harlequin has been swapped.* Swap!"),
        ("cucco", "fool 3 4", "", "Unless the other one is at the table too.* Swap!"),
        ("cucco", "fool fool 4", "swap", "If the other one is at the table too.* Keep!"),
        ("cucco", "lion fool 4", "swap", "The Fool is lower than your Lion, but on its own"),
        ("cucco", "7 3 4", "swap", "You just handed over the 3, so your 7 cannot lose"),
        ("gnav", "7 3 4", "swap", "You just handed over the 3, so your 7 is safe unless"),
        ("gnav", "fool 3 4", "", "There is no lower rank than your Fool.* Swap!"),
        ("gnav", "2 fool 4", "", "A swap would bring you the Fool"),
        ("gnav", "9 8 7 owl", "keep keep keep", "Your Owl is probably"),
        ("gnav", "3 9 8 7 6 5", "", r"about 1\d% of the time a picture card makes.* Keep!"),
    ],
)
def test_a_reason_tells_a_newcomer_what_the_card_does(rules, top, moves, says):
    assert re.search(says, str(hint(after(top, moves, rules), SHELF)))


@pytest.mark.parametrize(
    ("top", "moves", "settings", "says"),
    [
        ("Ac 9h 8d 7s", "", {"ties": "safe"}, "There is no lower rank than your Ace."),
        ("Kc 9h 8d", "", {"kings": "normal", "both_ways": True}, "no higher rank than your King."),
        ("9c 2h 8d 7s", "swap", {"both_ways": True}, "You know that somebody else holds a lower"),
        ("Kc 2h Kd", "", {"face_up": True}, "Whatever you do, you lose this round."),
        ("4c 9h 8d 7s 6s 5s", "", {}, "About 25% of the time nobody holds a lower card"),
        ("9c 6h", "keep", {}, "Probably nobody holds a lower card than your 6."),
    ],
)
def test_a_reason_is_no_more_and_no_less_sure_than_the_player_can_be(top, moves, settings, says):
    assert says in str(hint(after(top, moves, **settings), SHELF))


def test_the_best_card_is_not_safe_where_it_may_be_the_only_one_compared():
    advice = weigh(after("cuckoo 3", "", "gnav", ties="last"), SHELF)  # The dealer may draw a Fool.
    assert advice.options[MOVES["keep"]].prospects & HURT


def test_a_call_is_close_only_if_every_move_is_and_one_is_likely_to_be_safe():
    rng, said = Random(5), Counter()
    for _ in range(150):
        rules = preset(both_ways=True, face_up=rng.random() < 0.5)
        game = Game([""] * 4, rules, seed=rng.getrandbits(32))
        game.deal()
        for view in choices_in(game, rng):
            advice = weigh(view, SHELF)
            kind, losses = reason(view, advice)[0], sorted(advice.losses.values())
            said[kind] += 1
            is_near = [each - losses[0] < 0.03 for each in losses]
            assert kind != "close" or (all(is_near) and losses[0] <= 0.65)
            assert kind != "bleak" or 0.65 < losses[0] < 1
            assert kind != "two_best" or is_near == [True, True, False]
            assert kind != "safer" or not is_near[1]
    assert set(said) >= {"close", "bleak", "two_best"}


def test_what_is_called_probable_mostly_happens():
    rng, came_true = Random(2), defaultdict(list)
    for seed in range(110):
        game = Game([""] * rng.randint(2, 5), seed=seed)
        game.deal()
        while (seat := game.turn) is not None:
            if has_choice(view := game.view(seat)):
                advice = weigh(view, SHELF)
                kind, _ = reason(view, advice)
                own, traded = strength(game.rules, view.hand), game.copy()
                lowest = min(strength(game.rules, game.held(each)[-1]) for each in game.order)
                traded.play(view.moves[1])
                gained = strength(game.rules, traded.held(seat)[-1]) > own
                least, second = sorted(advice.losses.values())
                truths = {
                    "covered": lowest < own,
                    "dumped": lowest < own,
                    "lowest": lowest == own,
                    "gain": gained,
                    "no_gain": not gained,
                }
                if kind in truths:
                    came_true[kind].append(truths[kind])
                assert kind != "dumped" or any(fact.other is not None for fact in view.facts)
                assert kind != "close" or second - least < 0.03
                assert kind != "safer" or advice.losses[name(advice.best)] == least
            game.play(choose("expert", view, rng))
    assert len(came_true) == 5
    assert all(sum(truths) > len(truths) / 2 for truths in came_true.values()), came_true


def test_every_kind_of_reason_is_checked():
    likely = {"covered", "dumped", "lowest", "gain", "no_gain", "close", "safer"}
    likely |= {"odds_to_keep", "odds_to_trade", "two_best", "bleak", "strike", "lowest_compared"}
    assert set(language().topic("coach")["why"]) == CERTAIN | PACK_FACTS | likely


@pytest.mark.parametrize("bot", ["steady", "expert"])
@pytest.mark.parametrize(
    ("top", "moves", "lives", "settings", "best"),
    [
        ("5c 5d", "swap", [1, 2], {}, "keep"),
        ("5c 5d", "swap", [2, 2], {}, "draw"),
        ("5c 5d", "swap", [1, 2], {"free_ride": True}, "draw"),
        ("Ac Ad", "swap", [2, 2], {"ace_cost": 2}, "draw"),
        ("Ac Ad", "swap", [2, 3], {"ace_cost": 2, "drawn_king": "loses"}, "keep"),
        ("Jc Jd", "keep", [1, 2], {"jacks": "block", "face_up": True}, "keep"),
        ("5c 5d 9h", "swap", [1, 3, 1], {"until": "first_out"}, "keep"),
        ("Kc 9d 5h", "swap", [3, 1, 2], {"until": "first_out", "face_up": True}, "draw"),
    ],
)
def test_bots_and_hints_play_for_the_game(bot, top, moves, lives, settings, best):
    game = Game([""] * len(lives), preset(**settings), dealer=len(lives) - 1, lives=lives)
    game.deal(top)
    game.play(moves)
    view = game.view(game.turn)
    assert choose(bot, view) == best
    assert hint(view, SHELF).key == f"coach.hint.{best}"


def test_of_two_safe_moves_the_coach_takes_the_one_that_may_win():
    game = Game(["", ""], preset(ties="safe"), dealer=1, lives=[1, 1])
    game.deal("Ac Ad")
    game.play("swap")
    assert hint(game.view(1), SHELF).key == "coach.hint.draw"


@pytest.mark.slow
def test_a_move_that_is_certainly_safe_comes_before_one_that_nearly_is():
    rng, choices = Random(6), 0
    for _ in range(200):
        game = any_table(rng)
        for view in choices_in(game, rng):
            advice = weigh(view, SHELF)
            best = advice.options[advice.best]
            rivals = [each for each in advice.options.values() if each.fate == best.fate]
            if any(not each.prospects & HURT for each in rivals):
                choices += 1
                assert not best.prospects & HURT, view
    assert choices > 50


@pytest.mark.parametrize(
    "settings", [{"both_ways": True, "announce": True}, {"queens": "skip", "hand": 2}]
)
def test_advice_is_the_same_whatever_the_hidden_cards(settings):
    game, rng = Game([""] * 14, preset(**settings), seed=3), Random(3)
    game.deal()
    for _ in range(9):
        game.play(rng.choice(game.moves))
    while game.is_fixed:
        game.play("keep")
    twin = game.redealt(game.turn, seed=1)
    assert twin.deck != game.deck
    first, second = (weigh(each.view(game.turn), SHELF) for each in (game, twin))
    assert first == second


def test_no_bot_passes_up_a_win_or_walks_into_a_defeat_that_the_coach_can_see():
    rng, telling = Random(4), 0
    for pack in ["standard"] * 400 + PACKS * 100:
        game = any_table(rng, pack)
        for view in choices_in(game, rng):
            known, room = (
                (view.rules, score_of(view), view.public, view.private),
                (Round(), Score()),
            )
            seen = {move: prospects(*known, MOVES[move], OPEN_GAME, *room) for move in view.moves}
            fates = {move: wins(each) - is_beaten(each) for move, each in seen.items()}
            telling += len(set(fates.values())) > 1
            assert fates[choose("steady", view)] == max(fates.values()), view
    assert telling > 50
