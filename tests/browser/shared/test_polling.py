"""Pages on a network that blocks WebSockets."""

import asyncio
from unittest.mock import patch

import pytest
from playwright.async_api import expect

from tests.browser.blocking import WAYS, Blocker
from tests.browser.doors import host_as
from tests.browser.evening import button, move
from tests.browser.tour import seen
from tests.browser.traffic import BUDGET, joining
from tests.polling import PollingPhone

pytestmark = pytest.mark.asyncio(loop_scope="session")

NOTE_HASTY_CLOSES = """const {close} = WebSocket.prototype;
WebSocket.prototype.close = function () {
    if (this.readyState === WebSocket.CONNECTING) reportError(new Error("closed too soon"));
    close.call(this);
}"""
OUT_OF_SIGHT = "Object.defineProperty(document, 'hidden', {value: true})"


async def blocked_guest(evening, way):
    """Bo looks at a game in which Ada is to move, on a page whose clock can be moved on."""
    evening.stack("2c 9h")
    ada, bo = await evening.table("Ada", "Bo")
    await bo.socket.close()
    blocker = await Blocker(way).open(evening)
    page = await evening.page(None, player=bo)
    await page.add_init_script(NOTE_HASTY_CLOSES)
    await page.clock.install()
    await page.goto(f"{blocker.url}/{ada.code}")
    await seen(page, "Ada is deciding")
    await expect(page.locator(".ring")).to_be_visible()  # The page has nothing more to fetch.
    return ada, page, blocker


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


@pytest.mark.parametrize(
    "way", [WAYS[0], *(pytest.param(way, marks=pytest.mark.slow) for way in WAYS[1:])]
)
async def test_a_guest_plays_and_is_missed_on_closing_the_tab(evening, way):
    ada, page, blocker = await blocked_guest(evening, way)
    await move(ada, "swap")
    await button(page, "Keep").click()
    await expect(page.locator("header").get_by_role("img", name="2 lives")).to_be_visible()
    assert all(path.startswith("/club/") for path in blocker.requests)
    await ada.catch_up()
    await page.close()
    await ada.until(lambda: ada.table["players"][1].get("away"))


async def test_a_page_whose_socket_works_never_loads_the_fallback(evening):
    _, _, blocker = await blocked_guest(evening, None)
    assert [path for path in blocker.requests if "poll" in path] == []


@pytest.mark.slow
@pytest.mark.parametrize("way", ["deaf", "refused"])
async def test_a_host_opens_one_table_and_adds_one_bot_though_answers_are_lost(evening, way):
    blocker = await Blocker(way).open(evening)
    blocker.spoil = lambda path: "/poll/" in path and blocker.requests.count(path) == 1
    page = await evening.page(None)
    await page.goto(f"{blocker.url}/")
    await host_as(page, "Ada")
    await button(page, "Add bot").click()
    await until(lambda: blocker.requests.count("/club/poll/say/1") == 2)
    await expect(button(page, "Start")).to_be_enabled()
    [code] = evening.hall.rooms
    assert len((await evening.socket().visit(code)).table["players"]) == 2
    assert blocker.requests.count("/club/poll/open") == 2


@pytest.mark.slow
async def test_a_first_card_is_within_budget(evening):
    evening.enter_context(patch("cuckoo.server.routes.WebSocket", side_effect=ConnectionError))
    evening.socket = lambda: PollingPhone(evening.http, evening.loopback)
    traffic = await joining(evening)
    assert traffic.bytes <= BUDGET


@pytest.mark.slow
async def test_a_refusal_is_shown(evening):
    blocker = await Blocker("refused").open(evening)
    page = await evening.page(None)
    await page.goto(f"{blocker.url}/ZZZZ")
    await seen(page, "no table")


@pytest.mark.slow
async def test_a_socket_that_hangs_is_neither_closed_nor_joined_by_others(evening):
    _, page, blocker = await blocked_guest(evening, "hanging")
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    await evening.stop_server()
    await seen(page, "No connection")
    await page.clock.run_for(60_000)
    await evening.start_server()
    await expect(page.get_by_text("No connection")).to_have_count(0)
    assert (sockets, blocker.sockets) == ([], 1)


@pytest.mark.slow
async def test_a_page_goes_back_to_a_socket_once_one_gets_through(evening):
    ada, page, blocker = await blocked_guest(evening, "refused")
    blocker.way = None
    await page.clock.fast_forward(20_000)
    await until(lambda: "/club/poll/close" in blocker.requests)
    await move(ada, "swap")
    blocker.requests.clear()
    await button(page, "Keep").click()
    await expect(page.locator("header").get_by_role("img", name="2 lives")).to_be_visible()
    assert [path for path in blocker.requests if "poll" in path] == []


@pytest.mark.slow
async def test_the_fallback_loads_though_it_could_not_while_the_server_was_down(evening):
    _, page, blocker = await blocked_guest(evening, None)
    # A server that is stopping may still answer one more request.
    await page.route("**/polling.js*", lambda route: route.abort(), times=1)
    async with page.expect_event("requestfailed", lambda request: "polling.js" in request.url):
        await evening.stop_server()
    blocker.way = "refused"
    await evening.start_server()
    await expect(page.get_by_text("No connection")).to_have_count(0)


@pytest.mark.slow
async def test_tabs_out_of_sight_hold_no_request_open_but_keep_up(evening):
    [ada] = await evening.table("Ada", start=False)
    blocker = await Blocker("refused").open(evening)
    context = (await evening.page(None)).context
    await context.add_init_script(OUT_OF_SIGHT)
    for _ in range(7):
        tab = await context.new_page()
        await tab.goto(f"{blocker.url}/{ada.code}/tv")
        await seen(tab, "Ada")
    # They would each be holding a second poll by now, unless they wait until they have pinged.
    pings = blocker.requests.count("/club/poll/say/1")
    assert blocker.requests.count("/club/poll/hear/1") <= pings + 1
    await evening.socket().join(ada.code, "Bettina")
    for tab in context.pages[1:]:
        await seen(tab, "Bettina")
    assert blocker.requests.count("/club/poll/open") == 7
