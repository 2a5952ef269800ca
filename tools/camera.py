"""Films real pages a frame at a time, by a clock that moves only between frames.

The server, the pages' timers and their animations all follow it, so a film has the game's own
timing however slow the machine is.
"""

import asyncio
import math
import time
from io import BytesIO
from types import SimpleNamespace
from unittest.mock import patch

from PIL import Image, ImageDraw

LOADING = 0.5  # Real seconds, for a new screen's files.
ADVANCE_ANIMATIONS = """step => {
    for (const animation of document.getAnimations()) {
        const time = animation.currentTime + step;
        if (time < animation.effect.getComputedTiming().endTime) animation.currentTime = time;
        else animation.finish();
    }
}"""


class Camera:
    def __init__(self, evening, step):
        self.evening, self.step = evening, step
        self.pages, self.frames = {}, {}
        self.seconds = 0.0
        date, steady = time.time(), time.monotonic()
        film_time = SimpleNamespace(
            time=lambda: date + self.seconds,
            monotonic=lambda: steady + self.seconds,
            thread_time=time.thread_time,
        )
        evening.enter_context(patch("cuckoo.server.clock.time", film_time))
        # A long step would pass for a stall, after which every wait starts again.
        evening.enter_context(patch("cuckoo.server.clock.STALL_SECONDS", math.inf))
        evening.set_pace(1)

    async def point_at(self, name, path, **options):
        page = await self.evening.page(None, reduced_motion="no-preference", **options)
        await page.clock.install(time=0)
        await page.goto(self.evening.url + path)
        await page.locator("main header").wait_for()
        await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
        tools = await page.context.new_cdp_session(page)
        await tools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        self.pages[name], self.frames[name] = page, []
        return page

    async def skip(self, seconds):
        """Lets time pass with the lens covered."""
        await asyncio.sleep(0.03)
        self.seconds += seconds
        for page in self.pages.values():
            await page.clock.run_for(round(seconds * 1000))
            await page.evaluate(ADVANCE_ANIMATIONS, seconds * 1000)

    async def roll(self, seconds):
        for _ in range(round(seconds / self.step)):
            await asyncio.sleep(0.03)  # For whatever the table has sent to arrive.
            for name, page in self.pages.items():
                await page.clock.run_for(1)
                picture = Image.open(BytesIO(await page.screenshot())).convert("RGB")
                self.frames[name].append((self.seconds, picture))
                await page.evaluate(ADVANCE_ANIMATIONS, self.step * 1000)
                await page.clock.run_for(round(self.step * 1000) - 1)
            self.seconds += self.step

    async def play(self, player, move, after=0.0, is_filmed=True):
        """Makes a move, and films until its facts have been shown, or its reveal is over."""
        await player.catch_up()
        turn = player.game["turn"]
        await player.say("move", turn=turn, move=move)
        await player.until(lambda: player.game["turn"] != turn)
        wait = player.game["wait"]
        seconds = wait.get("ends", wait["opens"]) / 1000 + after
        await (self.roll if is_filmed else self.skip)(seconds)

    async def load(self):
        """Gives each page real time to fetch a new screen."""
        await asyncio.sleep(LOADING)
        for page in self.pages.values():
            await page.clock.run_for(1)
        await asyncio.sleep(LOADING)

    async def next_round(self, host):
        await host.catch_up()
        if host.game["phase"] == "reveal":
            await host.say("skip", turn=host.game["turn"])
            await host.catch_up()
        await self.load()
        await self.roll(host.game["wait"]["opens"] / 1000)

    def cut(self):
        """Hands over what each page has filmed since the last cut."""
        frames, self.frames = self.frames, {name: [] for name in self.pages}
        return frames


def contact_sheet(frames, columns, width=2000):
    cell_width = width // columns
    cell_height = frames[0][1].height * cell_width // frames[0][1].width
    sheet = Image.new("RGB", (width, cell_height * -(-len(frames) // columns)))
    for index, (seconds, picture) in enumerate(frames):
        cell = picture.resize((cell_width - 3, cell_height - 3), Image.Resampling.LANCZOS)
        ImageDraw.Draw(cell).text(
            (3, cell_height - 16), f"{seconds:.1f}", stroke_fill="black", stroke_width=2
        )
        sheet.paste(cell, (index % columns * cell_width, index // columns * cell_height))
    return sheet
