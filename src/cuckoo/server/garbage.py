"""Collecting garbage without stopping every table.

Python collects when allocations outrun frees. A busy server frees as fast as it allocates, so it
would put the search off until there was enough to look through for a fifth of a second.
"""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.25
_GROWTH = 1.5


async def keep_collecting() -> None:
    gc.freeze()  # What start-up made is never garbage.
    gc.set_threshold(50_000)  # For a burst between two searches.
    blocks = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_YOUNG_SECONDS)
        blocks = collect(blocks)


def collect(blocks: int) -> int:
    """Takes and returns the blocks of memory that were in use after the last whole search.

    A closed socket leaves a little old garbage, which only a whole search finds. That stops a great
    crowd for a second, so it waits until memory has grown.
    """
    if sys.getallocatedblocks() < _GROWTH * blocks:
        gc.collect(1)
        return blocks
    gc.collect()
    return sys.getallocatedblocks()
