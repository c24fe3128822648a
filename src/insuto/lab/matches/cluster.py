"""Runs batches on a Dask cluster. The scheduler gives a lost worker's to the others."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

import distributed

from insuto.kernel.errors import Problem, quote
from insuto.lab.matches import changed_game

Batch = TypeVar("Batch")

CONNECTING_SECONDS = 10
JOINING_SECONDS = 60
RECOUNT_SECONDS = 5


class DaskExecutor(Generic[Batch]):
    def __init__(self, address: str, run: Callable[[Any, range], Batch]) -> None:
        self._address = quote(address)
        self._run = run
        self._threads, self._counted = 1, -float(RECOUNT_SECONDS)
        connect: Any = distributed.Client
        try:
            if not address.strip():  # Dask would start a cluster of its own.
                raise ValueError(repr(address))
            self._client = connect(address, timeout=CONNECTING_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise self._lost(error) from error
        try:
            self._client.wait_for_workers(1, timeout=JOINING_SECONDS)
        except TimeoutError as error:
            self._client.close()
            raise Problem("cluster-empty", address=self._address) from error

    @property
    def size(self) -> int:
        """Workers may come and go, so they are counted now and then."""
        if time.monotonic() > self._counted + RECOUNT_SECONDS:
            with suppress(OSError):
                self._threads = max(1, sum(self._client.nthreads().values()))
            self._counted = time.monotonic()
        return self._threads

    def submit(self, job: Callable[[int], Any], numbers: range) -> object:
        if self._client.status != "running":
            raise self._lost(self._client.status)
        return self._client.submit(self._run, job, numbers, pure=False, priority=-numbers.start)

    def collect(self, pending: Any) -> Batch:
        try:
            batch: Batch = pending.result()
        except distributed.KilledWorker as error:
            raise Problem("workers-died") from error
        except (OSError, distributed.CancelledError) as error:
            raise self._lost(error) from error
        return batch

    def close(self) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(changed_game.stop_idle, on_error="ignore")
        self._client.close()

    def _lost(self, cause: object) -> Problem:
        return Problem("cluster-lost", address=self._address, cause=quote(cause))
