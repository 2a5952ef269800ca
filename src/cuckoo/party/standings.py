"""A table's standings over its seasons, for whoever asks. They take no longer as games pile up."""

from msgspec import Struct
from msgspec.structs import asdict

from cuckoo.engine.rules import MAX_PLAYERS
from cuckoo.party.state import State
from cuckoo.party.story import Portrait
from cuckoo.party.tally import Season


class SeasonRow(Portrait):
    games: int
    wins: int
    chips: int
    losses: int
    predicted: int
    places: dict[int, int]
    screwed: dict[int, int]


class SeasonView(Struct):
    number: int
    games: int
    players: list[SeasonRow]  # The leader first.


def seasons(state: State) -> list[SeasonView]:
    """The present season comes first."""
    portraits = {player.id: asdict(player.portrait) for player in state.roster.everyone()}

    def view(season: Season) -> SeasonView:
        rows = [SeasonRow(**portraits[id], **asdict(it)) for id, it in season.standings.items()]
        return SeasonView(season.number, season.games, sorted(rows, key=_rank))

    return [view(season) for season in reversed(state.tally.seasons)]


def _rank(row: SeasonRow) -> tuple[int, ...]:
    """Wins come first, then chips, then the better places, and then the fewer games."""
    places = (-row.places.get(place, 0) for place in range(1, MAX_PLAYERS + 1))
    return -row.wins, -row.chips, *places, row.games
