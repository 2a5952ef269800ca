"""How the kernel tells the players what happened.

Knowledge is only ever added, by these functions, to those entitled to it. Nothing is made by taking
secrets out of the full state, so a forgotten line loses a fact instead of leaking a card.
"""

from enum import IntEnum, auto

from cuckoo.engine.kernel.deck import Card
from cuckoo.engine.kernel.groups import Group
from cuckoo.engine.kernel.hands import NO_CARD, Hand
from cuckoo.engine.kernel.state import NOBODY, Move, Round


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
    SINK = auto()
    REFUSE = auto()
    BLOCK = auto()
    STOP = auto()
    DEFLECT = auto()
    DEAD_END = auto()
    PASS = auto()
    FULL_CIRCLE = auto()
    DRAW = auto()
    DRAW_AGAIN = auto()
    DRAW_VOID = auto()
    DRAW_LOSES = auto()
    STRIKE = auto()
    UNDO = auto()
    # The showdown.
    SHOWDOWN = auto()
    DEAD = auto()
    SURVIVOR = auto()
    PAY_ALONE = auto()
    PAY_SUNK = auto()
    RISE = auto()
    SAFE = auto()
    LOWEST = auto()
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
    public.moves[who], public.partners[who], public.origins[who] = Move.NONE, NOBODY, who
    public.face_up[who] = round.extras[who] = NO_CARD
    mine.hand, mine.lost, mine.lost_earlier, mine.lost_origin = hand, NO_CARD, NO_CARD, NOBODY
    tell(round, Kind.DEALT, who, NOBODY, hand)


def hand_over(round: Round, who: int, hand: Hand, origin: int, face_up: Card) -> None:
    """The only place where a dealt hand is replaced. All see where the new one came from."""
    public, mine = round.public, round.private[who]
    mine.hand, mine.lost, mine.lost_earlier = hand, mine.hand, mine.lost
    mine.lost_origin = public.origins[who]
    round.hands[who], public.origins[who], public.face_up[who] = hand, origin, face_up
    tell(round, Kind.RECEIVED, who, NOBODY, hand)


def exchange(round: Round, kind: Kind, one: int, other: int) -> None:
    public = round.public
    hand, origin, face_up = round.hands[one], public.origins[one], public.face_up[one]
    hand_over(round, one, round.hands[other], public.origins[other], public.face_up[other])
    hand_over(round, other, hand, origin, face_up)
    tell(round, kind, one, other)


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
