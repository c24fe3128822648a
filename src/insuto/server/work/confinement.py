"""Holds a job, inside its worker process, to a priority and an amount of memory."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from insuto.server.limits import MAX_JOB_BYTES

Result = TypeVar("Result")

NICENESS = 10


def confined(remote: bool, busy: bool, work: Callable[..., Result], *arguments: object) -> Result:
    """Once a worker has served another machine, it gives way to the server and the tables' bots.

    That is not enough for a `busy` server: Linux counts the worker's core as taken, and crowds all
    else onto the others. So the job then runs only on a core that is idle.
    """
    if sys.platform != "win32" and remote:
        os.nice(max(0, NICENESS - os.nice(0)))
    if sys.platform == "linux" and remote and busy:
        # A thread cannot return from this policy, so the job has one of its own.
        idle = 0, os.SCHED_IDLE, os.sched_param(0)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(os.sched_setscheduler, *idle)
            return thread.submit(_within_memory, work, *arguments).result()
    return _within_memory(work, *arguments)


def _within_memory(work: Callable[..., Result], *arguments: object) -> Result:
    """On Linux, the work gets `MemoryError` before the machine runs short."""
    if sys.platform != "linux":
        return work(*arguments)
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[0])
    limit = pages * resource.getpagesize() + MAX_JOB_BYTES
    if before[0] == resource.RLIM_INFINITY or limit < before[0]:
        resource.setrlimit(resource.RLIMIT_AS, (limit, before[1]))
    try:
        return work(*arguments)
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)
