"""One open socket. Sending never waits, so a client that has stopped reading slows nobody."""

from asyncio import Transport
from itertools import count

from aiohttp import WSMsgType, web

_NUMBERS = count()


class Client:
    __slots__ = ("_backlog", "_transport", "address", "key", "number", "origin", "socket")

    def __init__(
        self,
        socket: web.WebSocketResponse[bool],
        transport: Transport,
        address: str,
        origin: str,
        backlog: int,
    ) -> None:
        self.number = next(_NUMBERS)
        self.socket = socket
        self.address = address
        self.origin = origin  # Where this client's guests can reach the server.
        self.key: str | None = None
        self._transport = transport
        self._backlog = backlog

    async def send(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self._transport.get_write_buffer_size() > self._backlog:
            self.hang_up()
            return
        try:  # noqa: SIM105 (`suppress` is slower, and this runs for every seat on every move)
            await self.socket.send_frame(message, kind)
        except ConnectionError:
            pass  # Its reader is about to find out.

    def hang_up(self) -> None:
        """Drop the connection now. A polite close would wait for the client to read."""
        self._transport.abort()

    @property
    def is_behind(self) -> bool:
        return self._transport.get_write_buffer_size() > 0
