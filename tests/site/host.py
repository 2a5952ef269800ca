"""A web host that knows nothing but files, and Chromium to visit it."""

import gzip
import re
from contextlib import AsyncExitStack

from aiohttp import web
from playwright.async_api import expect

from tests.browser.doors import practise_now
from tests.browser.evening import HOST, PATIENCE, PHONE, button

BUDGET = 7_000_000
PATH = "/games/cuckoo/"
# As little as a host may know: it calls WebAssembly, like the rest, plain bytes.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
MOVES = "#move-keep, #pass-on, .cover:not([hidden]) button, .way"


class Host(AsyncExitStack):
    """Use with `async with`. What goes wrong in a page is collected in `errors`."""

    def __init__(self, browser, folder, types=TYPES):
        super().__init__()
        self.browser, self.folder, self.types = browser, folder, types
        self.errors, self.requests = [], []

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get(PATH + "{name:.*}", self._serve)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        self.push_async_callback(self.go_down)
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.url, self.insecure_url = (
            f"http://{name}:{port}{PATH}" for name in ("127.0.0.1", HOST)
        )
        return self

    async def _serve(self, request):
        file = self.folder / (request.match_info["name"] or "index.html")
        if not file.is_file():
            raise web.HTTPNotFound
        kind = self.types.get(file.suffix, "application/octet-stream")
        return web.FileResponse(file, headers={"Content-Type": kind})

    async def go_down(self):
        if self._runner.server:
            await self._runner.cleanup()

    async def phone(self, size=PHONE, **options):
        viewport = {"width": size[0], "height": size[1]}
        phone = await self.browser.new_context(
            viewport=viewport, reduced_motion="reduce", **{"locale": "en-GB", **options}
        )
        self.push_async_callback(phone.close)
        phone.set_default_timeout(2 * PATIENCE)
        phone.on("weberror", lambda failure: self.errors.append(failure.error.stack))
        phone.on("request", lambda request: self.requests.append(request.url))
        return phone

    async def visit(self, url=None, phone=None, **options):
        page = await (phone or await self.phone(**options)).new_page()
        await page.goto(url or self.url)
        return page


async def practise(page):
    """Start a game, and return the table at this phone's first turn."""
    await practise_now(page)
    return await turn(page)


async def turn(page):
    """Wait for this phone's turn, and say what the table looks like."""
    await page.locator("#move-keep").wait_for()
    return await page.evaluate(LOOK)


LOOK = """async () => {
    const { connect } = await import(new URL("static/shared/link.js", document.baseURI));
    const { newToken } = await import(new URL("static/shared/storage.js", document.baseURI));
    const hello = () => ({ type: "visit", code: location.hash.slice(1), token: newToken() });
    return new Promise((resolve) => {
        const link = connect({ hello, lost() {}, hear({ game, you }) {
            link.close();
            resolve({ turn: game.turn, round: game.round, held: you.held });
        } });
    });
}"""


async def keep(page):
    """Make a move, and return the table at the next turn."""
    move = await page.locator("#move-keep").element_handle()
    await move.click()
    await page.wait_for_function("move => !move.isConnected", arg=move)
    return await turn(page)


async def play_to_the_end(page, until="Play again"):
    """Keep every card, and settle a tie in the last way on offer."""
    over = button(page, until)
    while True:
        await page.locator(MOVES).or_(over).first.wait_for()
        if await over.count():
            return
        await page.locator(MOVES).evaluate_all("moves => moves.pop()?.click()")


async def is_told(page, words):
    await expect(page.get_by_text(re.compile(words))).to_be_visible(timeout=2 * PATIENCE)


def gzipped_size(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
