"""The home page leads to what people came to do, and asks only for what that needs."""

import re
from importlib.resources import files

import pytest
from PIL import ImageFont
from playwright.async_api import expect

from cuckoo.text import language, offered
from tests.browser.doors import host_as, join_by_code, tap
from tests.browser.evening import LAPTOP, SMALL_PHONE, button, code_of
from tests.browser.tour import seen
from tests.text.templates import TEMPLATES

in_browser = pytest.mark.asyncio(loop_scope="session")

DRINKS = re.compile(r"drink|sip", re.IGNORECASE)
HAS_FACE = "() => document.fonts.size === 1"


async def table_of(evening, page):
    await expect(page).to_have_url(re.compile("/[A-Z]{4}"))
    return (await evening.socket().join(code_of(page), "Bo")).table


@in_browser
@pytest.mark.parametrize(
    ("occasion", "last_tap", "preset"),
    [
        pytest.param("Family", "Open the table", "family", marks=pytest.mark.slow),
        pytest.param("Drinking", "Open the table", "drinking", marks=pytest.mark.slow),
        pytest.param("The old packs", "Cucù", "cucco", marks=pytest.mark.slow),
        pytest.param("The old packs", "Gnav", "gnav", marks=pytest.mark.slow),
        ("The old packs", "Kille", "kille"),
    ],
)
async def test_a_new_host_is_in_a_lobby_after_three_taps_and_a_name(
    evening, occasion, last_tap, preset
):
    page = await evening.page()
    await tap(page, "Play together", occasion)
    await expect(page.locator("dialog input")).to_be_focused()
    await page.keyboard.type("Ada")
    await tap(page, last_tap)
    table = await table_of(evening, page)
    assert (table["preset"], table["players"][0]["name"]) == (preset, "Ada")


@in_browser
async def test_home_asks_nothing_fetches_no_pack_and_only_one_occasion_tells_of_drinks(evening):
    page, fetched = await evening.page(None), []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(evening.url)
    await expect(page.locator(".of-flock .bird-body")).to_have_count(5)
    await expect(page.get_by_role("textbox")).to_have_count(0)
    assert not DRINKS.search(await page.text_content("body"))
    await tap(page, "Play together")
    await expect(page.locator(".occasion .scene")).to_have_count(4)
    await expect(page.get_by_role("button", name=DRINKS)).to_have_count(1)
    await tap(page, "Party", "Open the table")
    await seen(page, "Rules: Party")
    assert (await table_of(evening, page))["players"][0]["name"] == "Rookie"
    assert [url for url in fetched if re.search("packs.json|art/pack", url)] == []


@in_browser
@pytest.mark.slow
async def test_a_known_name_is_asked_for_again_only_if_it_is_refused(evening):
    page = await evening.page()
    await host_as(page, "W" * 17)
    await seen(page, "is too long")
    await page.keyboard.press("Escape")
    await tap(page, "Play together", "Family")
    await expect(page.get_by_role("dialog")).to_contain_text("is too long")
    await page.get_by_role("dialog").get_by_label("Your name").fill("Ada")
    await page.keyboard.press("Enter")
    assert (await table_of(evening, page))["preset"] == "family"
    await page.goto(evening.url)
    await tap(page, "Play together", "Drinking")
    assert (await table_of(evening, page))["preset"] == "drinking"


@in_browser
@pytest.mark.slow
@pytest.mark.parametrize("is_table", [True, False])
async def test_a_large_screen_is_the_table_unless_its_owner_plays_on_it(evening, is_table):
    page = await evening.page(size=LAPTOP)
    await tap(page, "Play together", "Family")
    await page.get_by_label("Make this screen the table").set_checked(is_table)
    await tap(page, "Open the table")
    table = await table_of(evening, page)
    assert (table["preset"], len(table["players"])) == ("family", 1 if is_table else 2)
    assert page.url.endswith("/tv") == is_table


@in_browser
@pytest.mark.slow
async def test_a_code_with_no_name_leads_to_the_tables_own_form(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.page()
    await join_by_code(page, ada.code, "")
    await seen(page, "Ada is here.")
    await expect(page.locator(".problem")).to_be_empty()


@in_browser
@pytest.mark.slow
async def test_an_evening_alone_is_a_cup_against_three_bots(evening):
    page = await evening.page()
    await tap(page, "Play alone", "A whole evening", "Party", "Open the table")
    await expect(page.locator(".cup-sign")).to_contain_text("Game 1 of")
    players = (await table_of(evening, page))["players"]
    assert sum(bool(player.get("bot")) for player in players) == 3


@in_browser
@pytest.mark.slow
async def test_a_wrong_code_is_explained_in_sight_on_a_small_phone(evening):
    page = await evening.page(size=SMALL_PHONE)
    await join_by_code(page, "ZZZZ", "Cy")
    await expect(page.get_by_text("No table with that code")).to_be_in_viewport(ratio=0.99)


@in_browser
async def test_a_guest_gets_the_display_face_once_the_first_card_has_come(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.guest(ada.code, "Bo")
    assert not await page.evaluate(HAS_FACE)
    await ada.say("start")
    await page.wait_for_function(HAS_FACE)
    await expect(button(page, "Menu")).to_have_css("font-family", re.compile("^Display"))


def test_the_display_face_has_every_letter_of_every_language():
    path = files("font_fredoka_one") / "files/FredokaOne-Regular.ttf"
    face = ImageFont.truetype(str(path), 40, layout_engine=ImageFont.Layout.BASIC)
    topics = {key.split(".")[0] for key in TEMPLATES}
    words = str([language(code).topic(topic) for code in offered.codes() for topic in topics])
    letters = {each for each in words + words.upper() if each.isalnum()}
    missing = bytes(face.getmask("長"))
    assert {"ß", "Å", "ã", "œ"} <= letters
    assert [each for each in letters if bytes(face.getmask(each)) == missing] == []
