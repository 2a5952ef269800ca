"""The moments of a round: a knock, a last life, going out and a sip, and the size of it all."""

import pytest
from playwright.async_api import expect

from tests.browser.cups import whole_cup
from tests.browser.evening import PHONE, SMALL_PHONE, SMALL_TV, button, move, resize
from tests.browser.table.test_show import keep, slow_down
from tests.browser.tour import seen, whole_game

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAMES = "Ada", "Bo", "Cy", "Dee", "Eli", "Fran", "Gus", "Hal", "Ivy"
FLOORS = {SMALL_TV: 14, PHONE: 14, SMALL_PHONE: 13}
SMALLEST = """main => {
    const shown = [...main.querySelectorAll(":not(.unseen, .unseen *, svg *)")].filter(
        (it) => it.checkVisibility({visibilityProperty: true}),
    );
    const hasText = (it) => [...it.childNodes].some((node) => node.data?.trim());
    const sizes = shown.filter(hasText).map((it) => parseFloat(getComputedStyle(it).fontSize));
    const birds = shown.filter((it) => it.matches(".actor")).map((it) => it.offsetWidth);
    return [Math.min(...sizes), Math.min(...birds)];
}"""


@pytest.mark.parametrize("font", ["ordinary"])
@pytest.mark.parametrize(
    ("seats", "rules", "birds"),
    [
        (9, "classic", (70, 50)),
        pytest.param(3, "classic", (100, 60), marks=pytest.mark.slow),
        pytest.param(9, "kille", (65, 50), marks=pytest.mark.slow),
    ],
)
async def test_on_your_turn_every_word_and_face_is_large(evening, seats, rules, birds):
    ada, *_ = await evening.table(*NAMES[:seats], preset=rules)
    page = await evening.look_at(ada)
    await page.evaluate("localStorage['cuckoo.primed'] = 'yes'")
    for size, least_bird in zip((PHONE, SMALL_PHONE), birds, strict=True):
        await resize(page, size)
        await page.reload()
        await expect(page.locator(".seat .name:visible")).to_have_count(seats)
        text, bird = await page.locator("main").evaluate(SMALLEST)
        assert text >= FLOORS[size]
        assert bird >= least_bird


@pytest.mark.slow
@pytest.mark.parametrize("font", ["ordinary"])
@pytest.mark.parametrize(
    "tour",
    [lambda evening: whole_game(evening, NAMES), lambda evening: whole_cup(evening, 12)],
    ids=["a game", "a Cup"],
)
async def test_every_word_is_large_in_dialogs_and_between_games(evening, tour):
    small = {}
    async for screen, page in tour(evening):
        root = page.locator("dialog[open], main:not(.play, .theatre)").last
        if screen == "replay" or not await root.count():  # These have a ring to fit.
            continue
        for size in [SMALL_TV] if "tv" in screen else [PHONE, SMALL_PHONE]:
            await resize(page, size)
            text, _ = await root.evaluate(SMALLEST)
            if text < FLOORS[size]:
                small[screen, size] = text
    assert not small


@pytest.mark.slow
async def test_keeping_is_a_knock(evening):
    evening.stack("5c 6c")
    ada, _ = await evening.table("Ada", "Bo")
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await seen(tv, "Ada is deciding")
    await slow_down(evening, ada, "keep")
    await move(ada, "keep")
    await expect(tv.locator(".knock strong:visible")).to_have_text(["Knock!", "Knock!"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "caption", "face_up"),
    [("last_life", "Last lives are at stake", 1), ("turn_up", "Bo has the 2 of clubs", 2)],
)
async def test_last_lives_turn_one_at_a_time_and_nothing_tells_early(
    evening, kind, caption, face_up
):
    evening.hold_reveals()
    evening.stack("9c 2c 5c 6c")
    players = await evening.table(*NAMES[:4], settings={"lives": 1})
    pages = [await evening.page(f"/{players[0].code}/tv"), await evening.look_at(players[1])]
    await slow_down(evening, players[0], kind)
    await keep(*players)
    for page in pages:
        await seen(page, caption)
        await expect(page.locator(".seat .card.up")).to_have_count(face_up)
        await expect(page.locator(".brink")).to_have_count(4 - face_up)
        await expect(page.locator(".actor[data-mood=idle]")).to_have_count(4)
        await expect(page.locator(".lost, .safe, .beaten, .quip *, .splash")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deck", "cry", "birds"),
    [
        ("9c 2c 5c 6c 7c 8c", "Bo is out!", 1),
        ("9c 2c 2d 6c 7c 8c", "Bo and Cy are out!", 2),
        ("9c 2c 2d 2h 2s 8c", "4 players are out!", 4),
    ],
)
async def test_going_out_takes_the_screen_once(evening, deck, cry, birds):
    evening.hold_reveals()
    evening.stack(deck)
    players = await evening.table(*NAMES[:6], settings={"lives": 1})
    tv = await evening.page(f"/{players[0].code}/tv", SMALL_TV)
    await seen(tv, "Ada is deciding")
    await slow_down(evening, players[0], "out")
    await keep(*players)
    await expect(tv.locator(".splash strong")).to_have_text(cry)
    await expect(tv.locator(".splash .bird")).to_have_count(birds)


async def expect_a_full_glass(page, words):
    await expect(page.locator(".sip")).to_have_text(words)
    assert await page.locator(".drink").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}


@pytest.mark.slow
async def test_a_sip_fills_its_own_phone_and_no_other(evening):
    evening.hold_reveals()
    evening.stack("9c 2c 5c")
    ada, bo, cy = await evening.table(*NAMES[:3], preset="drinking")
    other, own = await evening.look_at(ada), await evening.look_at(bo)
    await slow_down(evening, ada, "sip")
    await keep(ada, bo, cy)
    await expect_a_full_glass(own, "Take a small sip.")
    await seen(other, "Bo takes a sip.")
    await expect(other.locator(".sip")).to_have_count(0)


@pytest.mark.slow
async def test_a_sip_on_a_passed_phone_says_whose_it_is(evening):
    evening.hold_reveals()
    evening.stack("9c 2c")
    phone = await evening.socket().host("Ada", "Bo", preset="drinking")
    await phone.say("start")
    page = await evening.look_at(phone)
    await slow_down(evening, phone, "sip")
    for name in ("Ada", "Bo"):
        for label in (f"I'm {name}", "Keep", "Hide my card"):
            await button(page, label).click()
    await expect_a_full_glass(page, "Bo: Take a small sip.")


@pytest.mark.slow
async def test_a_small_phones_seats_have_names_even_under_a_first_cups_explanation(evening):
    ada, bo, *_ = await evening.table(*NAMES[:5], start=False)
    await ada.say("start", cup=True)
    page = await evening.look_at(bo, size=SMALL_PHONE)
    await seen(page, "You get one card")
    await expect(page.locator(".ring")).to_have_attribute("data-shape", "close")
