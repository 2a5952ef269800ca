"""Coming and going. Whoever comes back is the player they were, and a game keeps all its seats."""

from collections.abc import Sequence
from itertools import count

from cuckoo import bots
from cuckoo.engine.errors import pick
from cuckoo.engine.rules import most_players
from cuckoo.party.errors import NameTakenError, RefusalError
from cuckoo.party.events import Phone
from cuckoo.party.gathering import STAND_IN, Gathering
from cuckoo.party.names import clean_name
from cuckoo.party.roster import MAX_KNOWN, Player


def join(gathering: Gathering, phone: Phone, typed: str, now: float) -> None:
    """A name that the table knows opens nothing, except on the phone that it was last seen on."""
    name = clean_name(typed)
    player = _known_to(gathering, phone, name)
    if not (player and player.gone):  # If they are, a bot has kept their seat warm.
        _check_unlocked(gathering)
        check_room(gathering)
    if player:
        welcome_back(gathering, phone, gathering.roster.companions(player), now)
    else:
        seat_person(gathering, phone, name, now)


def share_phone(gathering: Gathering, phone: Phone, typed: str, now: float) -> None:
    """One more person on a phone that is playing. Only the host's may take over a known name."""
    if not gathering.roster.is_host(phone):
        _known_to(gathering, phone, clean_name(typed))
        _check_unlocked(gathering)
    seat_person(gathering, phone, typed, now)


def _known_to(gathering: Gathering, phone: Phone, name: str) -> Player | None:
    player = gathering.roster.called(name)
    if player and player.phone != phone:
        raise NameTakenError(name, None if player.bot else player.id)
    return player


def _check_unlocked(gathering: Gathering) -> None:
    if gathering.state.locked:
        raise RefusalError("table_locked")


def seat_person(gathering: Gathering, phone: Phone, typed: str, now: float) -> None:
    """Put somebody on a phone. If the table knows the name, they have their scores back."""
    name = clean_name(typed)
    player = gathering.roster.called(name)
    if player and player in gathering.roster.circle:
        raise NameTakenError(name)
    check_room(gathering)
    player = player or _meet(gathering, name)
    player.move_to(phone)
    welcome(gathering, player, now)


def seat_bot(gathering: Gathering, typed: str, now: float) -> None:
    check_room(gathering)
    kind = pick("bot", typed, bots.NAMES)
    welcome(gathering, _call_bot(gathering, kind), now)


def has_room(gathering: Gathering) -> bool:
    return len(gathering.roster.circle) < most_players(gathering.rules)


def check_room(gathering: Gathering) -> None:
    if not has_room(gathering):
        raise RefusalError("table_full", count=most_players(gathering.rules))


def welcome_back(gathering: Gathering, phone: Phone, players: Sequence[Player], now: float) -> None:
    """Seat as many of them on this phone as there is room for."""
    for player in players:
        if player.gone or (has_room(gathering) and player not in gathering.roster.circle):
            player.move_to(phone)
            welcome(gathering, player, now)


def welcome(gathering: Gathering, player: Player, now: float) -> None:
    """Bring a player into the circle, or back to the seat that they left."""
    roster = gathering.roster
    if player.gone:
        _set_gone(gathering, player, False)
        player.left_with = None
    else:
        roster.let_in(player)
    if roster.host is None and player.is_person:
        roster.host = player.id
    if sum(not each.bot for each in roster.circle) > 1:
        gathering.state.practice = False
    gathering.host_idle_since = now  # A host may well be waiting for more guests.
    gathering.announce("joined", player)


def rename(gathering: Gathering, player: Player, typed: str) -> None:
    name = clean_name(typed)
    if player.bot:
        raise RefusalError("bot_name")
    if gathering.roster.called(name) not in (None, player):
        raise NameTakenError(name)
    if name != player.name:
        player.name, was = name, player.name
        gathering.announce("renamed", player, was)


def change_look(gathering: Gathering, player: Player, look: int) -> None:
    if any(other.look == look for other in gathering.roster.circle if other is not player):
        raise RefusalError("look_taken")
    player.look = look


def leave(gathering: Gathering, players: Sequence[Player], now: float) -> None:
    for player in players:
        _give_up_seat(gathering, player)
        player.left_with = players[0].id if len(players) > 1 else None
        gathering.announce("left", player)
    _fill_vacancy(gathering, players, now)


def remove(gathering: Gathering, player: Player, now: float) -> None:
    """From now on any seat of theirs is a bot's, and so is whatever it wins."""
    roster, seat = gathering.roster, gathering.seat_of(player)
    if player.bot or seat is None:
        _give_up_seat(gathering, player)
    else:
        place = roster.circle.index(player)
        roster.let_out(player)
        bot = _call_bot(gathering, STAND_IN)
        roster.let_in(bot, place)
        bot.gone = True
        gathering.reseat(seat, bot)
    player.is_expected, player.left_with = False, None
    # The host's own phone must not be kept out, nor one that somebody else still plays from.
    player.removed = not (player.bot or player.id == roster.host or roster.held_by(player.phone))
    gathering.announce("removed", player)
    _fill_vacancy(gathering, [player], now)


def _give_up_seat(gathering: Gathering, player: Player) -> None:
    if gathering.seat_of(player) is None:
        gathering.roster.let_out(player)
    else:
        _set_gone(gathering, player, True)


def _set_gone(gathering: Gathering, player: Player, gone: bool) -> None:
    player.gone = gone
    gathering.waited_for.discard(player.id)
    gathering.reseat(gathering.seated.index(player), player)


def _fill_vacancy(gathering: Gathering, leavers: Sequence[Player], now: float) -> None:
    roster, state = gathering.roster, gathering.state
    ids, phone = [player.id for player in leavers], leavers[0].phone
    if roster.lent_by in ids:
        roster.lent_by = None
    if roster.host not in ids:
        return
    roster.host = None
    is_here = gathering.presence.is_here
    if heir := max(roster.people(), key=lambda it: (it.phone == phone, is_here(it)), default=None):
        gathering.make_host(heir, now)
    else:
        state.paused = state.locked = False  # Nobody is left to undo them.


def _call_bot(gathering: Gathering, kind: str) -> Player:
    """The first bird whose name is free. It keeps its scores from visit to visit."""
    roster = gathering.roster
    birds = gathering.house.english.bot_names
    names = (f"{bird} {flock}" if flock > 1 else bird for flock in count(1) for bird in birds)
    name = next(name for name in names if not roster.called(name))
    bot = next((it for it in roster.absent if it.bot and it.name == name), None)
    bot = bot or roster.meet(name)
    bot.bot = kind
    return bot


def _meet(gathering: Gathering, name: str) -> Player:
    """A new person. At the limit, one who never played makes way: nobody's scores are dropped."""
    roster, match = gathering.roster, gathering.match
    if len(roster.everyone()) >= MAX_KNOWN:
        scored = gathering.state.tally.scorers().union(match.predicted if match else ())
        scored.add(roster.lent_by or 0)
        if not (unscored := [each for each in roster.absent if each.id not in scored]):
            raise RefusalError("too_many_known", count=MAX_KNOWN)
        roster.absent.remove(unscored[0])
    return roster.meet(name)
