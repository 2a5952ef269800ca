"""Records: the frozen sample, records typed by hand, each refusal, and fuzzing."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuckoo import CuckooError, Game, Record
from cuckoo.engine.record import MAX_RECORD_BYTES, summary
from cuckoo.engine.rules import SETTINGS
from tests.strategies import examples

SAMPLE = Path(__file__).parents[1] / "data/record-1.json"


def typed(deck="Th Ks 5c", moves=("keep", "keep", "keep"), **fields):
    rounds = [{"deck": deck, "moves": moves}]
    return json.dumps(
        {"format": 1, "players": ["Ada", "Bo", "Cy"], "dealer": 2, "rounds": rounds} | fields
    )


def replayed(text):
    return summary(Record.from_json(text).replay())


def test_the_frozen_sample_of_format_1_still_means_the_same():
    result = replayed(SAMPLE.read_bytes())
    assert [each["losers"] for each in result["rounds"]] == [[2], [0], [1], [2], [0, 1]]
    assert (result["winners"], result["payout"]) == ([0], [9, 0, 0])


def test_the_frozen_sample_is_written_back_unchanged():
    text = SAMPLE.read_text("utf-8")
    frozen = Record.from_json(text)
    written = Record.of(frozen.replay())
    written.rules = {name: written.rules[name] for name in frozen.rules}  # Later ones are extra.
    assert written.to_json() == text


def test_a_written_record_has_every_setting_and_no_secret():
    game = Game(["Zoë", "李"], dealer=1)
    game.deal("5c 9h 2s")
    assert json.loads(Record.of(game).to_json())["rounds"] == []
    game.play("swap")
    game.play("keep")
    written = json.loads(Record.of(game).to_json())
    assert list(written["rules"]) == list(SETTINGS)
    assert written["rounds"] == [{"deck": "5c 9h", "moves": ["swap", "keep"]}]


@pytest.mark.parametrize(
    "deck", ["10h ks 5C", "TH k♠ 5♣", "  Th\tKs\n 5c ", "10♥\ufe0f, K♤, 5c", "Th Ks 5c 2d 3d"]
)
def test_cards_may_be_typed_by_hand(deck):
    assert replayed(typed(deck)) == replayed(typed())


def test_moves_and_settings_may_be_typed_by_hand():
    loose = typed(moves=["Swap back", " KEEP", "keep "], rules={"Both-Ways": "yes", "lives": "2"})
    clean = typed(moves=["swap_back", "keep", "keep"], rules={"both_ways": True, "lives": 2})
    assert replayed(loose) == replayed(clean)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_may_be_saved_by_a_windows_editor(encoding):
    text = SAMPLE.read_text("utf-8")
    assert replayed(text.replace("\n", "\r\n").encode(encoding)) == replayed(text)


WON = {"deck": "2c 3c", "moves": ["keep", "keep"]}
REFUSALS = [
    (typed(moves=["draw"]), "round 1: move 1, for 'Ada': draw is illegal: only the dealer draws"),
    (typed(moves=["keep", "keep"]), "round 1: move 3, for 'Cy', is missing"),
    (typed(moves=["keep"] * 4), "round 1: move 4, 'keep', is surplus"),
    (typed(moves=["kep"]), "round 1: move 1, for 'Ada': unknown move 'kep'; did you mean keep?"),
    (typed(moves="keep"), "round 1, moves: Expected `array`, got `str`"),
    (typed("Th Ks 10H"), "round 1: the card Th is repeated"),
    (typed("Th Ks 1c"), "round 1: unknown card '1c'"),
    (typed("Th Ks"), "round 1: the deck stops too early"),
    (typed(moves=["keep", "keep", "draw"]), "round 1: the deck stops too early"),
    (typed("5c 5d 9h", rules={"ties": "redraw"}), "round 1: the deck stops too early"),
    (typed(rules={"deck": 40}), "round 1: the 40-card deck has no Th"),
    (typed(lives=[1, 0, 1], rounds=[WON, WON]), "round 2: the game is over"),
    (
        typed("2c 2d", ["keep"] * 2, lives=[1, 0, 1], rules={"final_tie": "ask"}),
        "round 1: move 3, for the final tie, is missing",
    ),
    (typed(rules={"king": "stop"}), "unknown setting 'king'; did you mean kings?"),
    (typed(format=2, extra=0), "format 2 is not format 1; it needs a newer Cuckoo"),
    (typed(dealer=3), "the dealer must be a living seat"),
    (typed(lives=[1, 1, 0]), "the dealer must be a living seat"),
    (typed(lives=[0, 0, 1]), "at least two seats alive"),
    (typed(lives=[1, 1]), "lives must be 3 numbers"),
    (typed(players=["Ada"]), "seat 2 to 26 players, not 1"),
    (typed(pot=-1), "pot"),
    (typed(deeler=1), "unknown field `deeler`"),
    (typed()[:-1] + ', "dealer": 1}', "'dealer' is given twice"),
    (typed()[:-1], "not valid JSON"),
    ("[]", "not a record"),
    ("[" * 100_000, "nested too deeply"),
    (typed() + " " * MAX_RECORD_BYTES, "at most 4 MiB"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_bad_record_is_refused_with_the_place_and_the_cause(text, cause):
    with pytest.raises(CuckooError) as refusal:
        replayed(text)
    assert cause in str(refusal.value)


def assert_replays_or_is_refused_in_one_line(text):
    try:
        assert len(replayed(text)["rounds"]) == len(json.loads(text)["rounds"])
    except CuckooError as refusal:
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 400


def test_damaged_bytes_never_crash_the_reader():
    rng, sample = Random(1), SAMPLE.read_bytes()
    for _ in range(3000):
        at, other = rng.randrange(len(sample)), rng.randrange(len(sample))
        patch = rng.choice(
            [b"", rng.randbytes(1), sample[other : other + 5], b"\\ud800", b"9" * 30]
        )
        assert_replays_or_is_refused_in_one_line(
            sample[:at] + patch + sample[at + rng.randrange(4) :]
        )


_TEXT = st.text(st.characters(), max_size=8) | st.sampled_from(
    ["\ud800", "\x1b[2J\n", "²", "x" * 999]
)
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3),
    max_leaves=4,
)


@examples(500)
@given(_JSON, _TEXT, st.data())
def test_any_value_in_any_place_never_crashes_the_reader(value, new_key, data):
    record = json.loads(SAMPLE.read_bytes())
    round = record["rounds"][1]
    place = data.draw(
        st.sampled_from([record, record["rules"], record["players"], round, round["moves"]])
    )
    keys = [*place, "lives", new_key] if isinstance(place, dict) else range(len(place))
    place[data.draw(st.sampled_from(keys))] = value
    assert_replays_or_is_refused_in_one_line(json.dumps(record))


@pytest.mark.parametrize("setting", ["kings", "lives"])
def test_a_setting_nested_to_any_depth_is_refused(setting):
    for depth in range(800, 1050):
        text = typed(rules={setting: "?"}).replace('"?"', "[" * depth + "]" * depth)
        with pytest.raises(CuckooError):
            Record.from_json(text).replay()
