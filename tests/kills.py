"""Kill a busy server again and again, and hold it to everything that any phone ever saw.

Bots and clocks play on while phones reconnect, so a table need not come back where a phone left
it. Instead it may never come back behind that point, and never contradict what was seen before.
"""

import asyncio
import math
import time
from collections import Counter
from random import Random

import aiohttp
from msgspec import json

from cuckoo.engine.record import Record
from cuckoo.engine.rules import PRESETS
from tests.phones import PATIENCE, Phone

FLAGS = (
    "--pace=0.002",
    *(f"--limit={name}=100000" for name in ("messages", "requests", "new_tables")),
)
GAMES_PER_TABLE = 2
_HOUSE_RULES = {
    "lives": [1, 2],
    "clock": [0, 0, 1],
    "kings": ["block", "cancel", "stop"],
    "queens": ["normal", "deflect", "skip"],
    "ties": ["all", "redraw", "safe"],
    "final_tie": ["ask", "carry", "high_card", "replay"],
}
# A replay may not have these.
_TABLES_OWN = ("sip", "water", "water_break", "duel", "suspense", "last_life", "turn_up")
_HANG_UPS = (ConnectionError, aiohttp.ClientConnectionError)


class Memory:
    """All that the phones of one table have seen."""

    def __init__(self):
        self.seen = {}
        self.furthest = (0, 0)

    def agree(self, what, items):
        """A list may be seen to grow, and never to change."""
        known = self.seen.get(what, [])
        assert known[: len(items)] == items[: len(known)], f"{what} was {known}, and is {items}"
        self.seen[what] = max(known, items, key=len)

    def witness(self, phone, facts):
        game, you = phone.game, phone.you
        self.furthest = max(self.furthest, _progress(phone))
        self.agree("players", [(each["id"], each["name"]) for each in phone.table["players"]])
        self.agree(("ids", phone.token), you["players"])
        self.agree(("tally", phone.tally["games"]), [phone.tally])
        if phone.ending:
            self.agree(("ending", phone.ending["number"]), [phone.ending])
        if game:
            self.agree(("facts", game["number"], game["round"]), facts)
            self.agree(("game", game["turn"]), [game | {"wait": None}])
            self.agree(("hand", game["turn"], phone.token), [you.get("seat"), you.get("held")])
            if you.get("held"):
                self.agree(("dealt", game["number"], game["round"], you["seat"]), you["held"][:1])

    def check_record(self, number, record):
        game, (ending,) = Record.from_json(record).replay(), self.seen["ending", number]
        replayed = [game.over, len(game.showdowns), game.winners, game.lives, game.payout]
        shown = [True, *(ending[part] for part in ("rounds", "winners", "lives", "payout"))]
        assert replayed == shown, f"game {number} ended {shown}, and replays as {replayed}"
        assert ("facts", number, len(game.showdowns) + 1) not in self.seen, "a round is missing"
        for round, showdown in enumerate(game.showdowns, start=1):
            facts = _in_the_record(json.decode(json.encode(showdown.facts)))
            self.agree(("facts", number, round), facts)
            assert self.seen["facts", number, round] == facts, f"round {round} is cut short"
            for seat, hand in enumerate(showdown.dealt):
                self.agree(("dealt", number, round, seat), [hand])


def _progress(phone):
    if phone.game:
        return phone.game["number"], phone.game["turn"]
    return (phone.ending["number"], math.inf) if phone.ending else (0, 0)


def _in_the_record(facts):
    return [fact for fact in facts if fact["kind"] not in _TABLES_OWN]


class Party:
    """One table under random rules: bots, a host's phone with one or two seats, and latecomers."""

    def __init__(self, trial):
        self.trial, self.rng = trial, trial.rng
        self.code = None
        self.memory = Memory()
        self.phones = [Phone(trial.http, trial.server.url) for _ in range(self.rng.randint(2, 4))]

    @property
    def is_over(self):
        last_game = self.memory.furthest[0] >= GAMES_PER_TABLE or self.trial.is_closing
        return last_game and self.memory.furthest[1] == math.inf

    async def play(self):
        """Connect every phone, and play until the party is over or the server is gone."""
        before = Memory()
        before.seen, before.furthest = self.memory.seen.copy(), self.memory.furthest
        if self.code is None:
            await self._open()
        async with asyncio.TaskGroup() as group:
            for phone in self.rng.sample(self.phones, len(self.phones)):
                group.create_task(self.trial.until_killed(self._attend(phone, before)))

    async def _open(self):
        host, rng = self.phones[0], self.rng
        await host.host(
            *["Ada", "Bo"][: rng.randint(1, 2)],
            preset=rng.choice(list(PRESETS)),
            settings={name: rng.choice(values) for name, values in _HOUSE_RULES.items()},
            bots=rng.randint(1, 3),
        )
        self.code = host.code
        self.memory.witness(host, [])
        await host.socket.close()

    async def _attend(self, phone, before):
        await phone.visit(self.code)
        async with phone.socket:
            self._check_return(phone, before)
            message, facts, round, acted = phone.heard[-1], [], None, None
            while True:
                assert "error" not in message, message
                if phone.game and round != (phone.game["number"], phone.game["round"]):
                    facts, round = [], (phone.game["number"], phone.game["round"])
                facts = facts + _in_the_record(message.get("facts", []))
                self.memory.witness(phone, facts)
                if self.is_over:
                    return
                if acted != (acted := _progress(phone)):
                    await self._act(phone)
                phone.heard.clear()
                message = await phone.hear()

    def _check_return(self, phone, before):
        assert "error" not in phone.state, f"{self.code} is lost: {phone.error}"
        now = _progress(phone)
        assert now >= before.furthest, f"{self.code} went back from {before.furthest} to {now}"
        players, ids = (before.seen.get(what, []) for what in ("players", ("ids", phone.token)))
        assert len(phone.table["players"]) >= len(players), f"{self.code} lost one of {players}"
        assert len(phone.you["players"]) >= len(ids), f"a phone at {self.code} lost its seat"
        self.trial.counts["reconnections"] += bool(ids)

    async def _act(self, phone):
        game = phone.game
        if not phone.you["players"]:
            if self.rng.random() < 0.2:
                await phone.say("join", name=f"Guest {self.phones.index(phone)}")
        elif not game:
            if phone is self.phones[0]:
                await phone.say("start")
        elif phone.is_to_move and not self._dozes(phone):
            move = self.rng.choice(list(game["moves"]))
            await phone.say("move", turn=game["turn"], move=move)

    def _dozes(self, phone):
        """Some turns are left to the clock, on both sides of a kill."""
        # A shared phone and a final tie are given too long to wait for.
        is_brief = len(phone.you["players"]) == 1 and phone.game["phase"] == "turn"
        is_timed = is_brief and phone.table["rules"]["clock"]
        return is_timed and phone.game["turn"] % 16 == 0 and not self.trial.is_closing

    async def check_records(self):
        for number in range(1, self.memory.furthest[0] + 1):
            url = f"{self.trial.server.url}/{self.code}/games/{number}/record"
            async with self.trial.http.get(url, raise_for_status=True) as response:
                self.memory.check_record(number, await response.read())
            self.trial.counts["games"] += 1
        for what, items in self.memory.seen.items():
            if what[0] == "facts":
                self.trial.counts.update(rounds=1, facts=len(items))
                self.trial.counts["timeouts"] += sum(fact["kind"] == "timeout" for fact in items)


class Trial:
    """Keeps `tables` parties going on a `Server` that was started with `FLAGS`."""

    def __init__(self, server, http, tables, seed):
        self.server, self.http, self.rng = server, http, Random(seed)
        self.counts = Counter()
        self.is_killed = self.is_closing = False
        self.parties = [Party(self) for _ in range(tables)]
        self.finished = []

    async def kill_and_restart(self):
        async with asyncio.TaskGroup() as group:
            marks = [(party, party.memory.furthest) for party in self.parties]
            for place in range(len(self.parties)):
                group.create_task(self.until_killed(self._keep_busy(place)))
            if self.counts["kills"] % 5 == 4:
                fuse = self.rng.uniform(0, 0.05)  # While the phones are still coming back.
            else:
                await self._until_all_move_on(marks)
                fuse = self.rng.uniform(0, 0.4)
            # From a thread, so that the moment owes nothing to what the phones are doing.
            await asyncio.to_thread(self._kill_after, fuse)
        self.server.start()
        self.is_killed = False
        self.counts["kills"] += 1

    async def finish(self):
        """Play every game to its end, and check the record of each game that was ever played."""
        self.is_closing = True
        async with asyncio.TaskGroup() as group:
            for party in self.parties:
                group.create_task(party.play())
        for party in self.parties + self.finished:
            await party.check_records()
            self.counts["tables"] += 1

    async def until_killed(self, playing):
        try:
            await playing
        except _HANG_UPS:
            assert self.is_killed, "a running server hung up"

    async def _keep_busy(self, place):
        while not self.is_killed:
            await self.parties[place].play()
            if self.parties[place].is_over:
                self.finished.append(self.parties[place])
                self.parties[place] = Party(self)

    async def _until_all_move_on(self, marks):
        deadline = time.monotonic() + PATIENCE
        for party, mark in marks:
            while party.memory.furthest == mark:
                assert time.monotonic() < deadline, f"{party.code} is stuck at {mark}"
                await asyncio.sleep(0.01)

    def _kill_after(self, seconds):
        time.sleep(seconds)
        self.is_killed = True
        self.server.kill()
