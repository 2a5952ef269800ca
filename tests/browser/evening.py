"""A real server in this process, and real Chromium pages to be its phones and TVs."""

import re
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import aiohttp
from playwright.async_api import async_playwright, expect

from cuckoo.engine.game import Game
from cuckoo.party.actions import timers
from cuckoo.server.running import Config, serving
from tests.browser.fonts import environment_with
from tests.phones import Phone

# Loopback is a secure context and a home network is not, so pages get an ordinary name.
HOST = "cuckoo.test"
SMALL_PHONE, PHONE, ON_ITS_SIDE = (320, 568), (390, 750), (667, 331)
SHORT_PHONE = (375, 553)
LAPTOP, SMALL_TV, TV = (1366, 768), (960, 540), (1920, 1080)
PATIENCE = 30_000
# Each new window would otherwise start three more renderers, which doubles the cost of a test.
UNWANTED = (
    "HttpsUpgrades",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
)
# Keeps hold of a page's socket, so that it can be made to die unannounced, as in a sleeping phone.
SPY_ON_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); window.latest = this; }
}"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
DEAFEN_SOCKET = "latest.onmessage = latest.onclose = null"


@asynccontextmanager
async def chromium(font="ordinary", flags=()):
    expect.set_options(timeout=PATIENCE)
    async with AsyncExitStack() as stack:
        playwright = await stack.enter_async_context(async_playwright())
        folder = Path(stack.enter_context(TemporaryDirectory()))
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            env=environment_with(font, folder),
            args=[
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
                "--no-proxy-server",
                f"--disable-features={','.join(UNWANTED)}",
                *flags,
            ],
        )
        yield browser
        await browser.close()


def button(page, name):
    return page.get_by_role("button", name=name)


def code_of(page):
    return re.fullmatch(r"http://.+/([A-Z]+)(/tv|#key=\w+)?", page.url)[1]


async def resize(page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})


class Evening(AsyncExitStack):
    """Use with `async with`. Whatever goes wrong inside a page is collected in `errors`."""

    def __init__(self, browser, data, pace=0.0):
        super().__init__()
        self.browser, self.config = browser, Config(data, pace=pace)
        self.errors = []
        self._sockets = []  # A socket would close if nothing referred to it.
        self._server = AsyncExitStack()

    async def __aenter__(self):
        # Players with no browser answer pings only while a test is listening to them.
        self.enter_context(patch("cuckoo.server.connection.HEARTBEAT_SECONDS", 600))
        self.push_async_callback(self.stop_server)
        await self.start_server()
        self.http = await self.enter_async_context(aiohttp.ClientSession())
        self.url = f"http://{HOST}:{self.config.port}"
        self.loopback = f"http://127.0.0.1:{self.config.port}"
        return self

    async def start_server(self):
        self.hall, self.config.port = await self._server.enter_async_context(serving(self.config))

    async def stop_server(self):
        await self._server.aclose()

    def stack(self, *decks):
        """The next rounds start with these cards, and the last seat deals first.

        More can be added to the list that it returns.
        """
        decks = list(decks)

        class Stacked(Game):
            def __init__(self, players, rules, **setup):
                super().__init__(players, rules, **setup | {"dealer": len(players) - 1})

            def deal(self, top=""):
                return super().deal(top or (decks.pop(0) if decks else ""))

        self.enter_context(patch("cuckoo.party.state.gathering.Game", Stacked))
        return decks

    def change_waits(self, **waits):
        changed = SimpleNamespace(**{**vars(timers.pacing), **waits})
        self.enter_context(patch.object(timers, "pacing", changed))

    locale = "en-GB"  # Of each new page, whatever the machine's own.
    refuses = None  # The same, for a pattern of addresses that never load.
    text_size = None  # The same, for the browser's default size of text, in pixels.

    def set_pace(self, pace):
        vars(self.hall.supplies).update(vars(replace(self.hall.supplies, pace=pace)))

    def hold_reveals(self):
        """Everything is all but instant, except that a reveal waits for the host to skip it."""
        self.set_pace(0.001)
        self.change_waits(LINGER=1e6)

    async def page(self, path="/", size=PHONE, player=None, **options):
        """A new device, which may already hold a player's seat."""
        context = await self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"reduced_motion": "reduce", "locale": self.locale, **options},
        )
        self.push_async_callback(context.close)
        context.set_default_timeout(PATIENCE)
        if self.refuses:
            await context.route(self.refuses, lambda route: route.abort())
        if player:
            key = f"cuckoo.token.{player.code}"
            await context.add_init_script(f"localStorage['{key}'] = '{player.token}'")
        page = await context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._hear_console)
        if self.text_size:
            tools = await context.new_cdp_session(page)
            await tools.send("Page.setFontSizes", {"fontSizes": {"standard": self.text_size}})
        if path:
            await page.goto(self.url + path)
        return page

    def _hear_console(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    async def guest(self, code, name, **options):
        page = await self.page(f"/{code}", **options)
        await page.get_by_role("textbox", name="Your name").fill(name)
        await button(page, "Join").click()
        await expect(button(page, "Menu")).to_be_visible()
        return page

    def socket(self):
        """A player with no browser."""
        self._sockets.append(Phone(self.http, self.loopback))
        return self._sockets[-1]

    async def table(self, *names, start=True, **wishes):
        """Seats players with no browsers, the first as host. `look_at` gives one a screen."""
        host = await self.socket().host(names[0], **wishes)
        players = [host] + [await self.socket().join(host.code, name) for name in names[1:]]
        if start:
            await host.say("start")
            await host.until(lambda: host.game)
        return players

    async def look_at(self, player, **options):
        page = await self.page(f"/{player.code}", player=player, **options)
        await expect(button(page, "Menu")).to_be_visible()
        return page


async def move(player, name):
    """Make a move for a player with no browser, once it is their turn."""
    await player.catch_up()
    await player.until(lambda: player.is_to_move)
    turn = player.game["turn"]
    await player.say("move", turn=turn, move=name)
    await player.until(lambda: not player.game or player.game["turn"] != turn)


async def skip_reveal(host):
    await host.catch_up()
    await host.say("skip", turn=host.game["turn"])
    await host.catch_up()
