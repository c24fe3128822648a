"""Collects the server's garbage on a timer, in pauses too short for a player to notice.

Python goes by how far allocations outnumber releases. At a busy server they balance, so young
objects pile up unseen until one collection stalls every table.
"""

from __future__ import annotations

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

INTERVAL_SECONDS = 0.1
ROUNDS_PER_HEAP_CHECK = 100
GROWTH = 2
"""A full collection walks every socket and table, so it waits for the heap to grow this much.

Growth that comes with more of them than ever before is not garbage, and does not count.
"""


@asynccontextmanager
async def collecting(load: Callable[[], int]) -> AsyncIterator[None]:
    """`load` gives the number of sockets and tables that the server holds."""
    gc.freeze()
    gc.disable()
    task = asyncio.create_task(_collect(load))
    try:
        yield
    finally:
        task.cancel()
        gc.enable()
        gc.unfreeze()


async def _collect(load: Callable[[], int]) -> None:
    held = blocks = sys.getallocatedblocks()
    peak = load()
    while True:
        for _ in range(ROUNDS_PER_HEAP_CHECK):
            await asyncio.sleep(INTERVAL_SECONDS)
            gc.collect(1)
        before, blocks = blocks, sys.getallocatedblocks()
        if load() > peak:
            peak, held = load(), held + max(0, blocks - before)
        if blocks >= GROWTH * held:
            gc.collect()
            held = blocks = sys.getallocatedblocks()
            peak = load()
