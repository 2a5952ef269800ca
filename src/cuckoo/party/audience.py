"""Who is told what. It remembers what it has told, and sends whatever differs from that.

So nothing that changes a table has to say what it changed, and a change that somebody cannot see
sends them nothing at all: even an empty message would tell them that something happened.
"""

from enum import IntEnum, auto

from msgspec import UNSET, Struct, UnsetType, json
from msgspec.structs import replace

from cuckoo.party import views
from cuckoo.party.actions.timers import Deadlines, next_cup_game
from cuckoo.party.protocol.events import Caller, Connection, Letter
from cuckoo.party.protocol.updates import Access, CupView, TableView, Update, You
from cuckoo.party.state.gathering import Gathering

encode = json.Encoder().encode
_NOTHING = Update()


class Reach(IntEnum):
    """How much an event can have changed. Comparing everything instead slows every move."""

    NOTHING = auto()  # But a deadline.
    TURN = auto()  # Whose turn it is, and who holds what.
    ROUND = auto()  # A deal or a showdown.
    COMPANY = auto()  # Anything but the table's stored state, and so who may do what.
    ANYTHING = auto()


class _Listener(Struct):
    """The connections that have shown the same secrets, and what they were last told."""

    you: You
    access: Access
    connections: tuple[Connection, ...] = ()


class Audience:
    def __init__(self, gathering: Gathering) -> None:
        self._gathering = gathering
        self._told = Update()
        self._moment: object = None
        self._cup: tuple[CupView | None, float | None] = None, None
        self._listeners: dict[Caller, _Listener] = {}

    def admit(
        self, connection: Connection, address: str, due: Deadlines | None, now: float
    ) -> Letter:
        """Everything, for a connection that has just arrived. The others must be told first."""
        gathering, told = self._gathering, self._told
        caller, match = gathering.presence.callers[connection], gathering.match
        you, access = views.you(gathering, caller, now), views.access_of(gathering, caller, now)
        self._listeners.setdefault(caller, _Listener(you, access)).connections += (connection,)
        game, facts = views.game(gathering, due, now), match.facts if match else []
        table = self._table_for(access)
        cup = views.counting_down(*self._cup, now)
        whole = Update(address, table, told.tally, cup, game, told.reveal, told.ending, facts)
        return Letter([connection], encode(replace(whole, you=you, access=access)))

    def dismiss(self, connection: Connection) -> None:
        caller = self._gathering.presence.callers[connection]
        listener = self._listeners[caller]
        listener.connections = tuple(it for it in listener.connections if it != connection)
        if not listener.connections:
            del self._listeners[caller]

    def tell(self, due: Deadlines | None, now: float, reach: Reach) -> list[Letter]:
        update = self._update(due, now, reach)
        if reach >= Reach.COMPANY:
            return self._tell_each(update, now, reach)
        public = b"" if update == _NOTHING else encode(update)
        if reach is Reach.NOTHING and not public:
            return []
        gathering, match, letters = self._gathering, self._gathering.match, []
        others: list[Connection] = []
        is_for_all, new_hands = reach is Reach.ROUND, match.game.new_hands if match else ()
        for caller, listener in self._listeners.items():
            you = told = listener.you
            if len(told.players) > 1:
                you = views.you(gathering, caller, now)
            elif (is_for_all or told.seat in new_hands) and match and told.players:
                you = views.in_the_round(gathering, match, told, told.players[0])
            if you is told or you == told:
                others += listener.connections
                continue
            listener.you = you
            letters.append(Letter(listener.connections, _joined(public, Update(you=you))))
        if public and others:
            letters.append(Letter(others, public))
        return letters

    def _tell_each(self, update: Update, now: float, reach: Reach) -> list[Letter]:
        table, update.table = update.table, UNSET
        public = b"" if update == _NOTHING else encode(update)
        letters = []
        for caller, listener in self._listeners.items():
            own, had_names = Update(), "read" in listener.access.may
            if (you := views.you(self._gathering, caller, now)) != listener.you:
                listener.you = own.you = you
            if reach is Reach.ANYTHING:
                access = views.access_of(self._gathering, caller, now)
                if access != listener.access:
                    listener.access = own.access = access
            if table is not UNSET or had_names != ("read" in listener.access.may):
                own.table = self._table_for(listener.access)
            if data := public if own == _NOTHING else _joined(public, own):
                letters.append(Letter(listener.connections, data))
        return letters

    def _table_for(self, access: Access) -> TableView | UnsetType:
        table = self._told.table
        return table if table is UNSET or "read" in access.may else replace(table, absent=[])

    def _update(self, due: Deadlines | None, now: float, reach: Reach) -> Update:
        gathering, told, update = self._gathering, self._told, Update()
        match = gathering.match
        # A countdown differs every time that it is read, so its deadline is compared instead.
        moment = match and (match.turn, match.players, match.faces, match.open_calls, due)
        if moment != self._moment:
            self._moment, update.game = moment, views.game(gathering, due, now)
        if reach >= Reach.ROUND and (reveal := views.reveal(gathering)) is not told.reveal:
            told.reveal = update.reveal = reveal
        if reach >= Reach.COMPANY:
            if (table := views.table(gathering)) != told.table:
                told.table = update.table = table
            if (tally := views.tally(gathering)) != told.tally:
                told.tally = update.tally = tally
            if (ending := gathering.state.ending) is not told.ending:
                told.ending = update.ending = ending
        if match is None or reach >= Reach.COMPANY:
            cup = views.cup(gathering), next_cup_game(gathering)
            if cup != self._cup:
                self._cup, update.cup = cup, views.counting_down(*cup, now)
        facts, news = gathering.take_events()
        update.facts, update.news = facts or UNSET, news or UNSET
        return update


def _joined(public: bytes, own: Update) -> bytes:
    """The public part is encoded once, however many phones it goes to."""
    return b"%b,%b" % (public[:-1], encode(own)[1:]) if public else encode(own)
