"""The pages for playing alone, in turn, on a phone that kept what the first format did."""

import json
from pathlib import Path

from playwright.async_api import expect

from tests.browser.evening import SMALL_PHONE, button
from tests.browser.tour import in_dialog, seen

SAMPLE = json.loads((Path(__file__).parents[1] / "data/browser-alone-1.json").read_text("utf-8"))


async def phone_with(evening, stored, **options):
    page = await evening.page(size=SMALL_PHONE, **options)
    await page.evaluate("stored => { Object.assign(localStorage, stored); }", stored)
    return page


async def follow(page, *links):
    for name in links:
        await page.get_by_role("link", name=name).click()


async def go_alone(page, *links):
    await button(page, "Play alone").click()
    await follow(page, "Puzzles and more", *links)


async def solo_pages(evening):
    page = await phone_with(evening, SAMPLE)
    await go_alone(page)
    await expect(button(page, "Play against 2 bots")).to_be_visible()
    yield "alone", page
    await follow(page, "Solve puzzles")
    await seen(page, "Level 3 of 5. Streak: 4. Best: 7.")
    await seen(page, "What is your best move")
    yield "puzzle", page
    await button(page, "Keep").click()
    await expect(button(page, "Next puzzle")).to_be_visible()
    yield "solution", page
    await follow(page, "Back", "Today's puzzle")
    await seen(page, "What is your best move")
    yield "daily", page
    await button(page, "Keep").click()
    await button(page, "Share").click()
    yield "daily result", page
    await follow(page, "Back", "Accuracy over time")
    await seen(page, "Your last 2 games had an accuracy of 75%.")
    await expect(page.locator(".pondering")).to_have_count(0)  # The third game's table is gone.
    await page.locator(".figures summary").click()
    yield "accuracy", page

    evening.hold_reveals()
    evening.stack("2c Jh Qs Js 3d Qh Qc Qd Jd Jc")
    rules = {"lives": 1, "hand": 2, "both_ways": True, "stake": 0}
    [ada] = await evening.table("Ada", bots=3, settings=rules)
    page = await evening.look_at(ada)
    await button(page, "Hint").click()
    await seen(page, "That is an estimate.")
    await expect(page.locator(".headline")).to_be_visible()
    yield "long hint", page
    await button(page, "Keep").click()
    await expect(button(page, "Start again")).to_be_visible()
    yield "out", page

    evening.stack("2c 9h 8d")
    ada = await evening.socket().host("Ada", "Bo", "Cy", settings={"lives": 1})
    await ada.say("start")
    await ada.until(lambda: ada.game)
    while not ada.ending:
        if ada.game["phase"] == "reveal":
            await ada.say("skip", turn=ada.game["turn"])
        else:
            await ada.say("move", turn=ada.game["turn"], move="keep")
        await ada.catch_up()
    page = await evening.look_at(ada)
    await in_dialog(page, "Look back", "Review")
    await expect(page.locator(".opening")).to_have_count(3)
    await page.locator(".whose").nth(1).click()
    await expect(page.locator(".opening:visible")).to_have_count(1)
    yield "passed review", page
