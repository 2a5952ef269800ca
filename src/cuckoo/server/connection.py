"""One WebSocket, from the handshake to the hang-up. Nothing here ever waits.

aiohttp routes the request and shakes hands. After that it would keep the request, a task and an
HTTP parser alive for each socket, so the transport moves to `websockets`' sans-I/O protocol:
that takes a fifth of the memory, and lets a message be framed once for a whole table.
"""

import asyncio
from contextlib import suppress
from typing import cast

from aiohttp import web
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

from cuckoo.server.limits import Limits

HEARTBEAT_SECONDS = 10.0
PONG_SECONDS = 5.0
CLOSING_SECONDS = 1.0


def framed(message: bytes) -> bytes:
    return Frame(Opcode.TEXT, message).serialize(mask=False)


async def shake_hands(request: web.Request) -> asyncio.Transport:
    """Accept a WebSocket and take its transport. To aiohttp, the client has then hung up."""
    transport = request.transport
    # Compression would cost eleven times the memory per socket.
    await web.WebSocketResponse(compress=False).prepare(request)
    request.protocol.transport = None
    request.protocol.connection_lost(None)
    return cast(asyncio.Transport, transport)


class Connection(asyncio.Protocol):
    __slots__ = ("_heard_at", "_is_open", "_loop", "_parts", "_timer", "_transport", "_wire")

    def __init__(self, transport: asyncio.Transport, limits: Limits) -> None:
        self._transport = transport
        self._wire = Protocol(Side.SERVER, max_size=limits.message_bytes)
        self._parts = b""
        self._is_open = True
        self._loop = asyncio.get_running_loop()
        self._heard_at = self._loop.time()
        self._timer = self._loop.call_later(HEARTBEAT_SECONDS, self.check_pulse)
        transport.set_write_buffer_limits(limits.backlog_bytes)
        transport.set_protocol(self)

    def take_frame(self, message: bytes | None) -> None:
        """Called for every frame, with the message if the frame completes one."""
        raise NotImplementedError

    def send(self, frame: bytes) -> None:
        if self._is_open:
            self._transport.write(frame)

    def close(self, code: CloseCode) -> None:
        if self._is_open:
            self._wire.send_close(code)
            self._write_replies()
            self._wind_down()

    def hang_up(self) -> None:
        self._is_open = False
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._heard_at = self._loop.time()
        self._wire.receive_data(data)
        for frame in cast("list[Frame]", self._wire.events_received()):
            message = None
            if frame.opcode in DATA_OPCODES:
                self._parts += frame.data
                if frame.fin:
                    message, self._parts = self._parts, b""
            if self._is_open:
                self.take_frame(message)
        self._write_replies()

    def pause_writing(self) -> None:
        """The client has stopped reading. It is dropped, so that it slows nobody else."""
        self.hang_up()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_open = False
        self._timer.cancel()
        # The parser and asyncio's transport each refer to themselves, and collections are rare.
        self._wire.parser.close()
        vars(self._transport).pop("_read_ready_cb", None)

    def check_pulse(self) -> None:
        """A phone that goes to sleep does not close its socket: it just stops answering."""
        if (due := self._heard_at + HEARTBEAT_SECONDS) > self._loop.time():
            self._timer = self._loop.call_at(due, self.check_pulse)
        elif self._is_open:
            self._wire.send_ping(b"")
            self._write_replies()
            self._timer = self._loop.call_later(PONG_SECONDS, self._expect_pong, self._heard_at)

    def _expect_pong(self, last_heard: float) -> None:
        if self._heard_at == last_heard:
            self.hang_up()
        else:
            self.check_pulse()

    def _write_replies(self) -> None:
        """Pings, pongs and closes, as the protocol asks."""
        for data in self._wire.data_to_send():
            if data:
                self.send(data)
            else:
                self._wind_down()
                with suppress(OSError):
                    self._transport.write_eof()

    def _wind_down(self) -> None:
        """Give the client a moment to read the goodbye, which closing at once could destroy."""
        if self._is_open:
            self._is_open = False
            self._timer.cancel()
            self._timer = self._loop.call_later(CLOSING_SECONDS, self.hang_up)
