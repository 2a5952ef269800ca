"""The game record: one JSON file from which a game plays again. docs/formats.md describes it."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct

from cuckoo.engine.cards import split_cards
from cuckoo.engine.errors import CuckooError, check_type, quoted
from cuckoo.engine.game import Game
from cuckoo.engine.rules import read_rules, write_rules

FORMAT = 1
MAX_RECORD_BYTES = 4 * 2**20

_Count = Annotated[int, Meta(ge=0, le=10**12)]


class RecordedRound(Struct, forbid_unknown_fields=True):
    deck: str
    moves: list[str]


class Record(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    rules: dict[str, Any] = {}
    players: list[Annotated[str, Meta(max_length=200)]]
    dealer: _Count
    pot: _Count | None = None
    lives: list[_Count] | None = None
    ended: bool = False
    rounds: list[RecordedRound]

    @classmethod
    def of(cls, game: Game) -> Self:
        """A game's whole rounds. The round in progress is left out: its cards are still secret."""
        check_type("the game", game, Game)
        if game.rounds != len(game.history):
            raise CuckooError("a resumed game has no record: it lacks its earlier rounds")
        from_the_start = game.first_lives == [game.rules.lives] * len(game.players)
        return cls(
            format=FORMAT,
            rules=write_rules(game.rules),
            players=game.players.copy(),
            dealer=game.first_dealer,
            pot=game.pot,
            lives=None if from_the_start else game.first_lives.copy(),
            ended=game.ended,
            rounds=[RecordedRound(deck, moves.copy()) for deck, moves in game.history],
        )

    @classmethod
    def from_json(cls, text: bytes | str) -> Self:
        if not isinstance(text, str | bytes | bytearray):
            raise CuckooError(f"a record must be text or bytes, not {quoted(text)}")
        if len(text) > MAX_RECORD_BYTES:
            raise CuckooError(f"a record may be at most {MAX_RECORD_BYTES // 2**20} MiB")
        try:
            # The standard parser gives line numbers, and reads what Windows editors save.
            fields = json.loads(text, object_pairs_hook=_without_repeats)
        except RecursionError:
            raise CuckooError("not a record: it is nested too deeply") from None
        except ValueError as error:
            raise CuckooError(f"not valid JSON: {error}") from None
        version = fields.get("format") if isinstance(fields, dict) else None
        if isinstance(version, int) and version != FORMAT:
            advice = "; it needs a newer Cuckoo" if version > FORMAT else ""
            raise CuckooError(f"format {quoted(version)} is not format {FORMAT}{advice}")
        try:
            return msgspec.convert(fields, cls)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise CuckooError(_explain(error)) from None

    def to_json(self) -> str:
        """A line for each field and each round, so that a person can read and edit the file."""
        return "".join(self.in_pieces(self.rounds))

    def in_pieces(self, rounds: Iterable[RecordedRound]) -> Iterator[str]:
        """The text of this record with `rounds` for its own, without holding them all at once."""
        fields = msgspec.to_builtins(msgspec.structs.replace(self, rounds=[]))
        del fields["rounds"]
        lines = [f' "{name}": {_one_line(value)},\n' for name, value in fields.items()]
        yield f'{{\n{"".join(lines)} "rounds": ['
        for number, round in enumerate(rounds):
            yield f"{',' if number else ''}\n  {_one_line(msgspec.to_builtins(round))}"
        yield "\n ]\n}\n"

    def replay(self, before_move: Callable[[Game, str], None] | None = None) -> Game:
        """Play the record through the rules, or say where it breaks them."""
        rules = read_rules(self.rules)
        game = Game(self.players, rules, dealer=self.dealer, pot=self.pot, lives=self.lives)
        for number, round in enumerate(self.rounds, start=1):
            try:
                _replay_round(game, round, before_move)
            except CuckooError as error:
                raise CuckooError(f"round {number}: {error}") from None
        if self.ended:
            game.end()
        return game


def summary(game: Game) -> dict[str, object]:
    """How a game stands, as `cuckoo replay --json` prints it."""
    return {
        "rounds": [
            {"dealer": each.dealer, "hands": each.hands, "losers": each.losers, "lives": each.lives}
            for each in game.showdowns
        ],
        "sips": game.sips,
        "over": game.over,
        "winners": game.winners,
        "places": game.places,
        "payout": game.payout,
        "carried": game.carried,
    }


def _replay_round(
    game: Game, round: RecordedRound, before_move: Callable[[Game, str], None] | None
) -> None:
    game.deal(round.deck)
    written = len(split_cards(round.deck))
    _check_deck(game, written)
    for number, move in enumerate(round.moves, start=1):
        if game.phase in ("deal", "over"):
            raise CuckooError(f"move {number}, {quoted(move)}, is surplus: the round is over")
        if before_move:
            before_move(game, move)
        try:
            game.play(move)
        except CuckooError as error:
            raise CuckooError(f"move {number}, for {_mover(game)}: {error}") from None
        _check_deck(game, written)
    if game.phase in ("turn", "tie"):
        raise CuckooError(f"move {len(round.moves) + 1}, for {_mover(game)}, is missing")


def _check_deck(game: Game, written: int) -> None:
    if game.cards_used > written:
        raise CuckooError(f"the deck stops too early, after {written} cards")


def _mover(game: Game) -> str:
    return "the final tie" if game.turn is None else quoted(game.players[game.turn])


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {quoted(key)} is given twice")
        fields[key] = value
    return fields


def _explain(error: Exception) -> str:
    """A wrong shape, with its round counted from 1 as in every other refusal."""
    cause = ascii(str(error))[1:-1][-200:]
    if place := re.search(r" - at `\$\.rounds\[(\d+)]\.?(.*)`$", cause):
        where = f", {place[2]}" if place[2] else ""
        return f"round {int(place[1]) + 1}{where}: {cause[: place.start()]}"
    return f"not a record: {cause}"
