"""Invite, and the operator's switch in it that lets friends elsewhere in."""

import re

import pytest
from playwright.async_api import expect

from cuckoo.server import tunnel
from tests.browser.evening import LAPTOP, SMALL_PHONE, button
from tests.browser.test_looks import FAULTS
from tests.browser.tour import in_dialog, seen
from tests.cloudflared import OFFLINE, RATE_LIMITED, WORKS, Imitation, needs_a_shell

pytestmark = [pytest.mark.asyncio(loop_scope="session"), needs_a_shell]

HOME = "http://192.168.1.20:8000"
HINT = "can let friends elsewhere in"
IS_HOME_LINK = {
    f"{HOME}/KTRW#key=c0ffee": True,
    "http://172.31.0.2/#rules=cucu": True,
    "http://localhost:8000/KTRW": True,
    "http://adas-laptop.local:8000/KTRW#key=c0ffee": True,
    "http://172.32.0.2/KTRW": False,
    "http://10.example.org/KTRW": False,
    "http://[2001:db8::1]/KTRW": False,
    "https://wren.trycloudflare.com/KTRW#key=c0ffee": False,
}


@pytest.fixture
def imitation(evening, tmp_path_factory, monkeypatch):
    evening.config.network.home_url = HOME
    return Imitation(tmp_path_factory.mktemp("bin"), monkeypatch)


async def invite(evening, player, secret="", **options):
    page = await evening.look_at(player, **options)
    await page.evaluate("secret => localStorage['cuckoo.operator'] = secret", secret)
    async with page.expect_response("**/tunnel"):
        await in_dialog(page, "Invite")
    return page


async def links_to(page, address):
    link = re.compile(f"^{re.escape(address)}/")
    await expect(page.get_by_label("Link to this table")).to_have_value(link)


PIXELS = """async (image) => {
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 99, height: 99 });
    canvas.getContext("2d").drawImage(image, 0, 0, 99, 99);
    return canvas.toDataURL();
}"""


@pytest.mark.slow
async def test_every_open_invitation_follows_the_operators_switch(evening, imitation):
    imitation.install(WORKS)
    ada, bo = await evening.table("Ada", "Bo", start=False)
    laptop = await invite(evening, ada, evening.config.operator, size=LAPTOP)
    phone = await invite(evening, bo)
    await seen(laptop, "Cloudflare can read")
    await seen(phone, HINT)
    await expect(button(phone, "Let friends elsewhere in")).to_be_hidden()

    await button(laptop, "Let friends elsewhere in").dblclick()
    await seen(laptop, "Anyone with the link")
    for page in (laptop, phone):
        await links_to(page, imitation.address)
        await expect(page.get_by_text("only on the same Wi-Fi")).to_be_hidden()
        assert await page.get_by_text("No connection").count() == 0
        await expect(page.get_by_text(HINT)).to_be_hidden()

    await button(laptop, "Stop letting them in").click()
    await links_to(phone, HOME)
    await seen(phone, HINT)
    assert len(imitation.runs) == 1 and not imitation.is_running()
    await phone.keyboard.press("Escape")
    await expect(button(phone, "Menu")).to_be_visible()


@pytest.mark.slow
async def test_the_host_is_told_when_a_dead_tunnel_has_taken_the_link_with_it(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada)
    await page.wait_for_load_state("networkidle")
    await evening.stop_server()
    evening.config.network.tunnel_url = "https://wren.trycloudflare.com"
    await evening.start_server()
    await seen(page, "The table has a new link.")


@pytest.mark.slow
async def test_the_qr_codes_follow_the_tunnel(evening, imitation):
    imitation.install(WORKS)
    [ada] = await evening.table("Ada", start=False)
    page = await invite(evening, ada, evening.config.operator)
    codes = page.locator("main .qr"), page.locator("dialog .qr")
    at_home = await codes[0].evaluate(PIXELS)
    await button(page, "Let friends elsewhere in").click()
    await links_to(page, imitation.address)
    for code in codes:
        assert await code.evaluate(PIXELS) != at_home


@pytest.mark.slow
async def test_the_operator_is_told_what_went_wrong(evening, imitation, monkeypatch):
    monkeypatch.setattr(tunnel, "RETRY_SECONDS", 600)
    [ada] = await evening.table("Ada", start=False)
    page = await invite(evening, ada, evening.config.operator, size=SMALL_PHONE)
    await button(page, "Let friends elsewhere in").click()
    download = page.get_by_role("link", name="Download cloudflared")
    assert "/cloudflare/cloudflared/releases/" in await download.get_attribute("href")
    for script, words in (
        (RATE_LIMITED, "too many requests"),
        (OFFLINE, "no such host"),
        ("echo '<b>no</b>'", "<b>no</b>"),
        (WORKS, "Anyone with the link"),
    ):
        imitation.install(script)
        await button(page, "Try again").click()
        await seen(page, words)
        assert await page.evaluate(FAULTS) == []
    imitation.signal(9)
    await seen(page, "has stopped working")
    await links_to(page, HOME)
    await evening.stop_server()
    await button(page, "Stop letting them in").click()
    await seen(page, "did not answer")


async def test_a_server_with_a_public_url_offers_nothing(evening):
    evening.config.network.public_url = HOME
    [ada] = await evening.table("Ada", start=False)
    page = await invite(evening, ada, evening.config.operator)
    await seen(page, "only on the same Wi-Fi")
    await expect(page.get_by_text("elsewhere").filter(visible=True)).to_have_count(0)


async def test_a_link_is_known_to_work_only_at_home(evening):
    page = await evening.page()
    found = await page.evaluate(
        "async links => links.map((await import('/static/widgets/sharing.js')).isHomeLink)",
        list(IS_HOME_LINK),
    )
    assert found == list(IS_HOME_LINK.values())


@pytest.mark.slow
async def test_a_link_that_only_this_computer_can_open_is_said_to_be_one(evening):
    evening.config.network.home_url = evening.loopback
    [ada] = await evening.table("Ada", start=False)
    await seen(await invite(evening, ada), "only on the computer that runs Cuckoo")
