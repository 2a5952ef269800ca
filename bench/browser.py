"""How light and how smooth the browser client is, in real Chromium against the real server.

python -m bench browser [bytes] [join] [taps] [returns] [frames]

The last line is JSON. Taps and frames are measured with the page's CPU throttled four times.
"""

import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from bench.rig.slow_link import slow_link
from tests.browser.cups import shorten
from tests.browser.evening import (
    DEAFEN_SOCKET,
    HOST,
    PHONE,
    SPY_ON_SOCKET,
    TV,
    Evening,
    button,
    chromium,
    move,
    skip_reveal,
)
from tests.browser.tour import SAFE_CARDS, seen
from tests.browser.traffic import ROUTES

THROTTLE = 4
REPEATS = 5

# From the finger going down to the end of the next frame, which shows the press or the peek.
TIME_TAPS = """() => {
    window.taps = [];
    const time = ({timeStamp}) => requestAnimationFrame(() =>
        setTimeout(() => taps.push(performance.now() - timeStamp)));
    addEventListener("pointerdown", time);
    addEventListener("click", time);
}"""
# Frames count only while something is moving: a still screen would flatter the figure.
TIME_FRAMES = """() => {
    window.frames_ = [];
    let last, moving;
    const frame = (now) => {
        if (moving) frames_.push(now - last);
        [last, moving] = [now, document.getAnimations().length > 0];
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""
# From the start of navigation to the end of the frame that first shows the form.
TIME_FORM = """window.formShown = new Promise((resolve) => {
    const look = () => document.querySelector(".join form:not([hidden]) input")
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""
COUNT_REQUESTS = """(until) =>
    1 + performance.getEntriesByType("resource").filter((it) => it.responseEnd < until).length"""
WAKE_TO_CARD = """async () => {
    const start = performance.now();
    document.dispatchEvent(new Event("visibilitychange"));
    while (!document.querySelector(".your-turn")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


async def throttled(page):
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    return page


async def first_card(evening):
    figures = {}
    for name, route in ROUTES.items():
        traffic = await route(evening)
        figures[f"{name}_bytes"] = traffic.bytes
        figures[f"{name}_bytes_up"] = traffic.bytes_up
        figures[f"{name}_requests"] = traffic.requests
        figures[f"{name}_requests_elsewhere"] = len(traffic.elsewhere)
    return figures


async def join_form(evening, label, handshakes):
    """A guest with an empty cache opens a table's link, at 1.6 Mbit/s and 150 ms."""
    [host] = await evening.table("Ada", start=False, bots=4)
    times = []
    for _ in range(REPEATS):
        async with slow_link(evening.config.port, handshakes) as port:
            page = await evening.page(None)
            await page.add_init_script(TIME_FORM)
            await page.goto(f"http://{HOST}:{port}/{host.code}", wait_until="commit")
            times.append(await page.evaluate("formShown"))
            requests = await page.evaluate(COUNT_REQUESTS, times[-1])
            await page.context.close()
    return {
        f"{label}_ms_median": median(times),
        f"{label}_ms_worst": max(times),
        f"{label}_requests": requests,
    }


async def taps(evening):
    evening.stack(*["9h 8c"] * 2 * REPEATS)
    ada, bo = await evening.table("Ada", "Bo", settings={"endless": True})
    page = await throttled(await evening.look_at(ada, reduced_motion="no-preference"))
    await page.evaluate(TIME_TAPS)
    for round in range(2 * REPEATS):
        if round % 2:
            await move(bo, "keep")
        for name in ("Hold to peek", "Keep"):
            await button(page, name).click(delay=150)
        if not round % 2:
            await move(bo, "keep")
    times = await page.evaluate("taps")
    return {"tap_ms_median": median(times), "tap_ms_worst": max(times)}


async def time_frames(evening, players, size):
    """Opens a TV or the second player's phone in the lobby, and sets the table to full pace."""
    options = {"size": size, "reduced_motion": "no-preference"}
    if size == TV:
        page = await evening.page(f"/{players[0].code}/tv", **options)
    else:
        page = await evening.look_at(players[1], **options)
    await seen(page, "The rules")
    await throttled(page)
    await page.evaluate(TIME_FRAMES)
    evening.set_pace(1)
    return page


def smoothness(label, times):
    return {
        f"{label}_frames": len(times),
        f"{label}_frame_ms_p95": quantiles(times, n=20)[-1],
        f"{label}_percent_within_20_ms": 100 * sum(each <= 20 for each in times) / len(times),
    }


async def frames(evening, label, size, count):
    """One round at full pace: the deal, a chain of swaps, a King's block, a draw and the reveal."""
    evening.hold_reveals()
    deck = " ".join(["2c", *SAFE_CARDS[:2], "Ks", *SAFE_CARDS[2:count]])
    evening.stack(deck, deck)
    names = [f"Player {number}" for number in range(count)]
    players = await evening.table(*names, start=False, preset="cuckoo")
    host, page = players[0], await time_frames(evening, players, size)
    await host.say("start")
    for seat, player in enumerate(players):
        if seat != 3:  # The King is face up by then, and misses its turn.
            await move(player, "draw" if seat == count - 1 else "swap" if seat < 8 else "keep")
    # Polling the page for the end of the reveal would itself cost frames.
    await asyncio.sleep(players[-1].game["wait"]["opens"] / 1000 + 1)
    times = await page.evaluate("frames_")
    await seen(page, "→")
    await skip_reveal(host)
    return smoothness(label, times)


async def cup_frames(evening, label, size):
    """A Cup of nine: knocks, last lives, a sip and going out, and then the points and a twist."""
    shorten(evening, 2, "kille")
    evening.stack(" ".join(["Qs", "2c", *SAFE_CARDS[:7]]))
    names = [f"Player {number}" for number in range(9)]
    players = await evening.table(*names, start=False, preset="drinking", settings={"lives": 1})
    host, page = players[0], await time_frames(evening, players, size)
    await host.say("start", cup=True)
    for player in players:
        await move(player, "keep")
    await host.catch_up()
    await asyncio.sleep(host.game["wait"]["ends"] / 1000)
    await host.until(lambda: not host.game)
    moments = await page.evaluate("frames_.splice(0)")
    await asyncio.sleep(host.cup["next_in"] / 1000 - 2)
    between = await page.evaluate("document.querySelector('.example .card') && frames_")
    return smoothness(f"{label}_out", moments) | smoothness(f"{label}_break", between)


async def returns(evening):
    wakes, reloads = [], []
    for _ in range(REPEATS):
        evening.stack("9h 8c")
        ada, bo = await evening.table("Ada", "Bo")
        page = await throttled(await evening.look_at(bo))
        await page.add_init_script(SPY_ON_SOCKET)
        start = time.perf_counter()
        await page.reload()
        await button(page, "Hold to peek").wait_for()
        reloads.append(1000 * (time.perf_counter() - start))
        await page.evaluate(DEAFEN_SOCKET)
        await move(ada, "keep")
        wakes.append(await page.evaluate(WAKE_TO_CARD))
        await page.close()
    return {"wake_to_card_ms_worst": max(wakes), "reload_to_card_ms_worst": max(reloads)}


MEASURES = {
    "bytes": [(first_card,)],
    "join": [(join_form, "join_form", False), (join_form, "join_form_with_tcp", True)],
    "taps": [(taps,)],
    "returns": [(returns,)],
    "frames": [
        (frames, "phone_6", PHONE, 6),
        (frames, "phone_26", PHONE, 26),
        (frames, "tv_6", TV, 6),
        (frames, "tv_26", TV, 26),
        (cup_frames, "phone_cup", PHONE),
        (cup_frames, "tv_cup", TV),
    ],
}


async def main(names):
    if unknown := set(names) - set(MEASURES):
        sys.exit(f"There is no {', '.join(unknown)}. The measures are {', '.join(MEASURES)}.")
    measures = [measure for name in names for measure in MEASURES[name]]
    figures = {}
    async with chromium() as browser:
        for measure, *arguments in measures:
            with tempfile.TemporaryDirectory() as data:
                async with Evening(browser, Path(data)) as evening:
                    for name, value in (await measure(evening, *arguments)).items():
                        figures[name] = round(value, 1)
                        print(f"{name:38}{figures[name]:>10,}", flush=True)
    print(json.dumps(figures))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or list(MEASURES)))
