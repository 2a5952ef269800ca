"""A screen that strangers may see: it shows the lock, and can hide the way in."""

import pytest
from playwright.async_api import expect

from tests.browser.doors import host_as
from tests.browser.evening import LAPTOP, button, code_of, move
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def gives_nothing_away(page, player):
    await expect(page.locator(".qr")).to_have_count(0)
    shown = f"{page.url} {await page.title()} {await page.inner_text('body')}"
    assert player.code not in shown and player.key not in shown


@pytest.mark.slow
async def test_a_tv_hides_the_code_all_evening_and_shows_the_lock(evening):
    evening.stack("2c 9h")
    ada, bo = await evening.table("Ada", "Bo", start=False, settings={"lives": 1})
    await ada.say("lock", on=True)
    tv = await evening.page(f"/{ada.code}/tv#key={ada.key}", size=LAPTOP)
    await button(tv, "Hide the code").click()
    await seen(tv, "Locked")
    await gives_nothing_away(tv, ada)
    await ada.say("start")
    await tv.reload()
    await expect(tv.get_by_role("img", name="Locked")).to_be_visible()
    await gives_nothing_away(tv, ada)
    await move(ada, "keep")
    await move(bo, "keep")
    await seen(tv, "Bo wins")
    await gives_nothing_away(tv, ada)
    await button(tv, "Show the code").click()
    await seen(tv, ada.code)
    assert tv.url == f"{evening.url}/{ada.code}/tv"


@pytest.mark.slow
async def test_so_does_a_players_own_screen(evening):
    ada, bo = await evening.table("Ada", "Bo", start=False)
    await ada.say("lock", on=True)
    page = await evening.look_at(bo)
    await in_dialog(page, "Menu")
    await expect(page.get_by_role("dialog")).to_contain_text("Locked")
    await page.get_by_label("Hide the code").click()
    await gives_nothing_away(page, ada)
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await seen(page, "The code is hidden")
    await gives_nothing_away(page, ada)
    await page.reload()
    await seen(page, "Ada sits on your left.")
    await gives_nothing_away(page, ada)


@pytest.mark.slow
async def test_each_tab_and_step_keeps_its_own_hidden_table(evening):
    [ada], [bo] = [await evening.table(name, start=False) for name in ("Ada", "Bo")]
    tv = await evening.page(f"/{ada.code}", size=LAPTOP)
    await tv.get_by_role("link", name="Just watch").click()
    await button(tv, "Hide the code").click()
    other = await tv.context.new_page()
    await other.goto(f"{evening.url}/{bo.code}/tv")
    await seen(other, bo.code)
    await tv.reload()
    await expect(button(tv, "Show the code")).to_be_visible()
    await tv.go_back()
    await seen(tv, "Table XXXX")
    await tv.reload()
    await seen(tv, "Ada is here")
    await gives_nothing_away(tv, ada)


@pytest.mark.slow
async def test_hiding_reaches_other_tabs_and_leaves_no_code_for_back_to_show(evening):
    page = await evening.page()
    await host_as(page, "Ada")
    await in_dialog(page, "Menu")
    code, tv = code_of(page), await page.context.new_page()
    await tv.goto(f"{evening.url}/{code}/tv")
    await seen(tv, code)
    await page.get_by_label("Hide the code").click()
    await expect(button(tv, "Show the code")).to_be_visible()
    assert code not in f"{tv.url} {await tv.title()} {await tv.inner_text('body')}"
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.keyboard.press("Escape")
    addresses = []
    page.on("framenavigated", lambda frame: addresses.append(frame.url))
    await page.evaluate("history.back()")
    await expect(button(page, "Back to table")).to_be_visible()
    assert code not in "".join(addresses)
