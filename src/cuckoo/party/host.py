"""Opening a table, and the host's powers over it."""

from cuckoo.engine.rules import most_players, preset, read_rules, write_rules
from cuckoo.party import messages, seating
from cuckoo.party.errors import RefusalError
from cuckoo.party.roster import Roster
from cuckoo.party.table import House, Table


def open_table(code: str, key: str | None, wish: messages.Host, house: House, now: float) -> Table:
    rules = read_rules(wish.settings, preset(wish.preset))
    table = Table(code, Roster(write_rules(rules), practice=wish.practice), house, now)
    table.roster_changed()
    for name in wish.names:
        if key is None:
            raise RefusalError("no_token")
        seating.seat_person(table, key, name)
    for _ in range(wish.bots):
        seating.seat_bot(table, "steady")
    if wish.practice:
        _start(table, now)
    return table


def use_power(table: Table, key: str, power: messages.HostPower, now: float) -> None:
    roster, match = table.roster, table.match
    match power:
        case messages.Start() if not match:
            _start(table, now)
        case messages.Skip(turn) if match and turn == match.turn and match.phase == "reveal":
            table.move_on(match, now)
        case messages.End() if match:
            table.finish(match)
        case messages.Lobby() if not match:
            roster.in_lobby = True
            table.outbox.parts.update(("ending", "reveal"))
        case messages.SetRules():
            _set_rules(table, power)
        case messages.AddBot(kind):
            seating.seat_bot(table, kind)
        case messages.AddPlayer(name):
            seating.seat_person(table, key, name)
        case messages.Remove(id):
            seating.unseat(table, [roster.find(id)], "removed")
        case messages.GiveSeat(id, to):
            seating.give_seat(table, roster.find(id), roster.find(to))
        case messages.HandOver(id):
            if not table.is_here(roster.find(id)):
                raise RefusalError("not_a_person")
            table.make_host(roster.find(id))
        case messages.Order(ids):
            if sorted(ids) != sorted(player.id for player in roster.players):
                raise RefusalError("bad_order")
            roster.players.sort(key=lambda player: ids.index(player.id))
        case messages.Shuffle():
            table.house.rng.shuffle(roster.players)
        case messages.Lock(on):
            roster.locked = on
        case messages.Mute(on):
            roster.muted = on
        case messages.Pause(on) if match and on != roster.paused:
            roster.paused = on
            table.restart_turn(now)
        case _:
            return  # Its moment has passed: a second tap, say.
    table.roster_changed()


def _start(table: Table, now: float) -> None:
    if len(table.roster.players) < 2:
        raise RefusalError("too_few")
    table.start(now)


def _set_rules(table: Table, change: messages.SetRules) -> None:
    if table.match:
        raise RefusalError("game_running")
    base = table.rules if change.preset is None else preset(change.preset)
    rules = read_rules(change.settings, base)
    if len(table.roster.players) > most_players(rules):
        raise RefusalError("too_many", count=most_players(rules))
    table.set_rules(rules)
