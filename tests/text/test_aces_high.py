"""With Aces high, no word says that a King has a power or that an Ace is low."""

import re
from random import Random

import pytest

from cuckoo import Game, preset
from cuckoo.text.captions import Narrator
from cuckoo.text.chronicle import chronicle
from cuckoo.text.explain import primer, sections, title
from tests.cli.commands import cuckoo
from tests.settings import CHOICES, among_others
from tests.strategies import played
from tests.text.templates import TEMPLATES

HIGH = preset(aces="high")
KING = re.compile(r"\bkings?\b", re.IGNORECASE)
EITHER = re.compile(r"\b(king|ace)s?\b", re.IGNORECASE)
NO_POWER = "a King has no power"
TRUE_ANYWAY = (
    "cards.",
    "rules.presets.pay_the_ace.label",  # It has a `title` for other rules.
    "rules.settings.aces.",  # The setting itself.
    "screens.home.other_names",
)


def test_a_line_names_either_card_only_by_a_blank():
    naming = [key for key, template in TEMPLATES.items() if EITHER.search(str(template))]
    assert naming and [key for key in naming if not key.startswith(TRUE_ANYWAY)] == []


@pytest.mark.parametrize(("name", "value"), CHOICES)
def test_no_king_is_named_in_the_rules_or_the_story_of_a_game(name, value):
    rules = among_others(name, value, rng := Random(f"{name} {value}"))._replace(aces=HIGH.aces)
    said = [title(rules), *primer(rules)]
    for heading, sentences in sections(rules):
        said += [heading, *sentences]
    game = played(Game("ABCD", rules, seed=0), rng, rounds=4)
    told = " ".join([*map(str, said), *chronicle(game, Narrator(game.players))])
    assert not KING.search(told.replace(NO_POWER, ""))
    assert not re.search(r"Ace (is low|\(low)|with an Ace|get an Ace|Pay the Ace", told)


def test_the_rules_name_the_ace_and_the_two():
    told = " ".join(cuckoo("rules", "--preset=pay_the_ace", "--aces=high").out.split())
    assert told.startswith("Pay the Two (Aces: High)")
    assert "from 2 (low) to Ace (high)" in told and "An Ace refuses a swap" in told
    assert "Losing with a 2 costs two lives." in told
    assert str(primer(HIGH)[0]) == "You get one card. 2 is low, Ace is high."


@pytest.mark.parametrize(
    ("kings", "caption"),
    [
        ("block", "Cuckoo! Bo shows an Ace, and Ada is stuck."),
        ("stop", "Cuckoo! Bo shows Ada an Ace, and all trading stops."),
        ("cancel", "An Ace was dealt: no trading this round."),
    ],
)
def test_a_caption_names_the_ace(kings, caption):
    game = Game(["Ada", "Bo"], preset(aces="high", kings=kings), dealer=1)
    game.deal("Kc Ah")
    if game.phase == "turn":
        game.play("swap")
    assert caption in map(Narrator(game.players).caption, game.facts)
