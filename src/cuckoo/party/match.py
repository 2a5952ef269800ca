"""One game at a table: the engine's `Game`, with the party's drinks, predictions and bluffs.

A restart makes the same calls again from the log, so nothing here may depend on anything else.
"""

from itertools import starmap
from typing import Literal

from cuckoo.engine.game import Game
from cuckoo.engine.record import Record
from cuckoo.engine.rules import Sips, write_rules
from cuckoo.engine.view import Fact, Showdown
from cuckoo.party.roster import Player, Portrait
from cuckoo.party.story import (
    Bluff,
    Ending,
    FinishedGame,
    Prediction,
    Reveal,
    Story,
    awards,
    is_bluff,
    path_of,
)
from cuckoo.party.tally import Tally

MAX_ROUNDS = 2000  # Twenty hours of play, and well within the size of a record.
MAX_ASIDES = 1000  # Predictions and reactions saved in one round, which may last for ever.
_TURNS_PER_GAME = 1_000_000


class Match:
    def __init__(self, number: int, game: Game, players: list[Player], tally: Tally) -> None:
        self.number = number
        self.game = game
        self.players = players
        self.ids = [player.id for player in players]
        self.tally = tally
        self.round = 0
        self.turn = number * _TURNS_PER_GAME
        """Names the present moment, so that a late or doubled message can be told apart."""
        self.phase: Literal["turn", "tie", "reveal"] = "reveal"
        self.mover: Player | None = None
        self.buttons: dict[str, int | None] = {}
        """The moves to offer, and whom each one asks. They never depend on a hidden card."""
        self.facts: list[Fact] = []
        self.reveal: Reveal | None = None
        self.reveals: list[Reveal] = []
        self.predictions: dict[int, int] = {}
        self.asides = 0
        self._bluffs: dict[int, Bluff] = {}

    @property
    def is_done(self) -> bool:
        return self.game.over or len(self.reveals) == MAX_ROUNDS

    @property
    def takes_asides(self) -> bool:
        return self.phase == "turn" and self.asides < MAX_ASIDES

    def seat_of(self, player: Player) -> int | None:
        """The player's seat, if they were dealt into this round."""
        seat = self.ids.index(player.id) if player.id in self.ids else None
        return seat if seat in self.game.order else None

    def deal(self, now: float, deck: str = "") -> list[Fact]:
        facts = self.game.deal(deck)
        self.round, self.asides = self.round + 1, 0
        self.facts, self.predictions, self._bluffs = [], {}, {}
        if self.game.rules.sips != Sips.OFF and self.tally.drinks.offer_water(now):
            facts = [Fact("water_break"), *facts]
        return self._witness(facts, now)

    def play(self, move: str, now: float) -> list[Fact]:
        return self._witness(self.game.play(move), now)

    def predict(self, player: Portrait, seat: int) -> None:
        self.tally.of(player)  # A latecomer enters the tally here.
        self.predictions[player.id] = seat
        self.asides += 1

    def react(self, seat: int, reaction: str) -> None:
        self.asides += 1
        hand = self.game.held(seat)[-1]
        if is_bluff(reaction, hand):
            self._bluffs[seat] = Bluff(seat, reaction, hand)

    def _witness(self, facts: list[Fact], now: float) -> list[Fact]:
        game, seat = self.game, self.game.turn
        self.turn += 1
        if game.rules.sips != Sips.OFF:
            facts = [told for fact in facts for told in self._within_the_cap(fact, now)]
        self.facts += facts
        if seat is not None:
            self.phase, self.mover, self.buttons = "turn", self.players[seat], game.offered
        elif showdown := game.showdown:
            self.phase = "tie" if game.phase == "tie" else "reveal"
            self.mover, self.buttons = None, dict.fromkeys(game.moves)
            self.reveal = self._turn_up(showdown)
            if self.phase == "reveal":
                self.reveals.append(self.reveal)
                for standing in self.tally.players if self.predictions else ():
                    standing.predicted += self.predictions.get(standing.id) in showdown.losers
        return facts

    def _within_the_cap(self, fact: Fact, now: float) -> list[Fact]:
        if fact.kind != "sip" or fact.seat is None:
            return [fact]
        return self.tally.drinks.prompts(self.ids[fact.seat], fact, now)

    def _turn_up(self, showdown: Showdown) -> Reveal:
        return Reveal(
            round=self.round,
            dealer=showdown.dealer,
            facts=self.facts,
            dealt=showdown.dealt,
            hands=showdown.hands,
            lives=showdown.lives,
            drawn=showdown.drawn,
            losers=showdown.losers,
            paths=[path_of(showdown, loser) for loser in showdown.losers],
            bluffs=tuple(self._bluffs.values()),
            predictions=tuple(starmap(Prediction, self.predictions.items())),
        )

    def finish(self, reviewed: bool) -> FinishedGame:
        """Tell the game as it stands after its last whole round, and add it to the tally."""
        game, tally = self.game, self.tally
        winners = game.winners
        if game.rules.endless and self.reveals:
            winners = [seat for seat, lost in enumerate(game.losses) if lost == min(game.losses)]
        # A game that is stopped gives the stakes back.
        stake = (game.pot - tally.carried) // len(self.players) if game.over else 0
        if game.over:
            tally.carried, tally.stakes_waived = game.carried, game.stakes_waived
        tally.games = self.number
        for seat, (player, payout) in enumerate(zip(self.players, game.payout, strict=True)):
            standing = tally.of(player.portrait)
            standing.games += 1
            standing.wins += seat in winners
            standing.chips += payout - stake
        ending = Ending(
            number=self.number,
            rounds=len(self.reveals),
            players=[player.portrait for player in self.players],
            winners=winners,
            stopped=not game.over,
            lives=game.lives,
            losses=game.losses,
            payout=game.payout,
            carried=tally.carried,
            awards=awards(self.reveals),
            reviewed=reviewed,
        )
        story = Story(ending, write_rules(game.rules), game.pot, self.reveals)
        return FinishedGame(story, Record.of(game))
