"""Links as people paste them, links through a proxy, and the password for opening tables."""

from html import unescape

import pytest
from aiohttp.test_utils import make_mocked_request

from cuckoo.server.limits import Limits
from cuckoo.server.network import Network, read_proxy
from cuckoo.text import language, offered

UNTIDY = {
    "/ktrw": "/KTRW",
    "/KTRW.": "/KTRW",
    "/Ktrw/),": "/KTRW",
    "/KTRW%20%E2%80%9D%0A": "/KTRW",
    "/ktrw/TV!?lang=de": "/KTRW/tv?lang=de",
    "/KTRW/tv/": "/KTRW/tv",
    "/TV.": "/tv",
    "/,": "/",
    "//": "/",
}
PROXIED = {
    "X-Forwarded-For": "192.0.2.7",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "club.example",
    "X-Forwarded-Prefix": "/cuckoo/",
}


async def test_an_untidy_address_leads_to_the_tidy_one(venue):
    for typed, tidy in UNTIDY.items():
        page = await venue.get(typed)
        assert (page.status, page.url.path_qs) == (200, tidy)
        assert page.history[0].headers["Location"].startswith(".")  # So it holds under a sub-path.


async def test_any_other_path_gets_the_client_with_status_404(venue):
    roots = {
        "/no-such-page": "./",
        "/about": "./",
        "/ADMIN/tv": "../",
        "/static/": "../",
        "/KTRW/cards/1": "../../",
        "/static/a.js": "../",
        "/a%2Fb": "./",
    }
    for path, root in roots.items():
        page = await venue.get(path)
        assert page.status == 404 and f'<base href="{root}">' in await page.text()
        assert "Content-Security-Policy" in page.headers


async def test_a_preview_is_the_same_whether_or_not_there_is_a_table(venue):
    ada = await venue.phone().host("Ada")
    real, guessed = [await (await venue.get(f"/{code}")).text() for code in (ada.code, "ZZZZ")]
    assert real == guessed and 'property="og:description"' in real


async def test_a_preview_and_an_error_page_are_in_the_readers_language(venue):
    seen = set()
    for code in offered.codes():
        asking, words = {"Accept-Language": f"xx, {code};q=0.9"}, language(code)
        page = unescape(await (await venue.get("/KTRW", **asking)).text())
        for name in ("title", "description"):
            assert f'property="og:{name}" content="{words.text(f"preview.{name}")}"' in page
        error = await venue.get("/KTRW/games/1/record", **asking)
        assert (error.status, await error.text()) == (404, words.text("refusals.no_table"))
        seen |= {words.text("preview.title"), await error.text()}
    assert len(seen) == 2 * len(offered.codes())


async def test_a_page_names_the_edition_that_served_it(venue):
    edition = await (await venue.get("/edition.json")).json()
    assert edition and f'data-edition="{edition}"' in await (await venue.get("/")).text()


@pytest.mark.slow
@pytest.mark.parametrize("is_trusted", [True, False])
async def test_links_follow_only_a_trusted_proxy(open_venue, is_trusted, caplog):
    network = Network(trusted_proxies=[read_proxy("127.0.0.1")] * is_trusted)
    async with open_venue(network=network) as venue:
        ada = await venue.phone().host("Ada")
        origin = "https://club.example" if is_trusted else venue.url
        guest = await venue.phone().visit(ada.code, Origin=origin, **PROXIED)
        assert guest.address == ("https://club.example/cuckoo" if is_trusted else venue.url)
        await venue.phone().visit(ada.code, Origin=origin, **PROXIED)
    assert caplog.text.count("add --trusted-proxy 127.0.0.1") == (not is_trusted)


@pytest.mark.parametrize(
    ("peer", "forwarded", "sender"),
    [
        ("10.1.2.3", "9.9.9.9, 8.8.4.4", "8.8.4.4"),
        ("100.64.0.7", "8.8.4.4", "8.8.4.4"),
        ("fd00::7", "9.9.9.9, 192.168.1.7", "192.168.1.7"),
        ("10.1.2.3", "9.9.9.9, 8.8.4.4, 1.0.0.1", "8.8.4.4"),
        ("8.8.4.4", "9.9.9.9", "8.8.4.4"),
    ],
)
def test_a_proxy_at_any_private_address_lets_no_visitor_forge_theirs(peer, forwarded, sender):
    network = Network(trusted_proxies=[read_proxy("1.0.0.1")], has_private_proxy=True)
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert network.household(request) == sender


async def test_a_public_url_may_have_a_path(open_venue):
    async with open_venue(network=Network(public_url="https://club.example/cuckoo")) as venue:
        ada = await venue.phone().host("Ada")
        guest = await venue.phone().visit(ada.code, Origin="https://club.example")
        assert guest.address == "https://club.example/cuckoo"


async def test_only_opening_a_table_needs_the_password(open_venue, tmp_path, caplog):
    caplog.set_level("DEBUG")
    async with open_venue(password="crème brûlée") as venue:
        assert (await venue.phone().host("Ada")).error["code"] == "password_needed"
        assert (await venue.phone().host("Ada", password="flan")).error["code"] == "wrong_password"
        ada = await venue.phone().host("Ada", password="cre\u0300me brûlée ")
        bo = await venue.phone().join(ada.code, "Bo")
        await ada.say("split", players=bo.you["players"])
        await bo.until(lambda: bo.you.get("moved_to"))
        assert (await venue.phone(bo.token).visit(bo.you["moved_to"])).you["players"]
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.is_file())
    assert "brûlée".encode() not in stored
    assert "brûlée" not in caplog.text and "flan" not in caplog.text


async def test_guessing_the_password_is_stopped_and_keeps_no_guest_out(open_venue):
    async with open_venue(password="wren", limits=Limits(wrong_passwords=2)) as venue:
        ada = await venue.phone().host("Ada", password="wren")
        tries = [await venue.phone().host(password=it) for it in ("lark", "kiwi", "wren")]
        assert [it.error["code"] for it in tries] == ["wrong_password"] * 2 + ["too_many_passwords"]
        await venue.phone().join(ada.code, "Bo")
