"""What a game tells a screen reader, and in what order its page is read."""

import pytest

from tests.browser.evening import move
from tests.browser.hearing import SCREEN_READER, game_of_nine, listen_to, until, words_a_minute

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOST_WORDS_A_MINUTE = 84  # A third of what every caption and status would come to.


async def test_your_turn_interrupts_your_hand_comes_first_and_the_showdown_is_told(evening):
    evening.hold_reveals()
    evening.stack("5c 2c 9c Qc")
    ada, bo, cy, dee = await evening.table("Ada", "Bo", "Cy", "Dee")
    phone = await evening.page(None, player=cy)
    await phone.add_init_script(f"{SCREEN_READER}; localStorage['cuckoo.primed'] = 'yes'")
    await phone.goto(f"{evening.url}/{cy.code}")
    await phone.locator(".seat").first.wait_for()
    await move(ada, "keep")
    await move(bo, "swap")
    await until(phone, "told.length")
    page = await phone.locator("main").aria_snapshot()
    order = ['heading "Your hand"', "Hold to peek", 'button "Keep', "listitem"]
    assert sorted(order, key=page.index) == order

    await move(cy, "keep")
    await move(dee, "keep")
    await until(phone, "told.some(([, line]) => line.includes('Queen'))")
    turn, *result = [(how, line) for how, line, _ in await phone.evaluate("told")]
    assert turn == ("assertive", "Your turn Bo swaps with Cy.")
    assert result == [
        ("polite", "Cy loses with the 2."),
        ("polite", "Cards: Ada 5, Bo 9, Dee Queen."),
    ]


@pytest.mark.slow
async def test_the_cards_are_told_before_the_winner(evening):
    evening.hold_reveals()
    evening.stack("2c 5c")
    ada, bo = await evening.table("Ada", "Bo", settings={"lives": 1, "until": "first_out"})
    phone = await evening.look_at(bo)
    await phone.evaluate(SCREEN_READER)
    await move(ada, "keep")
    await until(phone, "told.length")
    await move(bo, "keep")
    await until(phone, "told.some(([, line]) => line.includes('Cards: Bo 5.'))")
    assert "The game goes to Bo" in (await phone.evaluate("told"))[-1][1]


@pytest.mark.slow
async def test_a_neighbour_is_announced_only_when_there_is_a_new_one(evening):
    ada, _ = await evening.table("Ada", "Bo", start=False)
    phone = await evening.look_at(ada)
    await phone.evaluate(SCREEN_READER)
    await ada.say("add_bot")
    await phone.locator(".flock .name").nth(2).wait_for()
    assert not any("on your left" in line for _, line, _ in await phone.evaluate("told"))


@pytest.mark.slow
async def test_a_game_of_nine_leaves_time_to_think(evening):
    messages = game_of_nine(seed=1)
    assert 0 < words_a_minute(await listen_to(evening, messages), messages) <= MOST_WORDS_A_MINUTE
