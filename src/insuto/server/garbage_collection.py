"""Collects the server's garbage on a timer, in pauses too short for a player to notice.

Python goes by how far allocations outnumber releases. At a busy server they balance, so young
objects pile up unseen until one collection stalls every table.
"""

from __future__ import annotations

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

INTERVAL_SECONDS = 0.1
ROUNDS_PER_HEAP_CHECK = 100
GROWTH = 2
"""A full collection walks every socket and table, so it waits for the heap to grow this much."""


@asynccontextmanager
async def collecting() -> AsyncIterator[None]:
    gc.freeze()
    gc.disable()
    task = asyncio.create_task(_collect())
    try:
        yield
    finally:
        task.cancel()
        gc.enable()
        gc.unfreeze()


async def _collect() -> None:
    held = sys.getallocatedblocks()
    while True:
        for _ in range(ROUNDS_PER_HEAP_CHECK):
            await asyncio.sleep(INTERVAL_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() >= GROWTH * held:
            gc.collect()
            held = sys.getallocatedblocks()
