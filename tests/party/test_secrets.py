"""Change only cards that a viewer has not seen, and every byte sent to them stays the same."""

from contextlib import suppress
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis.strategies import just

from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import Until, write_rules
from cuckoo.party.protocol.errors import RefusalError
from tests.party.evening import Evening
from tests.settings import PACKS
from tests.strategies import examples, lively_deck, rules_with, seeds


def second_round(rules, deck, seed):
    """Yields the table after each step of a round, until just before its showdown."""
    rules = rules._replace(lives=1, endless=False, free_ride=False, until=Until.LAST_STANDING)
    evening = Evening("Ada", "Bo", "Cy", "Out", bots=2, pace=1, seed=seed, **write_rules(rules))
    cards = list(pack_of(rules).names.values())
    worst, middling = cards[6], cards[8:19]  # None has a power, in any pack.
    evening.start(" ".join([*middling[:5], worst, *middling[5:]]))
    while evening.match.phase == "turn":
        evening.gathering.play("keep", evening.now)
        evening.say("Ada", "ping")
    assert evening.match.game.lives == [1, 1, 1, 1, 1, 0]
    evening.join("Late")
    evening.connect(None)
    evening.stacked.append(deck)
    evening.step()
    taps = Random(seed)
    while evening.match.phase == "turn":
        reactor = taps.choice(["Ada", "Bo", "Cy"])
        evening.say(reactor, "react", reaction=taps.choice(["groan", "smirk"]))
        evening.say(reactor, "face", round=2, face=taps.choice(["calm", "panic", "smug"]))
        caller = taps.choice(["Ada", "Cy", "Out", "Late"])
        with suppress(RefusalError):  # A seat that has been struck has lost already.
            evening.say(caller, "predict", round=2, seat=taps.randrange(5))
        yield evening
        if evening.mover.bot:
            evening.step()
        else:
            evening.play(taps.choice(list(evening.match.buttons)))


def seen_by(viewer, evening):
    facts = evening.match.game.facts
    seat = evening.match.game.players.index(viewer) if viewer in ("Ada", "Bo", "Cy") else None
    held = [] if seat is None else evening.match.game.held(seat)
    return [fact.cards for fact in facts] + held, facts.copy(), evening.match.game.turn


def sent_to(viewer, evening):
    return evening[viewer].wire.copy(), evening.snapshot(viewer), evening.now


@pytest.mark.parametrize(
    ("viewer", "pack"),
    [
        pytest.param(viewer, pack, marks=[pytest.mark.slow] * (pack in PACKS and viewer != "Bo"))
        for viewer in ("Ada", "Bo", "Out", "Late", None)
        for pack in ("standard", *PACKS)
    ],
)
def test_hidden_cards_never_change_the_wire(viewer, pack):
    compared = []

    @examples(30)
    @given(rules_with(just(pack)), seeds)
    def compare_two_worlds(rules, seed):
        rng = Random(seed)
        deck = lively_deck(rules, rng).split()
        first = [
            (seen_by(viewer, evening), sent_to(viewer, evening))
            for evening in second_round(rules, " ".join(deck), seed)
        ]
        seen = " ".join(first[-1][0][0]).split() if first else []
        unseen = [card for card in deck if card not in seen]
        rng.shuffle(unseen)
        other_deck = [card if card in seen else unseen.pop() for card in deck]
        second = second_round(rules, " ".join(other_deck), seed)
        for (saw, was_sent), evening in zip(first, second, strict=False):
            if seen_by(viewer, evening) != saw:
                break  # A changed card has come into the open, as the rules say it should.
            assert sent_to(viewer, evening) == was_sent
            compared.append(seed)

    compare_two_worlds()
    assert len(compared) > 30


@pytest.mark.parametrize("on_her_phone", [["Ada"], ["Ada", "Cy"]])
def test_a_king_that_taps_swap_looks_exactly_like_an_ace_that_taps_keep(on_her_phone):
    wires = []
    for deck, tap in (("Kc 5h 6d", "swap"), ("Ac 5h 6d", "keep")):
        evening = Evening("Ada", "Bo", pace=1, wish={"names": on_her_phone}).start(deck)
        evening.say("Ada", "move", turn=evening.match.turn, move=tap, last_look=True)
        wires.append(evening["Bo"].wire)
    assert wires[0] == wires[1]


@pytest.mark.parametrize(
    ("pack", "picture"), [("cucco", "hunter"), ("gnav", "cuckoo"), ("kille", "hussar")]
)
@pytest.mark.parametrize("tap", ["keep", "swap"])
def test_a_hidden_picture_card_gets_the_same_turn_as_any_card(pack, picture, tap):
    wires = []
    for card in (picture, "3"):
        evening = Evening("Ada", "Bo", "Cy", pace=1, pack=pack).start(f"{card} 5 6")
        evening.play(tap)
        assert evening["Cy"]["game"]["seat"] == 1
        wires.append(evening["Cy"].wire)
    assert wires[0] == wires[1]


def test_asking_to_lend_a_phone_tells_it_nothing_of_the_sleepers_card():
    wires = []
    for deck in ("5h Kc 6d", "5h 2c 6d"):
        evening = Evening("Ada", "Bo", "Cy").start(deck)
        evening.disconnect("Bo")
        with patch("cuckoo.party.actions.claims.randbits", return_value=1):
            evening.claim("Ada", "Bo")
        evening.play("keep")
        evening.answer("Cy", yes=False)
        wires.append((evening["Ada"].wire, evening.snapshot("Ada")))
    assert wires[0] == wires[1]


def test_a_living_players_call_tells_the_others_nothing_before_the_reveal():
    evening = Evening("Ada", "Bo", "Cy").start("2c 9h 8d")
    tv = evening.connect(None)
    heard = len(evening["Bo"].wire), len(tv.wire)
    evening.say("Ada", "predict", round=1, seat=0)
    assert (len(evening["Bo"].wire), len(tv.wire)) == heard
    evening.play("keep", "keep")
    assert evening.connect("Di")["game"]["calls"] == tv["game"]["calls"] == []
    assert tv["tally"]["players"] == [] and tv["reveal"] is None
    evening.play("keep")
    assert tv["reveal"]["predictions"] == [{"player": 1, "seat": 0}]
