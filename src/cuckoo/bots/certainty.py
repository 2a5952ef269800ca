"""What a move is certain to bring about, whatever the hidden cards and the later moves.

The kernel finishes the round on a few telling layouts of the hands that the mover does not know.
They include some that cannot happen, so a certainty can be missed, but is never made up.
With a pack that `answers_back`, an unknown hand can save the mover or end the game in more ways
than they try, so until every hand is known they prove only that keeping cannot lose.
Like the bots, this runs both live and compiled. `trial` and `after` are room to work in.
"""

from cuckoo.bots.expert import ONWARD, count_choices, move_for
from cuckoo.bots.questions import answers_back
from cuckoo.engine.kernel.deck import (
    MOST_COPIES,
    MOST_RANKS,
    STEP_BITS,
    WORST,
    any_of,
    deck_of,
    has_any,
    rank,
)
from cuckoo.engine.kernel.groups import Group, is_in, members
from cuckoo.engine.kernel.hands import NO_CARD, Hand, hand_of, is_fixed, power, suits_count, value
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.score import finish_round, has_a_ride
from cuckoo.engine.kernel.showdown import lowest_hands, most_cost, set_aside
from cuckoo.engine.kernel.state import NOBODY, Move, Private, Public, Round, Score
from cuckoo.engine.kernel.trading import dealer, draw, follow_up, play, reaches_back
from cuckoo.engine.rules import Rules, Ties, Until

_SENDS_ON = any_of(Step.DEFLECT, Step.PASS)
_RESETS = any_of(Step.RESET)
_ONLY_A_RESET = Step.REFUSE | Step.RESET << STEP_BITS
_UNDERSTOOD = _SENDS_ON | any_of(
    *(Step.SHOW, Step.CANCEL, Step.REFUSE, Step.BLOCK, Step.STOP, Step.VOID, Step.DOOM),
    *(Step.STRIKE, Step.RETURN, Step.RESET, Step.SINK, Step.SAFE, Step.PAY_ALONE, Step.RISE),
)
"""The steps that the layouts allow for. In a pack with any other, nothing is called certain."""

# What may happen, as bits.
SAFE, HURT = 1, 2  # In this round.
WON, NOT_WON, BEATEN, NOT_BEATEN = 4, 8, 16, 32  # In the game, once this round is over.
ANYTHING = 63
OPEN_GAME = NOT_WON | NOT_BEATEN

# What a layout gives to the unknown hands that it picks on. The others are as high as can be.
_TIED, _LOWER, _DRAWS_ITS_DOOM, _DEAREST = range(4)
_STOCK = 8


def wins(prospects: int) -> bool:
    return not prospects & NOT_WON


def is_beaten(prospects: int) -> bool:
    return not prospects & NOT_BEATEN


def may_decide_the_game(rules: Rules, score: Score, public: Public, mine: Private) -> bool:
    """A quick test for the few turns where saving a life and winning can call for different moves.

    Somebody whose card is known must be about to go out. The last one standing can gain by losing a
    life only if all the others lose one too.
    """
    me = public.turn
    if answers_back(rules):
        return me == dealer(public) and knows_all(rules, public, mine)
    if rules.until == Until.FIRST_OUT:
        if has_a_ride(rules, score, public):
            return False
        for position in range(public.players):
            is_short = score.lives[score.order[position]] <= most_cost(rules)
            is_known = public.partners[position] == me or public.face_up[position] != NO_CARD
            if is_short and (
                is_known or (position == me and mine.lost != NO_CARD) or rules.both_ways
            ):
                return True
        return False
    if public.players > deck_of(rules).copies or me != dealer(public):
        return False
    own = value(mine.hand)
    is_tied = own == value(mine.lost) or own == rank(public.face_up[0])
    return is_tied or (rules.both_ways and own == WORST)


def mind_the_game(
    rules: Rules,
    score: Score,
    public: Public,
    mine: Private,
    wish: Move,
    trial: Round,
    after: Score,
) -> Move:
    """A bot's `wish`, unless it passes up a certain win or walks into a certain defeat."""
    if rules.endless or is_fixed(rules, mine.hand):
        return wish
    best, best_worth, seen = wish, -3, ANYTHING
    for choice in range(count_choices(rules)):
        move = move_for(public, choice)
        # An unseen hand may be just like this one, so it is no surer to win or lose than keeping.
        if choice == ONWARD and not is_beaten(seen):
            seen = ANYTHING
        else:
            seen = prospects(rules, score, public, mine, move, OPEN_GAME, trial, after)
        worth = 2 * wins(seen) - 2 * is_beaten(seen) + (move == wish)
        if worth > best_worth:
            best, best_worth = move, worth
    return best


def prospects(
    rules: Rules,
    score: Score,
    public: Public,
    mine: Private,
    move: Move,
    enough: int,
    trial: Round,
    after: Score,
) -> int:
    """All that may follow a move. Once all of `enough` may, the answer is `ANYTHING`."""
    me, deck, seen, keeps = public.turn, deck_of(rules), 0, move == Move.KEEP
    if has_any(rules, ~_UNDERSTOOD):
        return ANYTHING
    if me != dealer(public) and reaches_back(rules):
        return ANYTHING  # A later move can reach back to any hand.
    lots = 1 + (_DEAREST if most_cost(rules) > 1 else _DRAWS_ITS_DOOM)
    for met in range(deck.best if keeps else WORST, deck.best + 1):
        if move == Move.DRAW and deck.drawn[met] == Step.PASS:
            continue  # Another card is drawn in its place.
        unknown = _make_move(rules, public, mine, move, met, 0, trial)
        if unknown < 0:
            return ANYTHING
        if unknown and answers_back(rules):
            return _of_keeping(rules, score, public, mine, trial, after) if keeps else ANYTHING
        for rival in range(NOBODY, public.players + 1):  # Nobody, each in turn, then everybody.
            picked = unknown if rival == public.players else unknown & 1 << rival + 1 >> 1
            for lot in range(lots if picked else int(rival == NOBODY)):
                for shift in range(MOST_COPIES):
                    _make_move(rules, public, mine, move, met, shift, trial)
                    _lay_out(rules, trial, unknown, picked, lot, shift)
                    used = trial.used
                    seen |= _finish(rules, score, trial, after, me)
                    if seen & enough == enough:
                        return ANYTHING
                    if trial.used == used and not suits_count(rules):
                        break  # Neither suits nor extra cards had a say.
    return seen


def _of_keeping(
    rules: Rules, score: Score, public: Public, mine: Private, trial: Round, after: Score
) -> int:
    """No later move reaches a hand that was kept, or those before it, except by a reset."""
    me = public.turn
    for resets in range(1 + (me != dealer(public) and has_any(rules, _RESETS))):
        for shift in range(MOST_COPIES):
            for is_tied in range(2):
                unknown = _make_move(rules, public, mine, Move.KEEP, WORST, shift, trial)
                _lay_out(rules, trial, unknown, unknown * is_tied, _TIED, shift)
                if resets:
                    follow_up(rules, trial, me, NO_CARD, _ONLY_A_RESET)
                if _finish(rules, score, trial, after, me) & HURT:
                    return ANYTHING
                # Nothing can be laid out above the best rank, so a tie that it wins proves nothing.
                is_best = value(trial.hands[me]) == deck_of(rules).best
                if is_best and is_in(lowest_hands(trial, set_aside(rules, trial)[0])[1], me):
                    return ANYTHING
    return ANYTHING ^ HURT


def knows_all(rules: Rules, public: Public, mine: Private) -> bool:
    position = 0
    while position < public.players and known_hand(rules, public, mine, position) != NO_CARD:
        position += 1
    return position == public.players


def known_hand(rules: Rules, public: Public, mine: Private, position: int) -> Hand:
    """A position's hand if the mover knows its value, or `NO_CARD`."""
    origin, shown = public.origins[position], public.face_up[position]
    if position == public.turn:
        return mine.hand
    if origin == mine.lost_origin:
        return mine.lost
    if origin == public.turn:
        return mine.lost_earlier
    # Beside a card that is announced there may be another of its rank, in a lower suit.
    return shown if rules.hand == 1 or not (power(rules, shown) or suits_count(rules)) else NO_CARD


def _make_move(
    rules: Rules, public: Public, mine: Private, move: Move, met: int, shift: int, trial: Round
) -> Group:
    """Move with every hidden card of the rank `met`. Returns whose last hand is still anyone's
    guess, or -1 where those hands bear on the result in more ways than the layouts try."""
    me, unknown, card = public.turn, 0, met * MOST_COPIES + shift
    trial.public.players, trial.public.turn = public.players, me
    for position in range(public.players):
        trial.public.partners[position] = public.partners[position]
        trial.public.face_up[position] = shown = public.face_up[position]
        trial.hands[position] = known_hand(rules, public, mine, position)
        if trial.hands[position] == NO_CARD:
            trial.hands[position], unknown = hand_of(card, shown), unknown | 1 << position
    is_swap = move == Move.SWAP or move == Move.SWAP_BACK
    if is_swap and (answers_back(rules) or (unknown and has_any(rules, _SENDS_ON))):
        return -1
    trial.used, trial.sipped = deck_of(rules).size - _STOCK - 2 * rules.hand, 0
    trial.public.struck, trial.public.undone = public.struck, public.undone
    trial.public.on_last_life, trial.is_cut_short = public.on_last_life, False
    trial.deck[trial.used] = trial.deck[trial.used + 1] = card
    play(rules, trial, move)
    partner = trial.public.partners[me]
    if partner >= 0:
        unknown &= ~(1 << partner)
    for later in range(me + 1, public.players):
        if rules.hand == 2 or not is_fixed(rules, public.face_up[later]):
            unknown |= 1 << later
    return -1 if unknown and rules.ties == Ties.SAFE else unknown


def _lay_out(
    rules: Rules, trial: Round, unknown: Group, picked: Group, lot: int, shift: int
) -> None:
    deck, lowest, last = deck_of(rules), MOST_RANKS, dealer(trial.public)
    for position in range(trial.public.players):
        if not is_in(unknown, position):
            lowest = min(lowest, value(trial.hands[position]))
    low = lowest if lot == _TIED else WORST if lot == _DEAREST else max(WORST, lowest - 1)
    for position in members(unknown):
        trial.hands[position] = _hand(rules, low if is_in(picked, position) else deck.best, shift)
    for fatal in range(deck.best + 1 if lot == _DRAWS_ITS_DOOM and is_in(picked, last) else 0):
        if deck.drawn[fatal] == Step.DOOM:
            trial.deck[trial.used] = trial.deck[trial.used + 1] = fatal * MOST_COPIES
            draw(rules, trial, last)
            break
    for place in range(trial.used, deck.size):  # Over the shifts, each of the tied cuts lowest.
        trial.deck[place] = (WORST + (place + shift) % MOST_COPIES) * MOST_COPIES


def _hand(rules: Rules, value: int, suit: int) -> Hand:
    card = value * MOST_COPIES + suit
    return card if rules.hand == 1 else hand_of(card, card)


def _finish(rules: Rules, score: Score, trial: Round, after: Score, me: int) -> int:
    after.seats, after.had_ride, after.over, after.winners = score.seats, score.had_ride, False, 0
    for position in range(trial.public.players):
        after.order[position] = seat = score.order[position]
        after.lives[seat] = score.lives[seat]
    finish_round(rules, after, trial)
    won = is_in(after.winners, me)
    beaten = after.lives[after.order[me]] == 0 or (after.winners != 0 and not won)
    return (
        (HURT if is_in(trial.losers, me) else SAFE)
        | (WON if won else NOT_WON)
        | (BEATEN if beaten else NOT_BEATEN)
    )
