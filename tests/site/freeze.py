"""What a browser stores for the site, as a file. Run it only to freeze a new format:

python -m tests.site.freeze
"""

import asyncio
import gzip
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.evening import button, chromium
from tests.site.host import Host, keep, play_to_the_end, practise, turn
from tools.build_site import build

SAMPLE = Path(__file__).parents[1] / "data/site-1.json.gz"

OPEN = """const opening = indexedDB.open("cuckoo", 1);
    opening.onupgradeneeded = () =>
        ["blocks", "keeper"].map((name) => opening.result.createObjectStore(name));
    const settled = (it, event) => new Promise((resolve) => { it[event] = resolve });
    await settled(opening, "onsuccess");
    const deed = opening.result.transaction("blocks", "readwrite");
    const blocks = deed.objectStore("blocks");
    opening.result.close();"""
READ = f"""async () => {{ {OPEN}
    const [keys, pieces] = [blocks.getAllKeys(), blocks.getAll()];
    await settled(deed, "oncomplete");
    const text = (bytes) => btoa(String.fromCharCode(...bytes));
    const found = keys.result.map((key, i) => [key, text(pieces.result[i])]);
    return {{ blocks: found, local: {{ ...localStorage }} }};
}}"""
WRITE = f"""async (stored) => {{ {OPEN}
    for (const [key, text] of stored.blocks)
        blocks.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt()), key);
    await settled(deed, "oncomplete");
    Object.assign(localStorage, stored.local);
}}"""


async def phone_with(host, stored):
    """A page of a phone that has stored this, and has yet to open the site."""
    page = await host.visit(host.url + "manifest.json")
    await page.evaluate(WRITE, stored)
    return page


def sample():
    return json.loads(gzip.decompress(SAMPLE.read_bytes()))


async def freeze(folder):
    """One finished game, and a second in its second round."""
    async with chromium() as browser, Host(browser, folder) as host:
        page = await host.visit()
        await practise(page)
        await play_to_the_end(page)
        async with page.expect_download() as download:
            await button(page, "Look back").click()
            await button(page, "Download").click()
        record = json.loads(Path(await (await download.value).path()).read_bytes())
        await button(page, "Play again").click()
        await turn(page)
        table = await keep(page)
        return await page.evaluate(READ) | {"table": table, "record": record}


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        build(Path(scratch), pace=0)
        frozen = asyncio.run(freeze(Path(scratch)))
    SAMPLE.write_bytes(gzip.compress(json.dumps(frozen).encode(), mtime=0))
