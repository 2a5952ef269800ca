"""Browsers that are set up differently: darkened, in forced colours, or worked by a remote."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.evening import SMALL_TV, button
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

# The colour that is painted at a point of a screenshot, given as fractions of its size.
COLOUR_AT = """async ([png, x, y]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const paint = new OffscreenCanvas(1, 1).getContext("2d");
    paint.drawImage(picture, -Math.floor(picture.width * x), -Math.floor(picture.height * y));
    return [...paint.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""


async def darken(page):
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})


async def colour_at(locator, x, y):
    return await locator.page.evaluate(COLOUR_AT, [list(await locator.screenshot()), x, y])


@pytest.mark.slow
async def test_forced_dark_mode_changes_nothing_on_a_turn(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    evening.stack()
    await ada.say("start")
    page = await evening.look_at(ada, color_scheme="dark")
    await expect(page.locator(".your-turn .plate")).to_have_count(2)
    await page.wait_for_load_state("networkidle")
    before = await page.screenshot()
    await darken(page)
    assert await page.screenshot() == before


@pytest.mark.slow
async def test_a_browser_that_darkens_regardless_leaves_the_code_and_the_turn_readable(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    # Chromium takes no exceptions when it darkens a page that it has told to be light.
    page = await evening.look_at(ada, color_scheme="light")
    await darken(page)
    await page.locator(".qr").evaluate("qr => qr.decode()")
    assert min(await colour_at(page.locator(".qr"), 0.5, 0.06)) > 200
    evening.stack()
    await ada.say("start")
    await seen(page, "Your turn")
    assert max(await colour_at(page.locator(".play > header"), 0.2, 0.1)) < 160
    await expect(page.locator(".plate").first).to_have_css(
        "text-shadow", re.compile(r"^rgb\(0, 0, 0\)")
    )


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["dark", "light"])
async def test_in_forced_colours_whatever_is_chosen_looks_different(evening, scheme):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada, forced_colors="active", color_scheme=scheme)
    await page.locator(".qr").evaluate("qr => qr.decode()")
    assert min(await colour_at(page.locator(".qr"), 0.5, 0.06)) > 200

    async def shows(control, change):
        before = await control.screenshot()
        await control.evaluate(f"it => {{ {change}; }}")
        return await control.screenshot() != before

    await in_dialog(page, "Menu")
    assert await shows(page.get_by_label("Sound"), "it.checked = false")
    assert await shows(button(page, "Normal"), "it.ariaPressed = 'false'")
    await in_dialog(page, "Close", "Change rules")
    assert await shows(page.locator(".preset").first, "it.classList.toggle('chosen')")


@pytest.mark.slow
async def test_a_remote_scrolls_through_the_full_rules_and_back(evening):
    [ada] = await evening.table("Ada", start=False, settings={"hand": 2, "sips": "on_loss"})
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await button(tv, "Read them in full").press("Enter")
    lines = tv.locator("dialog li")
    await expect(lines.last).to_be_attached()
    await expect(lines.last).not_to_be_in_viewport()
    for key, line in (("ArrowDown", lines.last), ("ArrowUp", lines.first)):
        for _ in range(10):
            await tv.keyboard.press(key)
        await expect(line).to_be_in_viewport(ratio=0.9)
    await tv.keyboard.press("Enter")
    await expect(tv.get_by_role("dialog")).to_have_count(0)


@pytest.mark.slow
async def test_a_remote_reaches_every_control_of_a_replay(evening):
    [ada] = await evening.table("Ada", bots=1, settings={"lives": 1})
    await ada.play_on(Random(0))
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await in_dialog(tv, "This evening", "Step through")
    await expect(tv.get_by_role("slider")).to_be_visible()
    for key, control in (
        ("ArrowDown", button(tv, "Next")),
        ("ArrowLeft", button(tv, "Previous")),
        ("ArrowLeft", tv.get_by_role("slider")),
        ("ArrowUp", button(tv, "Close")),
    ):
        await tv.keyboard.press(key)
        await expect(control).to_be_focused()
