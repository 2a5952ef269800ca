"""A group that lasts: the home page's tables, and a table's own page."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.evening import button, move
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def ada_screws_bo(ada, bo):
    await ada.say("start")
    await ada.until(lambda: ada.game)
    await move(ada, "swap")
    await move(bo, "keep")
    await ada.until(lambda: not ada.game)


async def table_with_a_game(evening):
    evening.stack("2c 9h", "2c 9h")
    rules = {"lives": 1, "stake": 3, "sips": "on_loss"}
    ada, bo = await evening.table("Ada", "Bo", start=False, settings=rules)
    await ada_screws_bo(ada, bo)
    return ada, bo


@pytest.mark.slow
async def test_a_table_is_listed_read_begun_afresh_exported_and_deleted(evening):
    ada, bo = await table_with_a_game(evening)
    guest = await evening.look_at(bo)
    page = await evening.page(player=ada)  # A token alone is all that 0.1.0 stored.
    await expect(page.locator(".own-tables li")).to_have_text(
        re.compile(f"Ada and Bo.*{ada.code}.*1 game.*Last played")
    )
    await page.get_by_role("link", name="Standings").click()
    await seen(page, "Ada stuck Bo with the losing card once.")
    await page.get_by_text("Ada won").click()
    await button(page, "Step through").click()
    captions = await page.get_by_role("slider").evaluate("""(slider) =>
        Array.from({ length: Number(slider.max) + 1 }, (_, i) => {
            slider.value = i;
            slider.dispatchEvent(new Event("input"));
            return slider.closest("dialog").textContent;
        }).join()""")
    assert "swaps" in captions
    assert "sip" not in captions
    await button(page, "Close").click()

    for tap in ("New season", "Start it"):
        await button(page, tap).click()
    await seen(page, "Season 2 has begun.")
    await seen(page, "No game has been finished yet.")
    await ada.catch_up()
    await ada_screws_bo(ada, bo)
    await page.reload()
    leader = page.locator(".league tbody").first.locator("th, td")
    await expect(leader).to_have_text(["Ada", "1\N{MULTIPLICATION SIGN}1", "1", "1", "3"])
    await page.get_by_label("Standings for").select_option("All time")
    await expect(leader).to_have_text(["Ada", "1\N{MULTIPLICATION SIGN}2", "2", "2", "6"])
    await seen(page, "Ada stuck Bo with the losing card 2 times.")

    async with page.expect_download() as download:
        await button(page, "Export").click()
    assert len(json.loads(Path(await (await download.value).path()).read_bytes())["games"]) == 2
    for tap in ("Delete table", "Delete for good"):
        await button(page, tap).click()
    await seen(page, f"Table {ada.code} has been deleted.")
    await seen(guest, "This table has been deleted.")
    for phone in (page, guest):
        await phone.wait_for_function("code => !localStorage['cuckoo.token.' + code]", arg=ada.code)
        await expect(phone.get_by_text("Your tables")).to_be_hidden()


async def test_past_games_have_corrected_names_and_the_browsers_own_dates(evening):
    ada, _ = await table_with_a_game(evening)
    await ada.say("rename", player=1, name="Adele")
    await ada.catch_up()
    page = await evening.page(f"/#table={ada.code}", player=ada, locale="en-US")
    await expect(page.locator("summary").last).to_have_text(re.compile(r"Adele won At .*[AP]M"))
    await page.get_by_text("Adele won").click()
    await button(page, "Step through").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Adele")


@pytest.mark.slow
async def test_long_standings_are_cut_short_until_everyone_is_asked_for(evening):
    [ada] = await evening.table("Ada", bots=13, settings={"lives": 1})
    await ada.play_on(Random(1))
    page = await evening.page(f"/#table={ada.code}", player=ada)
    await expect(page.locator(".league tbody")).to_have_count(12)
    await button(page, "Show all 14").click()
    await expect(page.locator(".league tbody")).to_have_count(14)
    places = [int(it) for it in await page.locator(".league .rosette").all_inner_texts()]
    assert places == sorted(places)


@pytest.mark.slow
async def test_a_guest_cannot_delete_and_a_busy_server_loses_no_table(evening):
    ada, bo = await table_with_a_game(evening)
    page = await evening.page(None, player=bo)
    await page.route("**/summary", lambda route: route.fulfill(status=429), times=1)
    await page.goto(f"{evening.url}/#table={ada.code.lower()}")
    await button(page, "Try again").click()
    await seen(page, "Only the phone that owns the table")
    await button(page, "Go to the table").click()
    await button(page, "Menu").click()
    await page.get_by_role("link", name="Standings and past games").click()
    await expect(button(page, "Export")).to_be_visible()
    await expect(button(page, "Delete table")).to_have_count(0)


@pytest.mark.slow
async def test_a_tables_page_opens_without_a_glimpse_of_home(evening):
    ada, _ = await table_with_a_game(evening)
    page = await evening.page(None, player=ada)
    await page.add_init_script(
        """new MutationObserver(() => window.sawHome ||= Boolean(document.querySelector(".home")))
            .observe(document, {subtree: true, childList: true})"""
    )
    await page.goto(f"{evening.url}/#table={ada.code}")
    await expect(page.locator("main.book")).to_be_visible()
    assert await page.evaluate("sawHome") is False
    await page.goto(f"{evening.url}/#table=")
    await expect(button(page, "Play together")).to_be_visible()
