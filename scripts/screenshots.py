"""Makes the README's two pictures from a real game.

python -m scripts.screenshots
"""

import asyncio
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.evening import TV, Evening, button, chromium, move, skip_reveal
from tests.browser.tour import seen

IMAGES = Path(__file__).parents[1] / "docs/images"
NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fran", "Gus")
HEIGHT = 900


async def save(page, name):
    picture = Image.open(BytesIO(await page.screenshot())).convert("RGB")
    picture.thumbnail((2 * HEIGHT, HEIGHT), Image.Resampling.LANCZOS)
    picture.save(IMAGES / name, optimize=True)


async def play(evening):
    evening.config.network.public_url = "http://192.168.1.20:8000"
    evening.hold_reveals()
    evening.stack("9c 8d 7s Th 3c Jd 3h", "6d As 9h Qh Kc 8s 5c Td")
    ada, bo, cy, dee, eli, fran, gus = players = await evening.table(*NAMES)
    for player in players:
        await move(player, "keep")
    await skip_reveal(ada)

    tv = await evening.page(f"/{ada.code}/tv", TV, device_scale_factor=2)
    await button(tv, "Click for sound").click()
    phone = await evening.look_at(eli, size=(390, 844), device_scale_factor=2)
    await button(phone, "Always show").click()
    await move(bo, "keep")
    await move(cy, "swap")
    await move(dee, "swap")
    await button(phone, "Keep").wait_for()
    await fran.say("react", reaction="groan")
    await seen(tv, "Groan")
    await save(phone, "phone.png")

    await move(eli, "swap")
    await move(gus, "keep")
    await move(ada, "draw")
    await seen(tv, "→")
    await tv.locator(".bubble").wait_for(state="detached")
    await save(tv, "tv.png")


async def main():
    with tempfile.TemporaryDirectory() as data:
        async with chromium() as browser, Evening(browser, Path(data)) as evening:
            await play(evening)


if __name__ == "__main__":
    asyncio.run(main())
