"""How the kernel tells the players what happened.

Knowledge is only ever added, by these functions, to those entitled to it. Nothing is made by taking
secrets out of the full state, so a forgotten line loses a fact instead of leaking a card.
"""

from enum import IntEnum, auto

from cuckoo.engine.kernel.deck import Card
from cuckoo.engine.kernel.hands import NO_CARD, Hand
from cuckoo.engine.kernel.state import NOBODY, STOCK, Group, Move, Round


class Kind(IntEnum):
    """Each public kind has a caption of the same name in `text/en/captions.toml`."""

    # Told to `who` alone.
    DEALT = auto()
    RECEIVED = auto()
    # The deal.
    DEAL = auto()
    FACE_UP = auto()
    CANCEL = auto()
    # Turns: `who` moves, and `other` is asked.
    KEEP = auto()
    TIMEOUT = auto()
    SWAP = auto()
    ANNOUNCE = auto()
    KING_BLOCKS = auto()
    KING_STOPS = auto()
    JACK_BLOCKS = auto()
    QUEEN_DEFLECTS = auto()
    QUEEN_BLOCKS = auto()
    QUEEN_SKIPS = auto()
    FULL_CIRCLE = auto()
    DRAW = auto()
    DRAW_VOID = auto()
    DRAW_LOSES = auto()
    # The showdown.
    SHOWDOWN = auto()
    TIE_ALL = auto()
    TIE_SUIT = auto()
    TIE_FIRST = auto()
    TIE_LAST = auto()
    TIE_REDRAW = auto()
    TIE_SAFE = auto()
    EXTRA_CARD = auto()
    STOCK_EMPTY = auto()
    NO_LOSER = auto()
    LOSE = auto()
    LOSE_ENDLESS = auto()
    FREE_RIDE = auto()
    OUT = auto()
    SIP = auto()
    # The end.
    FIRST_OUT = auto()
    FINAL_TIE = auto()
    REPLAY = auto()
    JOINT = auto()
    HIGH_CARD = auto()
    CARRY = auto()
    CARRY_FIXED = auto()
    WIN = auto()


PRIVATE_KINDS = Kind.DEALT, Kind.RECEIVED


def tell(
    round: Round,
    kind: Kind,
    who: int = NOBODY,
    other: int = NOBODY,
    cards: Hand = NO_CARD,
    count: int = 0,
    group: Group = 0,
) -> None:
    """Call it after making the change that it reports: a screen shows the two together.

    `lab` leaves it out, so whatever a bot must know is noted by one of the functions below.
    """
    if round.narration:
        round.narration(round, kind, who, other, cards, count, group)


def tell_dealt(round: Round, who: int, hand: Hand) -> None:
    """All that was known of the position belonged to the round before."""
    public, mine = round.public, round.private[who]
    public.moves[who], public.partners[who] = Move.NONE, NOBODY
    public.face_up[who] = round.extras[who] = NO_CARD
    mine.hand, mine.lost, mine.lost_earlier = hand, NO_CARD, NO_CARD
    tell(round, Kind.DEALT, who, NOBODY, hand)


def tell_received(round: Round, who: int, hand: Hand) -> None:
    mine = round.private[who]
    mine.hand, mine.lost, mine.lost_earlier = hand, mine.hand, mine.lost
    tell(round, Kind.RECEIVED, who, NOBODY, hand)


def tell_swap(round: Round, asker: int, asked: int) -> None:
    public = round.public
    public.partners[asker] = asked
    public.face_up[asker], public.face_up[asked] = public.face_up[asked], public.face_up[asker]
    tell(round, Kind.SWAP, asker, asked)


def tell_draw(round: Round, drawer: int) -> None:
    round.public.partners[drawer], round.public.face_up[drawer] = STOCK, NO_CARD
    tell(round, Kind.DRAW, drawer)


def turn_up(round: Round, kind: Kind, who: int, card: Card) -> None:
    round.public.face_up[who] = card
    tell(round, kind, who, cards=card)


def answer(round: Round, kind: Kind, asker: int, asked: int, card: Card) -> None:
    """Whoever is asked, and does not swap, turns up the card that answers."""
    round.public.face_up[asked] = card
    tell(round, kind, asker, asked, card)


def lay_beside(round: Round, kind: Kind, who: int, card: Card) -> None:
    """Show a card that does not join the hand."""
    round.extras[who] = card
    tell(round, kind, who, cards=card)
