"""Dealing afresh the cards that a seat has not seen, in keeping with all that it has.

A hand must show what it was seen to show, and is as likely as it makes the moves of those who
looked at it. The hands are dealt one after another, each with an eye to those that follow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import exp
from typing import NamedTuple, TypeAlias

from cuckoo.bots.playouts.deals import COUNT, EVERY_DEAL, Deals, Spin, Spread, gather, wheel, within
from cuckoo.bots.playouts.habits import Habits, Held, mover_at
from cuckoo.bots.playouts.pool import Pool, Ways, ways_to_hold
from cuckoo.bots.playouts.situation import Situation, Turn
from cuckoo.engine.kernel.deck import Card
from cuckoo.engine.kernel.hands import NO_CARD, Hand

_Weights: TypeAlias = dict[Hand, float]

_TRIES = 8  # To find free cards for a hand.
_FEW = COUNT // 20  # Deals that are not worth another try.
_ENOUGH = COUNT // 8


class Dealt(NamedTuple):
    deals: Deals  # Those that came off.
    held: list[list[Spread]]  # By position, the hands that it has held, latest first.
    stock: Spread  # The hand that a draw would bring.


@dataclass(slots=True, eq=False)
class _Hidden:
    """A hand to deal. If somebody held it and an earlier one, it depends on that `rival`."""

    ways: Ways
    evidence: _Weights  # The ways to make each kind, by how well it fits the moves made on it.
    rival: "_Hidden | None" = None
    fits: dict[Hand, _Weights] = field(default_factory=dict)  # Beside each kind of the rival.
    weights: dict[Hand, _Weights] = field(default_factory=dict)  # To deal by, beside each kind.
    hands: Spread = field(default_factory=dict)


def deal_afresh(habits: Habits, seen: Situation, luck: Iterator[Spin]) -> Dealt:
    def to_deal(shown: Card, was_asked: bool | None) -> _Hidden:
        ways = ways_to_hold(habits.kinds, seen.unseen, shown, was_asked)
        return _Hidden(ways, dict(ways.number))

    hidden = {
        hand: to_deal(seen.shown[hand], seen.was_asked[hand])
        for hand, kind in enumerate(seen.known)
        if kind == NO_CARD
    }
    for turn in seen.turns:
        _read(turn, habits, seen.known, hidden)
    in_order = [*hidden.values(), stock := to_deal(NO_CARD, None)]
    _weigh(in_order)
    _leave_room(in_order, dict(seen.unseen))
    _weigh(in_order)

    deals, pool = EVERY_DEAL, Pool(seen.unseen, habits.rules.hand, luck)
    for each in in_order:
        deals = _deal(each, deals, pool, luck)
    hands = [{kind: deals} if kind else hidden[hand].hands for hand, kind in enumerate(seen.known)]
    return Dealt(deals, [[hands[hand] for hand in each] for each in seen.held], stock.hands)


def _read(turn: Turn, habits: Habits, known: Sequence[Hand], hidden: dict[int, _Hidden]) -> None:
    """Note what a move says of the hand that it was made on, and of the one just lost."""
    mover, held = mover_at(habits, turn.moment), turn.held[:2]
    supposed = [*[known[hand] for hand in held], NO_CARD]
    likelihoods: dict[Held, float] = {}

    def fits(hand: int) -> _Weights:
        """For each kind that one of the two may be, with the other as it is supposed."""
        found, which = {}, held.index(hand)
        for kind in hidden[hand].evidence:
            supposed[which] = kind
            holding = supposed[0], habits.kinds.roughly(supposed[1], supposed[0]), NO_CARD
            if holding not in likelihoods:
                likelihoods[holding] = mover.likelihood(holding, turn.move)
            found[kind] = likelihoods[holding]
        return found

    match sorted(hand for hand in held if hand in hidden):
        case [only]:
            for kind, fit in fits(only).items():
                hidden[only].evidence[kind] *= fit
        case [earlier, later] if not hidden[later].rival:
            hidden[later].rival = hidden[earlier]
            for kind in hidden[earlier].evidence:
                supposed[held.index(earlier)] = kind
                hidden[later].fits[kind] = fits(later)


def _weigh(in_order: list[_Hidden]) -> None:
    """From the last hand back, so that a kind counts for as much as can follow from it."""
    worth = {each: each.evidence.copy() for each in in_order}
    for each in reversed(in_order):
        own = worth[each]
        if each.rival is None:
            each.weights = {NO_CARD: own}
            continue
        for theirs, fits in each.fits.items():
            each.weights[theirs] = weights = {kind: own[kind] * fit for kind, fit in fits.items()}
            # One of the ways to match the rival is the rival itself.
            taken = weights.get(theirs, 0) / max(each.ways.number.get(theirs, 0), 1)
            worth[each.rival][theirs] *= sum(weights.values()) - taken


def _leave_room(in_order: list[_Hidden], copies: dict[Card, int]) -> None:
    """Count a kind for less if it takes cards that later hands are likely to need."""
    chances: dict[_Hidden | None, _Weights] = {None: {NO_CARD: 1.0}}
    for each in in_order:
        chances[each] = own = dict.fromkeys(each.evidence, 0.0)
        for theirs, weights in each.weights.items():
            scale = chances[each.rival][theirs] / sum(weights.values())
            for kind, weight in weights.items():
                own[kind] += weight * scale
    # How likely the later hands are to want a given copy of each face.
    wanted = dict.fromkeys(copies, 0.0)
    counted = {each: wanted.copy() for each in in_order}  # Already, by `_weigh`, for a rival.
    for each in reversed(in_order):
        later, own = wanted.copy(), counted[each]
        for kind, chance in chances[each].items():
            for face, count in each.ways.takes[kind]:
                each.evidence[kind] *= exp((own[face] - later[face]) * count)
                wanted[face] += (share := chance * count / copies[face])
                if each.rival:
                    counted[each.rival][face] += share


def _deal(hidden: _Hidden, deals: Deals, pool: Pool, luck: Iterator[Spin]) -> Deals:
    """Returns the deals that are left: one with no free cards for the hand is given up."""
    rivals = hidden.rival.hands if hidden.rival else {NO_CARD: deals}
    wheels = {theirs: wheel(hidden.weights[theirs]) for theirs in rivals}
    waiting, parts = deals, list[tuple[Hand, Deals]]()
    for _ in range(_TRIES):
        hands = next(luck).draw(wheels, within(rivals, waiting))
        done = pool.take(hidden.ways, hands)
        parts += within(hands, done).items()
        if (waiting := waiting ^ done).bit_count() <= _FEW:
            break
    if (deals ^ waiting).bit_count() < _ENOUGH:
        # The deck is all but used up, or the moves make no sense. A card dealt twice will do.
        parts += within(hands, waiting).items()
        waiting = 0
    hidden.hands = gather(parts)
    return deals ^ waiting
