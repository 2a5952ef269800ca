"""The rules are a tap from home, and any of them print on one sheet."""

import re

import pytest
from playwright.async_api import expect

from cuckoo import preset
from cuckoo.engine.rules import write_rules
from cuckoo.text import language, offered
from cuckoo.text.explain import faces, sentences
from cuckoo.text.sheet import preset_sheets
from tests.browser.evening import button
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "0.5in")
OWN_WORDS = "name=" + "Our+rules+" * 3 + ("&own=" + "Never+sulk.+" * 10) * 2
EVERYTHING = (
    "hand=2&both_ways=true&ace_cost=2&clock=5&free_ride=true&announce=true&queens=deflect"
    f"&kings=cancel&ties=suit&sips=on_loss&block_sip=true&until=first_out&{OWN_WORDS}"
)


def link_to(rules):
    return "&".join(f"{name}={value}".lower() for name, value in rules.items())


async def open_sheet(evening, page, settings):
    await page.evaluate("document.querySelector('.paper')?.remove()")
    await page.goto(f"{evening.url}/#sheet=rules=1&{settings}&end")
    await expect(page.locator(".paper")).to_be_visible()
    await expect(page.locator(".problem")).to_be_empty()


async def pages_of(page, paper):
    pdf = await page.pdf(format=paper, margin=MARGINS)
    scale = await page.locator(".paper").evaluate("it => it.style.getPropertyValue('--fit')")
    assert float(scale) * 19 >= 10  # Pixels, which is 7.5 points.
    return len(re.findall(rb"/Type /Page\b", pdf))


async def test_the_rules_are_a_tap_from_home_and_a_pack_shows_its_cards(evening):
    page = await evening.page()
    await page.get_by_role("link", name="How to play").click()
    for sentence in sentences(preset()):
        await seen(page, language().say(sentence))
    await page.get_by_label("Which rules").select_option(label="Kille")
    await seen(page, "Harlequin")
    await page.reload()
    await expect(page.locator(".order .card-art")).to_have_count(len(faces(preset("kille"))))
    assert "sip" not in await page.locator(".paper").inner_text()
    assert await pages_of(page, "Letter") == 1
    await page.evaluate("() => { window.print = () => { window.hasPrinted = true } }")
    await button(page, "Print").click()
    assert await page.evaluate("hasPrinted")


async def test_a_rules_link_leads_to_its_own_sheet_with_the_drinks_off(evening):
    page = await evening.page("/#rules=1&lives=7&sips=on_loss&name=Ours&own=No+sulking&end")
    await page.get_by_role("link", name="Read in full, or print").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Ours")
    await seen(page, "Everyone starts with 7 lives.")
    await seen(page, "No sulking")
    assert "sip" not in await page.locator(".paper").inner_text()
    await page.get_by_label("Drinking game").click()
    await seen(page, "Take a small sip")


@pytest.mark.parametrize("settings", ["lives=0", "colour=red", "lives", "lives=2,,"])
async def test_there_is_no_sheet_for_rules_that_cannot_be(evening, settings):
    assert (await evening.http.get(f"{evening.loopback}/sheet/{settings}")).status == 404


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "font"),
    [("en", "wide"), ("de", "wide"), *((code, "ordinary") for code in offered.codes())],
)
async def test_every_preset_and_the_longest_rules_print_on_one_page(evening, code):
    """Each preset in English and German, and the three packs' in every language."""
    page = await evening.page(locale=code)
    rules = [sheet.rules for sheet in preset_sheets()]
    if code not in ("en", "de"):
        rules = [write_rules(preset(name)) for name in ("cucco", "gnav", "kille")]
    for settings in (*map(link_to, rules), EVERYTHING, f"pack=gnav&{EVERYTHING}"):
        await open_sheet(evening, page, settings)
        assert [await pages_of(page, paper) for paper in ("A4", "Letter")] == [1, 1], settings
