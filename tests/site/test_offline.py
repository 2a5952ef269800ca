"""The built site, on a host of plain files and then with none."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.doors import tap
from tests.browser.evening import button
from tests.browser.hearing import SWITCHED_ON, hears
from tests.site.freeze import phone_with, sample
from tests.site.host import BUDGET, gzipped_size, is_told, keep, play_to_the_end, practise, turn

pytestmark = pytest.mark.asyncio(loop_scope="session")

FETCH = """async (path) =>
    (await import(new URL("static/shared/link.js", document.baseURI))).fetchJson(path)"""


async def test_after_one_visit_a_game_needs_no_network_and_outlasts_reloads_and_tabs(host):
    assert gzipped_size(host.folder) <= BUDGET
    first = await host.visit()
    await is_told(first, "Ready to play with no internet")
    await expect(button(first, "Join").or_(button(first, "TV"))).to_have_count(0)
    await host.go_down()
    await first.context.set_offline(True)

    dealt = await practise(first)
    moved = await keep(first)
    assert moved["turn"] > dealt["turn"]
    await first.reload()
    assert await turn(first) == moved

    second = await host.visit(phone=first.context)
    await button(second, "Back to table").click()
    assert await turn(second) == moved
    await is_told(first, "open in another tab")
    assert (await keep(second))["turn"] > moved["turn"]
    assert all(url.startswith(host.url) for url in host.requests)


@pytest.mark.slow
async def test_the_voice_needs_no_network(host):
    page = await host.visit()
    await is_told(page, "Ready to play with no internet")
    await host.go_down()
    await page.context.set_offline(True)
    await page.add_init_script(SWITCHED_ON)
    await page.reload()
    await practise(page)
    await hears(page, "Your turn.")
    await button(page, "Say my card").click()
    await hears(page, "You hold the")


@pytest.mark.slow
async def test_no_pack_is_fetched_for_a_first_card_and_each_can_be_chosen_offline(host):
    page, fetched = await (await host.phone()).new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(host.url)
    await practise(page)
    assert [url for url in fetched if re.search("packs.json|art/packs|guide", url)] == []
    await page.goto(host.url)
    await is_told(page, "Ready to play with no internet")
    await host.go_down()
    await page.context.set_offline(True)
    for name in ("Cucù", "Gnav", "Kille"):
        await page.goto(host.url)
        await page.evaluate("localStorage['cuckoo.name'] = 'Ada'")
        await tap(page, "Play alone", "A whole evening", "Party")
        await tap(page, "Menu", "End the Cup", "End it", "Change rules")
        await button(page, "Add bot").wait_for()
        await button(page, "Change rules").click()
        await page.get_by_role("radio", name=re.compile(f"^{name} best")).click()
        await button(page, "Done").click()
        await is_told(page, f"Rules: {name}")
        await button(page, "Start").click()
        await play_to_the_end(page)
        await expect(page.locator(".deciding .card-art path").first).to_be_attached()


async def test_what_the_first_site_stored_opens_whole(host):
    stored = sample()
    page = await phone_with(host, stored)
    await page.goto(host.url)
    await button(page, "Back to table").click()
    assert await turn(page) == stored["table"]
    code = stored["local"]["cuckoo.table"]
    record = await page.evaluate(FETCH, f"{code}/games/1/record")
    assert (record["players"], record["rounds"]) == (
        stored["record"]["players"],
        stored["record"]["rounds"],
    )
    assert (await keep(page))["turn"] > stored["table"]["turn"]
