"""Every value of every setting, alone and among others."""

import pytest

from cuckoo.engine.rules import SETTINGS, STANDARD_ONLY, as_played, idle_settings, read_rules


def values(setting):
    """All of them, but of an amount only the two least and the most."""
    every = setting.values
    return [*every[:2], every[-1]] if isinstance(every, range) else every


def in_force(name, value):
    """The default rules with this value, and with whatever else it needs to have an effect."""
    helpers = [{other: each} for other, setting in SETTINGS.items() for each in values(setting)]
    for helper in [{}, *helpers]:
        if name not in idle_settings(rules := read_rules(helper | {name: value})):
            return rules
    raise AssertionError(f"no one other setting gives {name} an effect")


def among_others(name, value, rng):
    others = {other: rng.choice(values(setting)) for other, setting in SETTINGS.items()}
    # A pack overrules half of the settings, so ordinary cards get more than their share.
    if name in STANDARD_ONLY or rng.random() < 0.5:
        others["pack"] = "standard"
    return as_played(read_rules(others | {name: value}))


CHOICES = [(name, value) for name, setting in SETTINGS.items() for value in values(setting)]
PACKS = [pack for pack in SETTINGS["pack"].values if pack != "standard"]
each_pack = pytest.mark.parametrize("pack", PACKS)
each_choice = pytest.mark.parametrize(("name", "value"), CHOICES)
