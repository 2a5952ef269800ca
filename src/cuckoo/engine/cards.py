"""Cards as people write them, and what follows from the deck in play."""

from functools import cache, lru_cache, partial
from math import comb
from random import Random

from cuckoo.engine.errors import CuckooError, check_type, quoted
from cuckoo.engine.kernel.deck import MOST_CARDS, Card, Pack, deck_of, pack_of, rank
from cuckoo.engine.kernel.hands import NO_CARD, Hand, first_card, hand_of, second_card
from cuckoo.engine.kernel.packs import RANKS, SUITS, Step
from cuckoo.engine.rules import Rules

_PLAYING_CARDS = {(face + suit).lower(): face + suit for face in RANKS for suit in SUITS}
# Phone keyboards follow a suit with an invisible variation selector.
_TYPED = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f")


def read_cards(text: str, pack: Pack) -> list[Card]:
    """Distinct cards of one pack: `"Th 5c"`, or as typed by hand, `"10♥,  5C"`."""
    check_type("cards", text, str, 'text, such as "Th 5c"')
    copies = _copies(pack)
    cards: list[Card] = []
    for word in split_cards(text):
        name = word if word in copies else _read_typed(word, pack)
        for card in copies[name]:
            if card not in cards:
                cards.append(card)
                break
        else:
            limit = "" if suit_of(name) else f": the pack has only {len(copies[name])}"
            raise CuckooError(f"the card {name} is repeated{limit}")
    return cards


@cache
def _copies(pack: Pack) -> dict[str, list[Card]]:
    copies: dict[str, list[Card]] = {}
    for card, name in pack.names.items():
        copies.setdefault(name, []).append(card)
    return copies


def split_cards(text: str) -> list[str]:
    return text.replace(",", " ").split(maxsplit=MOST_CARDS)


def _read_typed(word: str, pack: Pack) -> str:
    typed = word.translate(_TYPED).lower()
    name = _PLAYING_CARDS.get(typed.replace("10", "t"), typed)
    if name in _copies(pack):
        return name
    if not suit_of(pack.names[pack.cards[0]]):
        faces = ", ".join(_copies(pack))
        raise CuckooError(f"this pack has no card {quoted(word)}; its cards are {faces}")
    if name in _PLAYING_CARDS.values():
        raise CuckooError(f"the {len(pack.cards)}-card deck has no {name}")
    raise CuckooError(f"unknown card {quoted(word)}")


@lru_cache(maxsize=4096)
def read_hand(hand: str, pack: Pack) -> Hand:
    first, second, *_ = *read_cards(hand, pack), NO_CARD
    return hand_of(first, second)


def write_cards(cards: list[Card], pack: Pack) -> str:
    names = pack.names
    return " ".join([names[card] for card in cards])


@cache
def write_hand(hand: Hand, pack: Pack) -> str:
    return write_cards([card for card in (first_card(hand), second_card(hand)) if card], pack)


def shuffled(pack: Pack, top: list[Card], rng: Random) -> list[Card]:
    """A whole deck with `top` on top and the rest in random order."""
    taken = set(top)
    rest = [card for card in pack.cards if card not in taken] if top else pack.cards
    # Sorting by random keys asks the operating system once; `shuffle` would ask for every card.
    keys = iter(memoryview(rng.randbytes(8 * len(rest))).cast("Q"))
    return top + sorted(rest, key=partial(next, keys))


@lru_cache(maxsize=4096)
def strength(rules: Rules, hand: str) -> int:
    """A written hand's value, from 1 for the worst."""
    if not (cards := read_cards(hand, pack_of(rules))):
        raise CuckooError("a hand needs a card")
    return rank(min(cards))


def worth(rules: Rules, hand: str, was_swapped: bool) -> int:
    """Its strength, or 0 if a swap has sunk it."""
    value = strength(rules, hand)
    return 0 if was_swapped and deck_of(rules).sinking >> value & 1 else value


def lowest(rules: Rules, hand: str) -> str:
    """The card that a written hand is valued by."""
    return min(hand.split(), key=lambda card: strength(rules, card))


def share_cancelled(rules: Rules, players: int) -> float:
    """The share of deals in which a dealt card cancels the trading."""
    pack = pack_of(rules)
    others = sum(face.copies for face in pack.faces if Step.CANCEL not in face.dealt)
    dealt = min(players * rules.hand, len(pack.cards))
    return 1 - comb(others, dealt) / comb(len(pack.cards), dealt)


def face_of(name: str) -> str:
    """A written card without its suit: the `K` of `Kh`, and the whole of `hussar` or `10`."""
    return name.removesuffix(suit_of(name))


def suit_of(name: str) -> str:
    """The `h` of `Kh`, or "" for a card that has no suit."""
    return name[1] if len(name) == 2 and name[1] in SUITS else ""
