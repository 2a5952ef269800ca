"""Every screen, held to the same standards."""

import re
from itertools import product
from pathlib import Path
from pprint import pformat
from random import Random

import pytest
from playwright.async_api import expect

from cuckoo.text import words
from cuckoo.text.offered import codes
from tests.browser import tour
from tests.browser.alone import solo_pages
from tests.browser.comings import comings_and_goings
from tests.browser.cups import whole_cup
from tests.browser.doors import practise_now
from tests.browser.evening import (
    LAPTOP,
    ON_ITS_SIDE,
    PHONE,
    SHORT_PHONE,
    SMALL_PHONE,
    SMALL_TV,
    TV,
    button,
    resize,
)
from tests.browser.family import family_table
from tests.browser.fonts import FONTS, PACKAGES
from tests.browser.languages import longest, speaking
from tests.browser.newcomer import learning_a_pack
from tests.browser.traffic import BUDGET, ROUTES

ROOT = Path(__file__).parents[2]
FAULTS = (Path(__file__).parent / "faults.js").read_text("utf-8")
AXE = PACKAGES / "axe-core/axe.min.js"
NEXT_FRAMES = "new Promise(done => requestAnimationFrame(() => setTimeout(() => setTimeout(done))))"

TVS = (TV, SMALL_TV, ON_ITS_SIDE, SMALL_PHONE)
PHONES = (LAPTOP, ON_ITS_SIDE, SHORT_PHONE, SMALL_PHONE)

in_browser = pytest.mark.asyncio(loop_scope="session")

TOURS = {
    "side shows": tour.side_shows,
    "comings and goings": comings_and_goings,
    "hard moments": tour.hard_moments,
    "family table": family_table,
    "a duel": tour.last_two,
    "a crowded tie": tour.crowded_tie,
    "many ways to lose": tour.many_ways_to_lose,
    "playing alone": solo_pages,
    "learning a pack": learning_a_pack,
    "a Cup of 4": lambda evening: whole_cup(evening, 4),
    "a Cup of 26": lambda evening: whole_cup(evening, 26),
    "2 players": lambda evening: tour.whole_game(evening, tour.longest_names(2), hand=2),
    "25 players with two cards": lambda evening: tour.whole_game(
        evening, tour.longest_names(25), dialogs=False, hand=2, lives=9
    ),
    "26 players": lambda evening: tour.whole_game(evening, tour.longest_names(26), dialogs=False),
}
QUICK = [("wide", "2 players")]
LONGEST = longest()
EVERY_LOOK = [
    *product([LONGEST], ["wide"], TOURS),  # The tightest fit.
    *product(["en"], ["ordinary"], TOURS),
    (LONGEST, "ordinary", "side shows"),
    *product([LONGEST], sorted({*FONTS} - {"wide"}), ["2 players"]),
    *product(sorted({*codes()} - {LONGEST}), ["wide"], ["2 players"]),
]
LOOKS = [
    pytest.param(*look, marks=() if look[0] == LONGEST and look[1:] in QUICK else pytest.mark.slow)
    for look in EVERY_LOOK
]


@in_browser
@pytest.mark.parametrize("font", ["wide", pytest.param("ordinary", marks=pytest.mark.slow)])
async def test_pages_are_drawn_in_the_tests_own_font_alone(evening, font):
    page = await evening.page()
    await tour.seen(page, "Play together")
    tools = await page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        await tools.send(f"{domain}.enable")
    root = (await tools.send("DOM.getDocument"))["root"]["nodeId"]
    node = await tools.send("DOM.querySelector", {"nodeId": root, "selector": ".tagline"})
    [used] = (await tools.send("CSS.getPlatformFontsForNode", node))["fonts"]
    assert used["familyName"].startswith({"wide": "DejaVu Sans", "ordinary": "Roboto"}[font])


async def faults_in(screens, phones, tvs):
    faults = {}
    async for screen, page in screens:
        # First at the size that it has, since a resize would mend a stale layout.
        own = (page.viewport_size["width"], page.viewport_size["height"])
        for size in sorted(tvs if "tv" in screen else phones, key=own.__ne__):
            await resize(page, size)
            await page.evaluate(NEXT_FRAMES)
            if found := await page.evaluate(FAULTS):
                faults[screen, size] = found[:3]
    return faults


@in_browser
@pytest.mark.parametrize(("code", "font", "name"), LOOKS)
async def test_everything_fits_and_can_be_read(evening, code, font, name, monkeypatch):
    if font == "wide":  # The display face is narrower, and may never come.
        evening.refuses = "**/display.ttf"
    monkeypatch.setattr("cuckoo.hall.codes.LETTERS", "MW")  # The widest codes.
    evening.enter_context(speaking(evening, code))
    faults = await faults_in(TOURS[name](evening), PHONES, TVS)
    assert not faults, pformat(faults)


@in_browser
@pytest.mark.slow
@pytest.mark.parametrize("font", ["ordinary"])
@pytest.mark.parametrize("name", TOURS)
async def test_everything_fits_with_the_browsers_text_doubled(evening, name):
    evening.text_size = 32
    faults = await faults_in(TOURS[name](evening), (LAPTOP, ON_ITS_SIDE, PHONE), (TV, LAPTOP))
    assert not faults, pformat(faults)


@in_browser
async def test_the_tours_would_notice_faint_tiny_or_broken_text(evening):
    page = await evening.page()
    await page.locator(".tagline").evaluate(
        "it => Object.assign(it.style, {color: 'var(--ink)', fontSize: '10px', width: '1em'})"
    )
    faults = " ".join(await page.evaluate(FAULTS))
    assert "is 10 px" in faults
    assert "has a contrast of 1." in faults
    assert "breaks in mid-word" in faults


@in_browser
@pytest.mark.parametrize("size", [PHONE, ON_ITS_SIDE])
@pytest.mark.parametrize("font", ["ordinary"])
@pytest.mark.slow
async def test_a_hint_leaves_the_ring_what_room_there_is(evening, size):
    page = await evening.page(size=size)
    evening.stack("5h")
    await practise_now(page)
    await button(page, "Hint").click()
    await tour.seen(page, "%")
    await expect(page.locator(".ring")).to_be_visible()
    assert await page.evaluate(FAULTS) == []


@pytest.mark.slow
@in_browser
async def test_the_smallest_phone_names_twelve_players_in_a_replay(evening):
    [host] = await evening.table("Ada", bots=11, settings={"lives": 1})
    await host.play_on(Random(0))
    page = await evening.look_at(host, size=SMALL_PHONE)
    await tour.in_dialog(page, "Look back", "Step through")
    await expect(page.locator(".ring")).to_have_attribute("data-shape", "wide")
    assert await page.evaluate(FAULTS) == []


async def violations_in(screens):
    assert AXE.exists(), "axe-core is missing: run `npm install`"
    violations = {}
    async for screen, page in screens:
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text("utf-8"))
        found = await page.evaluate(
            """axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})
                .then(({violations}) => violations.map(it => [it.id, it.nodes[0].html]))"""
        )
        if found:
            violations[screen] = found
    return violations


@in_browser
@pytest.mark.slow
@pytest.mark.parametrize("names", [(), ("Ada", "Bo", "Cy")], ids=["side shows", "a game"])
async def test_axe_finds_no_violation(evening, names):
    screens = tour.whole_game(evening, names) if names else tour.side_shows(evening)
    violations = await violations_in(screens)
    assert not violations, pformat(violations)


@in_browser
@pytest.mark.slow
@pytest.mark.parametrize("screens", [learning_a_pack, tour.many_ways_to_lose])
async def test_axe_finds_no_violation_with_a_pack(evening, screens):
    violations = await violations_in(screens(evening))
    assert not violations, pformat(violations)


@in_browser
@pytest.mark.parametrize("route", ROUTES)
async def test_a_first_card_is_within_budget_and_from_this_host_alone(evening, route):
    traffic = await ROUTES[route](evening)
    assert 10_000 < traffic.bytes <= BUDGET
    assert traffic.elsewhere == []
    assert not (route == "guest" and traffic.wants_face)


def test_the_client_and_its_words_agree():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src/cuckoo/web").rglob("*.js"))
    # The table sends a few of the screens' lines as phrases.
    party = "".join(path.read_text("utf-8") for path in (ROOT / "src/cuckoo/party").glob("*.py"))
    source += "".join(f'"{key}"' for key in re.findall(r'"screens\.([\w.]+)"', party))
    screens = words("screens")
    named = {
        (section, key)
        for section, key in re.findall(r'"(\w+)\.(\w+)"', source)
        if section in screens
    }
    known = {
        (section, key)
        for section, keys in screens.items()
        if isinstance(keys, dict)
        for key in keys
    }
    assert named <= known
    chosen_at_run_time = set(re.findall(r"`(\w+)\.\w*\$\{", source))
    assert {each for each in known - named if each[0] not in chosen_at_run_time} == set()
