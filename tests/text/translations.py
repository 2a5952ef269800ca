"""What is missing or wrong in a language's folder, measured against English."""

import re
import tomllib
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from cuckoo.text import Language, language
from cuckoo.text.templates import BLANK, NUMBER_STYLES, blanks_of
from tests.text.templates import ENGLISH, styles_of

ENGLISH_ONLY = {"bots.toml", "cries.toml", "simulator.toml", "strategy.toml"}
# These steer the program, and are read from English for every language.
NO_WORDS = re.compile(r"settings\.\w+\.part|choices\.\w+\.key")
CARD_BLANKS = {"card", "cards", "ranks", "rank", "hand", "given", "shown", "lowest", "highest"}
CARD_BLANKS |= {"was", "now", "second_lowest", "third_lowest", "low", "high", "first", "last"}


class Fault(NamedTuple):
    file: str
    key: str
    why: str
    english: object = None


def files_to_translate():
    files = (path.relative_to(ENGLISH).as_posix() for path in ENGLISH.rglob("*.toml"))
    return sorted(set(files) - ENGLISH_ONLY)


def lines_in(file):
    def lines(table, prefix):
        for name, entry in table.items():
            if isinstance(entry, dict) and "other" not in entry:
                yield from lines(entry, f"{prefix}{name}.")
            elif isinstance(entry, dict | str) and not NO_WORDS.fullmatch(prefix + name):
                yield prefix + name, entry

    return dict(lines(tomllib.loads(file.read_text("utf-8")), "")) if file.exists() else {}


def faults_in(folder):
    own_files = {path.relative_to(folder).as_posix() for path in folder.rglob("*.toml")}
    found = [
        Fault(file, "", "is not a file to translate")
        for file in sorted(own_files - set(files_to_translate()))
    ]
    for file in sorted(own_files):
        try:
            lines_in(folder / file)
        except tomllib.TOMLDecodeError as error:
            return [Fault(file, "", f"is not TOML: {error}")]
    spoken = Language(folder, fallback=language())
    try:
        locale = Locale.parse(spoken.topic("language")["locale"], sep="-")
    except (ValueError, UnknownLocaleError):
        return [Fault("language.toml", "locale", "is not a locale of CLDR's")]
    own_lines = lines_in(folder / "cards.toml")
    borrowed = {it for it in spoken.topic("cards")["forms"] if f"forms.{it}.any" not in own_lines}
    for file in files_to_translate():
        english, own = lines_in(ENGLISH / file), lines_in(folder / file)
        if file in ("cards.toml", "packs.toml"):
            english = {key: line for key, line in english.items() if not key.startswith("forms.")}
            # Any line may be given a pack's card, so those need every form that ordinary ones have.
            needed = [key for key in own_lines if re.fullmatch(r"forms\.[a-z_]+\.any", key)]
            english |= dict.fromkeys(["forms.the.any", *needed, *_own_forms(file, own)], "{rank}")
        for key in english | own:
            if key not in own:
                whys = ["is missing"]
            elif key not in english:
                whys = ["is not in English"]
            else:
                whys = [
                    *_wrong_forms(key, own[key], english[key], locale),
                    *_wrong_blanks(key, own[key], english, spoken, borrowed),
                ]
            found += [Fault(file, key, why, english.get(key)) for why in dict.fromkeys(whys)]
    return found


def _own_forms(file, own):
    """The keys of the card forms that a language has named, and the `any` that each needs."""
    ranks = "|".join(language().topic(file.removesuffix(".toml"))["ranks"])
    for key in own:
        if found := re.fullmatch(rf"(forms\.[a-z_]+)\.(any|{ranks})", key):
            yield from (key, f"{found[1]}.any")


def _forms(template):
    return {"other": template} if isinstance(template, str) else template


def _wrong_forms(key, own, english, locale):
    given, forms = _forms(english), _forms(own)
    if key == "ordinals":
        needed, allowed = set(), {"other", *locale.ordinal_form.tags}
    elif "count" in blanks_of(english):
        allowed = {"zero", "other", *locale.plural_form.tags}
        counted = {locale.plural_form(count) for count in range(200)}  # Not millions.
        needed = ({"zero"} & set(given)) | (counted if "one" in given else set())
        if locale.plural_form(0) == "one" and re.search(r"\b1\b", forms.get("one", "")):
            yield "says 1 in its form `one`, which is also for 0: write {count}"
    else:
        needed, allowed = set(), {"other"} if isinstance(own, str) else set()
    yield from (f"lacks the form `{form}`" for form in sorted(needed - set(forms)))
    yield from (f"cannot have the form `{form}`" for form in sorted(set(forms) - allowed))
    if key.startswith("letters.") and not re.fullmatch("[A-Z][A-Zn]?", str(own)):
        yield "cannot be drawn on a card"


def _wrong_blanks(key, own, english, spoken, borrowed):
    kind, _, last = key.rpartition(".")
    given, is_wording = blanks_of(english[key]), last.isdecimal()
    if is_wording:  # A joke is written afresh, with any of the blanks of its kind.
        given = given.union(
            *(blanks_of(english[it]) for it in english if it.startswith(f"{kind}."))
        )
    if key.startswith("forms."):
        is_wording = True  # A form may be a mere ending.
    for name, form in _forms(own).items():
        if not isinstance(form, str):
            yield f"has no text in its form `{name}`"
            continue
        if re.search("[{}]", BLANK.sub("", form)):
            yield "has a broken blank"
        model = _forms(english[key]).get(name, _forms(english[key])["other"])
        styles = {blank["name"]: blank["style"] for blank in BLANK.finditer(model)}
        needed = set() if is_wording else set(styles) - (set() if name == "other" else {"count"})
        yield from (f"lacks {{{blank}}}" for blank in sorted(needed - blanks_of(form)))
        for blank in BLANK.finditer(form):
            style, usual = blank["style"], styles.get(blank["name"])
            is_form = style and style.lower() in spoken.topic("cards")["forms"]
            if blank["name"] not in given:
                yield f"has {blank[0]}, which it is not given"
            elif style and (style not in styles_of(spoken) or style.lower() in borrowed):
                yield f"has {blank[0]}, whose style is unknown"
            elif style != usual and usual in NUMBER_STYLES[:2]:
                yield f"has {blank[0]}, which needs the style `{usual}`"
            elif is_form and blank["name"] not in CARD_BLANKS and not usual:
                yield f"has {blank[0]}, which is not a card"
