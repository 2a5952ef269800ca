"""The deal and the turns: everything before the showdown."""

from cuckoo.engine.kernel.deck import WORST, Card, rank
from cuckoo.engine.kernel.facts import (
    Kind,
    answer,
    lay_beside,
    tell,
    tell_dealt,
    tell_draw,
    tell_received,
    tell_swap,
    turn_up,
)
from cuckoo.engine.kernel.hands import (
    NO_CARD,
    Hand,
    Power,
    answering_card,
    first_card,
    hand_of,
    is_fixed,
    power,
    second_card,
    value,
)
from cuckoo.engine.kernel.state import NOBODY, Group, Move, Public, Round
from cuckoo.engine.rules import DrawnKing, Kings, Queens, Rules, Sips

AHEAD, BEHIND = 1, -1
BEST_ANNOUNCED = WORST + 2


def take_card(round: Round) -> Card:
    """The only place where a card leaves the deck."""
    round.used += 1
    return round.deck[round.used - 1]


def deal(rules: Rules, round: Round, players: int) -> None:
    round.public.players = players
    round.used, round.drawn, round.doomed, round.sipped = 0, NO_CARD, NOBODY, 0
    round.cards_up, round.in_danger, round.losers = False, everyone(round), 0
    for position in range(players):
        round.hands[position] = take_card(round)
        if rules.hand == 1:
            tell_dealt(round, position, round.hands[position])
    if rules.hand == 2:
        for position in range(players):
            round.hands[position] = hand_of(round.hands[position], take_card(round))
            tell_dealt(round, position, round.hands[position])
    tell(round, Kind.DEAL, dealer(round.public))

    king = NO_CARD  # One that cancels the trading.
    if rules.face_up or rules.kings == Kings.CANCEL:
        for position in range(players):
            card = answering_card(rules, round.hands[position])
            cancels = rules.kings == Kings.CANCEL and power(rules, card) == Power.KING
            if cancels or (rules.face_up and card != NO_CARD):
                turn_up(round, Kind.FACE_UP, position, card)
            king = card if cancels else king
    if king != NO_CARD:
        tell(round, Kind.CANCEL, cards=king)
    round.public.turn = next_turn(rules, round.public, 0 if king == NO_CARD else players)


def next_turn(rules: Rules, public: Public, position: int) -> int:
    """Only a hand that everyone can see is fixed misses its turn: a skip would be a tell."""
    while position < public.players:
        card = public.face_up[position]
        if card == NO_CARD or not is_fixed(rules, card):
            break
        position += 1
    return position


def everyone(round: Round) -> Group:
    return (1 << round.public.players) - 1


def is_trading(public: Public) -> bool:
    return public.turn < public.players


def dealer(public: Public) -> int:
    return public.players - 1


def neighbour(public: Public, position: int, side: int) -> int:
    if side == AHEAD:
        return 0 if position == dealer(public) else position + 1
    return dealer(public) if position == 0 else position - 1


def is_offered(rules: Rules, public: Public, move: Move) -> bool:
    """Whether the move is open to the player whose turn it is, as far as the others know."""
    if move == Move.SWAP:
        return public.turn != dealer(public)
    if move == Move.DRAW:
        return public.turn == dealer(public)
    if move == Move.SWAP_BACK:
        return rules.both_ways
    if move == Move.TIMEOUT:
        return rules.clock > 0
    return move == Move.KEEP


def is_legal(rules: Rules, public: Public, hand: Hand, move: Move) -> bool:
    stays = move == Move.KEEP or move == Move.TIMEOUT
    return is_offered(rules, public, move) and (stays or not is_fixed(rules, hand))


def play(rules: Rules, round: Round, move: Move) -> None:
    """Make a legal move for the position whose turn it is."""
    public = round.public
    mover = public.turn
    public.moves[mover] = move
    goes_on = True
    if move == Move.KEEP:
        tell(round, Kind.KEEP, mover)
    elif move == Move.TIMEOUT:
        tell(round, Kind.TIMEOUT, mover)
        take_sip(rules, round, mover)
    elif move == Move.DRAW:
        draw(rules, round, mover)
    else:
        goes_on = ask(rules, round, mover, AHEAD if move == Move.SWAP else BEHIND)
    public.turn = next_turn(rules, public, mover + 1 if goes_on else public.players)


def ask(rules: Rules, round: Round, asker: int, side: int) -> bool:
    """Ask a neighbour to swap and follow the answers. Returns whether the trading goes on."""
    public = round.public
    asked = neighbour(public, asker, side)
    deflected = False
    while asked != asker:
        card = answering_card(rules, round.hands[asked])
        if card == NO_CARD:
            exchange(round, asker, asked)
            if rules.announce:
                announce(round, asker)
            return True
        if power(rules, card) == Power.KING:
            stops = rules.kings == Kings.STOP
            answer(round, Kind.KING_STOPS if stops else Kind.KING_BLOCKS, asker, asked, card)
            if rules.block_sip:
                take_sip(rules, round, asker)
            return not stops
        if power(rules, card) == Power.JACK:
            answer(round, Kind.JACK_BLOCKS, asker, asked, card)
            return True
        if rules.queens == Queens.DEFLECT:
            if deflected or public.players == 2:
                answer(round, Kind.QUEEN_BLOCKS, asker, asked, card)
                return True
            answer(round, Kind.QUEEN_DEFLECTS, asker, asked, card)
            deflected = True
            asked = neighbour(public, asker, -side)
        else:
            answer(round, Kind.QUEEN_SKIPS, asker, asked, card)
            if side == AHEAD and asked == dealer(public):
                draw(rules, round, asker)
                return False  # Everyone still to move has just turned up a skipping Queen.
            asked = neighbour(public, asked, side)
    tell(round, Kind.FULL_CIRCLE, asker)
    return True


def exchange(round: Round, asker: int, asked: int) -> None:
    given, taken = round.hands[asker], round.hands[asked]
    round.hands[asker], round.hands[asked] = taken, given
    tell_swap(round, asker, asked)
    tell_received(round, asker, taken)
    tell_received(round, asked, given)


def announce(round: Round, asker: int) -> None:
    """Turn up a low card that was just taken. A hand that can be taken has no power to show."""
    hand = round.hands[asker]
    if value(hand) <= BEST_ANNOUNCED:
        card = first_card(hand) if rank(first_card(hand)) == value(hand) else second_card(hand)
        turn_up(round, Kind.ANNOUNCE, asker, card)


def draw(rules: Rules, round: Round, drawer: int) -> None:
    drawn = take_card(round)
    if rules.hand == 2:
        drawn = hand_of(drawn, take_card(round))
    round.drawn = drawn
    card = answering_card(rules, drawn)
    if power(rules, card) != Power.KING or rules.drawn_king == DrawnKing.TAKEN:
        round.hands[drawer] = drawn
        tell_draw(round, drawer)
        tell_received(round, drawer, drawn)
    elif rules.drawn_king == DrawnKing.VOID:
        lay_beside(round, Kind.DRAW_VOID, drawer, card)
    else:
        round.doomed = drawer
        lay_beside(round, Kind.DRAW_LOSES, drawer, card)


def take_sip(rules: Rules, round: Round, position: int) -> None:
    if rules.sips == Sips.ON_LOSS:
        round.sipped |= 1 << position
        tell(round, Kind.SIP, position, count=1)
