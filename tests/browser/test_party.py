"""Whole evenings, played by tapping."""

import asyncio
import json
import re
import sys

import pytest
from playwright.async_api import expect

from tests.browser.doors import host_as, join_by_code, pass_one_phone, practise_now, tap
from tests.browser.evening import PATIENCE, button, code_of, move, skip_reveal
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def play_to_the_end(page):
    """Tap the last move on offer until there is a winner."""
    offered = page.get_by_role("button", name=re.compile("^(Swap with|Draw)"))
    over = page.get_by_role("heading", name=re.compile("wins?!"))
    while True:
        await offered.or_(over).wait_for(timeout=4 * PATIENCE)
        if await over.count():
            return await over.inner_text()
        await offered.click()


async def test_two_phones_and_two_bots_play_to_a_winner_and_again(evening):
    ada = await evening.page()
    assert not await ada.evaluate("isSecureContext")
    await host_as(ada, "Ada")
    await tap(ada, "Add bot", "Change rules")
    await ada.get_by_role("radio", name="Cuckoo").click()
    await tap(ada, "Done")
    code = code_of(ada)

    bo = await evening.page()
    await join_by_code(bo, f" {code[:2]} {code[2:]}".lower(), "Bo")
    await seen(bo, "Ada sits on your left")
    await button(ada, "Add bot").click()
    tv = await evening.page()
    await tap(tv, "Join a table")
    await tv.get_by_label("Table code").fill(code)
    await button(tv, "Show on this TV").click()
    await seen(tv, "4 players")
    assert await tv.get_by_role("img", name="QR code").evaluate("qr => qr.decode().then(() => 1)")

    await button(ada, "Start").click()
    verdicts = await asyncio.gather(play_to_the_end(ada), play_to_the_end(bo))
    await seen(tv, verdicts[0])
    assert verdicts[0] == verdicts[1]
    await seen(tv, "The pot is 12 chips")
    assert not re.search(r"sip|drink|toast|water", await ada.inner_text("body"), re.IGNORECASE)

    async with ada.expect_download() as download:
        await button(ada, "Look back").click()
        await button(ada, "Download").click()
    path = await (await download.value).path()
    replay = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "cuckoo", "replay", path, "--json", stdout=asyncio.subprocess.PIPE
    )
    result = json.loads((await replay.communicate())[0])
    [winner] = result["winners"]
    assert verdicts[0] == json.loads(path.read_text("utf-8"))["players"][winner] + " wins!"

    await button(bo, "Look back").click()
    await button(bo, "Step through").click()
    await bo.get_by_role("slider").press("End")
    await expect(bo.get_by_role("dialog")).to_contain_text(f"Round {len(result['rounds'])}")
    await expect(bo.get_by_role("dialog")).to_contain_text("The game goes to")

    await button(ada, "Play again").click()
    await expect(tv.get_by_role("img", name="3 lives")).to_have_count(4)
    await button(bo, "Close").click()
    await expect(button(bo, "Hold to peek")).to_be_visible()
    assert code_of(ada) == code


@pytest.mark.slow
async def test_a_tv_opens_a_table_for_its_first_guest_to_host(evening):
    tv = await evening.page()
    await tap(tv, "Join a table", "Show on this TV", "Open a table here")
    await seen(tv, "The first to join is the host")
    ada = await evening.guest(code_of(tv), "<i>Ada</i>")
    await expect(button(ada, "Start")).to_be_visible()
    await seen(tv, "<i>Ada</i>")
    await tv.reload()
    await button(tv, "Click for sound").click()
    await expect(button(tv, "Mute")).to_be_visible()


async def test_refusals_are_explained_and_lose_nothing_typed(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.page("/XXXX")
    await seen(page, "No table with that code is playing")
    await host_as(page, "W" * 17)
    await seen(page, "is too long")

    await page.goto(f"{evening.url}/{ada.code.lower()}")
    name = page.get_by_role("textbox", name="Your name")
    await name.fill("ADA")
    await name.press("Enter")
    await seen(page, "Someone at this table is already called")
    await evening.socket().join(ada.code, "Cy")
    await seen(page, "Ada and Cy are here")
    await expect(name).to_have_value("ADA")
    await expect(name).to_be_focused()


@pytest.mark.slow
async def test_a_game_can_be_played_by_keyboard_alone(evening):
    async def reach(control):
        await expect(control).to_be_visible()
        for _ in range(40):
            if await control.evaluate("it => it === document.activeElement"):
                return
            await page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    async def press(control):
        await reach(control)
        await page.keyboard.press("Enter")

    evening.stack("2c 9h", "9h 2c", "2c 9h")
    page = await evening.page()
    for name in ("Play together", "Party"):
        await press(button(page, name))
        await page.wait_for_timeout(500)  # Any sooner would be the second half of a double press.
    await reach(page.get_by_role("dialog").get_by_label("Your name"))
    await page.keyboard.type("Ada\n")
    await seen(page, "The rules")
    bo = await evening.socket().join(code_of(page), "Bo")
    await press(button(page, "Start"))

    await expect(button(page, "Hold to peek")).to_be_focused()
    await page.keyboard.down("Space")
    await expect(button(page, "You hold the 2 of clubs")).to_be_visible()
    await page.keyboard.up("Space")
    await expect(button(page, "Hold to peek")).to_be_visible()
    for mover in (page, bo, bo, page, page, bo):
        await (move(bo, "keep") if mover is bo else press(button(page, "Keep")))
    await expect(page.get_by_role("heading", name="Bo wins!")).to_be_focused()
    await press(button(page, "Play again"))
    await expect(button(page, "Hold to peek")).to_be_visible()


@pytest.mark.slow
async def test_those_who_are_out_or_late_predict_the_loser(evening):
    evening.hold_reveals()
    evening.stack("5c 2c 9c", "3d 9d")
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", settings={"lives": 1})
    for player in (ada, bo, cy):
        await move(player, "keep")
    out = await evening.look_at(bo)
    await seen(out, "You're out")
    await expect(out.locator("body.beaten")).to_be_attached()
    await skip_reveal(ada)
    late = await evening.guest(ada.code, "Dee")
    await seen(late, "You're in the next game")

    await button(out, "Ada will lose").click()
    await button(late, "Cy will lose").click()
    await seen(out, "You say Ada will lose")
    await expect(button(late, "Cy will lose")).to_have_attribute("aria-pressed", "true")
    await expect(out.locator(".card.up:visible")).to_have_count(0)
    for player in (cy, ada):
        await move(player, "keep")
    await seen(out, "Not the one you picked")
    await seen(late, "You called it!")
    await skip_reveal(ada)
    await expect(late.get_by_role("row", name="Dee").get_by_role("cell").last).to_have_text("1")


@pytest.mark.slow
async def test_one_phone_is_passed_round(evening):
    evening.hold_reveals()
    evening.stack("2c 9h 5d")
    page = await evening.page()
    await pass_one_phone(page)
    for number, name in enumerate(("Ada", "Bo", "ada"), 1):
        await page.get_by_label(f"Player {number}").fill(name)
    await button(page, "Take seats").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Two players are called ada")
    await page.get_by_label("Player 3").fill("Cy")
    await button(page, "Take seats").click()
    await button(page, "Change rules").click()
    await page.get_by_label("Drinking game").click()
    await page.get_by_role("radio", name="Drinking").click()
    await button(page, "Done").click()
    await page.get_by_label("Alcohol-free prompts on this phone").click()
    await button(page, "Start").click()

    await button(page, "I'm Ada").click()
    await button(page, "Swap with Bo").click()
    await button(page, "Hide my card").click()
    await seen(page, "Pass to Bo")
    await expect(button(page, "Hold to peek")).to_be_hidden()
    for interruption in (page.go_back, page.reload):
        await button(page, "I'm Bo").click()
        await expect(button(page, "Keep")).to_be_visible()
        await interruption()
        await seen(page, "Pass to Bo")
        await expect(button(page, "Keep")).to_have_count(0)

    await button(page, "I'm Bo").click()
    await button(page, "Hold to peek").hover()
    await page.mouse.down()
    await seen(page, "was 9, now 2")
    await page.mouse.up()
    await button(page, "Keep").click()
    await button(page, "Hide my card").click()
    await button(page, "I'm Cy").click()
    await button(page, "Keep").click()
    await button(page, "Hide my card").click()
    await seen(page, "Bo loses a life")
    await seen(page, "Bo: Take a sip of something soft.")
    await expect(page.locator(".ring .card.up")).to_have_count(3)


@pytest.mark.slow
async def test_the_hint_for_a_king_is_to_keep_it(evening):
    evening.stack("Kc")
    page = await evening.page()
    await practise_now(page)
    await button(page, "Hint").click()
    await seen(page, "Nothing to decide")


@pytest.mark.slow
async def test_practice_is_one_tap_with_hints_and_a_review(evening):
    evening.stack("2c 9h 8d 7s")
    page = await evening.page()
    await practise_now(page)
    await expect(button(page, "You hold the 2 of clubs")).to_be_visible()
    await seen(page, "the lowest card loses a life")
    await expect(page.locator(".headline")).to_be_visible()
    await expect(page.get_by_role("img", name="dealer")).to_be_visible()
    await button(page, "Hint").click()
    await expect(page.locator(".caption")).to_contain_text(re.compile(r"\d+%"))
    await button(page, "Keep").click()
    await expect(page.get_by_text("the lowest card loses a life")).to_have_count(0)
    await play_to_the_end(page)
    await button(page, "Look back").click()
    await button(page, "Review").click()
    first = page.get_by_role("dialog").get_by_role("listitem").first
    await expect(first).to_contain_text(re.compile(r"Round 1: mistake.*\d+%"))
