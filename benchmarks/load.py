"""Holds one server under a steady load on loopback, and times each move to the other seats.

Moves are sent on a fixed schedule and timed from it, so a slow server cannot slow the load down.
Linux only, since memory is read from /proc. docs/benchmarks.md gives the method and the figures.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import itertools
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvloop
from load_client import Api, Script, Table, scripts_of
from load_noise import NoisyClient

import insuto

PATIENCE_SECONDS = 30
OPENED_AT_ONCE = 8
WANTED_MS, WANTED_PAUSE_MS, WANTED_MB = 100, 200, 1000


@contextmanager
def server() -> Iterator[tuple[int, int]]:
    """Its process id and port. The database is in this folder, since /tmp may not be a disk."""
    with tempfile.TemporaryDirectory(prefix=".load-", dir=".") as folder:
        options = ["--no-browser", "--port", "0", "--db", f"{folder}/insuto.sqlite3"]
        command = [sys.executable, "-m", "insuto", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                found = re.search(r":(\d+)/", process.stdout.readline())
                assert found, "the server did not start"
                yield process.pid, int(found[1])
            finally:
                process.terminate()


def workers_of(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


def peak_megabytes(pid: int) -> float:
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(peak[1] if peak else 0) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Place:
    """Always has a table in mid-game: one that ends is replaced."""

    def __init__(self, api: Api, scripts: list[Script], rng: random.Random) -> None:
        self.api, self.scripts, self.rng = api, scripts, rng
        self.opened = 0
        self._turn = asyncio.Lock()

    async def open_table(self) -> None:
        self.table = Table(self.api, self.rng.choice(self.scripts), self.rng)
        await self.table.open(self.rng.uniform(0.25, 0.6))
        self.opened += 1
        await self._settle()

    async def move(self) -> float:
        """Returns when the move had reached the last of the other seats."""
        async with asyncio.timeout(PATIENCE_SECONDS), self._turn:
            arrived = await self.table.move()
            await self._settle()
            return arrived

    async def _settle(self) -> None:
        if await self.table.ended():
            self.table.close()
            await self.open_table()


async def hold(api: Api, pid: int, tables: int, rate: float, seconds: float, noisy: bool) -> bool:
    rng, games = random.Random(1), insuto.game_ids()
    scripts = {(game, bots): scripts_of(game, bots) for game in games for bots in (0, 1)}
    places = [
        Place(api, scripts[games[n % len(games)], n // len(games) % 10 == 0], rng)
        for n in range(tables)
    ]
    rng.shuffle(places)

    async def open_tables(some: list[Place]) -> None:
        for place in some:
            await place.open_table()

    await asyncio.gather(*(open_tables(places[n::OPENED_AT_ONCE]) for n in range(OPENED_AT_ONCE)))
    gc.collect()
    gc.disable()  # This process's pauses are not the server's.

    delays: list[float] = []
    arrivals: list[float] = []
    failures: list[str] = []

    async def send(place: Place, due: float) -> None:
        try:
            arrivals.append(await place.move())
            delays.append(1000 * (arrivals[-1] - due))
        except Exception as error:
            failures.append(repr(error))
            delays.append(float("inf"))

    stranger = NoisyClient(api.port, scripts[games[0], 0][0], places[0].table.path)
    noise = asyncio.create_task(stranger.run() if noisy else asyncio.Event().wait())
    workers_cpu = sum(map(cpu_seconds, workers_of(pid)))
    start, cpu, own_cpu = time.perf_counter(), cpu_seconds(pid), time.process_time()
    async with asyncio.TaskGroup() as sending:
        for number in range(int(rate * seconds)):
            due = start + number / rate
            while (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            sending.create_task(send(places[number % tables], due))
    cpu, own_cpu = cpu_seconds(pid) - cpu, time.process_time() - own_cpu
    memory = [peak_megabytes(each) for each in (pid, *workers_of(pid))]
    workers_cpu = sum(map(cpu_seconds, workers_of(pid))) - workers_cpu
    gc.enable()
    if not noise.cancel():
        noise.result()  # It has failed, so the figures are not those of a noisy run.

    delays.sort()
    median, p99 = (delays[int(share * (len(delays) - 1))] for share in (0.5, 0.99))
    prompt = sum(delay <= WANTED_MS for delay in delays) / len(delays)
    pause = 1000 * max(b - a for a, b in itertools.pairwise([start, *sorted(arrivals)]))
    ended = sum(place.opened - 1 for place in places)
    print(f"{tables} tables, {3 * tables} sockets, {rate:g} moves/s for {seconds:g} s")
    print(f"{len(delays)} moves, {len(failures)} failed {failures[:1]}, {ended} games ended")
    print(f"To the other seats: median {median:.1f} ms, 99% {p99:.1f} ms, most {delays[-1]:.0f} ms")
    print(
        f"Within {WANTED_MS} ms: {prompt:.2%}. Longest time with no move arriving: {pause:.0f} ms"
    )
    print(f"Server: {cpu / seconds:.0%} of a core, {1000 * cpu / len(delays):.2f} ms for each move")
    print(f"Memory at peak: {memory[0]:.0f} MB, and {sum(memory):.0f} MB with its workers")
    print(
        f"Its workers: {workers_cpu / seconds:.0%} of a core. This client: {own_cpu / seconds:.0%}"
    )
    if noisy:
        print(f"The noisy client's replies: {dict(sorted(stranger.statuses.items()))}")
    for place in places:
        place.table.close()
    return (
        p99 <= WANTED_MS and pause <= WANTED_PAUSE_MS and sum(memory) < WANTED_MB and not failures
    )


async def first_and_last(api: Api) -> None:
    """Time the first and the last fifth of each game, one move at a time."""
    rng = random.Random(2)
    for game in insuto.game_ids():
        times: dict[float, list[float]] = {0.0: [], 0.8: []}
        for script in scripts_of(game, 0):
            for share, taken in times.items():
                table = Table(api, script, rng)
                await table.open(share)
                for _ in range(script.choices // 5):
                    if not await table.ended():
                        began = time.perf_counter()
                        taken.append(1000 * (await table.move() - began))
                table.close()
        first, last = map(statistics.median, times.values())
        print(f"{game}: median {first:.2f} ms in the first fifth, {last:.2f} ms in the last")


async def measure(pid: int, port: int, asked: argparse.Namespace) -> bool:
    met = await hold(Api(port), pid, asked.tables, asked.rate, asked.seconds, asked.noisy)
    if asked.fifths:
        await first_and_last(Api(port))
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=3000)
    parser.add_argument("--rate", type=float, default=400, help="people's moves a second")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument(
        "--noisy", action=argparse.BooleanOptionalAction, default=True, help="add a noisy client"
    )
    parser.add_argument(
        "--fifths", action="store_true", help="then time each game's first and last fifth"
    )
    asked = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    subprocess.run([sys.executable, "-m", "insuto", "--version"], check=True)
    with server() as (pid, port):
        sys.exit(0 if uvloop.run(measure(pid, port, asked)) else 1)


if __name__ == "__main__":
    main()
