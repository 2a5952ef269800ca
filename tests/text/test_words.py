"""Everything that the engine can say has its words, and the words fit their blanks."""

import re

import pytest
from hypothesis import given

from cuckoo import PRESETS, Fact, preset
from cuckoo.bots import NAMES
from cuckoo.engine.kernel.facts import Kind
from cuckoo.engine.rules import SETTINGS, Sips
from cuckoo.text import language, words
from cuckoo.text.captions import Narrator
from cuckoo.text.chronicle import chronicle
from cuckoo.text.explain import faces, powers, primer, sentences, title, value_label, value_sentence
from cuckoo.text.phrase import rank_of
from tests.settings import each_pack
from tests.strategies import examples, games, played, rngs, rule_sets
from tools.rules_tables import PAGE, with_fresh_tables

DRINKS = re.compile("sip|drink|water", re.IGNORECASE)


def explained(rules):
    return " ".join(map(str, [title(rules), *sentences(rules)]))


@pytest.mark.parametrize(
    "kind", sorted({*Kind} - {Kind.DEALT, Kind.RECEIVED}), ids=lambda kind: kind.name
)
def test_every_kind_of_public_fact_has_a_caption(kind):
    for count in (0, 1, 2):
        fact = Fact(kind.name.lower(), 0, 1, "Kh", count, (0, 1))
        assert Narrator(["Ada", "Bo"]).caption(fact).endswith((".", "!"))


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_setting_and_value_has_its_own_words(setting):
    entry = words("rules")["settings"][setting.name]
    assert entry["label"] and entry["about"]
    assert set(entry.get("values", ())) <= {str(value).lower() for value in setting.values}
    for line in (value_label, value_sentence):
        said = {str(line(setting.name, value)) for value in setting.values}
        assert len(said) == len(setting.values)


@pytest.mark.parametrize("bot", NAMES)
def test_every_bot_can_be_introduced(bot):
    assert bot in words("terminal")["bots"] and bot in words("screens")["bots"]


def test_the_words_cover_the_catalogue_and_no_more():
    assert set(words("rules")["settings"]) == set(SETTINGS)
    assert list(words("rules")["presets"]) == list(PRESETS)
    for setting in words("rules")["settings"].values():
        assert setting["part"] in words("rules")["parts"]


def test_the_tables_in_the_manual_are_fresh():
    page = PAGE.read_text("utf-8")
    assert page == with_fresh_tables(page), "run: python -m tools.rules_tables"


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_goes_by_its_own_label(name):
    assert str(title(preset(name))) == language().text(f"rules.presets.{name}.label")


def test_house_rules_go_by_the_nearest_preset():
    changed = title(preset("cucu", kings="stop", lives=2))
    assert str(changed) == "Cucù with ordinary cards (Lives: 2; Kings: Stop)"
    assert str(title(preset("gnav", kings="stop", ties="suit", lives=2))) == "Gnav (Lives: 2)"


def test_only_rules_with_a_clock_tell_of_a_sip_for_running_out_of_time():
    assert "out of time" in explained(preset("speed"))
    assert "out of time" not in explained(preset("drinking"))


def test_settings_without_effect_are_not_explained():
    assert "give it back" in explained(preset())
    assert "give it back" not in explained(preset(kings="normal"))
    assert not re.search("pot|lives|life", explained(preset(endless=True)))


@each_pack
def test_a_packs_rules_name_each_card_and_nothing_that_is_not_in_force(pack):
    told = explained(
        preset(pack, hand=2, kings="stop", ties="suit", sips="on_loss", block_sip=True)
    )
    assert all(str(rank_of(face)) in told for face in faces(preset(pack)) if face.isalpha())
    assert not re.search("King|two cards|lowest suit", told)
    assert "loses a life" in str(powers(preset(pack))["cat" if pack != "kille" else "pig"][0])
    endless = " ".join(map(str, sentences(preset(pack, endless=True))))
    assert not re.search("pot|lives|life", endless)


def test_the_primer_is_true_to_the_rules():
    assert list(map(str, primer(preset()))) == [
        "You get one card. Ace is low, King is high.",
        "Keep, or swap with the next player. A King says no.",
        "The lowest card loses a life. Last one alive wins.",
    ]
    odd = preset(hand=2, both_ways=True, kings="normal", ties="safe", endless=True)
    assert list(map(str, primer(odd))) == [
        "You get 2 cards, and the lower one counts. Ace is low, King is high.",
        "Keep, or swap with either neighbour.",
        "The lowest card that nobody matches loses the round. Fewest losses wins.",
    ]


@examples(100)
@given(games(rule_sets.map(lambda rules: rules._replace(sips=Sips.OFF))), rngs)
def test_drinks_are_never_mentioned_when_they_are_off(game, rng):
    told = chronicle(played(game, rng, rounds=3), Narrator(game.players))
    assert not DRINKS.search(" ".join([explained(game.rules), *told]))


@examples(100)
@given(games(), rngs)
def test_no_caption_is_left_with_an_empty_blank(game, rng):
    narrator = Narrator(game.players)
    for showdown in played(game, rng).showdowns:
        for fact in showdown.facts:
            assert not re.search("^ |  | [.,:!]", narrator.caption(fact))


def test_blank_and_repeated_names_are_told_apart_by_seat():
    assert Narrator(["Al", " ", "Al", "Bo"]).names == [
        "Al (seat 0)",
        "(seat 1)",
        "Al (seat 2)",
        "Bo",
    ]
