"""All that can be read of a game, in seats and written cards. `Game` adds the playing."""

from functools import lru_cache
from typing import Literal

from cuckoo.engine.cards import write_cards
from cuckoo.engine.errors import CuckooError
from cuckoo.engine.kernel import trading
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.hands import NO_CARD, Hand, is_fixed
from cuckoo.engine.kernel.state import Move, Private, Public, Round, Score
from cuckoo.engine.position import Position, places
from cuckoo.engine.rules import FinalTie, Rules
from cuckoo.engine.setup import check_seat
from cuckoo.engine.view import Fact, Showdown, View
from cuckoo.engine.witness import Witness, seats_in

Phase = Literal["deal", "turn", "tie", "over"]

MOVES = {move.name.lower(): move for move in Move if move != Move.NONE}
TIE_BREAKS = {way.name.lower(): way for way in FinalTie if way != FinalTie.ASK}
_SIDES = {"swap": trading.AHEAD, "swap_back": trading.BEHIND}
_NOTHING_SEEN = Private()


@lru_cache(maxsize=4096)
def _legal_moves(rules: Rules, deals: bool, hand: Hand) -> tuple[str, ...]:
    """Of all that is public, only whether the mover deals has a bearing on their moves."""
    public = Public(players=2, turn=deals)
    return tuple(name for name in MOVES if trading.is_legal(rules, public, hand, MOVES[name]))


class StateOfPlay:
    players: list[str]
    rules: Rules
    phase: Phase
    dealer: int
    facts: list[Fact]
    """What everyone has seen of the latest round."""
    showdowns: list[Showdown]
    ended: bool
    """Whether `end` has made an endless game over."""
    _round: Round
    _score: Score
    _witness: Witness
    _before: Position  # The latest deal.

    @property
    def _is_in_a_round(self) -> bool:
        return self.phase in ("turn", "tie")

    def _moves_with(self, hand: Hand) -> tuple[str, ...]:
        public = self._round.public
        return _legal_moves(self.rules, public.turn == trading.dealer(public), hand)

    @property
    def _movers_hand(self) -> Hand:
        return self._round.hands[self._round.public.turn]

    # What everyone knows

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def turn(self) -> int | None:
        """The seat that moves next, if any does."""
        return self._score.order[self._round.public.turn] if self.phase == "turn" else None

    @property
    def up_next(self) -> int | None:
        """The seat that everyone expects to move after the mover, if any."""
        if self.phase != "turn":
            return None
        public = self._round.public
        position = trading.next_turn(self.rules, public, public.turn + 1)
        return self._score.order[position] if position < public.players else None

    @property
    def new_hands(self) -> list[int]:
        """The seats that got a new hand in the latest deal or move."""
        return self._witness.new_hands

    @property
    def rounds(self) -> int:
        """The whole rounds played, those before a resumed position included."""
        return self._score.rounds - self._is_in_a_round

    @property
    def position(self) -> Position:
        """How the game stands after its last whole round: what `resumed` needs."""
        if self.over:
            raise CuckooError("the game is over")
        return self._before if self._is_in_a_round else Position.of(self._score)

    @property
    def offered(self) -> dict[str, int | None]:
        """The choices that the mover seems to have, whatever they hold, and whom each one asks."""
        if self.phase != "turn":
            return {}
        moves = self._moves_with(NO_CARD)
        return {move: self._asked_by(move) for move in moves if move != "timeout"}

    def _asked_by(self, move: str) -> int | None:
        public, side = self._round.public, _SIDES.get(move)
        return side and self._score.order[trading.neighbour(public, public.turn, side)]

    @property
    def order(self) -> list[int]:
        """The seats dealt into the latest round, in turn order."""
        return self._score.order[: self._round.public.players]

    @property
    def lives(self) -> list[int]:
        return self._score.lives[: len(self.players)]

    @property
    def losses(self) -> list[int]:
        """The lives that each seat has been charged, taken or not: the tally of `endless`."""
        return self._score.losses[: len(self.players)]

    @property
    def sips(self) -> list[int]:
        return self._score.sips[: len(self.players)]

    @property
    def face_up(self) -> list[str]:
        public = self._round.public
        return self._witness.by_seat(public.face_up[: public.players])

    @property
    def cards_used(self) -> int:
        return self._round.used

    @property
    def showdown(self) -> Showdown | None:
        """The latest round's cards, once they are turned up."""
        if self.phase == "tie":
            return self._turn_up()
        return self.showdowns[-1] if self.showdowns and self.phase != "turn" else None

    @property
    def winners(self) -> list[int]:
        if self.ended:
            return [seat for seat, at in enumerate(places(self._score, True, [])) if at == 1]
        return seats_in(self._score.winners, self._score.order)

    @property
    def places(self) -> list[int]:
        """By seat, 1 plus the number of seats that are ahead."""
        return places(self._score, self.rules.endless, self.winners)

    @property
    def payout(self) -> list[int]:
        winners = self.winners
        return [self._score.share if seat in winners else 0 for seat in range(len(self.players))]

    @property
    def carried(self) -> int:
        return self._score.pot if self.over else 0

    @property
    def stakes_waived(self) -> bool:
        """Whether the next game is played for the carried pot alone."""
        return self._score.stakes_waived

    def _turn_up(self) -> Showdown:
        return Showdown(
            dealer=self.dealer,
            dealt=[held[0] if held else "" for held in self._witness.held],
            drawn=self._witness.write(self._round.drawn),
            hands=self._witness.by_seat(self._round.hands[: self._round.public.players]),
            losers=seats_in(self._round.losers, self._score.order),
            beaten=seats_in(self._round.beaten, self._score.order),
            lives=self.lives,
            facts=tuple(self.facts),
        )

    # What is secret

    @property
    def moves(self) -> list[str]:
        """Everything that `play` accepts now. It gives away a fixed hand; `offered` does not."""
        if self.phase == "turn":
            return list(self._moves_with(self._movers_hand))
        return list(TIE_BREAKS) if self.phase == "tie" else []

    @property
    def is_fixed(self) -> bool:
        """Whether the mover's hand can only be kept."""
        return self.phase == "turn" and is_fixed(self.rules, self._movers_hand)

    @property
    def deck(self) -> str:
        """The latest round's whole deck, from the top: for saving a round, never for showing."""
        return write_cards(self._round.deck, pack_of(self.rules)) if self.facts else ""

    def held(self, seat: int) -> list[str]:
        """Each hand that a seat has held this round, in order."""
        check_seat(seat, len(self.players))
        return self._witness.held[seat].copy()

    def view(self, seat: int | None = None) -> View:
        """All that a seat knows and nothing more. Without a seat, what a spectator knows."""
        held = [] if seat is None else self.held(seat)
        public, turn = self._round.public, self.turn
        players = public.players
        face_up = public.face_up[:players]
        mine = _NOTHING_SEEN
        if seat is not None and held:
            mine = self._round.private[self._score.order.index(seat)]
        return View(
            rules=self.rules,
            seat=seat,
            dealer=self.dealer,
            turn=turn,
            lives=self.lives,
            face_up=self._witness.by_seat(face_up),
            facts=self.facts.copy(),
            held=held,
            moves=self.moves if held and seat == turn else [],
            public=Public(
                players,
                public.turn,
                public.moves[:players],
                public.partners[:players],
                face_up,
                public.origins[:players],
                public.undone,
                public.struck,
                public.on_last_life,
            ),
            private=Private(mine.hand, mine.lost, mine.lost_earlier, mine.lost_origin),
            had_ride=self._score.had_ride,
        )
