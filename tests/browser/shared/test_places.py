"""The same files work at every address that leads to a table, under any path."""

import pytest
from playwright.async_api import expect

from cuckoo.text import language
from tests.browser.doors import host_as, pass_one_phone, tap
from tests.browser.evening import button
from tests.browser.tour import in_dialog, seen
from tests.browser.traffic import relayed

pytestmark = pytest.mark.asyncio(loop_scope="session")

FOLDER = "/club/games"


@pytest.mark.slow
async def test_a_whole_visit_stays_under_the_path_that_it_began_at(evening):
    asked = []

    def strip_folder(data):
        if data.startswith(b"GET "):
            asked.append(data.split()[1].decode())
        return data.replace(f"GET {FOLDER}/".encode(), b"GET /")

    home = f"{await relayed(evening, up=strip_folder)}{FOLDER}/"
    page = await evening.page(None)
    await page.goto(home)
    await host_as(page, "Ada")
    await page.get_by_role("img", name="QR code").evaluate("qr => qr.decode()")
    table, key = page.url.split("#")
    assert table.removeprefix(home).isupper()
    await page.go_back()
    await button(page, "Back to table").click()
    await button(page, "Menu").click()
    await expect(page.get_by_role("link", name="Home")).to_have_attribute("href", home)

    for address in (f"{table}/", f"{table.lower()}/tv", f"{table}/tv/"):
        await page.goto(address)
        await seen(page, "Waiting for more players")
        assert page.url == (f"{table}/tv" if "/tv" in address else f"{table}#{key}")
    assert f"{FOLDER}/ws" in asked
    assert [path for path in asked if not path.startswith(f"{FOLDER}/")] == []


@pytest.mark.slow
@pytest.mark.parametrize("way", ["Close", "Back", "reload"])
async def test_one_back_leads_home_however_a_dialog_was_closed(evening, way):
    page = await evening.page()
    await host_as(page, "Ada")
    await button(page, "Menu").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await {"Close": button(page, "Close").click, "Back": page.go_back, "reload": page.reload}[way]()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(button(page, "Start")).to_be_visible()
    await page.evaluate("history.back()")
    await expect(button(page, "Back to table")).to_be_visible()


@pytest.mark.slow
async def test_back_closes_a_dialog_at_home_and_leaves_no_step_behind(evening):
    page = await evening.page("/healthz")
    await page.goto(evening.url)
    await tap(page, "Join a table")
    await page.get_by_label("Table code").fill("KT")
    await in_dialog(page, "Language")
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.get_by_label("Table code")).to_have_value("KT")

    await pass_one_phone(page)
    await page.get_by_label("Player 1").fill("Ada")
    await page.get_by_label("Player 2").fill("Bo")
    await button(page, "Take seats").click()
    await expect(button(page, "Start")).to_be_visible()
    await page.go_back()
    await expect(button(page, "Back to table")).to_be_visible()
    await page.go_back()
    await expect(page).to_have_url(f"{evening.url}/healthz")


@pytest.mark.slow
async def test_back_does_not_offer_rules_again_once_they_are_declined(evening):
    page = await evening.page("/healthz")
    await page.goto(f"{evening.url}/#rules=1&lives=2")
    await button(page, "No thanks").click()
    await expect(page).to_have_url(f"{evening.url}/")
    await page.evaluate("history.back()")
    await expect(page).to_have_url(f"{evening.url}/healthz")


@pytest.mark.slow
async def test_a_tables_page_changes_language_and_outlasts_a_back_from_its_dialog(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.page(f"/#table={ada.code}", player=ada)
    await in_dialog(page, "Language")
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await in_dialog(page, "Language")
    await button(page, "Deutsch").click()
    await expect(page.locator(".book h1")).to_have_text(f"Tisch {ada.code}")
    await seen(page, language("de").text("group.keeping.title"))


@pytest.mark.slow
async def test_a_link_to_where_a_dialog_was_open_is_not_taken_for_back(evening):
    page = await evening.page("/#rules=1&lives=2")
    await button(page, "No thanks").click()
    await expect(page).to_have_url(f"{evening.url}/")
    await page.goto(f"{evening.url}/#rules=1&lives=2")
    await expect(button(page, "No thanks")).to_be_visible()
