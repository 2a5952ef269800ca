import gzip
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given

from cuckoo import PRESETS, CuckooError, Game, preset
from cuckoo.bots import NAMES, Shelf, choose, questions
from cuckoo.bots.playbook import Playbook
from cuckoo.bots.questions import Question, answer, count_answers
from cuckoo.bots.review import advise
from cuckoo.bots.shelf import SHIPPED, file_name, playbook_path, shipped_players
from cuckoo.engine.kernel import showdown
from cuckoo.text.explain import faces
from tests.bots.situations import after
from tests.settings import each_pack
from tests.strategies import examples, games, rngs, steps

STOP = preset(kings="stop")
FROZEN = (Path(__file__).parents[1] / "data/kings-stop-1.table").read_bytes()
"""Saved by the first release, for `kings: stop` and up to three players. Never regenerate it."""


def shelf_holding(folder, stored, rules=STOP):
    path = playbook_path(folder, rules)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(stored)
    return Shelf(folder)


def edited(change):
    fields = msgspec.msgpack.decode(gzip.decompress(FROZEN))
    change(fields)
    return gzip.compress(msgspec.msgpack.encode(fields))


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_has_a_table_that_is_not_stale(name):
    """If this fails after a change to the rules, run `python -m cuckoo.lab.solver`."""
    players = shipped_players(rules := PRESETS[name].rules)
    assert Playbook.from_bytes(rules, (SHIPPED / file_name(rules)).read_bytes()).covers(players)
    game, rng = Game("ABCDEFGHIJKL"[:players], rules, seed=1), Random(1)
    while not game.over:
        game.deal()
        while game.phase == "turn":
            game.play(choose("expert", game.view(game.turn), rng))
    assert game.winners


def test_the_package_holds_the_presets_tables_alone_in_under_a_megabyte():
    shipped = set(SHIPPED.iterdir())
    assert shipped == {SHIPPED / file_name(each.rules) for each in PRESETS.values()}
    assert sum(path.stat().st_size for path in shipped) < 1_000_000


def test_the_expert_needs_neither_numba_nor_numpy():
    script = """
import sys, cuckoo, cuckoo.bots.review
game = cuckoo.Game("ABC")
game.deal()
game.play(cuckoo.bots.choose("expert", game.view(game.turn)))
assert not {"numba", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("top", "moves", "move"),
    [
        ("2c 9h Jd 5s 8c Td", "", "swap"),
        ("7c 9h Jd 5s 8c Td", "", "keep"),
        ("Kc 9h Jd 5s 8c Td", "", "keep"),
        ("3c 2h Jd 5s 8c Td", "swap", "keep"),  # The 2 that it gave away is lower.
        ("3c 9h Jd 5s 8c Td", "swap", "swap"),
        ("Qc 9h Jd 9s 8c 5d", "keep keep keep keep keep", "draw"),
        ("3c 2h Jd 2s Ac 5d", "swap keep keep swap keep", "keep"),  # Two low cards are out there.
        ("Jc Qh Jd 5s 8c Td", "swap", "keep"),  # Nobody sensible passes a Jack.
    ],
)
def test_the_expert_plays_named_cards_well(top, moves, move):
    assert {choose("expert", after(top, moves), Random(seed)) for seed in range(9)} == {move}


@pytest.mark.parametrize(
    ("pack", "top", "moves", "move"),
    [
        ("cucco", "fool 5 6 7 8 9", "", "swap"),
        ("cucco", "mask lion 6 7 8 9", "swap", "keep"),
        ("cucco", "mask fool 6 7 8 9", "swap", "swap"),
        ("cucco", "fool fool 6 7 8 9", "swap", "keep"),
        ("gnav", "owl 5 6 7 8 9", "", "swap"),
        ("gnav", "0 fool 6 7 8 9", "", "keep"),
        ("gnav", "10 11 12 9 8 fool", "keep keep keep keep keep", "draw"),
        ("kille", "harlequin 5 6 7 8 9", "", "keep"),
        ("kille", "harlequin 5 6 7 8 9", "swap", "swap"),
        ("kille", "mask harlequin 6 7 8 9", "swap", "swap"),
    ],
)
def test_and_those_of_each_pack(pack, top, moves, move):
    assert {choose("expert", after(top, moves, pack), Random(seed)) for seed in range(9)} == {move}


def test_one_playbook_serves_for_any_lives_and_knows_that_a_dead_card_shields_nobody():
    views = [after("lion hunter 4", "swap", "cucco", lives=lives) for lives in (2, 1)]
    assert [choose("expert", view) for view in views] == ["keep", "draw"]


@pytest.mark.parametrize(
    ("pack", "lives", "top", "moves", "answers"),
    [
        ("gnav", 3, "5 fool 6 fool", "", {"ASIDE_AHEAD": 1, "ASIDE_BEFORE": 0}),
        ("gnav", 3, "fool 5 6 fool", "keep", {"ASIDE_AHEAD": 2, "ASIDE_BEFORE": 1}),
        ("gnav", 3, "1 2 cat 4", "swap swap", {"STRUCK": 1, "DEAD": 0, "UNDONE": 1, "DUMPED": 1}),
        ("kille", 1, "1 2 pig 4", "swap swap", {"STRUCK": 0, "DEAD": 1, "DUMPED": 0}),
        ("kille", 1, "1 2 3", "keep", {"LAST_LIFE": 1, "LAST_LIVES_AFTER": 2}),
        ("kille", 2, "1 2 3", "keep", {"LAST_LIFE": 0, "LAST_LIVES_BEFORE": 0}),
        ("cucco", 3, "5 fool 6", "swap", {"RIVAL": questions.RIVAL_HIGHER}),
    ],
)
def test_it_can_ask_what_a_packs_cards_have_done(pack, lives, top, moves, answers):
    view = after(top, moves, pack, lives=lives)
    known = view.rules, view.public, view.private
    assert {name: answer(Question[name], *known) for name in answers} == answers


@each_pack
def test_past_its_playbook_it_thinks_with_a_pack_too(pack):
    assert not Shelf().covers(preset(pack), 9)
    views = [after(card, rules=pack, players=9) for card in (faces(preset(pack))[0], "10")]
    assert [choose("expert", view) for view in views] == ["swap", "keep"]


def test_the_expert_mixes_as_le_her_requires():
    view, rng = after("7c 9h", rules="le_her"), Random(0)
    swaps = sum(choose("Expert", view, rng) == "swap" for _ in range(2000))
    assert swaps / 2000 == pytest.approx(3 / 8, abs=0.03)


@examples(40)
@given(games(), rngs)
def test_every_answer_has_a_branch(game, rng):
    for _ in steps(game, rng, rounds=2):
        if game.phase == "turn":
            view = game.view(game.turn)
            for question in list(Question)[1:]:
                assert (
                    0
                    <= answer(question, view.rules, view.public, view.private)
                    < count_answers(view.rules)[question]
                )


def test_settings_that_cannot_affect_a_round_share_a_table():
    idle = {"lives": 9, "stake": 7, "sips": "on_loss", "clock": 9, "final_tie": "ask"}
    assert Shelf().covers(preset(**idle, direction="counterclockwise", endless=True), 12)
    assert Shelf().covers(preset(lives=1, ace_cost=2), 12)


def test_without_a_table_the_expert_thinks(tmp_path):
    shelf = Shelf(tmp_path / "missing")
    assert "expert" in NAMES
    assert not shelf.covers(STOP, 3) and not shelf.covers(preset(), 13)
    views = [after(top, kings="stop") for top in ("2c 9h Jd", "Jc 9h 2d", "Kc 9h 2d")]
    assert [choose("expert", view, shelf=shelf) for view in views] == ["swap", "keep", "keep"]
    with pytest.raises(CuckooError, match=r"solve --save.*steady"):
        shelf.playbook(STOP, 3)  # As compiled play does.


@pytest.mark.parametrize(("effort", "wins"), [(1, False), (2, False), (4, True)])
def test_a_saved_strategy_replaces_the_shipped_one_only_if_it_took_more_effort(
    tmp_path, effort, wins
):
    shipped = Shelf().strategies(preset())
    other = msgspec.structs.replace(Shelf().strategies(preset("le_her"))[3], effort=effort)
    shelf = Shelf(tmp_path)
    shelf.save(Playbook(preset(), {3: other}))
    assert shelf.strategies(preset()) == shipped | ({3: other} if wins else {})


def test_a_table_saved_by_the_first_release_still_plays(tmp_path):
    shelf, view = shelf_holding(tmp_path, FROZEN), after("2c 9h Jd", kings="stop")
    assert shelf.covers(STOP, 3) and not shelf.covers(STOP, 4)
    assert choose("expert", view, shelf=shelf) == "swap"
    assert advise(view, shelf)["keep"] > 0.7


def test_so_does_one_saved_by_the_second(tmp_path):
    rules = preset(announce=True, jacks="block")
    stored = (Path(__file__).parents[1] / "data/announce-jacks-1.table").read_bytes()
    assert shelf_holding(tmp_path, stored, rules).covers(rules, 3)


def test_questions_are_stored_by_name():
    table = Playbook.from_bytes(STOP, FROZEN)
    stored = msgspec.msgpack.decode(gzip.decompress(table.to_bytes()))
    assert stored["questions"][:3] == ["none", "turn", "value"]
    assert stored["answers"][:3] == [0, 26, 14]
    assert Playbook.from_bytes(STOP, table.to_bytes()).strategies == table.strategies


def test_a_shelf_has_a_playbook_as_soon_as_it_has_saved_it(tmp_path):
    shelf, whole = Shelf(tmp_path / "new"), Playbook.from_bytes(STOP, FROZEN)
    assert not shelf.covers(STOP, 3)
    shelf.save(Playbook(STOP, {3: whole.strategies[3]}))
    assert not shelf.covers(STOP, 3)  # Somebody will go out.
    path = shelf.save(whole)
    assert shelf.covers(STOP, 3)
    assert list(path.parent.iterdir()) == [path]


def test_a_shelf_reads_its_folder_only_when_made_or_refreshed(tmp_path):
    early, shelf = Shelf(tmp_path), shelf_holding(tmp_path, FROZEN)
    assert not early.covers(STOP, 3)
    early.refresh()
    playbook_path(tmp_path, STOP).unlink()
    assert early.covers(STOP, 3) and shelf.covers(STOP, 3)
    shelf.refresh()
    assert not shelf.covers(STOP, 3)


def test_a_file_past_the_size_limit_is_left_unread(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("cuckoo.bots.shelf.MOST_BYTES", len(FROZEN) - 1)
    assert not shelf_holding(tmp_path, FROZEN).covers(STOP, 3)
    assert "not a file of at most" in caplog.text


def strategy_with(**fields):
    return edited(lambda file: file["strategies"][2].update(fields))


UNTRUSTWORTHY = {
    "empty": (b"", "damaged"),
    "text": (b"not a table", "damaged"),
    "cut short": (FROZEN[:-4], "damaged"),
    "a flipped bit": (FROZEN[:500] + bytes([FROZEN[500] ^ 1]) + FROZEN[501:], "damaged"),
    "not a map": (gzip.compress(b"\x90"), "damaged"),
    "newer": (edited(lambda file: file.update(format=2)), "format 2"),
    "other rules": (edited(lambda file: file["rules"].update(kings="block")), "other rules"),
    "a new question": (edited(lambda file: file["questions"].append("mood")), "asks 'mood'"),
    "other answers": (edited(lambda file: file.update(answers=[0, 26, 22])), "stale"),
    "no tree": (strategy_with(questions=b""), "damaged"),
    "a missing branch": (strategy_with(questions=b"\x01\x00"), "damaged"),
    "an unknown node": (strategy_with(questions=b"\xf0"), "damaged"),
    "no losses": (strategy_with(losses=[]), "damaged"),
    "bad odds": (strategy_with(questions=b"\0", odds=[b"a", b"a"], losses=[b"a", b"a"]), "damaged"),
}


@pytest.mark.parametrize("case", UNTRUSTWORTHY)
def test_a_playbook_that_cannot_be_used_is_reported_once(case, tmp_path, caplog):
    stored, reason = UNTRUSTWORTHY[case]
    with pytest.raises(CuckooError, match=reason):
        Playbook.from_bytes(STOP, stored)
    shelf = shelf_holding(tmp_path, stored)
    for _ in range(2):
        assert not shelf.covers(STOP, 2)
        shelf.refresh()
    (report,) = caplog.messages
    assert reason in report and str(playbook_path(tmp_path, STOP)) in report


@pytest.mark.parametrize("broken", ["link", "folder"])
def test_so_is_a_link_to_nothing_or_a_folder_that_cannot_be_listed(broken, tmp_path, caplog):
    path = playbook_path(tmp_path, STOP)
    if broken == "link":
        path.parent.mkdir()
        path.symlink_to(tmp_path / "gone")
    else:
        (path := path.parent).touch()
    shelf = Shelf(tmp_path)
    shelf.refresh()
    assert not shelf.covers(STOP, 2)
    (report,) = caplog.messages
    assert f"cannot use {path}: " in report


def test_a_damaged_table_does_not_hide_the_shipped_one(tmp_path):
    assert shelf_holding(tmp_path, b"oops", preset()).covers(preset(), 12)


@pytest.mark.parametrize(
    ("module", "function"), [(showdown, "cost"), (questions, "chain")], ids=["rule", "question"]
)
def test_a_table_goes_stale_when_the_game_behaves_differently(module, function, monkeypatch):
    monkeypatch.setattr(module, function, lambda *_: 1)
    with pytest.raises(CuckooError, match="stale"):
        Playbook.from_bytes(STOP, FROZEN)
