"""A slow phone on a slow network, made of Chromium and a file server on this computer."""

from __future__ import annotations

import multiprocessing
import os
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright

BYTES_A_SECOND = 10_000_000 // 8
PIECE_BYTES = 16_384
RUN_SECONDS = 0.01
"""How long a slowed browser runs between its pauses. Shorter runs slow it more than asked."""
PHONE = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True}


class FileServer(ThreadingHTTPServer):
    """Serves a folder without compression. All its connections share one bandwidth."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.sent = 0
        """The bytes of all the files so far."""
        self._free_at = 0.0
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_to_send(self, length: int) -> None:
        with self._lock:
            self._free_at = due = max(self._free_at, time.monotonic()) + length / BYTES_A_SECOND
            self.sent += length
        time.sleep(max(0.0, due - time.monotonic()))


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: FileServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # The browser was closed.
            super().handle()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while piece := source.read(PIECE_BYTES):
            self.server.wait_to_send(len(piece))
            outputfile.write(piece)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def browser(playwright: Playwright, profile: Path) -> Iterator[tuple[Page, int]]:
    """A blank page of a new Chromium, and the group that holds all of that Chromium's processes."""
    port = profile / "DevToolsActivePort"
    port.unlink(missing_ok=True)
    named = os.environ.get("INSUTO_CHROMIUM")
    program = shutil.which("chromium-headless-shell") or named or shutil.which("chromium")
    command = [program or playwright.chromium.executable_path, f"--user-data-dir={profile}"]
    command += """--headless --no-sandbox --disable-gpu --disable-dev-shm-usage --no-first-run
        --disable-background-networking --disable-component-update --disable-extensions
        --disable-sync --lang=en --remote-debugging-port=0 about:blank""".split()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True) as process:
        try:
            while not (port.exists() and port.read_text(encoding="utf-8")):
                if process.poll() is not None:
                    raise RuntimeError("Chromium did not start.")
                time.sleep(0.05)
            number = port.read_text(encoding="utf-8").split()[0]
            chromium = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{number}")
            page = chromium.contexts[0].new_page()
            page.set_default_timeout(120_000)
            page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", PHONE)
            yield page, process.pid
            chromium.new_browser_cdp_session().send("Browser.close")  # It saves its caches first.
            process.wait()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def slowed(group: int, slowdown: float) -> Iterator[None]:
    """Pauses a group of processes again and again, so that it runs for one part in `slowdown`.

    Chromium's own throttling of the CPU leaves out Web Workers, which is where Python runs.
    """
    pauser = multiprocessing.get_context("fork").Process(target=_pause, args=(group, slowdown))
    pauser.start()
    try:
        yield
    finally:
        pauser.kill()
        pauser.join()
        os.killpg(group, signal.SIGCONT)


def _pause(group: int, slowdown: float) -> None:
    """Each pause is set by the time that the processes really ran, since a sleep may overrun."""
    owed = 0.0
    while True:
        started = time.monotonic()
        os.killpg(group, signal.SIGCONT)
        time.sleep(RUN_SECONDS)
        os.killpg(group, signal.SIGSTOP)
        stopped = time.monotonic()
        owed += (stopped - started) * (slowdown - 1)
        time.sleep(max(0.0, owed))
        owed -= time.monotonic() - stopped
