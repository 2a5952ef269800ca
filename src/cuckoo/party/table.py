"""A table's one entrance."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from cuckoo.engine.errors import CuckooError
from cuckoo.engine.rules import Sips
from cuckoo.party import (
    attendance,
    circles,
    claims,
    evenings,
    events,
    guests,
    host,
    messages,
    timers,
    views,
)
from cuckoo.party.audience import Audience, Reach, encode
from cuckoo.party.errors import RefusalError
from cuckoo.party.events import Connection, Letter, Outcome, Phone, Save
from cuckoo.party.gathering import Gathering
from cuckoo.party.house import House
from cuckoo.party.log import write
from cuckoo.party.state import State
from cuckoo.party.thinking import Thinking
from cuckoo.party.updates import Update

_PONG = Update()
_CATCHING_UP = 0.25  # Seconds after a stall, for what was said during it to arrive.


class _Moment(NamedTuple):
    turn: int
    phase: str
    last_used: float


class Table:
    def __init__(
        self, code: str, house: House, now: float, state: str = "", log: Sequence[str] = ()
    ) -> None:
        """A new table, which waits for `Opened`; or the one that saved this `state` and `log`.

        If those are damaged, it raises `ValueError` or `LookupError`.
        """
        self.code = code
        kept = json.decode(state, type=State) if state else State({})
        self._gathering = Gathering(code, house, kept, log, now)
        self._audience = Audience(self._gathering)
        self._thinking = Thinking(self._gathering)
        self._saved = state.encode()
        self._split: messages.Split | None = None  # While it waits for a code.

    def seats(self, phone: Phone | None) -> bool:
        """Whether anyone at this table is playing from this phone."""
        return bool(self._gathering.roster.held_by(phone))

    def take(self, event: events.Event, now: float) -> Outcome:
        gathering, before = self._gathering, self._moment()
        outcome, reply = Outcome([], [], None), None
        match event:
            case events.Said(connection, data):
                reply = self._hear(connection, data, now)
            case events.Woke():
                timers.wake(gathering, now)
            case events.Stalled():
                attendance.resume(gathering, now)
                # A move may have been waiting all along, and would outdate anything told now.
                return Outcome([], [], now + _CATCHING_UP)
            case events.Opened(wish, phone):
                host.open_table(gathering, phone, wish, now)
            case events.Arrived(connection, phone, _, hidden):
                attendance.arrive(gathering, connection, phone, hidden, now)
            case events.Departed(connection):
                self._audience.dismiss(connection)
                attendance.depart(gathering, connection, now)
                if not (gathering.presence.phones or gathering.state.last_game):
                    self._saved = b""  # Saving a lobby starts its day of grace afresh.
            case events.CodeGiven(code) if self._split:
                twin = circles.move(gathering, self._split, code)
                outcome.saves.append(Save(code, False, write(twin)))
        if gathering.is_deleted:
            goodbye = refusal_letter(RefusalError("deleted"), gathering.house)
            return Outcome([], [Letter(list(gathering.presence.phones), goodbye)], None, True)
        if not gathering.match:
            evenings.let_off_the_missing(gathering, now)
        if gathering.claims:
            claims.settle(gathering, now)

        reach = self._reach(before, reply)
        state = self._unsaved_state() if reach is Reach.ANYTHING else None
        outcome.saves += gathering.journal.take(self.code, gathering.state.last_game > 0, state)
        due = timers.deadlines(gathering)
        outcome.letters = self._audience.tell(due, now, reach)
        if isinstance(event, events.Arrived):
            outcome.letters.append(self._audience.admit(event.connection, event.address, due, now))
        elif isinstance(event, events.Said) and reply:
            outcome.letters.append(Letter([event.connection], encode(reply)))
        elif isinstance(event, events.Answered):
            outcome.letters += self._thinking.hear(event)
        outcome.letters += self._thinking.hints()
        outcome.thought = self._thinking.wanted()
        outcome.needs_code = isinstance(event, events.Said) and self._split is not None
        outcome.wake = timers.next_wake(gathering, due, now)
        return outcome

    def _moment(self) -> _Moment | None:
        match = self._gathering.match
        return _Moment(match.turn, match.phase, self._gathering.state.last_used) if match else None

    def _reach(self, before: _Moment | None, reply: Update | None) -> Reach:
        """Nearly every event is a ping or one step of a game, which need no search for changes."""
        gathering, match = self._gathering, self._gathering.match
        if reply is _PONG:
            return Reach.TURN
        if not (before and match) or gathering.news or match.turn != before.turn + 1:
            return Reach.ANYTHING
        if before.last_used != gathering.state.last_used:
            return Reach.ANYTHING
        if before.phase == match.phase == "turn":
            return Reach.TURN
        # A showdown scores predictions, and a water break can change the table's advice.
        return (
            Reach.ANYTHING if match.predicted or gathering.rules.sips != Sips.OFF else Reach.ROUND
        )

    def _unsaved_state(self) -> str | None:
        saved, self._saved = self._saved, encode(self._gathering.state)
        return None if saved == self._saved else self._saved.decode()

    def _hear(self, connection: Connection, data: bytes, now: float) -> Update | None:
        """Act on a message. Returns any answer for its sender alone."""
        gathering, self._split = self._gathering, None
        phone = gathering.presence.phones[connection]
        try:
            message = messages.read_message(data)
            if isinstance(message, messages.Ping):
                return _PONG
            if isinstance(message, messages.Hide):
                attendance.show(gathering, connection, message.on, now)
                return None
            attendance.notice(gathering, phone, now)
            if isinstance(message, messages.HostPower):
                host.use_power(gathering, phone, message, now)
                if isinstance(message, messages.Split) and not gathering.state.twin:
                    self._split = message
            elif isinstance(message, messages.Hint):
                if guests.wants_hint(gathering, phone, message.turn):
                    return self._thinking.ask_for_hint(connection)
            elif news := guests.receive(gathering, phone, message, now):
                return Update(news=[news])
            elif isinstance(message, messages.Join):
                attendance.notice(gathering, phone, now)  # The table knows this phone only now.
        except CuckooError as error:
            return Update(error=views.refusal(error, gathering.house.english))
        return None


def refusal_letter(error: CuckooError, house: House) -> bytes:
    """For a home that has to turn a client away itself."""
    return encode(Update(error=views.refusal(error, house.english)))
