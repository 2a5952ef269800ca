"""What holds under every combination of settings, at every size of table."""

from collections import Counter
from copy import deepcopy
from itertools import pairwise

import pytest
from hypothesis import given

from cuckoo import CuckooError, Game, Record
from cuckoo.engine.cards import face_of
from cuckoo.engine.game import MOVES, TIE_BREAKS
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.record import summary
from cuckoo.engine.rules import Until, read_rules, write_rules
from tests.strategies import examples, games, lively_deck, played, rngs, rule_sets, steps

LAID_ASIDE = "extra_card", "draw_again"


def cards_in(hands):
    return " ".join(hands).split()


@examples(200)
@given(games(), rngs)
def test_cards_are_conserved(game, rng):
    played(game, rng)
    for (deck, _), showdown in zip(game.history, game.showdowns, strict=True):
        dealt, drawn = cards_in(showdown.dealt), showdown.drawn.split()
        extra = [fact.cards for fact in showdown.facts if fact.kind in LAID_ASIDE]
        assert Counter(dealt + drawn + extra) == Counter(deck.split())
        assert Counter(deck.split()) <= Counter(pack_of(game.rules).names.values())

        held = cards_in(showdown.hands)
        stood = drawn if any(fact.kind == "draw" for fact in showdown.facts) else []
        assert len(held) == len(dealt)
        assert Counter(stood) <= Counter(held) <= Counter(dealt + stood)


@examples(200)
@given(games(), rngs)
def test_a_round_ends_within_one_turn_for_each_seat_in_order(game, rng):
    for _ in steps(game, rng):
        turns = ("keep", "timeout", "swap", "draw")
        movers = [game.order.index(fact.seat) for fact in game.facts if fact.kind in turns]
        if game.turn is not None:
            movers.append(game.order.index(game.turn))
        assert movers == sorted(set(movers))
    assert all(len(moves) <= len(game.players) + 1 for _, moves in game.history)


@examples(100)
@given(games(rule_sets.map(lambda rules: rules._replace(endless=False, lives=2))), rngs)
def test_a_game_ends_and_its_chips_add_up(game, rng):
    played(game, rng, rounds=500)
    assert game.over
    assert sum(game.payout) + game.carried == game.rules.stake * len(game.players)
    if game.winners:
        enough = max(game.lives) if game.rules.until == Until.FIRST_OUT else 1
        assert game.winners == [seat for seat, lives in enumerate(game.lives) if lives >= enough]
        assert game.carried < len(game.winners)


@examples(200)
@given(games(), rngs)
def test_lives_never_rise_and_only_losers_lose_them(game, rng):
    played(game, rng)
    lives = [game.first_lives, *(showdown.lives for showdown in game.showdowns)]
    for (before, after), showdown in zip(pairwise(lives), game.showdowns, strict=True):
        assert any(after)
        for seat, (had, has) in enumerate(zip(before, after, strict=True)):
            assert 0 <= has <= had
            assert has == had or (seat in showdown.losers and not game.rules.endless)
            assert bool(showdown.hands[seat]) == (had > 0)


@examples(150)
@given(games(), rngs)
def test_the_sips_that_are_announced_are_the_sips_that_are_counted(game, rng):
    announced = [0] * len(game.players)
    for facts in steps(game, rng):
        for fact in facts:
            if fact.kind == "sip":
                announced[fact.seat] += fact.count
    assert announced == game.sips


@examples(100)
@given(games(), rngs)
def test_every_listed_move_is_accepted_and_every_other_changes_nothing(game, rng):
    for _ in steps(game, rng, rounds=2):
        listed, before = game.moves, (game.view(game.turn), summary(game))
        for move in {*MOVES, *TIE_BREAKS, "ask", "none", ""} - {*listed}:
            with pytest.raises(CuckooError):
                game.play(move)
        assert (game.view(game.turn), summary(game)) == before
        if listed and rng.random() < 2 / len(game.players):  # Copies are slow.
            assert all(deepcopy(game).play(move) for move in listed)


@examples(150)
@given(games(), rngs)
def test_a_record_plays_back_as_the_same_game(game, rng):
    played(game, rng)
    again = Record.from_json(Record.of(game).to_json()).replay()
    assert (again.showdowns, summary(again)) == (game.showdowns, summary(game))


@examples(100)
@given(rule_sets)
def test_written_rules_read_back(rules):
    assert read_rules(write_rules(rules)) == rules


@examples(600)
@given(games(), rngs)
def test_no_view_changes_when_only_unseen_cards_do(game, rng):
    deck, moves = lively_deck(game.rules, rng).split(), []
    viewer = rng.choice([None, *range(len(game.players))])
    game.deal(" ".join(deck))
    stop_at = rng.randrange(len(game.players))
    while game.phase == "turn" and len(moves) < stop_at:
        moves.append(rng.choice(game.moves))
        game.play(moves[-1])
    if game.phase != "turn":
        return  # The showdown has made the cards public.

    def views_with(cards):
        twin = Game(game.players, game.rules, dealer=game.dealer)
        twin.deal(" ".join(cards))
        yield twin.view(viewer), twin.offered
        for move in moves:
            twin.play(move)
            yield twin.view(viewer), twin.offered

    assert list(views_with(with_unseen_changed(game, viewer, rng))) == list(views_with(deck))


def with_unseen_changed(game, viewer, rng):
    """A deck that fits all that the viewer has seen, and is otherwise shuffled again.

    A hand that took part in a trade has shown what powers it lacks, and with `announce` what low
    cards, so only its plain cards are changed.
    Any other may become anything at all: a hidden King, for one.
    """
    deck, view, pack = game.deck.split(), game.view(viewer), pack_of(game.rules)
    unseen = set(deck) - {*cards_in(view.held), *cards_in(fact.cards for fact in view.facts)}
    trades = [fact for fact in view.facts if fact.kind not in ("deal", "keep", "timeout")]
    tried = {seat for fact in trades for seat in (fact.seat, fact.other)} - {None}
    if pack.deck.acts_when_dealt:
        tried = game.order
    free = unseen - set(cards_in(hand for seat in tried for hand in game.held(seat)))
    announced = pack.faces[: 3 * game.rules.announce]
    telling = [it.name for it in pack.faces if it.is_picture or it.steps or it in announced]
    for pool in (free, {card for card in unseen if face_of(card) not in telling}):
        swapped = dict(zip(sorted(pool), rng.sample(sorted(pool), len(pool)), strict=True))
        deck = [swapped.get(card, card) for card in deck]
    return deck
