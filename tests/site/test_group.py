"""A passed phone keeps its rules and its table, with no server."""

import pytest
from playwright.async_api import expect

from tests.browser.doors import pass_one_phone
from tests.browser.evening import button
from tests.site.host import is_told, play_to_the_end

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.slow]


async def test_rules_come_by_a_link_and_the_table_has_its_page(host):
    link = f"{host.url}#rules=1&lives=1&name=Ours&own=No+sulking&end"
    page = await host.visit(link)
    await button(page, "Use these rules").click()
    await pass_one_phone(page, "The rules from your friend")
    for number, name in enumerate(["Ada", "Bo"], 1):
        await page.get_by_label(f"Player {number}").fill(name)
    for tap in ("Take seats", "Change rules", "Add, name, send", "Send as a link"):
        await button(page, tap).click()
    await expect(page.get_by_label("Link to these rules")).to_have_value(link)
    await button(page, "Close").click()
    await button(page, "Start").click()
    await play_to_the_end(page)

    await button(page, "Menu").click()
    await page.get_by_role("link", name="Home").click()
    await is_told(page, "Ada and Bo")
    await is_told(page, "Last played")
    await page.get_by_role("link", name="Standings").click()
    await is_told(page, "After 1 game")
    table_page = page.url
    async with page.expect_download():
        await button(page, "Export").click()
    for tap in ("New season", "Start it", "Delete table", "Delete for good"):
        await button(page, tap).click()
    await is_told(page, "has been deleted")
    await expect(page.get_by_text("Your tables")).to_be_hidden()
    await page.goto(table_page)
    await is_told(page, "That table is not on this phone")
