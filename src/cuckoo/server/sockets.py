"""The life of one WebSocket, from the handshake to the hang-up."""

import asyncio
import sys
from hashlib import sha256

from aiohttp import WSMsgType, web

from cuckoo.engine.errors import CuckooError
from cuckoo.party import messages, views
from cuckoo.party.errors import RefusalError
from cuckoo.server.client import Client
from cuckoo.server.hall import Hall, Room
from cuckoo.server.network import Network

FIRST_MESSAGE_SECONDS = 10
HEARTBEAT_SECONDS = 10  # A phone that has gone to sleep is noticed within one and a half of these.


async def connect(hall: Hall, network: Network, request: web.Request) -> web.StreamResponse:
    if not network.is_own_page(request):
        raise web.HTTPForbidden(text="This socket was opened by another site.")
    limits = hall.door.limits
    socket = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS,
        timeout=1,
        autoping=False,  # Or pings would escape the rate limit.
        compress=False,  # It costs eleven times the memory per socket.
        decode_text=False,
        max_msg_size=limits.message_bytes + 1,
        writer_limit=sys.maxsize,  # `Client` drops a slow reader instead of waiting for it.
    )
    address = network.household(request)
    with hall.door.admit(address, hall.now()):
        await socket.prepare(request)
        if request.transport is None:
            return socket
        origin = network.guests_url(request)
        client = Client(socket, request.transport, address, origin, limits.backlog_bytes)
        try:
            await _listen(hall, client)
        except CuckooError as error:
            await client.send(views.refusal(error))
        if client.is_behind:
            client.hang_up()
        await socket.close()
    return socket


async def _listen(hall: Hall, client: Client) -> None:
    room = None
    silence = asyncio.get_running_loop().call_later(FIRST_MESSAGE_SECONDS, client.hang_up)
    try:
        while True:
            frame, now = await client.socket.receive(), hall.now()
            hall.door.messages.spend(client.number, now, "too_fast")
            if frame.type is WSMsgType.TEXT or frame.type is WSMsgType.BINARY:
                if room:
                    hall.receive(room, client, frame.data, now)
                else:
                    room = _greet(hall, client, messages.read_message(frame.data))
                    silence.cancel()
            elif frame.type is WSMsgType.PING:
                await client.send(frame.data, WSMsgType.PONG)
            elif frame.type is not WSMsgType.PONG:
                return
    finally:
        silence.cancel()
        if room:
            hall.leave(room, client)


def _greet(hall: Hall, client: Client, first: messages.Message) -> Room:
    if not isinstance(first, messages.Visit | messages.Host):
        raise RefusalError("first_message")
    # The token goes no further than this line. It is random, so a plain hash is enough.
    client.key = sha256(first.token.encode()).hexdigest() if first.token else None
    if isinstance(first, messages.Host):
        room = hall.open(first, client.key, client.address)
    else:
        room = hall.find(first.code, client.key, client.address)
    hall.enter(room, client)
    return room
