"""What a table sends. docs/protocol.md describes each part.

The public parts are encoded once for everyone. Only `_you` is given a key, and it is the only
place where a card that is not face up is read.
"""

from collections.abc import Callable, Iterable

from msgspec import Struct, json

from cuckoo import bots
from cuckoo.engine.errors import CuckooError
from cuckoo.engine.rules import PRESETS, Sips, idle_settings, most_players
from cuckoo.party import pacing, timers
from cuckoo.party.errors import RefusalError
from cuckoo.party.outbox import News, Outbox
from cuckoo.party.table import Table
from cuckoo.text.explain import explain

_TWO_CIRCLES_PAST = 12

_encode = json.Encoder().encode


class _Player(Struct, omit_defaults=True):
    id: int
    name: str
    look: int
    bot: str | None = None
    away: bool = False
    gone: bool = False


class _You(Struct, omit_defaults=True):
    players: list[int]
    seat: int | None = None
    held: list[str] = []
    prediction: int | None = None
    alcohol_free: bool = False


def snapshot(table: Table, key: str | None, address: str, now: float) -> bytes:
    """Everything, for a client that has just connected."""
    message = {"address": address, **_public(table, _PARTS, now)}
    message["facts"] = table.match.facts if table.match else []
    message["you"] = _you(table, key)
    return _encode(message)


def updates(table: Table, told: Outbox, now: float) -> tuple[bytes | None, dict[str | None, bytes]]:
    """The message for most clients, if there is one, and those for keys with private news."""
    message = _public(table, [part for part in _PARTS if part in told.parts], now)
    if told.facts:
        message["facts"] = told.facts
    if told.news:
        message["news"] = told.news
    public = _encode(message) if message else None
    opening = b'{"you":' if public is None else public[:-1] + b',"you":'
    return public, {
        key: b"%b%b}" % (opening, _encode(_you(table, key)))
        for key in told.keys
        if table.presence.is_here(key)
    }


def whisper(news: News) -> bytes:
    return _encode({"news": [news]})


def refusal(error: CuckooError) -> bytes:
    code = error.code if isinstance(error, RefusalError) else "bad_value"
    return _encode({"error": {"code": code, "text": str(error)}})


def _public(table: Table, parts: Iterable[str], now: float) -> dict[str, object]:
    return {part: _PARTS[part](table, now) for part in parts}


def _table(table: Table, now: float) -> object:
    roster, rules = table.roster, table.rules
    count = len(roster.players)
    advice = {
        "two_circles": count > _TWO_CIRCLES_PAST and roster.twin is None,
        "drop_double_ace": rules.ace_cost == 2
        and rules.sips == Sips.ON_LOSS
        and table.tally.drinks.is_long_evening,
        "no_expert": any(player.bot == "expert" for player in roster.players)
        and not table.has_expert(count),
    }
    return {
        "code": table.code,
        "host": roster.host,
        "players": [
            _Player(
                player.id,
                player.name,
                player.look,
                player.bot,
                away=player.is_person and not table.is_here(player),
                gone=player.gone is not None,
            )
            for player in roster.players
        ],
        "rules": roster.rules,
        "preset": next((name for name, each in PRESETS.items() if each.rules == rules), None),
        "sentences": [sentence for part in explain(rules).values() for sentence in part],
        "idle": idle_settings(rules),
        "most_players": most_players(rules),
        "minutes": pacing.minutes(rules, count),
        "cancelled": pacing.cancelled_percent(rules, count),
        "bots": [bot for bot in bots.NAMES if bot != "expert" or table.has_expert(count + 1)],
        "advice": [name for name, applies in advice.items() if applies],
        "locked": roster.locked,
        "paused": roster.paused,
        "muted": roster.muted,
        "practice": roster.practice,
        "twin": roster.twin,
        "beats": {kind: round(1000 * seconds) for kind, seconds in table.house.beats.items()},
    }


def _tally(table: Table, now: float) -> object:
    tally = table.tally
    return {"games": tally.games, "carried": tally.carried, "players": tally.players}


def _game(table: Table, now: float) -> object:
    if (match := table.match) is None:
        return None
    game = match.game
    wait = None
    if not table.roster.paused:
        when, mover = timers.deadlines(table, match), match.mover
        times = (
            ("ends", when.ends),
            ("stand_in", when.bot if mover and mover.is_person else None),
            ("anyone", when.anyone),
        )
        wait = {name: max(1, int(1000 * (time - now))) for name, time in times if time is not None}
        wait["opens"] = max(0, int(1000 * (table.opens - now)))
    return {
        "number": match.number,
        "round": match.round,
        "players": match.ids,
        "dealer": game.dealer,
        "order": game.order,
        "lives": game.lives,
        "losses": game.losses,
        "face_up": game.face_up,
        "pot": game.pot,
        "turn": match.turn,
        "phase": match.phase,
        "seat": game.turn,
        "moves": match.buttons,
        "wait": wait,
    }


def _reveal(table: Table, now: float) -> object:
    if table.match:
        return table.match.reveal
    return None if table.roster.in_lobby else table.last_reveal


def _ending(table: Table, now: float) -> object:
    return None if table.roster.in_lobby else table.ending


_PARTS: dict[str, Callable[[Table, float], object]] = {
    "table": _table,
    "tally": _tally,
    "game": _game,
    "reveal": _reveal,
    "ending": _ending,
}


def _you(table: Table, key: str | None) -> _You:
    held, match = table.roster.held_by(key), table.match
    you = _You([player.id for player in held])
    if not held:
        return you
    you.alcohol_free = held[0].alcohol_free
    if match:
        you.prediction = match.predictions.get(held[0].id)
        seats = [match.ids.index(id) for id in you.players if id in match.ids]
        if len(seats) > 1:  # One phone passed round shows one seat at a time.
            seats = [seat for seat in seats if seat == match.game.turn]
        if seats:
            you.seat, you.held = seats[0], match.game.held(seats[0])
    return you
