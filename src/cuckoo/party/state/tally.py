"""The scores that a table keeps from game to game. Sips are never counted here."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, field
from msgspec.structs import asdict

from cuckoo.party.protocol.story import FinishedGame


class Standing(Struct, omit_defaults=True):
    games: int = 0
    wins: int = 0
    cups: int = 0
    chips: int = 0  # Winnings less stakes.
    losses: int = 0  # In endless games.
    predicted: int = 0
    places: dict[int, int] = {}  # How often they came first, second and so on.
    screwed: dict[int, int] = {}  # How many losing hands they forced on each player.

    def add(self, other: "Standing") -> None:
        for name, counted in asdict(other).items():
            if isinstance(counted, dict):
                for key, count in counted.items():
                    _add(getattr(self, name), key, count)
            else:
                setattr(self, name, getattr(self, name) + counted)


class Season(Struct, omit_defaults=True):
    number: int = 1
    games: int = 0
    standings: dict[int, Standing] = {}  # By player.


class Tally(Struct, omit_defaults=True):
    """The evening so far, and the seasons: the last of them is the present one."""

    evening: int = 1
    began_at: float | None = None  # The evening's first deal.
    games: int = 0
    carried: int = 0
    stakes_waived: bool = False
    standings: dict[int, Standing] = {}  # By player.
    said: dict[str, int] = {}  # How often the cuckoo has used each kind of line.
    mood: int = 0
    seasons: list[Season] = field(default_factory=lambda: [Season()])

    @property
    def season(self) -> Season:
        return self.seasons[-1]

    def scorers(self) -> set[int]:
        return {id for season in self.seasons for id in season.standings}

    def count(self, game: FinishedGame, predicted: Mapping[int, int]) -> None:
        """A game that was called off before its first showdown does not count."""
        ending = game.ending
        if not ending.rounds:
            return
        self.games += 1
        self.season.games += 1
        # A game that is stopped gives the stakes back.
        stake = 0 if ending.stopped else (game.pot - self.carried) // len(ending.players)
        if not ending.stopped:
            self.carried, self.stakes_waived = ending.carried, game.stakes_waived
        for seat, player in enumerate(ending.players):
            for standing in self._standings_of(player.id):
                standing.games += 1
                standing.wins += seat in ending.winners
                standing.chips += ending.payout[seat] - stake
                standing.losses += ending.losses[seat] if game.rules["endless"] else 0
            record = self.season.standings[player.id]
            if ending.winners:  # A game that nobody won places nobody.
                _add(record.places, ending.places[seat], 1)
            for victim, count in game.screwed.get(seat, {}).items():
                _add(record.screwed, ending.players[victim].id, count)
        for id, count in predicted.items():
            for standing in self._standings_of(id):
                standing.predicted += count

    def count_cup(self, winners: Iterable[int]) -> None:
        for id in winners:
            for standing in self._standings_of(id):
                standing.cups += 1

    def date_evening(self, now: float) -> None:
        """The earliest date stands, so a clock that was fast and is set back leaves no mark."""
        self.began_at = now if self.began_at is None else min(self.began_at, now)

    def begin_evening(self) -> None:
        self.began_at, self.said = None, {}
        if self.games:
            self.evening, self.games, self.standings = self.evening + 1, 0, {}

    def begin_season(self) -> None:
        if self.season.games:
            self.begin_evening()
            self.seasons.append(Season(self.season.number + 1))
            self.carried, self.stakes_waived = 0, False

    def _standings_of(self, id: int) -> Iterator[Standing]:
        for standings in (self.standings, self.season.standings):
            yield standings.setdefault(id, Standing())


def _add(counts: dict[int, int], key: int, count: int) -> None:
    counts[key] = counts.get(key, 0) + count
