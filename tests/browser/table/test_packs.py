"""The game's own packs on the table: what is fetched for them, and what their cards do."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.evening import SMALL_TV, button, move, skip_reveal
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

FOR_PACKS = re.compile(r"packs|answers")
IS_DRAWN_AS = """async (element, [card, pack]) => {
    const {cardBack, cardFace} = await import("./static/art/cards.js");
    const options = {small: true, pack};
    return element.isEqualNode(card ? cardFace(card, options) : cardBack(options));
}"""


async def is_drawn_as(place, card, pack):
    """With no card, as the pack's back."""
    return await place.locator(".card-art").last.evaluate(IS_DRAWN_AS, [card, pack])


def seat_of(page, name):
    return page.locator(".seat", has=page.locator(".plate", has_text=name))


async def test_ordinary_cards_fetch_nothing_for_a_pack_and_a_lost_request_is_repeated(evening):
    evening.hold_reveals()
    evening.stack("2c 9h", "5 hussar")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1})
    tv, fetched = await evening.page(None, SMALL_TV), []
    tv.on("request", lambda request: fetched.append(request.url))
    await tv.goto(f"{evening.url}/{ada.code}/tv")
    await move(ada, "keep")
    await move(bo, "keep")
    await seen(tv, "Ada held the 2 all along.")
    await skip_reveal(ada)
    await seen(tv, "Bo wins")
    assert [url for url in fetched if FOR_PACKS.search(url)] == []

    await tv.route("**/packs.json", lambda route: route.abort(), times=1)
    await ada.say("rules", preset="kille")
    await ada.say("start")
    await move(ada, "swap")
    await expect(seat_of(tv, "Bo")).to_contain_text("Hussar")
    assert await is_drawn_as(seat_of(tv, "Bo"), "hussar", "kille")
    assert await is_drawn_as(tv.locator(".stock"), "", "kille")


async def test_a_finished_game_keeps_its_pack_when_the_table_has_another(evening):
    evening.stack("owl 12")
    ada, bo = await evening.table("Ada", "Bo", preset="gnav", settings={"lives": 1})
    await move(ada, "keep")
    await move(bo, "keep")
    await ada.until(lambda: ada.state["ending"])
    await ada.say("rules", preset="cuckoo")
    await ada.catch_up()
    phone = await evening.look_at(ada)
    assert await is_drawn_as(phone.locator(".deciding").get_by_label("the Owl"), "owl", "gnav")
    await button(phone, "Step through").click()
    assert await is_drawn_as(seat_of(phone, "Ada"), "owl", "gnav")
