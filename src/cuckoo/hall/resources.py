"""All that a client can read by its path. Each is JSON."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from msgspec import DecodeError, json

from cuckoo.engine.errors import CuckooError
from cuckoo.engine.rules import as_played, read_rules
from cuckoo.hall import admission, coaching, history
from cuckoo.hall.codes import read_code
from cuckoo.hall.hall import Hall
from cuckoo.party.actions.access import May, rights
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.story import FinishedGame, Story
from cuckoo.party.show.examples import example
from cuckoo.party.show.interlude import interlude
from cuckoo.party.state.saved import State
from cuckoo.text import language, offered
from cuckoo.text.browser import PARTS, words_for
from cuckoo.text.catalogue import catalogue
from cuckoo.text.sheet import preset_sheets, sheet

_GAME = re.compile(
    r"/(?P<code>[A-Za-z]+)/games/(?P<number>[0-9]{1,9})"
    r"(?P<part>/record|/review(?:/(?P<seat>[0-9]{1,2}))?)?"
)
_PAST = re.compile(
    r"/(?P<code>[A-Za-z]+)/(?P<part>summary$|export$|interlude$|history"
    r"|evenings/(?P<evening>[0-9]{1,9}))(/before/(?P<before>[0-9]{1,9}))?"
)


def _words(code: str, part: str) -> bytes:
    return json.encode(words_for(language(code), part))


COMMON: dict[str, Callable[[], bytes]] = {
    "/catalogue.json": lambda: json.encode(catalogue(language())),
    "/sheets.json": lambda: json.encode(preset_sheets()),
    "/static/words/languages.json": lambda: json.encode(offered.names()),
    **{
        f"/static/words/{code}/{part}.json": partial(_words, code, part)
        for code in offered.codes()
        for part in PARTS
    },
}
"""What is the same in every hall."""


class Resource(NamedTuple):
    pieces: Iterable[bytes]  # Each is made only when it is asked for.
    filename: str | None = None  # Of a download.


def read(hall: Hall, path: str, household: str = "", secret: str = "") -> Resource:
    """What is at a path, or a `RefusalError`. `secret` is a token, a key or the operator's.

    The pieces of a review or a puzzle are `coaching.Slow`, and may yet be refused.
    """
    if path in COMMON:
        return Resource([COMMON[path]()])
    if path.startswith("/puzzles/"):
        return Resource(coaching.puzzle_at(path))
    if path.startswith("/sheet/"):
        return Resource([_sheet(path.removeprefix("/sheet/"))])
    caller = admission.caller_with(hall.checks, secret, secret, secret)
    with _refusing_damage(hall):
        if path == "/tables":
            if not caller.is_operator:
                raise RefusalError("not_operator")
            return Resource([json.encode(hall.store.codes())])
        if found := _PAST.fullmatch(path) or _GAME.fullmatch(path):
            code, checks = read_code(found["code"]), hall.checks
            check = checks.check_lookup if found["part"] == "summary" else checks.check_guess
            state, may = admission.admit(
                hall.saved_state(code), caller, household, check, hall.now()
            )
            if not (May.READ in may or _is_tonights(hall, code, state, found)):
                raise RefusalError("members_only")
            if found.re is _GAME:
                return _game(hall, code, found)
            return _past(hall, code, state, may, found)
    raise RefusalError("no_game")


def link(hall: Hall, code: str, secret: str) -> str:
    """A table's address from the site's root, with its key for whoever may pass that on."""
    with suppress(RefusalError), _refusing_damage(hall):
        caller = admission.caller_with(hall.checks, secret, secret, secret)
        state = hall.saved_state(code)
        if state and May.HOLD_KEY in rights(state, caller, hall.now()):
            return f"{code}#key={state.key}"
    return code


def _sheet(written: str) -> bytes:
    """For settings such as `lives=5,pack=gnav`."""
    settings = dict(setting.partition("=")[::2] for setting in written.split(","))
    try:
        return json.encode(sheet(read_rules(settings)))
    except CuckooError:
        raise RefusalError("no_game") from None


def _is_tonights(hall: Hall, code: str, state: State, found: re.Match[str]) -> bool:
    if found.re is _GAME:
        number = int(found["number"])
        return (
            (state.ending is not None and state.ending.number == number)
            or hall.store.evening_of(code, number) == state.tally.evening
            or hall.store.game(code, number) is None  # There is nothing to hide.
        )
    return found["part"] == "interlude" or int(found["evening"] or 0) == state.tally.evening


@contextmanager
def _refusing_damage(hall: Hall) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, DecodeError) as error:
        raise hall.health.unread(error) from None


def _game(hall: Hall, code: str, found: re.Match[str]) -> Resource:
    number, part = int(found["number"]), found["part"]
    if (stored := hall.store.game(code, number)) is None:
        raise RefusalError("no_game")
    game = json.decode(stored, type=FinishedGame)
    if part is None:
        return Resource(_whole(hall, code, _story(game, hall.store.rounds(code, number, "reveal"))))
    if part == "/record":
        record = history.record(hall.store, code, game)
        return Resource(_whole(hall, code, record), f"cuckoo-{code}-{number}.json")
    plays = list(hall.store.rounds(code, number, "play"))
    seat = int(found["seat"]) if found["seat"] else None
    return Resource(coaching.review_of(game, plays, seat, hall.supplies.shelf))


def _past(hall: Hall, code: str, state: State, may: May, found: re.Match[str]) -> Resource:
    store, part, before = hall.store, found["part"], int(found["before"] or 0) or None
    if found["evening"]:
        return Resource([json.encode(history.evening(store, code, int(found["evening"]), before))])
    if part == "export":
        export = history.export(store, code, state)
        return Resource(_whole(hall, code, export), f"cuckoo-{code}.json")
    if part == "interlude":
        rules, cup = as_played(read_rules(state.rules)), state.cup
        if cup and not cup.is_final:
            rules = cup.rules(rules, len(state.roster.circle))
            return Resource([json.encode(example(rules, cup.twist))])
        return Resource([json.encode(interlude(rules))])
    if part == "summary":
        return Resource([json.encode(history.summary(store, code, state, may))])
    return Resource([json.encode(history.history(store, code, state, before))])


def _whole(hall: Hall, code: str, pieces: Iterable[bytes]) -> Iterator[bytes]:
    """If the table is deleted meanwhile, what was read so far must not pass for all of it."""
    with _refusing_damage(hall):
        yield from pieces
        if not hall.store.has_table(code):
            raise RefusalError("deleted")


def _story(game: FinishedGame, reveals: Iterable[str]) -> Iterator[bytes]:
    yield json.encode(Story(game.ending, game.rules, game.pot, reveals=[])).removesuffix(b"]}")
    for index, reveal in enumerate(reveals):
        yield (b"," if index else b"") + reveal.encode()
    yield b"]}"
