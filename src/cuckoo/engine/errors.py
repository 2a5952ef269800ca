"""Refusals that explain themselves."""

from collections.abc import Collection
from operator import index
from typing import Any


class CuckooError(ValueError):
    """Input that the game refuses. The message is one line that names the cause."""


class SettingError(CuckooError):
    """A value that a setting cannot have."""

    def __init__(self, message: str, setting: str) -> None:
        super().__init__(message, setting)
        self.setting = setting

    def __str__(self) -> str:
        return str(self.args[0])


def quoted(typed: object) -> str:
    """What somebody typed, short and inert enough for a one-line message."""
    text = repr(typed)
    return text if len(text) <= 40 else text[:39] + "…"


def check_type(what: str, given: object, kind: type, wanted: str = "") -> None:
    if not isinstance(given, kind):
        raise CuckooError(f"{what} must be {wanted or f'a {kind.__name__}'}, not {quoted(given)}")


def whole_number(what: str, given: Any) -> int:
    """A plain `int`, from numpy's kinds too."""
    if type(given) is int:
        return given
    if isinstance(given, bool) or not hasattr(given, "__index__"):
        raise CuckooError(f"{what} must be a whole number, not {quoted(given)}")
    return index(given)


def spelled(typed: str) -> str:
    """A name as the game writes it: "Swap back" and "swap-back" are `swap_back`."""
    return "_".join(typed.lower().replace("-", " ").split())


def pick(what: str, typed: str, names: Collection[str]) -> str:
    """The one of `names` that was typed, or a refusal that suggests the nearest."""
    if isinstance(typed, str) and typed in names:
        return str(typed)
    check_type(f"the {what}", typed, str, "text")
    if (name := spelled(typed)) in names:
        return name
    from difflib import get_close_matches  # Only mistakes pay for this import.

    near = get_close_matches(name[:40], names, n=1)
    hint = f"did you mean {near[0]}?" if near else f"choose from {', '.join(names)}"
    raise CuckooError(f"unknown {what} {quoted(typed)}; {hint}")
