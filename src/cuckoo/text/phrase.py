"""A phrase is something to say, and a language is a folder of templates that puts it into words."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, reduce
from importlib.resources import files
from importlib.resources.abc import Traversable
from operator import getitem
from typing import TYPE_CHECKING, Any, cast

from msgspec import Struct

from cuckoo.engine.cards import face_of
from cuckoo.engine.kernel.packs import RANKS
from cuckoo.text.templates import NUMBER_STYLES, Conventions, Template, parsed

if TYPE_CHECKING:
    from cuckoo.text.cldr import CldrConventions

_ORDINARY = frozenset(RANKS)


class Phrase(Struct, frozen=True, omit_defaults=True):
    """`key` names a template, as `topic.path.in.file`, and `blanks` fill it in."""

    key: str
    blanks: "dict[str, Blank]" = {}

    def __str__(self) -> str:
        """In English, for logs and for programs that print a hint."""
        return language().say(self)


Item = str | int | float | Phrase
"""A string is somebody's own text, such as a name. It is never looked up as a key."""

Blank = Item | list[Item]


def phrase(key: str, /, **blanks: Blank) -> Phrase:
    return Phrase(key, blanks)


def rank_of(card: str) -> Phrase:
    """What a written card is called without its suit, such as "Queen" or "Hussar"."""
    face = face_of(card)
    return phrase(f"{'cards' if face in _ORDINARY else 'packs'}.ranks.{face}")


Topic = dict[str, Any]
"""Templates, in tables to any depth."""


class NoWordsError(LookupError):
    """The program has something to say, and nobody has written its line."""

    def __init__(self, key: str) -> None:
        topic = key.partition(".")[0]
        super().__init__(f"{key} has no words: add them to the topic {topic} in cuckoo/text/en")


class Language:
    """Each topic is a TOML file, or a folder of them that is read as one.

    All are read at once, so that nothing later needs a disk, and parsed only when first wanted.
    A line that the folder lacks comes from `fallback`.
    """

    def __init__(self, folder: Traversable, fallback: "Language | None" = None) -> None:
        self.code = folder.name
        self._fallback = fallback
        self._sources = {
            entry.name.removesuffix(".toml"): sources
            for entry in folder.iterdir()
            if (sources := _read(entry))
        }
        self._topics: dict[str, Topic] = {}
        self._templates: dict[str, Template] = {}

    @property
    def bot_names(self) -> Sequence[str]:
        """In the order that they are given out."""
        names: list[str] = self.topic("bots")["names"]
        return names

    def topic(self, name: str) -> Topic:
        if name not in self._topics:
            topic = self._fallback.topic(name) if self._fallback else {}
            for source in self._sources.get(name, ()):
                topic = _overlaid(topic, tomllib.loads(source))
            self._topics[name] = topic
        return self._topics[name]

    def say(self, said: Phrase) -> str:
        return self.fill(self.template(said.key), said.blanks)

    def text(self, key: str, /, **blanks: Blank) -> str:
        """Short for `say(phrase(key, **blanks))`."""
        return self.fill(self.template(key), blanks)

    def fill(self, template: Template, blanks: Mapping[str, object]) -> str:
        if isinstance(template, dict):
            template = self._conventions.choose_form(template, blanks)
        words, slots = parsed(template)
        for name, style, places, then in slots:
            words += self._write(blanks[name], style, places) + then
        return words

    def template(self, key: str) -> Template:
        if key not in self._templates:
            topic, *path = key.split(".")
            try:
                self._templates[key] = reduce(getitem, path, cast(Any, self.topic(topic)))
            except (KeyError, TypeError):
                raise NoWordsError(key) from None
        return self._templates[key]

    @cached_property
    def _conventions(self) -> Conventions:
        return Conventions() if self.code == "en" else self._cldr

    @cached_property
    def _cldr(self) -> "CldrConventions":
        from cuckoo.text.cldr import CldrConventions

        return CldrConventions(self.topic("language")["locale"])

    def _write(self, value: object, style: str | None = None, places: int = 0) -> str:
        if style and style[0].isupper():
            written = self._write(value, style.lower())
            return written[:1].upper() + written[1:]
        if isinstance(value, str):
            return value
        if isinstance(value, Phrase):
            return self._in_form(value, style) if style else self.say(value)
        if isinstance(value, list):
            separator: str | None = self.topic("language")["separators"].get(style)
            if separator is not None:
                return separator.join(map(self._write, value))
            return self._conventions.listed([self._write(item, style) for item in value])
        if not isinstance(value, int | float):
            return str(value)
        if style == "ordinal":
            forms = self.topic("language")["ordinals"]
            return self.fill(forms.get(self._cldr.ordinal(value), forms["other"]), {"count": value})
        return self._conventions.write_number(
            value, style if style in NUMBER_STYLES else None, places
        )

    def _in_form(self, said: Phrase, style: str) -> str:
        """Only cards have forms. Any other phrase is said as it is."""
        if said.key == "cards.name":
            rank = self._write(said.blanks["rank"], style)
            return self.say(Phrase(said.key, said.blanks | {"rank": rank}))
        topic, _, face = said.key.partition(".ranks.")
        if not face:
            return self.say(said)
        form = self.topic(topic)["forms"][style]
        return self.fill(form.get(face, form["any"]), {"rank": said})


def language(code: str = "en") -> Language:
    """The language of that code. Its files are read once, at the first call."""
    return _load(code)


@cache
def _load(code: str) -> Language:
    return Language(files("cuckoo.text") / code, fallback=None if code == "en" else language())


def _read(entry: Traversable) -> list[str]:
    if entry.is_dir():
        return [source for each in sorted(entry.iterdir(), key=str) for source in _read(each)]
    return [entry.read_text("utf-8")] if entry.name.endswith(".toml") else []


def _overlaid(under: Topic, over: Topic) -> Topic:
    """Plurals are one line, and so is a card's form: a language's own replaces another's whole."""
    whole = {"other", "any"}
    merged = under | over
    for key, table in over.items():
        if isinstance(table, dict) and whole.isdisjoint(table) and isinstance(under.get(key), dict):
            merged[key] = _overlaid(under[key], table)
    return merged
