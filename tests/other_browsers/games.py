"""A whole game against any running Cuckoo, with a guest who taps in a real browser."""

import asyncio
import random
from contextlib import suppress

import aiohttp

from tests.app.launches import wait_for
from tests.phones import Phone

CSS, ENTER = "css selector", "\ue007"
COLLECT_ERRORS = """window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
VERDICT = "[...document.querySelectorAll('.verdict h1')].map((h1) => h1.textContent).join()"


def winners(host):
    return [host.ending["players"][seat]["name"] for seat in host.ending["winners"]]


async def play_with_a_guest(driver, url, tls=True):
    """The guest follows the link that the table gives out. It must lead back to `url`."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=tls)) as http:
        host = await Phone(http, url).host("Ada", bots=1)
        assert host.address == url
        link = f"{url}/{host.code}"
        joining = asyncio.create_task(asyncio.to_thread(_join, driver, link))
        await listen_during(host, joining)
        await host.until(lambda: len(host.table["players"]) == 3)
        await host.say("start")
        tapping = asyncio.to_thread(_tap_to_the_end, driver)
        taps, _ = await asyncio.gather(tapping, host.play_on(random.Random(0)))
    assert taps > 0
    assert winners(host)[0] in driver.execute_script(f"return {VERDICT}")
    assert driver.execute_script("return errors") == []


async def listen_during(phone, task):
    """A socket that nobody reads answers no pings, and would be dropped."""
    while not task.done():
        await phone.catch_up()
        await asyncio.wait([task], timeout=1)
    return task.result()


def _join(driver, link):
    driver.get(link)
    driver.execute_script(COLLECT_ERRORS)
    [name] = wait_for(lambda: driver.find_elements(CSS, "input[autocomplete=nickname]"))
    name.send_keys("Bo", ENTER)


def _tap_to_the_end(driver):
    from selenium.common import exceptions

    redrawn = (
        exceptions.StaleElementReferenceException,
        exceptions.ElementNotInteractableException,
        exceptions.ElementClickInterceptedException,
    )
    taps = []

    def tap():
        for move in driver.find_elements(CSS, "button[id^=move-]")[-1:]:
            with suppress(*redrawn):
                move.click()
                taps.append(move)
        return " win" in driver.execute_script(f"return {VERDICT}")

    wait_for(tap)
    return len(taps)
