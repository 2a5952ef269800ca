"""With a last life at stake the cards turn one at a time, and how they do is no tell."""

from itertools import dropwhile, takewhile
from random import Random

import pytest

from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import preset
from cuckoo.party.state import pacing
from tests.party.evening import Evening

NAMES = "Ada", "Bo", "Cy", "Di", "Ed"


def keep_all(evening):
    """Returns the facts from the last move to the showdown."""
    while evening.match.phase == "turn":
        evening.play("keep")
    facts = takewhile(lambda fact: fact.kind != "showdown", evening.match.facts)
    return list(dropwhile(lambda fact: fact.kind != "last_life", facts))


def test_only_those_on_a_last_life_are_kept_waiting():
    evening = Evening(*NAMES[:4], lives=2).start("2c 2d 9c 8c", "3c 4c 5c 6c")
    assert keep_all(evening) == []
    evening.step()
    last_life, turn_up = keep_all(evening)
    assert (last_life.seats, last_life.count) == ((1, 0), 2)
    assert last_life.leaves.face_up == ("", "", "4c", "5c")
    assert turn_up.leaves.face_up == ("", "3c", "4c", "5c")
    shown = evening.match.facts
    evening.restart()
    assert evening.match.facts == shown


@pytest.mark.parametrize("rules", [{"free_ride": True}, {"endless": True}])
def test_a_life_that_cannot_be_lost_is_not_at_stake(rules):
    assert keep_all(Evening(*NAMES, lives=1, **rules).start()) == []


@pytest.mark.parametrize("rules", [{}, {"hand": 2}, {"pack": "gnav"}, {"pack": "kille"}])
def test_the_order_is_the_same_whatever_the_cards(rules):
    cards = list(pack_of(preset(**rules)).names.values())[6:19]  # None has a power.
    orders = set()
    for seed in range(20):
        deck = " ".join(Random(seed).sample(cards, len(cards)))
        facts = keep_all(Evening(*NAMES, lives=1, **rules).start(deck))
        orders.add(tuple((it.kind, it.seat, it.seats, it.count) for it in facts))
    assert orders == {
        (("last_life", None, (2, 3, 4), 0), ("turn_up", 2, (), 0), ("turn_up", 3, (), 0))
    }


def test_those_who_go_out_together_share_one_moment():
    evening = Evening(*NAMES, lives=1, pace=1).start("2c 2d 2h 9c 8c")
    keep_all(evening)
    facts, beats = evening.match.facts, evening.gathering.beats
    lengths = zip(facts, pacing.lengths(facts, beats), strict=True)
    assert [length for fact, length in lengths if fact.kind == "out"] == [0, 0, beats["out"] / 1000]
