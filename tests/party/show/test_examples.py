"""The round that the birds act for each of a Cup's twists."""

import pytest

from cuckoo.engine.cards import face_of
from cuckoo.engine.rules import PRESETS, as_played
from cuckoo.party.show.examples import example
from cuckoo.party.state import twists
from cuckoo.text import words
from cuckoo.text.explain import faces
from tests.party.show.test_interlude import random_rules

TABLES = [as_played(each.rules) for each in PRESETS.values()] + [*map(random_rules, range(150))]
TELLING = {
    "clock": "timeout",
    "ordinary_cards": "block",
    "pairs_are_safe": "tie_safe",
    "kings_stop": "stop",
    "queens_deflect": "deflect",
    "queens_skip": "pass",
    "fatal_king": "draw_loses",
    "announce": "announce",
}
STRIKERS = {"cucco": "hunter", "gnav": "dragoon", "kille": "hussar"}


@pytest.mark.parametrize("twist", twists.TWISTS)
def test_an_example_is_short_and_shows_its_twist_at_any_table(twist):
    tables = [rules for rules in TABLES if twists.fits(rules, twist, 4)]
    assert len(tables) > 10
    for rules in (twists.twisted(each, twist, 4) for each in tables):
        [cues] = example(rules, twist).rounds
        facts, hands = {cue.fact.kind: cue.fact for cue in cues}, cues[-1].hands
        assert len(cues) <= 11 and "lose" in facts, rules
        lost = [face_of(card) for card in hands[facts["lose"].seat].split()]
        if twist == "two_cards":
            assert "swap" in facts and lost[0] == faces(rules)[0] != lost[1]
        elif twist == "both_ways":
            step = facts["swap"].other - facts["swap"].seat
            assert step == (1 if facts["deal"].seat == 0 else -1)
        elif twist == "costly_ace":
            assert facts["lose"].count == 2 and faces(rules)[0] in lost
        elif twist in STRIKERS:
            assert facts["strike"].cards == STRIKERS[twist]
            assert cues[-1].fact.kind == "lose" and {it.fact.count for it in cues[-2:]} == {1}
            assert STRIKERS[twist].title() in words("cup")["twists"][twist]["says"]
        else:
            assert TELLING[twist] in facts, rules


def test_a_game_with_no_twist_left_has_an_example_too():
    for rules in TABLES:
        [cues] = example(twists.twisted(rules, None, 4), None).rounds
        assert {cue.fact.kind for cue in cues} >= {"swap", "lose"}


def test_every_twist_has_its_words():
    assert set(words("cup")["twists"]) == {*twists.TWISTS, "none"}
