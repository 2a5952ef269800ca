"""A table that lasts: after a long gap a new evening begins, with only those who turn up."""

from cuckoo.party import seating
from cuckoo.party.events import Phone
from cuckoo.party.gathering import Gathering

GAP = 6 * 3600.0
_COARSELY = 600.0  # How stale `last_used` may be, so that not every tap has to be saved.


def is_under_way(gathering: Gathering, now: float) -> bool:
    """If so, a tap from a phone that is already here needs no `notice`."""
    return abs(now - gathering.state.last_used) <= _COARSELY


def is_over(gathering: Gathering, now: float) -> bool:
    """Whether the next player to come will begin a new evening."""
    return bool(gathering.state.last_used) and now - gathering.state.last_used > GAP


def notice(gathering: Gathering, phone: Phone | None, now: float) -> None:
    """Somebody is using this phone. Only one that the table knows can begin an evening."""
    state, roster = gathering.state, gathering.roster
    if phone is None:
        if is_over(gathering, now):  # A TV should show the way in, not last week's podium.
            state.ending = state.last_reveal = None
        return
    if is_over(gathering, now):
        roster.end_loans()
    own = [player for player in roster.everyone() if player.phone == phone]
    if not any(player.is_expected or player in roster.circle for player in own):
        return
    if is_over(gathering, now):
        _begin(gathering, now)
    if not is_under_way(gathering, now):
        state.last_used = now
    seating.welcome_back(gathering, phone, [it for it in own if it.is_expected], now)
    for player in own:
        player.is_expected = False
    let_off_the_missing(gathering, now)


def let_off_the_missing(gathering: Gathering, now: float) -> None:
    """Those who have not turned up are not dealt in, though an unfinished game keeps their seat."""
    roster = gathering.roster
    missing = [it for it in roster.circle if it.is_expected and gathering.seat_of(it) is None]
    if roster.hosting in missing and (heirs := [it for it in roster.people() if it not in missing]):
        gathering.make_host(max(heirs, key=gathering.presence.is_here), now, on_loan=True)
    for player in missing:
        if player is not roster.hosting:
            roster.let_out(player)


def _begin(gathering: Gathering, now: float) -> None:
    state = gathering.state
    state.tally.begin_evening()
    state.ending = state.last_reveal = state.twin = None
    gathering.host_idle_since = now
    for player in gathering.roster.people():
        player.is_expected = not gathering.presence.is_here(player)
    for player in gathering.roster.absent:
        if player.moved_to:  # The second circle was for that evening only.
            player.moved_to, player.is_expected = None, True
