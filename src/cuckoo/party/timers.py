"""What a table does when nobody acts.

Deadlines are worked out from the state each time, so there is no such thing as a stale timer:
waking a table early, late or twice is harmless. A table that nobody is watching stands still.
"""

from msgspec import Struct

from cuckoo.party import pacing
from cuckoo.party.match import Match
from cuckoo.party.roster import Player
from cuckoo.party.table import Table


class Deadlines(Struct):
    ends: float | None = None  # The clock, the tie or the reveal runs out.
    bot: float | None = None  # A bot moves, for itself or for an absent player.
    anyone: float | None = None  # Any player may call a stand-in.


def deadlines(table: Table, match: Match) -> Deadlines:
    mover, opens = match.mover, table.opens
    if mover is None:
        if match.phase == "reveal":
            return Deadlines(opens + pacing.LINGER * table.house.pace)
        return Deadlines(opens if table.roster.host is None else opens + pacing.TIE_WAIT)

    ends = None
    if clock := table.rules.clock:
        is_shared = mover.key and [player.key for player in match.players].count(mover.key) > 1
        ends = opens + clock + (pacing.PASSING_THE_PHONE if is_shared else 0)
    if table.is_here(mover):
        return Deadlines(ends, anyone=opens + pacing.IDLE_WAIT)
    if mover.is_person and mover.id not in table.covered:
        bot = max(opens, table.presence.away_since(mover.key)) + pacing.STAND_IN_WAIT
    else:
        bot = max(opens, table.began + _thinking_time(table, match))
    return Deadlines(ends, bot if ends is None else min(bot, ends))


def _thinking_time(table: Table, match: Match) -> float:
    """Drawn once for each turn, and never from the cards: a quick bot would be a tell."""
    if table.thinking[0] != match.turn:
        table.thinking = match.turn, table.house.rng.uniform(*pacing.THINKING) * table.house.pace
    return table.thinking[1]


def _succession(table: Table) -> tuple[float, Player] | None:
    """When the host's role passes on, and to whom."""
    roster = table.roster
    if (host := roster.hosting) is None:
        return None
    if not table.is_here(host):
        when = table.presence.away_since(host.key) + pacing.HOST_WAIT
    elif roster.paused:
        when = table.began + pacing.PAUSE_WAIT
    else:
        return None
    place = roster.players.index(host)
    for player in roster.players[place:] + roster.players[:place]:
        if table.is_here(player) and player.key != host.key:
            return when, player
    return None


def _next_step(table: Table) -> float | None:
    if table.match is None or table.roster.paused or not table.presence.connections:
        return None
    when = deadlines(table, table.match)
    return when.ends if when.bot is None else when.bot


def next_wake(table: Table) -> float | None:
    step, succession = _next_step(table), _succession(table)
    if succession is None:
        return step
    return succession[0] if step is None else min(step, succession[0])


def wake(table: Table, now: float) -> None:
    """Do what is due, but at most one step of the game, so that each is shown."""
    if (succession := _succession(table)) and succession[0] <= now:
        table.make_host(succession[1])
        if table.roster.paused:
            table.restart_turn(now)
    step, match = _next_step(table), table.match
    if match is None or step is None or step > now:
        return
    if match.phase == "reveal":
        table.move_on(match, now)
    elif (mover := match.mover) is None:
        table.play(match, "replay", now)
    elif table.is_here(mover):
        table.play(match, "timeout", now)
    else:
        table.covered.add(mover.id)
        table.play_as_bot(match, now)
