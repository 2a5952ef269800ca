"""A table's state, and the flow of its games. Whatever changes it says so in its `outbox`.

Nothing here checks who is asking: `guests` and `host` do that, and `timers` acts when nobody does.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random, SystemRandom
from typing import Self

from cuckoo import bots
from cuckoo.engine.game import Game
from cuckoo.engine.kernel.score import starting_pot
from cuckoo.engine.rules import Rules, read_rules, write_rules
from cuckoo.engine.view import Fact
from cuckoo.party import log, pacing
from cuckoo.party.match import Match
from cuckoo.party.outbox import News, Outbox
from cuckoo.party.presence import Presence
from cuckoo.party.roster import Player, Roster
from cuckoo.party.story import Ending, Reveal
from cuckoo.party.tally import Tally


@dataclass
class House:
    """What all the tables of one server share."""

    pace: float = 1.0
    shelf: bots.Shelf = field(default_factory=bots.Shelf)
    rng: Random = field(default_factory=SystemRandom)  # For all but the cards.

    @cached_property
    def beats(self) -> dict[str, float]:
        return pacing.beats(self.pace)


class Table:
    def __init__(self, code: str, roster: Roster, house: House, now: float) -> None:
        self.code = code
        self.roster = roster
        self.rules = read_rules(roster.rules)
        self.house = house
        self.tally = Tally()
        self.match: Match | None = None
        self.ending: Ending | None = None
        self.last_reveal: Reveal | None = None
        self.outbox = Outbox()
        self._index_phones()

        self.presence = Presence(now)
        self.began = now
        """When the present turn, tie or reveal began."""
        self.opens = now
        """When the screens will have shown all that led up to it."""
        self.covered: set[int] = set()
        """Absent players who have already been waited for."""
        self.next_reaction: dict[str, float] = {}
        self.thinking: tuple[int, float] = (0, 0.0)
        """A turn, and how long a bot takes over it."""

    @classmethod
    def restored(
        cls, code: str, roster: Roster, entries: Iterable[log.Entry], house: House, now: float
    ) -> Self:
        """The table that saved this roster, and these entries from its last `Ended` on."""
        table = cls(code, roster, house, now)
        for entry in entries:
            match entry, table.match:
                case log.Ended(ending, reveal, tally), _:
                    table.ending, table.last_reveal, table.tally = ending, reveal, tally
                case log.Started(), _:
                    table._seat_match(entry)
                case log.Dealt(deck, at), Match() as match:
                    match.deal(at, deck)
                case log.Moved(move, at), Match() as match:
                    match.play(move, at)
                case log.Predicted(player, seat), Match() as match:
                    match.predict(player, seat)
                case log.Reacted(seat, reaction), Match() as match:
                    match.react(seat, reaction)
        return table

    # The roster

    def roster_changed(self) -> None:
        self.outbox.roster = True
        self._index_phones()
        self.outbox.parts.update(("table", "game"))
        self.outbox.keys.update(self.presence.connections)

    def _index_phones(self) -> None:
        self._phones = self.roster.by_phone()
        self.shared_phones = {key for key, held in self._phones.items() if len(held) > 1}

    def held_by(self, key: str | None) -> Sequence[Player]:
        return self._phones.get(key, ())

    def announce(self, kind: str, player: Player, text: str = "") -> None:
        self.outbox.news.append(News(kind, player.id, player.name, text))

    def set_rules(self, rules: Rules) -> None:
        self.rules, self.roster.rules = rules, write_rules(rules)

    def is_here(self, player: Player) -> bool:
        return self.presence.is_here(player.key) and not player.gone

    def is_host(self, key: str | None) -> bool:
        return any(player.id == self.roster.host for player in self.held_by(key))

    def is_playing(self, player: Player) -> bool:
        return self.match is not None and player.id in self.match.ids

    def has_expert(self, players: int) -> bool:
        return self.house.shelf.covers(self.rules, max(players, 2))

    def make_host(self, player: Player) -> None:
        self.roster.host = player.id
        self.announce("host", player)
        self.roster_changed()

    def hand_down(self, player: Player) -> None:
        """Move a seat that was given away to the phone that is waiting for it."""
        heir = self.roster.find(player.heir)
        player.key, player.alcohol_free = heir.key, heir.alcohol_free
        self.roster.players.remove(heir)
        self.covered.discard(player.id)
        if self.roster.host == heir.id:
            self.roster.host = player.id
        player.heir = None
        self.roster_changed()

    def _hand_down_seats(self, match: Match) -> None:
        for player in match.players:
            if player.heir is not None:
                self.hand_down(player)

    # Games

    @property
    def was_played(self) -> bool:
        return self.match is not None or self.tally.games > 0

    def start(self, now: float) -> None:
        players, tally = self.roster.players, self.tally
        started = log.Started(
            number=tally.games + 1,
            players=[player.id for player in players],
            rules=write_rules(self.rules),
            dealer=self.house.rng.randrange(len(players)),
            pot=starting_pot(self.rules, len(players), tally.carried, tally.stakes_waived),
        )
        self.outbox.entries.append(started)
        self.outbox.parts.update(("ending", "reveal"))
        self.roster.in_lobby, self.roster.paused, self.roster.twin = False, False, None
        self.roster_changed()
        self.deal(self._seat_match(started), now)

    def _seat_match(self, started: log.Started) -> Match:
        by_id = {player.id: player for player in self.roster.players}
        players = [by_id[id] for id in started.players]
        names, rules = [player.name for player in players], read_rules(started.rules)
        game = Game(names, rules, dealer=started.dealer, pot=started.pot)
        self.match = Match(started.number, game, players, self.tally)
        self.ending = self.last_reveal = None
        return self.match

    def deal(self, match: Match, now: float) -> None:
        self._hand_down_seats(match)
        facts = match.deal(now)
        self.outbox.entries.append(log.Dealt(match.game.deck, now))
        self.outbox.keys.update(self.presence.connections)
        if facts[0].kind == "water_break":
            self.outbox.parts.add("table")  # A long evening has its own advice.
        self.opens = now
        self._show(match, facts, now)

    def play(self, match: Match, move: str, now: float) -> None:
        facts = match.play(move, now)
        self.outbox.entries.append(log.Moved(move, now))
        for seat in match.game.new_hands:
            self.outbox.keys.add(match.players[seat].key)
        self.outbox.keys |= self.shared_phones
        self._show(match, facts, now)

    def play_as_bot(self, match: Match, now: float) -> None:
        """Move for a bot, or stand in for a person."""
        player, game = match.mover, match.game
        assert player is not None
        bot = player.bot or "steady"
        if bot == "expert" and not self.has_expert(len(game.order)):
            bot = "steady"
        if player.is_person:
            self.announce("stand_in", player)
        move = bots.choose(bot, game.view(game.turn), self.house.rng, self.house.shelf)
        self.play(match, move, now)

    def _show(self, match: Match, facts: list[Fact], now: float) -> None:
        beats = self.house.beats
        self.began = now
        self.opens = max(self.opens, now)
        for fact in facts:
            self.opens += beats[fact.kind]
        self.outbox.facts += facts
        self.outbox.parts.add("game")
        if match.phase != "turn":
            self.outbox.parts.add("reveal")
            if match.predictions:
                self.outbox.parts.add("tally")

    def restart_turn(self, now: float) -> None:
        """After a break, whoever is to move gets their whole time again."""
        self.began = self.opens = now
        self.outbox.parts.add("game")

    def move_on(self, match: Match, now: float) -> None:
        """Leave a reveal, for the next deal or the end."""
        if match.is_done:
            self.finish(match)
        else:
            self.deal(match, now)

    def finish(self, match: Match) -> None:
        finished = match.finish(reviewed=self.has_expert(len(match.players)))
        self.match, self.ending = None, finished.story.ending
        self.last_reveal = match.reveals[-1] if match.reveals else None
        self.outbox.finished.append(finished)
        self.outbox.entries.append(log.Ended(self.ending, self.last_reveal, self.tally.copy()))
        self.outbox.parts.update(("ending", "reveal", "tally"))
        self.roster.players = [player for player in self.roster.players if not player.gone]
        self.roster.paused = False
        self._hand_down_seats(match)
        self.roster_changed()
