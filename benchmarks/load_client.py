"""The players of the load benchmark, light enough to share a machine with the server."""

from __future__ import annotations

import asyncio
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import orjson
from load_socket import Socket

import insuto
from insuto.kernel.game import Setup
from insuto.kernel.history import History
from insuto.kernel.records import record

PEOPLE = 3
SCRIPTS = 5
LOOKAHEAD = 40
KEEP_ALIVE_SECONDS = 3
TURN = re.compile(rb'"version":(\d+),"revision":\d+,"actor":(-?\d+)')
"""All that a seat needs of a message, unless it is to move."""


@dataclass(frozen=True)
class Script:
    """A whole game between `normal` bots."""

    game: str
    bots: int
    setup: Setup
    actors: list[int]
    moves: list[str]
    choices: int

    def record(self, length: int | None = None) -> str:
        return record.write(self.setup, list(zip(self.actors, self.moves, strict=True))[:length])


@cache
def scripts_of(game: str, bots: int) -> list[Script]:
    scripts = []
    for seed in range(SCRIPTS):
        rng, bot = random.Random(seed), insuto.bot("normal", seed=seed, iterations=20)
        history = History(insuto.game(game).start(PEOPLE + bots))
        while (state := history.state).actor != insuto.OVER:
            if state.actor == insuto.CHANCE:
                history.apply(rng.choice(state.legal_moves()))
            else:
                history.apply(bot.choose(state.resample(state.actor, rng)))
        entries = history.entries
        actors, moves = [entry.actor for entry in entries], [entry.text for entry in entries]
        choices = sum(entry.actor >= 0 and not entry.forced for entry in entries)
        scripts.append(Script(game, bots, state.setup, actors, moves, choices))
    return scripts


class Api:
    """POSTs over kept connections. A full HTTP client would cost about as much as the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def post(self, path: str, body: object, token: str | None = None) -> bytes:
        while self._idle and time.monotonic() - self._idle[-1][2] > KEEP_ALIVE_SECONDS:
            self._idle.pop()[1].close()
        kept = self._idle.pop()[:2] if self._idle else None
        reader, writer = kept or await asyncio.open_connection("127.0.0.1", self.port)
        content = orjson.dumps(body)
        lines = [f"POST /api/{path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json"]
        lines += [f"Content-Length: {len(content)}"]
        lines += [f"Authorization: Bearer {token}"] if token else []
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        reply = await reader.readexactly(int(length[1]) if length else 0)
        self._idle.append((reader, writer, time.monotonic()))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(reply.decode())
        return reply


class Table:
    """Three people, each with a socket. They follow a script where the new draws allow it."""

    def __init__(self, api: Api, script: Script, rng: random.Random) -> None:
        self._api, self._script, self._rng = api, script, rng
        self._sockets: list[Socket] = []
        self._heard = asyncio.Event()
        self._versions = [-1] * PEOPLE
        self._arrivals: dict[int, list[float]] = {}
        self._actor = 0
        self._moves: list[str] = []

    async def open(self, share: float) -> None:
        """Create the table this far through its script."""
        script = self._script
        self._at = int(share * len(script.moves))
        seats = ["human"] * PEOPLE + ["bot:normal"] * script.bots
        body = {"game": script.game, "seats": seats, "record": script.record(self._at)}
        created = orjson.loads(await self._api.post("tables", body))
        self.path, self._tokens = f"tables/{created['id']}", created["tokens"]
        address = f"ws://127.0.0.1:{self._api.port}/api/{self.path}/live"
        for seat in range(PEOPLE):
            greeting = orjson.dumps({"token": self._tokens[seat], "after": None})
            self._sockets.append(await Socket.open(address, greeting, partial(self._hear, seat)))

    async def ended(self) -> bool:
        """Wait until a person is to move, or nobody."""
        await self._until(
            lambda: 0 <= min(self._versions) == max(self._versions) and self._actor < PEOPLE
        )
        return self._actor < 0

    async def move(self) -> float:
        """Make a move. Returns when it had reached the last of the other seats."""
        seat, version = self._actor, self._versions[self._actor]
        ahead = self._script.moves[self._at : self._at + LOOKAHEAD]
        if move := next((move for move in ahead if move in self._moves), None):
            self._at += ahead.index(move) + 1
        body = {
            "id": str(version),
            "version": version,
            "move": move or self._rng.choice(self._moves),
        }
        arrivals = self._arrivals[version + 1] = [0.0] * PEOPLE
        await self._api.post(f"{self.path}/moves", body, self._tokens[seat])
        await self._until(lambda: all(arrivals))
        del self._arrivals[version + 1]
        return max(at for other, at in enumerate(arrivals) if other != seat)

    def close(self) -> None:
        while self._sockets:
            self._sockets.pop().close()

    def _hear(self, seat: int, message: bytes | bytearray | memoryview) -> None:
        turn = TURN.search(message)
        assert turn, bytes(message)
        version = self._versions[seat] = int(turn[1])
        if version in self._arrivals:
            self._arrivals[version][seat] = time.perf_counter()
        if version == max(self._versions):
            self._actor = int(turn[2])
            if self._actor == seat:
                self._moves = orjson.loads(message)["moves"]
        self._heard.set()

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._heard.clear()
            await self._heard.wait()
