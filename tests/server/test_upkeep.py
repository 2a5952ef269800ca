"""The commands that look after a store, beside a server that is running and after it stops."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import AsyncExitStack, closing
from datetime import datetime
from functools import partial

import pytest

from cuckoo.cli import main
from cuckoo.server import deletions, inspection
from cuckoo.store import database
from cuckoo.store.store import Store
from tests.hall.home import Home, sql
from tests.store.test_database import overwrite


@pytest.fixture
def cuckoo(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CUCKOO_DATA", str(tmp_path))

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main(list(arguments))
        return exit.value.code, "".join(capsys.readouterr())

    return lambda *arguments: asyncio.to_thread(run, *arguments)


@pytest.mark.slow
async def test_tables_are_listed_and_deleted_with_or_without_a_server(open_venue, cuckoo):
    assert "there is no store" in (await cuckoo("tables"))[1]
    async with open_venue() as venue:
        ada, bo = await venue.phone().host("Ada", "Al"), await venue.phone().host("Bo")
        _, listed = await cuckoo("tables")
        assert ada.code in listed and "Ada, Al" in listed and bo.code in listed
        assert await cuckoo("delete", ada.code.lower(), "--yes") == (0, f"Deleted {ada.code}\n")
        assert (await ada.refusal())["code"] == "deleted"
        assert (await venue.phone().visit(ada.code)).error["code"] == "no_table"
        assert "there is no table" in (await cuckoo("delete", ada.code))[1]
    assert (await cuckoo("delete", bo.code, "-y"))[0] == 0
    assert await cuckoo("tables") == (0, "There are no tables.\n")


@pytest.mark.parametrize("is_serving", [True, False])
@pytest.mark.slow
async def test_several_tables_are_deleted_unless_a_code_is_wrong(open_venue, cuckoo, is_serving):
    async with AsyncExitStack() as server:
        venue = await server.enter_async_context(open_venue())
        kept, *codes = [(await venue.phone().host(name)).code for name in ("Ada", "Bo", "Cy")]
        if not is_serving:
            await server.aclose()
        assert "nothing was deleted" in (await cuckoo("delete", kept, "OOPS", "-y"))[1]
        assert (await cuckoo("delete", *codes, "-y"))[0] == 0
        assert [row[:4] for row in (await cuckoo("tables"))[1].splitlines()] == ["Code", kept]


async def test_an_interrupted_deletion_is_not_obeyed_by_the_next_server(open_venue, tmp_path):
    async with open_venue() as venue:
        code = (await venue.phone().host("Ada")).code
    (tmp_path / f"{code}.delete").touch()
    async with open_venue() as venue:
        deletions.carry_out(venue.hall)
        assert venue.hall.store.has_table(code)


@pytest.mark.slow
async def test_a_request_that_a_starting_server_forgets_is_made_again(
    venue, cuckoo, tmp_path, monkeypatch
):
    def forget_once(hall):
        if any(tmp_path.glob("*.delete")):
            deletions.forget(tmp_path)
            patch.undo()

    code = (await venue.phone().host("Ada")).code
    with monkeypatch.context() as patch:
        patch.setattr(deletions, "carry_out", forget_once)
        assert (await cuckoo("delete", code, "-y"))[0] == 0
    assert not venue.hall.store.has_table(code)


@pytest.mark.slow
@pytest.mark.parametrize("is_serving", [True, False])
async def test_a_deletion_that_fails_gives_the_cause(
    open_venue, cuckoo, tmp_path, monkeypatch, is_serving
):
    def fill_the_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    async with AsyncExitStack() as server:
        venue = await server.enter_async_context(open_venue())
        code = (await venue.phone().host("Ada")).code
        if not is_serving:
            await server.aclose()
        monkeypatch.setattr(Store, "delete", fill_the_disk)
        status, said = await cuckoo("delete", code, "-y")
    assert status == 1 and said.endswith(": database or disk is full\n")
    assert not any(tmp_path.glob(f"{code}*"))


async def test_a_table_was_last_used_no_earlier_than_its_last_game(cuckoo, tmp_path):
    with closing(Home(tmp_path, now=datetime(2026, 5, 1, 20, 0).timestamp())) as home:
        ada = home.host("Ada", "Al", settings={"lives": 1}).say("start")
        home.now += 120
        home.host("Bo")
        home.now += 180
        ada.play()
    _, first, second = (await cuckoo("tables"))[1].splitlines()
    assert "20:05      1  Ada, Al" in first and "20:02      0  Bo" in second


async def test_a_backup_into_a_folder_is_dated_and_both_commands_say_what_it_holds(
    venue, cuckoo, tmp_path
):
    await venue.phone().host("Ada")
    (folder := tmp_path / "backups").mkdir()
    assert "1 table and 0 games" in (await cuckoo("backup", str(folder)))[1]
    (backup,) = folder.glob("cuckoo-????-??-??-??????.db")
    _, said = await cuckoo("restore", str(backup), "--data", str(tmp_path / "mistyped"))
    assert "1 table and 0 games" in said and "no store there before" in said


async def test_a_backup_of_a_running_server_is_restored_once_it_stops(open_venue, cuckoo, tmp_path):
    backup = str(tmp_path / "backup.db")
    async with open_venue() as venue:
        (ada,) = await venue.game_of("Ada", bots=1)
        assert (await cuckoo("backup", backup))[0] == 0
        await ada.say("delete_table", code=ada.code)
        await ada.refusal()
        assert "stop it first" in (await cuckoo("restore", backup))[1]
    assert "before-restore-1.db" in (await cuckoo("restore", backup))[1]
    async with open_venue() as venue:
        assert (await venue.phone(ada.token).visit(ada.code)).game["number"] == 1


@pytest.mark.slow
async def test_a_backup_can_be_piped_into_a_restore(venue, cuckoo, tmp_path):
    ada, command = await venue.phone().host("Ada"), [sys.executable, "-m", "cuckoo"]
    backup = subprocess.run([*command, "backup", "-"], capture_output=True, check=True).stdout
    subprocess.run([*command, "restore", "-", "--data", tmp_path / "new"], input=backup, check=True)
    assert ada.code in (await cuckoo("tables", "--data", str(tmp_path / "new")))[1]


@pytest.mark.parametrize("is_large", [True, False])
async def test_damage_that_nobody_has_read_fails_the_health_check(
    open_venue, tmp_path, monkeypatch, is_large
):
    """A large store is inspected soon after the start, and any store from time to time."""
    Store(tmp_path).close()
    ((page,),) = sql(tmp_path, "SELECT rootpage FROM sqlite_master WHERE name = 'rounds'")
    spoil = partial(overwrite, tmp_path / "cuckoo.db", (page - 1) * 4096, bytes(4096))
    if is_large:
        monkeypatch.setattr(database, "_CHECKED_WHOLE_UP_TO", 0)
        spoil()
    else:
        monkeypatch.setattr(inspection, "EVERY_SECONDS", 0.01)
    async with open_venue() as venue, asyncio.timeout(20):
        if not is_large:
            assert (await venue.get("/healthz")).status == 200
            spoil()
        while (health := await venue.get("/healthz")).status == 200:
            await asyncio.sleep(0.01)
        assert "damaged" in await health.text()
        assert (await venue.phone().host("Ada")).code
