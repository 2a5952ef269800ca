"""Who is told what. It remembers what it has told, and sends whatever differs from that.

So nothing that changes a table has to say what it changed, and a change that somebody cannot see
sends them nothing at all: even an empty message would tell them that something happened.
"""

from enum import Enum, auto

from msgspec import UNSET, json

from cuckoo.party import views
from cuckoo.party.events import Connection, Letter, Phone
from cuckoo.party.gathering import Gathering
from cuckoo.party.timers import Deadlines
from cuckoo.party.updates import Update, You

encode = json.Encoder().encode
_NOTHING = Update()


class Reach(Enum):
    """How much an event can have changed."""

    TURN = auto()  # Whose turn it is, and who holds what.
    ROUND = auto()  # A deal or a showdown.
    ANYTHING = auto()


class Audience:
    def __init__(self, gathering: Gathering) -> None:
        self._gathering = gathering
        self._told = Update()
        self._moment: object = None
        self._phones: dict[Phone | None, tuple[You, list[Connection]]] = {}

    def admit(
        self, connection: Connection, address: str, due: Deadlines | None, now: float
    ) -> Letter:
        """Everything, for a connection that has just arrived. The others must be told first."""
        gathering, told = self._gathering, self._told
        phone, match = gathering.presence.phones[connection], gathering.match
        you, connections = self._phones.setdefault(phone, (views.you(gathering, phone, now), []))
        connections.append(connection)
        game, facts = views.game(gathering, due, now), match.facts if match else []
        whole = Update(
            address, told.table, told.tally, game, told.reveal, told.ending, facts, you=you
        )
        return Letter([connection], encode(whole))

    def dismiss(self, connection: Connection) -> None:
        phone = self._gathering.presence.phones[connection]
        _, connections = self._phones[phone]
        connections.remove(connection)
        if not connections:
            del self._phones[phone]

    def tell(self, due: Deadlines | None, now: float, reach: Reach) -> list[Letter]:
        update = self._update(due, now, reach)
        public = b"" if update == _NOTHING else encode(update)
        gathering, match, letters, others = self._gathering, self._gathering.match, [], []
        is_a_step = reach is not Reach.ANYTHING
        new_hands = match.game.new_hands if match else ()
        for phone, (told, connections) in self._phones.items():
            you = told
            if not is_a_step or len(told.players) > 1:
                you = views.you(gathering, phone, now)
            elif match and told.players and (reach is Reach.ROUND or told.seat in new_hands):
                you = views.in_the_round(gathering, match, told, told.players[0])
            if you is told or you == told:
                others += connections
                continue
            self._phones[phone] = you, connections
            # The public part is encoded once, however many phones it goes to.
            opening = public[:-1] + b"," if public else b"{"
            letters.append(Letter(connections.copy(), b'%b"you":%b}' % (opening, encode(you))))
        if public and others:
            letters.append(Letter(others, public))
        return letters

    def _update(self, due: Deadlines | None, now: float, reach: Reach) -> Update:
        gathering, told, update = self._gathering, self._told, Update()
        match = gathering.match
        # A countdown differs every time that it is read, so its deadline is compared instead.
        moment = match and (match.turn, match.players, match.faces, match.open_calls, due)
        if moment != self._moment:
            self._moment, update.game = moment, views.game(gathering, due, now)
        if reach is not Reach.TURN and (reveal := views.reveal(gathering)) is not told.reveal:
            told.reveal = update.reveal = reveal
        if reach is Reach.ANYTHING:
            if (table := views.table(gathering)) != told.table:
                told.table = update.table = table
            if (tally := views.tally(gathering)) != told.tally:
                told.tally = update.tally = tally
            if (ending := gathering.state.ending) is not told.ending:
                told.ending = update.ending = ending
        facts, news = gathering.take_events()
        update.facts, update.news = facts or UNSET, news or UNSET
        return update
