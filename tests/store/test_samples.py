"""Every frozen store opens whole, and a migration is all or nothing."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from cuckoo import Record
from cuckoo.server.limits import LimitChecks, Limits
from tests.hall.home import Home, sql

DATA = Path(__file__).parents[1] / "data"
SAMPLES = ["store-1-evenings", "store-2", "store-3"]
RENAMED = {"king_blocks": "block", "king_stops": "stop", "jack_blocks": "refuse"}
RENAMED |= {"queen_deflects": "deflect", "queen_blocks": "dead_end", "queen_skips": "pass"}
SLOW_TURN = ("last_life", "turn_up")  # Newer than the samples, whose open rounds gain them.
PROMPTS = ("sip", "water", "water_break", "duel", "suspense", *SLOW_TURN)  # The table adds these.


def thaw(name, folder):
    shutil.copyfile(DATA / f"{name}.db", folder / "cuckoo.db")
    return json.loads((DATA / f"{name}.json").read_bytes(), object_hook=still_sent)


def still_sent(fields):
    """The protocol has dropped an ending's `reviewed`, and names a fact for its effect."""
    if fields.get("kind") in RENAMED:
        fields["kind"] = RENAMED[fields["kind"]]
    return {name: value for name, value in fields.items() if name != "reviewed"}


def without_additions(now, was):
    """A later version may say more, a new setting for one, but nothing else may differ."""
    if isinstance(was, dict):
        return {field: without_additions(now[field], was[field]) for field in was}
    if isinstance(was, list):
        now = [it for it in now if not (isinstance(it, dict) and it.get("kind") in SLOW_TURN)]
        return list(map(without_additions, now, was)) if len(now) == len(was) else now
    return now


def lasting(state):
    """What a client is shown of the store. The rest is wording, advice and timing."""
    kept = ("code", "host", "players", "rules", "locked", "paused", "muted", "practice", "twin")
    kept += ("rules_name", "own_rules", "pace")
    rows = sorted(state["tally"]["players"], key=lambda row: row["id"])
    return {
        **{part: state[part] for part in ("reveal", "ending", "you")},
        "facts": state.get("facts", []),
        "table": {field: state["table"][field] for field in kept if field in state["table"]},
        "tally": state["tally"] | {"players": rows},
        "game": state["game"] and state["game"] | {"wait": None},
    }


def with_the_seat_handed_over(state, token, phones):
    """Bo's seat was promised to the last phone for the next deal, and now goes to it at once."""
    *_, heir = phones
    state["table"]["players"].pop()
    if token == heir:
        state["you"] = {"players": [3], "seat": 2}
        del state["table"]["players"][2]["away"]
    return state


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_phone_is_shown_what_it_was_shown_before(sample, tmp_path):
    tables = thaw(sample, tmp_path)
    with closing(Home(tmp_path)) as home:
        for name, table in tables.items():
            for token, state in table["phones"].items():
                was = lasting(state)
                if (sample, name) == ("store-1-evenings", "mid_round"):
                    was = with_the_seat_handed_over(was, token, table["phones"])
                page = home.visit(table["code"], token)
                assert without_additions(lasting(page.state), was) == was, name
                page.close()


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_finished_game_opens_whole_with_places_and_leaves(sample, tmp_path):
    tables = thaw(sample, tmp_path)
    with closing(Home(tmp_path)) as home:
        for table in tables.values():
            for number, was in enumerate(table["games"], start=1):
                path = f"/{table['code']}/games/{number}"
                now = {"story": home.read(path), "record": home.read(path + "/record")}
                assert without_additions(now, was) == was
                game = Record.from_json(home.text(path + "/record")).replay()
                ending = now["story"]["ending"]
                assert (game.winners, game.places) == (ending["winners"], ending["places"])
                for reveal, showdown in zip(now["story"]["reveals"], game.showdowns, strict=True):
                    replayed = json.loads(msgspec.json.encode(showdown.facts))
                    assert reveal["beaten"] == showdown.beaten
                    assert without_prompts(reveal["facts"]) == without_prompts(replayed)
    for code in (table["code"] for table in tables.values()):
        times = sql(tmp_path, f"SELECT ended_at FROM games WHERE code = '{code}' ORDER BY number")
        assert times == sorted(set(times)) and all(time > 1.7e9 for (time,) in times)


def without_prompts(facts):
    return [fact for fact in facts if fact["kind"] not in PROMPTS]


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("name", ["mid_round", "final_tie"])
def test_a_game_in_progress_plays_on_to_a_whole_record(sample, name, tmp_path):
    table = thaw(sample, tmp_path)[name]
    token, was = next(iter(table["phones"].items()))
    with closing(Home(tmp_path)) as home:
        host = home.visit(table["code"], token).say("pause", on=False)
        host.play()
        path = f"/{table['code']}/games/{was['game']['number']}"
        game = Record.from_json(home.text(path + "/record")).replay()
        assert game.over and game.winners == host.ending["winners"]
        assert game.showdowns[was["reveal"]["round"] - 1].hands == was["reveal"]["hands"]
        assert host.tally["games"] == was["tally"]["games"] + 1


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_carried_pot_goes_into_the_next_game(sample, tmp_path):
    table = thaw(sample, tmp_path)["carried_pot"]
    with closing(Home(tmp_path)) as home:
        assert home.visit(table["code"], *table["phones"]).say("start").game["pot"] == 12


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_regular_who_left_comes_back_to_their_scores(sample, tmp_path):
    table = thaw(sample, tmp_path)["comings_and_goings"]
    with closing(Home(tmp_path)) as home:
        cy = home.visit(table["code"], [*table["phones"]][2]).say("join", name="Cy")
        (row,) = (row for row in cy.tally["players"] if row["name"] == "Cy")
        assert cy.you["players"] == [row["id"]] and row["games"] == 1


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_table_has_a_key_and_is_owned_by_its_hosts_phone(sample, tmp_path):
    tables, keys = thaw(sample, tmp_path), set()
    with closing(Home(tmp_path, checks=LimitChecks(Limits()))) as home:
        for table in tables.values():
            host, *guests = (home.visit(table["code"], token) for token in table["phones"])
            assert [it for it in (host, *guests) if "delete" in it.access["may"]] == [host]
            keys.add(host.access["key"])
    assert len(keys) == len(tables)


def test_a_table_that_everybody_had_left_is_owned_by_the_phone_that_opened_it(tmp_path):
    table = thaw("store-2", tmp_path)["lobby"]
    emptied = "json_set(state, '$.roster.absent', json_extract(state, '$.roster.circle'))"
    emptied = f"json_remove({emptied}, '$.roster.circle', '$.roster.host')"
    sql(tmp_path, f"UPDATE tables SET state = {emptied} WHERE code = '{table['code']}'")
    with closing(Home(tmp_path, checks=LimitChecks(Limits()))) as home:
        ada, zoe = (home.visit(table["code"], token) for token in table["phones"])
        assert zoe.say("join", name="Zoë").table["host"] in zoe.you["players"]
        assert "delete" in ada.say("join", name="Ada").access["may"]
        assert ada.table["host"] in ada.you["players"]


@pytest.mark.parametrize("sample", SAMPLES[1:])
def test_a_family_keeps_its_seasons_its_shared_phone_and_its_loan(sample, tmp_path):
    table = thaw(sample, tmp_path)["family"]
    _, bo, cy, di = table["phones"]
    with closing(Home(tmp_path)) as home:
        past = home.read(f"/{table['code']}/history")
        assert [(it["number"], it["games"]) for it in past["seasons"]] == [(2, 1), (1, 1)]
        home.now = past["evenings"][0]["ended_at"]
        assert len(home.visit(table["code"], cy).you["players"]) == 2
        parent = home.visit(table["code"], bo).say("join", name="Bo")
        (kit,) = (it for it in parent.table["players"] if it["name"] == "Kit")
        assert kit["id"] in parent.you["players"] and kit["extra_lives"] == 2
        assert not home.visit(table["code"], di).you["players"]
        home.now += 7 * 24 * 3600  # The loan ends with the evening.
        assert len(home.visit(table["code"], di).you["players"]) == 1


def test_the_first_sample_opens_whole_and_plays_on(tmp_path):
    frozen = thaw("store-1", tmp_path)
    with closing(Home(tmp_path)) as home:
        ada = home.visit(frozen["code"], frozen["token"])
        assert without_additions(ada.state, frozen["state"]) == frozen["state"]
        path = f"/{frozen['code']}/games/1"
        assert without_additions(home.read(path)["ending"], frozen["ending"]) == frozen["ending"]
        game = Record.from_json(home.text(path + "/record")).replay()
        assert game.winners == frozen["ending"]["winners"]
        ada.say("pause", on=False).play()
        assert ada.ending["number"] == 2


def test_a_migrated_store_has_the_schema_of_a_new_one(tmp_path):
    thaw("store-1", tmp_path)
    folders = tmp_path, tmp_path / "new"
    for folder in folders:
        Home(folder).close()
    migrated, new = (sorted(sql(it, "SELECT name, sql FROM sqlite_master")) for it in folders)
    assert migrated == new


def test_an_unreadable_table_is_kept_and_holds_up_no_other(tmp_path):
    tables = thaw("store-1-evenings", tmp_path)
    spoiled, sound = tables["mid_round"]["code"], tables["lobby"]["code"]
    sql(tmp_path, f"UPDATE tables SET roster = '{{' WHERE code = '{spoiled}'")
    before = sql(tmp_path, "SELECT * FROM log")
    with closing(Home(tmp_path)) as home:
        assert home.visit(spoiled).error["code"] == "damaged"
        assert home.visit(sound).table["locked"]
    assert sql(tmp_path, "SELECT * FROM log_1") == before


def test_a_game_that_no_longer_replays_keeps_its_story(tmp_path):
    frozen = thaw("store-1", tmp_path)
    sql(tmp_path, "UPDATE games SET record = json_set(record, '$.rounds[0].moves[0]', 'fly')")
    with closing(Home(tmp_path)) as home:
        ending = home.read(f"/{frozen['code']}/games/1")["ending"]
    assert without_additions(ending, frozen["ending"]) == frozen["ending"]


# With a small cache, the unfinished transaction has reached the disk.
KILLED = """
from cuckoo.store import database
from cuckoo.store import migrations as migration
def migrate(db, found):
    db.execute("PRAGMA cache_size = 1")
    migration.migrate(db, found)
    os.kill(os.getpid(), 9)
database.migrate = migrate
"""
DISK_FULL = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))"


def dump(folder):
    with closing(sqlite3.connect(folder / "cuckoo.db")) as db:
        return [*db.execute("PRAGMA user_version"), *db.iterdump()]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
@pytest.mark.parametrize(("mishap", "says"), [(KILLED, ""), (DISK_FULL, "cannot write to")])
def test_a_migration_that_is_cut_short_changes_nothing(tmp_path, mishap, says):
    lobby = thaw("store-1-evenings", tmp_path)["lobby"]
    before = dump(tmp_path)
    program = f"import os, pathlib, cuckoo.store.store as it\n{mishap}\nit.Store(pathlib.Path())"
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert run.returncode == (1 if says else -9) and says in run.stderr.decode()
    shutil.copytree(tmp_path, untouched := tmp_path / "copy")
    assert dump(untouched) == before
    with closing(Home(tmp_path)) as home:
        assert home.visit(lobby["code"]).table["locked"]
