"""The Cup's screens."""

import re
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.cups import finish_game, hold_breaks, play_game, shorten, wind_on
from tests.browser.evening import SMALL_TV, button, move
from tests.browser.hearing import SCREEN_READER, until
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAMES = "Ada", "Bo", "Cy", "Di"


async def after_one_game(evening, games, *twists, **settings):
    """Ada is out, and the other three have an egg each."""
    shorten(evening, games, *twists)
    hold_breaks(evening)
    evening.stack("2c 5c 6c 7c")
    players = await evening.table(*NAMES, start=False, settings={"lives": 1, **settings})
    await play_game(players, cup=True)
    return players


async def test_one_tap_begins_a_cup_and_only_then_is_any_of_it_fetched(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    page, fetched = await evening.page(None, player=ada), []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(f"{evening.url}/{ada.code}")
    await button(page, "Start").click()
    await seen(page, "Hold to peek")
    await ada.say("end")
    await expect(button(page, "Play again")).to_be_visible()
    assert not [url for url in fetched if re.search(r"/cup[/.]", url)]
    await button(page, "Play for the Cup").click()
    await seen(page, "Game 1 of")
    await button(page, "Menu").click()
    await button(page, "End the Cup").click()
    await seen(page, "This game stops, everyone's points are lost")
    await button(page, "End it").click()
    await ada.until(lambda: ada.ending and ada.ending["number"] == 2)
    assert ada.cup is None


async def test_a_late_page_finds_the_points_and_then_the_twist_in_the_tables_words(evening):
    ada, bo, *_ = await after_one_game(evening, 2, "costly_ace", aces="high")
    await wind_on(evening, ada, 0.9)
    page = await evening.look_at(bo)
    await expect(page.locator(".scores .name")).to_have_text(["Bo", "Cy", "Di", "Ada"])
    await expect(page.locator(".total")).to_have_text(["1", "1", "1", "0"])
    await expect(page.locator(".scores .yours .entrant")).to_have_text("BoYou")
    await expect(button(page, "Start now")).to_be_hidden()
    await wind_on(evening, ada, 2)
    await seen(page, "Lose with a 2, and it costs you two lives.")
    await expect(page.locator(".example .card").first).to_be_visible()


@pytest.mark.slow
async def test_a_cut_is_turned_card_by_card_before_the_finalists_are_named(evening):
    ada, *_ = await after_one_game(evening, 1)
    await wind_on(evening, ada, 1.3)
    page = await evening.look_at(ada)
    await seen(page, "the two highest are in the final")
    await expect(page.locator(".cutters .up")).to_have_count(1)
    await expect(page.locator(".through, .finalist")).to_have_count(0)
    await wind_on(evening, ada, len(ada.cup["cuts"]) + 1)
    names = [it["name"] for it in ada.cup["players"] if it["id"] in ada.cup["finalists"]]
    await expect(page.locator(".finalist .name")).to_have_text(names)
    await button(page, "Start now").click()
    await seen(page, "Who will lose this round?")
    await evening.socket().join(ada.code, "Ed")
    await seen(page, "Ed is here.")
    assert "next game" not in await page.locator("body").inner_text()


@pytest.mark.slow
async def test_the_host_runs_a_break_and_the_tables_own_rules_are_kept(evening):
    ada, *_ = await after_one_game(evening, 3, "two_cards", "clock")
    page = await evening.look_at(ada)
    await button(page, "Pause").click()
    await seen(page, "Paused")
    await button(page, "Resume").click()
    await seen(page, "You hold two cards")
    await button(page, "Another twist").click()
    await seen(page, "Beat the clock")
    await page.reload()
    await seen(page, "Beat the clock")
    await button(page, "Menu").click()
    await page.get_by_label("Drinking game").click()
    await expect(page.get_by_label("Drinking game")).to_be_checked()
    await button(page, "Close").click()
    await button(page, "End the Cup").click()
    await seen(page, "Finished games stay in the standings.")
    await button(page, "End it").click()
    await expect(button(page, "Add bot")).to_be_visible()
    await ada.catch_up()
    rules = ada.table["rules"]
    assert (rules["sips"], rules["clock"], rules["lives"]) == ("on_loss", 0, 1)
    assert ada.cup is None and ada.tally["games"] == 1


@pytest.mark.slow
async def test_a_whole_cup_of_nine_on_a_tv_and_a_phone(evening):
    hold_breaks(evening)
    ada, *_ = players = await evening.table(*"ABCDEFGHI", start=False)
    phone, tv = await evening.look_at(ada), await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await button(phone, "Play for the Cup").click()
    await ada.until(lambda: ada.game)
    for number in range(1, ada.cup["games"] + 1):
        await expect(tv.locator(".cup-sign")).to_contain_text(f"Game {number} of")
        await finish_game(players, Random(number))
        await seen(tv, f"After game {number}")
        before = [n - ada.cup["gained"][id] for id, n in ada.cup["points"].items()]
        await expect(tv.locator(".total")).to_have_text([*map(str, sorted(before, reverse=True))])
        await expect(tv.locator(".haul .egg")).to_have_count(sum(ada.ending["lives"]))
        await expect(tv.locator(".corner .code")).to_have_text(ada.code)
        await button(phone, "Start now").click()
        await ada.until(lambda: ada.game)
    await seen(tv, "The final, for the Cup")
    await finish_game(players, Random(0))
    [name] = [it["name"] for it in ada.cup["players"] if it["id"] in ada.cup["winners"]]
    for page in (tv, phone):
        await expect(page.get_by_role("heading", level=1)).to_have_text(f"{name} wins the Cup!")
    await expect(phone.get_by_role("columnheader").nth(1)).to_have_text("Cups")
    await expect(phone.locator(".evening .name").first).to_have_text(name)
    await button(phone, "Another Cup").click()
    await seen(tv, "Game 1 of")
    await phone.goto(f"{evening.url}/#table={ada.code}")
    await expect(phone.locator(".league thead")).to_contain_text("Cups")


@pytest.mark.slow
async def test_a_cup_on_a_passed_phone_with_a_bot_runs_by_itself(evening):
    shorten(evening, 2, "gnav")
    host = await evening.socket().host("Ada", "Bo", "Cy", bots=1, settings={"lives": 2})
    page = await evening.look_at(host)
    await button(page, "Play for the Cup").click()
    await host.until(lambda: host.game)
    for _ in range(2):
        await finish_game([host], Random(0))
        await expect(page.locator(".scores li, .herald, .cutters, .finalist").first).to_be_visible()
        await expect(page.locator(".yours")).to_have_count(0)
        await host.until(lambda: host.game)
    await finish_game([host], Random(0))
    await seen(page, "wins the Cup!")
    await button(page, "Lobby").click()
    await expect(button(page, "Add bot")).to_be_visible()


@pytest.mark.slow
async def test_a_call_on_a_winner_who_loses_the_round_too_is_right_and_is_told(evening):
    evening.hold_reveals()
    evening.stack("Qc Qh")
    ada, bo = await evening.table("Ada", "Bo", start=False, settings={"lives": 1})
    await ada.say("help", player=ada.you["players"][0], extra_lives=1)
    await ada.say("start")
    await ada.until(lambda: ada.game)
    cy = await evening.socket().join(ada.code, "Cy")
    page = await evening.look_at(cy)
    await page.evaluate(SCREEN_READER)
    await button(page, "Ada will lose").click()
    await seen(page, "You say Ada will lose.")
    for player in (ada, bo):
        await move(player, "keep")
    await until(page, "told.some(([, line]) => line.includes('You called it!'))")
    await expect(page.locator(".seat.won")).to_contain_text("loses")
    await expect(page.locator(".perch .gloat")).to_have_count(1)
    await cy.catch_up()
    assert [it["name"] for it in cy.tally["players"] if it["predicted"]] == ["Cy"]


@pytest.mark.slow
async def test_the_host_calls_a_final_between_bots_and_can_skip_it_between_rounds(evening):
    shorten(evening, 1)
    hold_breaks(evening)
    evening.stack("2c Kc Kh")
    [ada] = await evening.table("Ada", start=False, bots=2, settings={"lives": 1})
    await play_game([ada], cup=True)
    page = await evening.look_at(ada)
    evening.hold_reveals()
    evening.set_pace(1)
    await button(page, "Start now").click()
    await seen(page, "Who will lose this round? Tap their seat.")
    await button(page, "Skip to the result").click()
    await seen(page, "wins the Cup!")


@pytest.mark.slow
async def test_a_leaver_is_replaced_by_name_and_the_runner_up_leads_the_perch(evening):
    ada, bo, cy, di = await after_one_game(evening, 1)
    cup = evening.hall.rooms[ada.code].table.state.cup
    cup.points, cup.finalists = {1: 2, 2: 9, 3: 5, 4: 0}, []
    await wind_on(evening, ada, 1.5)
    page = await evening.look_at(di)
    await bo.say("leave")
    await seen(page, "Ada takes the place of Bo, who has left.")
    await seen(page, "Everyone else, call")
    await page.wait_for_timeout(1500)
    await ada.say("start")
    await ada.until(lambda: ada.game)
    await cy.say("leave")
    await seen(page, "Cy left.")
    await finish_game([ada], Random(0))
    [second] = {"Ada", "Cy"} - {ada.ending["players"][ada.ending["winners"][0]]["name"]}
    await seen(page, f"{second} is the runner-up.")
    await expect(page.locator(".crowd .name")).to_have_text([second, "Bo", "Di"])


@pytest.mark.slow
async def test_a_lobby_that_waits_for_the_cups_first_screen_goes_on_with_its_lore(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    tv = await evening.page(f"/{ada.code}/tv", SMALL_TV)
    await seen(tv, "They say")
    await tv.route("**/play/tv.js", lambda route: None)
    async with tv.expect_response("**/interlude"):
        await ada.say("start", cup=True)
    await tv.wait_for_timeout(1000)  # The lore looks three times a second.
    assert not evening.errors


@pytest.mark.slow
async def test_extra_lives_are_said_to_be_points(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    page = await evening.look_at(ada)
    await button(page, "Menu").click()
    await button(page.get_by_role("dialog"), "Players").click()
    await page.locator("#menu-2").click()
    await seen(page, "In a Cup, extra lives are extra points in every game.")
