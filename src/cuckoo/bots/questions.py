"""What the expert asks about its situation. A playbook is a tree of these questions.

Every answer is a small number worked out from what the seat knows. The solver decides which
questions are worth asking, and when, so no house rule needs a strategy written for it.
"""

from enum import IntEnum, auto

from cuckoo.engine.kernel.deck import Card, any_of, deck_of, has_any, rank, suit
from cuckoo.engine.kernel.groups import Group, is_in, members, size
from cuckoo.engine.kernel.hands import (
    NO_CARD,
    Hand,
    answering_card,
    first_card,
    power,
    second_card,
    standing,
    value,
)
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.state import NOBODY, Move, Private, Public
from cuckoo.engine.kernel.trading import AHEAD, BEHIND, BEST_ANNOUNCED, neighbour, offered_by
from cuckoo.engine.rules import MAX_PLAYERS, Rules


class Question(IntEnum):
    NONE = 0  # A leaf: nothing more is asked.
    TURN = auto()
    # My hand.
    VALUE = auto()
    HIGH_CARD = auto()
    POWER = auto()
    SUIT = auto()
    SHOWN = auto()
    # The hands that were taken from me.
    RIVAL = auto()
    LOST = auto()
    LOST_POWER = auto()
    LOST_EARLIER = auto()
    LAST_RIVAL = auto()
    # The cards that are face up.
    AHEAD = auto()
    TWO_AHEAD = auto()
    THREE_AHEAD = auto()
    BEHIND = auto()
    TWO_BEHIND = auto()
    THREE_BEHIND = auto()
    SHOWN_BEFORE = auto()
    SHOWN_AFTER = auto()
    ANNOUNCED = auto()
    ANNOUNCED_BEHIND = auto()
    # What the others did.
    LAST_TURN = auto()
    TWO_TURNS_AGO = auto()
    THREE_TURNS_AGO = auto()
    FIRST_TURN = auto()
    SECOND_TURN = auto()
    CHAIN = auto()
    DUMPED = auto()
    ASKED = auto()
    REFUSED = auto()
    SETTLED = auto()
    # Only with a pack that `answers_back`. Face-up cards that are set aside, such as a Fool:
    ASIDE_BEFORE = auto()
    ASIDE_AHEAD = auto()  # How many seats on the nearest is.
    # What the cards have done.
    STRUCK = auto()  # And still alive.
    DEAD = auto()
    UNDONE = auto()
    # Whom a strike would put out.
    LAST_LIFE = auto()
    LAST_LIFE_AHEAD = auto()
    LAST_LIVES_BEFORE = auto()  # None, some or all.
    LAST_LIVES_AFTER = auto()


ABOUT_MY_HANDS = frozenset(range(Question.VALUE, Question.LAST_RIVAL + 1)) - {Question.SHOWN}
"""The questions whose answers do not depend on the table. No other depends on the hands."""

MANY, FEW = 5, 2
"""Counts stop here, and those of rare things sooner."""

NO_RIVAL, RIVAL_LOWER, RIVAL_TIED, RIVAL_HIGHER = RIVALS = range(4)
"""A lost card that is set aside shields nobody, so it counts as higher."""

_ANSWERS_BACK = any_of(Step.STRIKE, Step.RETURN, Step.RESET, Step.SINK, Step.SAFE, Step.PAY_ALONE)


class Deed(IntEnum):
    """What another player did with their turn."""

    NO_TURN = 0
    KEPT = auto()
    SWAPPED_WITH_ME = auto()
    SWAPPED_WITH_ANOTHER = auto()
    WAS_REFUSED = auto()
    SWAPPED_BACK_WITH_ME = auto()
    SWAPPED_BACK_WITH_ANOTHER = auto()
    WAS_REFUSED_BEHIND = auto()


def answers_back(rules: Rules) -> bool:
    """Whether there is more to a round than who ends with the lowest hand."""
    return has_any(rules, _ANSWERS_BACK)


def count_answers(rules: Rules) -> list[int]:
    """By question, how many answers it has with this pack."""
    deck, q = deck_of(rules), Question
    ranks, powers = 1 + deck.best, 1 + deck.pictures  # 0 is no card, or no power.
    counts = {
        q.NONE: 0,
        q.TURN: MAX_PLAYERS,
        q.SUIT: deck.copies,
        **dict.fromkeys([q.VALUE, q.HIGH_CARD, q.LOST, q.LOST_EARLIER], ranks),
        **dict.fromkeys([q.POWER, q.LOST_POWER, q.SHOWN, *range(q.AHEAD, q.SHOWN_BEFORE)], powers),
        **dict.fromkeys([q.RIVAL, q.LAST_RIVAL], len(RIVALS)),
        **dict.fromkeys([q.SHOWN_BEFORE, q.SHOWN_AFTER, *range(q.CHAIN, q.SETTLED + 1)], MANY + 1),
        **dict.fromkeys([q.ANNOUNCED, q.ANNOUNCED_BEHIND], 1 + BEST_ANNOUNCED),
        **dict.fromkeys(range(q.LAST_TURN, q.CHAIN), len(Deed)),
    }
    if answers_back(rules):
        counts |= dict.fromkeys(range(q.ASIDE_BEFORE, q.LAST_LIFE), 1 + FEW)
        counts |= {q.LAST_LIFE: 2, q.LAST_LIFE_AHEAD: 2, q.LAST_LIVES_BEFORE: 3}
        counts |= {q.LAST_LIVES_AFTER: 3}
    return [counts.get(question, 1) for question in Question]


def answer(question: int, rules: Rules, public: Public, mine: Private) -> int:
    """The answer of the position whose turn it is."""
    if question == Question.TURN:
        return public.turn
    if question <= Question.SHOWN:
        return about_my_hand(question, rules, public, mine.hand)
    if question <= Question.LAST_RIVAL:
        return about_lost_hands(question, rules, mine)
    if question <= Question.SHOWN_AFTER:
        return about_face_up_cards(question, rules, public)
    if question <= Question.ANNOUNCED_BEHIND:
        return about_announced_cards(question, rules, public)
    if question <= Question.THREE_TURNS_AGO:
        return deed(public, public.turn - 1 - (question - Question.LAST_TURN)).value
    if question <= Question.SECOND_TURN:
        return deed(public, question - Question.FIRST_TURN).value
    if question == Question.CHAIN:
        return min(MANY, chain(public))
    if question <= Question.SETTLED:
        return min(MANY, count_turns(question, rules, public))
    return about_the_pack(question, rules, public) if answers_back(rules) else 0


def about_my_hand(question: int, rules: Rules, public: Public, hand: Hand) -> int:
    if question == Question.VALUE:
        return value(hand)
    if question == Question.HIGH_CARD:
        return rank(max(first_card(hand), second_card(hand)))
    if question == Question.POWER:
        return power(rules, answering_card(rules, hand))
    if question == Question.SUIT:
        return suit(standing(rules, hand))
    return power(rules, public.face_up[public.turn])


def about_lost_hands(question: int, rules: Rules, mine: Private) -> int:
    if question == Question.LOST:
        return value(mine.lost)
    if question == Question.LOST_POWER:
        return power(rules, answering_card(rules, mine.lost))
    if question == Question.LOST_EARLIER:
        return value(mine.lost_earlier)
    if mine.lost == NO_CARD:
        return NO_RIVAL
    rival = standing(rules, mine.lost)
    if question == Question.RIVAL and mine.lost_earlier != NO_CARD:
        rival = min(rival, standing(rules, mine.lost_earlier))
    own = standing(rules, mine.hand)
    if rival != own and is_set_aside(rules, rival):
        return RIVAL_HIGHER
    return RIVAL_LOWER if rival < own else RIVAL_TIED if rival == own else RIVAL_HIGHER


def about_face_up_cards(question: int, rules: Rules, public: Public) -> int:
    me = public.turn
    if question <= Question.THREE_AHEAD:
        return shown_at(rules, public, AHEAD, 1 + question - Question.AHEAD)
    if question <= Question.THREE_BEHIND:
        return shown_at(rules, public, BEHIND, 1 + question - Question.BEHIND)
    start, stop = (0, me) if question == Question.SHOWN_BEFORE else (me + 1, public.players)
    shown = 0
    for position in range(start, stop):
        shown += public.face_up[position] != NO_CARD
    return min(MANY, shown)


def about_announced_cards(question: int, rules: Rules, public: Public) -> int:
    if question == Question.ANNOUNCED:
        card = lowest_announced(rules, public)
    else:
        card = announced(rules, public, neighbour(public, public.turn, BEHIND))
    return min(rank(card), BEST_ANNOUNCED)


def about_the_pack(question: int, rules: Rules, public: Public) -> int:
    me, last = public.turn, public.on_last_life
    before, after = (1 << me) - 1, (1 << public.players) - (2 << me)
    if question == Question.ASIDE_BEFORE:
        return min(FEW, size(shown_aside(rules, public) & before))
    if question == Question.ASIDE_AHEAD:
        aside = shown_aside(rules, public) & after
        return 0 if aside == 0 else 1 if is_in(aside, me + 1) else FEW
    if question == Question.STRUCK:
        return min(FEW, size(public.struck & ~last))
    if question == Question.DEAD:
        return min(FEW, size(dead(public)))
    if question == Question.UNDONE:
        return min(FEW, size(public.undone))
    if question == Question.LAST_LIFE:
        return last >> me & 1
    if question == Question.LAST_LIFE_AHEAD:
        return (last & after) >> me + 1 & 1
    group = before if question == Question.LAST_LIVES_BEFORE else after
    return 0 if last & group == 0 else 2 if last & group == group else 1


def is_set_aside(rules: Rules, card: Card) -> bool:
    return deck_of(rules).set_aside >> rank(card) & 1 == 1


def shown_aside(rules: Rules, public: Public) -> Group:
    group = 0
    for position in range(public.players):
        group |= is_set_aside(rules, public.face_up[position]) << position
    return group


def dead(public: Public) -> Group:
    return public.struck & public.on_last_life


def shown_at(rules: Rules, public: Public, side: int, seats_away: int) -> int:
    position = public.turn
    for _ in range(seats_away):
        position = neighbour(public, position, side)
    return power(rules, public.face_up[position])


def announced(rules: Rules, public: Public, position: int) -> Card:
    """A position's face-up card, if it is a plain one: whichever rule showed it, it is the one
    that counts."""
    card = public.face_up[position]
    is_plain = card != NO_CARD and not power(rules, card) and not is_set_aside(rules, card)
    return card if is_plain else NO_CARD


def lowest_announced(rules: Rules, public: Public) -> Card:
    """Among those who have had their turn."""
    lowest = NO_CARD
    for position in range(public.turn):
        card = public.face_up[position]
        if card != NO_CARD and (lowest == NO_CARD or card < lowest):
            lowest = card if announced(rules, public, position) == card else lowest
    return lowest


def asked(public: Public, position: int) -> bool:
    return public.moves[position] == Move.SWAP or public.moves[position] == Move.SWAP_BACK


def deed(public: Public, position: int) -> Deed:
    if not 0 <= position < public.turn or public.moves[position] == Move.NONE:
        return Deed.NO_TURN
    if not asked(public, position):
        return Deed.KEPT
    partner, went_back = public.partners[position], public.moves[position] == Move.SWAP_BACK
    if partner == public.turn:
        return Deed.SWAPPED_BACK_WITH_ME if went_back else Deed.SWAPPED_WITH_ME
    if partner == NOBODY:
        return Deed.WAS_REFUSED_BEHIND if went_back else Deed.WAS_REFUSED
    return Deed.SWAPPED_BACK_WITH_ANOTHER if went_back else Deed.SWAPPED_WITH_ANOTHER


def chain(public: Public) -> int:
    """How many players have passed on the hand that I now hold."""
    return size(offered_by(public, public.turn))


def count_turns(question: int, rules: Rules, public: Public) -> int:
    """How many dumped their own hand, asked at all, were refused, or kept a passed hand."""
    count = handed = ignored = 0
    if question == Question.DUMPED and answers_back(rules):  # Only hands that will be compared.
        for holder in members(dead(public) | shown_aside(rules, public)):
            ignored |= 1 << public.origins[holder]
    for position in range(public.turn):
        was_handed, partner = handed >> position & 1 == 1, public.partners[position]
        if not asked(public, position):
            count += question == Question.SETTLED and was_handed
        elif question == Question.DUMPED:
            count += not was_handed and not is_in(ignored, position)
        elif question == Question.REFUSED:
            count += partner == NOBODY
        else:
            count += question == Question.ASKED
        if partner >= 0:
            handed |= 1 << partner
    return count
