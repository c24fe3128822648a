"""The load benchmark's noisy client, which sends the costliest requests there are, in bursts."""

from __future__ import annotations

import asyncio
import itertools
from collections import Counter

import orjson
from load_client import PEOPLE, Script

ADDRESS = "203.0.113.1"
"""The client's name in `X-Forwarded-For`, so that it is held to a stranger's limits."""
PAUSE_SECONDS = 5
"""At this pace the bursts stay within `requests-per-minute`."""


def _request(path: str, body: bytes | None = None) -> bytes:
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: 127.0.0.1"]
    lines += [f"X-Forwarded-For: {ADDRESS}", "Accept-Encoding: gzip", "Connection: close"]
    lines += ["Content-Type: application/json", f"Content-Length: {len(body or b'')}"]
    return "\r\n".join([*lines, "", ""]).encode() + (body or b"")


class NoisyClient:
    def __init__(self, port: int, script: Script, table_path: str) -> None:
        """It has a finished game's record, and knows of one table that others are playing at."""
        self.statuses: Counter[str] = Counter()
        self._port = port
        deep_tables = "".join(f"[k{number}{'.a' * 30}]\n" for number in range(14_000))
        record = script.record()
        padded = record + "# a\n" * ((990_000 - len(record)) // 4)
        new_table = {"game": script.game, "seats": ["human"] * PEOPLE, "record": padded}
        self._bursts = [
            (100, _request("/api/qr", orjson.dumps({"link": "\N{GAME DIE}" * 600}))),
            (4, _request("/api/games/tinners-trail/data", deep_tables.encode())),
            (300, _request("/api/replays/review?seat=0&part=10", record.encode())),
            (100, _request(f"/api/{table_path}")),
            (4, _request("/api/tables", orjson.dumps(new_table))),
            (50, _request(f"/api/games/{script.game}/questions")),
            (100, _request("/")),
        ]

    async def run(self) -> None:
        """Send one burst after another until cancelled, without waiting for the replies."""
        async with asyncio.TaskGroup() as sending:
            for count, request in itertools.cycle(self._bursts):
                for _ in range(count):
                    sending.create_task(self._send(request))
                    await asyncio.sleep(0)  # The players share this loop, and keep their times.
                await asyncio.sleep(PAUSE_SECONDS)

    async def _send(self, request: bytes) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        try:
            writer.write(request)
            reply = await reader.read()
        except ConnectionError:  # A refusal can close the connection before the body is sent.
            reply = b""
        finally:
            writer.close()
        self.statuses[reply[9:12].decode() or "cut off"] += 1
