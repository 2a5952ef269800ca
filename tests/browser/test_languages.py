"""Each screen at a table speaks its own language."""

import pytest
from playwright.async_api import expect

from cuckoo.text import language
from cuckoo.text.offered import codes, names
from tests.browser.doors import tap
from tests.browser.evening import SMALL_TV, button
from tests.browser.languages import longest

CODE = longest()
NAME, text = names()[CODE], language(CODE).text

pytestmark = [
    pytest.mark.asyncio(loop_scope="session"),
    pytest.mark.skipif(len(codes()) < 2, reason="there is only English"),
]


async def languages_fetched(page, address):
    paths = []
    page.on("request", lambda request: paths.append(request.url))
    await page.goto(address)
    await expect(page.locator("#language")).to_be_visible()
    return [path.split("/words/")[1] for path in paths if "/words/" in path]


async def test_a_phone_fetches_only_its_browsers_language(evening):
    page = await evening.page(None, locale=f"{CODE}-CA")
    assert await languages_fetched(page, evening.url) == [f"{CODE}/first.json"]
    await expect(page.locator("html")).to_have_attribute("lang", CODE)
    await expect(page.get_by_text(text("screens.home.tagline"))).to_be_visible()


async def test_a_choice_keeps_what_was_typed_and_is_remembered(evening):
    page = await evening.page()
    await tap(page, "Join a table")
    await page.get_by_label("Your name").fill("Ada")
    await button(page, "Language").click()
    await button(page, NAME).click()
    await expect(page.get_by_label(text("screens.home.name")).first).to_have_value("Ada")
    assert await languages_fetched(page, evening.url) == [f"{CODE}/first.json"]


async def test_a_phone_and_a_tv_change_language_in_the_middle_of_a_game(evening):
    host, _ = await evening.table("Ada", "Bo")
    phone = await evening.look_at(host)
    tv = await evening.page(f"/{host.code}/tv", SMALL_TV)
    await button(phone, "Menu").click()
    await button(phone, "Language").click()
    await button(phone, NAME).click()
    await expect(button(phone, text("screens.menu.title")).first).to_be_visible()
    await expect(phone.locator("html")).to_have_attribute("lang", CODE)

    await button(tv, "Language: English").press("Enter")
    await expect(tv.get_by_role("button", name="English", exact=True)).to_be_focused()
    await tv.keyboard.press("ArrowDown")
    await tv.keyboard.press("Enter")
    await expect(tv.locator("html")).not_to_have_attribute("lang", "en")
    await expect(tv.locator("#language")).to_be_focused()
