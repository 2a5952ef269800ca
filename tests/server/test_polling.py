"""Phones that poll get what a socket gets, within the same limits."""

import asyncio
from random import Random

import aiohttp
import pytest

from cuckoo.server import connection, polling
from cuckoo.server.limits import Limits
from tests.polling import PollingPhone

PING = '{"type": "ping"}'


def poller(venue, token=None):
    return PollingPhone(venue.http, venue.url, token)


async def close_code(phone):
    with pytest.raises(ConnectionError):
        while True:
            await phone.hear()
    return phone.socket.close_code


async def held_poll(phone):
    """A poll that has reached the server, and has nothing to fetch yet."""
    await phone.catch_up()
    poll = asyncio.create_task(phone.socket.post(f"hear/{phone.socket.heard}"))
    assert not (await asyncio.wait([poll], timeout=0.05))[0]
    return poll


@pytest.mark.slow
async def test_twenty_six_polling_phones_behind_one_address_meet_no_limit(venue):
    host = await poller(venue).host("Ada", settings={"lives": 1})
    phones = [host] + [await poller(venue).join(host.code, f"Guest {n}") for n in range(25)]
    await host.say("start")
    await asyncio.gather(*(phone.play_on(Random(1)) for phone in phones))
    assert len(host.ending["players"]) == 26


async def test_a_line_is_told_just_what_a_socket_is(venue):
    # With no fixed hands, since only the page that tried to trade one is told so.
    ada = await venue.phone().host("Ada", bots=2, settings={"kings": "normal"})
    twin = await poller(venue, ada.token).visit(ada.code)
    await ada.say("start")
    await ada.play_on(Random(1))
    await twin.until(lambda: twin.ending)
    assert twin.heard[1:] == ada.heard[1:]


async def test_repeating_a_request_loses_nothing_and_doubles_nothing(venue):
    ada = await poller(venue).host("Ada")
    line = ada.socket
    for _ in range(2):
        assert (await line.post("say/1", '{"type": "add_bot"}')).status == 204
    line.said += 1
    lost, again = [await line.post(f"hear/{line.heard}") for _ in range(2)]
    assert await lost.json() == await again.json()
    assert again.headers["Cache-Control"] == "no-store"
    await ada.catch_up()
    assert [len(it["table"]["players"]) for it in ada.heard if "table" in it] == [1, 2]


@pytest.mark.parametrize("path", ["say/2", "hear/9"])
async def test_skipping_a_number_closes_the_line(venue, path):
    ada = await poller(venue).host("Ada")
    await ada.socket.post(path, PING)
    assert await close_code(ada) == aiohttp.WSCloseCode.PROTOCOL_ERROR


async def test_only_its_secret_reaches_a_line(venue):
    ada = await poller(venue).host("Ada")
    for headers in ({}, {"Authorization": f"Bearer {ada.token}"}):
        for path in ("say/1", "hear/0", "close"):
            async with venue.http.post(f"{venue.url}/poll/{path}", headers=headers) as response:
                assert response.status == 410
    await ada.catch_up()


async def test_another_site_cannot_open_a_line(venue):
    with pytest.raises(aiohttp.ClientResponseError, match="403"):
        await poller(venue).connect(Origin="http://elsewhere.example")


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["connections", "connections_per_address", "requests"])
async def test_lines_and_sockets_are_counted_together(open_venue, limit):
    async with open_venue(limits=Limits(**{limit: 2})) as venue:
        ada = await venue.phone().host("Ada")
        opening = [poller(venue).connect() for _ in range(3)]
        lines = await asyncio.gather(*opening, return_exceptions=True)
        assert [it.status for it in lines if isinstance(it, Exception)] == [429, 429]
        await ada.catch_up()


async def test_a_message_may_be_as_long_as_on_a_socket_and_no_longer(venue):
    ada = await poller(venue).host("Ada")
    await ada.socket.send_str(PING.ljust(Limits().message_bytes))
    assert await ada.hear() == {}
    await ada.socket.send_str(PING.ljust(Limits().message_bytes + 1))
    assert await close_code(ada) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("path", ["say/{}", "say/0", "hear/0"])
async def test_a_flood_is_told_why_before_it_is_cut_off(open_venue, path):
    async with open_venue(limits=Limits(messages=5)) as venue:
        ada = await poller(venue).connect()
        await ada.say("host")
        for number in range(1, 10):
            await ada.socket.post(path.format(number), PING)
        assert await close_code(ada) == aiohttp.WSCloseCode.POLICY_VIOLATION
        assert ada.error["code"] == "too_fast"


async def test_a_line_that_falls_behind_is_dropped(open_venue):
    async with open_venue(limits=Limits(backlog_bytes=20_000)) as venue:
        ada = await venue.phone().host("Ada", bots=24)
        deaf = await poller(venue).visit(ada.code)
        for _ in range(20):
            await ada.say("shuffle")
            await ada.catch_up()
        assert await close_code(deaf) == aiohttp.WSCloseCode.ABNORMAL_CLOSURE
        assert len(deaf.heard) == 1


@pytest.mark.parametrize("is_polling", [True, False], ids=["polling", "echoing"])
async def test_signs_of_life_do_not_put_off_the_first_message(venue, monkeypatch, is_polling):
    monkeypatch.setattr(connection, "FIRST_MESSAGE_SECONDS", 0.3)
    phone = await (poller(venue) if is_polling else venue.phone()).connect()
    if not is_polling:
        await phone.socket.send_str("{}")
        assert await phone.hear() == {}
    assert await close_code(phone) == aiohttp.WSCloseCode.POLICY_VIOLATION


async def test_a_phone_is_there_for_as_long_as_it_keeps_polling(venue, monkeypatch):
    ada = await venue.phone().host("Ada")
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.4)
    bo = await poller(venue).join(ada.code, "Bo")
    await bo.catch_up()
    for _ in range(2):
        assert await (await bo.socket.post(f"hear/{bo.socket.heard}")).json() == []
    await ada.until(lambda: ada.table["players"][-1].get("away"))


@pytest.mark.parametrize("how", ["goodbye", "hang-up"])
async def test_a_closed_tab_is_noticed_without_the_heartbeat(venue, monkeypatch, how):
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 600)
    monkeypatch.setattr(polling, "RETRY_SECONDS", 0)
    ada = await venue.phone().host("Ada")
    bo = await poller(venue).join(ada.code, "Bo")
    poll = await held_poll(bo)
    if how == "goodbye":
        await bo.socket.close()
        assert (await poll).status == 410
    else:
        poll.cancel()
    await ada.until(lambda: ada.table["players"][-1].get("away"))


async def test_a_poll_that_was_cut_off_can_be_made_again(venue):
    ada = await poller(venue).host("Ada")
    (await held_poll(ada)).cancel()
    hearing = asyncio.create_task(ada.hear())
    await asyncio.sleep(polling.LOOK_SECONDS + polling.RETRY_SECONDS + 0.1)
    await ada.say("ping")
    assert await hearing == {}


async def test_a_server_that_stops_says_so(open_venue):
    async with open_venue() as venue:
        poll = await held_poll(await poller(venue).host("Ada"))
    assert await (await poll).text() == "1012"
