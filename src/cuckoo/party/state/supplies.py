"""What a table is given by whoever runs it, so that it never has to fetch anything itself."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

from cuckoo.bots import Shelf, shipped_shelf
from cuckoo.party.state import pacing
from cuckoo.text import Language, language


@dataclass
class Supplies:
    """All the tables of one server share one."""

    pace: float = 1.0
    shelf: Shelf = field(default_factory=shipped_shelf)
    rng: Random = field(default_factory=SystemRandom)  # For all but the cards.
    seed: int | None = None  # For the cards of the first game. Each later game adds one.
    english: Language = field(default_factory=language)

    def __post_init__(self) -> None:
        kinds = self.english.topic("captions")
        paces = {name: self.pace * pace for name, pace in pacing.HOST_PACES.items()}
        self.beats = {name: pacing.beats(kinds, pace) for name, pace in paces.items()}
        self.pack_beats = {name: pacing.beats(kinds, pace, True) for name, pace in paces.items()}
