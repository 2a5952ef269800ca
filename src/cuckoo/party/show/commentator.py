"""The cuckoo, who says one thing about each round and tries not to repeat itself."""

from zlib import crc32

from msgspec import Struct, field

from cuckoo.party.protocol.story import Comment
from cuckoo.party.show.award_counts import AwardCounts
from cuckoo.party.show.moments import Moments, Past
from cuckoo.party.show.played_round import PlayedRound

WORDINGS = 4  # Of each kind, in every language.
_FORGOTTEN_AFTER = 60  # Lines.


class Commentator(Struct, omit_defaults=True):
    mood: int = 0  # Picks each kind's first wording, so that evenings differ.
    said: dict[str, int] = {}  # This evening.
    past: Past = field(default_factory=Past)

    def comment(self, round: PlayedRound, counts: AwardCounts) -> Comment | None:
        """A rare moment if there is one, or else the first of the kinds least heard so far.

        It would rather say nothing than repeat a line, until the evening has been a long one.
        """
        said = self.said
        enough = WORDINGS * (1 + sum(said.values()) // _FORGOTTEN_AFTER)
        fresh = (it for it in Moments(round, self.past, counts) if said.get(it.kind, 0) < enough)
        best = min(fresh, key=lambda it: (not it.is_rare, said.get(it.kind, 0)), default=None)
        self.past.add(round)
        if best:
            times = self.said[best.kind] = self.said.get(best.kind, 0) + 1
            best.wording = 1 + (crc32(f"{best.kind} {self.mood}".encode()) + times) % WORDINGS
        return best
