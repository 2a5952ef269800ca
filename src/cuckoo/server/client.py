"""A browser or a bot on the other end of a socket: who it is, and which table it is at."""

from asyncio import Transport
from hashlib import sha256
from sys import intern

from websockets.frames import CloseCode

from cuckoo.engine.errors import CuckooError
from cuckoo.party import messages, views
from cuckoo.party.errors import RefusalError
from cuckoo.server.connection import Connection, framed
from cuckoo.server.hall import Hall, Room


class Client(Connection):
    __slots__ = ("_hall", "_room", "address", "key", "origin")

    def __init__(self, transport: Transport, hall: Hall, address: str, origin: str) -> None:
        super().__init__(transport, hall.door.limits)
        self.address = intern(address)
        self.origin = intern(origin)  # Where this client's guests can reach the server.
        self.key: str | None = None
        self._hall = hall
        self._room: Room | None = None
        hall.door.let_in(self)

    def take_frame(self, message: bytes | None) -> None:
        now = self._hall.now()
        try:
            self._hall.door.messages.spend(self, now)
            if message is None:
                return
            if self._room:
                self._hall.receive(self._room, self, message, now)
            else:
                self._room = self._greet(messages.read_message(message))
        except CuckooError as error:
            self.turn_away(error)

    def turn_away(self, error: CuckooError) -> None:
        self._hall.door.note(self.address, error)
        self.send(framed(views.refusal(error)))
        self.close(CloseCode.POLICY_VIOLATION)

    def check_pulse(self) -> None:
        if self._room:
            super().check_pulse()
        else:
            self.hang_up()  # It never said which table it wants.

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._hall.door.let_out(self)
        if self._room:
            self._hall.leave(self._room, self)

    def _greet(self, first: messages.Message) -> Room:
        if not isinstance(first, messages.Visit | messages.Host):
            raise RefusalError("first_message")
        # The token goes no further than this line. It is random, so a plain hash is enough.
        self.key = sha256(first.token.encode()).hexdigest() if first.token else None
        if isinstance(first, messages.Host):
            room = self._hall.open(first, self.key, self.address)
        else:
            room = self._hall.find(first.code, self.key, self.address)
        self._hall.enter(room, self)
        return room
