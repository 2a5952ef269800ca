"""The lobby's birds and acted round, and the podium."""

import asyncio
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.evening import SMALL_PHONE, SMALL_TV, button, move, resize
from tests.browser.test_looks import FAULTS, NEXT_FRAMES, TVS
from tests.browser.tour import longest_names, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHOWN = "all => all.filter(it => it.checkVisibility()).map(it => it.textContent)"


async def tv_with_a_fast_clock(evening, code):
    tv = await evening.page(None, SMALL_TV)
    # Only the waits of the show are hurried: the socket's own must keep real time.
    await tv.add_init_script(
        """const wait = setTimeout;
        window.setTimeout = (act, time, ...rest) =>
            wait(act, new Error().stack.includes("carousel.js") ? time / 20 : time, ...rest);"""
    )
    await tv.goto(f"{evening.url}/{code}/tv")
    return tv


async def all_seen_in_turn(page, selector, count):
    found = set()
    async with asyncio.timeout(30):
        while len(found) < count:
            found |= set(await page.locator(selector).evaluate_all(SHOWN))
            await asyncio.sleep(0.1)
    return found


async def assert_fits_any_tv(evening, code, text):
    tv = await evening.page(f"/{code}/tv", SMALL_TV)
    await seen(tv, text)
    for size in TVS:
        await resize(tv, size)
        await tv.evaluate(NEXT_FRAMES)
        assert await tv.evaluate(FAULTS) == [], size


async def test_each_person_on_a_passed_phone_picks_a_free_bird(evening):
    host = await evening.socket().host("Ada", "Bo")
    await evening.socket().join(host.code, "Cy")
    page = await evening.look_at(host)
    await button(page, "Change bird").click()
    await expect(button(page, "Cy:")).to_be_disabled()
    await button(page, "Kiwi").click()
    await page.get_by_role("button", name="Bo", exact=True).click()
    await button(page, "Swan").click()
    await expect(button(page, "Ada: Kiwi")).to_be_disabled()
    await expect(button(page, "Bo: Swan")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
async def test_a_tv_acts_the_rules_in_force_and_names_only_what_differs(evening):
    [host] = await evening.table("Ada", start=False)
    tv = await tv_with_a_fast_clock(evening, host.code)
    await seen(tv, "this is the basic game")
    await seen(tv, "by going first")
    await host.say("rules", settings={"jacks": "block"}, own_rules=["Loser makes the tea."])
    await expect(tv.locator(".special li")).to_contain_text(["A Jack refuses"])
    await seen(tv, "Loser makes the tea.")
    await tv.wait_for_function("() => document.body.innerText.includes('shows a Jack')")
    await expect(tv.get_by_text("by going first")).to_have_count(0)
    await button(tv, "Pause the show").click()
    held = await tv.locator(".spoken").inner_text()
    await button(tv, "Read them in full").click()
    await expect(tv.get_by_role("dialog")).to_contain_text("The deck has 52 cards")
    assert await tv.locator(".spoken").inner_text() == held


@pytest.mark.slow
async def test_a_small_tv_shows_every_place_award_and_standing(evening):
    players = await evening.table(*"ABCDEFGHIJKL", settings={"lives": 1})
    await asyncio.gather(*(player.play_on(Random(0)) for player in players))
    ending = players[0].ending
    tv = await tv_with_a_fast_clock(evening, players[0].code)
    await expect(tv.locator(".places .name")).to_have_count(12)
    shown = await tv.locator(".places .perched").evaluate_all(
        """all => all.map(it => [it.querySelector(".name").textContent,
            Number((it.closest(".step") ?? it).querySelector("[role=img]").textContent)])"""
    )
    assert dict(shown) == dict(zip("ABCDEFGHIJKL", ending["places"], strict=True))
    await all_seen_in_turn(tv, ".awards li", len(ending["awards"]))
    await all_seen_in_turn(tv, ".evening .name", 12)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "headline", "steps"),
    [
        ({"lives": 1, "final_tie": "carry"}, "Nobody wins", []),
        ({"lives": 1, "final_tie": "joint"}, "Ada and Bo win!", ["1"]),
    ],
)
async def test_only_winners_get_a_podium(evening, settings, headline, steps):
    evening.stack("5c 5h")
    players = await evening.table("Ada", "Bo", settings=settings)
    for player in players:
        await move(player, "keep")
    page = await evening.look_at(players[0])
    await seen(page, headline)
    await expect(page.locator(".block")).to_have_text(steps)
    await expect(page.locator(".places .name")).to_have_text(["Ada", "Bo"])


@pytest.mark.slow
@pytest.mark.parametrize("count", [2, 5, 18, 26])
@pytest.mark.parametrize("settings", [{"lives": 1}, {"until": "first_out"}, {"endless": True}])
async def test_any_podium_fits_a_tv(evening, count, settings):
    host, *_ = players = await evening.table(*longest_names(count), settings=settings)
    await asyncio.gather(
        *(
            player.play_on(Random(0), lambda it=player: it.ending or is_due_to_stop(it))
            for player in players
        )
    )
    if not host.ending:
        await host.say("end")
    await assert_fits_any_tv(evening, host.code, "The evening")


@pytest.mark.slow
@pytest.mark.parametrize(("winners", "letters"), [(2, 16), (3, 8), (4, 6), (5, 16)])
async def test_joint_winners_long_names_leave_room_for_the_podium(evening, winners, letters):
    evening.stack(" ".join(["2c", "5c", "6c", "7c", "8c", "9c"][: winners + 1]))
    settings = {"until": "first_out", "lives": 1}
    names = [f"{number}".rjust(letters, "W") for number in range(winners + 1)]
    players = await evening.table(*names, settings=settings)
    for player in players:
        await move(player, "keep")
    await assert_fits_any_tv(evening, players[0].code, "win!")


def is_due_to_stop(player):
    return player.table["rules"]["endless"] and player.game and player.game["round"] > 12


@pytest.mark.slow
async def test_a_beginner_sees_the_rules_without_scrolling_and_again_with_a_first_card(evening):
    evening.stack("5c 9h")
    ada, bo = await evening.table("Ada", "Bo", start=False)
    page = await evening.look_at(bo, size=SMALL_PHONE)
    lesson = page.get_by_text("The lowest card loses a life")
    await expect(lesson).to_be_in_viewport(ratio=1)
    await ada.say("start")
    await seen(page, "Hold to peek")
    await expect(lesson).to_be_in_viewport(ratio=1)
    await move(ada, "keep")
    await button(page, "Keep").click()
    await expect(lesson).to_have_count(0)


@pytest.mark.slow
async def test_a_reaction_in_the_lobby_is_seen_over_its_bird_until_the_host_mutes_them(evening):
    ada, bo = await evening.table("Ada", "Bo", start=False)
    page = await evening.look_at(bo)
    await button(page, "Groan").click()
    await expect(page.locator(".perched").nth(1).get_by_label("Bo Groan")).to_be_visible()
    await ada.say("mute", on=True)
    await expect(button(page, "Groan")).to_be_hidden()


@pytest.mark.slow
async def test_the_podium_and_the_standings_mark_bots_and_a_tv_numbers_its_rows(evening):
    ada = await evening.socket().host("Ada", bots=4, settings={"lives": 1})
    await ada.say("start")
    await ada.play_on(Random(0))
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    for part in (".places", ".evening"):
        await expect(tv.locator(f"{part} [aria-label=bot]")).to_have_count(4)
    winners = len(ada.ending["winners"])
    ranks = ["1"] * winners + [f"{winners + 1}"] * (5 - winners)
    await expect(tv.locator(".evening .standing")).to_have_text(ranks)
