"""A person is not a phone: new phones, removal, names, second tables and sleep."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.doors import join_by_code
from tests.browser.evening import SET_HIDDEN, SMALL_PHONE, SPY_ON_SOCKET, button, move
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Plain HTTP has no Wake Lock, so this stands in for it and counts the locks that are held.
WAKE_LOCK = """window.locks = new Set();
navigator.wakeLock = {async request() {
    const lock = {released: false, release() { lock.released = locks.delete(lock) || true; }};
    locks.add(lock);
    return lock;
}}"""
LINES_OF_SURNAME = """({firstChild: name}) => {
    const range = new Range();
    range.setStart(name, name.data.indexOf(" ") + 1);
    range.setEnd(name, name.length);
    return new Set([...range.getClientRects()].map(({top}) => top)).size;
}"""


def names(player):
    return [each["name"] for each in player.table["players"]]


async def test_thats_me_moves_a_seat_and_its_card_and_tells_everyone(evening):
    evening.stack("2c 9h")
    ada, bo = await evening.table("Ada", "Bo")
    await ada.say("lock", on=True)
    host, old = await evening.look_at(ada, size=SMALL_PHONE), await evening.look_at(bo)
    new = await evening.page()
    await join_by_code(new, f"Come on! {evening.url}/{ada.code.lower()}.", "bo")
    await button(new, "That's me").click()
    await seen(new, "Ask Ada to tap Yes")
    await seen(old, "Move your seat to a new phone?")

    await seen(host, "Is that Bo on a new phone?")
    prompt = await host.get_by_role("complementary").bounding_box()
    assert (await host.locator("main").bounding_box())["y"] >= prompt["y"] + prompt["height"]
    for control in ("Menu", "Hold to peek", "Keep", "Swap", "Always show"):
        await expect(button(host, control)).to_be_in_viewport(ratio=0.99)
    await button(host, "Menu").click()
    await host.get_by_role("dialog").get_by_role("button", name="Yes").click()
    await seen(host, "Bo now plays from another phone.")
    await button(new, "Always show").click()
    await expect(button(new, "9 of hearts")).to_be_visible()
    await seen(old, "Your seat has moved.")
    await old.reload()
    await expect(button(old, "Play on this phone again")).to_be_visible()


@pytest.mark.slow
async def test_a_friends_phone_is_borrowed_and_given_back_with_no_card_left_showing(evening):
    evening.stack("5c 9h 2d")
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy")
    host, lender = await evening.look_at(ada), await evening.look_at(cy, size=SMALL_PHONE)
    await button(lender, "Always show").click()
    await expect(button(lender, "2 of diamonds")).to_be_visible()
    await in_dialog(lender, "Menu", "Lend this phone")
    await seen(lender, "Everyone's phone is connected.")
    await expect(lender.get_by_label("2 of diamonds")).to_have_count(0)
    await bo.socket.close()
    await button(lender, "I'm Bo").click()
    await seen(lender, "Ask Ada to tap Yes")
    await seen(host, "Let Cy share a phone with Bo?")
    await button(host, "Yes").click()
    await seen(lender, "Bo now shares a phone with Cy.")
    await expect(button(lender, "Hold to peek")).to_be_hidden()
    await button(host, "Keep").click()
    await button(lender, "I'm Bo").click()
    await button(lender, "Always show").click()
    await expect(button(lender, "9 of hearts")).to_be_visible()

    charged = await evening.page(f"/{bo.code}", player=bo)
    await charged.get_by_label("Your name").fill("Bo")
    await button(charged, "Join").click()
    await button(charged, "Keep").click()
    await expect(button(lender, "Keep")).to_be_visible()
    await expect(button(lender, "Hold to peek")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("has_left", [True, False])
async def test_a_known_name_is_offered_to_whoever_types_it_without_its_accent(evening, has_left):
    ada, avo = await evening.table("Ada", "Avó", start=False)
    if has_left:
        await avo.say("leave")
    page = await evening.page(size=SMALL_PHONE)
    await join_by_code(page, f"{evening.url}/{ada.code}#key={ada.key}", "avo ")
    await expect(button(page.locator("form"), "I'm Avó")).to_be_in_viewport()
    await button(page, "Join").click()
    await ada.until(lambda: "avo" in names(ada))


@pytest.mark.slow
async def test_only_a_newcomer_is_said_to_play_from_the_next_game(evening):
    ada, _, cy = await evening.table("Ada", "Bo", "Cy")
    host = await evening.look_at(ada)
    await cy.say("leave")
    await cy.say("join", name="Cy")
    await seen(host, "Cy is back in the game.")
    await evening.socket().join(ada.code, "Di")
    await seen(host, "Di is here, and plays from the next game.")


@pytest.mark.slow
async def test_a_claim_outlasts_a_lost_connection_and_may_be_refused(evening):
    ada, bo = await evening.table("Ada", "Bo", start=False)
    await bo.socket.close()
    page = await evening.page(None)
    await page.add_init_script(SPY_ON_SOCKET)
    await page.goto(f"{evening.url}/{ada.code}")
    await button(page, "I'm Bo").click()
    await seen(page, "Asking to play as Bo")
    await ada.until(lambda: ada.you.get("claims"))
    await page.evaluate("latest.close()")
    await ada.until(lambda: not ada.you.get("claims"))
    await ada.until(lambda: ada.you.get("claims"))
    await ada.say("answer", claim=ada.you["claims"][0]["id"], yes=False)
    await seen(page, "You weren't let in as Bo.")
    await button(page, "I'm Bo").click()
    await seen(page, "The answer was no.")


@pytest.mark.slow
async def test_the_only_person_among_bots_needs_nobodys_leave(evening):
    evening.stack()
    [ada] = await evening.table("Ada", bots=2)
    await ada.socket.close()
    page = await evening.page(f"/{ada.code}#key={ada.key}")
    await button(page, "I'm Ada").click()
    await expect(button(page, "Keep")).to_be_visible()


@pytest.mark.slow
async def test_a_removed_phone_is_told_and_comes_back_by_asking(evening):
    ada, bo = await evening.table("Ada", "Bo", start=False)
    page = await evening.look_at(bo)
    await in_dialog(page, "Menu", "Change name")
    await page.get_by_label("Name", exact=True).fill("ada")
    await button(page, "Save").click()
    await seen(page, "already called ada")
    await page.get_by_label("Name", exact=True).fill("Bob")
    await button(page, "Save").click()
    await seen(page, "Bo is now called Bob.")

    await in_dialog(page, "Menu")
    await ada.say("remove", player=bo.you["players"][0])
    await seen(page, "The host removed you")
    await button(page, "Ask to come back").click()
    await ada.until(lambda: ada.you.get("claims"))
    await ada.say("answer", claim=ada.you["claims"][0]["id"], yes=True)
    await seen(page, "Ada sits on your left.")


@pytest.mark.slow
async def test_a_passed_phone_loses_its_first_named_and_seats_them_again(evening):
    phone = await evening.socket().host("Ada", "Bo", "Cy")
    page = await evening.look_at(phone)
    await in_dialog(page, "Arrange seats", "More for Ada", "Remove")
    await seen(page, "Remove Ada?")
    await button(page, "Cancel").click()
    await in_dialog(page, "More for Ada", "Remove")
    await seen(page, "Remove Ada?")
    await button(page, "Remove").click()
    await phone.until(lambda: names(phone) == ["Bo", "Cy"])

    newcomer = page.get_by_label("Someone sharing this phone")
    await newcomer.fill("cy")
    await newcomer.press("Enter")
    await seen(page, "already called cy")
    await expect(newcomer).to_have_value("cy")
    await button(page, "Seat Ada on this phone").click()
    await phone.until(lambda: names(phone) == ["Ada", "Bo", "Cy"])
    assert phone.table["players"][0]["id"] == 1

    await button(page, "Move Cy up").dblclick(delay=60)
    await phone.catch_up()
    assert names(phone) == ["Ada", "Cy", "Bo"]


@pytest.mark.slow
async def test_a_crowd_splits_as_the_host_says_and_phones_follow_once(evening):
    crowd = await evening.table(*(f"P{n}" for n in range(1, 15)), start=False, preset="american")
    host, mover = await evening.look_at(crowd[0]), await evening.look_at(crowd[1])
    await button(host, "Open a second table").click()
    await seen(host, "This table: 7. Second table: 7.")
    await host.get_by_role("checkbox", name="P2").click()
    await host.get_by_label("Host of the second table").select_option("P2")
    await button(host, "Move 8 players").click()
    await crowd[0].until(lambda: crowd[0].table["twin"])
    first, second = crowd[0].code, crowd[0].table["twin"]
    assert len(names(crowd[0])) == 6

    await seen(mover, f"You have moved to table {second}.")
    await expect(mover).to_have_url(re.compile(f"/{second}#key="))
    await seen(mover, "Everyone starts with 4 lives.")
    await button(mover, "Start").click()
    await seen(mover, "are away")
    await button(mover, "Wait").click()

    asleep = await evening.look_at(crowd[7])
    await expect(asleep).to_have_url(f"{evening.url}/{second}")
    await in_dialog(asleep, "Menu", f"Back to table {first}")
    await button(asleep, "Go back").click()
    await crowd[0].until(lambda: "P8" in names(crowd[0]))
    await expect(mover.get_by_role("listitem").filter(has_text="P8")).to_have_count(0)


@pytest.mark.slow
async def test_a_hidden_page_is_away_and_start_warns_of_it(evening):
    [ada] = await evening.table("Ada", start=False, bots=1)
    host, guest = await evening.look_at(ada), await evening.guest(ada.code, "Bo")
    await guest.evaluate(SET_HIDDEN, True)
    await ada.until(lambda: ada.table["players"][-1].get("away"))
    await button(host, "Start").click()
    await seen(host, "Bo is away.")
    await guest.evaluate(SET_HIDDEN, False)
    await seen(host, "Everyone is here now.")
    await guest.evaluate(SET_HIDDEN, True)
    await button(host, "Remove them and start").click()
    await ada.until(lambda: ada.game)
    assert len(ada.game["players"]) == 2
    await expect(host.get_by_role("dialog")).to_have_count(0)


@pytest.mark.slow
async def test_anyone_starts_for_an_idle_host_and_stays_awake_until_the_game_ends(evening):
    evening.stack()
    ada, bo = await evening.table("Ada", "Bo", start=False)
    page = await evening.look_at(bo)
    await seen(page, "Waiting for Ada to start")
    await expect(page.locator("video")).to_have_count(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cuckoo.party.views.is_host_idle", lambda *_: True)
        patch.setattr("cuckoo.party.actions.timers.is_host_idle", lambda *_: True)
        await ada.say("mute", on=True)
        await button(page, "Start").click()
        await ada.until(lambda: ada.game)
    await page.locator("video").evaluate("it => it.play()")
    assert await page.locator("video").evaluate("it => !it.paused && it.videoWidth > 0")
    await ada.say("end")
    await expect(page.locator("video")).to_have_count(0)


@pytest.mark.slow
async def test_a_tv_holds_a_wake_lock_whenever_it_is_showing(evening):
    [ada] = await evening.table("Ada", start=False)
    tv = await evening.page(None)
    await tv.add_init_script(WAKE_LOCK)
    await tv.goto(f"{evening.url}/{ada.code}/tv")
    await seen(tv, "Waiting for more players")
    held = [await tv.evaluate("locks.size")]
    for hidden in (True, False):
        await tv.evaluate(SET_HIDDEN, hidden)
        held.append(await tv.evaluate("locks.size"))
    assert held == [1, 0, 1]


@pytest.mark.slow
async def test_a_long_name_on_the_podium_breaks_at_its_space(evening):
    evening.stack("9h 2c")
    grandpa, bo = await evening.table("Grandpa Wolfgang", "Bo", settings={"lives": 1})
    for player in (grandpa, bo):
        await move(player, "keep")
    page = await evening.look_at(bo, size=SMALL_PHONE)
    assert await page.locator(".podium .name", has_text="Grandpa").evaluate(LINES_OF_SURNAME) == 1


@pytest.mark.slow
async def test_a_shared_phone_asks_who_is_leaving(evening):
    ada, bo = await evening.table("Ada", "Bo", start=False)
    for name in ("Kit", "Lu"):
        await bo.say("add_player", name=name)
    page = await evening.look_at(bo, size=SMALL_PHONE)
    await in_dialog(page, "Menu", "Leave table")
    await button(page, "Kit").click()
    await ada.until(lambda: names(ada) == ["Ada", "Bo", "Lu"])
    await in_dialog(page, "Menu", "Leave table")
    await button(page, "All of us").click()
    await expect(button(page, "Play together")).to_be_visible()
    await ada.until(lambda: names(ada) == ["Ada"])


@pytest.mark.slow
async def test_a_loan_between_games_closes_its_dialog(evening):
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", start=False)
    await bo.socket.close()
    lender = await evening.look_at(cy)
    await in_dialog(lender, "Menu", "Lend this phone", "I'm Bo")
    await ada.until(lambda: ada.you.get("claims"))
    await ada.say("answer", claim=ada.you["claims"][0]["id"], yes=True)
    await seen(lender, "Bo now shares a phone with Cy.")
    await expect(lender.get_by_role("dialog")).to_have_count(0)
