"""How a game stands between two rounds."""

from copy import copy
from typing import Self

from msgspec import Struct

from cuckoo.engine.errors import CuckooError
from cuckoo.engine.kernel.state import Score


class Position(Struct, frozen=True, kw_only=True):
    """All that lasts from round to round. It is stored, so a new field needs a default."""

    rounds: int
    dealer: int  # Of the next round.
    lives: list[int]
    losses: list[int]
    sips: list[int]
    lasted: list[int]  # The rounds that each seat played, once it is out.
    had_ride: bool = False

    @classmethod
    def of(cls, score: Score) -> Self:
        return cls(
            rounds=score.rounds,
            dealer=score.dealer,
            lives=score.lives.copy(),
            losses=score.losses.copy(),
            sips=score.sips.copy(),
            lasted=score.lasted.copy(),
            had_ride=score.had_ride,
        )

    def restore(self, score: Score) -> None:
        for name in self.__struct_fields__:
            stored = getattr(self, name)
            if isinstance(stored, list) and len(stored) != score.seats:
                raise CuckooError(f"the position's {name} must have one number for each seat")
            setattr(score, name, copy(stored))


def places(score: Score, endless: bool, winners: list[int]) -> list[int]:
    """Winners come first, then the living by how they stand, then the rest by rounds lasted."""

    def standing(seat: int) -> tuple[int, int]:
        if seat in winners:
            return 2, 0
        if score.lives[seat]:
            return 1, -score.losses[seat] if endless else score.lives[seat]
        return 0, score.lasted[seat]

    standings = [standing(seat) for seat in range(score.seats)]
    return [1 + sum(other > own for other in standings) for own in standings]
