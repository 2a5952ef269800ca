"""A group's own rules: choosing, naming, finding and sending them."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from cuckoo.engine.rules import preset, write_rules
from tests.browser.doors import pass_one_phone, tap
from tests.browser.evening import button, code_of
from tests.browser.tour import in_dialog, seen
from tests.browser.traffic import relayed

pytestmark = pytest.mark.asyncio(loop_scope="session")

DRINKS = re.compile(r"\bsips?\b|drink|alcohol", re.IGNORECASE)
LINE = "<b>Talk</b> to the dead & you sing, 100% #loud"
STORED = json.loads((Path(__file__).parents[1] / "data/browser-1.json").read_text("utf-8"))


async def host_a_game(evening, page):
    """The table that this page opens, as a spectator is told of it."""
    await page.evaluate("localStorage['cuckoo.name'] = 'Ada'")
    await tap(page, "Play together")
    await page.locator(".as-before, .occasion").first.click()
    await expect(button(page, "Change rules")).to_be_visible()
    return await evening.socket().join(code_of(page), "Bo")


async def phone_with(evening, stored):
    page = await evening.page("/healthz")
    await page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    return page


@pytest.mark.slow
async def test_rules_are_named_found_next_time_and_sent_under_any_path(evening):
    page = await evening.page()
    bo = await host_a_game(evening, page)
    await in_dialog(page, "Change rules")
    await page.get_by_role("radio", name="Speed").click()
    await seen(page, "Rules: Speed")
    assert DRINKS.findall(await page.text_content("body")) == ["Drink"]  # The switch.
    await in_dialog(page, "Add, name, send")
    await page.get_by_label("Your own rule 1").fill(LINE)
    await page.get_by_label("A name for these rules").fill("x" * 31)
    await seen(page, "at most 30 characters")
    await page.get_by_label("A name for these rules").fill("  Sunday  best ")
    await button(page, "Send as a link").click()
    link = await page.get_by_label("Link to these rules").input_value()
    await bo.until(lambda: bo.table["rules_name"])
    ours = {key: bo.table[key] for key in ("rules", "rules_name", "own_rules")}
    assert (ours["rules_name"], ours["own_rules"]) == ("Sunday best", [LINE])
    assert (ours["rules"]["clock"], ours["rules"]["sips"]) == (5, "off")
    await seen(page, LINE)

    await page.goto(evening.url)
    again = await host_a_game(evening, page)
    assert again.code != bo.code
    assert ours.items() <= again.table.items()

    origin = await relayed(evening, up=lambda data: data.replace(b"GET /club/", b"GET /"))
    await page.goto(f"{origin}/club/#{link.split('#')[1]}).")
    await seen(page, LINE)
    await expect(page.get_by_text("was lost")).to_have_count(0)
    await button(page, "Use these rules").click()
    assert ours.items() <= (await host_a_game(evening, page)).table.items()


@pytest.mark.slow
async def test_a_link_switches_no_drinking_on_and_breaks_nothing_when_mangled(evening):
    page = await evening.page("/#rules=2&lives=5&end")
    await seen(page, "cannot be read here")
    await page.goto(f"{evening.url}/#rules=1&sips=on_loss&hand=2&lives=99&__proto__=1&own=%E0%A4")
    await seen(page, "Part of this link was lost")
    await seen(page, "Everyone holds two cards.")
    await expect(page.get_by_label("Drinking game")).not_to_be_checked()
    await button(page, "Use these rules").click()
    bo = await host_a_game(evening, page)
    assert bo.table["rules"] == write_rules(preset(hand=2))


@pytest.mark.slow
async def test_a_link_the_lobby_and_the_settings_name_the_cards_of_their_rules(evening):
    page = await evening.page("/#rules=1&aces=high&kings=cancel&ace_cost=2&end")
    await seen(page, "Losing with a 2 costs two lives.")
    await button(page, "Use these rules").click()
    await host_a_game(evening, page)
    await seen(page, "An Ace cancels 15% of deals.")
    await in_dialog(page, "Change rules")
    await in_dialog(page, "All settings")
    await seen(page, "If anyone is dealt an Ace, nobody trades that round.")
    await page.get_by_label("Aces", exact=True).select_option("low")
    await expect(page.get_by_label("Kings")).to_have_value("cancel")


async def test_what_a_browser_stored_in_format_1_is_read(evening):
    page = await phone_with(evening, STORED)
    await page.route("**/summary", lambda route: route.fulfill(status=503))
    await page.goto(evening.url)
    tables = page.locator(".own-tables li")
    await expect(tables).to_have_text([re.compile("Ada and Bo.*KTRW.*2027"), re.compile("BCDF")])

    await pass_one_phone(page, "Same rules as last time")
    await page.get_by_label("Player 2").fill("Cy")
    await button(page, "Take seats").click()
    await seen(page, "No sulking")
    bo = await evening.socket().join(code_of(page), "Bo")
    assert bo.table["rules"] == write_rules(preset(lives=5, kings="stop"))
    await in_dialog(page, "Change rules")
    await page.get_by_role("radio", name="Grandma's").click()
    await bo.until(lambda: bo.table["rules_name"] == "Grandma's")
    assert bo.table["rules"] == write_rules(preset(lives=2, aces="high"))  # The switch is off.
    assert bo.table["own_rules"] == ["Talk to the dead and you sing"]


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["{", "null", '{"settings": {"lives": 0}, "own_rules": 7}'])
async def test_nothing_stored_can_stop_a_table_opening(evening, junk):
    page = await phone_with(evening, dict.fromkeys(STORED, junk))
    await page.goto(evening.url)
    assert (await host_a_game(evening, page)).table["preset"] == "cuckoo"
    await in_dialog(page, "Change rules")


@pytest.mark.slow
async def test_rare_settings_are_folded_and_drinks_are_hidden_until_switched_on(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada)
    await in_dialog(page, "Change rules", "All settings")
    await expect(page.get_by_label("Lives", exact=True)).to_be_visible()
    await expect(page.get_by_label("Queens")).to_be_hidden()
    await page.locator("details").evaluate_all("all => all.forEach((it) => { it.open = true })")
    await expect(page.get_by_label("Queens")).to_be_visible()
    assert not DRINKS.search(await page.inner_text("body"))
    await ada.say("rules", preset="drinking")
    await page.get_by_label("Sips").select_option("Off")
    await expect(page.get_by_label("Sips")).to_be_hidden()
    await ada.until(lambda: not ada.table["rules"]["block_sip"])


@pytest.mark.slow
async def test_a_host_who_never_saved_the_tables_rules_can_go_back_to_them(evening):
    [ada] = await evening.table("Ada", start=False, settings={"lives": 7}, rules_name="Ours")
    page = await evening.look_at(ada)
    await in_dialog(page, "Change rules")
    await page.get_by_role("radio", name="Speed").click()
    await seen(page, "Rules: Speed")
    await page.get_by_role("radio", name="Ours").click()
    await expect(page.get_by_role("radio", name="Ours")).to_be_checked()
    await ada.catch_up()
    assert (ada.table["rules_name"], ada.table["rules"]) == ("Ours", write_rules(preset(lives=7)))
    await in_dialog(page, "All settings")
    await expect(page.get_by_role("dialog", name="All settings")).to_be_visible()
    await in_dialog(page, "Add, name, send")
    await expect(page.get_by_label("A name for these rules")).to_have_value("Ours")


@pytest.mark.slow
async def test_the_host_gives_help_that_everyone_sees_and_sets_the_pace(evening):
    ada, bo = await evening.table("Ada", "Bo", start=False)
    host, guest = await evening.look_at(ada), await evening.look_at(bo)
    await in_dialog(guest, "Menu", "Players")
    await in_dialog(host, "Menu", "Relaxed", "Players", "More for Bo")
    await host.get_by_role("group", name="Extra lives").get_by_text("2").click()
    await host.get_by_label("Hints on their turn").click()
    await seen(guest, "2 extra lives and hints")
    await ada.say("start")
    await ada.until(lambda: ada.game)
    assert (ada.game["lives"], ada.table["pace"]) == ([3, 5], "relaxed")


OURS = {
    "settings": write_rules(preset(lives=5, sips="on_elimination")),
    "rules_name": "Ours",
    "own_rules": ["No sulking"],
}


async def kept_sets(page):
    return json.loads(await page.evaluate("localStorage['cuckoo.rule_sets.1']"))


async def host_of_ours(evening):
    [ada] = await evening.table("Ada", start=False, **OURS)
    page = await evening.look_at(ada)
    await page.evaluate("it => { localStorage['cuckoo.rule_sets.1'] = it }", json.dumps([OURS]))
    await in_dialog(page, "Change rules")
    return ada, page


@pytest.mark.slow
async def test_only_save_replaces_saved_rules_and_the_switch_never_changes_their_sips(evening):
    ada, page = await host_of_ours(evening)
    for sips in ("off", "on_elimination", "off"):
        await page.get_by_label("Drinking game").click()
        await expect(page.get_by_label("Drinking game")).to_be_checked(checked=sips != "off")
        await ada.catch_up()
        assert ada.table["rules"]["sips"] == sips
    await in_dialog(page, "Add, name, send")
    for way_out in ("Close", "Send as a link"):
        await page.get_by_label("Your own rule 1").fill(f"Before {way_out}")
        await button(page, way_out).click()
        await seen(page, f"Before {way_out}")
        assert await kept_sets(page) == [OURS]
        await page.reload()
        await in_dialog(page, "Change rules", "Add, name, send")
    await button(page, "Save").click()
    await seen(page, "Saved as Ours.")
    assert await kept_sets(page) == [OURS | {"own_rules": ["Before Send as a link"]}]


async def switch_drinks(page, on):
    await page.get_by_label("Drinking game").click()
    await expect(page.get_by_label("Drinking game")).to_be_checked(checked=on)


@pytest.mark.slow
async def test_the_switch_brings_back_the_sips_that_it_hid(evening):
    page = await evening.page("/#rules=1&lives=2&sips=on_elimination&own=Hop&end")
    await button(page, "Use these rules").click()
    bo = await host_a_game(evening, page)
    await in_dialog(page, "Change rules")
    await switch_drinks(page, True)
    await bo.catch_up()
    assert bo.table["rules"] == write_rules(preset(lives=2, sips="on_elimination"))

    await page.get_by_role("radio", name="Classic").click()
    await seen(page, "Rules: Classic")
    await switch_drinks(page, False)
    await in_dialog(page, "All settings")
    await page.get_by_label("Lives", exact=True).fill("4")
    await page.keyboard.press("Tab")
    await bo.until(lambda: bo.table["rules"]["lives"] == 4)
    await page.reload()
    await in_dialog(page, "Change rules")
    await switch_drinks(page, True)
    await bo.catch_up()
    assert bo.table["rules"] == write_rules(preset("classic", lives=4))


@pytest.mark.slow
async def test_a_setting_or_a_link_takes_the_sips_out_of_saved_rules(evening):
    _, page = await host_of_ours(evening)
    dry = OURS | {"settings": write_rules(preset(lives=5))}
    await switch_drinks(page, False)
    await switch_drinks(page, True)
    await in_dialog(page, "All settings")
    await page.get_by_label("Sips").select_option("Off")
    await expect(page.get_by_label("Sips")).to_be_hidden()
    await in_dialog(page, "Add, name, send")
    await page.get_by_label("A name for these rules").fill("Ours")
    await button(page, "Save").click()
    await seen(page, "Saved as Ours.")
    assert await kept_sets(page) == [dry]

    await page.evaluate("it => { localStorage['cuckoo.rule_sets.1'] = it }", json.dumps([OURS]))
    await page.goto(f"{evening.url}/#rules=1&lives=5&name=ours&own=No+sulking&end")
    await button(page, "Use these rules").click()
    assert await kept_sets(page) == [dry | {"rules_name": "ours"}]


@pytest.mark.slow
async def test_a_line_typed_with_no_connection_reaches_the_table_later(evening):
    _, page = await host_of_ours(evening)
    await in_dialog(page, "Add, name, send")
    await page.get_by_label("Your own rule 2").fill("Sing")
    await evening.stop_server()
    await expect(page.get_by_role("dialog")).to_contain_text("No connection")
    await button(page, "Close").click()
    await evening.start_server()
    await expect(page.locator(".own-rules")).to_contain_text("Sing")
    assert await kept_sets(page) == [OURS]


@pytest.mark.slow
async def test_saved_is_said_only_once_the_table_and_the_browser_have_them(evening):
    _, page = await host_of_ours(evening)
    await in_dialog(page, "Add, name, send")
    await page.get_by_label("Your own rule 1").fill("Sing")
    await evening.stop_server()
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_contain_text("No connection")
    await expect(page.get_by_text("Saved as Ours.", exact=True)).to_have_count(0)
    assert await kept_sets(page) == [OURS | {"own_rules": ["Sing"]}]
    await evening.start_server()
    await expect(page.get_by_text("No connection")).to_have_count(0)
    await page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    await button(page, "Save").click()
    await seen(page, "This browser will not store them")
    await expect(page.locator(".own-rules")).to_contain_text("Sing")


@pytest.mark.slow
async def test_rules_from_a_link_wait_for_the_next_table_and_no_longer(evening):
    [ada] = await evening.table("Ada", bots=1)
    page = await evening.page("/#rules=1&lives=7&end", player=ada)
    await button(page, "Use these rules").click()
    await page.goto(f"{evening.url}/{ada.code}")
    await expect(button(page, "Menu")).to_be_visible()
    await page.goto(evening.url)
    assert (await host_a_game(evening, page)).table["rules"]["lives"] == 7
    await in_dialog(page, "Change rules")
    await page.get_by_role("radio", name="Speed").click()
    await seen(page, "Rules: Speed")
    await page.goto(evening.url)
    assert (await host_a_game(evening, page)).table["rules"]["clock"] == 5
