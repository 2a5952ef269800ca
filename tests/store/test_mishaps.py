"""Looking after a store when the disk is full or read-only, or a command is killed."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from cuckoo import CuckooError
from cuckoo.store import backups
from cuckoo.store.backups import back_up, restore
from cuckoo.store.drafts import draft_in
from cuckoo.store.store import Store
from tests.cli.commands import CUCKOO
from tests.hall.home import sql
from tests.store.test_backups import codes, crash, play
from tests.store.test_samples import DATA, thaw

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's modes and limits")


def without_privilege(*arguments):
    """Root may write to any folder, unless it gives up the right to."""
    drop = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    return subprocess.run([*drop, *CUCKOO, *arguments], capture_output=True, text=True)


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@pytest.mark.slow
@pytest.mark.parametrize("state", ["stopped", "running", "crashed", "copied", "overwritten"])
def test_a_read_only_folder_is_listed_backed_up_and_restored_from(
    home, tmp_path, tmp_path_factory, elsewhere, state
):
    made = {play(home)}
    back_up(tmp_path, early := elsewhere / "early.db")
    only_in_log = home.host("Cy").table["code"]
    folder = tmp_path if state in ("stopped", "running") else tmp_path_factory.mktemp("crashed")
    if state == "stopped":
        home.close()
    elif state != "running":
        crash(home, folder)
    if state == "copied":
        (folder / "cuckoo.db-shm").unlink()
    if state == "overwritten":
        shutil.copy(early, folder / "cuckoo.db")
    else:
        made.add(only_in_log)
    with read_only(folder):
        listed = without_privilege("tables", "--data", folder)
        saved = without_privilege("backup", elsewhere / "cuckoo.db", "--data", folder)
        restored = without_privilege("restore", folder, "--data", elsewhere / "restored")
    assert [each.returncode for each in (listed, saved, restored)] == [0, 0, 0]
    assert {row.split()[0] for row in listed.stdout.splitlines()[1:]} == made
    assert codes(elsewhere) == codes(elsewhere / "restored") == made


def test_reading_a_read_only_store_leaves_nothing_to_keep_its_server_out(home, tmp_path):
    code = play(home)
    home.close()
    (tmp_path / "cuckoo.db").chmod(0o400)
    before = set(tmp_path.iterdir())
    assert code in without_privilege("tables", "--data", tmp_path).stdout
    assert set(tmp_path.iterdir()) == before


def test_a_backup_to_a_missing_folder_does_not_become_a_file_of_its_name(home, tmp_path, elsewhere):
    saved = without_privilege("backup", f"{elsewhere}/backups/", "--data", tmp_path)
    assert saved.returncode and "No such file or directory" in saved.stderr
    assert not any(elsewhere.iterdir())


@pytest.mark.parametrize("full_at", ["cuckoo.db", "cuckoo.db-wal"])
def test_a_restore_that_runs_out_of_room_leaves_nothing(home, elsewhere, monkeypatch, full_at):
    made = {play(home), home.host("Cy").table["code"]}
    crash(home, elsewhere)
    copy_whole = shutil.copyfileobj

    def copy_while_there_is_room(source, copy):
        if Path(source.name).name == full_at:
            copy.write(source.read(100))
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        copy_whole(source, copy)

    monkeypatch.setattr(backups.shutil, "copyfileobj", copy_while_there_is_room)
    with pytest.raises(CuckooError, match="No space left"):
        restore(elsewhere, DATA / "store-2.db")
    assert not [*elsewhere.glob("before-*"), *elsewhere.glob("*.part")]
    assert codes(elsewhere) == made


def with_room_for(size, *arguments):
    command = ["prlimit", f"--fsize={size}", *CUCKOO, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_on_a_full_disk_tables_are_listed_and_a_deletion_says_why_it_fails(home, tmp_path):
    code = play(home)
    home.close()
    assert code in with_room_for(99, "tables", "--data", tmp_path).stdout
    assert "the disk is full" in with_room_for(99, "delete", "-y", code, "--data", tmp_path).stderr


def test_an_upgrade_that_runs_out_of_room_leaves_nothing(tmp_path):
    thaw("store-1-evenings", tmp_path)
    half = (tmp_path / "cuckoo.db").stat().st_size // 2
    assert "cannot write" in with_room_for(half, "serve", "--port", "0", "--data", tmp_path).stderr
    assert not [*tmp_path.glob("before-*"), *tmp_path.glob("*.part")]
    assert sql(tmp_path, "PRAGMA user_version") == [(1,)]


def abandon_a_draft(folder):
    killed = """
import os, pathlib, sys
from cuckoo.store.drafts import draft_in
with draft_in(pathlib.Path(sys.argv[1])):
    os._exit(0)"""
    subprocess.run([sys.executable, "-c", killed, folder], check=True)
    assert [*folder.glob("*.part")]


def test_the_next_server_clears_what_a_killed_command_left(tmp_path):
    abandon_a_draft(tmp_path)
    Store(tmp_path).close()
    assert not [*tmp_path.glob("*.part")]


def test_the_next_backup_clears_it_too_but_no_draft_in_use_and_no_download(tmp_path, elsewhere):
    (download := elsewhere / "cuckoo.db.k3xq9z_a.part").touch()
    with closing(Store(tmp_path)), draft_in(elsewhere) as in_use:
        abandon_a_draft(elsewhere)
        back_up(tmp_path, elsewhere / "backup.db")
        assert set(elsewhere.glob("*.part")) == {download, in_use.parent}


def test_a_backup_to_standard_output_clears_up_after_a_killed_one(home, tmp_path, elsewhere):
    abandon_a_draft(elsewhere)
    command, env = [*CUCKOO, "backup", "-", "--data", tmp_path], {"TMPDIR": str(elsewhere)}
    assert subprocess.check_output(command, env=os.environ | env).startswith(b"SQLite")
    assert not any(elsewhere.iterdir())


def test_an_sqlite_that_is_too_old_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    with pytest.raises(CuckooError, match=r"needs SQLite 3\.24\.0 or newer.* has 3\.22\.0"):
        Store(tmp_path)
    assert not any(tmp_path.iterdir())


def test_the_schema_is_read_by_the_name_that_every_sqlite_knows():
    sources = Path(backups.__file__).parents[1].rglob("*.py")
    assert not [file for file in sources if "sqlite_schema" in file.read_text("utf-8")]
