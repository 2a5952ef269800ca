"""What a table does when nobody acts.

Deadlines are worked out from the state each time, so there is no such thing as a stale timer:
waking a table early, late or twice is harmless. A table that nobody is watching stands still.
"""

from msgspec import Struct

from cuckoo.engine.rules import most_players
from cuckoo.party.actions import fast_forward
from cuckoo.party.state import pacing
from cuckoo.party.state.gathering import Gathering
from cuckoo.party.state.match import Match
from cuckoo.party.state.roster import Player


class Deadlines(Struct):
    """When the game goes on by itself."""

    shown: float  # The screens have caught up.
    ends: float | None = None  # The clock, the tie or the reveal runs out.
    bot: float | None = None  # A bot moves, for itself or for an absent player.
    anyone: float | None = None  # Any player may call a stand-in.

    @property
    def step(self) -> float | None:
        return self.ends if self.bot is None else self.bot


def deadlines(gathering: Gathering) -> Deadlines | None:
    """None between games, and during a pause."""
    match, mover, shown = gathering.match, gathering.mover, gathering.shown_at
    if match is None or gathering.state.paused:
        return None
    if gathering.fast_forward:
        return Deadlines(shown, bot=shown)
    if mover is None:
        if match.phase == "reveal":
            return Deadlines(shown, shown + _linger(match) * gathering.pace)
        return Deadlines(shown, shown if gathering.roster.host is None else shown + pacing.TIE_WAIT)

    ends = None
    if clock := match.game.rules.clock:
        is_shared = mover.phone and [each.phone for each in gathering.seated].count(mover.phone) > 1
        ends = shown + clock + (pacing.PASSING_THE_PHONE if is_shared else 0)
    if gathering.presence.is_here(mover):
        return Deadlines(shown, ends, anyone=shown + pacing.IDLE_WAIT)
    if mover.is_person and mover.id not in gathering.waited_for:
        bot = max(shown, gathering.presence.away_since(mover)) + pacing.STAND_IN_WAIT
    else:
        bot = max(shown, gathering.turn_began + gathering.thinking)
    return Deadlines(shown, ends, bot if ends is None else min(bot, ends))


def is_host_idle(gathering: Gathering, now: float) -> bool:
    """Whether the others have waited long enough to start without them."""
    return gathering.match is None and now >= gathering.host_idle_since + pacing.START_WAIT


def cup_break(gathering: Gathering) -> tuple[float, float]:
    """How long it lasts, and how much of that is for the points."""
    cup, scene = gathering.cup, pacing.CUP_SCENE
    whole = scene * (2 + len(cup.cuts)) if cup and cup.is_final else pacing.BETWEEN_CUP_GAMES
    lasts = max(whole * gathering.pace, pacing.LEAST_BREAK)
    return lasts, lasts * scene / whole


def next_cup_game(gathering: Gathering) -> float | None:
    """When it starts by itself. It does not while nobody is there to play it."""
    circle = gathering.roster.circle
    if gathering.match or not gathering.cup or gathering.state.paused:
        return None
    if not (1 < len(circle) <= most_players(gathering.rules)):
        return None
    is_wanted = any(map(gathering.presence.is_here, circle))
    return gathering.turn_began + cup_break(gathering)[0] if is_wanted else None


def next_wake(gathering: Gathering, game: Deadlines | None, now: float) -> float | None:
    if gathering.presence.is_empty:
        return None
    step, succession = game.step if game else None, _succession(gathering)
    if not (gathering.match or is_host_idle(gathering, now)):
        step = gathering.host_idle_since + pacing.START_WAIT
    times = step, next_cup_game(gathering), succession and succession[0]
    return min((time for time in times if time is not None), default=None)


def wake(gathering: Gathering, now: float) -> None:
    """Do what is due, but at most one step of the game, so that each is shown."""
    if gathering.presence.is_empty:
        return
    if (succession := _succession(gathering)) and succession[0] <= now:
        gathering.make_host(succession[1], now, on_loan=True)
        if gathering.state.paused:
            gathering.restart_turn(now)
    if (starts := next_cup_game(gathering)) is not None and starts <= now:
        gathering.start(now)
        return
    match, due = gathering.match, deadlines(gathering)
    if match is None or due is None or due.step is None or due.step > now:
        return
    if gathering.fast_forward:
        fast_forward.step(gathering, match, gathering.fast_forward, now)
    elif match.phase == "reveal":
        gathering.move_on(match, now)
    elif (mover := gathering.mover) is None:
        gathering.play("replay", now)
    elif gathering.presence.is_here(mover):
        gathering.play("timeout", now)
    else:
        gathering.waited_for.add(mover.id)
        gathering.play_as_bot(match, now)


def _linger(match: Match) -> float:
    reveal = match.reveal
    encores = bool(reveal and reveal.bluffs) + bool(
        reveal and reveal.comment and reveal.comment.is_rare
    )
    return pacing.LINGER + encores * pacing.ENCORE


def _succession(gathering: Gathering) -> tuple[float, Player] | None:
    """When the host's role passes on, and to whom."""
    roster, presence = gathering.roster, gathering.presence
    if (host := roster.hosting) is None:
        return None
    if not presence.is_here(host):
        when = presence.away_since(host) + pacing.HOST_WAIT
    elif gathering.state.paused:
        when = gathering.turn_began + pacing.PAUSE_WAIT
    else:
        return None
    place = roster.circle.index(host)
    for player in roster.circle[place:] + roster.circle[:place]:
        if presence.is_here(player) and player.phone != host.phone:
            return when, player
    return None
