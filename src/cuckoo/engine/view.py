"""What a game shows, in seats and written cards."""

from collections.abc import Sequence

from msgspec import Struct

from cuckoo.engine.kernel.state import Private, Public
from cuckoo.engine.rules import Rules


class Changes(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a fact changed on the table, with None for all that it left alone.

    To draw a round, start from a bare table at its deal and apply each fact's leaves in turn.
    """

    order: tuple[int, ...] | None = None  # The seats dealt in, in turn order.
    # By seat.
    lives: tuple[int, ...] | None = None
    losses: tuple[int, ...] | None = None  # In an endless game only.
    face_up: tuple[str, ...] | None = None  # From the showdown on, the whole hands.
    extras: tuple[str, ...] | None = None  # The card beside the hand: a void draw, an extra card.
    # The seat that each hand was dealt to, or None for the stock: at first, the one that holds it.
    origins: tuple[int | None, ...] | None = None
    # Seats, ascending.
    in_danger: tuple[int, ...] | None = None  # Who can still lose: at first, all who were dealt in.
    losers: tuple[int, ...] | None = None
    winners: tuple[int, ...] | None = None


class Fact(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that everyone saw. `kind` names its caption."""

    kind: str
    seat: int | None = None
    other: int | None = None  # The seat that was asked.
    cards: str = ""
    count: int = 0  # Lives, sips, chips or cards.
    seats: tuple[int, ...] = ()
    leaves: Changes | None = None


class Showdown(Struct, frozen=True):
    """A round with all its cards turned up. Lists are by seat, with "" for a seat that was out."""

    dealer: int
    dealt: list[str]
    drawn: str
    hands: list[str]
    losers: list[int]
    beaten: list[int]  # The losers whose hands lost. Any other was only struck.
    lives: list[int]
    facts: Sequence[Fact]


class View(Struct, frozen=True):
    """All that one seat knows of the round. With no seat, all that a spectator knows."""

    rules: Rules
    seat: int | None
    dealer: int
    turn: int | None
    lives: list[int]
    face_up: list[str]
    facts: list[Fact]
    held: list[str]  # Each hand that the seat has held this round, in order.
    moves: list[str]  # The seat's legal moves, if it is its turn.
    # The same knowledge in the kernel's terms, which is what bots read.
    public: Public
    private: Private
    had_ride: bool = False  # Whether the free ride has been taken.

    @property
    def hand(self) -> str:
        return self.held[-1] if self.held else ""
