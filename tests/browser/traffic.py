"""What a phone with an empty cache fetches on the way to its first card."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from playwright.async_api import expect

from tests.browser.doors import host_as, practise_now
from tests.browser.evening import HOST, button

BUDGET = 120_000
# The page goes on fetching behind its card, so it tells the meter the moment that one is there.
SIGNAL_THE_CARD = """new MutationObserver((_, observer) => {
    if (!document.querySelector(".hand:not([hidden]) .card")) return;
    observer.disconnect();
    const request = new XMLHttpRequest();
    request.open("GET", "healthz?card", false);
    request.send();
}).observe(document, {subtree: true, childList: true, attributes: true})"""


@dataclass
class Traffic:
    bytes: int = 0  # From the server: bodies, headers and WebSocket frames.
    bytes_up: int = 0
    requests: int = 0
    elsewhere: list[str] = field(default_factory=list)
    wants_face: bool = False  # It is never sent, since no card may wait for it.
    has_card: bool = False  # From then on, nothing is counted.


async def relayed(evening, up=bytes, down=bytes):
    """Another origin for the server. All that passes goes through `up` or `down` on its way."""

    async def pump(reader, writer, through):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(through(data))
        writer.close()

    async def relay(from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", evening.config.port)
        await asyncio.gather(pump(from_phone, to_server, up), pump(from_server, to_phone, down))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    evening.callback(server.close)
    return f"http://{HOST}:{server.sockets[0].getsockname()[1]}"


async def _metered_page(evening, path):
    traffic = Traffic()

    def up(data):
        traffic.has_card |= b"healthz?card" in data
        if b"/display.ttf" in data:
            traffic.wants_face |= not traffic.has_card
            return b""
        if not traffic.has_card:
            traffic.bytes_up += len(data)
            traffic.requests += data.startswith(b"GET ")
        return data

    def down(data):
        if not traffic.has_card:
            traffic.bytes += len(data)
        return data

    origin = await relayed(evening, up, down)

    def check(request):
        if not request.url.startswith(f"{origin}/"):
            traffic.elsewhere.append(request.url)

    page = await evening.page(None)
    page.on("request", check)
    await page.add_init_script(SIGNAL_THE_CARD)
    await page.goto(origin + path)
    return page, traffic


async def practising(evening):
    page, traffic = await _metered_page(evening, "/")
    await practise_now(page)
    await expect(button(page, "You hold")).to_be_visible()
    return traffic


async def joining(evening):
    [host] = await evening.table("Ada", start=False, bots=4)
    page, traffic = await _metered_page(evening, f"/{host.code}")
    await page.get_by_role("textbox", name="Your name").fill("Bo")
    await button(page, "Join").click()
    await page.get_by_role("img", name="QR code").evaluate("qr => qr.decode()")
    await host.say("start")
    await expect(button(page, "Hold to peek")).to_be_visible()
    return traffic


async def hosting(evening):
    page, traffic = await _metered_page(evening, "/")
    await host_as(page, "Ada")
    for tap in ("Add bot", "Add bot", "Start"):
        await button(page, tap).click()
    await expect(button(page, "You hold")).to_be_visible()
    return traffic


ROUTES = {"practice": practising, "guest": joining, "host": hosting}
