"""What anyone at a table may ask of it. A refused message changes nothing."""

from collections.abc import Sequence

from cuckoo.party.actions import access, banter, claims, cups, seating, timers
from cuckoo.party.protocol import messages
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.events import Caller, Phone
from cuckoo.party.protocol.updates import News
from cuckoo.party.state.gathering import Gathering
from cuckoo.party.state.match import Match
from cuckoo.party.state.names import clean_name
from cuckoo.party.state.roster import NameTakenError, Player


def receive(
    gathering: Gathering, caller: Caller, message: messages.Message, now: float
) -> News | None:
    """Returns any news for the sender alone."""
    if isinstance(message, messages.Join | messages.Claim):
        _ask_for_a_seat(gathering, caller, message, now)
        return None
    if isinstance(message, messages.Answer):
        claims.answer(gathering, caller, message.claim, message.yes, now)
        return None
    phone = caller.phone
    held, match = gathering.roster.held_by(phone), gathering.match
    if phone is None or not held:
        raise RefusalError("not_seated")
    match message:
        case messages.Move(turn, move, last_look):
            if match and turn == match.turn:
                return _move(gathering, match, phone, move, last_look and len(held) > 1, now)
        case messages.PassOn():
            if gathering.looker in held:
                gathering.end_look(now)
        case messages.StandIn(turn):
            if match and turn == match.turn and gathering.mover:
                _stand_in(gathering, match, phone, now)
        case messages.Predict(round, seat):
            if match and round == match.round and match.takes_interjections:
                banter.predict(gathering, match, held, seat)
        case messages.PullFace(round, face):
            if match and round == match.round and match.takes_interjections:
                banter.pull_face(gathering, match, held, face or "")
        case messages.React(reaction):
            banter.react(gathering, phone, held, reaction, now)
        case messages.ChooseLook(id, look):
            seating.change_look(gathering, _own(gathering, caller, id, now), look)
        case messages.Prefer(alcohol_free):
            for player in held:
                if not player.own_phone:  # A borrower's choice is their own affair.
                    player.alcohol_free = alcohol_free
        case messages.AddPlayer(name):
            if (known := gathering.roster.called(name)) and known in held:
                raise NameTakenError(clean_name(name), known, is_absent=False)
            claims.by_name(gathering, caller, phone, name, now)
        case messages.Leave(id):
            if leavers := [player for player in held if id in (None, player.id)]:
                seating.leave(gathering, leavers, now)
        case messages.Rename(id, name):
            seating.rename(gathering, _own(gathering, caller, id, now), name)
        case messages.Start(cup):
            _start(gathering, caller, held, cup, now)
        case _:
            raise RefusalError("first_message")
    return None


def wants_hint(gathering: Gathering, phone: Phone | None, turn: int) -> bool:
    """False if that turn is over."""
    if phone is None or not (held := gathering.roster.held_by(phone)):
        raise RefusalError("not_seated")
    if gathering.match is None or turn != gathering.match.turn:
        return False
    if not any(may_hint(gathering, player) for player in held):
        raise RefusalError("not_practice")
    if not may_hint(gathering, _check_turn(gathering, phone)):
        raise RefusalError("not_practice")
    return True


def may_hint(gathering: Gathering, player: Player) -> bool:
    """Hints would be unfair on a second person, unless the host has given them openly."""
    return player.hints or sum(not each.bot for each in gathering.roster.circle) == 1


def _own(gathering: Gathering, caller: Caller, id: int, now: float) -> Player:
    """A player whose name and look are this phone's to change."""
    player = gathering.roster.find(id)
    if player.phone != caller.phone:
        access.check_charge(gathering.state, caller, player, now)
    return player


def _ask_for_a_seat(
    gathering: Gathering, caller: Caller, wish: messages.Join | messages.Claim, now: float
) -> None:
    roster, phone = gathering.roster, caller.phone
    if phone is None:
        raise RefusalError("no_token")
    if isinstance(wish, messages.Claim):
        claims.ask(gathering, caller, phone, wish.player, now)
    # From a phone that is playing, it is a second tap unless it names one of its own people.
    elif not roster.held_by(phone) or roster.called(wish.name) in roster.belonging_to(phone):
        claims.by_name(gathering, caller, phone, wish.name, now)


def _start(
    gathering: Gathering, caller: Caller, held: Sequence[Player], cup: bool, now: float
) -> None:
    """Whoever starts for a host who has wandered off looks after the table until they are back."""
    is_host = gathering.roster.hosting in held
    if not is_host and not timers.is_host_idle(gathering, now):
        if gathering.match:
            return
        raise RefusalError("not_host")
    if not gathering.match:
        if cup and not gathering.cup:
            cups.begin(gathering, now)
        else:
            gathering.start(now)
        access.welcome_as_regulars(gathering, caller, now)
    if not is_host:
        gathering.make_host(held[0], now, on_loan=True)


def _move(
    gathering: Gathering, match: Match, phone: Phone, move: str, looks: bool, now: float
) -> News | None:
    if gathering.state.paused:
        raise RefusalError("paused")
    if match.phase != "tie":
        _check_turn(gathering, phone)
    elif not gathering.roster.is_host(phone):
        raise RefusalError("not_host")
    if move not in match.buttons:
        raise RefusalError("no_such_move")
    # A fixed hand is offered the same buttons as any other, or its holder's screen would tell.
    stays = move != "keep" and match.game.is_fixed
    gathering.state.is_untouched = False
    made = "keep" if stays else move
    if looks and match.seat_to_move is not None:
        gathering.play_and_look(match.seat_to_move, made, now)
    else:
        gathering.play(made, now)
    return News("stays") if stays else None


def _check_turn(gathering: Gathering, phone: Phone) -> Player:
    mover = gathering.mover
    if mover is None or mover.phone != phone or mover.gone:
        raise RefusalError("not_your_turn")
    return mover


def _stand_in(gathering: Gathering, match: Match, phone: Phone, now: float) -> None:
    if (due := timers.deadlines(gathering)) is None:
        raise RefusalError("paused")
    if not gathering.roster.is_host(phone) and (due.anyone is None or now < due.anyone):
        raise RefusalError("too_soon")
    gathering.play_as_bot(match, now)
