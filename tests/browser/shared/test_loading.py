"""A download that fails is made good or owned up to, on an iPhone's home screen too."""

import pytest
from playwright.async_api import expect

from tests.browser.evening import button
from tests.browser.seating.test_people import WAKE_LOCK
from tests.browser.test_history import table_with_a_game
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

# The first try comes too long after its tap.
IOS_APP = """navigator.standalone = true;
navigator.share = async ({files}) => {
    window.tries = (window.tries ?? 0) + 1;
    if (tries === 1) throw new DOMException("", "NotAllowedError");
    window.shared = files.map((file) => file.name);
}"""


@pytest.mark.parametrize("lost", ["lobby/lobby.css", "rules.json", "rules/in-words.js", "qr.svg"])
@pytest.mark.slow
async def test_one_lost_download_needs_nobodys_help(evening, lost):
    [ada] = await evening.table("Ada", start=False)
    tv = await evening.page(None)
    await tv.route(f"**/{lost}", lambda route: route.abort(), times=1)
    await tv.goto(f"{evening.url}/{ada.code}/tv")
    await expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    assert bool(evening.errors) == lost.endswith(".js")  # Only a module takes a reload.
    evening.errors.clear()


@pytest.mark.parametrize("lost", ["theme.css", "*.css", "hand.css", "play/play.js"])
@pytest.mark.slow
async def test_a_download_that_stays_lost_is_told_shows_no_card_and_comes_later(evening, lost):
    ada, _ = await evening.table("Ada", "Bo")
    page = await evening.page(None, player=ada)
    await page.route(f"**/{lost}", lambda route: route.abort())
    await page.goto(f"{evening.url}/{ada.code}", wait_until="commit")
    if lost.endswith(".js"):
        await page.wait_for_timeout(3000)  # Long enough for reloads to have failed too.
    await seen(page, "That did not load.")
    await expect(page.locator(".card")).to_have_count(0)
    await page.unroute_all()
    await expect(page.locator(".peek")).to_be_visible()
    await expect(button(page, "Reload")).to_have_count(0)
    assert bool(evening.errors) == lost.endswith(".js")
    evening.errors.clear()


@pytest.mark.slow
async def test_a_tv_follows_the_game_once_its_styles_can_be_had(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    tv = await evening.page(f"/{ada.code}/tv")
    await expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    await tv.route("**/*.css", lambda route: route.abort())
    await ada.say("start")
    await seen(tv, "That did not load.")
    await tv.unroute_all()
    await expect(tv.locator(".ring")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["rules.json", "qr.svg"])
async def test_a_lobby_gets_its_words_and_its_qr_code_in_the_end(evening, lost):
    [ada] = await evening.table("Ada", start=False)
    tv = await evening.page(None)
    await tv.route(f"**/{lost}", lambda route: route.abort())
    await tv.goto(f"{evening.url}/{ada.code}/tv")
    await seen(tv, "That did not load.")
    await tv.unroute_all()
    await expect(tv.get_by_role("img", name="QR code")).to_be_visible()


@pytest.mark.slow
async def test_an_export_that_fails_says_so_and_an_iphones_app_shares_the_file(evening):
    ada, _ = await table_with_a_game(evening)
    page = await evening.page(None, player=ada, has_touch=True)
    await page.add_init_script(IOS_APP)
    await page.route("**/export", lambda route: route.abort(), times=1)
    await page.goto(f"{evening.url}/#table={ada.code}")
    await button(page, "Export").click()
    await seen(page, "could not be downloaded")
    await button(page, "Export").click()
    await button(page, "Save it").click()
    assert await page.evaluate("shared") == [f"cuckoo-{ada.code}.json"]
    await page.evaluate("delete navigator.share")  # As on plain HTTP.
    await button(page, "Export").click()
    await seen(page, "in Safari")


async def test_an_iphones_app_does_not_trust_its_wake_lock(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.page(None, player=ada, has_touch=True)
    await page.add_init_script(f"{IOS_APP};{WAKE_LOCK}")
    await page.goto(f"{evening.url}/{ada.code}")
    await expect(page.locator("video.awake")).to_have_count(1)
    assert await page.evaluate("locks.size") == 1


@pytest.mark.slow
async def test_a_menu_that_cannot_be_fetched_says_why_and_opens_later(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada)
    await page.wait_for_load_state("networkidle")
    await evening.stop_server()
    await seen(page, "No connection")
    await button(page, "Menu").click()
    await expect(page.locator("#notice")).to_contain_text("No connection")
    await evening.start_server()
    await expect(page.locator("#offline")).to_be_empty()
    await button(page, "Menu").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
