"""Puzzles, a chosen game and accuracy over time, with no server."""

import pytest
from playwright.async_api import expect

from tests.browser.alone import follow
from tests.browser.evening import button
from tests.site.host import is_told, keep, play_to_the_end, practise

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.slow]


async def test_the_daily_puzzle_comes_by_a_link_and_a_chosen_game_is_counted(host):
    page = await host.visit(f"{host.url}#alone=daily")
    await button(page, "Keep").click()
    assert (await page.get_by_label("Your result").input_value()).endswith(
        f"{host.url}#alone=daily"
    )
    await follow(page, "Back")
    for tap in ("One fewer: Steady bot", "One fewer: Steady bot", "Play against one bot"):
        await button(page, tap).click()
    await button(page, "Menu").wait_for()
    await play_to_the_end(page)
    await page.go_back()
    await follow(page, "Accuracy over time")
    await is_told(page, "Your one game so far")


async def test_each_puzzle_is_new_and_none_takes_a_game_from_another_tab(host):
    game = await host.visit()
    dealt = await practise(game)
    page = await host.visit(f"{host.url}#alone=puzzles", phone=game.context)
    await page.set_viewport_size({"width": 568, "height": 320})
    await expect(page.locator(".holds")).to_be_in_viewport(ratio=1, timeout=30_000)
    seeds = set()
    for _ in range(3):
        await button(page, "Keep").click()
        seeds.add(await page.evaluate("JSON.parse(localStorage['cuckoo.puzzles.1']).seed"))
        await button(page, "Next puzzle").click()
    assert len(seeds) == 3
    assert (await keep(game))["turn"] > dealt["turn"]


async def test_the_address_of_another_phones_table_is_explained(host):
    await is_told(await host.visit(f"{host.url}#KTRW"), "That table is not on this phone")
