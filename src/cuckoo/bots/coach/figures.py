"""What playing a round out many times has to say of each move."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple, Self

from cuckoo.engine.kernel.state import Move

DOUBT = 2.0  # Added to every sum of squares, for whatever has not come up.


class Figure(NamedTuple):
    loss: float  # In lives, on average.
    error: float  # The standard error of that.
    gain: float  # How often the move itself brought a higher hand.
    was_safe: bool  # In any deal.
    struck: float = 0.0  # How often it ended in a strike. Only the sampler counts that.

    @classmethod
    def of(cls, losses: Iterable[tuple[int, float]], most: int, gain: float) -> Self:
        """From each number of lives, and how many deals cost that. None costs more than `most`."""
        counts = [(min(lives, most), count) for lives, count in losses]
        total = sum(count for _, count in counts)
        mean = sum(lives * count for lives, count in counts) / total
        squares = sum((lives - mean) ** 2 * count for lives, count in counts)
        was_safe = any(lives == 0 for lives, _ in counts)
        return cls(mean, sqrt(squares + DOUBT) / total, gain, was_safe)


class Figures(NamedTuple):
    by_move: dict[Move, Figure]
    covered: float  # How often somebody else holds a lower hand that counts, as things stand.
