"""The show during a game: faces, calls, the cuckoo's line, the perch and the big moments."""

import re

import pytest
from playwright.async_api import expect

from cuckoo.text import words
from tests.browser.evening import SMALL_TV, button, move, skip_reveal
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


def bird_of(page, name):
    return page.locator(".seat", has=page.locator(".plate", has_text=name)).locator(".actor")


async def keep(*players):
    for player in players:
        await move(player, "keep")


async def slow_down(evening, host, kind):
    """One kind of fact stays on the screen for as long as a test could need."""
    evening.hall.supplies.beats["normal"][kind] = 1_000_000
    await host.say("lock", on=True)  # Sends the beats.


@pytest.mark.slow
async def test_a_face_is_public_and_a_call_is_secret_until_the_reveal_tells_all(evening):
    evening.hold_reveals()
    evening.stack("2c 9h 5d")
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy")
    phone, tv = await evening.look_at(ada), await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await button(phone, "Call it").click()
    await button(phone.get_by_role("dialog"), "Bo will lose").click()
    await expect(button(phone, "Bo will lose")).to_have_attribute("aria-pressed", "true")
    await button(phone, "Smug").click()
    await expect(bird_of(tv, "Ada")).to_have_attribute("data-mood", "smug")
    await expect(tv.locator(".callers .badge")).to_have_count(0)

    await expect(phone.locator(".ladder p")).to_have_count(0)
    await button(phone, "Always show").click()
    await expect(phone.locator(".ladder b")).to_have_text("2")
    await expect(button(phone, "Swap with Bo")).to_have_class(re.compile("to-left"))
    await move(ada, "swap")
    await keep(bo, cy)
    await seen(tv, "Ada looked smug with the 2.")
    await seen(tv, "Ada called it.")
    await expect(tv.locator(".lost").get_by_label("called to lose by Ada")).to_be_visible()
    for name, mood in (("Ada", "gloat"), ("Bo", "flinch"), ("Cy", "idle")):
        await expect(bird_of(tv, name)).to_have_attribute("data-mood", mood)

    await ada.catch_up()
    comment = ada.state["reveal"]["comment"]
    names = {part: ("Ada", "Bo", "Cy")[comment.get(part, 0)] for part in ("seat", "other")}
    line = words("commentary")[comment["kind"]][str(comment["wording"])]
    line = line.replace("{card:the}", "the 2").format(**names)
    for page in (phone, tv):
        await expect(page.locator(".quip")).to_have_text(line)
    await skip_reveal(ada)
    await expect(bird_of(tv, "Ada")).to_have_attribute("data-mood", "idle")
    await button(phone, "Last round").click()
    await expect(phone.get_by_role("dialog").locator(".quip")).to_have_text(line)


async def test_the_ring_closes_for_a_duel_whose_suspense_gives_nothing_away(evening):
    evening.hold_reveals()
    evening.stack("5c 2c 9c", "3d 9d")
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", settings={"lives": 1})
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await keep(ada, bo, cy)
    await expect(bird_of(tv, "Bo")).to_have_attribute("data-mood", "out")
    await expect(tv.locator(".perch")).to_be_hidden()
    await skip_reveal(ada)
    await bo.say("predict", round=2, seat=2)
    await expect(tv.get_by_label("Bo says Cy will lose")).to_be_visible()
    await expect(tv.locator(".final .seat:visible .plate")).to_have_text(["Ada", "Cy"])

    await slow_down(evening, ada, "suspense")
    await keep(cy, ada)
    await seen(tv, "Just the two of them")
    await expect(tv.locator(".card.up:visible, .lost:visible, .quip *, .gloat")).to_have_count(0)
    await expect(tv.locator(".actor[data-mood=idle]:visible")).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "rules", "cry"),
    [
        ("encore", {"lives": 3}, "Bluff!Ada panicked with the King."),
        ("free_ride", {"free_ride": True}, "Free ride!Bo"),
        ("first_out", {"until": "first_out"}, "That's the game!The most lives wins."),
        ("duel", {}, "The duel!"),
    ],
)
async def test_a_big_moment_takes_the_screen(evening, kind, rules, cry):
    evening.hold_reveals()
    evening.stack("Kc 2c 9c")
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", settings={"lives": 1, **rules})
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await slow_down(evening, ada, kind)
    await ada.say("face", round=1, face="panic")
    await expect(bird_of(tv, "Ada")).to_have_attribute("data-mood", "panic")
    await keep(ada, bo, cy)
    if kind == "duel":
        await skip_reveal(ada)
    await expect(tv.locator(".splash p")).to_have_text(cry)


@pytest.mark.slow
async def test_a_passed_phone_keeps_each_call_from_the_next_player(evening):
    evening.stack("2c 9h 5d")
    phone = await evening.socket().host("Ada", "Bo", "Cy")
    await phone.say("help", player=phone.you["players"][1], extra_lives=2, hints=True)
    await phone.say("start")
    page = await evening.look_at(phone)
    for sign in ("starts with 2 extra lives", "gets hints"):
        await expect(page.get_by_label(sign)).to_be_visible()
    await button(page, "I'm Ada").click()
    await button(page, "Cy will lose").click()
    await expect(page.locator(".pick[aria-pressed=true]")).to_have_count(1)
    await button(page, "Keep").click()
    await button(page, "Hide my card").click()
    await seen(page, "Pass to Bo")
    await expect(page.locator(".pick")).to_have_count(0)
    await button(page, "I'm Bo").click()
    await expect(page.locator(".pick[aria-pressed=false]")).to_have_count(3)


async def keep_is_on_the_right(page):
    kept = await button(page, "Keep").bounding_box()
    return kept["x"] > (await page.locator(".move.primary").bounding_box())["x"]


@pytest.mark.slow
@pytest.mark.parametrize("direction", ["clockwise", "counterclockwise"])
async def test_keep_stays_under_the_same_thumb_for_the_dealer_and_in_the_duel(evening, direction):
    evening.hold_reveals()
    evening.stack("9h 2c 5d", "5c 6c")
    settings = {"direction": direction, "lives": 1}
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", settings=settings)
    first, second = (ada, bo) if direction == "clockwise" else (bo, ada)
    opener, dealer = await evening.look_at(first), await evening.look_at(cy)
    sides = [await keep_is_on_the_right(opener)]
    await keep(first, second)
    sides.append(await keep_is_on_the_right(dealer))
    await keep(cy)
    await skip_reveal(ada)
    await expect(dealer.locator(".ring.duel")).to_be_visible()
    sides.append(await keep_is_on_the_right(dealer))
    await keep(cy)
    await expect(button(opener, "Draw")).to_be_visible()
    sides.append(await keep_is_on_the_right(opener))
    assert sides == [direction == "clockwise"] * 4


@pytest.mark.slow
async def test_a_puzzle_has_the_buttons_of_a_game(evening):
    page = await evening.page("/#alone=daily")
    assert await keep_is_on_the_right(page)
    await expect(page.locator(".move .move-picture")).to_have_count(2)


@pytest.mark.slow
async def test_the_losing_path_is_drawn_and_the_podium_can_change_its_language(evening):
    evening.hold_reveals()
    evening.stack("2c 9h")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1})
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await move(ada, "swap")
    await keep(bo)
    await expect(tv.locator(".notes .onwards")).to_be_visible()
    await skip_reveal(ada)
    await expect(tv.locator(".ending #language")).to_be_visible()


@pytest.mark.slow
async def test_two_swaps_with_one_rival_point_opposite_ways_and_show_the_whole_name(evening):
    evening.stack("2c 9h")
    ada, _ = await evening.table("Ada", "Christian", settings={"both_ways": True})
    page = await evening.look_at(ada, size=(320, 568))
    await expect(page.locator(".move.to-right")).to_contain_text("Swap back with")
    await expect(page.locator(".move.to-left")).to_contain_text("Swap with")
    is_whole = "names => names.map(it => it.scrollWidth <= it.clientWidth)"
    assert await page.locator(".move .name").evaluate_all(is_whole) == [True, True]


@pytest.mark.slow
async def test_the_birds_keep_their_places_as_a_phone_is_passed(evening):
    evening.stack("2c 9h 5d")
    phone = await evening.socket().host("Ada", "Bo", "Cy")
    await phone.say("start")
    page = await evening.look_at(phone)
    first = page.locator(".seat").first
    for tap in ("I'm Ada", "Keep", "Hide my card"):
        await expect(first).to_have_attribute("style", re.compile(r"translate\(-?0px"))
        await button(page, tap).click()


@pytest.mark.slow
async def test_a_stand_in_is_announced_once_and_whoever_is_out_can_call_by_name(evening):
    evening.change_waits(STAND_IN_WAIT=0.05)
    evening.hold_reveals()
    evening.stack("2c 9h 8d 7s", "5c 6c 7c", "5c 6c")
    ada, bo, cy, dee = await evening.table("Ada", "Bo", "Cy", "Dee", settings={"lives": 1})
    page = await evening.look_at(ada)
    await page.evaluate(
        """window.notices = 0;
        new MutationObserver(([it]) => notices += it.addedNodes.length)
            .observe(document.getElementById("notice"), {childList: true})"""
    )
    await keep(ada, bo)
    await cy.say("hide", on=True)
    await keep(dee)
    await seen(page, "A stand-in played for Cy.")
    await skip_reveal(ada)
    await dee.until(lambda: dee.game["round"] == 2 and dee.is_to_move)
    await button(page, "Call it").click()
    await button(page.get_by_role("dialog"), "Bo will lose").click()
    await seen(page, "You say Bo will lose.")
    assert await page.evaluate("notices") == 1
