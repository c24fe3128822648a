"""Worker processes for bots."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any


class WorkerDied(Exception):
    pass


class Worker:
    """One process, which does one job at a time, can be killed alone and ends with this one.

    It is spawned, because a forked worker would inherit the server's port and keep it busy.
    """

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()
        self.ready = False

    def await_start(self) -> None:
        self._exchange(None)
        self.ready = True

    def call(
        self, work: Callable[..., Any], arguments: tuple[object, ...]
    ) -> tuple[Any, Exception | None]:
        """Wait for what a picklable function returns, or else for what it raises."""
        result, error = self._exchange((work, arguments))
        return result, error

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()

    def _exchange(self, job: object) -> Any:
        try:
            if job:
                self._pipe.send(job)
            return self._pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerDied from error


def _work(pipe: Connection) -> None:
    _follow_parent()
    try:
        pipe.send("ready")
        while True:
            work, arguments = pipe.recv()
            outcome: tuple[object, Exception | None]
            try:
                outcome = work(*arguments), None
            except Exception as error:
                outcome = None, error
            pipe.send(outcome)
    except (EOFError, ConnectionError):
        return  # The parent has gone.


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
