"""What a page tells a screen reader and a voice."""

import asyncio

from tests.browser.evening import PATIENCE
from tests.party.evening import Evening

CODE = "BCDF"
THINKING = 3  # Seconds, for the one person among the bots.

# Whatever is added to a live region, with how urgently and when.
SCREEN_READER = """{
    window.told = [];
    const wordsIn = (node) => {
        if (!node.matches) return node.textContent;
        if (node.matches("[aria-hidden=true], [hidden]")) return "";
        return node.ariaLabel ?? [...node.childNodes].map(wordsIn).join("");
    };
    new MutationObserver((changes) => {
        for (const {target, addedNodes} of changes) {
            const region = target.closest?.("[aria-live], [role=status], [role=alert]");
            if (!region || target.closest("[hidden]")) continue;
            const nodes = [...addedNodes].filter((node) => node.isConnected);
            const words = nodes.map((node) => wordsIn(node) + (node.matches?.("p") ? " " : ""));
            const line = words.join("").trim();
            if (line) told.push([region.ariaLive ?? "polite", line, performance.now()]);
        }
    }).observe(document, {childList: true, subtree: true});
}"""
# Each utterance ends at once, unless `stuck` is set. The voices come when `install` is called.
FAKE_VOICE = """{
    Object.assign(window, {spoken: [], cancels: 0, stuck: false});
    let voices = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const engine = {
        getVoices: () => voices,
        cancel: () => cancels++,
        speak(utterance) {
            if (utterance.text) spoken.push([utterance.text, utterance.voice?.name]);
            if (!stuck) setTimeout(() => utterance.onend());
        },
    };
    Object.defineProperty(window, "speechSynthesis", {value: engine});
    window.install = (found) => {
        voices = found;
        engine.onvoiceschanged?.();
    };
}"""
SWITCHED_ON = f"""{FAKE_VOICE}
    install([{{name: "English", lang: "en", localService: true}}]);
    localStorage["cuckoo.voice"] = "on";
"""
PLAYED_BACK = """window.WebSocket = class {
    static CONNECTING = 0;
    constructor() { window.latest = this; Promise.resolve().then(() => this.onopen()); }
    send(data) {
        if (data === "{}" || data.includes('"ping"'))
            Promise.resolve().then(() => this.onmessage({data: "{}"}));
    }
    close() {}
}"""


def game_of_nine(seed):
    """Each message that one of the players is sent at the normal pace, with its time."""
    table = Evening("Ada", bots=8, pace=1, seed=seed)
    began, wire, times = table.now, table["Ada"].wire, []
    table.start()
    while True:
        times += [table.now - began] * (len(wire) - len(times))
        game, you = table["Ada"]["game"], table["Ada"]["you"]
        if not game:
            sent = [data.decode().replace(table.table.code, CODE) for data in wire]
            return list(zip(times, sent, strict=True))
        if game["seat"] is not None and game["seat"] == you.get("seat"):
            table.now += game["wait"].get("opens", 0) / 1000 + THINKING
            table.play(list(game["moves"])[you["held"][-1][0] in "A23456"])
        else:
            table.step()


async def until(page, condition, tick=False):
    """A stopped clock needs a `tick` now and then, since downloads take real time."""
    async with asyncio.timeout(PATIENCE / 1000):
        while not await page.evaluate(condition):
            await asyncio.sleep(0.05)
            if tick:
                await page.clock.run_for(1)


async def hears(page, words):
    await until(page, f"spoken.some(([line]) => line.includes({words!r}))")


async def listen_to(evening, messages):
    """Plays them to a phone on a fake clock, and returns what its screen reader was told."""
    page = await evening.page(None)
    await page.clock.install(time=0)
    await page.clock.pause_at(1000)
    await page.add_init_script(f"{SCREEN_READER}; {PLAYED_BACK}")
    await page.goto(f"{evening.url}/{CODE}")
    await until(page, "Boolean(window.latest)", tick=True)
    deliver = "(all) => all.forEach((data) => latest.onmessage({data}))"
    await page.evaluate(deliver, [data for at, data in messages if not at])
    await until(page, "document.querySelector('.seat') && told.length", tick=True)
    now = 0
    for at, data in messages:
        if at:
            await page.clock.run_for(round(1000 * (at - now)))
            await page.evaluate(deliver, [data])
            now = at
    return await page.evaluate("told")


def words_a_minute(told, messages):
    return 60 * sum(len(line.split()) for _, line, _ in told) / messages[-1][0]
