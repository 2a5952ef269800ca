"""Any rule set in plain words."""

from cuckoo.engine.rules import PRESETS, Rules, Sips, Value, idle_settings, write_rules
from cuckoo.text import fill, words


def value_words(setting: str, value: Value) -> tuple[str, str]:
    """A value's label, and the sentence that says what it means at the table."""
    catalogue = words("rules")["settings"][setting]
    if own := catalogue["values"].get(str(value).lower()):
        return own["label"], own["says"]
    return str(value), fill(catalogue["says"], value=value)


def explain(rules: Rules) -> dict[str, list[str]]:
    """The sentences that a new player needs, under their headings."""
    values, defaults = _in_force(rules), write_rules(Rules())
    parts = {}
    for key, part in words("rules")["parts"].items():
        opening = (rules.endless and part.get("says_endless")) or part.get("says")
        parts[part["title"]] = ([opening] if opening else []) + [
            value_words(name, values[name])[1]
            for name, setting in words("rules")["settings"].items()
            if setting["part"] == key and name in values
            if not (setting.get("extra") and values[name] == defaults[name])
        ]
    return parts


def title(rules: Rules) -> str:
    """The nearest preset, and how the rules differ from it."""
    values, catalogue, say = _in_force(rules), words("rules"), words("terminal")["explain"]
    changes = {
        name: [
            key
            for key, value in write_rules(preset.rules).items()
            if values.get(key, value) != value
        ]
        for name, preset in PRESETS.items()
        # A table that does not drink never hears of drinks, even as a preset's name.
        if rules.sips != Sips.OFF or preset.rules.sips == Sips.OFF
    }
    nearest = min(changes, key=lambda name: len(changes[name]))
    label: str = catalogue["presets"][nearest]["label"]
    differences = [
        fill(
            say["change"],
            setting=catalogue["settings"][name]["label"],
            value=value_words(name, values[name])[0],
        )
        for name in changes[nearest]
    ]
    return (
        fill(say["changed"], preset=label, changes="; ".join(differences)) if differences else label
    )


def _in_force(rules: Rules) -> dict[str, Value]:
    idle = idle_settings(rules)
    return {name: value for name, value in write_rules(rules).items() if name not in idle}
