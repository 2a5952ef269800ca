"""Every URL that the server answers."""

import asyncio
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from cuckoo.hall import resources
from cuckoo.hall.coaching import Slow, is_todays_puzzle
from cuckoo.hall.codes import read_code
from cuckoo.hall.rooms import Visitor
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.server import assets
from cuckoo.server.connection import Connection
from cuckoo.server.limits import LimitError
from cuckoo.server.network import UNCACHED, Network, bearer
from cuckoo.server.polling import Polling
from cuckoo.server.switchboard import Switchboard
from cuckoo.server.thinker import Asker
from cuckoo.server.websocket import WebSocket
from cuckoo.text import language
from cuckoo.text.phrase import Phrase, phrase

DOWNLOAD_SECONDS = 300
_CHUNK_BYTES = 8192

_CODE = "/{code:[A-Za-z]{4,6}}"
_GAME = _CODE + "/games/{number:[0-9]{1,9}}"
# No code has a vowel, and a sentence round a link leaves its punctuation on the end.
_PLACE = re.compile(
    r"/(?P<code>[b-df-hj-np-tv-z]{4,6})?(?P<tv>(?(code)/)tv)?[\W_]*", re.IGNORECASE | re.ASCII
)
_STATUS = {"members_only": 403, "not_operator": 403, "not_read": 503, "damaged": 500}
_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'{sockets}; base-uri 'self'; form-action 'none'; "
    "frame-ancestors 'none'"
)


def _refuse(request: web.Request, status: int, why: Phrase) -> web.Response:
    code = assets.language_of(request)
    headers = {"Content-Language": code, "Vary": "Accept-Language, Cookie", **UNCACHED}
    return web.Response(status=status, text=language(code).say(why), headers=headers)


def _chunks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """A piece may be one line, which costs more to send than to make."""
    chunk = b""
    for piece in pieces:
        if len(chunk := chunk + piece) >= _CHUNK_BYTES:
            yield chunk
            chunk = b""
    yield chunk


class Site:
    def __init__(self, switchboard: Switchboard, network: Network) -> None:
        self.switchboard = switchboard
        self.hall, self.checks = switchboard.hall, switchboard.checks
        self.network = network

    def app(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=1)
        app.on_response_prepare.append(self._sign)
        app.add_routes(
            [
                web.get("/ws", self._socket),
                *Polling(self.switchboard, self._admit).routes(),
                web.get("/healthz", self._health),
                web.get("/static/{name:.+}", self._asset),
                web.get(r"/{name:(catalogue|edition|sheets)\.json}", self._asset),
                web.get(_CODE + "/qr.svg", self._qr_code),
                web.get("/tables", self._download),
                web.get("/sheet/{settings:.+}", self._download),
                web.get(_GAME, self._download),
                web.get(_GAME + "/record", self._download),
                web.get(_GAME + "/review{seat:(/[0-9]{1,2})?}", self._think),
                web.get("/puzzles/{which:.+}", self._think),
                web.get(_CODE + "/{part:(summary|export|history|evenings/).*}", self._download),
                web.get(_CODE + "/interlude", self._download),
                web.get(r"/{anything:[\s\S]*}", self._page),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self.network.admits(request):
            return _refuse(request, 403, phrase("screens.home_network_only"))
        if not _HOST.fullmatch(self.network.host(request)):  # It is echoed in links and a header.
            raise web.HTTPBadRequest(text="The Host header is not a host name.")
        try:
            response = await handler(request)
        except RefusalError as error:
            self.checks.note(self.network.household(request), error)
            status = 429 if isinstance(error, LimitError) else _STATUS.get(error.code, 404)
            response = _refuse(request, status, error.phrase)
        except ConnectionError:
            response = web.Response(status=400)  # Never sent: the client has hung up.
        return response

    async def _sign(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update({"X-Content-Type-Options": "nosniff", "Server": "Cuckoo"})
        if response.content_type == "text/javascript":
            # A first card takes fifty scripts, and a script cannot be mistaken for anything worse.
            del response.headers["X-Content-Type-Options"], response.headers["Server"]

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        socket = WebSocket(request, self.checks.limits, self.switchboard.clock)
        await self.switchboard.attend(self._admit(request, socket))
        return await socket.hang_up()

    def _admit(self, request: web.Request, connection: Connection) -> Visitor:
        self.network.warn_of_untrusted_proxy(request)
        if not self.network.is_own_page(request):
            raise web.HTTPForbidden(text="This connection was opened by another site.")
        visitor = Visitor(self._count(request), self.network.guests_url(request))
        self.switchboard.admit(visitor, connection)
        return visitor

    async def _page(self, request: web.Request) -> web.Response:
        """The same page for every code, so that it tells a guesser nothing."""
        place, host = _PLACE.fullmatch(request.path), self.network.host(request)
        if place:
            tidy = (place["code"] or "").upper() + (place["tv"] or "").lower()
            path, mark, query = request.rel_url.raw_path_qs.partition("?")
            if path != f"/{tidy}":
                raise web.HTTPFound(assets.way_to_root(request) + tidy + mark + query)
        response = assets.page(request, is_found=bool(place))
        # Older Safari does not count a page's own WebSocket as 'self'.
        # A policy has no way to write an IPv6 address.
        own_sockets = "" if "[" in host else f" ws://{host} wss://{host}"
        response.headers["Content-Security-Policy"] = _POLICY.format(sockets=own_sockets)
        response.headers["Referrer-Policy"] = "same-origin"
        return response

    async def _asset(self, request: web.Request) -> web.Response:
        response = assets.respond(request)
        return await self._page(request) if response is None else response

    async def _health(self, request: web.Request) -> web.Response:
        if complaint := self.hall.health.complaint():
            return web.Response(status=503, text=f"{complaint}\n")
        return web.Response(text="ok\n")

    async def _qr_code(self, request: web.Request) -> web.Response:
        """As with the page, any code gets one."""

        def draw() -> bytes:
            import segno  # Its import would slow start-up.

            link = resources.link(self.hall, read_code(request.match_info["code"]), bearer(request))
            qr, image = segno.make_qr(f"{self.network.guests_url(request)}/{link}"), io.BytesIO()
            qr.save(image, kind="svg", light="white", omitsize=True, xmldecl=False)
            return image.getvalue()

        image = await self.switchboard.turns.take(self._count(request), draw)
        response = web.Response(body=image, content_type="image/svg+xml", headers=UNCACHED)
        response.enable_compression()
        return response

    async def _download(self, request: web.Request) -> web.StreamResponse:
        """No faster than the client reads, so that a game is never in memory all at once."""
        household, take_turn = self._count(request), self.switchboard.turns.take
        read = partial(resources.read, self.hall, request.path, household, bearer(request))
        resource = await take_turn(household, read)
        response = web.StreamResponse(headers=UNCACHED)
        response.content_type, response.charset = "application/json", "utf-8"
        if resource.filename:
            response.headers["Content-Disposition"] = f'attachment; filename="{resource.filename}"'
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                await response.prepare(request)
                chunks = _chunks(resource.pieces if request.method == "GET" else ())
                while chunk := await take_turn(household, partial(next, chunks, b"")):
                    await response.write(chunk)
        except (ConnectionError, TimeoutError, RefusalError):
            if request.transport:
                request.transport.abort()
        return response

    async def _think(self, request: web.Request) -> web.Response:
        """A review or a puzzle. Work that nobody is waiting for any more is dropped."""
        household, reviewer = self.network.household(request), self.switchboard.reviewer

        def prepare() -> Callable[[], bytes | None]:
            slow = resources.read(self.hall, request.path, household, bearer(request)).pieces
            assert isinstance(slow, Slow)
            return slow.work

        if is_todays_puzzle(request.path, self.hall.now()):
            piece = await reviewer.do_once(request.path, prepare)
        else:
            asker = Asker(self._count(request), read_code(request.match_info.get("code", "")))
            piece = await reviewer.do(asker, prepare, lambda: request.transport is not None)
        return web.json_response(body=Slow.checked(piece), headers=UNCACHED)

    def _count(self, request: web.Request) -> str:
        household = self.network.household(request)
        self.checks.requests.spend(household, self.hall.now())
        return household
