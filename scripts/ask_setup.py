"""Makes the environment in which the page's search runs outside a browser, and runs it there."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import ROOT, WEB, say
from site_setup import site_environment

USAGE = "Usage: scripts/ask GAME LANG, where LANG is en or ja. It reads a question a line."
SOURCES = ("web/ask/*", "web/package-lock.json", "web/src/**/*")


@contextmanager
def streams_set_aside() -> Iterator[None]:
    """Keeps the installers from reading the questions or writing among the answers."""
    questions, answers = os.dup(0), os.dup(1)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    yield
    os.dup2(questions, 0)
    os.dup2(answers, 1)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Makes several runs that start together take turns to set up. Windows has no such lock."""
    with Path(__file__).open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[2].lower() not in ("en", "ja"):
        sys.exit(USAGE)
    with one_at_a_time(), streams_set_aside():
        environment = site_environment()
        folder = environment.folder / "ask"

        def build() -> None:
            say("Building the search")
            options = ("--config", str(WEB / "ask/vite.config.js"), "--outDir", str(folder))
            environment.npm("exec", "--", "vite", "build", *options, "--logLevel", "error")

        environment.refresh("ask", SOURCES, build)
    python, program = str(environment.python), str(ROOT / "scripts/ask.py")
    os.execv(python, [python, program, str(folder), *sys.argv[1:]])


if __name__ == "__main__":
    main()
