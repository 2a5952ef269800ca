"""What a client may say. docs/protocol.md describes each message."""

from functools import reduce
from operator import or_
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cuckoo.engine.errors import spelled
from cuckoo.engine.rules import MAX_PLAYERS, Value
from cuckoo.party.protocol.errors import RefusalError

Token = Annotated[str, Meta(min_length=32, max_length=128)]
OwnRules = Annotated[list[str], Meta(max_length=2)]
BotKinds = Annotated[list[str], Meta(max_length=MAX_PLAYERS - 1)]
Face = Literal["calm", "panic", "smug"]
Pace = Literal["relaxed", "normal", "brisk"]
Reaction = Literal["groan", "smirk", "sweat", "take_it"]


def _tag(class_name: str) -> str:
    return spelled("".join(f" {letter}" if letter.isupper() else letter for letter in class_name))


class Message(Struct, tag=_tag, forbid_unknown_fields=True): ...


# The first message


class Visit(Message):
    code: str
    token: Token | None = None
    hidden: bool = False
    key: str = ""
    operator: str = ""


class Host(Message):
    token: Token | None = None
    names: list[str] = []
    preset: str = "cuckoo"
    settings: dict[str, Value] = {}
    rules_name: str = ""
    own_rules: OwnRules = []
    bots: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | BotKinds = 0
    practice: bool = False
    cup: bool = False
    password: str = ""
    operator: str = ""


# From anyone


class Ping(Message): ...


class Hide(Message):
    on: bool


class Join(Message):
    name: str


class Claim(Message):
    player: int | None


# From a player


class AddPlayer(Message):
    name: str


class Leave(Message):
    player: int | None = None


class Rename(Message):
    player: int
    name: str


class Answer(Message):
    claim: int
    yes: bool


class Start(Message):
    cup: bool = False


class Move(Message):
    turn: int
    move: str
    last_look: bool = False


class PassOn(Message): ...


class StandIn(Message):
    turn: int


class Hint(Message):
    turn: int


class Predict(Message):
    round: int
    seat: int


class React(Message):
    reaction: Reaction


class PullFace(Message, tag="face"):
    round: int
    face: Face | None


class ChooseLook(Message, tag="look"):
    player: int
    look: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]


class Prefer(Message):
    alcohol_free: bool


# From the host, the owner or the operator


class HostPower(Message): ...


class SetRules(HostPower, tag="rules"):
    preset: str | None = None
    settings: dict[str, Value] = {}
    rules_name: str | None = None
    own_rules: OwnRules | None = None


class Help(HostPower):
    player: int
    extra_lives: Annotated[int, Meta(ge=0, le=3)] | None = None
    hints: bool | None = None


class AddBot(HostPower):
    bot: str = "steady"


class Remove(HostPower):
    player: int
    until_back: bool = False


class Order(HostPower):
    players: list[int]


class Shuffle(HostPower): ...


class SetPace(HostPower, tag="pace"):
    pace: Pace


class Lock(HostPower):
    on: bool


class Pause(HostPower):
    on: bool


class Mute(HostPower):
    on: bool


class HandOver(HostPower):
    player: int


class Split(HostPower):
    players: Annotated[list[int], Meta(max_length=MAX_PLAYERS)] = []
    host: int | None = None
    password: str = ""


class Skip(HostPower):
    turn: int
    to_result: bool = False


class PlayOut(HostPower):
    game: int
    again: bool = False


class PassOver(HostPower):
    twist: str


class End(HostPower): ...


class Lobby(HostPower): ...


class NewSeason(HostPower):
    season: int  # The one to end.


class DeleteTable(HostPower):
    code: str  # Its own, to show that this is meant.


class NameOwner(HostPower):
    player: int


KINDS = [
    kind
    for kind in (*Message.__subclasses__(), *HostPower.__subclasses__())
    if kind is not HostPower
]
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(reduce(or_, KINDS))


def read_message(data: bytes) -> Message:
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RefusalError("bad_message", cause=str(error)[:200]) from None
