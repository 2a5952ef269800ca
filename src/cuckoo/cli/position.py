"""From a position as somebody describes it, to a real round that arrives there."""

from typing import NamedTuple

from cuckoo.bots.questions import is_set_aside
from cuckoo.engine.cards import face_of, read_cards, split_cards, suit_of, write_cards
from cuckoo.engine.errors import CuckooError, pick, quoted
from cuckoo.engine.game import Game
from cuckoo.engine.kernel.deck import Card, Pack, deck_of, pack_of, rank
from cuckoo.engine.kernel.hands import NO_CARD, power, refuses, suits_count
from cuckoo.engine.kernel.own_packs import OWN_PACKS
from cuckoo.engine.kernel.state import NOBODY, Public
from cuckoo.engine.kernel.trading import AHEAD, BEHIND, BEST_ANNOUNCED, neighbour
from cuckoo.engine.rules import Direction, Rules, as_played, check_players
from cuckoo.engine.view import View

_DEEDS = ("keep", "swap", "swap_back", "refused")
_RANK_WORDS = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K"}
_HOW_TO_WRITE = (
    "write a card as 7, 10, Q, ace or Qh, or choose another pack with --pack or --preset: "
    + ", ".join(pack.name.lower() for pack in OWN_PACKS)
)


class _Story(NamedTuple):
    """The earlier moves. A hand goes by the position that it was dealt to."""

    deeds: list[str]
    partners: list[int]  # Of each move, as `Public` has them.
    mine: list[int]  # The hands that the player has held, in order.
    taken: list[int]
    refusing: list[int]


def described(
    rules: Rules, hand: str, seat: int, players: int, gave: str, moves: str, lives: str
) -> View:
    """The view of the `seat`th to move. No card is face up but those that the description names."""
    rules = as_played(rules)._replace(direction=Direction.CLOCKWISE)  # Seats go in turn order.
    check_players(rules, players)
    if not 1 <= seat <= players:
        raise CuckooError(f"--seat must be from 1 to {players}, not {seat}")
    story = _follow(_deeds(rules, moves, seat - 1, bool(gave)), players)
    held = _read_hands(rules, [*_given(rules, gave, len(story.mine) - 1), *_words(rules, hand)])
    # The rules say which picture fits the later moves. The best is tried first.
    for refusal in range(deck_of(rules).pictures, 0, -1):
        game = Game([""] * players, rules, dealer=players - 1, lives=_lives(lives, players), seed=0)
        game.deal(_deck(rules, story, held, players, refusal))
        if _acts_out(game, story):
            return game.view(seat - 1)
    raise CuckooError("under these rules, those moves cannot leave you to move with that hand")


def _follow(deeds: list[str], players: int) -> _Story:
    me, holds = len(deeds), list(range(players))
    story = _Story(deeds, [NOBODY] * me, [me], [], [])
    for mover, deed in enumerate(deeds):
        asked = neighbour(Public(players), mover, BEHIND if deed == "swap_back" else AHEAD)
        if deed == "refused":
            story.refusing.append(holds[asked])
        elif deed != "keep":
            story.partners[mover] = asked
            story.taken.append(holds[asked])
            holds[mover], holds[asked] = holds[asked], holds[mover]
            if asked == me:
                story.mine.append(holds[me])
    return story


def _deck(rules: Rules, story: _Story, held: list[list[Card]], players: int, refusal: int) -> str:
    """The hands that nobody named get cards that will not be turned up, unless they must refuse."""
    pack, hands = pack_of(rules), dict(zip(story.mine, held, strict=True))
    spare = [card for card in pack.cards if not any(card in hand for hand in held)]
    spare.sort(
        key=lambda it: (power(rules, it), is_set_aside(rules, it), rank(it) <= BEST_ANNOUNCED)
    )
    for position in story.refusing:
        if position not in hands:
            hands[position] = [_take_refusal(rules, spare, refusal)]
    for position in (*story.taken, *range(players)):  # The plainest go where they might be shown.
        hand = hands.setdefault(position, [])
        hand += [spare.pop(0) for _ in range(rules.hand - len(hand))]
    return write_cards([hands[at][n] for n in range(rules.hand) for at in range(players)], pack)


def _take_refusal(rules: Rules, spare: list[Card], wanted: int) -> Card:
    refusers = [card for card in spare if refuses(rules, card)]
    if not refusers:
        raise CuckooError("under these rules, no card is left that could have refused")
    card = max(refusers, key=lambda each: power(rules, each) == wanted)
    spare.remove(card)
    return card


def _acts_out(game: Game, story: _Story) -> bool:
    """Make the moves. Returns whether all went as told, and the trading has reached the player."""
    for mover, deed in enumerate(story.deeds):
        move = "swap" if deed == "refused" else deed
        if game.turn == mover and move in game.moves:
            game.play(move)
        elif move != "keep":  # A seat that gets no turn does keep its hand.
            return False
    partners = game.view().public.partners[: len(story.deeds)]
    return game.phase == "turn" and partners == story.partners


def _deeds(rules: Rules, typed: str, earlier: int, was_swapped: bool) -> list[str]:
    if not typed:
        if was_swapped and not earlier:
            raise CuckooError("seat 1 moves first, so nobody can have swapped with it")
        return ["keep"] * (earlier - was_swapped) + ["swap"] * was_swapped
    deeds = [pick("move", word, _DEEDS) for word in typed.replace(",", " ").split()]
    if len(deeds) + deeds.count("refused") == earlier:  # Those who refused had no turn to tell of.
        deeds = " ".join(deeds).replace("refused", "refused keep").split()
    if len(deeds) != earlier:
        raise CuckooError(
            f"--moves needs one move for each seat before you, with commas between:"
            f" {earlier} for --seat {earlier + 1}, not {len(deeds)}"
        )
    if "swap_back" in deeds and not rules.both_ways:
        raise CuckooError("swap_back needs --both-ways")
    return deeds


def _given(rules: Rules, typed: str, swaps: int) -> list[str]:
    """The cards of each hand that a swap took from the player."""
    if bool(typed) != bool(swaps):
        raise CuckooError("--gave is needed if somebody swapped with you, and only then")
    if swaps == 1:
        return _words(rules, typed)
    if len(words := split_cards(typed)) != swaps * rules.hand:
        raise CuckooError("two seats swapped with you, so --gave needs both hands, in order")
    return words


def _read_hands(rules: Rules, words: list[str]) -> list[list[Card]]:
    """Cards by name, or by rank alone: a rank gets a suit that no name has claimed."""
    meant = [_meant(word, pack_of(rules)) for word in words]
    if suits_count(rules) and any(len(each) > 1 for each in meant):
        raise CuckooError("suits settle ties under these rules, so give each card's, as in 7h")
    cards = [NO_CARD] * len(words)
    for n in sorted(range(len(words)), key=lambda n: len(meant[n])):
        if not (free := [card for card in meant[n] if card not in cards]):
            raise CuckooError(f"the card {quoted(words[n])} is repeated")
        cards[n] = free[0]
    return [cards[n : n + rules.hand] for n in range(0, len(cards), rules.hand)]


def _words(rules: Rules, hand: str) -> list[str]:
    words = split_cards(hand)
    if len(words) != rules.hand:
        wanted = "one card" if rules.hand == 1 else "two cards"
        raise CuckooError(f"a hand is {wanted}, not {quoted(hand)}")
    return words


def _meant(word: str, pack: Pack) -> list[Card]:
    """Every card that a word could be."""
    names = {face.name.lower(): face.name for face in pack.faces}
    has_suits = any(map(suit_of, pack.names.values()))
    if (face := (_RANK_WORDS | names if has_suits else names).get(word.lower())) is None:
        try:
            return read_cards(word, pack)
        except CuckooError as error:
            raise CuckooError(f"{error}; {_HOW_TO_WRITE}" if has_suits else str(error)) from None
    if meant := [card for card, name in pack.names.items() if face_of(name) == face]:
        return meant
    raise CuckooError(f"the {len(pack.cards)}-card deck has no {word}")


def _lives(typed: str, players: int) -> list[int] | None:
    words = typed.replace(",", " ").split()
    if words and (len(words) != players or not set(words) <= set("123456789")):
        raise CuckooError(f"--lives-left needs a number from 1 to 9 for each of {players} seats")
    return [int(word) for word in words] or None
