"""Links with keys, the operator's browser, and the ways back in, as people meet them."""

import io
from urllib.parse import unquote

import pytest
import segno
from playwright.async_api import expect

from cuckoo.party.state.saved import GAP
from tests.browser.evening import LAPTOP, button, code_of
from tests.browser.tour import in_dialog, seen

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def last_week(evening, *powers):
    """A family's table, whose evening is over. Returns the host's socket, now closed."""
    family = await evening.table("Mum", "Dad")
    for power in ({"type": "end"}, *powers):
        await family[0].say(**power)
    await family[0].catch_up()
    for phone in family:
        await phone.socket.close()
    evening.hall.rooms[family[0].code].table.state.last_used -= GAP + 1
    return family[0]


async def shows_qr_of(page, link):
    drawn = io.BytesIO()
    segno.make_qr(link).save(drawn, kind="svg", light="white", omitsize=True, xmldecl=False)
    source = await page.get_by_role("img", name="QR code").get_attribute("src")
    return unquote(source).endswith(drawn.getvalue().decode())


async def test_a_forgetful_phone_is_let_in_by_the_link_and_no_address_carries_its_key(evening):
    mum = await last_week(evening)
    page, sent = await evening.page(None), []
    page.on("request", lambda it: sent.append(it.url.split("#")[0] + it.headers.get("referer", "")))
    await page.goto(f"{evening.url}/{mum.code}")
    await seen(page, "No table with that code is playing now")
    link = f"{evening.url}/{mum.code}#key={mum.key}"
    await page.goto(
        f"{evening.url}/{mum.code.lower()}#key={mum.key.upper()}."
    )  # As a message might have it.
    await button(page, "I'm Mum").click()
    assert await shows_qr_of(page, link) and page.url == link
    await button(page, "Invite").click()
    await expect(page.get_by_label("Link to this table")).to_have_value(link)
    assert not [each for each in sent if mum.key in each.lower() and not each.startswith("data:")]


@pytest.mark.slow
async def test_a_tv_shows_the_key_only_if_it_has_it_and_never_in_its_address_bar(evening):
    [mum] = await evening.table("Mum", start=False)
    plain = f"{evening.url}/{mum.code}"
    for given in ("", f"#key={mum.key}"):
        tv = await evening.page(f"/{mum.code}/tv{given}", size=LAPTOP)
        assert await shows_qr_of(tv, plain + given) and tv.url == f"{plain}/tv"


@pytest.mark.slow
async def test_the_operator_lets_a_family_into_its_locked_table_and_names_its_owner(evening):
    mum = await last_week(evening, {"type": "lock", "on": True})
    laptop = await evening.page(f"/#operator={evening.config.operator}", size=LAPTOP)
    await button(laptop, "Show on this TV").click()
    await expect(laptop).to_have_url(f"{evening.url}/{mum.code}/tv")
    dad = await evening.page(f"/{mum.code}#key={mum.key}")
    await button(dad, "I'm Dad").click()
    await seen(dad, "Nobody who can agree is here")
    await button(laptop, "Yes").click()
    await expect(button(dad, "Start")).to_be_visible()

    await laptop.go_back()
    assert laptop.url == f"{evening.url}/"
    await laptop.get_by_role("link", name="Standings").click()
    await laptop.get_by_label("The table belongs to").select_option("Dad")
    await seen(dad, "Dad's phone now owns this table.")
    await dad.goto(f"{evening.url}/#table={mum.code}")
    await expect(button(dad, "Delete table")).to_be_visible()


@pytest.mark.slow
async def test_entering_a_tables_link_again_stays_at_the_table(evening):
    [mum] = await evening.table("Mum", start=False)
    page = await evening.guest(mum.code, "Dad")
    for _ in range(2):
        await page.goto(f"{evening.url}/{mum.code}#key={mum.key}")
        await page.wait_for_function("it => Object.values(localStorage).includes(it)", arg=mum.key)
    await in_dialog(page, "Menu")
    assert code_of(page) == mum.code


@pytest.mark.slow
async def test_a_parents_phone_asks_back_as_the_parent_and_then_for_the_child(evening):
    mum, dad = await evening.table("Mum", "Dad", start=False)
    await dad.say("add_player", name="Kid")
    await dad.catch_up()
    page = await evening.look_at(dad)
    for player in dad.you["players"]:
        await mum.say("remove", player=player)
    for ask in (["Ask to come back as Dad"], ["Menu", "Players", "Seat Kid on this phone"]):
        for tap in ask:
            await button(page, tap).click()
        await seen(page, "Ask Mum to tap Yes")
        await mum.until(lambda: mum.you.get("claims"))
        await mum.say("answer", claim=mum.you["claims"][0]["id"], yes=True)
        await mum.catch_up()
    assert [player["name"] for player in mum.table["players"]] == ["Mum", "Dad", "Kid"]


@pytest.mark.slow
async def test_the_owner_is_the_host_again_at_one_tap(evening):
    mum, dad = await evening.table("Mum", "Dad", start=False)
    await mum.say("hand_over", player=dad.you["players"][0])
    page = await evening.look_at(mum)
    await in_dialog(page, "Menu", "Players", "Be the host again")
    await expect(button(page, "Shuffle seats")).to_be_visible()


@pytest.mark.slow
async def test_a_second_split_asks_for_the_password(evening):
    await evening.stop_server()
    evening.config.password = "sesame"
    await evening.start_server()
    [mum] = await evening.table("Mum", start=False, bots=12, password="sesame")
    for type in ("split", "start", "end", "lobby"):
        await mum.say(type)
    page = await evening.look_at(mum)
    await in_dialog(page, "Open a second table", "Open an empty table")
    await page.get_by_role("textbox", name="Password").fill("sesame")
    await button(page, "Open the table").click()
    await mum.catch_up()
    await mum.until(lambda: mum.table["twin"])
