"""What a table has done since it was last saved. Nobody is told until it has been."""

from msgspec import Struct

from cuckoo.engine.view import Fact
from cuckoo.party.log import Entry
from cuckoo.party.story import FinishedGame


class News(Struct, omit_defaults=True):
    kind: str
    player: int | None = None
    name: str = ""
    text: str = ""


class Outbox(Struct):
    # To save.
    roster: bool = False
    entries: list[Entry] = []
    finished: list[FinishedGame] = []
    # To tell.
    parts: set[str] = set()  # The keys of the public state that changed.
    facts: list[Fact] = []
    news: list[News] = []
    keys: set[str | None] = set()  # Whose private state changed.
