"""Cups whose length, twists and breaks a test decides, and a tour of their screens."""

from random import Random
from unittest.mock import patch

from playwright.async_api import expect

from cuckoo.party.state import pacing, twists
from tests.browser.evening import LAPTOP
from tests.browser.tour import SAFE_CARDS, longest_names

SLOWER = 100  # Than a real break, so that only `wind_on` moves one along.


def shorten(evening, games, *order):
    evening.enter_context(patch.object(twists, "count_games", lambda *_: games))
    evening.enter_context(patch.object(twists, "shuffled", lambda _: list(order)))


def hold_breaks(evening):
    evening.change_waits(LEAST_BREAK=pacing.BETWEEN_CUP_GAMES * SLOWER)


async def wind_on(evening, host, scenes):
    """As if so many of a break's scenes had been shown."""
    await host.catch_up()
    gathering = evening.hall.rooms[host.code].table._gathering
    gathering.turn_began = evening.hall.now() - scenes * host.cup["scene"] / 1000
    await host.say("mute", on=False)  # Any wish makes the table look at its state again.
    await host.catch_up()


async def play_game(players, rng=None, **wishes):
    """Start the next game and play it out. With no `rng`, everybody keeps."""
    host = players[0]
    await host.say("start", **wishes)
    await host.until(lambda: host.game)
    await finish_game(players, rng)


async def finish_game(players, rng=None):
    host = players[0]
    by_id = {id: player for player in players for id in player.you["players"]}
    await host.catch_up()
    while game := host.game:
        if game["phase"] == "turn" and (mover := by_id.get(game["players"][game["seat"]])):
            move = rng.choice(list(game["moves"])) if rng else "keep"
            await mover.say("move", turn=game["turn"], move=move)
        await host.until(lambda: not host.game or host.game["turn"] != game["turn"])


async def whole_cup(evening, count):
    shorten(evening, 2, "kille", "fatal_king", "two_cards")
    hold_breaks(evening)
    evening.stack(" ".join(["2c", *SAFE_CARDS[: count - 1]]))
    host, *_ = players = await evening.table(
        *longest_names(count), start=False, settings={"lives": 1}
    )
    await play_game(players, cup=True)
    phone, tv = await evening.look_at(host), await evening.page(f"/{host.code}/tv", LAPTOP)

    async def look(name, selector, scenes=None):
        if scenes is not None:
            await wind_on(evening, host, scenes)
        for screen, page in ((name, phone), (f"tv {name}", tv)):
            if scenes is not None:
                await page.reload()
            await expect(page.locator(selector).first).to_be_visible()
            yield screen, page

    async for each in look("points", ".scores .ahead", 0.9):
        yield each
    for _ in range(2):
        async for each in look(host.cup["twist"], ".example .card", 2):
            yield each
        await host.say("pass_over", twist=host.cup["twist"])
        await host.catch_up()
    await host.say("pass_over", twist="two_cards")
    await host.say("start")
    async for each in look("sign", ".cup-sign"):
        yield each
    await finish_game(players, Random(0))
    # Everybody is level, for the widest cut.
    cup = evening.hall.rooms[host.code].table.state.cup
    cup.points, cup.gained, cup.finalists = dict.fromkeys(cup.points, 3), {}, []
    await wind_on(evening, host, 0)
    if count > 2:
        async for each in look("cut", ".fate:not(:empty)", 1.9):
            yield each
    async for each in look("finalists", ".finalist", len(host.cup["cuts"]) + 1.5):
        yield each
    await play_game(players, Random(0))
    async for each in look("won", ".champion"):
        yield each
