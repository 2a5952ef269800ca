"""Whole games over real sockets."""

import asyncio
import sys
from pathlib import Path
from random import Random

import pytest

from cuckoo import PRESETS, Record


@pytest.mark.parametrize("preset", PRESETS)
async def test_each_preset_plays_to_its_end_and_its_download_replays_alike(venue, preset):
    phones = await venue.game_of("Ada", "Bo", preset=preset, bots=0 if preset == "le_her" else 2)
    await asyncio.gather(*(phone.play_on(Random(1)) for phone in phones))

    ending, path = phones[0].ending, f"/{phones[0].code}/games/1"
    download = await venue.get(path + "/record")
    game = Record.from_json(await download.text()).replay()
    assert download.headers["Content-Disposition"].startswith("attachment")
    assert game.over and game.rules == PRESETS[preset].rules
    assert (game.winners, game.lives) == (ending["winners"], ending["lives"])
    assert game.payout == ending["payout"]
    story = await (await venue.get(path)).json()
    assert story["reveals"] == [
        each["reveal"] for each in phones[1].heard if "facts" in each and each.get("reveal")
    ]


async def test_a_game_in_progress_cannot_be_downloaded(venue):
    ada, _ = await venue.game_of("Ada", "Bo")
    for part in ("", "/record", "/review"):
        assert (await venue.get(f"/{ada.code}/games/1{part}")).status == 404


async def test_a_move_from_two_tabs_applies_once(venue):
    phones = await venue.game_of("Ada", "Bo", "Cy", settings={"kings": "normal"})
    mover = next(phone for phone in phones if phone.is_to_move)
    tab = await venue.phone(mover.token).visit(mover.code)
    turn = mover.game["turn"]
    for phone in (mover, tab, mover):
        await phone.say("move", turn=turn, move="swap")
    for phone in (mover, tab, mover):
        await phone.catch_up()
    assert mover.game["turn"] == turn + 1
    assert tab.you == mover.you and len(tab.you["held"]) == 2


async def test_a_code_is_read_whatever_its_case_and_spaces(venue):
    ada = await venue.phone().host("Ada")
    guest = await venue.phone().visit(" " + " ".join(ada.code.lower()))
    assert guest.code == ada.code


async def test_the_clock_runs_even_with_no_pauses(venue):
    ada, _ = await venue.game_of("Ada", "Bo", settings={"clock": 1, "kings": "normal"})
    assert 0 < ada.game["wait"]["ends"] <= 1000
    await ada.until(lambda: ada.facts[0]["kind"] == "timeout")


async def test_a_second_circle_opens_once_with_the_same_rules(venue):
    ada, bo = await venue.table_of("Ada", "Bo", preset="cucu", settings={"lives": 7})
    await bo.say("split")
    assert (await bo.refusal())["code"] == "not_host"
    await ada.say("split")
    await ada.say("split")
    await ada.catch_up()
    other = await venue.phone().join(ada.table["twin"], "Cy")
    assert other.table["rules"] == ada.table["rules"]
    assert other.table["host"] in other.you["players"]
    assert len(venue.hall.rooms) == 2


async def test_the_example_client_plays_a_game(venue):
    ada = await venue.phone().host("Ada", bots=1)
    example = Path(__file__).parents[2] / "examples/bot.py"
    bot = await asyncio.create_subprocess_exec(
        sys.executable, example, venue.url, ada.code, stdout=asyncio.subprocess.PIPE
    )
    await ada.until(lambda: len(ada.table["players"]) == 3)
    await ada.say("start")
    await ada.play_on(Random(2))
    winner = ada.ending["players"][ada.ending["winners"][0]]["name"]
    assert (await bot.communicate())[0].decode().strip() == f"Winners: {[winner]}"
