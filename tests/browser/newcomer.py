"""The screens that teach one of the game's own packs, in turn."""

from playwright.async_api import expect

from tests.browser.evening import SMALL_PHONE, TV, button, move
from tests.browser.tour import in_dialog, longest_names


async def peek(page):
    await page.locator(".peek").focus()
    await page.keyboard.down("Space")
    await expect(page.locator(".rungs")).to_be_visible()


async def learning_a_pack(evening):
    evening.hold_reveals()
    evening.stack("fool dragoon 3 7")
    host, *others = await evening.table(*longest_names(3), start=False, preset="gnav")
    page = await evening.look_at(host, size=SMALL_PHONE)
    await button(page, "Watch a round").click()
    await expect(page.locator(".lesson span")).to_be_visible()
    yield "pack lobby", page
    await page.locator(".fan").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    yield "pack sheet", page
    await page.keyboard.press("Escape")
    await in_dialog(page, "Change rules")
    yield "pack presets", page
    await page.keyboard.press("Escape")
    tv = await evening.page(f"/{host.code}/tv", TV)
    await expect(tv.locator(".lesson span")).to_be_visible()
    yield "pack tv", tv
    [crowd] = await evening.table("Ada", start=False, bots=25, preset="cucco")
    await tv.goto(f"{evening.url}/{crowd.code}/tv")
    await expect(tv.locator(".lesson span")).to_be_visible()
    yield "crowded pack tv", tv

    await host.say("start")
    await peek(page)
    await expect(page.locator(".headline")).to_be_visible()
    await expect(page.locator(".star")).to_have_count(0)  # The Fool has knocked.
    yield "pack hand", page
    await move(host, "swap")
    await move(others[-1], "keep")
    await expect(page.locator(".tools .card-art")).to_be_visible()
    yield "pack reveal", page
