"""A game as it is told afterwards: each round's reveal, and the ending.

These are saved as they were shown, so a finished game opens unchanged even if a rule is fixed.
"""

from collections.abc import Iterable

from msgspec import Struct

from cuckoo.engine.paths import Origin
from cuckoo.engine.record import FORMAT, Record, RecordedRound
from cuckoo.engine.rules import Value
from cuckoo.engine.view import Fact


class Portrait(Struct):
    """A player as the others saw them."""

    id: int
    name: str
    look: int


class Bluff(Struct):
    seat: int
    reaction: str
    cards: str


class Prediction(Struct):
    player: int
    seat: int


class Comment(Struct, omit_defaults=True):
    """The cuckoo's line about a round. Its template is `commentary.KIND.WORDING`."""

    kind: str
    seat: int | None = None
    other: int | None = None
    seats: tuple[int, ...] = ()
    card: str = ""
    count: int = 0
    is_rare: bool = False
    wording: int = 0


class Reveal(Struct, omit_defaults=True):
    round: int
    dealer: int
    facts: list[Fact]
    dealt: list[str]
    hands: list[str]
    lives: list[int]
    drawn: str
    losers: list[int]
    beaten: list[int]
    paths: list[list[int | None]]
    bluffs: tuple[Bluff, ...]
    predictions: tuple[Prediction, ...]
    faces: tuple[str, ...] = ()  # By seat, if anybody wore one.
    comment: Comment | None = None

    def hand(self, origin: Origin) -> str:
        return self.drawn if origin is None else self.dealt[origin]


class Play(Struct, omit_defaults=True):
    """What a round adds to the game's record."""

    deck: str
    moves: list[str]
    stand_ins: tuple[int, ...] = ()  # The moves, from 0, that a bot made for a person.


class Award(Struct):
    kind: str
    seats: list[int]
    count: int


class Ending(Struct, omit_defaults=True):
    number: int
    rounds: int
    players: list[Portrait]
    winners: list[int]
    places: list[int]
    stopped: bool
    lives: list[int]
    losses: list[int]
    payout: list[int]
    carried: int
    awards: list[Award]
    pack: str = "standard"


class Story(Struct):
    """What a client is given of a finished game."""

    ending: Ending
    rules: dict[str, Value]
    pot: int
    reveals: list[Reveal]


class FinishedGame(Struct, omit_defaults=True):
    """All that is kept of a finished game but its rounds, which may be many."""

    ending: Ending
    rules: dict[str, Value]
    pot: int
    dealer: int
    lives: list[int] | None = None  # At the start, unless the rules say it all.
    stakes_waived: bool = False
    screwed: dict[int, dict[int, int]] = {}  # By seat: the losing hands forced on each other seat.

    def record(self, plays: Iterable[Play]) -> Record:
        return Record(
            format=FORMAT,
            rules=self.rules,
            players=[player.name for player in self.ending.players],
            dealer=self.dealer,
            pot=self.pot,
            lives=self.lives,
            ended=self.ending.stopped and bool(self.ending.winners),
            rounds=[RecordedRound(play.deck, play.moves) for play in plays],
        )
