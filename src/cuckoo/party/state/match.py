"""One game at a table: the engine's `Game`, with its seats, drinks, predictions and bluffs.

A match changes only by `apply`, one log entry at a time, so a restart that applies the same
entries gets the same match.
"""

from collections.abc import Iterable, Sequence
from itertools import starmap
from typing import Self

from msgspec.structs import replace

from cuckoo.engine.game import Game
from cuckoo.engine.paths import arrivals, path
from cuckoo.engine.rules import Sips, read_rules
from cuckoo.engine.view import Fact, Showdown
from cuckoo.party.protocol.story import (
    Bluff,
    Ending,
    FinishedGame,
    Play,
    Portrait,
    Prediction,
    Reveal,
)
from cuckoo.party.protocol.updates import Phase
from cuckoo.party.show.award_counts import is_bluff
from cuckoo.party.show.awards import awards
from cuckoo.party.show.last_lives import at_stake, one_by_one
from cuckoo.party.show.played_round import PlayedRound
from cuckoo.party.state import log

MAX_ROUNDS = 2000  # Twenty hours of play, and well within the size of a record.
# Predictions, faces and reactions saved in one round, which may last for ever.
MAX_INTERJECTIONS = 1000
_TURNS_PER_GAME = 1_000_000


class Match:
    def __init__(self, start: log.Checkpoint, game: Game) -> None:
        self._start = start
        self.number = start.number
        self.game = game
        self.seats = start.seats
        self.players = [seat.player for seat in self.seats]
        self.drinks = start.drinks
        extra = tuple(lives - game.rules.lives for lives in start.first_lives)
        self.extra_lives = extra if any(extra) else ()
        """By seat, if anybody began with some."""
        self.predicted, self.said = start.predicted, start.commentator.said
        self.round = game.rounds
        self.turn = start.number * _TURNS_PER_GAME + start.steps
        """Names the present moment, so that a late or doubled message can be told apart."""
        self.phase: Phase = "reveal"
        self.seat_to_move: int | None = None
        self.buttons: dict[str, int | None] = {}
        """The moves to offer, and whom each one asks. They never depend on a hidden card."""
        self.facts: list[Fact] = []
        self.reveal = start.reveal
        """The latest round whose cards were turned up."""
        self.rounds: list[tuple[Reveal, Play]] = []
        """The whole rounds since the last checkpoint."""
        self._at_stake: set[int] = set()
        self._clear_round()

    def _clear_round(self) -> None:
        self.faces = ("",) * len(self.seats)
        self.predictions: dict[int, int] = {}
        self.open_calls: tuple[Prediction, ...] = ()
        """The predictions of those with no card. Any other would hint at one, so it is secret."""
        self._bluffs: dict[int, Bluff] = {}
        self._stand_ins: tuple[int, ...] = ()
        self._unchosen: tuple[int, ...] = ()
        self._moves = self._interjections = 0

    @classmethod
    def restored(cls, entries: Iterable[str]) -> Self:
        start, *rest = map(log.read_entry, entries)
        if not isinstance(start, log.Checkpoint):
            raise ValueError("the log does not begin with a checkpoint")
        names = [""] * len(start.seats)
        match = cls(start, Game.resumed(names, read_rules(start.rules), start.pot, start.position))
        for entry in rest:
            match.apply(entry)
        return match

    @property
    def is_done(self) -> bool:
        return self.game.over or self.game.rounds == MAX_ROUNDS

    @property
    def last_whole_reveal(self) -> Reveal | None:
        return self.rounds[-1][0] if self.rounds else self._start.reveal

    @property
    def takes_interjections(self) -> bool:
        return self.phase == "turn" and self._interjections < MAX_INTERJECTIONS

    def seat_of(self, player: int) -> int | None:
        return self.players.index(player) if player in self.players else None

    def is_dealt_in(self, player: int) -> bool:
        return self.seat_of(player) in self.game.order

    def apply(self, entry: log.Entry) -> list[Fact]:
        """Returns what everyone saw. A `Dealt` with no deck is a fresh shuffle, and is given it."""
        match entry:
            case log.Moved(move, now, by_stand_in):
                if self.seat_to_move is not None and (by_stand_in or self.game.is_fixed):
                    self._unchosen += (self.seat_to_move,)
                facts = self.game.play(move)
                self._stand_ins += (self._moves,) * by_stand_in
                self._moves += 1
                return self._witness(facts, now)
            case log.Dealt(deck, now):
                self._at_stake = at_stake(self.game)
                facts = self.game.deal(deck)
                entry.deck = self.game.deck
                self._clear_round()
                self.round, self.facts = self.round + 1, []
                if self._is_duel and self.reveal and sum(map(bool, self.reveal.dealt)) > 2:
                    facts = [facts[0], Fact("duel", seats=tuple(self.game.order)), *facts[1:]]
                if self.game.rules.sips != Sips.OFF and self.drinks.offer_water(now):
                    facts = [Fact("water_break"), *facts]
                return self._witness(facts, now)
            case log.Predicted(player, seat):
                self.predictions[player] = seat
                if not self.is_dealt_in(player):
                    self.predicted.setdefault(player, 0)  # A latecomer enters the tally here.
                    others = (call for call in self.open_calls if call.player != player)
                    self.open_calls = (*others, Prediction(player, seat))
                self._interjections += 1
            case log.Reacted(seat, reaction):
                self._note_any_bluff(seat, reaction)
                self._interjections += 1
            case log.Faced(seat, face):
                self.faces = (*self.faces[:seat], face, *self.faces[seat + 1 :])
                if face:
                    self._note_any_bluff(seat, face)
                self._interjections += 1
            case log.Reseated(seat, sitter):
                self.seats[seat] = sitter
                self.players = [each.player for each in self.seats]
        return []

    def checkpoint(self) -> log.Checkpoint:
        """Between rounds: all that a restart needs, once `rounds` have been shelved."""
        steps = self.turn % _TURNS_PER_GAME
        self._start = replace(
            self._start, position=self.game.position, steps=steps, reveal=self.reveal
        )
        self.rounds = []
        return self._start

    def finish(self, players: Sequence[Portrait], carried: int) -> FinishedGame:
        """The game as it stands after its last whole round. `carried` came into it."""
        game, start = self.game, self._start
        stopped = not game.over
        if stopped:
            game.end()
        ending = Ending(
            number=self.number,
            rounds=game.rounds,
            players=list(players),
            winners=game.winners,
            places=game.places,
            stopped=stopped,
            lives=game.lives,
            losses=game.losses,
            payout=game.payout,
            carried=carried if stopped else game.carried,
            awards=awards(start.counts),
            pack=game.rules.pack.name.lower(),
        )
        lives = start.first_lives if self.extra_lives else None
        return FinishedGame(
            ending,
            start.rules,
            start.pot,
            start.first_dealer,
            lives,
            game.stakes_waived,
            start.counts.screwed,
        )

    @property
    def _is_duel(self) -> bool:
        return len(self.game.order) == 2 < len(self.seats)

    def _note_any_bluff(self, seat: int, show: str) -> None:
        hand, is_face_up = self.game.held(seat)[-1], bool(self.game.face_up[seat])
        if is_bluff(self.game.rules, show, hand, is_face_up):
            self._bluffs[seat] = Bluff(seat, show, hand)

    def _witness(self, facts: list[Fact], now: float) -> list[Fact]:
        game = self.game
        self.turn, self.seat_to_move = self.turn + 1, game.turn
        if game.rules.sips != Sips.OFF:
            facts = [told for fact in facts for told in self._as_prompts(fact, now)]
        if game.phase != "turn":
            facts = self._drawn_out(facts)
        self.facts += facts
        if game.phase == "turn":
            self.phase, self.buttons = "turn", game.offered
        elif showdown := game.showdown:
            self.phase = "tie" if game.phase == "tie" else "reveal"
            self.buttons = dict.fromkeys(game.moves)
            self.reveal = self._turn_up(showdown)
            if self.phase == "reveal":
                self._close_round(self.reveal)
        return facts

    def _drawn_out(self, facts: list[Fact]) -> list[Fact]:
        kinds, showdown = [fact.kind for fact in facts], self.game.showdown
        if "showdown" not in kinds or not showdown:
            return facts
        at = kinds.index("showdown")
        if self._is_duel:
            lead_up = [Fact("suspense")]
        else:
            lead_up = one_by_one(self.game, self._at_stake, self.facts + facts[:at], showdown.hands)
        return [*facts[:at], *lead_up, *facts[at:]]

    def _as_prompts(self, fact: Fact, now: float) -> list[Fact]:
        """Bots do not drink, and a person's sips past the hourly cap are water."""
        if fact.kind != "sip" or fact.seat is None:
            return [fact]
        seat = self.seats[fact.seat]
        return [] if seat.by_bot else self.drinks.prompts(seat.player, fact, now)

    def _turn_up(self, showdown: Showdown) -> Reveal:
        moved = arrivals(showdown.facts)
        return Reveal(
            round=self.round,
            dealer=showdown.dealer,
            facts=self.facts.copy(),
            dealt=showdown.dealt,
            hands=showdown.hands,
            lives=showdown.lives,
            drawn=showdown.drawn,
            losers=showdown.losers,
            beaten=showdown.beaten,
            paths=[path(moved, loser) for loser in showdown.losers],
            bluffs=tuple(self._bluffs.values()),
            predictions=tuple(starmap(Prediction, self.predictions.items())),
            faces=self.faces if any(self.faces) else (),
        )

    def _close_round(self, reveal: Reveal) -> None:
        self.rounds.append((reveal, Play(*self.game.history[-1], self._stand_ins)))
        round, counts = PlayedRound(self.game.rules, reveal, self._unchosen), self._start.counts
        reveal.comment = self._start.commentator.comment(round, counts)
        counts.add(round, self.players)
        for player, seat in self.predictions.items():
            self.predicted[player] = self.predicted.get(player, 0) + (seat in round.losers)
