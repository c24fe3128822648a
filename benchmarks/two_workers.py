"""What the arena gains from a second worker, against what a second independent process gains.

Usage: python benchmarks/two_workers.py [SECONDS]. It runs for about seven times SECONDS (12).
"""

from __future__ import annotations

import json
import subprocess
import sys
import time

ARENA = [sys.executable, "-m", "insuto", "arena", "tokaido", *["normal", "easy"] * 2, "--json"]
ROUNDS = 2


def start(games: int, workers: int, seed: int = 0) -> subprocess.Popen[bytes]:
    options = ["--games", str(games), "--workers", str(workers), "--seed", str(seed)]
    return subprocess.Popen([*ARENA, *options], stdout=subprocess.PIPE)


def rate(processes: int, workers: int, games: int) -> float:
    """Games a second by the wall clock, start-up included, with `games` for each worker."""
    started = time.perf_counter()
    running = [start(games * workers, workers, seed) for seed in range(processes)]
    played = sum(int(json.loads(each.communicate()[0])["games"]) for each in running)
    return played / (time.perf_counter() - started)


def main(seconds: float) -> None:
    trial = json.loads(start(200, 1).communicate()[0])
    games = round(seconds * trial["games"] / trial["timings"]["seconds"])
    ways = {"one worker": (1, 1), "two workers": (1, 2), "two processes": (2, 1)}
    best = dict.fromkeys(ways, 0.0)
    for _ in range(ROUNDS):
        for name, way in ways.items():
            best[name] = max(best[name], rate(*way, games))
    for name, speed in best.items():
        print(f"{name:14} {speed:7.1f} games/s  x{speed / best['one worker']:.2f}")
    one, workers, processes = best.values()
    print(f"Two workers reach {workers / processes:.0%} of two processes' speed,")
    print(f"and {(workers - one) / (processes - one):.0%} of their gain over one.")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 12.0)
