"""Thousands of deals at once, each a bit of one long integer.

One `&` then does for all of them what a loop would do for each, with no library to install.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import cycle, pairwise
from random import Random
from typing import TypeAlias

Deals: TypeAlias = int
"""A set of deals: bit `n` stands for deal `n`."""
Spread: TypeAlias = dict[int, Deals]
"""Something that differs from deal to deal, such as a hand: where it has each of its values."""
Wheel: TypeAlias = list[tuple[int, int]]
"""Outcomes to draw from, each with the notch at which its share ends."""

COUNT = 8192
EVERY_DEAL: Deals = (1 << COUNT) - 1
_NOTCHES = 1024


def wheel(weights: Mapping[int, float]) -> Wheel:
    scale, so_far, last, shares = _NOTCHES / sum(weights.values()), 0.5, 0, []
    for outcome, weight in weights.items():
        so_far += weight * scale
        if int(so_far) > last:
            shares.append((outcome, last := int(so_far)))
    return shares


class Spin(dict[int, Deals]):
    """A random notch for each deal. `spin[notch]` has the deals that fell short of that one."""

    def __init__(self, offset: int) -> None:
        self._offset = offset

    def __missing__(self, notch: int) -> Deals:
        self[notch] = deals = _falling_short()[notch] >> self._offset & EVERY_DEAL
        return deals

    def divide(self, parts: int) -> list[Deals]:
        """All the deals, in equal parts."""
        ends = [self[_NOTCHES * part // parts] for part in range(parts + 1)]
        return [earlier ^ later for earlier, later in pairwise(ends)]

    def draw(self, wheels: Mapping[int, Wheel], which: Spread) -> Spread:
        """In each deal, an outcome of the wheel that `which` names."""
        drawn: Spread = {}
        for name, deals in which.items():
            earlier = 0
            for outcome, notch in wheels[name]:
                so_far = deals & self[notch]
                if part := so_far ^ earlier:
                    drawn[outcome] = drawn[outcome] | part if outcome in drawn else part
                    earlier = so_far
        return drawn


def spins() -> Iterator[Spin]:
    """The same luck every time. Each spin is one shuffle of the deals, cut at a different place."""
    return map(Spin, cycle(_shuffled()))


def gather(parts: Iterable[tuple[int, Deals]]) -> Spread:
    spread: Spread = {}
    for value, deals in parts:
        if deals:
            spread[value] = spread[value] | deals if value in spread else deals
    return spread


def within(spread: Spread, deals: Deals) -> Spread:
    return {value: part for value, where in spread.items() if (part := where & deals)}


def replaced(old: Spread, new: Spread, deals: Deals) -> Spread:
    """`new` in these deals, and `old` in the others."""
    return gather([*within(old, EVERY_DEAL ^ deals).items(), *within(new, deals).items()])


def union(parts: Iterable[Deals]) -> Deals:
    whole = 0
    for deals in parts:
        whole |= deals
    return whole


@cache
def _shuffled() -> list[int]:
    luck = Random(0).random  # The one method whose sequence Python promises to keep.
    return sorted(range(COUNT), key=lambda _: luck())


@cache
def _falling_short() -> list[Deals]:
    """Every notch gets just as many deals, which takes much of the luck out of a figure."""
    order, each = _shuffled(), COUNT // _NOTCHES
    deals, by_notch = 0, [0]
    for start in range(0, COUNT, each):
        deals |= union(1 << deal for deal in order[start : start + each])
        by_notch.append(deals << COUNT | deals)  # Twice over, so that a shift is a cut.
    return by_notch
