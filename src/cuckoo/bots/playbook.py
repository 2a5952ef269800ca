"""The expert's playbook for one set of rules, and its file. docs/formats.md gives the format."""

import gzip
import zlib
from array import array
from collections.abc import Sequence
from functools import cached_property
from operator import mul
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cuckoo.bots import expert
from cuckoo.bots.questions import Question, answer, answers_back, count_answers
from cuckoo.engine.errors import CuckooError, quoted
from cuckoo.engine.kernel import showdown, trading
from cuckoo.engine.kernel.deck import pack_of, round_rules
from cuckoo.engine.kernel.state import Round
from cuckoo.engine.rules import (
    MAX_PLAYERS,
    SETTINGS,
    Rules,
    Value,
    most_players,
    write_rules,
)

FORMAT = 1
LOSS_SCALE = 180
"""A loss is stored as this times its square root: a byte holds 2 lives, and small ones are fine."""

MOST_BYTES = 32 * 2**20
_TRIAL_ROUNDS = 150


class Strategy(Struct, frozen=True):
    """The tree for one number of players, breadth first. Lists hold a byte a leaf, by choice."""

    questions: bytes
    odds: list[bytes]
    losses: list[bytes]
    effort: float = 1.0  # Of the solver. Of two strategies, the one that had more is kept.


class _Version(Struct):
    format: int


class _File(_Version):
    rules: dict[str, Value]
    questions: list[str]
    behaviour: int
    strategies: dict[int, Strategy]
    answers: list[int] | None = None  # How many each question has.


class Playbook:
    """A strategy for each number of players, with every choice's expected loss."""

    def __init__(self, rules: Rules, strategies: dict[int, Strategy]) -> None:
        self.rules = round_rules(rules)
        self.strategies = strategies

    def covers(self, players: int) -> bool:
        return players >= 2 and all(size in self.strategies for size in range(2, players + 1))

    @property
    def tree(self) -> Sequence[int]:
        """What `expert` plays from."""
        return self._linked[0]

    def losses(self, players: int, leaf: int) -> list[float]:
        """The expected lives lost by each choice, at a leaf of `tree`."""
        number, most = self._linked[1][leaf], float(showdown.most_cost(self.rules))
        stored = [column[number] for column in self.strategies[players].losses]
        return [min((byte / LOSS_SCALE) ** 2, most) for byte in stored]  # A byte may round up.

    @cached_property
    def _linked(self) -> tuple[Sequence[int], Sequence[int]]:
        """All sizes in one tree, and each leaf's number in its own strategy."""
        tree = array("i", [0] * (MAX_PLAYERS + 1))
        numbers, answers = array("i", tree), count_answers(self.rules)
        for players, strategy in self.strategies.items():
            root, number = len(tree), 0
            first_child = root + 1
            _, onward, *back = strategy.odds
            for question in strategy.questions:
                numbers.append(number)
                if question:
                    tree.append(expert.branch(question, first_child))
                    first_child += answers[question]
                else:
                    tree.append(expert.leaf(onward[number], back[0][number] if back else 0))
                    number += 1
            tree[players], numbers[players] = tree[root], numbers[root]
        return tree, numbers

    def to_bytes(self) -> bytes:
        names = [question.name.lower() for question in Question]
        behaviour = _behaviour(self.rules, list(Question))
        strategies = dict(sorted(self.strategies.items()))
        answers = count_answers(self.rules)
        file = _File(FORMAT, _written(self.rules), names, behaviour, strategies, answers)
        return gzip.compress(msgspec.msgpack.encode(file), mtime=0)

    @classmethod
    def from_bytes(cls, rules: Rules, stored: bytes) -> "Playbook":
        """Read a playbook for these rules, or say why it cannot be trusted."""
        rules = round_rules(rules)
        try:
            unzipper = zlib.decompressobj(wbits=31)
            packed = unzipper.decompress(stored, MOST_BYTES)
            if (version := msgspec.msgpack.decode(packed, type=_Version).format) != FORMAT:
                raise CuckooError(f"the playbook has format {version}, not format {FORMAT}")
            file = msgspec.msgpack.decode(packed, type=_File)
        except (zlib.error, msgspec.DecodeError, UnicodeError, RecursionError):
            raise CuckooError("the playbook is damaged") from None
        if not unzipper.eof or len(set(file.questions)) != len(file.questions):
            raise CuckooError("the playbook is damaged")
        # A setting that is newer than the playbook had its default.
        if _written(Rules()) | file.rules != _written(rules):
            raise CuckooError("the playbook is for other rules")
        questions, answers = _questions_in(file), count_answers(rules)
        fits = file.answers in (None, [answers[question] for question in questions])
        if not fits or file.behaviour != _behaviour(rules, questions):
            raise CuckooError("the playbook is stale: the game has changed since it was solved")
        renumbered = bytes(questions).ljust(256, b"\xff")
        strategies = {
            players: replace(each, questions=each.questions.translate(renumbered))
            for players, each in file.strategies.items()
        }
        if not all(_is_sound(rules, *each) for each in strategies.items()):
            raise CuckooError("the playbook is damaged")
        return cls(rules, strategies)


def _questions_in(file: _File) -> list[Question]:
    known = {question.name.lower(): question for question in Question}
    for name in file.questions:
        if name not in known:
            raise CuckooError(f"the playbook asks {quoted(name)}, a question that is not known")
    return [known[name] for name in file.questions]


def _written(rules: Rules) -> dict[str, Value]:
    return {
        name: value for name, value in write_rules(rules).items() if SETTINGS[name].is_strategic
    }


def _is_sound(rules: Rules, players: int, strategy: Strategy) -> bool:
    """Whether every walk down the tree ends at a leaf, whose odds add up."""
    nodes, columns = strategy.questions, strategy.odds + strategy.losses
    children = sum(map(mul, map(nodes.count, Question), count_answers(rules)))
    return (
        2 <= players <= most_players(rules)
        and len(nodes) == 1 + children
        and max(nodes) < len(Question)
        and len(strategy.odds) == len(strategy.losses) == expert.count_choices(rules)
        and {len(column) for column in columns} == {nodes.count(Question.NONE)}
        and set(map(sum, zip(*strategy.odds, strict=True))) == {expert.CERTAIN}
    )


def _behaviour(rules: Rules, questions: list[Question]) -> int:
    """A checksum of seeded rounds: it moves with a rule or a question, but not with its wording."""
    luck = Random(0).random  # The one method whose sequence Python promises to keep.
    round, seen = Round(), []
    public = round.public
    for number in range(_TRIAL_ROUNDS):
        round.deck = sorted(pack_of(rules).cards, key=lambda _: luck())
        public.on_last_life = number * answers_back(rules)
        trading.deal(rules, round, 2 + number % 5)
        while trading.is_trading(public):
            mine = round.private[public.turn]
            seen += [answer(each, rules, public, mine) for each in questions if each]
            move = expert.move_for(public, int(luck() * expert.count_choices(rules)))
            if not trading.is_legal(rules, public, mine.hand, move):
                move = expert.move_for(public, expert.KEEP)
            trading.play(rules, round, move)
        showdown.show_down(rules, round)
        seen += [showdown.cost(rules, round, position) for position in range(public.players)]
    return zlib.crc32(bytes(seen))
