"""Playing alone: a chosen game, its hints and review, skipping to the result, and puzzles."""

import asyncio
import json
import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser.alone import SAMPLE, follow, go_alone, phone_with, solo_pages
from tests.browser.doors import practise_now
from tests.browser.evening import button, code_of, move
from tests.browser.shared.test_taps import Finger
from tests.browser.test_looks import violations_in
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def kept(page, key):
    return json.loads(await page.evaluate("key => localStorage[key]", f"cuckoo.{key}"))


async def answer(page, puzzle, is_right):
    place = list(puzzle["moves"]).index(puzzle["answer"])
    await page.locator(".puzzle .go button").nth(place if is_right else 1 - place).click()
    await seen(page, "Right!" if is_right else "Not this time.")
    await expect(page.locator(".solution")).to_contain_text(puzzle["says"])


async def puzzle_after(page, tap):
    async with page.expect_response("**/puzzles/**") as response:
        await tap
    return await (await response.value).json()


@pytest.mark.slow
async def test_a_chosen_game_is_remembered_skipped_reviewed_and_counted_once(evening):
    evening.hold_reveals()
    evening.stack("Ac 9h 8d 7s 6s", "Ac 9h 8d 7s 6s")
    page = await phone_with(evening, {})
    await go_alone(page)
    for tap in ("One more: Expert bot", "One more: Expert bot", "One fewer: Steady bot"):
        await button(page, tap).click()
    await button(page, "All settings").click()
    await page.get_by_label("Lives", exact=True).fill("1")
    await button(page, "Close").click()
    await expect(page.get_by_label("Rules").locator(":checked")).to_have_text("Your own mix")
    await button(page, "Play against 4 bots").click()
    await button(page, "Keep").click()
    await button(page, "Skip to the result").click()
    await button(page, "Look back").click()
    await button(page, "Review").click()
    review = page.get_by_role("dialog")
    await expect(review).to_contain_text(
        re.compile("Accuracy: 0%.*Luck.*Worst decision.*Round 1: mistake.*Ace.*Every decision")
    )
    await page.reload()
    await button(page, "Look back").click()
    await button(page, "Review").click()
    await seen(page, "Worst decision")
    [game] = await kept(page, "accuracy.1")
    assert (game["decisions"], game["mistakes"]) == (1, 1)

    evening.stack("Ac 9h 8d 7s 6s")
    await page.goto(evening.url)
    await practise_now(page)
    await button(page, "Keep").click()
    await button(page, "Start again").click()
    await expect(button(page, "Keep")).to_be_visible()
    watcher = await evening.socket().visit(code_of(page))
    kinds = [player.get("bot") for player in watcher.table["players"]]
    assert kinds == [None, "steady", "steady", "expert", "expert"]
    assert (watcher.game["number"], watcher.tally["games"]) == (2, 1)
    await page.goto(f"{evening.url}/#alone=accuracy")  # That game's review was never opened.
    chart = page.get_by_role("img", name="from the oldest to the latest: 0% and 0%")
    await expect(chart).to_be_visible()


@pytest.mark.slow
async def test_puzzles_grow_harder_and_the_daily_one_is_once_a_day_by_the_phones_date(evening):
    page = await phone_with(evening, SAMPLE, timezone_id="Pacific/Auckland")
    await page.clock.set_fixed_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    await go_alone(page)
    puzzle = await puzzle_after(page, follow(page, "Solve puzzles"))
    for level, is_right in [(3, True), (3, True), (4, False)]:
        assert puzzle["level"] == level
        puzzle = await puzzle_after(page, answer(page, puzzle, is_right))
        await button(page, "Next puzzle").click()
    await seen(page, "Level 1 of 5. Streak: 0. Best: 7.")

    puzzle = await puzzle_after(page, follow(page, "Back", "Today's puzzle"))
    path = "puzzles/daily/2027-01-01"
    assert puzzle == await (await evening.http.get(f"{evening.loopback}/{path}")).json()
    await answer(page, puzzle, True)
    await page.reload()
    await expect(page.get_by_label("Your result")).to_have_value(
        "I solved Cuckoo's puzzle for 1 January 2027, which makes 3 days in a row. Can you? "
        f"{evening.url}/#alone=daily"
    )
    await expect(button(page, "Keep")).to_have_count(0)
    await button(page, "Copy").click()
    await seen(page, "Copied")


@pytest.mark.slow
async def test_a_hint_says_that_it_is_on_its_way(evening, monkeypatch):
    monkeypatch.setattr("cuckoo.party.thinking.Thinking.wanted", lambda _: None)
    evening.stack("5h")
    page = await phone_with(evening, {})
    for tap in ("Play alone", "Practise with bots", "Hint"):
        await button(page, tap).click()
    await seen(page, "Thinking…")
    await button(page, "Keep").click()
    await expect(page.get_by_text("Thinking…")).to_have_count(0)


@pytest.mark.slow
async def test_axe_finds_no_violation(evening):
    assert await violations_in(solo_pages(evening)) == {}


@pytest.mark.slow
async def test_a_busy_coach_shows_a_wait_and_then_a_retry(evening):
    page = await phone_with(evening, {})
    is_released = asyncio.Event()

    async def refuse(route):
        await is_released.wait()
        await route.fulfill(status=429)

    await page.route("**/puzzles/**", refuse, times=1)
    await go_alone(page, "Solve puzzles")
    await seen(page, "Dealing a position")
    is_released.set()
    await button(page, "Try again").click()
    await seen(page, "What is your best move")


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["{", "7", '[null, {"game": "../x"}]', '{"bots": {"expert": -1}}'])
async def test_nothing_stored_breaks_a_page(evening, junk):
    page = await phone_with(evening, {key: junk for key in SAMPLE if key.endswith(".1")})
    await go_alone(page)
    await expect(button(page, "Play against 3 bots")).to_be_visible()
    await follow(page, "Accuracy over time")
    await seen(page, "Finish a game")
    await page.goto(evening.url)
    await practise_now(page)
    await expect(button(page, "Menu")).to_be_visible()


@pytest.mark.slow
async def test_a_line_up_that_the_rules_cannot_seat_is_refused_and_not_kept(evening):
    choice = {"bots": {"steady": 25}, "settings": {}}
    page = await phone_with(evening, {"cuckoo.practice.1": json.dumps(choice)})
    await go_alone(page)
    await button(page, "All settings").click()
    await page.locator("#setting-hand").evaluate(
        "it => { it.value = 2; it.dispatchEvent(new Event('change')); }"
    )
    await button(page, "Close").click()
    await button(page, "Play against 25 bots").click()
    await expect(page.locator(".problem")).to_contain_text("you and at most 24 bots")
    assert (await kept(page, "practice.1"))["settings"]["hand"] == 1


async def test_practice_still_starts_if_the_kept_rules_cannot_seat_the_kept_bots(evening):
    choice = {"bots": {"steady": 25}, "settings": {"hand": 2}}
    page = await phone_with(evening, {"cuckoo.practice.1": json.dumps(choice)})
    await practise_now(page)
    await expect(page.locator(".seat")).to_have_count(4)


@pytest.mark.slow
async def test_a_choice_is_remembered_before_it_is_played(evening):
    page = await phone_with(evening, {})
    await go_alone(page)
    await button(page, "One more: Expert bot").click()
    await page.get_by_label("Rules").select_option(label="Le Her")
    await page.reload()
    await expect(button(page, "Play against 4 bots")).to_be_visible()
    await expect(page.get_by_label("Rules").locator(":checked")).to_have_text("Le Her")


@pytest.mark.slow
async def test_a_daily_puzzle_left_open_overnight_gives_way_to_the_next(evening):
    page = await phone_with(evening, {}, timezone_id="UTC")
    await page.clock.set_fixed_time(datetime(2027, 3, 1, 22, tzinfo=UTC))
    await go_alone(page, "Today's puzzle")
    await button(page, "Keep").click()
    await page.clock.set_fixed_time(datetime(2027, 3, 2, 8, tzinfo=UTC))
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await seen(page, "2 March 2027")
    await expect(button(page, "Keep")).to_be_visible()


@pytest.mark.slow
async def test_the_figures_stay_open_while_more_games_are_judged(evening):
    page = await phone_with(evening, SAMPLE)
    is_released = asyncio.Event()

    async def delay(route):
        await is_released.wait()
        await route.continue_()

    await page.route("**/review/*", delay)
    await go_alone(page, "Accuracy over time")
    await page.get_by_text("The figures").click()
    is_released.set()
    await expect(page.locator(".pondering")).to_have_count(0)
    await expect(page.get_by_role("table")).to_be_visible()


@pytest.mark.slow
async def test_the_phones_back_does_not_reopen_a_page_that_the_arrow_has_left(evening):
    page = await phone_with(evening, {})
    await go_alone(page, "Solve puzzles")
    await seen(page, "What is your best move")
    await page.reload()
    await follow(page, "Back")
    await seen(page, "A game against bots")
    await page.go_back()
    await expect(button(page, "Play alone")).to_be_visible()


@pytest.mark.slow
async def test_a_double_tap_on_the_arrow_goes_back_one_page(evening):
    page = await phone_with(evening, {}, has_touch=True)
    await go_alone(page, "Accuracy over time")
    await seen(page, "Finish a game")
    finger = await Finger.on(page)
    await finger.tap(page.get_by_role("link", name="Back"))
    await seen(page, "A game against bots")
    await finger.again()
    await page.evaluate("new Promise(requestAnimationFrame)")
    assert await page.evaluate("clicks") == 1


@pytest.mark.slow
async def test_practise_asks_before_it_replaces_an_unfinished_game(evening):
    page = await evening.page()
    await practise_now(page)
    await expect(button(page, "Menu")).to_be_visible()
    first = code_of(page)
    for answer, is_same in (("Carry on", True), ("New game", False)):
        await page.goto(evening.url)
        await practise_now(page)
        await button(page, answer).click()
        await expect(button(page, "Menu")).to_be_visible()
        assert (code_of(page) == first) == is_same


@pytest.mark.parametrize("way", ["left", "out"])
@pytest.mark.slow
async def test_practise_does_not_ask_when_there_is_nothing_to_carry_on(evening, way):
    evening.hold_reveals()
    evening.stack("Ac 9h 8d 7s")
    page = await phone_with(evening, {})
    chosen = json.dumps({"bots": {"steady": 3}, "settings": {"lives": 1}})
    await page.evaluate("it => { localStorage['cuckoo.practice.1'] = it }", chosen)
    await practise_now(page)
    await expect(button(page, "Keep")).to_be_visible()
    first = code_of(page)
    if way == "left":
        await in_dialog(page, "Menu", "Leave table")
        await page.get_by_role("button", name="Leave", exact=True).click()
    else:
        await button(page, "Keep").click()
        await expect(button(page, "Skip to the result")).to_be_visible()
        await page.goto(evening.url)
    await practise_now(page)
    await expect(button(page, "Menu")).to_be_visible()
    assert code_of(page) != first


@pytest.mark.slow
async def test_a_passed_phones_game_does_not_count_when_one_player_is_left(evening):
    evening.stack("2c 9h")
    ada = await evening.socket().host("Ada", "Bo", settings={"lives": 1})
    await ada.say("start")
    page = await evening.look_at(ada)
    await move(ada, "keep")
    await move(ada, "keep")
    await ada.until(lambda: ada.ending)
    await ada.say("leave", player=ada.you["players"][1])
    await ada.catch_up()
    await page.reload()
    await button(page, "Look back").click()
    await button(page, "Review").click()
    await seen(page, "Every decision")
    assert await page.evaluate("localStorage['cuckoo.accuracy.1']") is None


@pytest.mark.slow
async def test_a_game_that_is_still_being_played_out_is_judged_later(evening):
    evening.stack("2c 9h")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1})
    page = await evening.page(player=ada)
    noted = json.dumps([{"game": f"{ada.code}/games/1", "seat": 0, "at": 1}])
    await page.evaluate("it => { localStorage['cuckoo.accuracy.1'] = it }", noted)
    await go_alone(page, "Accuracy over time")
    await seen(page, "Finish a game")
    await move(ada, "keep")
    await move(bo, "keep")
    await ada.until(lambda: ada.ending)
    await page.reload()
    await seen(page, "Your one game so far")
