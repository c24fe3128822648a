"""Worker processes for bots, run by pebble."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pebble import ProcessExpired, ProcessPool

Result = TypeVar("Result")

POLL_SECONDS = 1.0


class WorkerDied(Exception):
    """A worker process ended before it had finished a job."""


@dataclass(frozen=True)
class Job(Generic[Result]):
    """A call that has been handed to a pool."""

    pool: ProcessPool
    future: Future[bytes]

    def result(self) -> Result:
        """Wait for the result. Raises what the call raised, `TimeoutError` or `WorkerDied`."""
        # A pool that breaks never answers the jobs that are still in its queue.
        while not self.future.done() and self.pool.active:
            wait([self.future], POLL_SECONDS)
        if not self.future.done():
            raise WorkerDied
        result: Result
        try:
            result, error = pickle.loads(self.future.result())
        except (ProcessExpired, BrokenProcessPool) as death:
            raise WorkerDied from death
        if error:
            raise error
        return result

    async def result_async(self) -> Result:
        """`result` for an event loop. Cancelling it kills the worker that has the job."""
        with suppress(ProcessExpired, BrokenProcessPool):  # `result` reports these.
            await asyncio.wrap_future(self.future)
        return self.result()


class WorkerPool:
    """Processes that ignore Ctrl-C, end with this process and are replaced when they die.

    They are spawned, because a forked worker would inherit the server's port and keep it busy.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._pool = self._new_pool()

    def submit(
        self, function: Callable[..., Result], *arguments: object, timeout: float | None = None
    ) -> Job[Result]:
        """Call a picklable function in a worker, which is killed after `timeout` seconds."""
        if not self._pool.active:  # Pebble gives up on a pool whose worker dies while it is idle.
            self.close()
            self._pool = self._new_pool()
        call = pickle.dumps((function, arguments))
        return Job(self._pool, self._pool.schedule(_call, [call], timeout=timeout))

    def close(self) -> None:
        """Kill the workers, whatever they are doing."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()

    def _new_pool(self) -> ProcessPool:
        context: Any = multiprocessing.get_context("spawn")
        return ProcessPool(self._size, initializer=_set_up_worker, context=context)


def _call(call: bytes) -> bytes:
    """Run a pickled call, and pickle its result and its error.

    Left to pebble, a value that cannot be unpickled would break the whole pool, and a bot's
    `sys.exit()` would be raised again in the parent.
    """
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        return pickle.dumps((None, error))
    except BaseException:
        os._exit(1)


def _set_up_worker() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Compiled code does not run Python's handlers.
    if sys.platform != "win32":  # A closing terminal signals every process. The parent decides.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
