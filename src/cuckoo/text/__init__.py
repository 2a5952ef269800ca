"""All the words shown to players. They live in `en/`, one TOML file for each topic."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def words(topic: str) -> dict[str, Any]:
    return tomllib.loads((files(__name__) / "en" / f"{topic}.toml").read_text("utf-8"))


def fill(template: str | dict[str, str], /, **blanks: object) -> str:
    """Fill in a template, or the one of its `zero`, `one` and `other` forms that suits `count`."""
    if isinstance(template, dict):
        form = {0: "zero", 1: "one"}.get(blanks["count"], "other")  # type: ignore[call-overload]
        template = template.get(form, template["other"])
    return template.format_map(blanks)
