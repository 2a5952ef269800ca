"""The plain way to weigh a move: deal, play the round out on the kernel, and count.

It knows no rule, so it is right for any pack, and it is far slower than `playouts`. The luck is
the same every time, so the same view gets the same figures on any machine.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from random import Random

from cuckoo.bots.coach.even_decks import even_decks
from cuckoo.bots.coach.figures import DOUBT, Figure, Figures
from cuckoo.bots.coach.habits import Habits, mover_at
from cuckoo.bots.coach.likely_decks import likely_decks
from cuckoo.bots.coach.situation import Board, Situation, last_three
from cuckoo.bots.expert import move_for, moves_at, roll
from cuckoo.engine.kernel.deck import Card, deck_of, rank
from cuckoo.engine.kernel.groups import is_in, members
from cuckoo.engine.kernel.hands import NO_CARD, hand_of, value
from cuckoo.engine.kernel.showdown import cost, set_aside, show_down
from cuckoo.engine.kernel.state import Move, Private, Public, Round
from cuckoo.engine.kernel.trading import is_trading, play
from cuckoo.engine.setup import new_round

_HANDS = 64_000  # Played in all, so that a large table takes no longer than a small one.
_STIRRING = 2.7  # How many play-outs one of `likely_decks` counts for, since it costs far more.
_FEW_PLAYERS = 10  # With more, a board hardly ever comes up twice, and only its gist is minded.
_FEWEST_BATCHES = 8  # To tell an error from.
_CAUTION = 5  # Taken from their number, since a few batches may agree by chance.
_COVER_DEALS = 300
_FINE = 0.009  # A standard error at which to stop.


@lru_cache(maxsize=256)
def play_out(habits: Habits, seen: Situation, most: int, effort: float) -> Figures:
    """Try each move on the same deals until its figure is fine. None costs more than `most`."""
    luck, now = Random(0).random, seen.now
    table = _Table(habits, seen, luck)
    batches = (even_decks if habits.rules.hand == 1 else likely_decks)(habits, seen, luck)
    counts = {move: _Count() for move in moves_at(habits.rules, now.public())}
    rough, covered, hands = list(counts), list[bool](), 0.0
    while rough and hands < effort * _HANDS:
        decks = next(batches)
        if len(covered) < _COVER_DEALS:
            covered += map(table.is_covered, decks)
        hands += len(decks) * now.players * (len(rough) if habits.rules.hand == 1 else _STIRRING)
        for move in rough:
            counts[move].add([table.play_out(deck, move) for deck in decks], most)
        rough = [move for move in rough if counts[move].figure(most).error > _FINE]
    figures = {move: count.figure(most) for move, count in counts.items()}
    return Figures(figures, sum(covered) / len(covered))


class _Count:
    """The decks of a batch are far from independent, so the error is that of the batches' means."""

    def __init__(self) -> None:
        self._means: list[float] = []
        self._costs = Counter[int]()
        self._gains = self._strikes = 0

    def add(self, batch: list[tuple[int, bool, bool]], most: int) -> None:
        costs, gains, strikes = zip(*batch, strict=True)
        self._means.append(sum([min(each, most) for each in costs]) / len(batch))
        self._costs.update(costs)
        self._gains += sum(gains)
        self._strikes += sum(strikes)

    def figure(self, most: int) -> Figure:
        batches, deals = len(self._means), self._costs.total()
        figure = Figure.of(self._costs.items(), most, self._gains / deals)
        if batches >= _FEWEST_BATCHES:
            scatter = sum([(each - figure.loss) ** 2 for each in self._means])
            variance = scatter / batches / (batches - _CAUTION) + DOUBT / deals**2
            figure = figure._replace(error=sqrt(variance))
        return figure._replace(struck=self._strikes / deals)


class _Table:
    """The round as it now stands, with any deck."""

    def __init__(self, habits: Habits, seen: Situation, luck: Callable[[], float]) -> None:
        self._habits, self._now, self._luck = habits, seen.now, luck
        self._own, self._round = value(seen.own_hand), new_round(seen.now.players)
        self._round.public = seen.now.public()
        self._moves: dict[tuple[int, ...], Move] = {}
        self._origins = [held[0] for held in seen.held]
        self._memories = [
            (self._round.private[position], *last_three(held))
            for position, held in enumerate(seen.held)
            if position > seen.now.turn
        ]

    def is_covered(self, deck: list[Card]) -> bool:
        round = self._set(deck)
        compared, _ = set_aside(self._habits.rules, round)
        return any(value(round.hands[position]) < self._own for position in members(compared))

    def play_out(self, deck: list[Card], move: Move) -> tuple[int, bool, bool]:
        """The lives that it costs, whether it brings a better hand, and whether a strike."""
        rules, round, me = self._habits.rules, self._set(deck), self._now.turn
        public = round.public
        play(rules, round, move)
        is_sunk = is_in(deck_of(rules).sinking, rank(public.face_up[me]))
        gains = value(round.hands[me]) > self._own and not is_sunk
        while is_trading(public):
            play(rules, round, self._move(public, round.private[public.turn]))
        show_down(rules, round)
        return cost(rules, round, me), gains, is_in(public.struck, me)

    def _move(self, public: Public, mine: Private) -> Move:
        """Working these out is most of the work, so they are remembered where they can be."""
        habits = self._habits
        if habits.rules.hand == 2:
            return habits.move(public, mine, self._luck())
        if habits.playbook or public.players <= _FEW_PLAYERS:
            leaf = mover_at(habits, Board.exactly(public))[mine.hand, mine.lost, mine.lost_earlier]
            return move_for(public, roll(leaf, self._luck()))
        gist = public.turn, mine.hand, mine.lost, *public.face_up[public.turn : public.turn + 2]
        if gist not in self._moves:
            self._moves[gist] = habits.move(public, mine, 0.0)
        return self._moves[gist]

    def _set(self, deck: list[Card]) -> Round:
        round, now, players = self._round, self._now, len(self._origins)
        public, dealt = round.public, deck[:players]
        if self._habits.rules.hand == 2:
            dealt = [*map(hand_of, dealt, deck[players:])]
        public.turn, public.moves[:], public.partners[:], public.face_up[:] = now[:4]
        public.origins[:], public.undone, public.struck = self._origins, now.undone, now.struck
        round.deck, round.used = deck, players * self._habits.rules.hand
        round.hands, round.is_cut_short, round.beaten = (
            [dealt[it] for it in self._origins],
            False,
            0,
        )
        dealt.append(NO_CARD)  # Of `NOBODY`.
        for mine, hand, lost, lost_earlier in self._memories:
            mine.hand, mine.lost, mine.lost_earlier = dealt[hand], dealt[lost], dealt[lost_earlier]
            mine.lost_origin = lost
        return round
