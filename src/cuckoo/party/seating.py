"""Coming and going. A seat belongs to a token, and never leaves a game in progress."""

from collections.abc import Sequence
from typing import Literal

from cuckoo import bots
from cuckoo.engine.errors import pick
from cuckoo.engine.rules import most_players
from cuckoo.party.errors import RefusalError
from cuckoo.party.names import bot_names, clean_name
from cuckoo.party.roster import Player
from cuckoo.party.table import Table


def arrive(table: Table, key: str | None, now: float) -> None:
    """A connection has opened."""
    if not table.presence.connections:
        table.restart_turn(now)
    if not table.presence.is_here(key) and (held := table.held_by(key)):
        table.covered -= {player.id for player in held}
        table.outbox.parts.update(("table", "game"))
    table.presence.arrive(key, now)


def depart(table: Table, key: str | None, now: float) -> None:
    """A connection has closed."""
    is_seated = bool(table.held_by(key))
    table.presence.depart(key, now, is_seated)
    if is_seated and not table.presence.is_here(key):
        table.outbox.parts.update(("table", "game"))


def join(table: Table, key: str | None, name: str) -> None:
    roster = table.roster
    if key is None:
        raise RefusalError("no_token")
    if table.held_by(key):
        return
    if own := [player for player in roster.players if player.key == key]:
        for player in own:  # They left during this game, and a bot has kept their seat warm.
            player.gone = None
            table.covered.discard(player.id)
            _welcome(table, player)
    elif roster.locked:
        raise RefusalError("table_locked")
    else:
        seat_person(table, key, name)


def seat_person(table: Table, key: str, name: str) -> None:
    _check_room(table)
    _welcome(table, table.roster.add(clean_name(name, table.roster.names()), key=key))
    if sum(not player.bot for player in table.roster.players) > 1:
        table.roster.practice = False  # Hints would be unfair on a second person.


def seat_bot(table: Table, kind: str) -> None:
    _check_room(table)
    kind = pick("bot", kind, bots.NAMES)
    if kind == "expert" and not table.has_expert(len(table.roster.players) + 1):
        raise RefusalError("no_expert")
    name = next(bot_names(table.roster.names()))
    _welcome(table, table.roster.add(name, bot=kind))


def _check_room(table: Table) -> None:
    if len(table.roster.players) >= most_players(table.rules):
        raise RefusalError("table_full", count=most_players(table.rules))


def _welcome(table: Table, player: Player) -> None:
    if table.roster.host is None and player.is_person:
        table.roster.host = player.id
    table.announce("joined", player)
    table.roster_changed()


def unseat(table: Table, players: Sequence[Player], how: Literal["left", "removed"]) -> None:
    roster = table.roster
    # A seat that was promised to one of these players has nobody left to take it.
    ids = [player.id for player in players]
    players = [each for each in roster.players if each.id in ids or each.heir in ids]
    for player in players:
        roster.remember(player)
        player.gone, player.heir = how, None
        if how == "removed":
            player.key = None
        if not table.is_playing(player):
            roster.players.remove(player)
        table.announce(how, player)
    if any(player.id == roster.host for player in players):
        roster.host = None
        if successor := max(roster.people(), key=table.is_here, default=None):
            table.make_host(successor)
        else:
            roster.paused = roster.locked = False  # Nobody is left to undo them.
    table.roster_changed()


def give_seat(table: Table, player: Player, heir: Player) -> None:
    if not player.is_person or table.is_here(player):
        raise RefusalError("not_absent")
    is_promised = any(
        other.heir == heir.id for other in table.roster.players if other is not player
    )
    if not table.is_here(heir) or table.is_playing(heir) or is_promised:
        raise RefusalError("not_waiting")
    player.key, player.heir = None, heir.id
    table.announce("seat_given", player)
    table.roster_changed()
    if not table.is_playing(player):
        table.hand_down(player)
