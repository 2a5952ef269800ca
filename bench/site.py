"""How large the site is, and how soon it deals, against a bare Pyodide in the same Chromium.

python -m bench site

The last line is JSON. Each start is a first visit, in a new profile, from a host on loopback, and
is timed from the navigation. The site's ends when a card is on the screen, with Practise tapped as
soon as it appears. The bare one is npm's Pyodide as it comes, in a worker, until it has run `1`.
"""

import asyncio
import json
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.evening import chromium
from tests.site.host import TYPES, Host, gzipped_size
from tools.build_site import PYODIDE, build

PAIRS = 5
BARE = {
    "index.html": """<script>
        new Worker("worker.js", {type: "module"}).onmessage = () => {
            window.times = {python: performance.now()};
        };
    </script>""",
    "worker.js": """import {loadPyodide} from "./pyodide.mjs";
        loadPyodide().then((python) => postMessage(python.runPython("1")));""",
}
PRACTISE = """let home;
const taps = ["Play alone", "Practise"];
const look = () => {
    const ways = [...document.querySelectorAll("button")];
    const next = ways.find((way) => way.textContent.includes(taps[0]));
    if (next) {
        home ??= performance.now();
        taps.shift();
        next.click();
    }
    if (document.querySelector("main.holding")) window.times = {home, card: performance.now()};
    else requestAnimationFrame(look);
};
look();"""


async def visit(host, script=""):
    phone = await host.phone()
    await phone.add_init_script(script)
    page = await host.visit(phone=phone)
    times = await (await page.wait_for_function("window.times", polling=100)).json_value()
    await phone.close()
    return times


async def measure(site, bare):
    types = TYPES | {".wasm": "application/wasm", ".mjs": "text/javascript"}
    async with (
        chromium() as browser,
        Host(browser, site, types) as ours,
        Host(browser, bare, types) as theirs,
    ):
        pairs = [await visit(ours, PRACTISE) | await visit(theirs) for _ in range(PAIRS)]
    ratios = [pair["card"] / pair["python"] for pair in pairs]
    return {
        "gzipped_bytes": gzipped_size(site),
        "home_page_ms": round(median(pair["home"] for pair in pairs)),
        "first_card_ms": round(median(pair["card"] for pair in pairs)),
        "bare_pyodide_ms": round(median(pair["python"] for pair in pairs)),
        "ratio": round(median(ratios), 2),
        "ratio_range": [round(min(ratios), 2), round(max(ratios), 2)],
    }


def main():
    with TemporaryDirectory() as scratch:
        site, bare = Path(scratch, "site"), shutil.copytree(PYODIDE, Path(scratch, "bare"))
        build(site)
        for name, text in BARE.items():
            (bare / name).write_text(text)
        print(json.dumps(asyncio.run(measure(site, bare))))


if __name__ == "__main__":
    main()
