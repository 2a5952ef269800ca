"""However people type, paste or point their way to a table, they get there or are told why not."""

import re

import pytest
from playwright.async_api import expect

from cuckoo.hall.codes import LETTERS
from cuckoo.text import language, offered
from tests.browser.doors import host_as, tap
from tests.browser.evening import button, code_of
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")

SMALL_TV = (960, 540)
PASTED = {
    " kt rw ": "KTRW",
    "“KTRW”.": "KTRW",
    "\uff2b\uff34\uff32\uff37": "KTRW",
    "k-t-r-w": "KTRW",
    "192.168.1.20:8000/ktrw,": "KTRW",
    "KTRW/tv": "KTRW",
    "Come and play! https://cards.club/games/KTRWB/tv?from=chat (soon)": "KTRWB",
    "http://laptop:8000/": "",
    "...": "",
    "Table xstn.": "XSTN",
    "Join us http://host/NRJD#key=bcdf0123456789abcdef0123 tmrw": "NRJD",
    "http://host/NRJD TMRW": "NRJD",
    "host/crds/nrjd tmrw": "NRJD",
    "NRJD: http://host/NRJD": "NRJD",
    "Table NR JD": "NRJD",
    "it's NR JD thx": "NRJD",
    "code: n r j d": "NRJD",
    "Table-NRJD": "NRJD",
    "NRJD.Come": "NRJD",
    "NRJD hmmm": "NRJD",
    "nrjd hmmm": "",
    "NRJD or KTRW": "",
    "Cuckoo XSTN - https://crds.example.org": "XSTN",
    "Scan, or go to example.org/cuckoo with the code XSTN Locked": "XSTN",
    "https://example.org/XSTN?from=dscrd#key=bcdf0123456789abcdef0123": "XSTN",
}
BLANKS = {"code": "XSTN", "address": "brdg.example.org:8000/cuckoo", "link": "http://pc/XSTN"}
for screens in (language(code).topic("screens") for code in offered.codes()):
    for line in (
        screens["join"]["table"],
        screens["home"]["back"],
        screens["advice"]["twin"],
        screens["invite"]["with_link"],
        screens["lobby"]["invite"] + " {code}",
    ):
        PASTED[line.format_map(BLANKS)] = "XSTN"


async def test_a_code_is_found_in_whatever_is_pasted(evening):
    page = await evening.page()
    found = await page.evaluate(
        "async all => all.map((await import('./static/shared/place.js')).codeIn)", list(PASTED)
    )
    assert dict(zip(PASTED, found, strict=True)) == PASTED


@pytest.mark.slow
async def test_a_refused_name_is_pointed_to_and_too_many_are_counted(evening):
    page = await evening.page()
    await page.evaluate("localStorage['cuckoo.names'] = [...Array(27).keys()].join('\\n')")
    await tap(page, "Pass one phone", "Party", "Take seats")
    await seen(page, "That is 27 names, and a table seats at most 26.")
    second = page.get_by_label("Player 2", exact=True)
    await page.get_by_label("Player 27").fill("")
    await second.fill("Wolfeschlegelsteinhausen")
    await button(page, "Take seats").click()
    await seen(page, "“Wolfeschlegelste…” is too long")
    await expect(second).to_be_focused()


@pytest.mark.slow
async def test_a_remote_alone_puts_a_table_on_the_tv(evening):
    [ada] = await evening.table("Ada", start=False)
    tv = await evening.page(size=SMALL_TV)

    async def press(*keys):
        for key in keys:
            await tv.keyboard.press(key)

    await expect(button(tv, "Play together")).to_be_focused()
    await tv.wait_for_load_state("networkidle")  # The arrows' module comes just after the page.
    await press(*["ArrowDown"] * 3, "ArrowLeft", "ArrowLeft")
    await expect(button(tv, "Show an open table")).to_be_focused()
    await press("Enter")
    await expect(tv.get_by_role("button", name="B", exact=True)).to_be_focused()
    assert "".join(await tv.locator(".keys button").all_inner_texts()) == LETTERS
    await tv.wait_for_timeout(500)  # Or for a code with B first, this would be a double press.
    row = column = 0
    for letter in ada.code:
        down, right = divmod(LETTERS.index(letter), 6)
        await press(*["ArrowDown"] * (down - row), *["ArrowUp"] * (row - down))
        await press(*["ArrowRight"] * (right - column), *["ArrowLeft"] * (column - right), "Enter")
        row, column = down, right
    await expect(button(tv, "Show it")).to_be_focused()
    await tv.wait_for_timeout(500)  # Any sooner would be the second half of a double press.
    await press("Enter")
    await seen(tv, "Waiting for more players")
    assert code_of(tv) == ada.code
    await press("ArrowUp")
    await expect(button(tv, "Click for sound").or_(button(tv, "Mute"))).to_be_focused()
    await tv.goto(f"{evening.url}/tv")
    await expect(button(tv, f"Back to table {ada.code}")).to_be_focused()


@pytest.mark.slow
async def test_an_invitation_is_copied_and_shared_on_plain_http(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.look_at(ada)
    await in_dialog(page, "Put this on the TV")
    await seen(page, f"{evening.url.removeprefix('http://')}/tv")
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await in_dialog(page, "Invite", "Copy link")
    await seen(page, "Link copied.")
    await button(page, "Share").click()
    assert ada.code in await page.get_by_role("link", name="Message").get_attribute("href")
    await page.goto(evening.url)
    await tap(page, "Join a table")
    await page.get_by_label("Table code").press("ControlOrMeta+v")
    link = f"{evening.url}/{ada.code}#key={ada.key}"
    await expect(page.get_by_label("Table code")).to_have_value(link)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "told"), [("en", "This browser is too old"), ("sv", "Webbläsaren är för gammal")]
)
async def test_a_browser_that_is_too_old_is_told(evening, locale, told):
    page = await evening.page(None, locale=locale)
    await page.add_init_script("delete window.HTMLDialogElement")
    await page.goto(evening.url)
    await seen(page, told)
    await expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.slow
async def test_an_untidy_or_unknown_address_leads_to_a_page_of_our_own(evening):
    [ada] = await evening.table("Ada", start=False)
    page = await evening.page()
    await seen(page, "Play together")
    for path, words in (
        ("/TV/", "Show it"),
        (f"/{ada.code.lower()})%E2%80%A6", "Ada is here."),
        ("/no/such/page%", "There is nothing at that address."),
    ):
        await page.evaluate(
            "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')); }", path
        )
        await seen(page, words)
    assert page.url == f"{evening.url}/"


@pytest.mark.slow
async def test_a_club_asks_for_its_password_until_it_is_right(evening):
    await evening.stop_server()
    evening.config.password = "wren"
    await evening.start_server()
    page = await evening.page()
    await host_as(page, "Ada")
    await page.get_by_label("Password", exact=True).fill("lark")
    await button(page, "Open the table").click()
    await seen(page, "That is not the password.")
    await page.get_by_label("Password", exact=True).fill("wren")
    await button(page, "Open the table").click()
    await expect(page).to_have_url(re.compile("[A-Z]{4}#key="))
    assert code_of(page) in evening.hall.rooms


async def test_the_join_form_needs_only_what_the_page_asks_for_at_once(evening):
    """A module that the page does not name costs a guest another round trip."""
    [host] = await evening.table("Ada", start=False)
    html = await (await evening.http.get(f"{evening.loopback}/{host.code}")).text()
    named = set(re.findall(r'"(static/[^"]+)"', html)) | {"static/seating/join.js"}
    page = await evening.page(None)

    async def hold_back_the_rest(route):
        if route.request.url.removeprefix(f"{evening.url}/") in named:
            await route.continue_()

    await page.route("**/static/**", hold_back_the_rest)
    await page.goto(f"{evening.url}/{host.code}", wait_until="commit")
    await page.get_by_role("textbox", name="Your name").fill("Bo")
    await button(page, "Join").click()
    await host.until(lambda: len(host.table["players"]) == 2)
    assert len(named) <= 24  # Four round trips, since a browser opens six connections.
    await page.unroute_all(behavior="ignoreErrors")


@pytest.mark.slow
async def test_a_deserted_table_names_nobody_as_here_and_offers_its_people_first(evening):
    [ada] = await evening.table("Ada", start=False)
    await ada.say("hide", on=True)
    await ada.catch_up()
    page = await evening.page(f"/{ada.code}")
    await expect(page.get_by_role("button")).to_contain_text(["I'm Ada", "Join"])
    await expect(page.get_by_text("is here")).to_have_count(0)
