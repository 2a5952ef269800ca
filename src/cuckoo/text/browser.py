"""The words that a browser downloads, in parts, so that a first card waits for few of them."""

from cuckoo.text import Language
from cuckoo.text.phrase import Topic

PARTS = {
    "first": ("language", "screens", "captions", "cards", "refusals", "basics"),
    "rules": ("rules",),
    "packs": ("packs", "cries", "answers", "captions"),
    "commentary": ("commentary",),
    "interlude": ("interlude",),
    "cup": ("cup",),
    "group": ("choosing", "group", "hosting"),
    "door": ("door",),
    "sheet": ("sheet",),
    "sharing": ("sharing",),
    "coach": ("coach",),
    "solo": ("solo",),
    "voice": ("voice",),
}
"""The topics in each part."""

_PACK_CAPTIONS = {
    *("sink", "strike", "undo", "draw_again"),
    *("dead", "survivor", "pay_alone", "pay_sunk", "rise", "safe", "lowest"),
}
"""Ordinary cards never call for these, so the first part goes without them."""


def words_for(language: Language, part: str, on_site: bool = False) -> dict[str, Topic]:
    """Plain data, ready to be written as JSON. Only the site gets the lines that only it says."""
    words = {topic: language.topic(topic) for topic in PARTS[part]}
    if "screens" in words and not on_site:
        words["screens"] = {key: line for key, line in words["screens"].items() if key != "site"}
    if part == "first":
        captions = words["captions"].items()
        words["captions"] = {kind: line for kind, line in captions if kind not in _PACK_CAPTIONS}
    return words
