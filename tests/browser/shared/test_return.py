"""Phones that reload, sleep or lose their server come back by themselves."""

import pytest
from playwright.async_api import expect

from tests.browser.evening import DEAFEN_SOCKET, SPY_ON_SOCKET, button, move
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def seated_guest(evening):
    """Bo, who joined in a browser, has just been passed the 2 of clubs."""
    evening.stack("2c 9h")
    [ada] = await evening.table("Ada", start=False)
    page = await evening.guest(ada.code, "Bo")
    await ada.say("start")
    await move(ada, "swap")
    await button(page, "Always show").click()
    await seen(page, "was 9, now 2")
    await expect(page.locator(".ring")).to_be_visible()  # The page has nothing more to fetch.
    return ada, page


@pytest.mark.slow
async def test_a_reload_or_a_trip_home_keeps_the_seat(evening):
    ada, page = await seated_guest(evening)
    await page.reload()
    await seen(page, "was 9, now 2")
    await page.goto(evening.url)
    first_way_in = page.locator("button:visible:not(#language)").first
    await expect(first_way_in).to_have_text(f"Back to table {ada.code}")
    await button(page, "Back to table").click()
    await expect(button(page, "Draw")).to_be_visible()
    assert page.url == f"{evening.url}/{ada.code}#key={ada.key}"


@pytest.mark.slow
async def test_a_phone_says_when_the_server_is_gone_and_carries_on_when_it_is_back(evening):
    _, page = await seated_guest(evening)
    await evening.stop_server()
    await seen(page, "No connection")
    await button(page, "Keep").click()
    await evening.start_server()
    await expect(page.get_by_text("No connection")).to_have_count(0)
    await seen(page, "was 9, now 2")
    await button(page, "Keep").click()
    await expect(page.locator("header").get_by_role("img", name="2 lives")).to_be_visible()


@pytest.mark.slow
async def test_a_page_that_has_outlived_an_upgrade_loads_afresh(evening):
    _, page = await seated_guest(evening)
    await page.evaluate("document.documentElement.dataset.edition = 'old'")
    await evening.stop_server()
    async with page.expect_event("load"):
        await evening.start_server()
    await expect(button(page, "Keep")).to_be_visible()


@pytest.mark.parametrize("wakes", [True, False], ids=["on waking", "by its silence"])
@pytest.mark.slow
async def test_a_socket_that_died_without_closing_is_noticed(evening, wakes):
    evening.stack("2c 9h")
    ada, bo = await evening.table("Ada", "Bo")
    page = await evening.page(None, player=bo)
    await page.add_init_script(SPY_ON_SOCKET)
    await page.clock.install()
    await page.goto(f"{evening.url}/{bo.code}")
    await seen(page, "Ada is deciding")
    await page.evaluate(DEAFEN_SOCKET)
    await move(ada, "keep")
    if wakes:
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    dead = await page.evaluate_handle("latest")
    await page.clock.run_for(1000 if wakes else 7500)
    assert await page.evaluate("dead => dead !== latest", dead)
    await expect(button(page, "Draw")).to_be_visible()
