"""The lobby's acted rounds and tips."""

from random import Random

import pytest

from cuckoo.engine.game import Game
from cuckoo.engine.rules import PRESETS, SETTINGS, as_played, preset, read_rules
from cuckoo.party.show.interlude import interlude
from cuckoo.text import words
from cuckoo.text.explain import powers
from tests.settings import each_pack


def random_rules(seed):
    rng = Random(seed)
    settings = {name: rng.choice(each.values) for name, each in SETTINGS.items()}
    return as_played(read_rules(settings | ({"pack": "standard"} if seed % 3 else {})))


def kinds(rules):
    return {cue.fact.kind for cues in interlude(rules).rounds for cue in cues}


def test_every_round_is_whole_and_shows_the_hands_that_are_turned_up():
    for rules in [each.rules for each in PRESETS.values()] + [*map(random_rules, range(150))]:
        for cues in interlude(rules).rounds:
            facts = [cue.fact for cue in cues]
            assert facts[0].kind == "deal"
            assert {fact.kind for fact in facts} - {"peek"} <= set(words("captions")) - {"sip"}
            showdown = next(cue for cue in cues if cue.fact.kind == "showdown")
            assert list(showdown.fact.leaves.face_up) == showdown.hands
            assert all(len(hand.split()) == rules.hand for cue in cues for hand in cue.hands)
        assert kinds(rules) >= {"swap", "draw"}, rules
        assert kinds(rules) & {"lose", "lose_endless", "free_ride"}, rules


def test_the_first_round_passes_an_ace_along_as_a_real_game_would():
    cues = interlude(preset()).rounds[0]
    game = Game("abcd", preset(), dealer=3)
    game.deal("As Ts 9s 3s Th")
    for move in ("swap", "swap", "swap", "draw"):
        game.play(move)
    assert [cue.fact for cue in cues if cue.fact.kind != "peek"] == game.facts
    assert [cue.fact.cards for cue in cues if cue.is_dismayed] == ["As"] * 4


@pytest.mark.parametrize("hand", [1, 2])
@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ({}, "block"),
        ({"aces": "high", "deck": 40}, "block"),
        ({"direction": "counterclockwise"}, "block"),
        ({"kings": "stop"}, "stop"),
        ({"kings": "cancel"}, "cancel"),
        ({"queens": "skip"}, "pass"),
        ({"queens": "deflect"}, "deflect"),
        ({"jacks": "block"}, "refuse"),
        ({"ties": "suit"}, "tie_suit"),
        ({"ties": "safe"}, "tie_safe"),
    ],
)
def test_a_house_rule_is_acted(settings, kind, hand):
    assert kind in kinds(preset(hand=hand, **settings))


@each_pack
def test_each_special_card_of_a_pack_has_a_round_in_which_it_acts(pack):
    special, stars = set(powers(preset(pack))), set()
    for cues in interlude(preset(pack)).rounds:
        dealt = special & set(cues[0].hands)
        assert len(dealt) <= 1
        stars |= dealt & {cue.fact.cards for cue in cues if cue.fact.kind != "peek"}
    assert stars == special


@pytest.mark.parametrize(
    ("pack", "acted"),
    [
        ("cucco", "refuse pass strike undo pay_alone rise"),
        ("gnav", "stop pass strike undo face_up pay_alone"),
        ("kille", "stop pass strike undo sink pay_sunk dead"),
    ],
)
def test_each_step_of_a_pack_is_acted(pack, acted):
    assert kinds(preset(pack)) >= set(acted.split())


def test_a_king_with_no_power_refuses_nobody():
    assert "block" not in kinds(preset("ranter"))
