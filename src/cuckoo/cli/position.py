"""From a position as somebody describes it, to a real round that arrives there."""

from cuckoo.engine.cards import read_cards, write_cards
from cuckoo.engine.errors import CuckooError, pick, quoted
from cuckoo.engine.game import Game
from cuckoo.engine.kernel.deck import Card, Pack, pack_of, rank
from cuckoo.engine.kernel.hands import Power, power
from cuckoo.engine.kernel.trading import BEST_ANNOUNCED
from cuckoo.engine.rules import Direction, Rules, check_players
from cuckoo.engine.view import View

_DEEDS = ("keep", "swap", "swap_back", "refused")
_RANK_WORDS = {"ace": "A", "10": "T", "jack": "J", "queen": "Q", "king": "K"}


def described(
    rules: Rules, hand: str, seat: int, players: int, gave: str, moves: str, lives: str
) -> View:
    """The view of the `seat`th to move. No card is face up but those that the description names."""
    check_players(rules, players)
    if not 1 <= seat <= players:
        raise CuckooError(f"--seat must be from 1 to {players}, not {seat}")
    me, spare = seat - 1, list(pack_of(rules).cards)
    held = _take(rules, [gave, hand] if gave else [hand], spare)
    deeds = _deeds(moves, me, bool(gave))
    if "swap_back" in deeds and not rules.both_ways:
        raise CuckooError("swap_back needs --both-ways")

    # Follow the hands to the places that they were dealt to.
    holds, dealt, mine = list(range(players)), dict[int, list[Card]](), [me]
    for mover, deed in enumerate(deeds):
        asked = (mover + (-1 if deed == "swap_back" else 1)) % players
        if deed == "refused" and asked != me:
            dealt[holds[asked]] = dealt.get(holds[asked]) or _take_refusal(rules, spare)
        elif deed.startswith("swap"):
            holds[mover], holds[asked] = holds[asked], holds[mover]
            mine += [holds[me]] * (asked == me)
    if bool(gave) != (len(mine) > 1):
        raise CuckooError("--gave is needed if somebody swapped with you, and only then")
    dealt |= zip(reversed(mine), reversed(held), strict=False)
    spare.sort(key=lambda card: (power(rules, card) > 0, rank(card) <= BEST_ANNOUNCED))
    hands = [dealt.get(n) or [spare.pop(0) for _ in range(rules.hand)] for n in range(players)]

    rules = rules._replace(direction=Direction.CLOCKWISE)  # Seats are counted in turn order.
    game = Game([""] * players, rules, dealer=players - 1, lives=_lives(lives, players), seed=0)
    top = [each[n] for n in range(rules.hand) for each in hands]
    game.deal(write_cards(top, pack_of(rules)))
    for mover, deed in enumerate(deeds):
        if game.turn == mover:
            game.play("swap" if deed == "refused" else deed)
    view = game.view(me)
    told = [write_cards(each, pack_of(rules)) for each in held]
    was_refused = all(view.public.partners[n] < 0 for n, d in enumerate(deeds) if d == "refused")
    if view.held[-len(told) :] != told or not was_refused or game.phase != "turn":
        raise CuckooError("under these rules, those moves cannot leave you to move with that hand")
    return view


def _deeds(typed: str, earlier: int, was_swapped: bool) -> list[str]:
    if not typed:
        if was_swapped and not earlier:
            raise CuckooError("seat 1 moves first, so nobody can have swapped with it")
        return ["keep"] * (earlier - was_swapped) + ["swap"] * was_swapped
    deeds = [pick("move", word, _DEEDS) for word in typed.replace(",", " ").split()]
    if len(deeds) != earlier:
        raise CuckooError(f"--moves needs one move for each of the {earlier} seats before you")
    return deeds


def _take(rules: Rules, typed: list[str], spare: list[Card]) -> list[list[Card]]:
    """Hands of cards by name, or by rank alone: a rank gets a suit that no name has claimed."""
    words = [word for hand in typed for word in _words(rules, hand)]
    meant = [_meant(word, pack_of(rules)) for word in words]
    taken = {}
    for n in sorted(range(len(words)), key=lambda n: len(meant[n])):
        if (card := next((each for each in meant[n] if each in spare), None)) is None:
            raise CuckooError(f"the card {quoted(words[n])} is repeated")
        spare.remove(card)
        taken[n] = card
    return [[taken[n + i] for i in range(rules.hand)] for n in range(0, len(words), rules.hand)]


def _words(rules: Rules, hand: str) -> list[str]:
    words = hand.replace(",", " ").split()
    if len(words) != rules.hand:
        wanted = "one card" if rules.hand == 1 else "two cards"
        raise CuckooError(f"a hand is {wanted}, not {quoted(hand)}")
    return words


def _meant(word: str, pack: Pack) -> list[Card]:
    """Every card that a word could be."""
    letter = _RANK_WORDS.get(word.lower(), word.upper())
    if letter not in list("A23456789TJQK"):
        return read_cards(word, pack)
    if meant := [card for card, name in pack.names.items() if name[0] == letter]:
        return meant
    raise CuckooError(f"the {len(pack.cards)}-card deck has no {word}")


def _take_refusal(rules: Rules, spare: list[Card]) -> list[Card]:
    refusers = [card for card in spare if power(rules, card) in (Power.KING, Power.JACK)]
    if not refusers:
        raise CuckooError("under these rules, no card is left that could have refused")
    spare.remove(refusers[-1])
    return [refusers[-1], *(spare.pop(len(spare) // 2) for _ in range(rules.hand - 1))]


def _lives(typed: str, players: int) -> list[int] | None:
    words = typed.replace(",", " ").split()
    if words and (len(words) != players or not set(words) <= set("123456789")):
        raise CuckooError(f"--lives-left needs a number from 1 to 9 for each of {players} seats")
    return [int(word) for word in words] or None
