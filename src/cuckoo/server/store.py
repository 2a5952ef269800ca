"""The SQLite file: each table's roster, its append-only log, and its finished games.

All tables append to one log, each entry pointing to its table's previous one. An index by table
would do as well, but would rewrite a page for every table in a commit instead of a few in all.

A store that is in use, damaged or newer than this version is refused before anything is written.
"""

import sqlite3
from collections.abc import Container, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from msgspec import json

from cuckoo.engine.errors import CuckooError
from cuckoo.party.log import Ended, Entry
from cuckoo.party.roster import Roster
from cuckoo.party.table import Table

VERSION = 1
LOBBY_LIFETIME = 24 * 3600
_APPLICATION_ID = int.from_bytes(b"Cuck")
# Checking a larger store would make start-up grow with history: it is checked as it is read.
_CHECKED_WHOLE_UP_TO = 16 * 2**20

_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, roster TEXT, lobby_used REAL);
CREATE INDEX lobbies ON tables (lobby_used) WHERE lobby_used IS NOT NULL;
CREATE TABLE log (seq INTEGER PRIMARY KEY, previous INTEGER, entry TEXT);
CREATE TABLE heads (id INTEGER PRIMARY KEY, code TEXT UNIQUE, seq INTEGER);
CREATE TABLE games (code TEXT, number INTEGER, story TEXT, record TEXT, PRIMARY KEY (code, number));
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""

_decode_entry = json.Decoder(Entry).decode


@dataclass(slots=True)
class Head:
    """Where a table's log has got to. Ids go by age, so the busy tables share a few pages."""

    id: int | None = None
    seq: int | None = None


class Store:
    _db: sqlite3.Connection

    def __init__(self, folder: Path) -> None:
        self.path = folder / "cuckoo.db"
        with ExitStack() as opened:
            try:
                folder.mkdir(0o700, parents=True, exist_ok=True)
                # The system drops this lock when the process dies, and backups can still read.
                lock = opened.enter_context(_connect(folder / "cuckoo.lock"))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                is_new = self._inspect()
                self._db = opened.enter_context(_connect(self.path))
                self._prepare(is_new)
            except OSError as error:
                raise CuckooError(
                    f"cannot use the data folder {folder}: {error.strerror}"
                ) from None
            except sqlite3.Error as error:
                raise CuckooError(self._explain(error)) from None
            self.close = opened.pop_all().close

    def _inspect(self) -> bool:
        """Refuse a store that cannot be trusted. Returns whether it has yet to be made."""
        size, log_size = (
            path.stat().st_size if path.exists() else 0
            for path in (self.path, self.path.with_suffix(".db-wal"))
        )
        if size == 0:
            if log_size:
                raise sqlite3.DatabaseError("it is empty, though its write-ahead log is not")
            return True
        # Read-only, because closing any other connection would fold that log into the file.
        with _connect(self.path, "ro") as self._db:
            if self._value("SELECT count(*) FROM sqlite_schema") == 0:
                return True
            if self._value("PRAGMA application_id") != _APPLICATION_ID:
                raise CuckooError(f"{self.path} is not a Cuckoo store; use another data folder")
            if (version := self._value("PRAGMA user_version")) != VERSION:
                raise CuckooError(
                    f"{self.path} was written by a newer Cuckoo (store version {version}); "
                    "upgrade, or use another data folder"
                )
            if size <= _CHECKED_WHOLE_UP_TO and self._value("PRAGMA quick_check(1)") != "ok":
                raise sqlite3.DatabaseError("it fails its integrity check")
        return False

    def _prepare(self, is_new: bool) -> None:
        # On macOS, only `fullfsync` reaches the disk itself.
        for setting in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            self._db.execute(f"PRAGMA {setting}")
        if is_new:
            self._db.executescript(_SCHEMA)
        self.check_writable()
        self._next_seq = count(self._value("SELECT coalesce(max(seq), 0) + 1 FROM log"))

    def _explain(self, error: sqlite3.Error) -> str:
        if not isinstance(error, sqlite3.OperationalError):
            return f"{self.path} is damaged ({error}); restore a backup, or use another data folder"
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return f"another Cuckoo is already using the data folder {self.path.parent}"
        return f"cannot write to the data folder {self.path.parent}: {error}"

    def _value(self, query: str, *arguments: object) -> Any:
        row = self._db.execute(query, arguments).fetchone()
        return None if row is None else row[0]

    def check_writable(self) -> None:
        self._db.execute(f"PRAGMA user_version = {VERSION}")

    def roster(self, code: str) -> Roster | None:
        text = self._value("SELECT roster FROM tables WHERE code = ?", code)
        return None if text is None else json.decode(text, type=Roster)

    def has_table(self, code: str) -> bool:
        return self._value("SELECT 1 FROM tables WHERE code = ?", code) is not None

    def log(self, code: str) -> tuple[list[Entry], Head]:
        """A table's entries from its last checkpoint on."""
        row = self._db.execute("SELECT id, seq FROM heads WHERE code = ?", (code,)).fetchone()
        head = Head(*row or ())
        entries: list[Entry] = []
        seq = head.seq
        query = "SELECT previous, entry FROM log WHERE seq = ? AND coalesce(previous, 0) < seq"
        while seq is not None and not (entries and isinstance(entries[-1], Ended)):
            ((seq, entry),) = self._db.execute(query, (seq,))
            entries.append(_decode_entry(entry))
        return entries[::-1], head

    def game(self, code: str, number: int, part: Literal["story", "record"]) -> str | None:
        text = self._value(f"SELECT {part} FROM games WHERE code = ? AND number = ?", code, number)
        return None if text is None else str(text)

    def commit(self, tables: Iterable[tuple[Table, Head]], now: float) -> None:
        """Save these tables' outboxes, all or none. If it fails, their heads are of no more use."""
        rosters, entries, heads, games = [], [], [], []
        with self._db as db:
            db.execute("BEGIN")
            for table, head in tables:
                code, outbox = table.code, table.outbox
                if outbox.roster:
                    rosters.append((code, _encode(table.roster), None if table.was_played else now))
                for entry in outbox.entries:
                    previous, head.seq = head.seq, next(self._next_seq)
                    entries.append((head.seq, previous, _encode(entry)))
                if outbox.entries:
                    if head.id is None:
                        head.id = db.execute(
                            "INSERT INTO heads (code) VALUES (?)", (code,)
                        ).lastrowid
                    heads.append((head.seq, head.id))
                for game in outbox.finished:
                    story, record = _encode(game.story), _encode(game.record)
                    games.append((code, game.story.ending.number, story, record))
            db.executemany("REPLACE INTO tables VALUES (?, ?, ?)", rosters)
            db.executemany("INSERT INTO log VALUES (?, ?, ?)", entries)
            db.executemany("UPDATE heads SET seq = ? WHERE id = ?", heads)
            db.executemany("INSERT INTO games VALUES (?, ?, ?, ?)", games)

    def expire_lobbies(self, now: float, in_use: Container[str]) -> None:
        """Forget the tables where no game was ever started and nobody has been for a day."""
        query = "SELECT code FROM tables WHERE lobby_used < ? LIMIT 1000"
        with self._db as db:
            db.execute("BEGIN")
            old = db.execute(query, (now - LOBBY_LIFETIME,)).fetchall()
            abandoned = [row for row in old if row[0] not in in_use]
            db.executemany("DELETE FROM tables WHERE code = ?", abandoned)


def _encode(value: object) -> str:
    return json.encode(value).decode()


def _connect(path: Path, mode: str = "rwc") -> closing[sqlite3.Connection]:
    uri = f"file:{quote(str(path), safe='')}?mode={mode}"
    return closing(sqlite3.connect(uri, timeout=0, isolation_level=None, uri=True))
