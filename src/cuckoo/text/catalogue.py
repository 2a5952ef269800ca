"""Every setting and preset, with its words, for a lobby to draw."""

from msgspec import Struct

from cuckoo.engine.drinking import DRINK_SETTINGS, dry, with_drinks
from cuckoo.engine.rules import (
    PRESETS,
    SETTINGS,
    STANDARD_ONLY,
    PackName,
    Preset,
    Rules,
    Setting,
    Value,
    as_played,
    read_rules,
    write_rules,
)
from cuckoo.text import Language, words
from cuckoo.text.explain import (
    named_cards,
    setting_label,
    setting_summary,
    settings_outline,
    value_label,
    value_sentence,
)
from cuckoo.text.phrase import Phrase


class ValueEntry(Struct, omit_defaults=True):
    """`cards` are those of the catalogue's that this value changes.

    `in_own_pack` is the value that stands in for this one with any of the game's own packs.
    """

    value: Value
    label: str
    says: str
    cards: dict[str, Phrase] = {}
    in_own_pack: Value | None = None


class SettingEntry(Struct, omit_defaults=True):
    """It has either `min` and `max`, or `values`."""

    name: str
    label: str
    about: str
    group: str
    rare: bool
    drinks: bool
    standard_only: bool = False
    min: int | None = None
    max: int | None = None
    values: list[ValueEntry] | None = None


class PresetForm(Struct):
    """A preset with drinking switched on or off."""

    rules: dict[str, Value]
    label_key: str
    about_key: str


class PresetEntry(Struct):
    name: str
    label: str
    about: str
    best_with: tuple[int, int]
    dry: PresetForm | None
    drinking: PresetForm | None


class Catalogue(Struct):
    settings: list[SettingEntry]
    groups: list[str]
    presets: list[PresetEntry]
    cards: dict[str, Phrase]


def catalogue(language: Language) -> Catalogue:
    return Catalogue(
        settings=[_setting(language, setting) for setting in SETTINGS.values()],
        groups=list(words("rules")["parts"]),
        presets=[_preset(language, name, preset) for name, preset in PRESETS.items()],
        cards=named_cards(Rules()),
    )


def _preset(language: Language, name: str, preset: Preset) -> PresetEntry:
    return PresetEntry(
        name=name,
        label=language.text(f"rules.presets.{name}.label"),
        about=language.text(f"rules.presets.{name}.about"),
        best_with=preset.best_with,
        dry=_form(name, dry(preset.rules)),
        drinking=_form(name, with_drinks(preset.rules)),
    )


def form_of(rules: Rules) -> PresetForm | None:
    """The preset that these rules are, with drinking switched on or off."""
    named = sorted(PRESETS.items(), key=lambda each: each[1].rules != rules)
    fitting = (name for name, each in named if rules in (dry(each.rules), with_drinks(each.rules)))
    return next((_form(name, rules) for name in fitting), None)


def _form(name: str, rules: Rules) -> PresetForm | None:
    """None if switching drinking on or off has made it another preset."""
    is_switched = rules != PRESETS[name].rules
    if is_switched and any(rules == other.rules for other in PRESETS.values()):
        return None
    own = words("rules")["presets"][name]

    def key(line: str) -> str:
        switched = "switched." if is_switched and line in own["switched"] else ""
        return f"rules.presets.{name}.{switched}{line}"

    return PresetForm(write_rules(rules), key("label"), key("about"))


def _setting(language: Language, setting: Setting) -> SettingEntry:
    name, values = setting.name, setting.values
    outline = settings_outline()[name]
    entry = SettingEntry(
        name=name,
        label=language.say(setting_label(name)),
        about=language.say(setting_summary(name)),
        group=outline["part"],
        rare=outline.get("rare", False),
        drinks=name in DRINK_SETTINGS,
        standard_only=name in STANDARD_ONLY,
    )
    if isinstance(values, range):
        entry.min, entry.max = values[0], values[-1]
    else:
        entry.values = [
            ValueEntry(
                value,
                label=language.say(value_label(name, value)),
                says=language.say(value_sentence(name, value)),
                cards=_cards_changed_by(name, value),
                in_own_pack=None if entry.standard_only else _in_own_pack(name, value),
            )
            for value in values
        ]
    return entry


def _in_own_pack(setting: str, value: Value) -> Value | None:
    played = write_rules(as_played(read_rules({setting: value}, Rules(pack=max(PackName)))))
    return None if played[setting] == value else played[setting]


def _cards_changed_by(setting: str, value: Value) -> dict[str, Phrase]:
    if setting == "pack":  # A pack's words come with it, and no setting in force names its cards.
        return {}
    basic, cards = named_cards(Rules()), named_cards(read_rules({setting: value}))
    return {name: card for name, card in cards.items() if card != basic[name]}
