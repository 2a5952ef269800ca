"""The screens tell nothing early, nothing private and nothing false, and lose nothing."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.evening import SET_HIDDEN, button, move, skip_reveal
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_passed_phone_shows_a_card_and_its_hint_only_during_its_go(evening):
    evening.stack("Ks 9h 5d")
    phone = await evening.socket().host("Ada", "Bo", "Cy")
    await phone.say("help", player=phone.you["players"][0], hints=True)
    await phone.say("start")
    page = await evening.page(None, player=phone)
    await page.add_init_script(
        "const {send} = WebSocket.prototype;"
        "WebSocket.prototype.send = function (it) { if (!window.isSlow) send.call(this, it); }"
    )
    await page.goto(f"{evening.url}/{phone.code}")
    face_up = page.locator(".card.up:visible")
    await button(page, "I'm Ada").click()
    await button(page, "Hint").click()
    await seen(page, "Hold your card to read the hint.")
    await button(page, "Always show").click()
    await seen(page, "Nothing to decide")
    await expect(face_up).to_have_count(1)

    await phone.say("pause", on=True)
    await seen(page, "Paused")
    await phone.say("pause", on=False)
    await seen(page, "Pass to Ada")
    await expect(face_up).to_have_count(0)
    assert "stays with you" not in await page.inner_text("body")

    await button(page, "I'm Ada").click()
    await button(page, "Swap with Bo").click()
    await seen(page, "This card stays with you")
    await button(page, "Hide my card").click()
    await seen(page, "Pass to Bo")
    assert "stays with you" not in await page.inner_text("body")

    await button(page, "I'm Bo").click()
    await expect(face_up).to_have_count(1)
    await expect(button(page, "Hint")).to_have_count(0)
    await page.evaluate("window.isSlow = true")
    await button(page, "Keep").click()
    await button(page, "Hide my card").click()
    await expect(face_up).to_have_count(0)


async def test_whoever_moves_on_a_passed_phone_sees_what_they_got_and_nobody_else_does(evening):
    evening.hold_reveals()
    evening.stack("2c 9h Ks 5d 7c")
    phone = await evening.socket().host("Ada", "Bo", "Cy", "Di")
    await phone.say("start")
    page = await evening.look_at(phone)
    onlooker_sees = set()
    for name, tap, told in (
        ("Ada", "Swap with", "was 2, now 9"),
        ("Bo", "Keep", "was 9, now 2"),
        ("Cy", "Swap with", "This card stays with you"),
        ("Di", "Draw", "was 5, now 7"),
    ):
        await button(page, f"I'm {name}").click()
        await button(page, tap).click()
        await seen(page, f"{name} is taking a look")
        await expect(page.locator(".card.up:visible")).to_have_count(0)
        onlooker_sees.add(
            tuple(await page.locator(".peek-note, .actions, .tools").all_inner_texts())
        )
        await expect(button(page, "Hold to peek")).to_be_focused()
        await page.keyboard.down("Space")
        await seen(page, told)
        await page.keyboard.up("Space")
        await button(page, "Hide my card").click()
    assert len(onlooker_sees) == 1
    await seen(page, "Bo loses a life.")


@pytest.mark.slow
async def test_a_turn_calls_to_a_hidden_tab_and_takes_the_focus_from_a_face(evening):
    evening.stack("2c 9h 5d")
    ada, bo, _ = await evening.table("Ada", "Bo", "Cy")
    page = await evening.look_at(bo)
    title, icon = await page.title(), page.locator("link[rel=icon]")
    await button(page, "Smug").press("Enter")
    await expect(button(page, "Smug")).to_have_attribute("aria-pressed", "true")
    await page.evaluate(SET_HIDDEN, True)
    await move(ada, "keep")
    await expect(page).to_have_title(f"Your turn · {title}")
    await expect(icon).to_have_attribute("href", re.compile("your-turn.svg"))
    await page.evaluate(SET_HIDDEN, False)
    await expect(page).to_have_title(title)
    await expect(icon).to_have_attribute("href", re.compile("icon.svg"))
    await expect(button(page, "Hold to peek")).to_be_focused()


@pytest.mark.slow
async def test_nobody_has_lost_a_high_card_tie_until_its_cards_have_turned(evening):
    evening.stack("5c 5h 2c Jc")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1, "final_tie": "high_card"})
    for player in (ada, bo):
        await move(player, "keep")
    page = await evening.look_at(ada)
    await button(page, "Look back").click()
    await button(page, "Step through").click()
    slider, dialog = page.get_by_role("slider"), page.get_by_role("dialog")
    while await dialog.locator(".extra .card").count() < 2:
        await expect(dialog.locator(".lost, .won")).to_have_count(0)
        await slider.press("ArrowRight")
    await slider.press("ArrowRight")
    await expect(dialog.locator(".lost .plate")).to_have_text(["Ada"])


@pytest.mark.slow
async def test_hold_resume_and_skip_all_leave_the_result_and_the_sip_to_be_seen(evening):
    evening.stack("2c 2h 9s")
    settings = {"lives": 1, "sips": "on_loss"}
    ada, bo, _ = players = await evening.table("Ada", "Bo", "Cy", start=False, settings=settings)
    await ada.say("help", player=bo.you["players"][0], extra_lives=1)
    await ada.say("start")
    page = await evening.look_at(ada)
    evening.hold_reveals()
    evening.hall.supplies.beats["normal"]["tie_all"] = 1_000_000
    await ada.say("lock", on=True)  # Sends the beats.
    for player in players:
        await move(player, "keep")
    await expect(button(page, "Skip")).to_be_visible()
    await button(page, "Hold").click()
    await button(page, "Resume").click()
    await expect(button(page, "Skip")).to_be_visible()
    await ada.catch_up()
    assert ada.game["wait"]["opens"] > 900_000

    await button(page, "Skip").click()
    await seen(page, "Ada and Bo lose. Ada is out.")
    await seen(page, "Take a small sip.")
    await button(page, "Go on").click()
    await ada.until(lambda: ada.game["round"] == 2)


@pytest.mark.slow
async def test_the_table_says_whose_phone_to_wake_and_whose_seat_is_a_bots(evening):
    evening.stack("2c 9h 5d")
    evening.change_waits(STAND_IN_WAIT=300)
    ada, _, cy = await evening.table("Ada", "Bo", "Cy")
    tv = await evening.page(f"/{ada.code}/tv")
    await ada.say("hide", on=True)
    await seen(tv, "Wake Ada's phone")
    assert 240 < int(await tv.get_by_role("timer").inner_text()) <= 300
    await cy.say("leave")
    seat = tv.locator(".seat", has_text="Cy's bot")
    await expect(seat.get_by_role("img", name="bot")).to_be_visible()


@pytest.mark.slow
async def test_every_game_of_the_evening_stays_within_reach(evening):
    evening.hold_reveals()
    evening.stack("2c 9h", "", "3c 8h")
    ada, bo = await evening.table("Ada", "Bo", settings={"endless": True})
    for _ in range(2):
        for player in (ada, bo):
            await move(player, "keep")
        await skip_reveal(ada)
        await ada.say("end")
        await ada.say("start")
    page = await evening.look_at(bo)
    await button(page, "Menu").click()
    await button(page, "This evening").click()
    await expect(page.get_by_role("row", name="Ada").get_by_role("cell")).to_have_text(["0", "2"])
    await page.keyboard.press("Escape")

    await ada.say("end")
    await ada.say("lobby")
    await seen(page, "The rules")
    await button(page, "This evening").click()
    games = page.get_by_role("dialog").get_by_role("listitem")
    await expect(games.get_by_role("heading")).to_have_text(["Game 2: Bo won", "Game 1: Bo won"])
    await button(games.last, "Step through").click()
    await page.get_by_role("slider").press("End")
    await seen(page, "Ada held the 2 all along.")


@pytest.mark.slow
async def test_two_free_rides_are_both_named_and_lives_given_now_wait_for_the_next_game(evening):
    evening.hold_reveals()
    evening.stack("2c 2h 9s")
    settings = {"lives": 1, "free_ride": True}
    ada, bo, _ = players = await evening.table("Ada", "Bo", "Cy", settings=settings)
    await ada.say("help", player=bo.you["players"][0], extra_lives=2)
    for player in players:
        await move(player, "keep")
    page = await evening.look_at(bo)
    await seen(page, "Ada and Bo get a free ride.")
    gift = page.get_by_label("starts with 2 extra lives")
    await expect(gift).to_have_count(0)
    await ada.say("end")
    await ada.say("start")
    await expect(gift).to_be_visible()


@pytest.mark.slow
async def test_a_watcher_sees_no_places_if_nobody_won_and_finds_only_people_at_the_door(evening):
    evening.stack("5c 5h")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1, "final_tie": "carry"})
    page = await evening.page(f"/{ada.code}/tv")
    for player in (ada, bo):
        await move(player, "keep")
    await expect(page.get_by_role("heading", name="Nobody wins")).to_be_visible()
    await expect(page.locator(".flock li")).to_have_count(2)
    await expect(page.get_by_label("Place 1")).to_have_count(0)
    await ada.say("add_bot")
    await page.get_by_role("link", name="Join").click()
    await seen(page, "Ada and Bo are here.")


@pytest.mark.slow
async def test_a_call_is_secret_only_with_a_card_and_void_when_nobody_loses(evening):
    evening.hold_reveals()
    evening.stack("2c 9h 5d", "Qc Qh")
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", settings={"lives": 1})
    page = await evening.look_at(ada)
    await button(page, "Call it").click()
    await expect(page.get_by_role("dialog")).to_contain_text("stays secret")
    await page.get_by_role("dialog").get_by_label("Bo will lose").click()
    for player in (ada, bo, cy):
        await move(player, "keep")
    await seen(page, "Not the one you picked.")
    await skip_reveal(ada)

    await button(page, "Call it").click()
    await expect(page.get_by_role("dialog")).not_to_contain_text("stays secret")
    await page.get_by_role("dialog").get_by_label("Bo will lose").click()
    await seen(page, "You say Bo will lose.")
    for player in (cy, bo):
        await move(player, "keep")
    await expect(button(page, "Go on")).to_be_visible()
    await seen(page, "Nobody goes out.")
    await expect(page.get_by_text("Not the one you picked.")).to_have_count(0)


@pytest.mark.parametrize(
    "direction", ["clockwise", pytest.param("counterclockwise", marks=pytest.mark.slow)]
)
async def test_a_passed_phone_shows_a_duel_from_the_side_of_whoever_has_it(evening, direction):
    evening.stack("2c 9h")
    phone = await evening.socket().host("Ada", "Bo", settings={"direction": direction})
    await phone.say("start")
    page = await evening.look_at(phone)
    for name, rival in (("Ada", "Bo"), ("Bo", "Ada")):
        await button(page, f"I'm {name}").click()
        for part in (".duel .seat", ".neighbour"):
            own, other = [
                await page.locator(part, has_text=it).bounding_box() for it in (name, rival)
            ]
            assert (other["x"] < own["x"]) == (direction == "clockwise")
        await button(page, "Keep").click()
        await button(page, "Hide my card").click()
