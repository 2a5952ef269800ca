"""A table that lasts: after a long gap a new evening begins, with only those who turn up."""

from cuckoo.party.actions import seating
from cuckoo.party.protocol.events import Phone
from cuckoo.party.state.gathering import Gathering

_COARSELY = 600.0  # How stale `last_used` may be, so that not every tap has to be saved.


def is_under_way(gathering: Gathering, now: float) -> bool:
    """If so, a tap from a phone that is already here needs no `notice`."""
    return abs(now - gathering.state.last_used) <= _COARSELY


def notice(gathering: Gathering, phone: Phone | None, now: float) -> None:
    """Somebody is using this phone. Only one that the table knows can begin an evening."""
    state, roster = gathering.state, gathering.roster
    is_new = state.is_between_evenings(now)
    if phone is None:
        if is_new:  # A TV should show the way in, not last week's podium.
            _clear_away(gathering)
        return
    own = [player for player in roster.everyone() if phone in (player.phone, player.own_phone)]
    if not any(player.is_expected or player in roster.circle for player in own):
        return
    if is_new:
        _begin(gathering, now)
    if not is_under_way(gathering, now):
        state.last_used = now
    expected = [it for it in own if it.is_expected and it.phone == phone]
    seating.welcome_back(gathering, expected, now)
    for player in expected:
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


def _clear_away(gathering: Gathering) -> None:
    """A Cup is for one evening, though a game of it that was left unfinished can be played out."""
    gathering.state.cup = None
    gathering.state.paused &= gathering.match is not None
    gathering.state.clear_podium()


def _begin(gathering: Gathering, now: float) -> None:
    state = gathering.state
    state.tally.begin_evening()
    state.roster.end_loans()
    state.twin = None
    _clear_away(gathering)
    gathering.host_idle_since = now
    for player in gathering.roster.people():
        player.is_expected = not gathering.presence.is_here(player)
    for player in gathering.roster.everyone():  # The second circle was for that evening only.
        player.is_expected |= bool(player.moved_to) and not player.removed
        player.moved_to = player.other_table = None
