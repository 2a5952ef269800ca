"""The deal and the turns: everything before the showdown."""

from cuckoo.engine.kernel.deck import (
    STEP_BITS,
    WORST,
    Card,
    Steps,
    any_of,
    deck_of,
    first_step,
    has_any,
    rank,
)
from cuckoo.engine.kernel.facts import (
    Kind,
    answer,
    exchange,
    hand_over,
    lay_beside,
    tell,
    tell_dealt,
    turn_up,
)
from cuckoo.engine.kernel.groups import Group, is_in
from cuckoo.engine.kernel.hands import (
    NO_CARD,
    Hand,
    acting_card,
    answering_card,
    first_card,
    hand_of,
    is_fixed,
    second_card,
    value,
)
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.state import STOCK, Move, Public, Round
from cuckoo.engine.rules import Rules, Sips

AHEAD, BEHIND = 1, -1
BEST_ANNOUNCED = WORST + 2
_AT_THE_DEAL = any_of(Step.SHOW, Step.CANCEL)
_TURNS_BACK = any_of(Step.DEFLECT)


def take_card(round: Round) -> Card:
    """The only place where a card leaves the deck."""
    round.used += 1
    return round.deck[round.used - 1]


def deal(rules: Rules, round: Round, players: int) -> None:
    public = round.public
    public.players, public.undone, public.struck = players, 0, 0
    round.used, round.drawn, round.is_cut_short, round.sipped = 0, NO_CARD, False, 0
    round.cards_up, round.in_danger, round.beaten, round.losers = False, everyone(round), 0, 0
    for position in range(players):
        round.hands[position] = take_card(round)
        if rules.hand == 1:
            tell_dealt(round, position, round.hands[position])
    if rules.hand == 2:
        for position in range(players):
            round.hands[position] = hand_of(round.hands[position], take_card(round))
            tell_dealt(round, position, round.hands[position])
    tell(round, Kind.DEAL, dealer(public))

    cancelling = NO_CARD
    if has_any(rules, _AT_THE_DEAL):
        for position in range(players):
            card = acting_card(deck_of(rules).acts_when_dealt, round.hands[position])
            step = deck_of(rules).dealt[rank(card)]
            if step:
                turn_up(round, Kind.FACE_UP, position, card)
            cancelling = card if step == Step.CANCEL else cancelling
    if cancelling != NO_CARD:
        tell(round, Kind.CANCEL, cards=cancelling)
    public.turn = next_turn(rules, public, 0 if cancelling == NO_CARD else players)


def next_turn(rules: Rules, public: Public, position: int) -> int:
    """Only a card that everyone can see costs a turn: any other skip would be a tell."""
    while position < public.players:
        card = public.face_up[position]
        if card == NO_CARD or not is_in(deck_of(rules).resting, rank(card)):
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


def reaches_back(rules: Rules) -> bool:
    """Whether a player who has had their turn can still be asked to swap."""
    return rules.both_ways or has_any(rules, _TURNS_BACK)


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
    """Ask a neighbour to swap and follow the replies. Returns whether the trading goes on."""
    public = round.public
    asked = neighbour(public, asker, side)
    may_turn = public.players > 2
    while asked != asker:
        card = answering_card(rules, round.hands[asked])
        if card == NO_CARD:
            public.partners[asker] = asked
            exchange(round, Kind.SWAP, asker, asked)
            if rules.announce:
                announce(round, asker)
            if deck_of(rules).sinking:
                sink(rules, round, asker)
                sink(rules, round, asked)
            return True
        steps = deck_of(rules).asked[rank(card)]
        if steps == Step.PASS:
            answer(round, Kind.PASS, asker, asked, card)
            if side == AHEAD and asked == dealer(public):
                draw(rules, round, asker)
                return False  # Everyone still to move has just passed the asker on.
            asked = neighbour(public, asked, side)
        elif steps == Step.DEFLECT and may_turn:
            answer(round, Kind.DEFLECT, asker, asked, card)
            asked, may_turn = neighbour(public, asker, -side), False
        else:
            refuse(rules, round, asker, asked, card, steps)
            return first_step(steps) != Step.STOP
    tell(round, Kind.FULL_CIRCLE, asker)
    return True


def refuse(rules: Rules, round: Round, asker: int, asked: int, card: Card, steps: Steps) -> None:
    reply = first_step(steps)
    if reply == Step.BLOCK or reply == Step.STOP:
        answer(round, Kind.STOP if reply == Step.STOP else Kind.BLOCK, asker, asked, card)
        if rules.block_sip:
            take_sip(rules, round, asker)
    else:
        answer(round, Kind.DEAD_END if reply == Step.DEFLECT else Kind.REFUSE, asker, asked, card)
    follow_up(rules, round, asker, card, steps)


def follow_up(rules: Rules, round: Round, holder: int, card: Card, steps: Steps) -> None:
    """Take a card's steps after its first. They happen to the hand that was offered for it."""
    public, mover = round.public, holder
    while steps := steps >> STEP_BITS:
        step = first_step(steps)
        if step == Step.STRIKE:
            public.struck |= 1 << holder
            tell(round, Kind.STRIKE, holder, cards=card, count=0 if rules.endless else 1)
            continue
        askers = offered_by(public, holder) if step == Step.RETURN else everyone(round)
        for asker in range(mover - 1, -1, -1):
            asked = public.partners[asker]
            if asked >= 0 and is_in(askers & ~public.undone, asker):
                public.undone |= 1 << asker
                exchange(round, Kind.UNDO, asker, asked)
                holder = asker if holder == asked else asked if holder == asker else holder


def offered_by(public: Public, holder: int) -> Group:
    """Who passed on the hand that a position holds, in swaps that still stand."""
    askers = 0
    for asker in range(public.turn - 1, -1, -1):
        if public.partners[asker] == holder and not is_in(public.undone, asker):
            holder, askers = asker, askers | 1 << asker
    return askers


def announce(round: Round, asker: int) -> None:
    """Turn up a low card that was just taken. A hand that can be taken has no power to show."""
    hand = round.hands[asker]
    if value(hand) <= BEST_ANNOUNCED:
        card = first_card(hand) if rank(first_card(hand)) == value(hand) else second_card(hand)
        turn_up(round, Kind.ANNOUNCE, asker, card)


def sink(rules: Rules, round: Round, holder: int) -> None:
    card = acting_card(deck_of(rules).sinking, round.hands[holder])
    if card != NO_CARD and round.public.face_up[holder] == NO_CARD:
        turn_up(round, Kind.SINK, holder, card)


def draw(rules: Rules, round: Round, drawer: int) -> None:
    while True:
        drawn = take_card(round)
        if rules.hand == 2:
            drawn = hand_of(drawn, take_card(round))
        card = acting_card(deck_of(rules).acts_when_drawn, drawn)
        steps = deck_of(rules).drawn[rank(card)]
        if steps != Step.PASS:
            break
        lay_beside(round, Kind.DRAW_AGAIN, drawer, card)
    round.drawn = drawn
    if steps == 0:
        round.public.partners[drawer] = STOCK
        hand_over(round, drawer, drawn, STOCK, NO_CARD)
        tell(round, Kind.DRAW, drawer)
    elif steps == Step.DOOM:
        round.public.struck, round.is_cut_short = round.public.struck | 1 << drawer, True
        lay_beside(round, Kind.DRAW_LOSES, drawer, card)
    else:
        lay_beside(round, Kind.DRAW_VOID, drawer, card)
        follow_up(rules, round, drawer, card, steps)


def take_sip(rules: Rules, round: Round, position: int) -> None:
    if rules.sips == Sips.ON_LOSS:
        round.sipped |= 1 << position
        tell(round, Kind.SIP, position, count=1)
