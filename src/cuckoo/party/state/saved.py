"""All that a table keeps but the game in progress. It is saved whole whenever it changes.

This is a stored format: a new field needs a default, and any other change of shape needs a new
store version with a migration.
"""

import secrets
from hmac import compare_digest

from msgspec import Struct, field

from cuckoo.engine.rules import Value
from cuckoo.party.protocol.messages import Pace
from cuckoo.party.protocol.story import Ending, Reveal
from cuckoo.party.state.cup import Cup
from cuckoo.party.state.drinks import SipLedger
from cuckoo.party.state.roster import Roster
from cuckoo.party.state.tally import Tally

GAP = 6 * 3600.0  # Between evenings.


class State(Struct, omit_defaults=True):
    rules: dict[str, Value]
    roster: Roster = field(default_factory=Roster)
    tally: Tally = field(default_factory=Tally)
    rules_name: str = ""
    own_rules: list[str] = []
    last_used: float = 0.0
    last_game: int = 0  # The number of the latest game to start.
    drinks: SipLedger = field(default_factory=SipLedger)  # As the latest finished game left it.
    # From the end of a game until the next one, or until the host asks for the lobby.
    ending: Ending | None = None
    last_reveal: Reveal | None = None
    cup: Cup | None = None  # Once it is won, it stays as long as the ending.
    pace: Pace = "normal"
    locked: bool = False
    paused: bool = False
    muted: bool = False
    practice: bool = False
    twin: str | None = None
    key: str = ""  # In the table's link.
    first_key: str = ""  # The friends of a table are friends of its second table too.
    is_untouched: bool = False  # A practice table with no move made, and so nothing to keep.
    next_free_split: float | None = 0.0  # Until then, or for ever, a split is opening a table.

    def is_between_evenings(self, now: float) -> bool:
        """Whether the next player to come will begin a new evening."""
        return bool(self.last_used) and now - self.last_used > GAP

    def clear_podium(self) -> None:
        self.ending = self.last_reveal = None
        if self.cup and self.cup.winners:
            self.cup = None

    def is_key(self, shown: str) -> bool:
        return any(key and compare_digest(shown, key) for key in (self.key, self.first_key))

    @property
    def was_played(self) -> bool:
        return self.last_game > 0 and (not self.is_untouched or self.tally.seasons[0].games > 0)


def new_key() -> str:
    """Too long to guess, and short enough that its QR code is easy to scan."""
    return secrets.token_hex(12)
