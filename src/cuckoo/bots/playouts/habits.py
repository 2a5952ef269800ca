"""How the others are taken to play, when their moves are read and their turns played out."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cuckoo.bots import expert
from cuckoo.bots.playbook import Playbook
from cuckoo.bots.playouts.kinds import Kinds
from cuckoo.bots.questions import ABOUT_MY_HANDS, answer
from cuckoo.bots.steady import steady
from cuckoo.engine.kernel.deck import Card
from cuckoo.engine.kernel.hands import Hand, is_fixed
from cuckoo.engine.kernel.state import NOBODY, Move, Private, Public
from cuckoo.engine.rules import Rules

Held: TypeAlias = tuple[Hand, Hand, Hand]
"""A `Private` that can be looked up."""

_SLIP = 0.0005  # How likely a move is that the player was not expected to make.
_NEVER = 1e-12
_LEAVES = {
    Move.KEEP: expert.leaf(0, 0),
    Move.SWAP: expert.leaf(expert.CERTAIN, 0),
    Move.DRAW: expert.leaf(expert.CERTAIN, 0),
    Move.SWAP_BACK: expert.leaf(0, expert.CERTAIN),
}


class Moment(NamedTuple):
    """A `Public` that can be looked up."""

    turn: int
    moves: tuple[int, ...]
    partners: tuple[int, ...]
    face_up: tuple[Card, ...]
    doomed: int = NOBODY

    @classmethod
    def of(cls, public: Public, doomed: int = NOBODY) -> "Moment":
        moves, partners, face_up = map(tuple, (public.moves, public.partners, public.face_up))
        return cls(public.turn, moves, partners, face_up, doomed)

    def public(self) -> Public:
        moves, partners, face_up = list(self.moves), list(self.partners), list(self.face_up)
        return Public(len(moves), self.turn, moves, partners, face_up)


class Habits:
    """A playbook's, or without one `steady`'s."""

    def __init__(self, rules: Rules, playbook: Playbook | None) -> None:
        self.rules, self.playbook, self.kinds = rules, playbook, Kinds(rules)
        self.answers: dict[Held, dict[int, int]] = {}
        """To the questions about each holding, which are the same at every moment."""


class Mover(dict[Held, int]):
    """What the player at one moment does with each holding: a leaf's odds, as `expert` has them."""

    def __init__(self, habits: Habits, moment: Moment) -> None:
        self._habits, self.public = habits, moment.public()
        self._answers: dict[int, int] = {}

    def __missing__(self, held: Held) -> int:
        habits, public, mine = self._habits, self.public, Private(*held)
        if habits.playbook is None:
            self[held] = node = _LEAVES[steady(habits.rules, public, mine, 0.0)]
            return node
        if (own := habits.answers.get(held)) is None:
            own = habits.answers[held] = {0: is_fixed(habits.rules, mine.hand)}  # No question is 0.
        tree = habits.playbook.tree
        node = _LEAVES[Move.KEEP] if own[0] else tree[public.players]
        while question := node & expert.QUESTION_MASK:
            answers = own if question in ABOUT_MY_HANDS else self._answers
            if question not in answers:
                answers[question] = answer(question, habits.rules, public, mine)
            node = tree[(node >> expert.QUESTION_BITS) + answers[question]]
        self[held] = node
        return node

    def likelihood(self, held: Held, move: int) -> float:
        if move == Move.TIMEOUT:
            return 1.0
        if chance := expert.odds(self[held], expert.choice_for(move)) / expert.CERTAIN:
            return chance
        return _NEVER if is_fixed(self._habits.rules, held[0]) else _SLIP


# The same moments come up in decision after decision, and in game after game.
habits_of = lru_cache(maxsize=16)(Habits)
mover_at = lru_cache(maxsize=2048)(Mover)
