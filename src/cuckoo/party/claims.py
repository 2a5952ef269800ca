""" "That's me": a phone asks to be a player that the table knows, and somebody agrees.

It is how a person moves to a new phone, and how one who was removed comes back. A claim lasts
only while its phone is connected, so it is never saved.
"""

from secrets import randbits

from cuckoo.party import attendance, evenings, seating
from cuckoo.party.errors import RefusalError
from cuckoo.party.events import Phone
from cuckoo.party.gathering import Claim, Gathering
from cuckoo.party.roster import Player

AFTER_A_NO = 30.0  # Seconds before the same phone may ask again.


def join_or_ask(gathering: Gathering, phone: Phone, name: str, now: float) -> None:
    """A phone whose player was removed can only ask, whatever name it gives."""
    if gathering.roster.held_by(phone):
        return
    if removed := _removed_from(gathering, phone):
        ask(gathering, phone, removed.id, now)
    else:
        seating.join(gathering, phone, name, now)


def ask(gathering: Gathering, phone: Phone, id: int | None, now: float) -> None:
    """With no player, the phone takes back its claim."""
    claims, last = gathering.claims, gathering.claims.get(phone)
    if id is None:
        if last and last.refused_at is None:
            del claims[phone]
        return
    player = next((it for it in gathering.roster.everyone() if it.id == id and not it.bot), None)
    if player is None:
        raise RefusalError("no_such_player")
    if player in gathering.roster.held_by(phone):
        return
    if _is_playing(gathering, phone, player):
        raise RefusalError("already_seated")
    if last and last.refused_at is None and last.player is player:
        return
    if last and last.refused_at is not None and now < last.refused_at + AFTER_A_NO:
        raise RefusalError("claim_refused")
    if player not in gathering.roster.circle:
        seating.check_room(gathering)
    # Two claims to one name would look alike, so the earlier one is turned down.
    for rival in claims.values():
        if rival.player is player and rival.refused_at is None:
            rival.refused_at = now
    # Its id is random so that an answer sent before a restart cannot fit a claim made after it.
    claims[phone] = Claim(randbits(48), player)


def answer(gathering: Gathering, phone: Phone, id: int, agrees: bool, now: float) -> None:
    for claimant, claim in gathering.claims.items():
        if claim.id == id and claim.refused_at is None:
            if phone not in judges(gathering, claim.player):
                raise RefusalError("not_host")
            if agrees:
                _grant(gathering, claimant, claim.player, now)
            else:
                claim.refused_at = now
            return


def judges(gathering: Gathering, player: Player) -> set[Phone | None]:
    """The phones that may answer: the host's, or anyone's for the host's own seat."""
    roster = gathering.roster
    own = {player.phone} if player in roster.people() else set()
    if (host := roster.hosting) and host.phone not in own:
        return own | {host.phone}
    return {each.phone for each in roster.people()}


def settle(gathering: Gathering, now: float) -> None:
    """Drop the claims that have lapsed, and grant any that there is nobody to ask about."""
    roster, presence = gathering.roster, gathering.presence
    for phone, claim in list(gathering.claims.items()):
        player = claim.player
        if (
            phone not in presence.phones.values()
            or _is_playing(gathering, phone, player)
            or player not in roster.everyone()
        ):
            del gathering.claims[phone]
        elif claim.refused_at is None and _needs_no_answer(gathering, player, now):
            try:
                _grant(gathering, phone, player, now)
            except RefusalError:
                claim.refused_at = now


def _needs_no_answer(gathering: Gathering, player: Player, now: float) -> bool:
    roster = gathering.roster
    if _is_first_guest(gathering, player, now):
        return True
    if player not in roster.circle:
        return roster.host is None
    return judges(gathering, player) <= {player.phone} and not gathering.presence.is_here(player)


def _is_first_guest(gathering: Gathering, player: Player, now: float) -> bool:
    """Under a new name they could begin the evening as its host, and agree to this themselves.

    That is no reason to give away a card, or a phone that may delete the table.
    """
    roster = gathering.roster
    hosts = {it.phone for it in roster.everyone() if it.id in (roster.host, roster.lent_by)}
    return (
        evenings.is_over(gathering, now)
        and not (gathering.match or gathering.state.locked or player.removed)
        and player.phone not in hosts
        and not any(map(gathering.presence.is_here, roster.people()))
    )


def _grant(gathering: Gathering, phone: Phone, player: Player, now: float) -> None:
    roster = gathering.roster
    if player not in roster.circle:
        seating.check_room(gathering)
    del gathering.claims[phone]
    if player in roster.people():
        _change_phone(gathering, phone, player)
    else:
        # A parent's new phone brings the child who shared the old one, but not the other way round.
        companions = roster.companions(player)
        is_owner = player.id == min(each.id for each in companions)
        seating.welcome_back(gathering, phone, companions if is_owner else [player], now)
    attendance.notice(gathering, phone, now)


def _change_phone(gathering: Gathering, phone: Phone, player: Player) -> None:
    """If a phone that was passed round has died, all who shared it move to the new one."""
    is_alive = gathering.presence.is_here(player)
    for each in [player] if is_alive else gathering.roster.held_by(player.phone):
        each.phone, each.is_expected = phone, False
        gathering.waited_for.discard(each.id)
    gathering.announce("new_phone", player)


def _is_playing(gathering: Gathering, phone: Phone, claimed: Player) -> bool:
    """Leaving or being removed does not free a phone to look at somebody else's card."""
    return (
        bool(gathering.roster.held_by(phone))
        or _removed_from(gathering, phone) not in (None, claimed)
        or (claimed.phone != phone and any(it.phone == phone for it in gathering.seated))
    )


def _removed_from(gathering: Gathering, phone: Phone) -> Player | None:
    return next((it for it in gathering.roster.absent if it.removed and it.phone == phone), None)
