"""The game's own packs on the table: what is fetched for them, and what their cards do."""

import re

import pytest
from playwright.async_api import expect

from cuckoo.text import language
from tests.browser.evening import SMALL_PHONE, SMALL_TV, button, move, skip_reveal
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

FOR_PACKS = re.compile(r"packs\.json|pack-|answer|fates|star\.js")
IS_DRAWN_AS = """async (element, [card, pack, sunk]) => {
    const {cardBack, cardFace} = await import("./static/art/cards.js");
    const options = {small: true, pack, sunk};
    return element.isEqualNode(card ? cardFace(card, options) : cardBack(options));
}"""


async def is_drawn_as(place, card, pack, sunk=False):
    """With no card, as the pack's back."""
    return await place.locator(".card-art").last.evaluate(IS_DRAWN_AS, [card, pack, sunk])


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
    await button(phone, "Look back").click()
    await button(phone, "Step through").click()
    assert await is_drawn_as(seat_of(phone, "Ada"), "owl", "gnav")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pack", "deck", "kind", "cry", "code"),
    [
        ("cucco", "4 inn 7", "refuse", "Fermatevi alquanto!", "it"),
        ("gnav", "4 cuckoo 7", "stop", "Stå for gjøk!", "nb"),
        ("kille", "4 inn 7", "pass", "Värdshus förbi!", "sv"),
    ],
)
async def test_a_card_cries_in_its_own_language_with_room_to(evening, pack, deck, kind, cry, code):
    evening.hold_reveals()
    evening.hall.supplies.pack_beats["normal"][kind] = 1_000_000
    evening.stack(deck)
    ada, *_ = await evening.table("Ada", "Bo", "Cy", settings={"pack": pack})
    phone = await evening.look_at(ada, size=SMALL_PHONE)
    await seen(phone, "Cy deals.")
    await move(ada, "swap")
    shown = phone.locator(f".passing-prop [lang={code}], .splash [lang={code}]")
    await expect(shown).to_have_text(cry)
    await expect(shown).to_be_in_viewport(ratio=1)
    assert await shown.evaluate("({parentNode: box}) => box.scrollWidth <= box.clientWidth + 1")
    await expect(phone.locator(f"[aria-live] [lang={code}]")).to_have_text(cry)


@pytest.mark.slow
async def test_a_caption_beside_a_cry_hides_no_card_behind_a_box(evening):
    evening.hold_reveals()
    evening.hall.supplies.pack_beats["normal"]["refuse"] = 1_000_000
    evening.stack("4 dragoon 7")
    ada, *_ = await evening.table("Ada", "Bo", "Cy", preset="gnav")
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await seen(tv, "Cy deals.")
    await move(ada, "swap")
    await expect(tv.locator(".star ~ .caption")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


async def test_a_strike_leaves_its_mark_and_each_loser_is_told_why(evening):
    evening.hold_reveals()
    evening.stack("fool 9 8 cat 12")
    ada, bo, cy, _, eli = await evening.table("Ada", "Bo", "Cy", "Dee", "Eli", preset="gnav")
    phone = await evening.look_at(cy)
    for player in (ada, bo, cy):
        await move(player, "swap")
    await seen(phone, "Ada and Bo must swap back.")
    await expect(seat_of(phone, "Cy").get_by_label("struck")).to_be_visible()
    await expect(phone.locator("header").get_by_label("struck")).to_be_visible()
    await expect(phone.locator(".arrows path")).to_have_count(0)
    await expect(button(phone, "will lose")).to_have_count(4)
    await seen(phone, "Who else will lose this round?")

    await move(eli, "keep")
    own = "Cy: struck by the Cat and lowest of the rest with the 8"
    await expect(phone.locator(".why")).to_have_text([own, "Ada: caught with the Fool"])
    await skip_reveal(ada)
    await button(phone, "Last round").click()
    await expect(phone.get_by_role("dialog").get_by_text(own)).to_be_visible()


@pytest.mark.slow
async def test_a_harlequin_stays_low_and_a_dead_card_is_blamed_for_nothing(evening):
    evening.hold_reveals()
    evening.stack("harlequin 9 5 mask 7 hussar")
    names = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fran")
    ada, bo, cy, dee, eli, _ = await evening.table(*names, preset="kille", settings={"lives": 1})
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await move(ada, "swap")
    await move(bo, "swap")
    await expect(seat_of(tv, "Cy")).to_contain_text("Harlequin (turned low)")
    assert await is_drawn_as(seat_of(tv, "Cy"), "harlequin", "kille", sunk=True)

    for player, name in ((cy, "keep"), (dee, "swap"), (eli, "swap")):
        await move(player, name)
    await expect(tv.locator(".why")).to_have_text(
        [
            "Bo: lowest of the rest with the 5",
            "Cy: caught with a low Harlequin",
            "Eli: struck by the Hussar",
        ]
    )
    await expect(tv.locator(".dead")).to_contain_text("Mask loses (the card does not count)")
    # One for the 5 and two for the Harlequin. The Mask has moved too, but did not lose.
    await expect(tv.locator(".arrows path")).to_have_count(3)

    await button(tv, "Language: English").click()
    await button(tv, "Svenska").click()
    swedish = language("sv")
    hussar = swedish.text("packs.ranks.hussar")
    await expect(tv.locator("html")).to_have_attribute("lang", "sv")
    await expect(seat_of(tv, "Fran")).to_contain_text(hussar)
