"""Runs someone's own bot in a process of its own, which is sent nothing but resampled states.

Whatever the bot does, be it to hang, exit or print, the game and its output are safe. This is no
sandbox: the file runs with the user's rights.

The process comes from `subprocess` and not from pebble, which uses `multiprocessing`. A Dask worker
may not start a process that way. Nor can such a process have a `PYTHONHASHSEED` of its own, which
makes a bot's games repeat, and it would run a script that has no `__main__` guard a second time.
"""

from __future__ import annotations

import json
import operator
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from insuto.bots.custom.loader import OwnBot
from insuto.kernel.errors import Problem, quote
from insuto.kernel.state import State

LOADING_SECONDS = 120.0
SERVE = (
    "import sys; sys.path[:] = sys.argv[1:]; from insuto.bots.custom.process import serve; serve()"
)


class Fault(Exception):
    """Why a bot forfeits. `kind` is `raised`, `stalled`, `exited` or `illegal`."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail


class Guest:
    """One process, which plays one seat of one game at a time."""

    def __init__(self, bot: OwnBot) -> None:
        self._bot = bot
        self._process: subprocess.Popen[bytes] | None = None

    def sit(self, seed: int, patience: float) -> None:
        """Make a new instance of the bot for a new game."""
        if self._process is None:
            self._start()
            patience = max(patience, LOADING_SECONDS)
        self._ask((self._bot, seed), patience)

    def choose(self, world: State, patience: float) -> tuple[int, float]:
        """A legal move, and the CPU seconds that it took."""
        reply = self._ask(world, patience)
        move = reply["move"]
        if move not in world.legal_moves():
            named = isinstance(move, int) and 0 <= move < world.move_count
            raise Fault("illegal", f"{move} ({world.text(move)})" if named else quote(move))
        return move, reply["seconds"]

    def leave(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", SERVE, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # So that a set is walked in the same order.
        )
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        arguments = self._process.stdout, self._replies
        threading.Thread(target=_listen, args=arguments, daemon=True).start()

    def _ask(self, request: State | tuple[OwnBot, int], patience: float) -> Any:
        assert self._process and self._process.stdin
        try:
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()
            line = self._replies.get(timeout=min(patience, threading.TIMEOUT_MAX))
        except queue.Empty:
            self.leave()
            raise Fault("stalled", f"{patience:g} s") from None
        except OSError:
            line = b""
        if not line:
            self.leave()
            raise Fault("exited")
        reply = json.loads(line)
        if "error" in reply:
            raise Fault("raised", reply["error"])
        return reply


_idle: defaultdict[OwnBot, list[Guest]] = defaultdict(list)


@contextmanager
def invited(bot: OwnBot) -> Iterator[Guest]:
    """A process for one seat of one game. It is kept for the next, since loading can be slow."""
    try:
        guest = _idle[bot].pop()
    except IndexError:
        guest = Guest(bot)
    try:
        yield guest
    except BaseException:
        guest.leave()
        raise
    _idle[bot].append(guest)


def dismiss() -> None:
    """End the processes that are in no game."""
    for guests in list(_idle.values()):
        with suppress(IndexError):
            while True:
                guests.pop().leave()


def audition(bot: OwnBot) -> None:
    """Raise a `Problem` unless the file runs and its class can be made."""
    guest = Guest(bot)
    try:
        guest.sit(0, LOADING_SECONDS)
    except Fault as fault:
        cause = fault.detail.strip() if fault.kind == "raised" else fault.kind
        raise Problem("own-bot-fails", name=bot.class_name, path=bot.path, cause=cause) from fault
    finally:
        guest.leave()


def _listen(stream: IO[bytes], replies: queue.SimpleQueue[bytes]) -> None:
    with stream:
        for line in stream:
            replies.put(line)
    replies.put(b"")


# In the bot's process


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # What the bot prints goes to standard error.
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(incoming, requests), daemon=True).start()
    player = None
    while True:
        request = requests.get()
        reply: dict[str, object] = {}
        try:
            if isinstance(request, State):
                reply = _move(player, request)
            else:
                player = OwnBot.make(*request)
        except BaseException as error:
            reply = {"error": _trace(error)}
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        with suppress(OSError):  # If the parent has gone, `_receive` ends the process.
            print(json.dumps(reply), file=outgoing, flush=True)


def _receive(stream: IO[bytes], requests: queue.SimpleQueue[Any]) -> None:
    """Pass requests on until the parent goes, and then end even a bot that is stuck."""
    try:
        while True:
            requests.put(pickle.load(stream))
    finally:
        os._exit(0)


def _move(player: Any, world: State) -> dict[str, object]:
    started = time.process_time()
    move = player.choose(world)
    seconds = time.process_time() - started
    whole = hasattr(move, "__index__") and not isinstance(move, bool)
    return {"move": operator.index(move) if whole else repr(move), "seconds": seconds}


def _trace(error: BaseException) -> str:
    """The traceback from the bot's own first frame."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") in (__name__, OwnBot.__module__):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))
