"""Advice in words: why a move is best, and what each move loses."""

from cuckoo.bots import certainty
from cuckoo.bots.coach.advice import Advice, Option, at_stake
from cuckoo.bots.questions import answers_back, asked, dead, is_set_aside, lowest_announced
from cuckoo.engine.cards import write_hand
from cuckoo.engine.kernel.deck import deck_of, first_step, pack_of, ranks_above, ranks_below
from cuckoo.engine.kernel.groups import is_in
from cuckoo.engine.kernel.hands import Hand, lowest_card, refuses, value
from cuckoo.engine.kernel.packs import Step
from cuckoo.engine.kernel.state import Move
from cuckoo.engine.kernel.trading import AHEAD, dealer, neighbour
from cuckoo.engine.rules import Ties
from cuckoo.engine.view import View
from cuckoo.text.phrase import Item, Phrase, phrase, rank_of

PROBABLE = 0.65
"""What a sampled chance must reach to be called probable, with room for its error."""
CLOSE = 0.03
"""The lives between two moves that make no real difference."""
_LEAST_SHOWN = 0.01
_STEPS = 20  # A rough chance is told to the nearest twentieth.


def name(move: Move) -> str:
    return move.name.lower()


def recommend(view: View, advice: Advice, with_decimals: bool = True) -> Phrase:
    has_figures = with_decimals or at_stake(view) == 1
    reason = explain(view, advice, advice.best) if has_figures else why(view, advice)
    return phrase(f"coach.hint.{name(advice.best)}", reason=reason)


def look_back(view: View, advice: Advice, made: Move) -> Phrase:
    return phrase(f"coach.made.{name(made)}", reason=explain(view, advice, made))


def _is_decisive(advice: Advice) -> bool:
    return len({option.fate for option in advice.options.values()}) > 1


def explain(view: View, advice: Advice, first: Move) -> Phrase:
    """The reason for the best move, and then the figures, starting with the `first` move's."""
    reason = why(view, advice)
    if _is_decisive(advice):
        return reason  # Beside the game, a life is neither here nor there.
    key = "coach.estimated" if advice.is_estimate else "coach.reasoned"
    return phrase(key, why=reason, figures=_figures(view, advice, first))


def why(view: View, advice: Advice) -> Phrase:
    """The most telling thing that is true, and speaks for the best move."""
    options, best, card = advice.options, advice.best, _rank(view, view.private.hand)
    if options[best].fate > 0:
        return phrase(f"coach.why.wins.{name(best)}", card=card)
    for move, option in options.items():
        if option.fate < options[best].fate:
            return phrase(f"coach.why.loses.{name(move)}", card=card)
    if not any(option.prospects & certainty.SAFE for option in options.values()):
        return phrase("coach.why.hopeless")
    if is_set_aside(view.rules, view.private.hand):
        found = _why_set_aside(view, advice)
    else:
        found = _why_keep(view, advice) if best == Move.KEEP else _why_not_keep(view, advice)
    return found or _on_balance(view, advice)


def _why_set_aside(view: View, advice: Advice) -> Phrase | None:
    """For a card whose own steps matter more than its rank."""
    deck, own, card = deck_of(view.rules), value(view.private.hand), _rank(view, view.private.hand)
    steps, keeps = deck.compared[own], advice.best == Move.KEEP
    if is_in(deck.sinking, value(view.public.face_up[view.public.turn])):
        return None if keeps else phrase("coach.why.sunk", card=card)
    if steps == Step.SAFE:
        return phrase("coach.why.not_compared", card=card) if keeps else None
    if keeps:
        return phrase("coach.why.twin", card=card) if steps != first_step(steps) else None
    if steps == Step.PAY_ALONE:  # Its twin would not lift it.
        return _why_not_keep(view, advice)
    return None if own in map(value, _known_rivals(view)) else phrase("coach.why.alone", card=card)


def _known_rivals(view: View) -> list[Hand]:
    """The others' hands that the player knows, but for those of the dead."""
    public = view.public
    others = (it for it in range(public.players) if not is_in(dead(public) | 1 << public.turn, it))
    hands = (certainty.known_hand(view.rules, public, view.private, it) for it in others)
    return [hand for hand in hands if hand]


def _is_below(view: View, hand: Hand) -> bool:
    """Whether a hand is lower than the player's, and will be compared with it."""
    return 0 < value(hand) < value(view.private.hand) and not is_set_aside(view.rules, hand)


def _why_keep(view: View, advice: Advice) -> Phrase | None:
    rules, public, mine = view.rules, view.public, view.private
    own, card = value(mine.hand), _rank(view, mine.hand)
    shown = lowest_announced(rules, public)
    gave_lower, sees_lower = _is_below(view, mine.lost), _is_below(view, shown)
    if not advice.options[Move.KEEP].prospects & certainty.HURT:
        if gave_lower:
            return phrase("coach.why.handed_lower", given=_rank(view, mine.lost), card=card)
        if sees_lower:
            return phrase("coach.why.shown_lower", shown=_rank(view, shown), card=card)
        return phrase("coach.why.safe", card=card)
    if gave_lower and answers_back(rules) and rules.ties != Ties.SAFE:
        return phrase("coach.why.unless_undone", given=_rank(view, mine.lost), card=card)
    ahead = public.face_up[neighbour(public, public.turn, AHEAD)]
    if public.turn != dealer(public) and refuses(rules, ahead):
        return phrase("coach.why.refused", shown=_rank(view, ahead))
    if public.turn != dealer(public) and _pays_alone(view, ahead):
        return phrase("coach.why.would_get", shown=_rank(view, ahead))
    # What the player can see for themselves is never called probable.
    if not ranks_above(rules, own):
        return phrase("coach.why.best_rank", card=card)
    known = _known_rivals(view) if answers_back(rules) else [mine.lost, shown, mine.lost_earlier]
    if any(_is_below(view, hand) for hand in known):
        return phrase("coach.why.known_lower", card=card)
    if advice.covered is None:
        return None
    if any(it.struck > max(CLOSE, it.loss - advice.losses["keep"]) for it in _trades(advice)):
        return _strike(view, advice)  # But for that, keeping would not be best.
    if min(advice.covered, 1 - advice.options[Move.KEEP].loss) > PROBABLE:
        has_asked = any(asked(public, position) for position in range(public.turn))
        key = "coach.why.dumped" if has_asked and not mine.lost else "coach.why.covered"
        return phrase(key, card=card)
    if 0 < _gain(advice) < 1 - PROBABLE:
        return phrase("coach.why.no_gain", card=card)
    return _strike(view, advice) if any(it.struck > CLOSE for it in _trades(advice)) else None


def _why_not_keep(view: View, advice: Advice) -> Phrase | None:
    mine, best = view.private, advice.options[advice.best]
    card = _rank(view, mine.hand)
    if not best.prospects & certainty.HURT:
        return phrase(f"coach.why.escapes.{name(advice.best)}")
    if not advice.options[Move.KEEP].prospects & certainty.SAFE:
        return phrase("coach.why.doomed", card=card)
    known = [hand for hand in _known_rivals(view) if _pays_alone(view, hand)]
    if len(known) == 1 and value(known[0]) < value(mine.hand):
        return phrase("coach.why.no_shield", shown=_rank(view, known[0]), card=card)
    if not ranks_below(view.rules, value(mine.hand)):
        return phrase("coach.why.worst_rank", card=card)
    knows_all = certainty.knows_all(view.rules, view.public, mine)
    if advice.covered is not None and advice.covered < 1 - PROBABLE and not knows_all:
        key = "coach.why.lowest_compared" if answers_back(view.rules) else "coach.why.lowest"
        return phrase(key, card=card)
    if PROBABLE < _gain(advice) < 1:
        return phrase(f"coach.why.gain.{name(advice.best)}", card=card)
    return None


def _pays_alone(view: View, hand: Hand) -> bool:
    return first_step(deck_of(view.rules).compared[value(hand)]) == Step.PAY_ALONE


def _trades(advice: Advice) -> list[Option]:
    return [option for move, option in advice.options.items() if move != Move.KEEP]


def _strike(view: View, advice: Advice) -> Phrase:
    share = round(max(option.struck for option in _trades(advice)), 2)
    return phrase("coach.why.strike", card=_rank(view, view.private.hand), share=share)


def _on_balance(view: View, advice: Advice) -> Phrase:
    """With nothing probable either way, the two chances that the choice turns on."""
    losses, card = sorted(advice.losses.values()), _rank(view, view.private.hand)
    if losses[-1] - losses[0] < CLOSE:
        is_bleak = losses[0] > PROBABLE * at_stake(view)
        return phrase("coach.why.bleak" if is_bleak else "coach.why.close")
    if losses[1] - losses[0] < CLOSE:
        return phrase("coach.why.two_best")
    covered, gain = (round(each * _STEPS) / _STEPS for each in (advice.covered or 0, _gain(advice)))
    # Where cards answer back, far more than those two chances comes into it.
    if answers_back(view.rules) or not (0 < covered < 1 and 0 < gain < 1):
        return phrase(f"coach.why.safer.{name(advice.best)}")
    if advice.best == Move.KEEP:
        return phrase("coach.why.odds_to_keep", card=card, covered=covered, gain=gain)
    return phrase("coach.why.odds_to_trade", card=card, exposed=round(1 - covered, 2), gain=gain)


def _gain(advice: Advice) -> float:
    """The chance of a higher hand from the best move, or if that is to keep, from any other."""
    moves = advice.options if advice.best == Move.KEEP else [advice.best]
    return max(advice.options[move].gain or 0 for move in moves)


def _rank(view: View, hand: Hand) -> Phrase:
    """Of the card that counts."""
    return rank_of(write_hand(lowest_card(hand), pack_of(view.rules)))


def _figures(view: View, advice: Advice, first: Move) -> Phrase:
    """One move against the others: keeping the 4 loses 41% of the time, swapping 29%."""
    is_a_chance = at_stake(view) == 1
    moves = "_or_".join(map(name, [first, *(move for move in advice.options if move != first)]))
    ranks: list[Item] = [rank_of(card) for card in view.hand.split()]
    figure = _chance if is_a_chance else _lives
    figures = {name(move): figure(option) for move, option in advice.options.items()}
    return phrase(f"coach.{'chance' if is_a_chance else 'lives'}.{moves}", hand=ranks, **figures)


def _chance(option: Option) -> Phrase:
    """Only a certainty is told as 0% or 100%."""
    if option.prospects & certainty.HURT and option.loss < _LEAST_SHOWN:
        return phrase("coach.share.under", share=_LEAST_SHOWN)
    if option.prospects & certainty.SAFE and option.loss > 1 - _LEAST_SHOWN:
        return phrase("coach.share.over", share=1 - _LEAST_SHOWN)
    return phrase("coach.share.about", share=option.loss)


def _lives(option: Option) -> float:
    return max(option.loss, _LEAST_SHOWN) if option.prospects & certainty.HURT else 0.0
