"""The offline site in Firefox and WebKit."""

import asyncio

import pytest

from tests.app.launches import wait_for
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.games import COLLECT_ERRORS, VERDICT
from tests.site.host import Host
from tools.build_site import build

pytestmark = pytest.mark.slow

TAP = """const [way] = [...document.querySelectorAll("button")]
    .filter((each) => each.textContent.includes(arguments[0]));
way?.click();
return Boolean(way);"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder, pace=0)
    return folder


def read(driver, words):
    wait_for(lambda: words in driver.execute_script("return document.body.innerText"))


def begin(driver, url):
    driver.get(url)
    read(driver, "Ready to play with no internet")
    wait_for(lambda: driver.execute_script(TAP, "Play alone"))
    wait_for(lambda: driver.execute_script(TAP, "Practise with bots"))
    read(driver, "Your turn")


def finish(driver):
    table = driver.current_url
    driver.get("about:blank")  # Firefox's driver would refresh past the service worker.
    driver.get(table)
    driver.execute_script(COLLECT_ERRORS)
    read(driver, "Your turn")

    def move():
        driver.execute_script("document.querySelector('#move-keep, .way')?.click()")
        return " win" in driver.execute_script(f"return {VERDICT}")

    wait_for(move)
    wait_for(lambda: driver.execute_script(TAP, "Look back"))
    wait_for(lambda: driver.execute_script(TAP, "Review"))
    read(driver, "Every decision")
    assert driver.execute_script("return errors") == []


@pytest.mark.parametrize("browser", [firefox, webkit])
async def test_a_game_outlasts_its_host_and_its_page(site, browser):
    with browser() as driver:
        async with Host(None, site) as host:
            await asyncio.to_thread(begin, driver, host.url)
        await asyncio.to_thread(finish, driver)
