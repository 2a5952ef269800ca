"""Any rule set in plain words. English's `rules.toml` sets the order, for every language."""

from typing import Any

from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.rules import (
    PRESETS,
    SETTINGS,
    Aces,
    Rules,
    Sips,
    Ties,
    Until,
    Value,
    idle_settings,
    write_rules,
)
from cuckoo.text import words
from cuckoo.text.phrase import Blank, Item, NoWordsError, Phrase, Topic, phrase


def value_label(setting: str, value: Value) -> Phrase:
    return _about_value(setting, value, "label")


def value_sentence(setting: str, value: Value) -> Phrase:
    """What a value means at the table."""
    return _about_value(setting, value, "says")


def under(rules: Rules, said: Phrase) -> Phrase:
    """The same phrase, with those inside it, naming the cards that these rules do."""

    def inner(blank: Any) -> Any:
        if isinstance(blank, list):
            return [*map(inner, blank)]
        return under(rules, blank) if isinstance(blank, Phrase) else blank

    if rules.aces == Aces.LOW:
        return said
    blanks: dict[str, Blank] = {name: inner(blank) for name, blank in said.blanks.items()}
    return Phrase(said.key, blanks | {"aces": "high"})


def settings_outline() -> Topic:
    """Each setting's entry in English, in the order of telling, with its part of the rules."""
    outline: Topic = words("rules")["settings"]
    for name in SETTINGS:
        if name not in outline:
            raise NoWordsError(f"rules.settings.{name}")
    return outline


def sentences(rules: Rules) -> list[Phrase]:
    """All that a new player needs to be told."""
    return [sentence for _, part in sections(rules) for sentence in part]


def sections(rules: Rules) -> list[tuple[Phrase, list[Phrase]]]:
    """The same sentences, under their headings."""
    values, defaults, outline = _in_force(rules), write_rules(Rules()), words("rules")
    settings, found = settings_outline(), []
    for name, part in outline["parts"].items():
        opening = "says_endless" if rules.endless and "says_endless" in part else "says"
        said = [phrase(f"rules.parts.{name}.{opening}")] if opening in part else []
        said += [
            value_sentence(setting, values[setting])
            for setting, entry in settings.items()
            if entry["part"] == name and setting in values
            if not (entry.get("extra") and values[setting] == defaults[setting])
        ]
        heading = under(rules, phrase(f"rules.parts.{name}.title"))
        found.append((heading, [under(rules, sentence) for sentence in said]))
    return found


def primer(rules: Rules) -> list[Phrase]:
    """The least that lets somebody play: the deal, a turn, and who loses."""
    cards = list(pack_of(rules).names.values())
    lowest, highest = (phrase(f"cards.ranks.{card[0]}") for card in (cards[0], cards[-1]))
    ways = "both_ways" if rules.both_ways else "one_way"
    lose = "lose_unless_matched" if rules.ties == Ties.SAFE else "lose"
    ending = "first_out" if rules.until == Until.FIRST_OUT else "lives"
    return [
        phrase("basics.deal", count=rules.hand, lowest=lowest, highest=highest),
        under(rules, phrase(f"basics.turn.{ways}.{rules.kings.name.lower()}")),
        phrase(f"basics.{lose}.{'endless' if rules.endless else ending}"),
    ]


def title(rules: Rules) -> Phrase:
    """The nearest preset, and how the rules differ from it."""
    values = _in_force(rules)
    changed = {
        name: [
            key
            for key, value in write_rules(preset.rules).items()
            if values.get(key, value) != value
        ]
        for name, preset in PRESETS.items()
        # A table that does not drink never hears of drinks, even as a preset's name.
        if rules.sips != Sips.OFF or preset.rules.sips == Sips.OFF
    }
    nearest = min(changed, key=lambda name: len(changed[name]))
    label = phrase(f"rules.presets.{nearest}.label")
    changes: list[Item] = [
        phrase(
            "rules.title.change",
            setting=phrase(f"rules.settings.{name}.label"),
            value=value_label(name, values[name]),
        )
        for name in changed[nearest]
    ]
    whole = phrase("rules.title.changed", preset=label, changes=changes) if changes else label
    return under(rules, whole)


def _about_value(setting: str, value: Value, line: str) -> Phrase:
    if isinstance(SETTINGS[setting].values, range):
        return phrase(f"rules.settings.{setting}.amount.{line}", count=value)
    return phrase(f"rules.settings.{setting}.values.{str(value).lower()}.{line}")


def _in_force(rules: Rules) -> dict[str, Value]:
    idle = idle_settings(rules)
    return {name: value for name, value in write_rules(rules).items() if name not in idle}
