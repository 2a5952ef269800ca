"""Every screen in turn, for the tests that look at them all."""

from random import Random

from playwright.async_api import expect

from tests.browser.doors import pass_one_phone, practise_now
from tests.browser.evening import LAPTOP, button, move, skip_reveal

LONGEST = ["W" * 16, "عبدالرحمن الحسين", "🐦" * 16, "<b>Bo</b> & Mary", "長" * 16]
# Clubs and diamonds from 5 to Queen, then hearts and spades: nothing low, and no King.
SAFE_CARDS = [rank + suit for suit in "cdhs" for rank in "56789TJQ"]


def longest_names(count):
    return (LONGEST + [f"{'W' * 14}{number}" for number in range(10, 31)])[:count]


async def seen(page, text):
    await expect(page.get_by_text(text).first).to_be_visible()


async def in_dialog(page, *taps):
    for tap in taps:
        await button(page, tap).first.click()
    await expect(page.get_by_role("dialog")).to_be_visible()


async def side_shows(evening):
    """The screens that an ordinary game never reaches."""
    page = await evening.page()
    await expect(button(page, "Play together")).to_be_visible()
    yield "home", page
    for occasion in ("family", "packs"):
        await in_dialog(page, "Play together")
        yield "occasions", page
        await page.locator(f".for-{occasion}").click()
        await expect(page.locator(".chosen-occasion")).to_be_visible()
        yield f"a name for {occasion}", page
        await page.keyboard.press("Escape")
    await in_dialog(page, "Play alone")
    yield "ways alone", page
    await page.keyboard.press("Escape")
    await button(page, "Join a table").click()
    yield "joining", page
    await page.get_by_role("link", name="How to play").click()
    await expect(button(page, "Print")).to_be_visible()
    yield "sheet", page
    await page.goto(f"{evening.url}/#sheet=rules=1&pack=gnav&end")
    await expect(page.locator(".powers")).to_be_visible()
    yield "a pack's sheet", page
    await page.goto(evening.url)
    await pass_one_phone(page)
    await page.get_by_label("Player 1").fill(LONGEST[0])
    await page.get_by_label("Player 2").fill(LONGEST[1])
    yield "names", page
    evening.stack()
    await button(page, "Take seats").click()
    await button(page, "Start").click()
    await seen(page, "Pass to")
    yield "cover", page
    await page.goto(evening.url)
    evening.stack("5h")
    await practise_now(page)
    await expect(button(page, "Keep")).to_be_visible()
    yield "practice", page
    await button(page, "Hint").click()
    await seen(page, "%")
    yield "hint", page

    evening.stack("5c 5h")
    host, guest = await evening.table(*LONGEST[:2], settings={"final_tie": "ask", "lives": 1})
    page = await evening.look_at(host)
    for player in (host, guest):
        await move(player, "keep")
    await expect(button(page, "High card")).to_be_visible()
    yield "tie", page

    [host] = await evening.table(LONGEST[0], bots=1)
    await host.play_on(Random(0))
    page = await evening.look_at(host)
    await in_dialog(page, "Look back", "Review")
    await expect(page.locator(".opening")).to_be_visible()
    yield "review", page
    await page.keyboard.press("Escape")
    await evening.stop_server()
    await seen(page, "No connection")
    yield "offline", page


async def hard_moments(evening):
    """The most that a drinking game has to say at once, and what lies over a turn."""
    evening.hold_reveals()
    evening.change_waits(STAND_IN_WAIT=600)
    evening.stack("Ac Ah 9s 7d 8d", "5c 6c 7c 8c 9c")
    names = ("Christopher", "Alexandra", "Bo", "Wilhelmina", "Maximilian")
    rules = {"preset": "pay_the_ace", "settings": {"lives": 3, "clock": 300}}
    first, second, *_ = players = await evening.table(*names, **rules)
    phone = await evening.look_at(second)
    tv = await evening.page(f"/{first.code}/tv", LAPTOP)
    await first.say("hide", on=True)
    await seen(tv, "Wake Christopher's phone")
    yield "away", phone
    yield "tv away", tv
    await first.say("hide", on=False)
    await first.say("react", reaction="smirk")
    for player in players:
        await move(player, "keep")
    await seen(phone, "Take 2 small sips")
    yield "sips", phone
    await seen(tv, "Alexandra takes 2 sips")
    yield "tv sips", tv
    await skip_reveal(first)
    await expect(button(phone, "Keep")).to_be_visible()
    await first.say("remove", player=players[2].you["players"][0])
    await seen(phone, "was removed")
    yield "notice", phone
    await in_dialog(phone, "Last round")
    yield "last round", phone
    await phone.keyboard.press("Escape")
    await first.say("end")
    await seen(tv, "Called off")
    await first.say("lobby")
    await in_dialog(phone, "This evening")
    await seen(phone, "Game 1")
    yield "evening", phone
    await in_dialog(tv, "This evening")
    yield "tv evening", tv


async def last_two(evening):
    """All but two go out at once, and call the duel from the perch."""
    evening.hold_reveals()
    evening.stack("9c 9d 2c 2d 2h 2s", "3c Kd 4c")
    players = await evening.table(*longest_names(6), start=False, settings={"lives": 1})
    host, rival, *out = players
    await host.say("help", player=rival.you["players"][0], extra_lives=3, hints=True)
    await host.say("start")
    for player in players:
        await move(player, "keep")
    await skip_reveal(host)
    for seat, player in enumerate(players):
        await player.catch_up()
        await player.say("predict", round=2, seat=seat % 2)
    phone = await evening.look_at(rival)
    tv = await evening.page(f"/{host.code}/tv", LAPTOP)
    await button(phone, "Always show").click()
    await button(phone, "Smug").click()
    await expect(tv.locator(".call")).to_have_count(len(out))
    yield "duel", phone
    yield "tv duel", tv
    for player in (rival, host):
        await move(player, "keep")
    for screen, page in (("duel's end", phone), ("tv duel's end", tv)):
        await expect(page.locator(".quip .mascot")).to_be_visible()
        yield screen, page


async def crowded_tie(evening):
    """Four of a full table hold the Aces, and lose together."""
    evening.hold_reveals()
    evening.stack(" ".join(["Ac", "Ad", "Ah", "As", *SAFE_CARDS]))
    players = await evening.table(*longest_names(26))
    for player in players:
        await move(player, "keep")
    phone = await evening.look_at(players[0])
    tv = await evening.page(f"/{players[0].code}/tv", LAPTOP)
    for screen, page in (("tie", phone), ("tv tie", tv)):
        await expect(page.locator(".seat.lost")).to_have_count(4)
        await expect(page.locator(".quip .mascot")).to_be_visible()
        yield screen, page


async def many_ways_to_lose(evening):
    """A Fool, two strikes and a tie end a game of Gnav: five losers, for four reasons."""
    evening.hold_reveals()
    evening.stack("fool 3 3 2 dragoon 12 cat")
    settings = {"lives": 1, "until": "first_out"}
    players = await evening.table(*longest_names(7), preset="gnav", settings=settings)
    for seat, name in {0: "keep", 1: "keep", 2: "keep", 3: "swap", 5: "swap"}.items():
        await move(players[seat], name)
    phone = await evening.look_at(players[5])
    tv = await evening.page(f"/{players[0].code}/tv", LAPTOP)
    for screen, page in (("reasons", phone), ("tv reasons", tv)):
        await expect(page.locator(".notes .why")).to_have_count(4)
        yield screen, page
    await skip_reveal(players[0])
    for screen, page in (("last reasons", phone), ("tv last reasons", tv)):
        await expect(page.locator(".decider .why").first).to_be_attached()
        yield screen, page


async def whole_game(evening, names, dialogs=True, **settings):
    """The first player swaps an Ace to the second, who loses. Then the game is ended."""
    evening.hold_reveals()
    rules = {"lives": 1, "stake": 1000, "both_ways": True, "clock": 300, **settings}
    cards = ["Ac", *SAFE_CARDS, *(rank + suit for rank in "234K" for suit in "cdhs")]
    dealt = len(names) * rules.get("hand", 1)
    if dealt > len(cards):  # A second Ace must be dealt, and in another hand it would tie.
        cards.insert(len(names), "Ad")
    evening.stack(" ".join(cards[: max(dealt, len(names) + 2)]))
    players = await evening.table(*names, start=False, settings=rules)
    host = players[0]
    phone = await evening.look_at(host)
    tv = await evening.page(f"/{host.code}/tv", LAPTOP)
    await seen(phone, "Change rules")
    await button(phone, "Watch a round").click()
    await expect(phone.locator(".spoken")).not_to_be_empty()
    yield "lobby", phone
    await seen(tv, "The rules")
    yield "tv lobby", tv
    if dialogs:
        await in_dialog(phone, "Change rules")
        yield "presets", phone
        await in_dialog(phone, "All settings")
        await expect(phone.get_by_label("Lives", exact=True)).to_be_visible()
        yield "settings", phone
        for folded in await phone.locator(".settings details").all():
            await folded.evaluate("it => { it.open = true; }")
        yield "rarer settings", phone
        await phone.keyboard.press("Escape")
        await in_dialog(phone, "Arrange seats", "More for " + names[1])
        yield "players", phone
        await phone.keyboard.press("Escape")
        await in_dialog(phone, "Read them in full")
        yield "rules", phone
        await phone.keyboard.press("Escape")
        await in_dialog(phone, "Change bird")
        yield "birds", phone
        await phone.keyboard.press("Escape")
        guest = await evening.page(f"/{host.code}")
        await expect(button(guest, "Join")).to_be_visible()
        yield "join", guest
        await guest.close()

    await host.say("lock", on=True)
    await button(phone, "Start").click()
    await button(phone, "Always show").click()
    await expect(button(phone, "Keep")).to_be_visible()
    yield "turn", phone
    await in_dialog(phone, "Call it")
    yield "call", phone
    await button(phone.get_by_role("dialog"), "will lose").nth(1).click()
    await button(phone, "Smug").click()
    await move(host, "swap")
    await seen(phone, "swaps with")
    yield "waiting", phone
    yield "tv turn", tv
    if dialogs:
        await in_dialog(phone, "Menu")
        yield "menu", phone
        await phone.keyboard.press("Escape")

    for player in players[1:]:
        await move(player, "keep")
    await seen(phone, "→")
    yield "reveal", phone
    await seen(tv, "→")
    yield "tv reveal", tv
    await skip_reveal(host)
    if host.game:
        out = await evening.look_at(players[1])
        if not host.game["lives"][1]:
            await button(out, "will lose").first.click()
            await seen(out, "You say")
            yield "predicting", out
        await out.close()
        await host.say("end")
    await expect(button(phone, "Play again")).to_be_visible()
    yield "ending", phone
    await seen(tv, "The evening")
    yield "tv ending", tv
    await in_dialog(phone, "Look back", "Step through", "Next")
    yield "replay", phone
