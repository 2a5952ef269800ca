"""All that is on the sheet of rules, for those who have a real deck."""

from msgspec import Struct

from cuckoo.engine.drinking import dry, with_drinks
from cuckoo.engine.rules import PRESETS, Rules, Value, as_played, most_players, write_rules
from cuckoo.text.explain import faces, powers, primer, sections
from cuckoo.text.phrase import Phrase


class Sheet(Struct):
    rules: dict[str, Value]
    most_players: int
    ranks: list[str]
    powers: dict[str, list[Phrase]]
    primer: list[Phrase]
    sections: list["Section"]


class Section(Struct):
    title: Phrase
    lines: list[Phrase]


def sheet(rules: Rules) -> Sheet:
    rules = as_played(rules)
    parts = [Section(title, lines) for title, lines in sections(rules)]
    return Sheet(
        write_rules(rules), most_players(rules), faces(rules), powers(rules), primer(rules), parts
    )


def preset_sheets() -> list[Sheet]:
    """With drinks and without."""
    forms = (form(preset.rules) for preset in PRESETS.values() for form in (dry, with_drinks))
    return [sheet(rules) for rules in dict.fromkeys(forms)]
