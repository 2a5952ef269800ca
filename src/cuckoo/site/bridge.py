"""Joins a page to the hall, as the server's switchboard joins sockets to it.

Only numbers and text cross to JavaScript and back, so that neither has to free the other's objects.
"""

import time
from collections.abc import Callable, Hashable
from pathlib import Path

from msgspec import json

from cuckoo.bots.playbook import Playbook
from cuckoo.bots.shelf import Shelf, file_name
from cuckoo.engine.rules import PackName, Rules, read_rules
from cuckoo.hall import coaching, resources
from cuckoo.hall.entry_checks import EntryChecks
from cuckoo.hall.hall import Hall
from cuckoo.hall.rooms import Errand, Visitor
from cuckoo.party import Supplies
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.store.store import Store

JUMP_SECONDS = 3


class _FetchedShelf(Shelf):
    """The packs' playbooks are not in the game's archive, so it notes which are looked for."""

    def __init__(self) -> None:
        super().__init__(Path("/fetched"))  # The worker puts them there.
        self.packs: set[PackName] = set()

    def find(self, rules: Rules, players: int) -> Playbook | None:
        self.packs.add(rules.pack)
        return super().find(rules, players)


class Bridge:
    """A `line` is the page's number for one connection. Call `flush` after any other call."""

    def __init__(self, folder: str, pace: float) -> None:
        self._shelf = _FetchedShelf()
        self.hall = Hall(Store(Path(folder)), Supplies(pace, self._shelf), EntryChecks(), time.time)
        self._visitors: dict[int, Visitor] = {}
        self._errands: list[Errand] = []
        self._latest = self.hall.now()

    def hear(self, line: int, message: str) -> None:
        self._excuse_any_jump()
        self.hall.hear(self._visitors.setdefault(line, Visitor()), message.encode())

    def hang_up(self, line: int) -> None:
        self._excuse_any_jump()
        if visitor := self._visitors.pop(line, None):
            self.hall.see_out(visitor)
        self.hall.sweep()

    def flush(self) -> str:
        """What to tell the page once the store's files are safe, and the seconds until the next."""
        for errand in self._errands:  # From the last flush, so that its letters did not wait.
            self.hall.answer(errand, errand.thought.work())
        self._excuse_any_jump()
        letters, goodbyes = self.hall.flush()
        self._errands = self.hall.take_errands()
        lines: dict[Hashable, int] = {visitor: line for line, visitor in self._visitors.items()}
        updates = [
            {"line": lines[visitor], "update": letter.data.decode()}
            for letter in letters
            for visitor in letter.to
            if visitor in lines
        ]
        ends = [{"line": lines[visitor]} for visitor, _ in goodbyes if visitor in lines]
        wake = self.hall.now() if self._errands else self.hall.next_wake
        wait = None if wake is None else wake - self.hall.now()
        return json.encode({"post": [*updates, *ends], "wait": wait}).decode()

    def playbooks_wanted(self) -> str:
        """The files of the packs that a table has chosen, or that a review has asked about."""
        chosen = {read_rules(room.table.state.rules).pack for room in self.hall.rooms.values()}
        packs = (chosen | self._shelf.packs) - {PackName.STANDARD}
        return json.encode([file_name(Rules(pack=pack)) for pack in packs]).decode()

    def take_in_playbooks(self) -> None:
        self._shelf.refresh()

    def _excuse_any_jump(self) -> None:
        """A freeze or a slow save must cost nobody their turn, and a clock set back stop no bot."""
        now, wake = self.hall.now(), self.hall.next_wake
        if self._latest - now > JUMP_SECONDS:
            self.hall.excuse(now - self._latest)
        elif wake is not None and now - wake > JUMP_SECONDS:
            self.hall.excuse(now - wake)
        self._latest = now

    def read(self, path: str) -> str:
        return _reply(lambda: resources.read(self.hall, path))


def read_puzzle(path: str) -> str:
    """As `Bridge.read`, but with no store, which another tab may be playing from."""
    return _reply(lambda: resources.Resource(coaching.puzzle_at(path)))


def _reply(find: Callable[[], resources.Resource]) -> str:
    try:
        resource = find()
        answer = {"text": b"".join(resource.pieces).decode(), "filename": resource.filename}
    except RefusalError as error:
        answer = {"refusal": str(error), "code": error.code}
    return json.encode(answer).decode()
