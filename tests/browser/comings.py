"""A tour, as in tour.py, of the screens for people who come, go and change phones."""

from playwright.async_api import expect

from tests.browser.doors import tap
from tests.browser.evening import button
from tests.browser.tour import in_dialog, longest_names, seen


async def comings_and_goings(evening):
    names = longest_names(14)
    evening.stack()
    players = await evening.table(*names, start=False, settings={"clock": 300})
    host = await evening.look_at(players[0])
    for player in players[1:4]:
        await player.socket.close()
    yield "crowd", host
    for screen, *taps in (
        ("split", "Open a second table"),
        ("invite", "Invite", "Share"),
        ("what to type", "Put this on the TV"),
        ("away", "Start"),
        ("loan", "Menu", "Lend this phone"),
        ("rename", "Menu", "Change name"),
        ("removal", "Arrange seats", f"More for {names[4]}", "Remove"),
    ):
        await in_dialog(host, *taps)
        yield screen, host
        await host.keyboard.press("Escape")

    new = await evening.page(f"/{players[0].code}")
    await new.get_by_label("Your name").fill(names[0])
    await button(new, "Join").click()
    await seen(new, "That's me")
    yield "name taken", new
    await button(new, f"I'm {names[3]}").click()
    await seen(new, "Asking to play")
    yield "asking", new
    await expect(button(host, "Yes")).to_be_enabled()
    yield "asked in the lobby", host
    await players[0].say("start")
    await expect(button(host, "Keep")).to_be_visible()
    yield "asked on a turn", host
    await in_dialog(host, "Menu")
    yield "asked in a dialog", host
    await button(host, "Yes").click()
    await players[0].say("remove", player=players[3].you["players"][0])
    await seen(new, "The host removed you")
    yield "removed", new

    gone = await evening.table(*names[:8], start=False)
    for player in gone:
        await player.socket.close()
    await new.goto(f"{evening.url}/{gone[0].code}#key={gone[0].key}")
    await expect(new.locator(".story + .known .badge")).to_have_count(len(gone))
    yield "known names", new

    await new.goto(evening.url)
    await tap(new, "Join a table", "Show on this TV")
    await seen(new, "Show it")
    yield "tv home", new
