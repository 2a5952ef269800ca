"""Names that everyone can see and tell apart. A name is never a way into a seat."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from cuckoo.party.errors import RefusalError

MAX_NAME = 16

_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    """The name as it will be shown, or a refusal with the reason."""
    name = " ".join("".join(filter(_is_shown, unicodedata.normalize("NFC", typed))).split())
    if not _look_of(name):
        raise RefusalError("name_blank")
    if len(name) > MAX_NAME:
        raise RefusalError("name_long", count=MAX_NAME)
    if is_taken(name, taken):
        raise RefusalError("name_taken", name=name)
    return name


def is_taken(name: str, taken: Iterable[str]) -> bool:
    return _look_of(name) in map(_look_of, taken)


def _is_shown(character: str) -> bool:
    """Controls and direction overrides are dropped: they would garble the text around a name."""
    if character.isspace() or character in _JOINERS:
        return True
    is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not is_control and character not in _BLANK_LETTERS


@lru_cache(256)
def _look_of(name: str) -> str:
    """What is left of a name without its case, spaces, Unicode form and invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(
        character
        for character in folded
        if not (character.isspace() or character in _JOINERS or _is_invisible_mark(character))
    )


def _is_invisible_mark(character: str) -> bool:
    name = unicodedata.name(character, "")
    return "VARIATION SELECTOR" in name or name == "COMBINING GRAPHEME JOINER"
