"""The voice, against an engine that only takes notes."""

import pytest
from playwright.async_api import expect

from tests.browser.evening import SMALL_TV, button, move, skip_reveal
from tests.browser.hearing import FAKE_VOICE, until
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

UNFIT = [
    {"name": "cloud", "lang": "en-GB", "localService": False, "default": True},
    {"name": "cloud", "lang": "nb-NO", "localService": False},
    {"name": "Nogai", "lang": "nog", "localService": True},
]
ENGLISH = {"name": "English", "lang": "en-US", "localService": True}
NORWEGIAN = {"name": "Norwegian", "lang": "no_NO", "localService": True}


async def speaking(evening, path, **options):
    """A page on which the voice was switched on some other day."""
    page = await evening.page(None, **options)
    await page.add_init_script(
        f"{FAKE_VOICE}; install([{{name: 'English', lang: 'en', localService: true}}]);"
        "localStorage['cuckoo.voice'] = 'on'; localStorage['cuckoo.primed'] = 'yes'"
    )
    await page.goto(evening.url + path)
    return page


async def hears(page, words):
    await until(page, f"spoken.some(([line]) => line.includes({words!r}))")


async def lines(page):
    return [line for line, _ in await page.evaluate("spoken")]


async def test_a_switch_comes_only_with_a_voice_on_the_device_in_the_pages_language(evening):
    ada, _ = await evening.table("Ada", "Bo")
    tv = await evening.page(None, SMALL_TV, locale="nb-NO")
    await tv.add_init_script(FAKE_VOICE)
    await tv.goto(f"{evening.url}/{ada.code}/tv")
    switch = tv.locator(".speaker[aria-pressed]")
    await expect(switch).to_be_attached()
    await tv.evaluate("install", [*UNFIT, ENGLISH])
    await expect(switch).to_be_hidden()
    await tv.evaluate("install", [*UNFIT, ENGLISH, NORWEGIAN])
    await switch.click()
    await move(ada, "keep")
    await hears(tv, "Bo")
    assert {voice for _, voice in await tv.evaluate("spoken")} == {"Norwegian"}

    await tv.reload()
    await expect(switch).to_be_attached()
    await tv.evaluate("install", [NORWEGIAN])
    await expect(switch).to_have_attribute("aria-pressed", "true")
    await tv.evaluate("install", UNFIT)
    await ada.say("pause", on=True)
    await expect(tv.locator("[aria-live=polite]")).to_contain_text("ause")
    assert await lines(tv) == []


async def test_the_tv_says_whose_turn_it_is_the_result_the_cuckoos_line_and_the_winner(evening):
    evening.hold_reveals()
    evening.stack("2c 5c")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1})
    tv = await speaking(evening, f"/{ada.code}/tv", size=SMALL_TV)
    await hears(tv, "Ada's turn.")
    await move(ada, "swap")
    await hears(tv, "Bo's turn.")
    await move(bo, "keep")
    await expect(tv.locator(".quip span").first).to_be_attached()
    await hears(tv, await tv.locator(".quip").text_content())
    assert "Bo loses a life with the 2. Bo is out." in " ".join(await lines(tv))
    await skip_reveal(ada)
    await hears(tv, await tv.locator(".verdict h1").text_content())


async def test_speech_never_falls_behind_and_mute_stops_it(evening):
    ada, *_ = await evening.table("Ada", "Bo", "Cy", "Dee")
    tv = await speaking(evening, f"/{ada.code}/tv", size=SMALL_TV)
    await hears(tv, "Ada's turn.")
    await tv.clock.install(time=0)
    await tv.evaluate("stuck = true")
    for on, shown in ((True, "Paused"), (False, "Ada's turn")):
        await ada.say("pause", on=on)
        await seen(tv, shown)
    await ada.say("pause", on=True)
    await seen(tv, "Paused")
    await tv.clock.run_for(2500)
    assert (await lines(tv))[1:] == ["Paused.", "Paused."]
    assert await tv.evaluate("cancels") == 1
    await button(tv, "Click for sound").click()
    await button(tv, "Mute").click()
    await expect(button(tv, "Read aloud")).to_have_attribute("aria-pressed", "false")
    assert await tv.evaluate("cancels") > 1


@pytest.mark.parametrize(
    ("pack", "card", "name"), [("standard", "Qc", "Queen of clubs"), ("gnav", "cat", "Cat")]
)
async def test_a_card_its_power_and_its_hint_are_spoken_only_on_request(evening, pack, card, name):
    evening.stack(card)
    ada, _ = await evening.table("Ada", "Bo", start=False, settings={"pack": pack})
    await ada.say("handicap", player=ada.you["players"][0], hints=True)
    await ada.say("start")
    phone = await speaking(evening, f"/{ada.code}", player=ada)
    await expect(button(phone, "Say my card")).to_be_visible()
    await hears(phone, "Your turn.")
    before = await lines(phone)
    await button(phone, "Always show").click()
    await button(phone, "Hint").click()
    await expect(phone.locator(".notes")).to_contain_text("eep")
    hint = (await phone.locator(".notes").text_content()).strip()
    power = await phone.locator(".says").all_text_contents()
    assert await lines(phone) == before
    assert name not in " ".join(before)
    await button(phone, "Say my card").click()
    assert await lines(phone) == [*before, " ".join([f"You hold the {name}.", *power, hint])]


async def test_a_passed_phone_says_whose_go_it_is_and_stops_when_the_card_is_hidden(evening):
    evening.stack("5c 9c 7c")
    host = await evening.socket().host("Ada", "Bo", "Cy")
    await host.say("start")
    phone = await speaking(evening, f"/{host.code}", player=host)
    await hears(phone, "Ada's turn.")
    await phone.locator(".cover button").click()
    await hears(phone, "Swap with Bo.")
    await button(phone, "Swap with Bo").click()
    await hears(phone, "Hide my card.")
    assert not set("579") & set("".join(await lines(phone)))
    await phone.evaluate("stuck = true")
    await button(phone, "Say my card").click()
    assert (await lines(phone))[-1] == "You hold the 9 of clubs."
    hide = "() => (document.getElementById('pass-on').click(), Promise.resolve().then(() => cancels))"
    assert await phone.evaluate("cancels") < await phone.evaluate(hide)


async def test_a_phone_is_switched_in_its_menu_and_reads_a_dialog(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    phone = await evening.page(None, player=ada)
    await phone.add_init_script(FAKE_VOICE)
    await phone.goto(f"{evening.url}/{ada.code}")
    await button(phone, "Menu").click()
    await expect(phone.get_by_label("Sound")).to_be_visible()
    await expect(phone.get_by_label("Read aloud")).to_have_count(0)
    await phone.evaluate("install", [ENGLISH])
    await phone.get_by_label("Read aloud").click()
    await expect(phone.get_by_label("Read aloud")).to_be_checked()
    await button(phone.get_by_role("dialog"), "Rules").click()
    await hears(phone, "lowest card")


async def test_the_cups_screens_are_read_with_no_code_of_their_own(evening):
    evening.stack("2c 5c 9c")
    ada, *others = await evening.table("Ada", "Bo", "Cy", start=False, settings={"lives": 1})
    evening.hold_reveals()
    await ada.say("start", cup=True)
    tv = await speaking(evening, f"/{ada.code}/tv", size=SMALL_TV)
    await hears(tv, "Ada's turn.")
    await ada.catch_up()
    while ada.game:
        if ada.game["phase"] == "reveal":
            await skip_reveal(ada)
        else:
            await move([ada, *others][ada.game["seat"]], "keep")
            await ada.catch_up()
    await hears(tv, await tv.locator(".twist h1 span").text_content())
    await hears(tv, await tv.locator(".twist .banner p").text_content())
