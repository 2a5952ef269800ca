"""A pack's cards as integers, and its faces as tables of them.

A card is `4 * rank + copy`, and its rank is its face's place in the pack, from 1 for the worst.
So cards compare as integers under any rules, and only a `Pack` knows what they are called.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeAlias

from cuckoo.engine.kernel.own_packs import OWN_PACKS
from cuckoo.engine.kernel.packs import SUITS, Design, Step, is_playable, standard_pack
from cuckoo.engine.rules import SETTINGS, Aces, Rules, as_played, idle_settings

Card: TypeAlias = int
Steps: TypeAlias = int
"""Steps in order, with the first in the lowest bits. 0 is none."""

WORST = 1
MOST_RANKS, MOST_COPIES, MOST_CARDS = 21, 4, 52  # Room only: nothing stored depends on these.
STEP_BITS = max(Step).bit_length()


def rank(card: Card) -> int:
    return card >> 2 & 31  # The mask tells a compiler that it is not negative.


def suit(card: Card) -> int:
    return card & 3


def first_step(steps: Steps) -> int:
    return steps & (1 << STEP_BITS) - 1


def any_of(*steps: Step) -> int:
    """A set of steps, as bits."""
    return sum(1 << step for step in set(steps))


@dataclass(frozen=True, slots=True)
class Deck:
    """A pack in numbers, which is all that compiled code can read."""

    size: int
    copies: int  # Of each rank that is there.
    best: int
    pictures: int
    spares_survivor: bool
    # Sets, as bits.
    ranks: int
    fixed: int  # The ranks that may only be kept.
    resting: int  # The ranks that get no turn once they are face up.
    sinking: int
    set_aside: int  # The ranks that the showdown may settle without comparing them.
    acts_when_dealt: int
    acts_when_asked: int
    acts_when_drawn: int
    steps: int  # Each step that any card has.
    # By rank.
    powers: list[int]  # Which of the pictures it is, from 1, or 0 if it has no reply.
    dealt: list[Steps]
    asked: list[Steps]
    drawn: list[Steps]
    compared: list[Steps]


class Pack:
    """Four copies of a face are told apart by their suits. Fewer share its name."""

    def __init__(self, design: Design) -> None:
        self.faces = faces = design.faces
        self.names = {
            place * MOST_COPIES + copy: face.name + SUITS[copy] * (face.copies == len(SUITS))
            for place, face in enumerate(faces, start=WORST)
            for copy in range(face.copies)
        }
        self.cards: Sequence[Card] = tuple(self.names)
        self.deck = _in_numbers(design)


def _in_numbers(design: Design) -> Deck:
    faces = design.faces

    def by_rank(numbers: Iterable[int]) -> list[int]:
        return [0, *numbers, *[0] * (MOST_RANKS - len(faces))]

    def ranks_where(holds: Iterable[bool]) -> int:
        return sum(is_so << place for place, is_so in enumerate(holds, start=WORST))

    def in_order(steps: Sequence[Step]) -> Steps:
        return sum(step << STEP_BITS * place for place, step in enumerate(steps))

    size, copies = sum(face.copies for face in faces), max(face.copies for face in faces)
    if len(faces) > MOST_RANKS or copies > MOST_COPIES or size > MOST_CARDS:
        raise ValueError("the pack is larger than the kernel has room for")
    if odd := [face.name for face in faces if not is_playable(face)]:
        raise ValueError(f"the kernel would ignore some steps of {', '.join(odd)}")
    pictures = [face for face in faces if face.is_picture]
    return Deck(
        size=size,
        copies=copies,
        best=len(faces),
        pictures=len(pictures),
        spares_survivor=design.spares_survivor,
        ranks=ranks_where(face.copies > 0 for face in faces),
        fixed=ranks_where(face.is_fixed for face in faces),
        resting=ranks_where(face.rests for face in faces),
        sinking=ranks_where(Step.SINK in face.swapped for face in faces),
        set_aside=ranks_where(bool(face.swapped or face.compared) for face in faces),
        acts_when_dealt=ranks_where(bool(face.dealt) for face in faces),
        acts_when_asked=ranks_where(bool(face.asked) for face in faces),
        acts_when_drawn=ranks_where(bool(face.drawn) for face in faces),
        steps=any_of(*(step for face in faces for step in face.steps)),
        powers=by_rank(1 + pictures.index(face) if face.asked else 0 for face in faces),
        dealt=by_rank(in_order(face.dealt) for face in faces),
        asked=by_rank(in_order(face.asked) for face in faces),
        drawn=by_rank(in_order(face.drawn) for face in faces),
        compared=by_rank(in_order(face.compared) for face in faces),
    )


_shared_pack = cache(Pack)


@lru_cache(maxsize=1024)
def pack_of(rules: Rules) -> Pack:
    return _shared_pack(OWN_PACKS.get(rules.pack) or standard_pack(rules))


@lru_cache(maxsize=1024)
def deck_of(rules: Rules) -> Deck:
    return pack_of(rules).deck


def round_rules(rules: Rules) -> Rules:
    """The rules with every setting that cannot affect one round's strategy at its default.

    Cards are the same numbers under both, but may have other names. Lives do bear on a round in
    which a card can strike, but only through `Public.on_last_life`, which differs from round to
    round. One strategy therefore serves for any lives, and asks who is on their last.
    """
    rules = as_played(rules)
    idle = idle_settings(rules)
    if deck_of(rules) == deck_of(rules._replace(aces=Aces.LOW)):
        idle.append("aces")
    kept = [name for name, each in SETTINGS.items() if each.is_strategic and name not in idle]
    return Rules(**{name: getattr(rules, name) for name in kept})


def has_any(rules: Rules, steps: int) -> bool:
    """Whether some card has one of a set of steps, as `any_of` makes it."""
    return deck_of(rules).steps & steps != 0


def ranks_above(rules: Rules, value: int) -> int:
    return (deck_of(rules).ranks >> value + 1).bit_count()


def ranks_below(rules: Rules, value: int) -> int:
    return (deck_of(rules).ranks & (1 << value) - 1).bit_count()
