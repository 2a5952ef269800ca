"""The game's own packs for somebody who has never seen one: choosing, holding and looking up."""

import re

import pytest
from playwright.async_api import expect

from cuckoo.engine.rules import preset
from cuckoo.text import language, offered
from cuckoo.text.explain import faces, powers
from cuckoo.text.phrase import rank_of
from tests.browser.doors import host_as
from tests.browser.evening import SMALL_PHONE, SMALL_TV, button, move
from tests.browser.newcomer import peek
from tests.browser.tour import in_dialog, seen
from tests.settings import PACKS

pytestmark = pytest.mark.asyncio(loop_scope="session")

OVERFLOW = """(box, lines) => lines.filter((line) => {
    box.querySelector(".says").textContent = line;
    box.style.setProperty("--fit", 0);
    return box.scrollHeight > box.clientHeight + 1;
})"""


@pytest.mark.slow
async def test_a_pack_hides_the_settings_that_it_overrules_and_gives_them_back(evening):
    [ada] = await evening.table("Ada", start=False, settings={"kings": "stop", "ties": "suit"})
    page = await evening.look_at(ada)
    await in_dialog(page, "Change rules", "All settings")
    pack, kings, ties = (page.locator(f"#setting-{name}") for name in ("pack", "kings", "ties"))
    await pack.select_option("gnav")
    await expect(kings).to_be_hidden()
    await expect(page.get_by_role("heading", name="Court cards")).to_be_hidden()
    await expect(ties).to_have_value("all")
    await expect(ties.locator("[value=suit]")).to_have_count(0)

    await in_dialog(page, "Done", "Change rules")
    await page.get_by_label("Drinking game").click()
    await expect(page.get_by_label("Drinking game")).to_be_checked()
    await expect(page.get_by_role("radio", name="Gnav")).to_be_checked()
    await in_dialog(page, "All settings")
    await pack.select_option("standard")
    await expect(kings).to_have_value("stop")
    await expect(ties).to_have_value("suit")


@pytest.mark.slow
async def test_a_link_offers_a_pack_without_fetching_it_and_the_lobby_shows_every_card(evening):
    page, fetched = await evening.page(None), []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(f"{evening.url}/#rules=1&pack=kille&kings=stop&ties=suit&name=Ours&end")
    await expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Kille"])
    await expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
    await button(page, "Use these rules").click()
    assert [url for url in fetched if re.search("packs.json|art/packs|rules/pack", url)] == []

    await host_as(page, "Ada", "The rules from your friend")
    await in_dialog(page, "See all the cards")
    names = [str(rank_of(face)) for face in reversed(faces(preset("kille")))]
    await expect(page.locator(".pack-sheet b")).to_have_text(names)
    await page.keyboard.press("Escape")
    await in_dialog(page, "Change rules")
    await expect(page.get_by_role("radio", name="Ours")).to_be_checked()


async def test_a_card_says_what_it_does_now_and_only_while_it_is_looked_at(evening):
    evening.stack("5 harlequin pig 3")
    ada, bo, *_ = await evening.table("Ada", "Bo", "Cy", "Di", preset="kille")
    asker, holder = [await evening.look_at(each, size=SMALL_PHONE) for each in (ada, bo)]
    guides = [page.locator(".guide") for page in (asker, holder)]
    assert await guides[0].inner_html() == await guides[1].inner_html()
    box = await guides[1].bounding_box()
    await peek(holder)
    await seen(holder, "Safe until it is swapped")
    await expect(holder.get_by_role("img", name="Number 21 from the bottom")).to_be_visible()
    assert await guides[1].bounding_box() == box

    await peek(asker)
    await move(ada, "swap")
    await seen(asker, "Swapped, so now it is low")
    await move(bo, "swap")  # The Pig sends both cards back.
    await seen(asker, "was Harlequin, now 5")
    await seen(holder, "was 5, now Harlequin")
    await expect(holder.get_by_role("img", name="Number 1 from the bottom")).to_be_visible()
    await in_dialog(holder, "See all the cards")


@pytest.mark.slow
async def test_a_card_that_all_can_see_needs_no_peek_and_is_large_on_a_small_phone(evening):
    evening.stack("fool 5 7")
    ada, *_ = await evening.table("Ada", "Bo", "Cy", preset="gnav")
    page = await evening.look_at(ada, size=SMALL_PHONE)
    await expect(page.locator(".guide")).to_contain_text("End up with it")
    await expect(page.get_by_text("Hold to peek")).to_have_count(0)
    assert (await button(page, "You hold the Fool").bounding_box())["width"] >= 80


@pytest.mark.slow
@pytest.mark.parametrize("pack", PACKS)
async def test_the_whole_pack_fits_a_small_tv(evening, pack):
    [ada] = await evening.table("Ada", start=False, preset=pack)
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await in_dialog(tv, "See all the cards")
    await expect(tv.locator(".pack-sheet small")).to_be_in_viewport(ratio=1)


async def test_what_a_card_does_fits_the_smallest_phone_in_every_language(evening):
    ada, _ = await evening.table("Ada", "Bo", preset="kille")
    page = await evening.look_at(ada, size=SMALL_PHONE)
    await peek(page)
    lines = [
        " ".join(language(code).say(each) for each in does if ".dealt." not in each.key)
        for code in offered.codes()
        for pack in PACKS
        for endless in (False, True)
        for does in powers(preset(pack, endless=endless)).values()
    ]
    assert await page.locator(".guide-words").evaluate(OVERFLOW, lines) == []


@pytest.mark.slow
async def test_a_pack_is_chosen_for_playing_alone_and_the_game_is_reviewed(evening):
    evening.stack("2 3 4 5")
    page = await evening.page("/#alone=home")
    await page.get_by_role("combobox").select_option(label="Kille")
    await in_dialog(page, "settings")
    await expect(page.locator("#setting-kings")).to_be_hidden()
    await page.locator("#setting-until").select_option("first_out")
    await button(page, "Done").click()
    await button(page, "Play against 3 bots").click()
    await seen(page, "No power: only its place counts.")
    await button(page, "Keep").click()
    await in_dialog(page, "Look back", "Review")
    await expect(page.locator(".decision").first.get_by_role("img", name="the 2")).to_be_visible()
