"""Collecting garbage without stopping every table.

Python collects when allocations outrun frees. A busy server frees as fast as it allocates, so it
would put the search off until there was enough to look through for a fifth of a second.
"""

import asyncio
import gc
import sys
from itertools import count

_YOUNG_SECONDS = 0.25
# A closed socket leaves old garbage, which only a whole search finds. That stops a great crowd for
# a second, so it waits until memory has grown enough to be worth it.
_WHOLE_SECONDS = 600
_WORTH_A_WHOLE_SEARCH = 1.25


async def keep_collecting() -> None:
    gc.freeze()  # What start-up made is never garbage.
    gc.set_threshold(50_000)  # For a burst between two searches.
    in_use = sys.getallocatedblocks()
    for search in count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        is_time = search * _YOUNG_SECONDS % _WHOLE_SECONDS == 0
        if is_time and sys.getallocatedblocks() > _WORTH_A_WHOLE_SEARCH * in_use:
            gc.collect()
            in_use = sys.getallocatedblocks()
        else:
            gc.collect(1)
