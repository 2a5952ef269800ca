"""What lies behind a table's entrance: its state, who is there, and the flow of its games.

Nothing here checks who is asking: `guests` and `host` do that, and `timers` acts when nobody does.
Nor does anything here say what it changed: `Table` and `Audience` see that for themselves.
"""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from itertools import dropwhile
from typing import get_args

from msgspec import Struct

from cuckoo import bots
from cuckoo.engine.game import Game
from cuckoo.engine.kernel.score import starting_pot
from cuckoo.engine.rules import PackName, Rules, as_played, most_players, read_rules, write_rules
from cuckoo.engine.view import Fact
from cuckoo.party.protocol.errors import RefusalError
from cuckoo.party.protocol.events import Caller, Phone, Recalled
from cuckoo.party.protocol.messages import Face, PlayOut
from cuckoo.party.protocol.updates import News, NewsKind
from cuckoo.party.show.commentator import Commentator
from cuckoo.party.state import log, pacing
from cuckoo.party.state.cup import Cup
from cuckoo.party.state.journal import Journal
from cuckoo.party.state.match import Match
from cuckoo.party.state.presence import Presence
from cuckoo.party.state.roster import Player
from cuckoo.party.state.saved import State
from cuckoo.party.state.supplies import Supplies

STAND_IN = "steady"
_ENDS_TRADING = ("suspense", "last_life", "showdown")
_BOTS_WITH_FACES = 0.2
ROUNDS_PER_CHECKPOINT = 25  # So that reopening even the longest game replays only a few rounds.


class Claim(Struct):
    """A phone's "That's me", while it waits for an answer."""

    id: int
    caller: Caller
    phone: Phone
    player: Player
    lender: Player | None = None  # Whose phone is asking, if it is playing already.
    judges: set[Phone | None] = set()
    refused_at: float | None = None


class LastLook(Struct):
    """Whoever has just moved on a passed phone sees what they hold, before any cards turn."""

    seat: int
    showdown: float  # The seconds of facts that wait for it.
    is_over: bool = False


class Gathering:
    def __init__(
        self, code: str, supplies: Supplies, state: State, entries: Sequence[str], now: float
    ) -> None:
        self.code = code
        self.supplies = supplies
        self.state = state
        self.roster = state.roster
        self.rules = as_played(read_rules(state.rules))
        self.match = Match.restored(entries) if entries else None
        self.journal = Journal(len(entries))
        self.presence = Presence(now)

        self.is_deleted = False

        self.facts: list[Fact] = []
        self.news: list[News] = []
        """With `facts`, what has happened since the audience was last told."""
        self.recalls: list[Recalled] = []

        self.turn_began = now
        """When the present turn, tie or reveal began, or the break between two games."""
        self.shown_at = now
        """When the screens will have shown all that led up to it."""
        self.last_look: LastLook | None = None
        """If the latest move had one. `shown_at` allows for it."""
        self.thinking = 0.0
        """How long a bot takes over this turn. It never depends on the cards: that would tell."""
        self.planned = 0, ""
        """A turn, and the move that a bot has thought out for it."""
        self.fast_forward: PlayOut | None = None
        """The host's wish, while the bots finish the game at once."""
        self.waited_for: set[int] = set()
        """Players who are away, and have had their one wait for a stand-in."""
        self.host_idle_since = now
        self.claims: dict[Phone, Claim] = {}
        self.next_reaction: dict[Phone, float] = {}
        self._seat_players()

    @property
    def cup(self) -> Cup | None:
        """One that has yet to be won."""
        cup = self.state.cup
        return None if cup is None or cup.winners else cup

    @property
    def in_force(self) -> Rules:
        """Those of the game that is being played, or is next. `rules` are the table's own."""
        if self.match:
            return self.match.game.rules
        return self.cup.rules(self.rules, len(self.roster.circle)) if self.cup else self.rules

    @property
    def pace(self) -> float:
        return self.supplies.pace * pacing.HOST_PACES[self.state.pace]

    @property
    def beats(self) -> dict[str, int]:
        has_pack = self.in_force.pack != PackName.STANDARD
        return (self.supplies.pack_beats if has_pack else self.supplies.beats)[self.state.pace]

    def announce(self, kind: NewsKind, player: Player, text: str = "") -> None:
        self.news.append(News(kind, player.id, player.name, text))

    def take_events(self) -> tuple[list[Fact], list[News]]:
        events, self.facts, self.news = (self.facts, self.news), [], []
        return events

    def set_rules(self, rules: Rules) -> None:
        """What a pack overrules is kept, and is there again when ordinary cards come back."""
        self.rules, self.state.rules = as_played(rules), write_rules(rules)

    def must_think(self, player: Player, match: Match) -> bool:
        """Whether this is a bot that has no playbook to look its move up in."""
        if not (player.bot and bots.BOTS[player.bot].needs_playbook):
            return False
        return not self.supplies.shelf.covers(match.game.rules, len(match.game.order))

    def make_host(self, player: Player, now: float, on_loan: bool = False) -> None:
        roster = self.roster
        lender = roster.usual_host if on_loan else None
        roster.host, roster.lent_by = player.id, None if lender == player.id else lender
        self.host_idle_since = now
        self.announce("host", player)

    def judge_of(self, claim: Claim) -> Player | None:
        """Whom to ask, of those who are here and can agree: somebody else, and best the host."""
        here = filter(self.presence.is_here, self.roster.circle)
        judges = (player for player in here if player.phone in claim.judges)
        host = self.roster.host
        return max(judges, key=lambda it: (it is not claim.player, it.id == host), default=None)

    # Seats

    @property
    def mover(self) -> Player | None:
        seat = self.match.seat_to_move if self.match else None
        return None if seat is None else self.seated[seat]

    def seat_of(self, player: Player) -> int | None:
        return self.match.seat_of(player.id) if self.match else None

    def reseat(self, seat: int, player: Player) -> None:
        """Put a player in a seat of the game, or note that a bot now plays it, or no longer."""
        self.apply(log.Reseated(seat, log.Seat(player.id, not player.is_person)))
        self._seat_players()

    def _seat_players(self) -> None:
        by_id = {player.id: player for player in self.roster.circle}
        self.seated = [by_id[id] for id in self.match.players] if self.match else []
        """The player in each seat of the game."""

    @property
    def looker(self) -> Player | None:
        return self.seated[self.last_look.seat] if self.match and self.last_look else None

    # Games

    def check_numbers(self) -> None:
        if len(self.roster.circle) < 2:
            raise RefusalError("too_few")
        if len(self.roster.circle) > most_players(self.rules):
            raise RefusalError("too_many", count=most_players(self.rules))

    def prepare_cup(self) -> None:
        if self.cup and not self.match:
            self.cup.prepare(self.rules, [it.id for it in self.roster.circle], self.supplies.rng)

    def start(self, now: float) -> None:
        self.check_numbers()
        self.prepare_cup()
        state, tally = self.state, self.state.tally
        rules, players = self.in_force, self.roster.circle
        if self.cup and self.cup.is_final:
            players = [player for player in players if player.id in self.cup.finalists]
        seed = None if self.supplies.seed is None else self.supplies.seed + state.last_game
        pot = starting_pot(rules, len(players), tally.carried, tally.stakes_waived)
        lives = [player.starting_lives(rules) for player in players]
        game = Game([it.name for it in players], rules, seed=seed, pot=pot, lives=lives)
        state.last_game += 1
        state.last_used = now
        state.twin, state.paused = None, False
        state.clear_podium()
        if not tally.said:
            tally.mood = self.supplies.rng.randrange(1000)
        start = log.Checkpoint(
            number=state.last_game,
            seats=[log.Seat(player.id, not player.is_person) for player in players],
            rules=write_rules(game.rules),
            pot=pot,
            first_dealer=game.first_dealer,
            first_lives=game.first_lives,
            position=game.position,
            drinks=deepcopy(state.drinks),
            commentator=Commentator(tally.mood, dict(tally.said)),
        )
        self.journal.note(start)
        self.match = Match(start, game)
        self._seat_players()
        self._deal(self.match, now)

    def apply(self, entry: log.Entry) -> list[Fact]:
        """Every change to the game is made here, so none can miss the log."""
        assert self.match is not None
        facts = self.match.apply(entry)
        self.journal.note(entry)
        return facts

    def play(self, move: str, now: float, by_stand_in: bool = False) -> None:
        self._show(self.apply(log.Moved(move, now, by_stand_in)), now)

    def play_and_look(self, seat: int, move: str, now: float) -> None:
        facts = self.apply(log.Moved(move, now))
        self._show(facts, now)
        showdown = dropwhile(lambda fact: fact.kind not in _ENDS_TRADING, facts)
        self.last_look = LastLook(seat, self._seconds_for(showdown))
        self.shown_at += pacing.LAST_LOOK

    @property
    def look_ends(self) -> float | None:
        look = self.last_look
        return None if look is None or look.is_over else self.shown_at - look.showdown

    def end_look(self, now: float) -> None:
        """Nobody waits for the part of it that was not used."""
        if self.last_look and (ends := self.look_ends) is not None:
            self.shown_at -= min(max(0, ends - now), pacing.LAST_LOOK)
            self.last_look.is_over = True

    def play_as_bot(self, match: Match, now: float) -> None:
        """Move for a bot, or stand in for a person."""
        player, game = self.mover, match.game
        assert player is not None
        bot = player.bot if player.bot and not self.must_think(player, match) else STAND_IN
        if player.is_person:
            self.announce("stand_in", player)
        turn, move = self.planned
        if turn != match.turn:
            move = bots.choose(bot, game.view(game.turn), self.supplies.rng, self.supplies.shelf)
        self.play(move, now, by_stand_in=not player.bot)

    def restart_turn(self, now: float) -> None:
        """After a break, whoever is to move gets their whole time again.

        What the screens are still showing is not cut short.
        """
        self.turn_began, self.shown_at = now, max(self.shown_at, now)

    def set_back(self, seconds: float) -> None:
        """The clock has gone back. So do the moments that a new start of each wait leaves alone."""
        self.shown_at -= seconds
        self.host_idle_since -= seconds
        self.next_reaction.clear()
        for claim in self.claims.values():
            if claim.refused_at is not None:
                claim.refused_at -= seconds

    def move_on(self, match: Match, now: float) -> None:
        """Leave a reveal, for the next deal or the end."""
        if match.is_done:
            self.finish(match, now)
        else:
            self._deal(match, now)

    def finish(self, match: Match, now: float) -> None:
        state, portraits = self.state, [player.portrait for player in self.seated]
        finished = match.finish(portraits, state.tally.carried)
        state.tally.count(finished, match.predicted)
        state.tally.said = match.said
        if finished.ending.stopped:
            state.cup = None
        elif cup := self.cup:
            cup.count(finished.ending)
            state.tally.count_cup(cup.winners)
        state.ending, state.last_reveal = finished.ending, match.last_whole_reveal
        state.drinks, state.paused = match.drinks, False
        self.journal.shelve(match.number, match.rounds)
        self.journal.close(finished, state.tally, now)
        for player in self.seated:
            if player.gone:
                self.roster.let_out(player)
        self.match, self.seated, self.host_idle_since = None, [], now
        self.fast_forward, self.turn_began = None, now

    def _deal(self, match: Match, now: float) -> None:
        if len(match.rounds) >= ROUNDS_PER_CHECKPOINT:
            self.journal.shelve(match.number, match.rounds)
            self.journal.note(match.checkpoint())
        self.state.tally.date_evening(now)
        self.shown_at = now
        self._show(self.apply(log.Dealt("", now)), now)
        for seat in match.game.order if match.phase == "turn" else ():
            # By luck alone: a face that had anything to do with the card would be a tell.
            if self.seated[seat].bot and self.supplies.rng.random() < _BOTS_WITH_FACES:
                self.apply(log.Faced(seat, self.supplies.rng.choice(get_args(Face))))

    def _show(self, facts: list[Fact], now: float) -> None:
        self.end_look(now)
        self.turn_began, self.last_look = now, None
        self.shown_at = max(self.shown_at, now) + self._seconds_for(facts)
        self.facts += facts
        if (mover := self.mover) and not self.presence.is_here(mover):
            self.thinking = self.supplies.rng.uniform(*pacing.THINKING) * self.pace

    def _seconds_for(self, facts: Iterable[Fact]) -> float:
        return sum(pacing.lengths(list(facts), self.beats))
