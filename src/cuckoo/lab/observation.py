"""What an agent of the environment sees, as flags. docs/library.md gives the layout."""

from typing import Any

from cuckoo.bots.questions import answers_back
from cuckoo.engine.kernel.deck import MOST_COPIES, deck_of, pack_of
from cuckoo.engine.kernel.groups import is_in
from cuckoo.engine.kernel.hands import NO_CARD, Hand, first_card, power, second_card
from cuckoo.engine.kernel.packs import RANKS, SUITS
from cuckoo.engine.kernel.state import NOBODY, STOCK, Move, Private, Public, Score
from cuckoo.engine.kernel.trading import BEST_ANNOUNCED, dealer, is_legal
from cuckoo.engine.rules import Rules
from cuckoo.lab.compiled import compiled, inlined

ACTIONS = ("keep", "swap", "draw", "swap_back")
"""Numbered as `Move` numbers them."""

# An observation is three hands, then a row of flags for each position in turn order.
_ME, _TURN, _DEALER, _LIVES, _MOVE, _FACE_UP = 0, 1, 2, 3, 12, 16
_ANNOUNCED = BEST_ANNOUNCED * MOST_COPIES  # With `announce`, each row ends in a flag for each.
_SET_ASIDE, _STRUCK, _UNDONE, _MARKS = range(4)  # With a pack, it ends in these.
_ACTIONS = len(ACTIONS)
_PLAYING_CARDS = [face + suit for face in RANKS for suit in SUITS]


def card_flags(rules: Rules) -> list[str]:
    """A hand's flags. Playing cards keep theirs, whatever their order and whichever are in use."""
    names = dict.fromkeys(pack_of(rules).names.values())
    return _PLAYING_CARDS if names.keys() <= {*_PLAYING_CARDS} else list(names)


def observation_length(rules: Rules, seats: int) -> int:
    return 3 * len(card_flags(rules)) + seats * _row_length(rules, seats)


@compiled
def observe(episodes: Any, seat: int, flags: Any, mask: Any) -> None:
    """Like a bot, a seat is shown the public knowledge, the score and its own private knowledge."""
    episode = episodes[0]
    public, score = episode.round.public, episode.score
    for position in range(public.players):
        row = flags[3 * episode.hand_flags + position * _row_length(episode.rules, score.seats) :]
        _show_position(episode.rules, public, score, position, row)
        if score.order[position] == seat:
            row[_ME] = 1
            _show_mine(episode, episode.round.private[position], row, flags, mask)


@inlined
def _row_length(rules: Rules, seats: int) -> int:
    return (
        _first_partner(rules)
        + seats
        + (_MARKS if answers_back(rules) else _ANNOUNCED * rules.announce)
    )


@inlined
def _first_partner(rules: Rules) -> int:
    """Before it come a flag for each picture that may be face up, and one for a draw."""
    return _FACE_UP + deck_of(rules).pictures + 1


@inlined
def _show_position(rules: Rules, public: Public, score: Score, position: int, row: Any) -> None:
    row[_TURN], row[_DEALER] = position == public.turn, position == dealer(public)
    for life in range(score.lives[score.order[position]]):
        row[_LIVES + life] = 1
    if public.moves[position] != Move.NONE:
        row[_MOVE + public.moves[position]] = 1
    shown, partners = power(rules, public.face_up[position]), _first_partner(rules)
    card, rest = public.face_up[position], partners + score.seats
    if shown:
        row[_FACE_UP + shown - 1] = 1
    elif card != NO_CARD:
        row[rest + (_SET_ASIDE if answers_back(rules) else card - MOST_COPIES)] = 1
    if answers_back(rules):
        row[rest + _STRUCK] = is_in(public.struck, position)
        row[rest + _UNDONE] = is_in(public.undone, position)
    partner = public.partners[position]
    if partner != NOBODY:
        row[partners - 1 if partner == STOCK else partners + partner] = 1


@inlined
def _show_mine(episode: Any, mine: Private, row: Any, flags: Any, mask: Any) -> None:
    rules, public = episode.rules, episode.round.public
    _show_hand(episode, mine.hand, flags)
    _show_hand(episode, mine.lost, flags[episode.hand_flags :])
    _show_hand(episode, mine.lost_earlier, flags[2 * episode.hand_flags :])
    if row[_TURN]:
        for move in range(_ACTIONS):
            mask[move] = is_legal(rules, public, mine.hand, move)  # type: ignore[arg-type]


@inlined
def _show_hand(episode: Any, hand: Hand, flags: Any) -> None:
    for card in (first_card(hand), second_card(hand)):
        if card != NO_CARD:
            flags[episode.card_flags[card]] = 1
