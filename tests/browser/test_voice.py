"""The voice, against an engine that only takes notes, and against a real one."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.async_api import expect

from tests.browser.cups import finish_game, hold_breaks, play_game, shorten, wind_on
from tests.browser.evening import SMALL_TV, Evening, button, chromium, move, skip_reveal
from tests.browser.hearing import FAKE_VOICE, SWITCHED_ON, hears, until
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
    await page.add_init_script(f"{SWITCHED_ON} localStorage['cuckoo.primed'] = 'yes'")
    await page.goto(evening.url + path)
    return page


async def lines(page):
    return [line for line, _ in await page.evaluate("spoken")]


@pytest.mark.slow
async def test_a_switch_comes_only_with_a_voice_on_the_device_in_the_pages_language(evening):
    evening.stack("5c 9c")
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
    await hears(tv, "Bo")
    await tv.evaluate("install", UNFIT)
    await expect(switch).to_be_hidden()
    before = await lines(tv)
    await ada.say("pause", on=True)
    await expect(tv.locator("[aria-live=polite]")).to_contain_text("ause")
    assert await lines(tv) == before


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
    assert "Bo loses with the 2. Bo is out." in " ".join(await lines(tv))
    await skip_reveal(ada)
    await hears(tv, await tv.locator(".verdict h1").text_content())
    await hears(tv, await tv.locator(".verdict .toast").text_content())


@pytest.mark.slow
async def test_a_page_that_opens_on_your_turn_reads_the_buttons_after_saying_so(evening):
    evening.stack("5c 9c")
    ada, _ = await evening.table("Ada", "Bo")
    phone = await speaking(evening, f"/{ada.code}", player=ada)
    await hears(phone, "Your turn.")
    assert " ".join(await lines(phone)).split("Your turn.")[-1].count("Keep") == 1


@pytest.mark.slow
async def test_speech_never_falls_behind_and_mute_stops_it(evening):
    evening.stack("5c")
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pack", "card", "name"), [("standard", "Qc", "Queen of clubs"), ("gnav", "cat", "Cat")]
)
async def test_a_card_its_power_and_its_hint_are_spoken_only_on_request(evening, pack, card, name):
    evening.stack(card)
    ada, _ = await evening.table("Ada", "Bo", start=False, settings={"pack": pack})
    await ada.say("help", player=ada.you["players"][0], hints=True)
    await ada.say("start")
    phone = await speaking(evening, f"/{ada.code}", player=ada)
    await expect(button(phone, "Say my card")).to_be_visible()
    await hears(phone, "Your turn.")
    before = await lines(phone)
    await button(phone, "Always show").click()
    await button(phone, "Hint").click()
    await expect(phone.locator(".notes")).to_contain_text("eep")
    hint = (await phone.locator(".notes").text_content()).strip()
    power = [line.strip() for line in await phone.locator(".says").all_text_contents()]
    assert await lines(phone) == before
    await button(phone, "Menu").click()
    for _ in ("off", "on"):  # Which reads the whole screen.
        await phone.get_by_label("Read aloud").click()
    await button(phone, "Close").click()
    before = await lines(phone)
    assert not any(secret in " ".join(before) for secret in (name, hint, *power))
    await button(phone, "Say my card").click()
    assert await lines(phone) == [*before, " ".join([f"You hold the {name}.", *power, hint])]


@pytest.mark.slow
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
    hide = (
        "() => (document.getElementById('pass-on').click(), Promise.resolve().then(() => cancels))"
    )
    assert await phone.evaluate("cancels") < await phone.evaluate(hide)


@pytest.mark.slow
async def test_a_phone_is_switched_in_its_menu_and_reads_the_lobby_and_a_dialog(evening):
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
    await hears(phone, "Bo sits on your left")
    await hears(phone, await phone.locator(".rules li").first.text_content())
    await phone.evaluate("spoken.length = 0")
    await button(phone.get_by_role("dialog"), "Rules").click()
    await hears(phone, "lowest card")


@pytest.mark.slow
async def test_the_lobbys_rules_are_read_to_their_end_unless_the_game_begins(evening):
    evening.stack("5c")
    ada, bo = await evening.table("Ada", "Bo", start=False)
    phone = await evening.page(None, player=bo)
    await phone.clock.install()
    await phone.add_init_script(f"{SWITCHED_ON} stuck = true")
    await phone.goto(f"{evening.url}/{ada.code}")
    await hears(phone, "Ada sits on your left")
    await evening.socket().join(ada.code, "Cy")
    await seen(phone, "Cy sits on your left")
    await phone.clock.run_for(3000)
    assert await phone.evaluate("[spoken.length, cancels]") == [1, 0]
    await ada.say("start")
    await until(phone, "cancels")


@pytest.mark.slow
async def test_each_of_the_cups_screens_is_read(evening):
    shorten(evening, 2, "two_cards")
    hold_breaks(evening)
    evening.stack("2c 5c 9c", "2c 2d 5c 5d 9c 9d")
    ada, *_ = players = await evening.table("Ada", "Bo", "Cy", start=False, settings={"lives": 1})
    await play_game(players, cup=True)
    phone = await speaking(evening, f"/{ada.code}", player=ada)

    async def hears_scene(scenes, *wanted):
        await wind_on(evening, ada, scenes)
        await phone.reload()
        for words in wanted:
            await hears(phone, words)

    await hears_scene(0.9, "After game 1 of 2. Every egg", "Bo: 1 point. Cy: 1 point. Ada: 0")
    await hears_scene(1.1, "has a twist! Two cards. You hold two cards")
    await play_game(players)
    cup = evening.hall.rooms[ada.code].table.state.cup
    cup.points, cup.gained, cup.finalists = dict.fromkeys(cup.points, 3), {}, []
    await wind_on(evening, ada, 0)
    await hears_scene(1.1, "A tie! Each takes a card")
    assert "In the final!" not in " ".join(await lines(phone))
    await hears_scene(1.9, "A tie!")
    await hears(phone, await phone.locator(".fate:not(:empty)").first.text_content())
    await hears_scene(len(ada.cup["cuts"]) + 1.1, "The final!", "duel for the Cup.")
    await ada.say("start")
    await finish_game(players)
    await hears(phone, "wins the Cup!")
    await hears(phone, "is the runner-up.")


@pytest.fixture
def loudspeaker(monkeypatch):
    """Debian's speech service, which plays into this file."""
    with TemporaryDirectory() as name:  # A socket's path must be short.
        folder = Path(name)
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAudioALSADevice "file"\n'
            'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n'
        )
        (folder / "alsa.conf").write_text(
            f'pcm.file {{ type file; slave.pcm {{ type null }}; file "{name}/sound" }}'
        )
        monkeypatch.setenv("ALSA_CONFIG_PATH", f"{name}/alsa.conf")
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{name}/socket")
        options = ["-st0", "-C", name, "-L", name, "-S", f"{name}/socket", "-P", f"{name}/pid"]
        with subprocess.Popen(["speech-dispatcher", *options]) as service:
            yield folder / "sound"
            service.terminate()


EAVESDROP = """{
    window.spoken = [];
    const speak = speechSynthesis.speak.bind(speechSynthesis);
    speechSynthesis.speak = (line) => {
        line.addEventListener("end", () => spoken.push([line.text, line.voice.lang]));
        speak(line);
    };
}"""


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "voice"), [("en-GB", "en-GB"), ("nb-NO", "nb")])
async def test_a_real_engine_speaks_a_round_in_the_pages_language(
    loudspeaker, tmp_path, locale, voice
):
    flags = ["--enable-speech-dispatcher"]
    async with chromium(flags=flags) as browser, Evening(browser, tmp_path) as evening:
        evening.hold_reveals()
        evening.stack("2c 5c")
        ada, bo = await evening.table("Ada", "Bo")
        tv = await evening.page(None, SMALL_TV, locale=locale)
        await tv.add_init_script(EAVESDROP)
        await tv.goto(f"{evening.url}/{ada.code}/tv")
        await tv.locator(".speaker[aria-pressed]").click()
        await hears(tv, "Ada")
        await move(ada, "keep")
        await move(bo, "keep")
        await hears(tv, await tv.locator(".quip:not(:empty)").text_content())
        assert {language for _, language in await tv.evaluate("spoken")} == {voice}
        assert any(loudspeaker.read_bytes())
        assert evening.errors == []
