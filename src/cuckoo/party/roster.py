"""Who sits at a table, and under which rules. It is saved whole whenever it changes."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from cuckoo.engine.rules import MAX_PLAYERS, Value
from cuckoo.party.errors import RefusalError


class Portrait(Struct):
    """What is remembered of a player after they have left."""

    id: int
    name: str
    look: int


class Player(Portrait, omit_defaults=True):
    key: str | None = None  # The hash of the token that holds this seat.
    bot: str | None = None
    gone: Literal["left", "removed"] | None = None  # Stays listed until the game is over.
    heir: int | None = None  # Whose phone takes over this seat at the next deal.
    alcohol_free: bool = False

    @property
    def is_person(self) -> bool:
        return not (self.bot or self.gone)

    @property
    def portrait(self) -> Portrait:
        return Portrait(self.id, self.name, self.look)


class Roster(Struct, omit_defaults=True):
    rules: dict[str, Value]
    players: list[Player] = []
    host: int | None = None
    last_id: int = 0
    # The ids of the last few keys to leave: coming back resets neither the tally nor the sip cap.
    regulars: dict[str, int] = {}
    locked: bool = False
    paused: bool = False
    muted: bool = False
    practice: bool = False
    in_lobby: bool = True  # False from the first game on, until the host asks for the lobby.
    twin: str | None = None

    def add(self, name: str, key: str | None = None, bot: str | None = None) -> Player:
        id = self.regulars.pop(key, None) if key else None
        if id is None or any(player.id == id for player in self.players):
            id = self.last_id = self.last_id + 1
        look = min(set(range(MAX_PLAYERS)) - {player.look for player in self.players})
        self.players.append(Player(id, name, look, key, bot))
        return self.players[-1]

    def remember(self, player: Player) -> None:
        if player.key:
            self.regulars[player.key] = player.id
            self.regulars = dict(list(self.regulars.items())[-MAX_PLAYERS:])

    def find(self, id: int | None) -> Player:
        for player in self.players:
            if player.id == id and not player.gone:
                return player
        raise RefusalError("no_such_player")

    def by_phone(self) -> dict[str | None, list[Player]]:
        """The seats that each key holds."""
        held: dict[str | None, list[Player]] = {}
        for player in self.people():
            if player.key:
                held.setdefault(player.key, []).append(player)
        return held

    def people(self) -> Iterator[Player]:
        return (player for player in self.players if player.is_person)

    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def hosting(self) -> Player | None:
        return None if self.host is None else self.find(self.host)
