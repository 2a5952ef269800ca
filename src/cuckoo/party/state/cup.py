"""An evening of short games for points, and then a duel between the best two.

This is a stored format, as part of `State`.
"""

from collections.abc import Collection
from random import Random

from msgspec import Struct

from cuckoo.engine.cards import strength
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import Rules
from cuckoo.party.protocol.story import Ending
from cuckoo.party.state import twists

FINALISTS = 2


class Cup(Struct, omit_defaults=True):
    games: int  # Before the final.
    twists: list[str]  # The next comes first. One that is played goes to the back.
    played: int = 0
    # By player.
    points: dict[int, int] = {}
    gained: dict[int, int] = {}  # In the latest game.
    cuts: list[dict[int, str]] = []  # The cards that settled a tie for the final.
    finalists: list[int] = []
    substitutes: dict[int, int] = {}  # The finalist who left, by whoever took their place.
    winners: list[int] = []
    twist: str | None = None  # Of the game that is being played, or is next.

    @property
    def is_final(self) -> bool:
        return self.played >= self.games

    def rules(self, chosen: Rules, players: int) -> Rules:
        if self.is_final:
            return twists.final(chosen)
        if self.played:
            return twists.twisted(chosen, self.twist, players)
        return twists.short(chosen, players)

    def count(self, ending: Ending) -> None:
        ids = [player.id for player in ending.players]
        if self.is_final:
            self.gained, self.winners = {}, [ids[seat] for seat in ending.winners]
            return
        self.played += 1
        self.gained = dict(zip(ids, ending.lives, strict=True))
        for id, eggs in self.gained.items():
            self.points[id] = self.points.get(id, 0) + eggs
        if self.twist:
            self.twists.remove(self.twist)
            self.twists.append(self.twist)

    def prepare(self, chosen: Rules, present: Collection[int], rng: Random) -> None:
        """Fit the next game to whoever is at the table now."""
        fitting = (it for it in self.twists if twists.fits(chosen, it, len(present)))
        self.twist = None if self.is_final or not self.played else next(fitting, None)
        if self.is_final and not self._has_the_best_two(present):
            left = [id for id in self.finalists if id not in present]
            # Nobody has to cut again for a place because their rival has gone.
            self.finalists = [id for id in self.finalists if left and id in present]
            kept = len(self.finalists)
            self._choose_finalists(chosen, present, rng)
            self.substitutes = dict(zip(self.finalists[kept:], left, strict=False))

    def _has_the_best_two(self, present: Collection[int]) -> bool:
        best = sorted((self.points.get(id, 0) for id in present), reverse=True)[:FINALISTS]
        return [self.points.get(id, 0) for id in self.finalists if id in present] == best

    def _choose_finalists(self, rules: Rules, present: Collection[int], rng: Random) -> None:
        """Those who tie for a place each take a card, as children would, and the highest is in."""
        cards = list(pack_of(rules).names.values())
        scores = {id: self.points.get(id, 0) for id in present if id not in self.finalists}
        self.cuts = []
        while scores and (places := FINALISTS - len(self.finalists)):
            ranked = sorted(scores, key=scores.__getitem__, reverse=True)
            if len(ranked) <= places or scores[ranked[places - 1]] > scores[ranked[places]]:
                self.finalists += ranked[:places]
                break
            line = scores[ranked[places]]
            self.finalists += [id for id in ranked if scores[id] > line]
            tied = [id for id in scores if scores[id] == line]
            self.cuts.append(cut := dict(zip(tied, rng.sample(cards, len(tied)), strict=True)))
            scores = {id: strength(rules, card) for id, card in cut.items()}
