"""New versions, unfit browsers and failing storage: the player is told, and loses nothing."""

import base64
import shutil

import pytest
from playwright.async_api import expect

from tests.browser.doors import pass_one_phone, practise_now
from tests.browser.evening import button
from tests.site.freeze import READ, phone_with
from tests.site.host import is_told, keep, practise, turn
from tools.build_site import name_edition

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.slow]

FIND_NEW_EDITION = """async () => {
    const kept = await navigator.serviceWorker.ready;
    await kept.update();
    while (!kept.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
}"""


@pytest.fixture
def edition(host, tmp_path):
    """The edition's folder, in a copy of the site that a test may change."""
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    return next(host.folder.glob("cuckoo-*"))


def put_first(file, script):
    file.write_text(script + file.read_text("utf-8"), "utf-8")


async def test_a_new_version_waits_until_it_is_asked_for_at_home(host, edition):
    page = await host.visit()
    await is_told(page, "Ready to play with no internet")
    await practise(page)
    put_first(edition / "static/main.js", "window.isNew = true;")
    name_edition(host.folder, edition, next(host.folder.glob("pyodide-*")), pace=0)
    await page.evaluate(FIND_NEW_EDITION)

    moved = await keep(page)
    await page.reload()
    assert await turn(page) == moved
    other = await host.visit(phone=page.context)
    await button(other, "Use the new version").click()
    await is_told(other, "other tabs first")
    await other.close()
    await button(page, "Menu").click()  # Its module is no longer on the host.
    await page.get_by_role("link", name="Home").click()
    assert not await page.evaluate("window.isNew")

    await host.go_down()
    async with page.expect_navigation():
        await button(page, "Use the new version").click()
    await button(page, "Back to table").click()
    assert await turn(page) == moved
    assert await page.evaluate("window.isNew")
    assert len(await page.evaluate("caches.keys()")) == 1


async def test_on_plain_http_a_tab_that_slept_through_a_takeover_cannot_write(host, edition):
    put_first(
        edition / "static/site/saved-folder.js",
        "BroadcastChannel.prototype.postMessage = () => {};",
    )
    sleeper = await host.visit(host.insecure_url)
    await is_told(sleeper, "This address is not https")
    dealt = await practise(sleeper)
    other = await host.visit(sleeper.url, sleeper.context)
    assert await turn(other) == dealt
    moved = await keep(other)
    await sleeper.locator("#move-keep").click()
    await button(sleeper, "Play here").click()
    await expect(button(sleeper, "Play here")).to_be_hidden()
    assert await turn(sleeper) == moved


CATCH_UP = """async () => {
    const { fetchJson } = await import(new URL("static/shared/link.js", document.baseURI));
    await fetchJson(`${location.hash.slice(1)}/summary`);
}"""


async def test_a_move_that_cannot_be_stored_is_not_shown_until_it_can(host, edition):
    # Chromium caches what a site may still write, so a real limit would bite only later.
    put_first(
        edition / "static/site/saved-folder.js",
        """const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...row) {
            if (self.isFull) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, row);
        };""",
    )
    page = await host.visit()
    dealt = await practise(page)
    [worker] = page.workers

    async def fill_up():
        await page.evaluate(CATCH_UP)  # Looking at the table left a save of its own to be made.
        await worker.evaluate("self.isFull = true")

    await fill_up()
    before = await page.evaluate(READ)
    await page.locator("#move-keep").click()
    await is_told(page, "no room to save")
    await page.keyboard.press("Escape")
    await is_told(page, "no room to save")
    await expect(page.locator("#move-keep")).to_have_count(0)
    assert (await page.evaluate(READ))["blocks"] == before["blocks"]
    await worker.evaluate("self.isFull = false")
    await button(page, "Try again").click()
    assert (await turn(page))["turn"] > dealt["turn"]

    await fill_up()
    await page.locator("#move-keep").click()
    await button(page, "Play without saving").click()
    await is_told(page, "Not being saved")
    await turn(page)
    await worker.evaluate("self.isFull = false")
    await page.locator("#move-keep").click()
    await expect(page.get_by_text("Not being saved")).to_be_hidden()


async def test_try_again_works_once_safari_has_lost_indexed_db(host):
    """WebKit does this when its network process ends, which would end WebDriver's session too."""
    page = await host.visit()
    dealt = await practise(page)
    await page.evaluate(CATCH_UP)
    [worker] = page.workers
    await worker.evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'UnknownError') } }"
    )
    await page.locator("#move-keep").click()
    await expect(button(page, "Play without saving")).to_be_visible()
    async with page.expect_navigation():
        await button(page, "Try again").click()
    assert await turn(page) == dealt
    assert (await keep(page))["turn"] > dealt["turn"]


async def test_a_game_is_stored_afresh_if_the_browser_clears_it_meanwhile(host):
    page = await host.visit()
    await practise(page)
    await page.evaluate(
        "new Promise((done) => indexedDB.deleteDatabase('cuckoo').onsuccess = done)"
    )
    moved = await keep(page)
    await page.reload()
    assert await turn(page) == moved


async def test_refused_storage_is_told_and_a_game_can_still_be_played(host, edition):
    refuse = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
    put_first(edition / "static/site/saved-folder.js", refuse)
    page = await host.visit()
    await practise_now(page)
    await is_told(page, "will not save the game")
    await button(page, "Play without saving").click()
    dealt = await turn(page)
    assert (await keep(page))["turn"] > dealt["turn"]
    await is_told(page, "Not being saved")


async def test_a_damaged_store_is_left_as_it_is(host):
    stored = {
        "blocks": [[["cuckoo.db", 0], base64.b64encode(b"junk" * 2048).decode()]],
        "local": {},
    }
    page = await phone_with(host, stored)
    await page.goto(host.url)
    await practise_now(page)
    await is_told(page, "saved games cannot be read")
    await button(page, "Play without saving").click()
    await turn(page)
    assert (await page.evaluate(READ))["blocks"] == stored["blocks"]


@pytest.mark.parametrize(
    ("lack", "words"),
    [("WebAssembly", "needs WebAssembly"), ("HTMLScriptElement.supports", "too old")],
)
async def test_a_browser_that_lacks_something_is_told_what(host, lack, words):
    phone = await host.phone()
    await phone.add_init_script(f"delete {lack}")
    page = await host.visit(phone=phone)
    await is_told(page, words)
    await expect(page.get_by_role("button")).to_have_count(0)


async def test_so_is_one_with_no_script_or_no_host(host):
    page = await host.visit(java_script_enabled=False)
    assert "needs JavaScript" in await page.locator("body").inner_text()
    await is_told(
        await host.visit((host.folder / "index.html").as_uri()), "cannot run from a folder"
    )
    host.errors.clear()  # A folder is refused a worker.


async def test_webassembly_that_a_browser_cannot_compile_is_told(host, edition):
    next(host.folder.glob("*/*.wasm")).write_bytes(b"\0asm\x02\0\0\0")
    await is_told(await host.visit(), "cannot run the game")


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "pyodide.js", "stdlib.zip", "saved-folder.js"]
)
async def test_a_download_that_fails_can_be_tried_again(host, edition, name, tmp_path):
    file = next(host.folder.rglob(name))
    aside = file.rename(tmp_path / name)
    page = await host.visit()
    await is_told(page, "did not arrive")
    aside.rename(file)
    await button(page, "Try again").click()
    await is_told(page, "Ready to play")


async def test_the_wait_for_python_shows_above_the_dialog_that_asked_for_a_table(host, edition):
    put_first(edition / "static/site/worker.js", "await new Promise(() => {});")
    page = await host.visit()
    await pass_one_phone(page)
    for place, name in enumerate(("Ada", "Bo"), 1):
        await page.get_by_label(f"Player {place}").fill(name)
    await button(page, "Take seats").click()
    await expect(page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
