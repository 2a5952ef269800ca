"""Films a whole game on a TV and a phone, and makes a contact sheet of each round.

    python -m tools.film FOLDER [--step SECONDS] [--cup | --pack PACK [--seats N] [--small]]

The game has a chain of swaps, a block, a bluff, calls, eliminations and a duel. With a pack it has
each thing that its picture cards do, and with more than four seats it stops once they have done it.
A Cup has nine players, is filmed only in its breaks and where somebody goes out, and is timed.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random

from cuckoo.engine.kernel.own_packs import OWN_PACKS
from cuckoo.engine.rules import PackName
from cuckoo.party.state.pacing import TURN
from tests.browser.evening import PHONE, SMALL_PHONE, SMALL_TV, Evening, button, chromium
from tools.camera import LOADING, Camera, contact_sheet

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fran")
DECKS = ("Ac 9h 8d Qs Kc 7h 6d", "3c 3h 9d Js 8c 3s", "4c Td As")
# For each round: the last seats' cards in turn order, the top of the stock, and those seats' moves.
PACK_ROUNDS = {
    "cucco": (
        ("3 9 8 cat", "", "swap swap swap"),
        ("2 horse inn fool", "", "swap keep"),
        ("4 horse horse", "7", "swap"),
        ("10 hunter", "", "swap"),
    ),
    "gnav": (
        ("fool 9 8 cat", "", "swap swap swap"),
        ("3 house 7", "horse dragoon", "swap draw"),
        ("2 cuckoo", "", "swap"),
        ("12 dragoon", "", "swap"),
    ),
    "kille": (
        ("3 9 8 pig", "", "swap swap swap"),
        ("harlequin 5 hussar", "", "swap swap"),
        ("mask cuckoo", "", "swap"),
        ("4 6", "inn cuckoo", "keep draw"),
    ),
}
COLUMNS = {"tv": 4, "phone": 9}


async def wear(player, face):
    await player.catch_up()
    await player.say("face", round=player.game["round"], face=face)


async def call(player, seat):
    await player.catch_up()
    await player.say("predict", round=player.game["round"], seat=seat)


async def first_round(camera, players):
    """An Ace goes down the line until a King stops it, and the King's holder has been panicking."""
    ada, bo, cy, dee, eli, fran = players
    await ada.say("start")
    await ada.until(lambda: ada.game)
    await camera.next_round(ada)
    for player, face in ((ada, "smug"), (eli, "panic"), (fran, "calm")):
        await wear(player, face)
    await call(ada, 3)
    await call(fran, 1)
    await camera.roll(0.7)
    for player in (ada, bo, cy, dee):
        await camera.play(player, "swap", after=0.2)
    await camera.play(fran, "keep")


async def game(evening, step):
    evening.stack(*DECKS)
    camera = Camera(evening, step)
    players = await evening.table(*NAMES, start=False, settings={"lives": 1})
    ada, bo, cy, dee, eli, fran = players
    await camera.point_at("tv", f"/{ada.code}/tv", size=SMALL_TV)
    phone = await camera.point_at("phone", f"/{ada.code}", size=PHONE, player=eli)
    await first_round(camera, players)
    yield camera.cut()

    await camera.next_round(ada)
    await button(phone, "Always show").dispatch_event("click")
    await call(dee, 2)
    for player, move in ((bo, "keep"), (cy, "keep"), (eli, "keep"), (fran, "keep"), (ada, "draw")):
        await camera.play(player, move, after=0.2)
    yield camera.cut()

    await camera.next_round(ada)
    for player, seat in ((dee, 4), (bo, 5), (ada, 4)):
        await call(player, seat)
    await wear(fran, "smug")
    await camera.play(fran, "swap", after=0.5)
    await camera.play(eli, "draw")
    yield camera.cut()


async def pack_game(evening, step, pack, seats, size):
    """Any seats before those in the script are dealt the pack's best cards, and keep them."""
    camera, decks = Camera(evening, step), evening.stack()
    names = [*(f"Guest {seat}" for seat in range(1, seats - 3)), *NAMES[:4]]
    players = await evening.table(*names, start=False, preset=pack, settings={"lives": 2})
    host = players[0]
    await camera.point_at("tv", f"/{host.code}/tv", size=SMALL_TV)
    await camera.point_at("phone", f"/{host.code}", size=size, player=players[-2])
    faces = OWN_PACKS[PackName[pack.upper()]].faces
    for hands, stock, moves in PACK_ROUNDS[pack]:
        alive = sum(map(bool, host.state["reveal"]["lives"])) if host.game else seats
        spare = [face.name for face in reversed(faces) for _ in range(face.copies)]
        for card in f"{hands} {stock}".split():
            spare.remove(card)
        others = spare[: alive - len(hands.split())]
        decks.append(" ".join([*others, hands, stock]))
        if not host.game:
            await host.say("start")
            await host.until(lambda: host.game)
        await camera.next_round(host)
        turns = ["keep"] * len(others) + moves.split()
        for i, move in enumerate(turns, 1):
            after = -step if i == len(turns) else 0  # Or the next round is dealt unstacked.
            await camera.play(players[host.game["seat"]], move, after, i > len(others))
            await host.catch_up()
        yield camera.cut()
    if seats == 4:
        await host.say("skip", turn=host.game["turn"])
        for _ in range(4):  # The ending comes, and crowns its winner.
            await asyncio.sleep(LOADING)
            await camera.skip(4)
        await camera.roll(step)
        yield camera.cut()


async def cup_game(camera, players, rng):
    host = players[0]
    while game := host.game:
        wait = game["wait"]
        if game["phase"] == "reveal":
            is_last = 0 in host.state["reveal"]["lives"]
            await (camera.roll if is_last else camera.skip)(wait["ends"] / 1000)
            await host.say("skip", turn=game["turn"])
        else:
            await camera.skip(wait["opens"] / 1000 + TURN)
            [mover] = (it for it in players if game["players"][game["seat"]] in it.you["players"])
            await mover.say("move", turn=game["turn"], move=rng.choice(list(game["moves"])))
        await host.until(lambda: not host.game or host.game["turn"] != game["turn"])


async def whole_cup(evening, step, size):
    camera, rng = Camera(evening, step), Random(0)
    host, *_ = players = await evening.table(*NAMES, "Gus", "Hal", "Ivy", start=False)
    await camera.point_at("tv", f"/{host.code}/tv", size=SMALL_TV)
    await camera.point_at("phone", f"/{host.code}", size=size, player=host)
    await host.say("start", cup=True)
    while True:
        await host.until(lambda: host.game)
        await camera.next_round(host)
        await cup_game(camera, players, rng)
        print(f"A game ends at {camera.seconds / 60:.1f} minutes.", flush=True)
        await camera.load()
        await camera.roll(8 if host.cup["winners"] else host.cup["lasts"] / 1000 - step)
        yield camera.cut()
        if host.cup["winners"]:
            return
        await camera.skip(step)
        await host.say("start")


async def main(folder, step, cup, pack, seats, small):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        async with chromium() as browser, Evening(browser, Path(data)) as evening:
            number = 0
            size = SMALL_PHONE if small else PHONE
            if cup:
                film = whole_cup(evening, step, size)
            else:
                film = pack_game(evening, step, pack, seats, size) if pack else game(evening, step)
            async for cut in film:
                number += 1
                for name, frames in cut.items():
                    contact_sheet(frames, COLUMNS[name]).save(Path(folder, f"{name}-{number}.png"))
            assert not evening.errors, evening.errors


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder")
    parser.add_argument("--step", type=float, default=0.5)
    parser.add_argument("--cup", action="store_true")
    parser.add_argument("--pack", choices=PACK_ROUNDS)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--small", action="store_true")
    asyncio.run(main(**vars(parser.parse_args())))
