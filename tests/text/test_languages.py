"""Phrases put into words: in English, in the browser, and in a language that is not English."""

import json
import re
import subprocess

import msgspec
import pytest
from msgspec import to_builtins

from cuckoo import PRESETS, Fact, preset
from cuckoo.bots import Shelf
from cuckoo.bots.review import hint
from cuckoo.engine.cards import face_of, suit_of
from cuckoo.engine.game import TIE_BREAKS
from cuckoo.text import Language, language
from cuckoo.text.browser import words_for
from cuckoo.text.captions import Narrator
from cuckoo.text.catalogue import catalogue
from cuckoo.text.explain import primer, sentences, title, under
from cuckoo.text.phrase import Phrase, phrase
from cuckoo.text.templates import BLANK, blanks_of
from tests.bots.situations import after
from tests.cli.commands import cuckoo
from tests.settings import PACKS
from tests.text.templates import SOURCE, TEMPLATES, keys_like, pseudo_language

SAYING = """
import { readFileSync } from "node:fs";
const { learn, put } = await import(process.argv[1]);
const { topics, phrases } = JSON.parse(readFileSync(0, "utf8"));
learn(topics);
console.log(JSON.stringify(phrases.map((it) => put(it).flat(Infinity).filter(Boolean).join(""))));
"""
SPLITTING = """
import { readFileSync } from "node:fs";
const { faceOf, suitOf } = await import(process.argv[1]);
const names = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(names.map((it) => [faceOf(it), suitOf(it)])));
"""
ENGLISH_WORD = re.compile("[A-Za-z]{2,}")


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    return pseudo_language(tmp_path_factory.mktemp("languages"))


@pytest.mark.parametrize(
    ("template", "value", "expected"),
    [
        ("{count}", 12000, "12000"),
        ("{count}", 2.0, "2"),
        ("{count:decimal}", 12000, "12,000"),
        ("{count:decimal.2}", 1.005, "1.01"),
        ("{count:percent}", 0.125, "13%"),
        ("{count}", ["Ada", "Bo", "Cy"], "Ada, Bo and Cy"),
        ("{count:semicolon}", [1, phrase("cards.ranks.K")], "1; King"),
        ("{count}", "cards.ranks.K {count}", "cards.ranks.K {count}"),
        ({"zero": "none", "one": "one", "other": "some"}, 0, "none"),
        ({"one": "one", "other": "some"}, 0, "some"),
        ({"one": "one", "other": "some"}, 1, "one"),
    ],
)
def test_a_blank_is_filled(template, value, expected):
    assert language().fill(template, {"count": value}) == expected


def test_a_phrase_survives_the_wire():
    said = title(preset("cucu", kings="stop", lives=2))
    assert msgspec.json.decode(msgspec.json.encode(said), type=Phrase) == said
    assert msgspec.json.encode(phrase("cards.ranks.K")) == b'{"key":"cards.ranks.K"}'


def test_a_language_reads_its_files_when_made_and_falls_back_line_by_line(tmp_path):
    file = tmp_path / "captions.toml"
    file.write_text('keep = "{seat} tiene."\nlose.other = "{seat} perde {count}."')
    italian = Language(tmp_path, fallback=language())
    file.unlink()
    assert italian.text("captions.keep", seat="Ada") == "Ada tiene."
    assert italian.text("captions.lose", seat="Ada", count=1) == "Ada perde 1."
    assert italian.text("captions.out", seat="Ada") == "Ada is out."


def test_a_form_is_chosen_by_the_whole_of_a_cards_name(tmp_path):
    (tmp_path / "cards.toml").write_text('forms.a = { any = "a {rank}", 2 = "a deuce" }')
    narrator = Narrator([], language=Language(tmp_path, fallback=language()))
    assert narrator.caption(Fact("cancel", cards="owl")).startswith("An Owl was dealt")
    assert narrator.caption(Fact("cancel", cards="12")).startswith("A 12 was dealt")
    assert narrator.cards("hussar 10 Th") == "Hussar 10 10♥"


def in_the_browser(script, given):
    words = (SOURCE / "web/shared/words.js").as_uri()
    command = ["node", "--input-type=module", "-e", script, words]
    given = msgspec.json.encode(given)
    return json.loads(
        subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
    )


def test_a_name_is_split_only_if_it_has_a_suit():
    parts = {"Kh": ["K", "h"], "Tc": ["T", "c"]}
    parts |= {name: [name, ""] for name in ("K", "0", "10", "cat", "hussar", "wreath")}
    assert [[face_of(name), suit_of(name)] for name in parts] == [*parts.values()]
    assert in_the_browser(SPLITTING, [*parts]) == [*parts.values()]


def samples(key):
    """A template, filled with values at which two implementations could part ways."""
    texts = [
        "{count} $& <b>",
        [1000],
        ["Ada", phrase("cards.ranks.Q"), 3],
        ["Ada", "Bo"],
        ["Ada"],
        [],
    ]
    numbers = [0, 1, 0.125, 1.005, 0.285, 12345.678]
    styles = {blank["name"]: blank["style"] for blank in BLANK.finditer(str(TEMPLATES[key]))}
    for text, number in zip(texts, numbers, strict=True):
        yield Phrase(
            key,
            {
                name: number
                if name == "count" or styles[name] in ("decimal", "percent", "ordinal")
                else text
                for name in blanks_of(TEMPLATES[key])
            },
        )


def test_the_browser_says_every_template_as_python_does():
    phrases = [said for key in TEMPLATES for said in samples(key)]
    phrases += [under(preset(aces=aces), said) for said in phrases[::6] for aces in ("low", "high")]
    topics = {name: language().topic(name) for name in {key.split(".")[0] for key in TEMPLATES}}
    said = in_the_browser(SAYING, {"topics": topics, "phrases": phrases})
    assert said == list(map(str, phrases))


def test_a_first_card_waits_for_no_rules_and_no_advice():
    first = json.dumps(words_for(language(), "first"))
    assert "Swap with {name}" in first
    assert "The deck has" not in first and "of the time" not in first


def test_refusals_hints_and_rules_have_no_english_of_their_own(wide):
    rule_sets = [*(each.rules for each in PRESETS.values()), preset(lives=1, clock=9, endless=True)]
    phrases = [
        *(
            Phrase(key, dict.fromkeys(blanks_of(TEMPLATES[key]), 2))
            for key in keys_like("refusals.*")
        ),
        *(
            said
            for rules in rule_sets
            for said in [title(rules), *primer(rules), *sentences(rules)]
        ),
        *(
            hint(after("2 9" if name in PACKS else "2c 9h 3d 4s", rules=name, players=2), Shelf())
            for name in PRESETS
            if name != "cucu"
        ),
    ]
    assert not ENGLISH_WORD.findall(" ".join(map(wide.say, phrases)))


def test_the_catalogue_has_no_english_of_its_own(wide):
    said = re.findall(
        r'"(?:label|about|says)": "(.*?)"',
        json.dumps(to_builtins(catalogue(wide)), ensure_ascii=False),
    )
    assert len(said) > 100 and not ENGLISH_WORD.findall(" ".join(said))


def test_the_rules_and_a_replay_have_no_english_of_their_own(wide, monkeypatch, tmp_path):
    for command in ("rules", "replay"):
        monkeypatch.setattr(f"cuckoo.cli.{command}.spoken", lambda code: wide)
    assert not ENGLISH_WORD.findall(cuckoo("rules", "--preset=speed", "--lives=2").out)
    assert ENGLISH_WORD.findall(cuckoo("rules", "--list").out) == "_".join(PRESETS).split("_")
    record = SOURCE.parents[1] / "tests/data/record-1.json"
    told = cuckoo("replay", record, "--review", "--data", tmp_path).out
    assert set(ENGLISH_WORD.findall(told)) == set(json.loads(record.read_text())["players"])


@pytest.mark.parametrize(
    "args",
    [
        "李 --bots steady,expert,tips,random --preset speed --endless",
        "李 --bots 1 --preset both_ways --lives 1",
        "李 王 --preset cucu --lives 1 --final-tie ask",
    ],
)
def test_the_terminals_game_has_no_english_of_its_own(wide, monkeypatch, tmp_path, args):
    monkeypatch.setattr("cuckoo.cli.play.spoken", lambda code: wide)
    typed = "hint\nswap\ndraw\ntimeout\nkeep\nhigh_card\n" * 9
    status, out, err = cuckoo("play", *args.split(), "--seed=3", "--data", tmp_path, typed=typed)
    assert (status, err) == (0, "") and wide.text("captions.showdown") in out
    commands = {*typed.split(), "swap_back", "quit", *TIE_BREAKS}
    court_art = {"oOo", "WWW"}
    assert set(re.findall("[A-Za-z_]*[A-Za-z]{2}[A-Za-z_]*", out)) <= commands | court_art


def test_the_terminal_refuses_a_name_in_its_own_language(wide, monkeypatch):
    monkeypatch.setattr("cuckoo.cli.play.spoken", lambda code: wide)
    assert (
        cuckoo("play", "李", "李").err == f"cuckoo: {wide.text('refusals.name_taken', name='李')}\n"
    )
