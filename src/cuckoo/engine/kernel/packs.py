"""What each card does, as data. A pack is a list of faces, and the settings edit that list."""

from enum import IntEnum, auto
from typing import NamedTuple

from cuckoo.engine.rules import Aces, DrawnKing, Jacks, Kings, Queens, Rules


class Step(IntEnum):
    """One thing that a card does. `trading.py` and `showdown.py` carry them out."""

    # When it is dealt.
    SHOW = auto()  # It is turned up.
    CANCEL = auto()  # It is turned up, and nobody gets a turn.
    # When its holder is asked to swap, it is turned up and gives one of these replies.
    REFUSE = auto()
    BLOCK = auto()  # A refusal that may cost the asker a sip.
    STOP = auto()  # A block, and all remaining turns are lost.
    DEFLECT = auto()  # The asker must ask their other neighbour.
    PASS = auto()  # The asker must ask the next seat, and after the dealer draws.
    # When it is drawn, it is shown and discarded with one of these, or with `PASS`: draw again.
    VOID = auto()
    DOOM = auto()  # The drawer is struck, and no hands are compared.
    # After a refusal or a void draw, in any order.
    STRIKE = auto()  # Whoever now holds the offered hand is charged a life.
    RETURN = auto()  # The swaps in which that hand was offered are undone.
    RESET = auto()  # Every swap of the round is undone.
    # When it changes hands in a swap.
    SINK = auto()  # It is turned up, and from then on costs a life and is not compared.
    # At the showdown.
    SAFE = auto()  # It is not compared.
    PAY_ALONE = auto()  # Without its twin, it costs a life and is not compared.
    RISE = auto()  # After `PAY_ALONE`: with its twin, it beats every card that is compared.


class Face(NamedTuple):
    """Cards that differ only in suit. With no steps, one is dealt, swapped and drawn in silence."""

    name: str
    copies: int
    is_picture: bool = False  # Some rules give it a reply, so bots tell it apart.
    is_fixed: bool = False  # Its holder may only keep.
    rests: bool = False  # Once it is face up, its holder gets no turn.
    dealt: tuple[Step, ...] = ()
    asked: tuple[Step, ...] = ()
    drawn: tuple[Step, ...] = ()
    swapped: tuple[Step, ...] = ()
    compared: tuple[Step, ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.dealt + self.asked + self.drawn + self.swapped + self.compared


def is_playable(face: Face) -> bool:
    """Whether each step stands where `Step` says that it may."""
    follow_ups = {Step.STRIKE, Step.RETURN, Step.RESET}

    def fits(steps: tuple[Step, ...], alone: set[Step], followed: set[Step]) -> bool:
        allowed = followed if steps[1:] else alone | followed
        return set(steps[:1]) <= allowed and set(steps[1:]) <= follow_ups

    return (
        fits(face.dealt, {Step.SHOW, Step.CANCEL}, set())
        and fits(face.asked, {Step.DEFLECT, Step.PASS}, {Step.REFUSE, Step.BLOCK, Step.STOP})
        and fits(face.drawn, {Step.DOOM, Step.PASS}, {Step.VOID})
        # A sunk card is known by being face up, so nothing else may turn it up.
        and (not face.swapped or (face.swapped, face.dealt, face.asked) == ((Step.SINK,), (), ()))
        and face.compared in ((), (Step.SAFE,), (Step.PAY_ALONE,), (Step.PAY_ALONE, Step.RISE))
        and (face.is_picture or not face.asked)
    )


Faces = tuple[Face, ...]
"""From the worst to the best."""


class Design(NamedTuple):
    faces: Faces
    spares_survivor: bool = False  # If strikes leave one player alive, no hand is looked at.


RANKS, SUITS = "A23456789TJQK", "cdhs"
"""Of ordinary playing cards, as they are written."""

_KINGS: dict[Kings, tuple[Step, ...]] = {
    Kings.BLOCK: (Step.BLOCK,),
    Kings.NORMAL: (),
    Kings.CANCEL: (Step.BLOCK,),
    Kings.STOP: (Step.STOP,),
}
_QUEENS: dict[Queens, tuple[Step, ...]] = {
    Queens.NORMAL: (),
    Queens.DEFLECT: (Step.DEFLECT,),
    Queens.SKIP: (Step.PASS,),
}
_JACKS: dict[Jacks, tuple[Step, ...]] = {Jacks.NORMAL: (), Jacks.BLOCK: (Step.REFUSE,)}
_DRAWN_KING: dict[DrawnKing, tuple[Step, ...]] = {
    DrawnKing.VOID: (Step.VOID,),
    DrawnKing.TAKEN: (),
    DrawnKing.LOSES: (Step.DOOM,),
}


def standard_pack(rules: Rules) -> Design:
    """A rank that is left out keeps its place, so a Jack is worth the same in a short deck."""
    order = RANKS[1:] + RANKS[0] if rules.aces == Aces.HIGH else RANKS
    left_out = "89T" if rules.deck == 40 else ""
    faces = {name: Face(name, 0 if name in left_out else len(SUITS)) for name in order}

    king = order[-1]
    replies = {"J": _JACKS[rules.jacks], "Q": _QUEENS[rules.queens], king: _KINGS[rules.kings]}
    for name, reply in replies.items():
        shown = (Step.SHOW,) if reply and rules.face_up else ()
        faces[name] = faces[name]._replace(is_picture=True, dealt=shown, asked=reply)
    if rules.queens == Queens.SKIP:
        faces["Q"] = faces["Q"]._replace(is_fixed=True, rests=True)
    if rules.kings != Kings.NORMAL:
        drawn = _DRAWN_KING[rules.drawn_king]
        faces[king] = faces[king]._replace(is_fixed=True, rests=True, drawn=drawn)
    if rules.kings == Kings.CANCEL:
        faces[king] = faces[king]._replace(dealt=(Step.CANCEL,))
    return Design(tuple(faces.values()))
