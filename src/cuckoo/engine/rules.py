"""The catalogue of house rules. Every setting combines with every other.

A setting is a field of `Rules`, marked `Strategic` or `Incidental`. Its type, or its entry in
`_NUMBERS`, gives its values; its label and explanation are in `text/en/rules.toml`. Flags, the
lobby and the docs are made from those.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import Annotated, NamedTuple, TypeVar, get_args, get_type_hints

from cuckoo.engine.errors import (
    CuckooError,
    SettingError,
    check_type,
    pick,
    quoted,
    spelled,
    whole_number,
)

MAX_PLAYERS = 26

_Values = TypeVar("_Values")
Strategic = Annotated[_Values, True]
"""A setting that can change how one round is best played, so the expert needs to solve for it."""
Incidental = Annotated[_Values, False]
"""A setting that cannot. It is about the game around the rounds: lives, pot, sips or clock."""


class PackName(IntEnum):
    STANDARD = auto()
    CUCCO = auto()
    GNAV = auto()
    KILLE = auto()


class Aces(IntEnum):
    LOW = auto()
    HIGH = auto()


class Direction(IntEnum):
    CLOCKWISE = auto()
    COUNTERCLOCKWISE = auto()


class Kings(IntEnum):
    BLOCK = auto()
    NORMAL = auto()
    CANCEL = auto()
    STOP = auto()


class Queens(IntEnum):
    NORMAL = auto()
    DEFLECT = auto()
    SKIP = auto()


class Jacks(IntEnum):
    NORMAL = auto()
    BLOCK = auto()


class DrawnKing(IntEnum):
    VOID = auto()
    TAKEN = auto()
    LOSES = auto()


class Ties(IntEnum):
    ALL = auto()
    SUIT = auto()
    REDRAW = auto()
    SAFE = auto()
    FIRST = auto()
    LAST = auto()


class Until(IntEnum):
    LAST_STANDING = auto()
    FIRST_OUT = auto()


class FinalTie(IntEnum):
    REPLAY = auto()
    JOINT = auto()
    HIGH_CARD = auto()
    CARRY = auto()
    CARRY_FIXED = auto()
    ASK = auto()


class Sips(IntEnum):
    OFF = auto()
    ON_LOSS = auto()
    ON_ELIMINATION = auto()


class Rules(NamedTuple):
    """One choice for every setting. Make one with `preset` or `read_rules`, which check."""

    lives: Incidental[int] = 3
    endless: Incidental[bool] = False
    pack: Strategic[PackName] = PackName.STANDARD
    deck: Strategic[int] = 52
    aces: Strategic[Aces] = Aces.LOW
    hand: Strategic[int] = 1
    direction: Incidental[Direction] = Direction.CLOCKWISE
    both_ways: Strategic[bool] = False
    kings: Strategic[Kings] = Kings.BLOCK
    queens: Strategic[Queens] = Queens.NORMAL
    jacks: Strategic[Jacks] = Jacks.NORMAL
    face_up: Strategic[bool] = False
    drawn_king: Strategic[DrawnKing] = DrawnKing.VOID
    announce: Strategic[bool] = False
    ties: Strategic[Ties] = Ties.ALL
    ace_cost: Strategic[int] = 1
    free_ride: Incidental[bool] = False
    until: Incidental[Until] = Until.LAST_STANDING
    final_tie: Incidental[FinalTie] = FinalTie.REPLAY
    clock: Incidental[int] = 0
    stake: Incidental[int] = 0
    sips: Incidental[Sips] = Sips.OFF
    block_sip: Incidental[bool] = False


_NUMBERS: dict[str, Sequence[int]] = {
    "lives": range(1, 10),
    "deck": (52, 40),
    "hand": (1, 2),
    "ace_cost": (1, 2),
    "clock": range(301),
    "stake": range(1001),
}


STANDARD_ONLY = (
    *("deck", "aces", "hand", "both_ways", "kings", "queens", "jacks", "face_up", "drawn_king"),
    *("announce", "ace_cost", "block_sip"),
)
"""The settings that are for ordinary playing cards."""


def as_played(rules: Rules) -> Rules:
    """The rules without whatever their pack overrules, so that no other code has to ask."""
    if rules.pack == PackName.STANDARD:
        return rules
    changes = {name: Rules._field_defaults[name] for name in STANDARD_ONLY}
    return rules._replace(**changes, ties=Ties.ALL if rules.ties == Ties.SUIT else rules.ties)


def idle_settings(rules: Rules) -> list[str]:
    """The settings that have no effect, given the others."""
    overruled = () if rules.pack == PackName.STANDARD else STANDARD_ONLY
    rules = as_played(rules)
    kings_have_power = rules.kings != Kings.NORMAL
    idle = {
        "lives": rules.endless,
        "face_up": rules.kings in (Kings.NORMAL, Kings.CANCEL)
        and rules.queens == Queens.NORMAL
        and rules.jacks == Jacks.NORMAL,
        "drawn_king": not kings_have_power,
        "ace_cost": rules.lives == 1,
        "free_ride": rules.endless,
        "until": rules.endless,
        # With a pack, several can lose under any tie rule: a strike or a Fool sees to that.
        "final_tie": rules.endless or not (overruled or rules.ties in (Ties.ALL, Ties.REDRAW)),
        "stake": rules.endless,
        "block_sip": rules.sips != Sips.ON_LOSS or rules.kings not in (Kings.BLOCK, Kings.STOP),
    }
    return [name for name in Rules._fields if name in overruled or idle.get(name)]


class Preset(NamedTuple):
    rules: Rules
    best_with: tuple[int, int]


_DRINKING = Rules(sips=Sips.ON_LOSS, block_sip=True, drawn_king=DrawnKing.TAKEN)
_CUCU = Rules(
    deck=40,
    direction=Direction.COUNTERCLOCKWISE,
    queens=Queens.SKIP,
    face_up=True,
    drawn_king=DrawnKing.TAKEN,
)
_CUCCO = Rules(pack=PackName.CUCCO, direction=Direction.COUNTERCLOCKWISE, stake=3)
PRESETS = {
    "cuckoo": Preset(Rules(stake=3), (4, 12)),
    "drinking": Preset(_DRINKING, (4, 10)),
    "classic": Preset(Rules(stake=3, sips=Sips.ON_ELIMINATION), (4, 10)),
    "american": Preset(Rules(lives=4, stake=4), (3, 26)),
    "double_screw": Preset(_DRINKING._replace(hand=2), (4, 10)),
    "pay_the_ace": Preset(_DRINKING._replace(ace_cost=2), (4, 10)),
    "both_ways": Preset(_DRINKING._replace(both_ways=True), (4, 10)),
    "speed": Preset(_DRINKING._replace(clock=5), (4, 10)),
    "family": Preset(Rules(free_ride=True, until=Until.FIRST_OUT), (3, 10)),
    "ranter": Preset(Rules(kings=Kings.NORMAL, ties=Ties.LAST, announce=True), (4, 12)),
    "le_her": Preset(Rules(lives=1, ties=Ties.FIRST), (2, 2)),
    "cucu": Preset(_CUCU, (4, 20)),
    "cucco": Preset(_CUCCO, (4, 20)),
    "gnav": Preset(Rules(pack=PackName.GNAV, stake=3), (4, 20)),
    "kille": Preset(Rules(pack=PackName.KILLE, lives=1, stake=3), (3, 12)),
}

Value = bool | int | str
"""A setting's value as files, flags and the lobby write it."""

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(maxsize=None, typed=True)  # Choices of different kinds can be equal.
def _name_of(choice: IntEnum) -> str:
    return choice.name.lower()


@cache
def _choices(kind: type[IntEnum]) -> dict[str, int]:
    return {_name_of(choice): choice for choice in kind}


class Setting(NamedTuple):
    name: str
    default: int
    is_strategic: bool

    @classmethod
    def of(cls, name: str, annotation: object, default: int) -> "Setting":
        match get_args(annotation):
            case (_, bool(is_strategic)):
                return cls(name, default, is_strategic)
        raise TypeError(f"the setting {name} must be marked Strategic[...] or Incidental[...]")

    @property
    def values(self) -> Sequence[Value]:
        """Every value as it is written; a `range` where the setting is an amount."""
        if isinstance(self.default, IntEnum):
            return list(_choices(type(self.default)))
        return (False, True) if isinstance(self.default, bool) else _NUMBERS[self.name]

    def read(self, typed: object) -> int:
        try:
            return self._read(typed)
        except CuckooError as error:
            raise SettingError(str(error), self.name) from None

    def _read(self, typed: object) -> int:
        if isinstance(self.default, IntEnum):
            if isinstance(typed, type(self.default)):
                return typed
            choices = _choices(type(self.default))
            name = pick(f"value for {self.name}", str(write_value(typed)), choices)
            return choices[name]
        value = typed
        if isinstance(typed, str):
            word = typed.strip()
            value = int(word) if word.isdecimal() and len(word) < 9 else _SWITCH.get(spelled(word))
        if isinstance(value, int) and type(value) is type(self.default) and value in self.values:
            return value
        values = self.values
        wanted = (
            f"a whole number from {values[0]} to {values[-1]}"
            if isinstance(values, range)
            else " or ".join(str(each).lower() for each in values)
        )
        raise CuckooError(f"{self.name} must be {wanted}, not {quoted(typed)}")


SETTINGS = {
    name: Setting.of(name, annotation, Rules._field_defaults[name])
    for name, annotation in get_type_hints(Rules, include_extras=True).items()
}


def write_value(value: object) -> Value:
    if isinstance(value, IntEnum):
        return _name_of(value)
    return value if isinstance(value, int) else str(value)


def write_rules(rules: Rules) -> dict[str, Value]:
    """Every setting, spelled out under its stable name."""
    return {name: write_value(value) for name, value in rules._asdict().items()}


def read_rules(settings: Mapping[str, object], base: Rules = Rules()) -> Rules:  # noqa: B008
    """`base` with the given settings changed, however they were typed."""
    check_type("the settings", settings, Mapping, "names and their values")
    changes: dict[str, int] = {}
    for typed, value in settings.items():
        name = pick("setting", typed, SETTINGS)
        if name in changes:
            raise CuckooError(f"the setting {name} is given twice")
        changes[name] = SETTINGS[name].read(value)
    return Rules._make((base._asdict() | changes).values())


def checked(rules: Rules) -> Rules:
    """As played, from `Rules` that a caller may have made by hand, with anything in any field."""
    check_type("the rules", rules, Rules, "made by preset()")
    return as_played(read_rules(rules._asdict()))


def preset(name: str = "cuckoo", /, **settings: object) -> Rules:
    """A preset with any settings changed: `preset("drinking", kings="stop", lives=2)`."""
    return read_rules(settings, PRESETS[pick("preset", name, PRESETS)].rules)


def most_players(rules: Rules) -> int:
    """Everyone needs a hand, and one more must be left to draw."""
    rules = as_played(rules)
    return min(MAX_PLAYERS, rules.deck // rules.hand - 1)


def check_players(rules: Rules, players: int) -> None:
    if not 2 <= whole_number("the number of players", players) <= most_players(rules):
        raise CuckooError(f"these rules seat 2 to {most_players(rules)} players, not {players}")
