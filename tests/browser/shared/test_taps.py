"""A tap means what the screen showed."""

import time
from itertools import pairwise

import pytest
from playwright.async_api import expect

from tests.browser.evening import button, move
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => clicks++)"


class Finger:
    """Its taps carry their own times, so a slow machine cannot pull a double tap apart."""

    def __init__(self, tools):
        self.tools, self.time = tools, time.time()

    @classmethod
    async def on(cls, page):
        await page.evaluate(COUNT_CLICKS)
        return cls(await page.context.new_cdp_session(page))

    async def tap(self, control):
        await control.click(trial=True)
        box = await control.bounding_box()
        self.spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        await self.again(after=2)

    async def again(self, after=0.2):
        self.time += after
        await self.touch()

    async def touch(self):
        for kind, points in (("touchStart", [self.spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self.time}
            await self.tools.send("Input.dispatchTouchEvent", touch)


class Mouse(Finger):
    async def again(self, after=0.2):
        self.count = self.count + 1 if after < 0.5 else 1
        await super().again(after)

    async def touch(self):
        click = {**self.spot, "button": "left", "clickCount": self.count, "timestamp": self.time}
        for kind in ("mousePressed", "mouseReleased"):
            await self.tools.send("Input.dispatchMouseEvent", {"type": kind, **click})


async def passed_phone(evening, *decks, **wishes):
    evening.stack(*decks)
    phone = await evening.socket().host("Ada", "Bo", "Cy", **wishes)
    await phone.say("start")
    return await evening.look_at(phone, has_touch=True)


@pytest.mark.parametrize("pointer", [Finger, pytest.param(Mouse, marks=pytest.mark.slow)])
async def test_a_second_tap_counts_only_on_what_was_already_there(evening, pointer):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada, has_touch=True)
    finger = await pointer.on(page)
    await finger.tap(button(page, "Add bot"))
    await seen(page, "on your left")
    await finger.again()
    await ada.until(lambda: len(ada.table["players"]) == 3)

    # Each of these puts something else under the finger: a dialog, its backdrop, a player.
    for name, dialogs in (("Change rules", 1), ("Done", 0), ("Menu", 1), ("Close", 0)):
        await finger.tap(button(page, name))
        await expect(page.get_by_role("dialog")).to_have_count(dialogs)
        await finger.again()
    await button(page, "Arrange seats").click()
    await finger.tap(button(page, "Move Ada down"))
    await expect(page.get_by_role("dialog").get_by_role("listitem").nth(1)).to_contain_text("Ada")
    await finger.again()
    await ada.catch_up()
    assert (ada.game, ada.table["preset"]) == (None, "cuckoo")
    assert ada.table["players"][1]["name"] == "Ada"

    await finger.again(after=0.6)
    await ada.until(lambda: ada.table["players"][0]["name"] == "Ada")


@pytest.mark.slow
async def test_settling_a_tie_does_not_hold_and_skipping_does_not_play_again(evening):
    evening.hold_reveals()
    evening.stack("5c 5h 2c Jc")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1, "final_tie": "ask"})
    page = await evening.look_at(ada, has_touch=True)
    for player in (ada, bo):
        await move(player, "keep")
    finger = await Finger.on(page)
    for tapped, appears in (("Carry the pot", "Hold"), ("Go on", "Play again")):
        await finger.tap(button(page, tapped))
        await expect(button(page, appears)).to_be_visible()
        await finger.again()
    await ada.catch_up()
    assert (ada.game, ada.table.get("paused", False)) == (None, False)


async def test_a_double_tap_neither_moves_for_a_player_nor_lifts_the_next_cover(evening):
    page = await passed_phone(evening, "2c 9h 5d")
    finger = await Finger.on(page)
    for tapped, appears in pairwise(("I'm Ada", "Swap with Bo", "Hide my card", "I'm Bo")):
        await finger.tap(button(page, tapped))
        await expect(button(page, appears)).to_be_visible()
        box = await button(page, appears).bounding_box()
        finger.spot["y"] = min(max(finger.spot["y"], box["y"] + 5), box["y"] + box["height"] - 5)
        await finger.again()
    await seen(page, "Pass to Bo")
    assert await page.evaluate("clicks") == 3


async def test_a_held_key_does_not_lift_the_next_cover(evening):
    page = await passed_phone(evening, "2c 9h 5d")
    await button(page, "I'm Ada").click()
    await button(page, "Keep").click()
    await button(page, "Hide my card").focus()
    await page.keyboard.down("Enter")
    await expect(button(page, "I'm Bo")).to_be_focused()
    for _ in range(3):
        await page.keyboard.down("Enter")
    await expect(button(page, "I'm Bo")).to_be_visible()


@pytest.mark.slow
async def test_a_double_tap_leaves_open_what_it_unfolds_and_sends_a_form_once(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada, has_touch=True)
    await in_dialog(page, "Arrange seats")
    await page.get_by_label("Someone sharing this phone").fill("Ada")
    finger = await Finger.on(page)

    async def tap_twice(control, shows):
        await page.evaluate("clicks = 0")
        await finger.tap(control)
        await seen(page, shows)
        await finger.again()
        await page.evaluate("new Promise(requestAnimationFrame)")
        assert await page.evaluate("clicks") == 1

    await tap_twice(page.get_by_role("button", name="Seat", exact=True), "already called Ada")
    await tap_twice(button(page, "More for Ada"), "Extra lives")
    await page.keyboard.press("Escape")
    await in_dialog(page, "Change rules", "All settings")
    await tap_twice(page.locator("summary").first, "Deck")


@pytest.mark.slow
async def test_a_double_tap_opens_one_table(evening):
    page = await evening.page()
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    for name in ("Play together", "Party"):
        await button(page, name).click()
    await button(page, "Open the table").evaluate("it => { it.click(); it.click() }")
    await expect(button(page, "Add bot")).to_be_visible()
    assert len(sockets) == 1


@pytest.mark.slow
async def test_a_mere_tap_on_the_card_gives_a_glimpse_of_it(evening):
    evening.stack("2c 9h")
    ada, _ = await evening.table("Ada", "Bo")
    page = await evening.page(None, player=ada, has_touch=True)
    await page.clock.install(time=0)
    await page.goto(f"{evening.url}/{ada.code}")
    await seen(page, "Bo deals.")
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
    await button(page, "Hold to peek").tap()
    await page.clock.run_for(500)
    await expect(button(page, "You hold the 2 of clubs")).to_be_visible()
    await page.clock.run_for(200)
    await expect(button(page, "Hold to peek")).to_be_visible()
