"""Rewrite the tables in rules.md from the catalogue: `python -m tools.rules_tables`."""

import re
from collections.abc import Iterator
from pathlib import Path

from cuckoo.engine.rules import PRESETS, SETTINGS, Rules, write_rules
from cuckoo.text import language
from cuckoo.text.explain import value_sentence

PAGE = Path(__file__).parents[1] / "docs/rules.md"
DEFAULTS = write_rules(Rules())
TIMED = Rules(clock=5)  # With a clock, a sentence says all that its value can do.


def settings_table() -> Iterator[tuple[str, ...]]:
    yield from [("Setting", "Value", "At the table"), ("---",) * 3]
    for name, setting in SETTINGS.items():
        values = setting.values
        if isinstance(values, range):
            amounts = f"`{values[0]}` to `{values[-1]}`, default `{DEFAULTS[name]}`"
            yield f"`{name}`", amounts, language().text(f"rules.settings.{name}.about")
            continue
        for value in values:
            first = f"`{name}`" if value == values[0] else ""
            yield first, f"`{value}`".lower(), str(value_sentence(name, value, TIMED))


def presets_table() -> Iterator[tuple[str, ...]]:
    yield from [("Preset", "In short", "Differs from the defaults by", "Best with"), ("---",) * 4]
    for name, preset in PRESETS.items():
        values = write_rules(preset.rules).items()
        changes = ", ".join(
            f"`{key}` {value}".lower() for key, value in values if value != DEFAULTS[key]
        )
        players = " to ".join(map(str, sorted(set(preset.best_with))))
        yield f"`{name}`", language().text(f"rules.presets.{name}.about"), changes, players


def with_fresh_tables(page: str) -> str:
    for name, rows in (("settings", settings_table()), ("presets", presets_table())):
        table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
        before, mark, after = re.split(f"(<!-- {name}: .* -->\n)(?:\\|.*\n)*", page)
        page = before + mark + table + after
    return page


if __name__ == "__main__":
    PAGE.write_text(with_fresh_tables(PAGE.read_text("utf-8")), "utf-8", newline="\n")
