"""What a table sends. With `messages`, this is the protocol: its schema and the client's types
are generated from these classes, and docs/protocol.md describes them.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from cuckoo.engine.rules import Value
from cuckoo.engine.view import Fact
from cuckoo.party.protocol.messages import Pace
from cuckoo.party.protocol.story import Ending, Portrait, Prediction, Reveal
from cuckoo.text.phrase import Phrase

Advice = Literal["two_circles", "drop_double_ace"]
Phase = Literal["turn", "tie", "reveal"]
NewsKind = Literal[
    "joined",
    "left",
    "removed",
    "host",
    "owner",
    "stand_in",
    "renamed",
    "new_phone",
    "borrowed_phone",
    "reaction",
    "stays",
    "hint",
]


class PlayerView(Struct, omit_defaults=True):
    id: int
    name: str
    look: int
    bot: str | None = None
    away: bool = False
    gone: bool = False
    extra_lives: int = 0
    hints: bool = False


class RulesView(Struct):
    rules: dict[str, Value]
    preset: str | None
    label_key: str | None
    about_key: str | None
    ranks: list[str]
    powers: dict[str, list[Phrase]]
    differences: list[Phrase]
    primer: list[Phrase]
    phrases: list[Phrase]
    sentences: list[str]
    idle: list[str]
    most_players: int
    minutes: int | None
    cancelled: int


class TableView(RulesView):
    code: str
    host: int | None
    players: list[PlayerView]
    absent: list[Portrait]
    rules_name: str
    own_rules: list[str]
    bots: list[str]
    advice: list[Advice]
    pace: Pace
    locked: bool
    paused: bool
    muted: bool
    practice: bool
    twin: str | None
    split: list[int]
    beats: dict[str, int]


class StandingView(Struct):
    id: int
    name: str
    look: int
    games: int
    wins: int
    chips: int
    losses: int
    predicted: int
    cups: int


class TallyView(Struct):
    season: int
    evening: int
    games: int
    carried: int
    players: list[StandingView]


class CupView(Struct):
    games: int
    played: int
    players: list[Portrait]
    points: dict[int, int]
    gained: dict[int, int]
    twist: str | None
    cuts: list[dict[int, str]]
    finalists: list[int]
    substitutes: dict[int, int]
    has_callers: bool
    winners: list[int]
    lasts: int
    scene: int
    next_in: int | None = None


class Wait(Struct, omit_defaults=True):
    """Milliseconds from now."""

    opens: int
    ends: int | None = None
    stand_in: int | None = None
    anyone: int | None = None
    last_look: int | None = None


class GameView(Struct, omit_defaults=True):
    number: int
    round: int
    players: list[int]
    dealer: int
    order: list[int]
    lives: list[int]
    losses: list[int]
    face_up: list[str]
    faces: tuple[str, ...]
    calls: tuple[Prediction, ...]
    pot: int
    turn: int
    phase: Phase
    seat: int | None
    up_next: int | None
    moves: dict[str, int | None]
    wait: Wait | None
    is_last_reveal: bool = False
    looker: int | None = None
    extra_lives: tuple[int, ...] = ()


class ClaimView(Struct, omit_defaults=True):
    id: int
    player: int
    name: str
    removed: bool = False
    refused: bool = False
    lender: int | None = None
    borrowers: list[int] = []
    asks_host: bool = False
    judge: int | None = None
    is_own: bool = False


class You(Struct, omit_defaults=True):
    players: list[int]
    seat: int | None = None
    held: list[str] = []
    last_look: list[str] = []
    prediction: int | None = None
    may_predict: bool = False
    may_hint: bool = False
    may_start: bool = False
    may_play_out: bool = False
    alcohol_free: bool = False
    claim: ClaimView | None = None
    claims: list[ClaimView] = []
    removed: bool = False
    moved_to: str | None = None


class Access(Struct, omit_defaults=True):
    may: list[str]
    key: str = ""
    in_charge_of: list[int] = []
    sharing: list[list[int]] = []
    borrowers: list[int] = []
    unseated: list[Portrait] = []


class News(Struct, omit_defaults=True):
    kind: NewsKind
    player: int | None = None
    name: str = ""
    text: str = ""
    phrase: Phrase | None = None


class Refusal(Struct, omit_defaults=True):
    code: str
    text: str
    phrase: Phrase
    player: int | None = None
    moved_to: str | None = None


class Update(Struct):
    """The first has all the state. Later ones have the parts that changed, and the events."""

    address: str | UnsetType = UNSET
    table: TableView | UnsetType = UNSET
    tally: TallyView | UnsetType = UNSET
    cup: CupView | UnsetType | None = UNSET
    game: GameView | UnsetType | None = UNSET
    reveal: Reveal | UnsetType | None = UNSET
    ending: Ending | UnsetType | None = UNSET
    facts: list[Fact] | UnsetType = UNSET
    news: list[News] | UnsetType = UNSET
    error: Refusal | UnsetType = UNSET
    you: You | UnsetType = UNSET
    access: Access | UnsetType = UNSET
