"""A table's log. Its roster and the entries since the last `Ended` are enough to rebuild it.

This is a stored format: cards, moves and settings go by their stable names, and a change of
shape needs a new store version with a migration.
"""

from msgspec import Struct

from cuckoo.engine.rules import Value
from cuckoo.party.roster import Portrait
from cuckoo.party.story import Ending, Reveal
from cuckoo.party.tally import Tally


class Started(Struct, tag="started"):
    number: int
    players: list[int]
    rules: dict[str, Value]
    dealer: int
    pot: int


class Dealt(Struct, tag="dealt"):
    deck: str
    at: float


class Moved(Struct, tag="moved"):
    move: str
    at: float


class Predicted(Struct, tag="predicted"):
    player: Portrait
    seat: int


class Reacted(Struct, tag="reacted"):
    seat: int
    reaction: str


class Ended(Struct, tag="ended"):
    """A checkpoint: nothing before it is needed to rebuild the table."""

    ending: Ending
    reveal: Reveal | None
    tally: Tally


Entry = Started | Dealt | Moved | Predicted | Reacted | Ended
