"""What a lobby is told about the settings and the presets."""

import pytest
from msgspec import to_builtins

from cuckoo import PRESETS
from cuckoo.engine.rules import SETTINGS, STANDARD_ONLY, Setting, write_rules
from cuckoo.text import language
from cuckoo.text.catalogue import catalogue
from cuckoo.text.explain import sections
from cuckoo.text.phrase import NoWordsError
from tests.text.test_words import DRINKS

CATALOGUE = to_builtins(catalogue(language()))


def words_of(form):
    return " ".join(language().text(form[key]) for key in ("label_key", "about_key"))


@pytest.mark.parametrize("entry", CATALOGUE["presets"], ids=PRESETS)
def test_a_preset_has_a_dry_form_and_a_drinking_form_and_is_one_of_them(entry):
    dry, drinking = entry["dry"], entry["drinking"]
    assert drinking["rules"]["sips"] != "off" and DRINKS.search(words_of(drinking))
    documented = write_rules(PRESETS[entry["name"]].rules)
    if entry["name"] == "classic":  # Without its sip, it is `cuckoo`.
        assert (dry, drinking["rules"]) == (None, documented)
    else:
        assert dry["rules"] == drinking["rules"] | {"sips": "off", "block_sip": False}
        assert documented in (dry["rules"], drinking["rules"])
        assert not DRINKS.search(words_of(dry))


def test_a_new_setting_without_words_is_named_and_never_passed_over(monkeypatch):
    monkeypatch.setitem(SETTINGS, "wild_sevens", Setting("wild_sevens", False, True))
    for wanted in (
        lambda: catalogue(language()),
        lambda: sections(PRESETS["cuckoo"].rules),
        lambda: language("fr").text("rules.settings.wild_sevens.about"),
    ):
        with pytest.raises(NoWordsError, match=r"settings\.wild_sevens.* cuckoo/text/en"):
            wanted()


def test_only_aces_high_changes_the_cards_that_the_rules_name():
    changes = {
        (setting["name"], each["value"]): [card["key"] for card in each["cards"].values()]
        for setting in CATALOGUE["settings"]
        for each in setting.get("values", ())
        if "cards" in each
    }
    assert changes == {("aces", "high"): [f"cards.ranks.{face}" for face in "234A"]}
    assert CATALOGUE["cards"]["highest"] == {"key": "cards.ranks.K"}


def test_what_a_pack_overrules_is_marked():
    settings = CATALOGUE["settings"]
    assert {each["name"] for each in settings if each.get("standard_only")} == set(STANDARD_ONLY)
    values = [value for each in settings for value in each.get("values", ())]
    assert [(it["value"], it["in_own_pack"]) for it in values if "in_own_pack" in it] == [
        ("suit", "all")
    ]


def test_every_group_has_settings_that_are_not_folded_away():
    settings = CATALOGUE["settings"]
    assert {each["group"] for each in settings if not each["rare"]} == set(CATALOGUE["groups"])
    assert all(each["drinks"] == bool(DRINKS.search(each["label"])) for each in settings)
