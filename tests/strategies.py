"""Hypothesis strategies for rules and games, and the settings that keep them repeatable."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from cuckoo import Game
from cuckoo.engine.cards import face_of
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import SETTINGS, as_played, most_players, read_rules


def examples(count):
    """The same examples on every run, however busy the machine.

    Hypothesis's own profile, which `check.py --all` asks for, runs all `count` of them. The quick
    one in conftest.py runs a share, but no fewer than 20.
    """
    share = settings().max_examples / settings.get_profile("default").max_examples
    return settings(
        max_examples=max(round(count * share), min(count, 20)),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def _values(setting):
    # Zero switches an amount off, so it deserves more than one chance in a thousand.
    return st.just(setting.values[0]) | st.sampled_from(setting.values)


def rules_with(pack):
    values = {name: _values(each) for name, each in SETTINGS.items()} | {"pack": pack}
    return st.fixed_dictionaries(values).map(read_rules).map(as_played)


rule_sets = rules_with(_values(SETTINGS["pack"]))
seeds = st.integers(0, 2**32)
rngs = seeds.map(Random)


@st.composite
def games(draw, rules=rule_sets):
    """A seeded game before its first deal, as often at a small table as at any other."""
    rules = draw(rules)
    seats = draw(st.integers(2, 4) | st.integers(2, most_players(rules)))
    return Game([f"P{seat}" for seat in range(seats)], rules, seed=draw(seeds))


def lively_deck(rules, rng):
    """A deck in which court cards, or ties, often come early: fair ones seldom try the rules."""
    pack = pack_of(rules)
    pictures = [face for face in pack.faces if face.is_picture]
    specials = [face for face in pack.faces if face.steps]
    early = [
        face.name for face in rng.choice([[], pictures, pictures[1:2], pack.faces[:2], specials])
    ]
    cards = pack.names.values()
    return " ".join(sorted(cards, key=lambda it: rng.random() / (8 if face_of(it) in early else 1)))


def steps(game, rng, rounds=12):
    """Play at random, and yield the new facts after each deal and each move."""
    while not game.over and len(game.history) < rounds:
        if game.phase == "deal":
            yield game.deal(lively_deck(game.rules, rng))
        else:
            yield game.play(rng.choice(game.moves))


def played(game, rng, rounds=12):
    for _ in steps(game, rng, rounds):
        pass
    return game
