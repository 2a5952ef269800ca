"""Whole games on the site, whose Python has only a part of the standard library."""

import re

import pytest
from PIL import Image
from playwright.async_api import expect

from cuckoo import PRESETS, Record
from cuckoo.text import language
from tests.browser.doors import pass_one_phone
from tests.browser.evening import button
from tests.site.host import is_told, keep, play_to_the_end, practise, turn

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.slow]

# Plays through the client's own link with no screen, and ends a game that would never end.
PLAY = """async (preset) => {
    const { connect, fetchJson } = await import(new URL("static/shared/link.js", document.baseURI));
    const names = ["Ada", "Bo"];
    const hello = () => ({ type: "host", token: "a".repeat(40), names, bots: 2, preset });
    const state = {};
    await new Promise((resolve, reject) => {
        const link = connect({ hello, lost: reject, hear(update, isFirst) {
            const { game, ending, you } = Object.assign(state, update);
            if (update.error) reject(new Error(update.error.code));
            else if (isFirst) link.send({ type: "start" });
            else if (ending) resolve(link.close());
            else if (!update.game || game.turn === state.answered) return;
            else if (game.round > 20) link.send({ type: "end" });
            else if (game.phase === "tie" || you.players.includes(game.players[game.seat])) {
                state.answered = game.turn;
                link.send({ type: "move", turn: game.turn, move: Object.keys(game.moves).pop() });
            }
        } });
    });
    const path = `${state.table.code}/games/1`;
    const review = await fetchJson(`${path}/review`);
    const [story, record] = await Promise.all([path, `${path}/record`].map(fetchJson));
    return { rounds: state.ending.rounds, review, story, record };
}"""


async def test_every_preset_plays_to_its_end(host):
    page = await host.visit()
    for preset in PRESETS:
        game = await page.evaluate(PLAY, preset)
        assert len(game["story"]["reveals"]) == len(game["record"]["rounds"]) == game["rounds"] > 0
        assert game["review"] != []


async def test_a_packs_playbook_is_fetched_once_it_is_chosen_and_is_there_offline(host):
    def fetched():
        return [url.rpartition("/")[2] for url in host.requests if url.endswith(".table")]

    page = await host.visit(service_workers="block")
    await page.evaluate(PLAY, "cuckoo")
    assert fetched() == []
    await page.evaluate(PLAY, "gnav")
    assert fetched() == ["pack-gnav.table"]

    page = await host.visit()
    await is_told(page, "Ready to play with no internet")
    await host.go_down()
    await page.context.set_offline(True)
    for preset in ("cucco", "gnav", "kille"):
        review = []
        while not review:  # A short game may give nobody a choice.
            review = (await page.evaluate(PLAY, preset))["review"]
        assert not all(decision["estimate"] for decision in review)


async def test_practice_has_hints_a_review_and_a_download(host, tmp_path):
    page = await host.visit()
    await practise(page)
    await keep(page)  # The first round has its own coaching.
    await expect(page.locator(".coaching")).to_have_count(0)
    await button(page, "Hint").click()
    await expect(page.locator(".coaching")).to_be_visible()
    await play_to_the_end(page)
    async with page.expect_download() as download:
        await button(page, "Look back").click()
        await button(page, "Download").click()
    assert re.fullmatch(r"cuckoo-[A-Z]+-1\.json", (await download.value).suggested_filename)
    await (await download.value).save_as(tmp_path / "game.json")
    assert Record.from_json((tmp_path / "game.json").read_text()).replay().winners
    await button(page, "Look back").click()
    await button(page, "Review").click()
    await expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"Round \d+: "))


async def test_one_phone_is_passed_round_and_nothing_asks_for_another(host):
    page = await host.visit()
    await pass_one_phone(page)
    for place, name in enumerate(["Ada", "Bo", "Zoë"]):
        await page.get_by_role("dialog").get_by_role("textbox").nth(place).fill(name)
    await button(page, language().text("hosting.pass.done")).click()
    await button(page, "Menu").click()
    await is_told(page, "^Sound$")
    assert not re.search("Scan|Invite|Lock|TV", await page.locator("body").inner_text())
    await button(page, "Close").click()
    await button(page, "Start").click()
    await play_to_the_end(page)
    await button(page, "Menu").click()
    await page.get_by_role("link", name="Home").click()
    await expect(button(page, "Back to table")).to_be_visible()


async def test_back_closes_a_dialog_then_covers_a_card_and_only_then_leads_home(host):
    page = await host.visit()
    await pass_one_phone(page)
    for place, name in enumerate(["Ada", "Bo"]):
        await page.get_by_role("dialog").get_by_role("textbox").nth(place).fill(name)
    for tap in ("Take seats", "Menu"):
        await button(page, tap).click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await button(page, "Start").click()
    lift = page.locator(".cover button")
    await lift.click()
    await expect(page.locator("#move-keep")).to_be_visible()
    await page.go_back()
    await lift.click()
    await page.reload()
    await lift.wait_for()
    await page.evaluate("history.back()")
    await expect(button(page, "Back to table")).to_be_visible()


async def test_a_game_goes_on_when_the_app_comes_back_into_sight(host):
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page = await host.visit()
    dealt = await practise(page)
    await page.evaluate(hide, True)
    await page.evaluate(hide, False)
    assert await turn(page) == dealt
    assert (await keep(page))["turn"] > dealt["turn"]


async def test_it_can_be_installed(host):
    page = await host.visit()
    await is_told(page, "Ready to play with no internet")
    session = await page.context.new_cdp_session(page)
    faults = (await session.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []
    manifest = await (await page.request.get(host.url + "manifest.json")).json()
    assert manifest["description_localized"]["de"] == language("de").text("screens.home.tagline")
    for icon in manifest["icons"]:
        with Image.open(host.folder / icon["src"]) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]


async def test_a_cup_shows_its_points_and_acts_its_first_twist(host):
    page = await host.visit()
    await pass_one_phone(page)
    for place, name in enumerate(["Ada", "Bo"]):
        await page.get_by_role("dialog").get_by_role("textbox").nth(place).fill(name)
    for tap in ("Take seats", "Play for the Cup"):
        await button(page, tap).click()
    await play_to_the_end(page, "Start now")
    await button(page, "Pause").click()
    await is_told(page, "^Paused$")
    await page.reload()
    await is_told(page, "has a twist!")
    await expect(page.locator(".example .card").first).to_be_visible()
