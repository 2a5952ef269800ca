"""A table's one entrance."""

from collections.abc import Sequence

from msgspec import Struct, json

from cuckoo.engine.errors import CuckooError
from cuckoo.engine.rules import Sips
from cuckoo.party import views
from cuckoo.party.actions import (
    access,
    attendance,
    circles,
    claims,
    cups,
    evenings,
    guests,
    host,
    timers,
)
from cuckoo.party.audience import Audience, Reach, encode
from cuckoo.party.protocol import events, messages
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.events import Connection, Letter, Outcome, Save
from cuckoo.party.protocol.updates import Update
from cuckoo.party.state.gathering import Gathering
from cuckoo.party.state.log import write
from cuckoo.party.state.saved import State
from cuckoo.party.state.supplies import Supplies
from cuckoo.party.thinking import Thinking

_PONG = Update()
_CATCHING_UP = 0.25  # Seconds after a stall, for what was said during it to arrive.


class _Moment(Struct):
    turn: int
    phase: str
    state: object  # All of it that a step of a game can change.


class Table:
    def __init__(
        self, code: str, supplies: Supplies, now: float, state: str = "", log: Sequence[str] = ()
    ) -> None:
        """A new table, which waits for `Opened`; or the one that saved this `state` and `log`.

        If those are damaged, it raises `ValueError` or `LookupError`.
        """
        self.code = code
        self.state = json.decode(state, type=State) if state else State({})
        """For looking only."""
        self._gathering = Gathering(code, supplies, self.state, log, now)
        self._audience = Audience(self._gathering)
        self._thinking = Thinking(self._gathering)
        self._saved = state.encode()
        self._glanced: object = None
        self._split: messages.Split | None = None  # While it waits for a code.

    def take(self, event: events.Event, now: float) -> Outcome:
        gathering, before = self._gathering, self._moment()
        outcome, reply, is_idle = Outcome([], [], None), None, False
        match event:
            case events.Said(connection, data):
                reply, is_idle = self._hear(connection, data, now)
            case events.Woke():
                timers.wake(gathering, now)
            case events.Stalled(seconds):
                if seconds < 0:
                    gathering.set_back(-seconds)
                attendance.resume(gathering, now)
                # A move may have been waiting all along, and would outdate anything told now.
                return Outcome([], [], now + _CATCHING_UP)
            case events.Opened():
                host.open_table(gathering, event, now)
            case events.Arrived(connection, caller, _, hidden):
                attendance.arrive(gathering, connection, caller, hidden, now)
                is_idle = True
            case events.Departed(connection):
                self._audience.dismiss(connection)
                attendance.depart(gathering, connection, now)
                is_idle = bool(gathering.presence.callers) or self.state.was_played
                if not is_idle:
                    self._saved = b""  # Saving a lobby starts its day of grace afresh.
            case events.CodeGiven(code) if self._split:
                twin = circles.move(gathering, self._split, event, now)
                outcome.saves.append(Save(code, False, write(twin)))
            case events.Recalled():
                circles.recall(gathering, event, now)
        if gathering.is_deleted:
            goodbye = refusal_letter(RefusalError("deleted"), gathering.supplies)
            return Outcome([], [Letter(list(gathering.presence.callers), goodbye)], None, True)

        reach = self._reach(before) or self._look_round(is_idle, now)
        state = self._saved.decode() if reach is Reach.ANYTHING else None
        outcome.saves += gathering.journal.take(self.code, self.state.was_played, state)
        due = timers.deadlines(gathering)
        outcome.letters = self._audience.tell(due, now, reach)
        if isinstance(event, events.Arrived):
            outcome.letters.append(self._audience.admit(event.connection, event.address, due, now))
        elif isinstance(event, events.Said):
            outcome.letters += [Letter([event.connection], encode(reply))] if reply else ()
            if self._split:
                outcome.second_table = circles.second_table(gathering, self._split, now)
        elif isinstance(event, events.Answered):
            outcome.letters += self._thinking.hear(event)
        outcome.letters += self._thinking.hints()
        outcome.thought = self._thinking.wanted()
        if gathering.recalls:
            outcome.recalls, gathering.recalls = gathering.recalls, []
        outcome.wake = timers.next_wake(gathering, due, now)
        return outcome

    def _moment(self) -> _Moment | None:
        match, state = self._gathering.match, self.state
        touched = state.last_used, state.is_untouched, state.tally.began_at
        return _Moment(match.turn, match.phase, touched) if match else None

    def _reach(self, before: _Moment | None) -> Reach | None:
        """Of one step of a game, which needs no search for changes. None for any other event."""
        gathering, match, after = self._gathering, self._gathering.match, self._moment()
        if not (before and after and match) or gathering.news:
            return None
        if after.turn != before.turn + 1 or after.state != before.state:
            return None
        if before.phase == after.phase == "turn":
            return Reach.TURN
        # A showdown scores predictions, and a water break can change the table's advice.
        return None if match.predicted or gathering.rules.sips != Sips.OFF else Reach.ROUND

    def _look_round(self, is_idle: bool, now: float) -> Reach:
        """Find what has changed. If nothing has, no view is worked out for anybody.

        An idle event can have changed the state only together with something in `_glance`.
        """
        gathering = self._gathering
        if is_idle and not gathering.news and self._glance(now) == self._glanced:
            return Reach.NOTHING
        if not gathering.match:
            evenings.let_off_the_missing(gathering, now)
        claims.settle(gathering, now)
        cups.prepare(gathering, now)
        saved, self._saved = self._saved, encode(self.state)
        glanced, self._glanced = self._glanced, self._glance(now)
        if saved != self._saved:
            return Reach.ANYTHING
        is_same = glanced == self._glanced and not (gathering.news or gathering.journal.is_unsaved)
        return Reach.NOTHING if is_same else Reach.COMPANY

    def _glance(self, now: float) -> object:
        gathering, state = self._gathering, self.state
        return (
            list(map(gathering.presence.is_here, state.roster.circle)),
            [(claim.id, claim.refused_at) for claim in gathering.claims.values()],
            timers.is_host_idle(gathering, now),
            state.last_used,
            state.ending is None,
        )

    def _hear(self, connection: Connection, data: bytes, now: float) -> tuple[Update | None, bool]:
        """Act on a message. Returns any answer for its sender alone, and whether it was idle."""
        gathering, self._split = self._gathering, None
        caller, reply = gathering.presence.callers[connection], None
        try:
            message = messages.read_message(data)
            if isinstance(message, messages.Ping):
                return _PONG, True
            if isinstance(message, messages.Hide):
                attendance.show(gathering, connection, message.on, now)
                return None, True
            attendance.notice(gathering, caller.phone, now)
            access.check(self.state, caller, message, now)
            if isinstance(message, messages.HostPower):
                host.use_power(gathering, caller, message, now)
                if isinstance(message, messages.Split) and not self.state.twin:
                    self._split = message
            elif isinstance(message, messages.Hint):
                if guests.wants_hint(gathering, caller.phone, message.turn):
                    reply = self._thinking.ask_for_hint(connection)
            elif news := guests.receive(gathering, caller, message, now):
                reply = Update(news=[news])
        except CuckooError as error:
            return Update(error=views.refusal(error, gathering.supplies.english)), True
        return reply, False


def refusal_letter(error: CuckooError, supplies: Supplies) -> bytes:
    """For a home that has to turn a client away itself."""
    return encode(Update(error=views.refusal(error, supplies.english)))
