"""The phone in hand, and what the table makes of each house rule."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.evening import SET_HIDDEN, button, move, skip_reveal
from tests.browser.tour import seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_peek_lasts_through_a_swap_but_not_an_app_switch(evening):
    evening.stack("2c 9h 5d")
    ada, bo, _ = await evening.table("Ada", "Bo", "Cy")
    page = await evening.look_at(bo)
    await seen(page, "Ada is deciding. You're next")
    await expect(button(page, "Keep")).to_have_count(0)
    await button(page, "Hold to peek").hover()
    await page.mouse.down()
    await expect(button(page, "You hold the 9 of hearts")).to_be_visible()
    await move(ada, "swap")
    await seen(page, "was 9, now 2")
    await expect(page.locator("body.your-turn")).to_be_attached()
    await page.evaluate(SET_HIDDEN, True)
    await expect(button(page, "Hold to peek")).to_be_visible()
    await expect(page.locator(".card.up")).to_have_count(0)


@pytest.mark.slow
async def test_an_ace_and_a_king_look_the_same_and_the_king_stays(evening):
    pictures = []
    for card in ("Ac", "Ks"):
        evening.stack(f"{card} 9h")
        ada, _ = await evening.table("Ada", "Bo")
        page = await evening.look_at(ada)
        await expect(button(page, "Hold to peek")).to_be_focused()
        await seen(page, "Bo deals.")  # The table is drawn just after the card.
        picture = await page.screenshot(animations="disabled")
        pictures.append((picture, await page.locator("body").aria_snapshot()))
    assert pictures[0] == pictures[1]
    await button(page, "Swap with Bo").click()
    await seen(page, "This card stays with you")
    await seen(page, "Ada keeps.")


@pytest.mark.slow
async def test_the_tv_tells_a_round_in_order(evening):
    evening.stack("2c 9h Ks 7d", "5c 6c 7c 8c")
    ada, bo, cy, dee = await evening.table("Ada", "Bo", "Cy", "Dee", settings={"stake": 3})
    tv = await evening.page(f"/{ada.code}/tv", (960, 540), reduced_motion="no-preference")
    await seen(tv, "Dee deals.")
    evening.hold_reveals()
    evening.set_pace(0.2)
    await move(ada, "swap")
    await seen(tv, "Ada swaps with Bo.")
    await expect(tv.locator(".arrows path")).to_have_count(1)
    await cy.say("react", reaction="groan")
    await move(bo, "swap")
    await seen(tv, "Cuckoo! Cy shows a King, and Bo is stuck.")
    await expect(tv.locator(".card.up")).to_have_count(1)
    await move(dee, "keep")
    await seen(tv, "Bo loses a life.")
    await seen(tv, "The 2: Ada → Bo")
    await seen(tv, "Cy groaned with the King.")
    await expect(tv.locator(".seat.lost")).to_contain_text("Bo")
    await expect(tv.locator(".seat.lost").get_by_role("img", name="2 lives")).to_be_visible()
    await expect(tv.locator(".seat.safe")).to_have_count(3)

    phone = await evening.look_at(dee)
    await skip_reveal(ada)
    await button(phone, "Last round").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("The 2: Ada → Bo")
    await phone.keyboard.press("Escape")
    for player in (bo, cy, dee, ada):
        await move(player, "keep")
    await button(phone, "Take it!").click()
    await expect(tv.locator(".bubble").last).to_contain_text("Dee Take it!")


@pytest.mark.slow
async def test_the_high_card_clears_its_holder_and_the_rest_go_out(evening):
    evening.hold_reveals()
    evening.stack("5c 5h 5s 2c Jc 9c")
    rules = {"lives": 1, "final_tie": "high_card"}
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", settings=rules)
    for player in (ada, bo, cy):
        await move(player, "keep")
    page = await evening.look_at(bo)
    await seen(page, "You win!")
    await expect(page.locator(".seat.lost .plate")).to_have_text(["Ada", "Cy"])
    await expect(page.locator("body.beaten")).to_have_count(0)
    for plain_fact in (".headline", ".notes"):
        await expect(page.locator(plain_fact)).not_to_contain_text("lose")


@pytest.mark.slow
async def test_a_reveal_names_all_who_are_out_and_the_draw_that_lost(evening):
    evening.hold_reveals()
    evening.stack("2c 2h 9s 7d", "9c 3c Kd")
    rules = {"lives": 1, "drawn_king": "loses"}
    ada, _, cy, dee = players = await evening.table("Ada", "Bo", "Cy", "Dee", settings=rules)
    page = await evening.look_at(ada)
    for player in players:
        await move(player, "keep")
    await seen(page, "Ada and Bo are out.")
    await skip_reveal(ada)
    await move(dee, "keep")
    await move(cy, "draw")
    await seen(page, "The game goes to Dee")
    await expect(page.locator(".notes")).to_have_text(
        "Cy draws the King of diamonds, and that loses the round."
    )


async def test_a_card_changes_only_when_its_swap_is_shown(evening):
    evening.stack("2c 9h 5d 7s")
    ada, bo, cy, _ = await evening.table("Ada", "Bo", "Cy", "Dee")
    page = await evening.look_at(cy)
    await button(page, "Always show").click()
    evening.set_pace(1000)
    await ada.say("lock", on=True)  # Sends the slower beats.
    await move(ada, "swap")
    await move(bo, "swap")
    await seen(page, "Ada swaps with Bo.")
    await expect(page.get_by_role("heading", level=1)).to_have_text("You're next")
    await expect(button(page, "You hold the 5 of diamonds")).to_be_visible()
    await expect(button(page, "Keep")).to_have_count(0)


async def test_the_clock_counts_down_whatever_time_the_phone_thinks_it_is(evening):
    ada, _ = await evening.table("Ada", "Bo", settings={"clock": 300})
    page = await evening.page(None, player=ada)
    await page.add_init_script("Date.now = () => 0")
    await page.goto(f"{evening.url}/{ada.code}")
    clock = page.get_by_role("timer")
    first = await clock.inner_text()
    await expect(clock).not_to_have_text(first)
    assert 240 < int(await clock.inner_text()) < int(first) <= 300


@pytest.mark.slow
async def test_running_out_of_time_keeps_the_card_and_costs_a_sip(evening):
    # The others share a phone, which gives them long enough for the caption to be read.
    evening.change_waits(PASSING_THE_PHONE=1000)
    evening.stack("9h 2c 5d")
    host = await evening.socket().host("Bo", "Cy", preset="speed", settings={"clock": 1})
    page = await evening.guest(host.code, "Ada")
    await host.catch_up()
    bo, cy, ada = (player["id"] for player in host.table["players"])
    await host.say("order", players=[ada, bo, cy])
    await host.say("start")
    await seen(page, "Time's up: Ada keeps.")
    await seen(page, "Take a small sip.")


@pytest.mark.slow
async def test_sips_can_be_soft_and_become_water_past_the_cap(evening):
    evening.hold_reveals()
    evening.stack(*["Ac 9h", "9h Ac"] * 4)
    ada, bo = await evening.table("Ada", "Bo", preset="pay_the_ace", settings={"endless": True})
    page, tv = await evening.look_at(ada), await evening.page(f"/{ada.code}/tv")
    await button(page, "Menu").click()
    await page.get_by_label("Alcohol-free").click()
    await expect(page.get_by_label("Alcohol-free")).to_be_checked()
    await page.keyboard.press("Escape")
    for round in range(7):
        for player in (bo, ada) if round % 2 else (ada, bo):
            await move(player, "keep")
        if round == 0:
            await seen(page, "Take 2 sips of something soft.")
            await seen(tv, "Ada takes 2 sips.")
        if round < 6:
            await skip_reveal(ada)
    await seen(page, "Have some water.")
    await seen(tv, "Ada has some water.")
    await expect(page.get_by_role("img", name="14 losses").first).to_be_visible()
    await ada.say("end")
    await seen(page, "A toast to Bo!")
    await expect(page.get_by_role("row", name="Ada").get_by_role("cell")).to_have_text(["0", "14"])


@pytest.mark.slow
async def test_a_long_evening_offers_water_and_an_end_to_the_double_ace(evening, monkeypatch):
    monkeypatch.setattr("cuckoo.party.state.drinks.SipLedger.offer_water", lambda *_: True)
    monkeypatch.setattr("cuckoo.party.state.drinks.SipLedger.is_long_evening", True)
    evening.set_pace(1000)
    ada, _ = await evening.table("Ada", "Bo", preset="pay_the_ace")
    page = await evening.look_at(ada)
    await seen(page, "Water break, everyone.")
    await ada.say("end")
    await button(page, "Drop it").click()
    await ada.until(lambda: ada.table["rules"]["ace_cost"] == 1)


@pytest.mark.slow
async def test_the_host_is_asked_about_a_final_tie_and_the_pot_is_carried(evening):
    evening.stack("5c 5h")
    rules = {"lives": 1, "final_tie": "ask", "stake": 3}
    ada, bo = await evening.table("Ada", "Bo", settings=rules)
    host, guest = await evening.look_at(ada), await evening.look_at(bo)
    await button(host, "Keep").click()
    await button(guest, "Keep").click()
    await seen(guest, "Ada is settling the tie")
    await expect(guest.get_by_role("timer")).to_be_visible()
    await expect(button(guest, "Carry the pot")).to_have_count(0)
    await button(host, "Carry the pot").click()
    await seen(guest, "6 chips are carried")
    await button(host, "Play again").click()
    await seen(guest, "Pot 12")


@pytest.mark.slow
async def test_a_kind_of_fact_that_is_new_to_the_client_shows_its_caption_and_lives(evening):
    async def add_caption(route):
        words = await (
            await evening.http.get(evening.loopback + "/static/words/en/first.json")
        ).json()
        words["captions"]["pity"] = "{seat} is given four lives."
        await route.fulfill(json=words)

    def rewrite(frame):
        update = json.loads(frame)
        for fact in update.get("facts", []):
            if fact["kind"] == "keep":
                fact |= {"kind": "pity", "leaves": {"lives": [7, 3, 3]}}
        return json.dumps(update)

    def relay(socket):
        socket.connect_to_server().on_message(lambda frame: socket.send(rewrite(frame)))

    evening.stack("2c 9h 5d")
    ada, _, _ = await evening.table("Ada", "Bo", "Cy")
    tv = await evening.page(None)
    await tv.route("**/first.json", add_caption)
    await tv.route_web_socket("**/ws", relay)
    await tv.goto(f"{evening.url}/{ada.code}/tv")
    await move(ada, "keep")
    await seen(tv, "Ada is given four lives.")
    await expect(tv.locator(".seat").first.get_by_role("img", name="7 lives")).to_be_visible()
