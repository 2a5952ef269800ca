"""A whole Cuckoo client, written from docs/protocol.md. It joins a table and plays one game.

Run it as: python examples/bot.py http://127.0.0.1:8000 CODE
"""

import asyncio
import secrets
import sys

import aiohttp

RANKS = "A23456789TJQK"


async def play(server: str, code: str) -> None:
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{server}/ws") as socket:
        await socket.send_json({"type": "visit", "code": code, "token": secrets.token_hex(16)})
        await socket.send_json({"type": "join", "name": "Example"})
        state, has_played = {}, False
        async for frame in socket:
            message = frame.json()
            if "error" in message:
                sys.exit(message["error"]["text"])
            state |= message
            game, you = state["game"], state["you"]
            if has_played and state["ending"]:
                winners = [state["ending"]["players"][seat] for seat in state["ending"]["winners"]]
                print("Winners:", [winner["name"] for winner in winners])
                return
            has_played |= "seat" in you
            if (
                game
                and game["phase"] == "turn"
                and game["seat"] == you.get("seat")
                and game["wait"]
            ):
                lowest = min(RANKS.index(card[0]) for card in you["held"][-1].split())
                trade = "swap" if "swap" in game["moves"] else "draw"
                move = trade if lowest < RANKS.index("6") else "keep"
                await socket.send_json({"type": "move", "turn": game["turn"], "move": move})


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    asyncio.run(play(*sys.argv[1:]))
