"""The host's tools."""

import pytest
from playwright.async_api import expect

from tests.browser.evening import button, move
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.slow
async def test_presets_and_settings_reach_every_phone(evening):
    ada, bo = await evening.table("Ada", "Bo", start=False)
    host, guest = await evening.look_at(ada), await evening.look_at(bo)
    await button(guest, "Read them in full").click()
    await seen(guest, "If several are lowest, they all lose.")
    assert "sip" not in await guest.inner_text("body")
    await guest.keyboard.press("Escape")
    await expect(button(host, "Change rules")).to_be_in_viewport(ratio=1)
    await button(host, "Change rules").click()
    await host.get_by_label("Drinking game").click()
    await expect(host.get_by_label("Drinking game")).to_be_checked()
    await host.get_by_role("radio", name="Double Screw").click()
    await seen(guest, "Rules: Double Screw")
    await seen(guest, "Everyone holds two cards.")
    await expect(guest.get_by_label("Alcohol-free")).to_be_visible()

    await button(host, "All settings").click()
    lives = host.get_by_label("Lives", exact=True)
    await lives.fill("7")
    await evening.socket().join(ada.code, "Cy")
    await seen(host, "Cy")
    await lives.press("Enter")
    await seen(guest, "Everyone starts with 7 lives.")
    await host.get_by_label("Swap both ways").click()
    await ada.until(lambda: ada.table["rules"]["both_ways"])
    await host.get_by_label("Kings", exact=True).select_option("Cancel")
    await seen(guest, "% of deals")
    await expect(host.get_by_label("Sip for a King")).to_be_disabled()
    await host.keyboard.press("Escape")
    await seen(host, "House rules")


@pytest.mark.slow
async def test_seats_are_arranged_removed_locked_and_handed_over(evening):
    ada, bo, cy = await evening.table("Ada", "Bo", "Cy", start=False)
    host, guest = await evening.look_at(ada), await evening.look_at(bo)
    await seen(guest, "Cy sits on your left.")
    await button(host, "Arrange seats").click()
    await button(host, "Move Cy up").click()
    await seen(guest, "Ada sits on your left.")
    await expect(button(host, "Move Cy up")).to_be_focused()
    await button(host, "More for Cy").click()
    await button(host, "Remove").click()
    await seen(host, "They can come back only if you agree.")
    await button(host, "Remove").click()
    await seen(guest, "Cy was removed.")
    await cy.until(lambda: not cy.you["players"])
    await button(host, "Random bot").click()
    await ada.until(lambda: ada.table["players"][-1].get("bot") == "random")
    await button(host, "More for Bo").click()
    # It is gone before the table can answer, so there is nothing for a second tap to press.
    assert not await button(host, "Make host").evaluate("it => (it.click(), it.isConnected)")
    await expect(button(host, "Shuffle")).to_have_count(0)

    await expect(button(guest, "Start")).to_be_visible()
    await button(guest, "Menu").click()
    await guest.get_by_label("Lock the table").click()
    await ada.until(lambda: ada.table["locked"])
    await host.keyboard.press("Escape")
    await button(host, "Menu").click()
    await button(host, "Leave table").click()
    await host.get_by_role("button", name="Leave", exact=True).click()
    await expect(button(host, "Play together")).to_be_visible()
    await expect(button(host, "Back to table")).to_have_count(0)


@pytest.mark.slow
async def test_a_game_is_paused_muted_and_ended(evening):
    evening.stack()
    ada, bo = await evening.table("Ada", "Bo")
    host, guest = await evening.look_at(ada), await evening.look_at(bo)
    late = await evening.guest(ada.code, "Cy")
    await expect(button(late, "Groan")).to_be_visible()
    await button(host, "Menu").click()
    await host.get_by_label("Mute reactions").click()
    await expect(button(late, "Groan")).to_have_count(0)
    await host.get_by_label("Pause the game").click()
    await host.keyboard.press("Escape")
    await seen(guest, "Paused")
    await expect(button(host, "Keep")).to_have_count(0)
    await button(host, "Resume").click()
    await expect(button(host, "Keep")).to_be_visible()
    for tap in ("Menu", "End game", "End it"):
        await button(host, tap).click()
    await seen(guest, "The host ended the game in its first round.")
    await button(host, "Change rules").click()
    await seen(guest, "Waiting for Ada to start")


@pytest.mark.slow
async def test_a_game_cut_short_says_who_was_ahead(evening):
    evening.stack("9c 2h")
    ada, bo = await evening.table("Ada", "Bo")
    for player in (ada, bo):
        await move(player, "keep")
    await ada.until(lambda: ada.game["round"] == 2)
    await ada.say("end")
    await seen(await evening.look_at(bo), "Ada was ahead.")


async def test_anyone_may_call_a_stand_in_for_an_idle_player(evening):
    evening.change_waits(IDLE_WAIT=0.2)
    evening.stack("2c 9h 5d")
    _, _, cy = await evening.table("Ada", "Bo", "Cy")
    page = await evening.look_at(cy)
    await button(page, "Let a stand-in play for Ada").click()
    await seen(page, "A stand-in played for Ada.")


@pytest.mark.slow
async def test_a_control_shows_the_table_and_never_a_tap_that_went_unheard(evening):
    [ada] = await evening.table("Ada", start=False, preset="drinking")
    page = await evening.look_at(ada)
    await seen(page, "Rules: Drinking")
    await page.evaluate("() => { WebSocket.prototype.send = () => {}; }")

    async def stays_off(control):
        await control.click()
        assert not await control.is_checked()

    await stays_off(page.get_by_label("Alcohol-free"))
    await in_dialog(page, "Menu")
    await stays_off(page.get_by_label("Lock the table"))
    await page.keyboard.press("Escape")
    await in_dialog(page, "Change rules")
    await stays_off(page.get_by_role("radio", name="Double Screw"))
    await in_dialog(page, "All settings")
    await stays_off(page.get_by_label("Swap both ways"))
    kings, lives = (page.get_by_label(name, exact=True) for name in ("Kings", "Lives"))
    await kings.select_option("Cancel")
    await lives.fill("7")
    await lives.press("Enter")
    shown = [await kings.input_value(), int(await lives.input_value())]
    assert shown == [ada.table["rules"]["kings"], ada.table["rules"]["lives"]]


@pytest.mark.slow
async def test_a_number_out_of_range_is_explained_even_as_the_dialog_closes(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada)
    await in_dialog(page, "Change rules", "All settings")
    await page.get_by_label("Lives", exact=True).fill("10")
    why = "Lives takes a whole number from 1 to 9. It is still 3."
    await seen(page, why)
    await expect(page.get_by_label("Lives", exact=True)).to_have_value("10")
    await button(page, "Close").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await seen(page, why)


@pytest.mark.slow
async def test_a_first_game_called_off_at_once_shows_no_empty_standings(evening):
    ada, _ = await evening.table("Ada", "Bo")
    await ada.say("end")
    page = await evening.look_at(ada)
    await seen(page, "Called off")
    await expect(page.get_by_role("heading", name="The evening")).to_have_count(0)
