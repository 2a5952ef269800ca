""" "That's me": a phone asks to be a player that the table knows, and somebody agrees.

It is how a person moves to a new phone or borrows a friend's, and how one who was removed comes
back. A claim lasts only while its phone is connected, so it is never saved.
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
    if player in (held := gathering.roster.held_by(phone)):
        return
    # Its id is random so that an answer sent before a restart cannot fit a claim made after it.
    claim = Claim(randbits(48), player, min(held, key=lambda it: bool(it.own_phone), default=None))
    if not _may_ask(gathering, phone, claim):
        raise RefusalError("already_seated")
    if claim.lender and _has_no_witness(gathering, phone, player):
        raise RefusalError("nobody_to_ask", name=player.name)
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
    claims[phone] = claim


def answer(gathering: Gathering, phone: Phone, id: int, agrees: bool, now: float) -> None:
    for claimant, claim in gathering.claims.items():
        if claim.id == id and claim.refused_at is None:
            if phone not in judges(gathering, claimant, claim.player):
                raise RefusalError("not_host")
            if agrees:
                _grant(gathering, claimant, claim, now)
            else:
                claim.refused_at = now
            return


def judges(gathering: Gathering, claimant: Phone, player: Player) -> set[Phone | None]:
    """The phones that may answer: the host's, or any other if the host's is asking or asked for."""
    roster = gathering.roster
    if host := judging_host(gathering, claimant, player):
        return {each.phone for each in roster.people() if each in (host, player)}
    return {each.phone for each in roster.people()} - {claimant}


def judging_host(gathering: Gathering, claimant: Phone, player: Player) -> Player | None:
    """The host, unless their phone is the one that is asking or asked for."""
    roster, host = gathering.roster, gathering.roster.hosting
    own = {player.phone} if player in roster.people() else set()
    return host if host and host.phone not in {claimant, *own} else None


def sharers(gathering: Gathering, player: Player) -> list[Player]:
    """All who share this player's phone, except that lenders and borrowers go separate ways."""
    return [it for it in gathering.roster.held_by(player.phone) if it.own_phone == player.own_phone]


def settle(gathering: Gathering, now: float) -> None:
    """Drop the claims that have lapsed, and grant any that there is nobody to ask about."""
    roster, presence = gathering.roster, gathering.presence
    for phone, claim in list(gathering.claims.items()):
        if (
            phone not in presence.phones.values()
            or not _may_ask(gathering, phone, claim)
            or claim.player not in roster.everyone()
        ):
            del gathering.claims[phone]
        elif claim.refused_at is None and _needs_no_answer(gathering, phone, claim, now):
            try:
                _grant(gathering, phone, claim, now)
            except RefusalError:
                claim.refused_at = now


def _needs_no_answer(gathering: Gathering, phone: Phone, claim: Claim, now: float) -> bool:
    roster, player = gathering.roster, claim.player
    if claim.lender:  # A dead phone and a sleeping rival's look the same from here.
        return False
    if _is_first_guest(gathering, player, now):
        return True
    if player not in roster.circle:
        return roster.host is None
    return _has_no_witness(gathering, phone, player) and not gathering.presence.is_here(player)


def _has_no_witness(gathering: Gathering, claimant: Phone, player: Player) -> bool:
    return judges(gathering, claimant, player) <= {player.phone}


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


def _grant(gathering: Gathering, phone: Phone, claim: Claim, now: float) -> None:
    roster, player = gathering.roster, claim.player
    if player not in roster.circle:
        seating.check_room(gathering)
    del gathering.claims[phone]
    if player in roster.people():
        _change_phone(gathering, phone, player, claim.lender)
    else:
        # A parent's new phone brings the child who shared the old one, but not the other way round.
        companions = [it for it in roster.companions(player) if it.own_phone == player.own_phone]
        is_owner = player.id == min(each.id for each in companions)
        seating.welcome_back(gathering, phone, companions if is_owner else [player], now)
    attendance.notice(gathering, phone, now)


def _change_phone(
    gathering: Gathering, phone: Phone, player: Player, lender: Player | None
) -> None:
    """All who shared a phone leave it together when it dies, and go back to it together."""
    goes_alone = gathering.presence.is_here(player) and phone != player.own_phone
    for each in [player] if goes_alone else sharers(gathering, player):
        each.move_to(phone, is_borrowed=lender is not None)
        each.is_expected = False
        gathering.waited_for.discard(each.id)
        if lender:
            gathering.announce("borrowed_phone", each, lender.name)
    if not lender:
        gathering.announce("new_phone", player)


def _may_ask(gathering: Gathering, phone: Phone, claim: Claim) -> bool:
    """A phone that is playing may ask only for somebody whose own is away."""
    held, player = gathering.roster.held_by(phone), claim.player
    if claim.lender:
        is_away = player in gathering.roster.people() and not gathering.presence.is_here(player)
        return is_away and claim.lender in held and player not in held
    # Leaving or being removed does not free a phone to look at somebody else's card.
    return not (
        held
        or _removed_from(gathering, phone) not in (None, player)
        or (player.phone != phone and any(it.phone == phone for it in gathering.seated))
    )


def _removed_from(gathering: Gathering, phone: Phone) -> Player | None:
    return next((it for it in gathering.roster.absent if it.removed and it.phone == phone), None)
