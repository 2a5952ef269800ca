"""A table's standings over its seasons, for whoever asks. They take no longer as games pile up."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict

from cuckoo.engine.rules import MAX_PLAYERS
from cuckoo.party.protocol.story import Portrait
from cuckoo.party.state.saved import State
from cuckoo.party.state.tally import Season, Standing


class SeasonRow(Portrait):
    games: int
    wins: int
    cups: int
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
    return _views(state, reversed(state.tally.seasons))


def all_time(state: State) -> SeasonView:
    """Every season as one, which has the number 0."""
    whole = Season(number=0)
    for season in state.tally.seasons:
        whole.games += season.games
        for id, standing in season.standings.items():
            whole.standings.setdefault(id, Standing()).add(standing)
    return _views(state, [whole])[0]


def _views(state: State, seasons: Iterable[Season]) -> list[SeasonView]:
    portraits = {player.id: asdict(player.portrait) for player in state.roster.everyone()}

    def view(season: Season) -> SeasonView:
        rows = [SeasonRow(**portraits[id], **asdict(it)) for id, it in season.standings.items()]
        return SeasonView(season.number, season.games, sorted(rows, key=_rank))

    return [view(season) for season in seasons]


def _rank(row: SeasonRow) -> tuple[int, ...]:
    """Cups come first, then wins, chips, the better places, and then the fewer games."""
    places = (-row.places.get(place, 0) for place in range(1, MAX_PLAYERS + 1))
    return -row.cups, -row.wins, -row.chips, *places, row.games
