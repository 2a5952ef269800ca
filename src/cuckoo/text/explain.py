"""Any rule set in plain words. English's `rules.toml` sets the order, for every language."""

from itertools import groupby

from cuckoo.engine.cards import face_of
from cuckoo.engine.kernel.deck import pack_of
from cuckoo.engine.kernel.packs import Face
from cuckoo.engine.rules import (
    PRESETS,
    SETTINGS,
    PackName,
    Rules,
    Sips,
    Ties,
    Until,
    Value,
    as_played,
    idle_settings,
    write_rules,
)
from cuckoo.text import language, words
from cuckoo.text.phrase import Item, NoWordsError, Phrase, Topic, phrase, rank_of
from cuckoo.text.templates import blanks_of

_BASIC = Rules()


def faces(rules: Rules) -> list[str]:
    """Those of the pack in play, from worst to best."""
    return list(dict.fromkeys(map(face_of, pack_of(rules).names.values())))


def named_cards(rules: Rules) -> dict[str, Phrase]:
    """The blanks by which a line names a card for its place in the pack."""
    lowest, second, third, *_, highest = map(rank_of, faces(rules))
    return {"lowest": lowest, "second_lowest": second, "third_lowest": third, "highest": highest}


def powers(rules: Rules) -> dict[str, list[Phrase]]:
    """What each special card of the game's own packs does, from worst to best."""
    if rules.pack == PackName.STANDARD:
        return {}  # Each of its powers is a setting, with a sentence.
    loss = phrase("packs.loss.round" if rules.endless else "packs.loss.life")
    return {face.name: said for face in pack_of(rules).faces if (said := _power(face, loss))}


def _power(face: Face, loss: Phrase) -> list[Phrase]:
    """A line is named for a moment and its steps, so cards that act alike share it."""
    moments = {"asked": face.asked, "swapped": face.swapped, "compared": face.compared}
    if face.swapped:  # Its one line says both what it is worth and how that is lost.
        del moments["compared"]
    return [
        phrase(f"packs.{moment}.{'_'.join(step.name.lower() for step in steps)}", loss=loss)
        for moment, steps in (moments | {"dealt": face.dealt}).items()
        if steps
    ]


def _pack_in_words(rules: Rules) -> list[Phrase]:
    pack = pack_of(rules)
    said = [
        phrase("packs.card", card=rank_of(name), does=[*does])
        for name, does in reversed(powers(rules).items())
    ]
    drawn = "answer" if pack.deck.acts_when_drawn else "taken"
    said += [phrase("packs.shown"), phrase(f"packs.drawn.{drawn}"), phrase("packs.twice")]
    if not rules.endless:
        said.append(phrase(f"packs.struck.{'survivor' if pack.deck.spares_survivor else 'dead'}"))
    return said


def _order_in_words(rules: Rules) -> Phrase:
    runs = [list(run) for _, run in groupby(faces(rules), str.isdecimal)]
    low, numbers, high = ([*map(rank_of, run)] for run in runs)
    return phrase("packs.order", low=[*low], first=numbers[0], last=numbers[-1], high=[*high])


def under(rules: Rules, said: Phrase) -> Phrase:
    """The same phrase, with those of the pack's cards that its line names."""
    wanted = blanks_of(language().template(said.key))
    cards = {name: card for name, card in named_cards(rules).items() if name in wanted}
    return Phrase(said.key, said.blanks | cards)


def setting_label(setting: str, rules: Rules = _BASIC) -> Phrase:
    return under(rules, phrase(f"rules.settings.{setting}.label"))


def setting_summary(setting: str) -> Phrase:
    return under(_BASIC, phrase(f"rules.settings.{setting}.about"))


def value_label(setting: str, value: Value) -> Phrase:
    return _about_value(setting, value, "label")


def value_sentence(setting: str, value: Value, rules: Rules = _BASIC) -> Phrase:
    """What a value means at the table."""
    is_timed = rules.clock and (setting, value) == ("sips", "on_loss")
    return under(rules, _about_value(setting, value, "says_timed" if is_timed else "says"))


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
    values, defaults, outline = _in_force(rules), write_rules(_BASIC), words("rules")
    settings, found = settings_outline(), []
    for name, part in outline["parts"].items():
        opening = "says_endless" if rules.endless and "says_endless" in part else "says"
        said = [phrase(f"rules.parts.{name}.{opening}")] if opening in part else []
        said += [
            value_sentence(setting, values[setting], rules)
            for setting, entry in settings.items()
            if entry["part"] == name and setting in values
            if not (entry.get("extra") and values[setting] == defaults[setting])
        ]
        title = phrase(f"rules.parts.{name}.title")
        if rules.pack != PackName.STANDARD and name == "deal":
            said.insert(2, _order_in_words(rules))
        elif rules.pack != PackName.STANDARD and name == "courts":
            title, said = phrase("packs.title"), _pack_in_words(rules)
        found.append((title, said))
    return found


def primer(rules: Rules) -> list[Phrase]:
    """The least that lets somebody play: the deal, a turn, and who loses."""
    rules = as_played(rules)
    ways = "both_ways" if rules.both_ways else "one_way"
    lose = "lose_unless_matched" if rules.ties == Ties.SAFE else "lose"
    ending = "first_out" if rules.until == Until.FIRST_OUT else "lives"
    turn = f"basics.turn.{ways}.{rules.kings.name.lower()}"
    return [
        under(rules, phrase("basics.deal", count=rules.hand)),
        under(rules, phrase(turn if rules.pack == PackName.STANDARD else "packs.turn")),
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
        if preset.rules.pack == rules.pack
    }
    nearest = min(changed, key=lambda name: len(changed[name]))
    if not changed[nearest]:
        return phrase(f"rules.presets.{nearest}.label")
    line = "title" if "title" in words("rules")["presets"][nearest] else "label"
    preset = under(rules, phrase(f"rules.presets.{nearest}.{line}"))
    changes: list[Item] = [
        phrase(
            "rules.title.change",
            setting=setting_label(name, rules),
            value=value_label(name, values[name]),
        )
        for name in changed[nearest]
    ]
    return phrase("rules.title.changed", preset=preset, changes=changes)


def _about_value(setting: str, value: Value, line: str) -> Phrase:
    if isinstance(SETTINGS[setting].values, range):
        return phrase(f"rules.settings.{setting}.amount.{line}", count=value)
    return phrase(f"rules.settings.{setting}.values.{str(value).lower()}.{line}")


def _in_force(rules: Rules) -> dict[str, Value]:
    idle = idle_settings(rules)
    return {
        name: value for name, value in write_rules(as_played(rules)).items() if name not in idle
    }
