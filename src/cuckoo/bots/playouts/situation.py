"""What a seat knows, with all that makes no difference to a round left out.

Everyone sees where each hand goes, so it can be followed without being known. Here a hand goes by
the position that it was dealt to.
"""

from collections import Counter
from typing import NamedTuple

from cuckoo.bots.playouts.habits import Moment
from cuckoo.bots.playouts.kinds import Kinds
from cuckoo.bots.playouts.pool import Unseen
from cuckoo.bots.score import score_of
from cuckoo.engine.kernel.deck import Card, pack_of
from cuckoo.engine.kernel.hands import NO_CARD, Hand, first_card, second_card
from cuckoo.engine.kernel.state import NOBODY, Move, Public
from cuckoo.engine.view import View


class Turn(NamedTuple):
    """An earlier turn: the table as its player saw it, the hands that they had held, their move."""

    moment: Moment
    held: tuple[int, ...]  # Latest first.
    move: int


class Situation(NamedTuple):
    now: Moment
    turns: tuple[Turn, ...]
    held: tuple[tuple[int, ...], ...]  # By position, the hands that it has held, latest first.
    unseen: Unseen
    # By hand.
    known: tuple[Hand, ...]  # Its kind, or `NO_CARD`.
    shown: tuple[Card, ...]
    was_asked: tuple[bool, ...]


def situation(view: View, kinds: Kinds) -> Situation:
    public, mine, shown = view.public, view.private, _shown(view.public)
    faces = tuple(map(kinds.face, shown))
    turns, held, was_asked = _follow(view, faces)
    known = shown.copy() if view.rules.hand == 1 else [NO_CARD] * public.players
    for hand, cards in zip(
        held[public.turn], (mine.hand, mine.lost, mine.lost_earlier), strict=False
    ):
        known[hand] = cards
    seen = {*shown, *map(first_card, known), *map(second_card, known)}
    unseen = Counter(kinds.face(card) for card in pack_of(view.rules).cards if card not in seen)
    return Situation(
        now=Moment.of(public)._replace(face_up=tuple(map(kinds.face, public.face_up))),
        turns=tuple(turns),
        held=tuple(held),
        known=tuple(map(kinds.of, known)),
        shown=faces,
        was_asked=tuple(was_asked),
        unseen=tuple(unseen.items()),
    )


def _shown(public: Public) -> list[Card]:
    """Undo the swaps, which takes each face-up card back to where it was dealt."""
    shown = public.face_up.copy()
    for position in reversed(range(public.turn)):
        if (partner := public.partners[position]) >= 0:
            shown[position], shown[partner] = shown[partner], shown[position]
    return shown


def _follow(
    view: View, shown: tuple[Card, ...]
) -> tuple[list[Turn], list[tuple[int, ...]], list[bool]]:
    """Go through the facts, for the turns, who has held which hands, and which were asked for."""
    now, players = view.public, view.public.players
    order = score_of(view).order[:players]
    positions = {seat: position for position, seat in enumerate(order)}
    held: list[tuple[int, ...]] = [(position,) for position in range(players)]
    turns, was_asked, showing, last_mover = [], [False] * players, set[int](), NOBODY
    for fact in view.facts:
        mover = NOBODY if fact.seat is None else positions[fact.seat]
        if mover > last_mover and fact.kind not in ("deal", "face_up"):
            last_mover, later = mover, players - mover
            moment = Moment(
                mover,
                (*now.moves[:mover], *[Move.NONE] * later),
                (*now.partners[:mover], *[NOBODY] * later),
                tuple([shown[each[0]] if each[0] in showing else NO_CARD for each in held]),
            )
            turns.append(Turn(moment, held[mover], now.moves[mover]))
        if fact.other is not None:
            asked = positions[fact.other]
            given, taken = held[mover][0], held[asked][0]
            was_asked[taken] = True
            if fact.kind == "swap":
                held[mover], held[asked] = (taken, *held[mover]), (given, *held[asked])
        if fact.leaves and (cards := fact.leaves.face_up):
            showing |= {held[positions[seat]][0] for seat in order if cards[seat]}
    return turns, held, was_asked
