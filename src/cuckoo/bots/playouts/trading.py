"""The rest of the trading, in every deal at once.

Deals in which the table has seen the same things go on together. The kernel plays a move once for
each way that the hands which it looks at can answer, and the hands then follow it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, cast

from cuckoo.bots import expert
from cuckoo.bots.playouts.deals import (
    COUNT,
    Deals,
    Spin,
    Spread,
    Wheel,
    gather,
    replaced,
    wheel,
    within,
)
from cuckoo.bots.playouts.habits import Habits, Held, Moment, mover_at
from cuckoo.bots.playouts.showdown import Losses, lives_lost
from cuckoo.bots.playouts.unseen import Dealt
from cuckoo.bots.questions import Question, answer
from cuckoo.engine.kernel.deck import Card
from cuckoo.engine.kernel.hands import NO_CARD, Hand, first_card, second_card
from cuckoo.engine.kernel.state import NOBODY, STOCK, Move, Private, Round
from cuckoo.engine.kernel.trading import play

_BREADTH = 4  # The moments of a turn that are told apart for a playbook, which reads them closely.
_RARE = COUNT // 25  # With fewer deals than this, only a moment's bare gist is kept.
_REMEMBERED = Question.LAST_TURN, Question.ANNOUNCED


class _Outcome(NamedTuple):
    manners: dict[int, Hand]  # Of the hands that the kernel looked at, by position or `STOCK`.
    after: Moment


class Trading:
    def __init__(self, habits: Habits, now: Moment, dealt: Dealt) -> None:
        self._habits, self._kinds, self._players = habits, habits.kinds, len(now.moves)
        self.hands = {position: held[0] for position, held in enumerate(dealt.held)}
        self.hands[STOCK] = dealt.stock
        self._moments = {now: dealt.deals}
        nothing = {NO_CARD: dealt.deals}
        self._lost = [[*held[1:], nothing, nothing][:2] for held in dealt.held]
        self._manners: dict[int, Spread] = {}
        self._first = now.turn

    def make(self, move: Move) -> None:
        """The first move, which is the same in every deal."""
        [(now, deals)] = self._moments.items()
        self._moments = {}
        self._play(now.turn, [(now, move, deals)])

    def finish(self, luck: Mapping[int, Spin]) -> Losses:
        """Take the later turns, each with its luck. Returns what the first mover loses."""
        for turn, spin in luck.items():
            self._take_turn(turn, spin)
        hands = [self.hands[position] for position in range(self._players)]
        doomed = gather([(moment.doomed, deals) for moment, deals in self._moments.items()])
        return lives_lost(self._kinds, hands, self._first, doomed)

    def _take_turn(self, turn: int, luck: Spin) -> None:
        waiting = {
            each: self._moments.pop(each) for each in list(self._moments) if each.turn == turn
        }
        if not waiting:
            return
        holdings, moves = self._holdings(turn), []
        for moment, deals in self._likeliest(waiting).items():
            mover = mover_at(self._habits, moment)
            leaves = gather([(mover[held], part) for held, at in holdings if (part := at & deals)])
            choices = luck.draw({leaf: _wheel_for(leaf) for leaf in leaves}, leaves)
            moves += [(moment, expert.move_for(mover.public, n), at) for n, at in choices.items()]
        self._play(turn, moves)

    def _likeliest(self, moments: dict[Moment, Deals]) -> dict[Moment, Deals]:
        """At a large table no two deals go alike for long. So in the rarer ones, the players are
        taken to remember a likelier round, which agrees in what matters most."""
        breadth = _BREADTH if self._habits.playbook else 1
        if len(moments) <= breadth:
            return moments
        kept: dict[Moment, Deals] = defaultdict(int)
        likeliest: dict[object, Moment] = {}
        for count, moment in sorted([(-at.bit_count(), each) for each, at in moments.items()]):
            taken_for = likeliest.setdefault(_bare_gist(moment), moment)
            if -count >= _RARE:
                taken_for = likeliest.setdefault(_gist(self._habits, moment), moment)
            kept[moment if len(kept) < breadth else taken_for] |= moments[moment]
        return kept

    def _holdings(self, position: int) -> list[tuple[Held, Deals]]:
        """Each thing that a position may know of its own hands, and in which deals."""
        last, earlier = map(self._comparing, self._lost[position])
        return [
            ((hand, lost, lost_earlier), deals)
            for hand, holding in self.hands[position].items()
            for lost, losing in last(hand, holding)
            for lost_earlier, deals in earlier(hand, losing)
        ]

    def _comparing(self, lost: Spread) -> Callable[[Hand, Deals], list[tuple[Hand, Deals]]]:
        """`Kinds.roughly`, for a lost hand that differs from deal to deal."""
        if lost.keys() <= {NO_CARD}:
            return lambda _, deals: [(NO_CARD, deals)]
        kinds, below, up_to, any_lost = self._kinds, dict[Card, Deals](), {}, 0
        for kind, standing in kinds.standing.items():
            below.setdefault(standing, any_lost)
            up_to[standing] = any_lost = any_lost | lost.get(kind, 0)

        def compare(hand: Hand, deals: Deals) -> list[tuple[Hand, Deals]]:
            own, losing = kinds.standing[hand], deals & any_lost
            lower, no_higher = losing & below[own], losing & up_to[own]
            parts = deals ^ losing, lower, no_higher ^ lower, losing ^ no_higher
            named = zip((NO_CARD, *kinds.rivals[hand]), parts, strict=True)
            return [each for each in named if each[1]]

        return compare

    def _play(self, turn: int, moves: list[tuple[Moment, Move, Deals]]) -> None:
        trades: dict[int, Deals] = defaultdict(int)
        for moment, move, deals in moves:
            for after, part in self._outcomes(moment, move, deals):
                self._moments[after] = self._moments.get(after, 0) | part
                if (partner := after.partners[turn]) != NOBODY:
                    trades[partner] |= part
        hands, self._manners = self.hands, {}
        for partner, deals in trades.items():
            given, taken = hands[turn], hands[partner]
            hands[turn] = replaced(given, taken, deals)
            if partner != STOCK:
                hands[partner] = replaced(taken, given, deals)
            if partner > turn:
                last, earlier = self._lost[partner]
                self._lost[partner] = [replaced(last, taken, deals), replaced(earlier, last, deals)]

    def _outcomes(self, moment: Moment, move: Move, deals: Deals) -> Iterator[tuple[Moment, Deals]]:
        known, tried = _known_outcomes(self._habits, moment, move), 0
        while deals:
            if tried == len(known):
                known.append(self._ask_the_kernel(moment, move, deal=deals & -deals))
            outcome, part, tried = known[tried], deals, tried + 1
            for position, manner in outcome.manners.items():
                part &= self._manner(position).get(manner, 0)
            if part:
                deals ^= part
                yield outcome.after, part

    def _manner(self, position: int) -> Spread:
        if position not in self._manners:
            manner, hands = self._kinds.manner, self.hands[position]
            self._manners[position] = gather([(manner[kind], at) for kind, at in hands.items()])
        return self._manners[position]

    def _ask_the_kernel(self, moment: Moment, move: Move, deal: Deals) -> _Outcome:
        manners: dict[int, Hand] = {}

        def look_at(position: int) -> Hand:
            [manners[position]] = within(self._manner(position), deal)
            return manners[position]

        hands = _on_demand(look_at)
        deck = _on_demand(lambda place: (first_card, second_card)[place](look_at(STOCK)))
        round = Round(moment.public(), [Private()] * self._players, hands, deck)
        play(self._habits.rules, round, move)
        return _Outcome(manners, Moment.of(round.public, round.doomed))


class _OnDemand(dict[int, int]):
    def __init__(self, find: Callable[[int], int]) -> None:
        self._find = find

    def __missing__(self, index: int) -> int:
        return self._find(index)


def _on_demand(find: Callable[[int], int]) -> list[int]:
    """As good as a list to the kernel, which only ever indexes one."""
    return cast(list[int], _OnDemand(find))


@lru_cache(maxsize=4096)
def _known_outcomes(habits: Habits, moment: Moment, move: Move) -> list[_Outcome]:
    """It starts empty, and is added to."""
    return []


def _bare_gist(moment: Moment) -> object:
    """Who is yet to move with a card face up, and whether the mover was swapped with."""
    return moment.face_up[moment.turn :], moment.turn in moment.partners


@lru_cache(maxsize=4096)
def _gist(habits: Habits, moment: Moment) -> object:
    public, mine = moment.public(), Private()
    remembered = [answer(question, habits.rules, public, mine) for question in _REMEMBERED]
    return _bare_gist(moment), *remembered


@cache
def _wheel_for(leaf: int) -> Wheel:
    return wheel({choice: expert.odds(leaf, choice) for choice in expert.CHOICES})
