"""What a seat knows, with all that makes no difference to a round left out.

Everyone sees where each hand goes, so it can be followed without being known. Here a hand goes by
its *origin*, the position that it was dealt to. The coach sees nothing but a `Situation`, which is
made from a view alone.
"""

from collections import Counter
from typing import NamedTuple, TypeAlias

from cuckoo.bots.coach.kinds import Kinds
from cuckoo.bots.questions import answers_back
from cuckoo.bots.score import score_of
from cuckoo.engine.kernel.deck import Card, pack_of
from cuckoo.engine.kernel.groups import Group
from cuckoo.engine.kernel.hands import NO_CARD, Hand, first_card, second_card
from cuckoo.engine.kernel.state import NOBODY, Move, Public
from cuckoo.engine.view import Changes, Fact, View

Origin: TypeAlias = int
Unseen: TypeAlias = tuple[tuple[Card, int], ...]
"""Each face, with the copies of it that may be anywhere."""


class Board(NamedTuple):
    """What everyone has seen of a round so far: a `Public` that can be looked up."""

    turn: int
    moves: tuple[int, ...]
    partners: tuple[int, ...]
    face_up: tuple[Card, ...]
    undone: Group = 0
    struck: Group = 0
    # Only with a pack that `answers_back`. Otherwise nobody minds, and more boards are alike.
    on_last_life: Group = 0
    origins: tuple[Origin, ...] = ()

    @classmethod
    def of(cls, public: Public) -> "Board":
        moves, partners, face_up = map(tuple, (public.moves, public.partners, public.face_up))
        return cls(public.turn, moves, partners, face_up, public.undone, public.struck)

    @classmethod
    def exactly(cls, public: Public) -> "Board":
        """With the fields that `of` leaves out."""
        moves, partners, face_up = (
            tuple(public.moves),
            tuple(public.partners),
            tuple(public.face_up),
        )
        groups = public.undone, public.struck, public.on_last_life
        return cls(public.turn, moves, partners, face_up, *groups, tuple(public.origins))

    @property
    def players(self) -> int:
        return len(self.moves)

    def public(self) -> Public:
        """Without `origins`, each hand's is counted from here."""
        lists = self.moves, self.partners, self.face_up, self.origins or range(self.players)
        moves, partners, face_up, origins = map(list, lists)
        groups = self.undone, self.struck, self.on_last_life
        return Public(self.players, self.turn, moves, partners, face_up, origins, *groups)


class Turn(NamedTuple):
    """An earlier turn: the table as its player saw it, the hands that they had held, their move."""

    board: Board
    held: tuple[Origin, ...]  # Latest first.
    move: int


def last_three(held: tuple[Origin, ...]) -> tuple[Origin, Origin, Origin]:
    """A hand and the two lost before it, with `NOBODY` for any that there were not."""
    hand, lost, lost_earlier, *_ = *held, NOBODY, NOBODY
    return hand, lost, lost_earlier


class Situation(NamedTuple):
    now: Board
    turns: tuple[Turn, ...]
    held: tuple[tuple[Origin, ...], ...]  # By position, the hands that it has held, latest first.
    unseen: Unseen
    # By origin.
    known: tuple[Hand, ...]  # Its kind, or `NO_CARD`.
    shown: tuple[Card, ...]
    was_asked: tuple[bool, ...]

    @property
    def own_hand(self) -> Hand:
        return self.known[self.held[self.now.turn][0]]


def situation(view: View, kinds: Kinds) -> Situation:
    public = view.public
    shown = [card for _, card in sorted(zip(public.origins, public.face_up, strict=True))]
    faces = tuple(map(kinds.face, shown))
    story = _Story(view, faces)
    known = _known_hands(view, story.held[public.turn], shown)
    seen = {*shown, *map(first_card, known), *map(second_card, known)}
    unseen = Counter(kinds.face(card) for card in pack_of(view.rules).cards if card not in seen)
    return Situation(
        now=story.board(public.turn),
        turns=tuple(story.turns),
        held=tuple(story.held),
        unseen=tuple(unseen.items()),
        known=tuple(map(kinds.of, known)),
        shown=faces,
        was_asked=tuple(story.was_asked),
    )


def _known_hands(view: View, held: tuple[Origin, ...], shown: list[Card]) -> list[Hand]:
    """By origin: those that the seat has held, and those that are all face up."""
    mine = view.private
    known = shown.copy() if view.rules.hand == 1 else [NO_CARD] * len(shown)
    for origin, hand in zip(held, (mine.hand, mine.lost, mine.lost_earlier), strict=False):
        known[origin] = hand
    return known


class _Story:
    """The round's facts, gone through for its turns and for where each hand has been."""

    def __init__(self, view: View, shown: tuple[Card, ...]) -> None:
        self._now, self._shown, players = view.public, shown, view.public.players
        self._order = order = score_of(view).order[:players]
        self._positions: dict[int | None, int] = {
            seat: position for position, seat in enumerate(order)
        }
        self._undone = self._struck = 0
        self._minds_origins = answers_back(view.rules)
        self._turned_up: set[Origin] = set()
        self.turns: list[Turn] = []
        self.held: list[tuple[Origin, ...]] = [(position,) for position in range(players)]
        self.was_asked = [False] * players
        for fact in view.facts:
            self._hear(fact)

    def _hear(self, fact: Fact) -> None:
        positions, held, leaves = self._positions, self.held, fact.leaves or Changes()
        if fact.seat is not None and fact.kind not in ("deal", "face_up", "sink"):
            mover = positions[fact.seat]
            if not self.turns or mover > self.turns[-1].board.turn:
                self.turns.append(Turn(self.board(mover), held[mover], self._now.moves[mover]))
            if fact.kind == "undo":
                self._undone |= 1 << mover
            elif fact.kind == "strike":
                self._struck |= 1 << mover
            elif fact.other is not None:
                self.was_asked[held[positions[fact.other]][0]] = True
        for position, seat in enumerate(self._order if fact.leaves else ()):
            if leaves.origins and (origin := positions[leaves.origins[seat]]) != held[position][0]:
                held[position] = (origin, *held[position])
            if leaves.face_up and leaves.face_up[seat]:
                self._turned_up.add(held[position][0])

    def board(self, mover: int) -> Board:
        """As the facts heard so far leave it."""
        now, to_come = self._now, self._now.players - mover
        holding = [held[0] for held in self.held]
        return Board(
            mover,
            (*now.moves[:mover], *[Move.NONE] * to_come),
            (*now.partners[:mover], *[NOBODY] * to_come),
            tuple([self._shown[each] if each in self._turned_up else NO_CARD for each in holding]),
            self._undone,
            self._struck,
            now.on_last_life,
            tuple(holding) if self._minds_origins else (),
        )
