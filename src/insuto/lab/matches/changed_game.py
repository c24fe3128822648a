"""Calls a function in a process of its own, in which a game has other figures than usual.

The process comes from `subprocess` for the reasons that bots/custom/process.py gives. Each caller
keeps only the one that it used last, so a long sweep needs no more memory than a short one.
"""

from __future__ import annotations

import json
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, TypeVar

from insuto.bots.custom import process as custom_bots
from insuto.kernel import figures
from insuto.kernel.errors import Problem

Result = TypeVar("Result")

SERVE = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import serve; serve()"
ATTEMPTS = 3


class _Process:
    def __init__(self, changes: str) -> None:
        self.changes = changes
        command = [sys.executable, "-c", SERVE, changes, *sys.path]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, call: bytes) -> tuple[Any, Exception | None]:
        assert self._process.stdin and self._process.stdout
        pickle.dump(call, self._process.stdin)
        self._process.stdin.flush()
        result, error = pickle.load(self._process.stdout)
        return result, error

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # Leaving it closes the pipes and waits.
            pass


_idle: list[_Process] = []


def call(changes: figures.Changes, function: Callable[..., Result], *arguments: object) -> Result:
    """What `function` returns under these changes. Neither it nor its result may hold a state."""
    wanted, request = json.dumps(changes), pickle.dumps((function, arguments))
    result: Result
    for _ in range(ATTEMPTS):
        process = _take(wanted)
        try:
            result, error = process.ask(request)
        except (OSError, EOFError, pickle.UnpicklingError):
            process.stop()
            continue
        except BaseException:
            process.stop()
            raise
        _idle.append(process)
        if error:
            raise error
        return result
    raise Problem("workers-died")


def stop_idle() -> None:
    """End the processes that are in no game, those of custom bots too."""
    custom_bots.stop_idle()
    with suppress(IndexError):
        while True:
            _idle.pop().stop()


def _take(changes: str) -> _Process:
    with suppress(IndexError):
        process = _idle.pop()
        if process.changes == changes:
            return process
        process.stop()
    return _Process(changes)


# In the changed process


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    figures.change(json.loads(sys.argv[1]))
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Anything that is printed goes to standard error.
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=custom_bots.receive, args=(incoming, calls), daemon=True).start()
    while True:
        _answer(calls.get(), outgoing)


def _answer(call: bytes, outgoing: IO[bytes]) -> None:
    try:
        function, arguments = pickle.loads(call)
        reply = pickle.dumps((function(*arguments), None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        reply = pickle.dumps((None, error))
    with suppress(OSError):  # If the parent has gone, `receive` ends the process.
        outgoing.write(reply)
        outgoing.flush()
