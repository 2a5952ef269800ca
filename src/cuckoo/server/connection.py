"""One WebSocket, from the handshake to the hang-up. Sending to it never waits for the client."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from cuckoo.server.clock import Clock
from cuckoo.server.limits import Limits

FIRST_MESSAGE_SECONDS = 10.0
HEARTBEAT_SECONDS = 10.0  # Of silence before a ping. The answer gets half as long again.
CLOSING_SECONDS = 1.0

_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)
_PULSES = (WSMsgType.PING, WSMsgType.PONG)


class Connection:
    """It keeps its own heartbeat, as aiohttp's would count the server's sleep as silence."""

    __slots__ = (
        "_backlog_bytes", "_clock", "_close_code", "_deadline", "_has_spoken", "_heard_at",
        "_pinged_at", "_request", "_socket", "_transport", "_watch",
    )  # fmt: skip

    def __init__(self, request: web.Request, limits: Limits, clock: Clock) -> None:
        if request.transport is None:
            raise ConnectionResetError
        self._request = request
        self._transport = request.transport
        self._backlog_bytes = limits.backlog_bytes
        self._clock = clock
        self._has_spoken = False
        self._heard_at = clock.tick()
        self._pinged_at = 0.0
        self._watch: asyncio.TimerHandle | asyncio.Task[None] | None = None
        self._close_code: int | None = None
        self._deadline: asyncio.Timeout | None = None
        self._socket = web.WebSocketResponse(
            autoping=False,  # Pings count towards the limit on messages.
            compress=False,  # It would cost eleven times the memory per socket.
            decode_text=False,
            max_msg_size=limits.message_bytes + 1,  # aiohttp refuses a message of this very size.
            timeout=CLOSING_SECONDS,
            writer_limit=sys.maxsize,  # A client that falls behind is dropped, not waited for.
        )
        self._transport.set_write_buffer_limits(limits.backlog_bytes)

    async def listen(self, hear: Callable[[bytes | None], None]) -> None:
        """Pass on each message, and None for each ping or pong, until either side closes."""
        await self._socket.prepare(self._request)
        self._look_again(min(FIRST_MESSAGE_SECONDS, HEARTBEAT_SECONDS))
        try:
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(None) as self._deadline:
                    await self._receive(hear)
        finally:
            self._deadline = None
            if self._watch:
                self._watch.cancel()

    async def _receive(self, hear: Callable[[bytes | None], None]) -> None:
        while self._close_code is None:
            frame = await self._socket.receive()
            is_message = frame.type in _MESSAGES
            if not (is_message or frame.type in _PULSES):
                return
            self._has_spoken |= is_message
            now = self._clock.tick()
            if self._has_spoken:
                self._heard_at = now
            hear(frame.data if is_message else None)
            if frame.type is WSMsgType.PING:
                await self.send(frame.data, WSMsgType.PONG)

    def _look_again(self, delay: float) -> None:
        self._watch = asyncio.get_running_loop().call_later(delay, self._look)

    def _look(self) -> None:
        """A sleeping phone does not close its socket: it stops answering."""
        now, since = self._clock.tick(), max(self._heard_at, self._clock.awake_since)
        patience = HEARTBEAT_SECONDS if self._has_spoken else FIRST_MESSAGE_SECONDS
        if now < since + patience:
            self._look_again(since + patience - now)
        elif not self._has_spoken:
            self.close(WSCloseCode.POLICY_VIOLATION)
        elif self._pinged_at > since:
            self._transport.abort()
        else:
            self._pinged_at = now
            self._watch = asyncio.create_task(self._ping())

    async def _ping(self) -> None:
        await self.send(b"", WSMsgType.PING)
        self._look_again(HEARTBEAT_SECONDS / 2)

    async def send(self, data: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        try:
            await self._socket.send_frame(data, kind)
        except ConnectionError:
            return  # `listen` is about to find that out.
        if self._transport.get_write_buffer_size() > self._backlog_bytes:
            self._transport.abort()

    def close(self, code: int) -> None:
        """Make `listen` return. The goodbye takes time, so it is left to the listening task."""
        if self._close_code is None:
            self._close_code = code
            if self._deadline and not self._deadline.expired():
                self._deadline.reschedule(0)

    async def hang_up(self) -> web.StreamResponse:
        """Give the client a moment to read the goodbye, which closing at once could destroy."""
        await self._socket.close(code=self._close_code or WSCloseCode.POLICY_VIOLATION, drain=False)
        if self._transport.get_write_buffer_size():
            self._transport.abort()
        if lost := self._socket.exception():
            # These lead back to the socket, which would then wait for a whole search for garbage.
            lost.__traceback__ = lost.__context__ = None
        return self._socket
