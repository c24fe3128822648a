"""Runs a custom bot in a process of its own, which is sent nothing but resampled states.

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

from insuto.bots.custom.loader import CustomBot
from insuto.kernel import figures
from insuto.kernel.errors import Problem, quote
from insuto.kernel.state import State

LOADING_SECONDS = 120.0
SERVE = (
    "import sys; sys.path[:] = sys.argv[2:]; from insuto.bots.custom.process import serve; serve()"
)


class BotFault(Exception):
    """Why a bot forfeits. `kind` is `raised`, `stalled`, `exited` or `illegal`."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail


class BotProcess:
    """One process, which plays one seat of one game at a time."""

    def __init__(self, bot: CustomBot) -> None:
        self._bot = bot
        self._process: subprocess.Popen[bytes] | None = None

    def new_game(self, seed: int, timeout: float) -> None:
        """Make a new instance of the bot for a new game."""
        if self._process is None:
            self._start()
            timeout = max(timeout, LOADING_SECONDS)
        self._request((self._bot, seed), timeout)

    def choose(self, world: State, timeout: float) -> tuple[int, float]:
        """Return a legal move, and the CPU seconds that it took."""
        reply = self._request(world, timeout)
        move = reply["move"]
        if move not in world.legal_moves():
            is_move = isinstance(move, int) and 0 <= move < world.move_count
            raise BotFault("illegal", f"{move} ({world.text(move)})" if is_move else quote(move))
        return move, reply["seconds"]

    def stop(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", SERVE, json.dumps(figures.all_changes()), *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # So that a set is walked in the same order.
        )
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        arguments = self._process.stdout, self._replies
        threading.Thread(target=_read_replies, args=arguments, daemon=True).start()

    def _request(self, request: State | tuple[CustomBot, int], timeout: float) -> Any:
        assert self._process and self._process.stdin
        try:
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()
            line = self._replies.get(timeout=min(timeout, threading.TIMEOUT_MAX))
        except queue.Empty:
            self.stop()
            raise BotFault("stalled", f"{timeout:g} s") from None
        except OSError:
            line = b""
        if not line:
            self.stop()
            raise BotFault("exited")
        reply = json.loads(line)
        if "error" in reply:
            raise BotFault("raised", reply["error"])
        return reply


_idle: defaultdict[CustomBot, list[BotProcess]] = defaultdict(list)


@contextmanager
def borrow(bot: CustomBot) -> Iterator[BotProcess]:
    """Lend a process for one seat of one game. It is reused, since loading can be slow."""
    try:
        process = _idle[bot].pop()
    except IndexError:
        process = BotProcess(bot)
    try:
        yield process
    except BaseException:
        process.stop()
        raise
    _idle[bot].append(process)


def stop_idle() -> None:
    """End the processes that are in no game."""
    for processes in list(_idle.values()):
        with suppress(IndexError):
            while True:
                processes.pop().stop()


def check_loads(bot: CustomBot) -> None:
    """Raise a `Problem` unless the file runs and its class can be made."""
    process = BotProcess(bot)
    try:
        process.new_game(0, LOADING_SECONDS)
    except BotFault as fault:
        cause = fault.detail.strip() if fault.kind == "raised" else fault.kind
        raise Problem("own-bot-fails", name=bot.class_name, path=bot.path, cause=cause) from fault
    finally:
        process.stop()


def _read_replies(stream: IO[bytes], replies: queue.SimpleQueue[bytes]) -> None:
    with stream:
        for line in stream:
            replies.put(line)
    replies.put(b"")


# In the bot's process


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    figures.change(json.loads(sys.argv[1]))  # The bot plays the same game as its parent.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # What the bot prints goes to standard error.
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=receive, args=(incoming, requests), daemon=True).start()
    player = None
    while True:
        request = requests.get()
        reply: dict[str, object] = {}
        try:
            if isinstance(request, State):
                reply = _move(player, request)
            else:
                player = CustomBot.make(*request)
        except BaseException as error:
            reply = {"error": _trace(error)}
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        with suppress(OSError):  # If the parent has gone, `receive` ends the process.
            print(json.dumps(reply), file=outgoing, flush=True)


def receive(stream: IO[bytes], requests: queue.SimpleQueue[Any]) -> None:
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
    is_integer = hasattr(move, "__index__") and not isinstance(move, bool)
    return {"move": operator.index(move) if is_integer else repr(move), "seconds": seconds}


def _trace(error: BaseException) -> str:
    """Format the traceback, starting at the first frame in the bot's own code."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") in (__name__, CustomBot.__module__):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))
