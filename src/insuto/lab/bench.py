"""Measures how fast a game's rules run. docs/benchmarks.md explains the method."""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

from insuto.kernel.game import Game
from insuto.kernel.state import OVER, State

ROUNDS = 3
CLONED_STATES = 8


@dataclass(frozen=True)
class Speed:
    game: str
    players: int
    moves_per_second: float
    games_per_second: float
    playout_moves_per_second: float
    playout_games_per_second: float
    clone_microseconds: float


def drive(game: Game, seed: int, limit: int = sys.maxsize) -> tuple[State, int]:
    """Play up to `limit` uniformly random moves from a Python loop, chance steps included."""
    choose = random.Random(seed).choice
    state = game.start()
    count = 0
    while count < limit and state.actor != OVER:
        state.apply(choose(state.legal_moves()))
        count += 1
    return state, count


def measure(game: Game, seconds: float) -> Speed:
    """The best of three rounds of `seconds` CPU time for each figure."""
    rng = random.Random(0)
    moves, games = _rates(lambda seed: drive(game, seed)[1], seconds)
    playouts = _rates(lambda _: game.start().playout(rng), seconds)
    states = [drive(game, seed, int(moves / games / 2))[0] for seed in range(CLONED_STATES)] * 20

    def clone_all(_: int) -> int:
        for state in states:
            state.clone()
        return len(states)

    clones, _ = _rates(clone_all, seconds)
    return Speed(game.id, game.usual_players, moves, games, *playouts, 1e6 / clones)


def _rates(work: Callable[[int], int], seconds: float) -> tuple[float, float]:
    """The units that `work` reports, and its calls, per CPU second."""
    rounds = []
    for _ in range(ROUNDS):
        units = calls = 0
        started = time.process_time()
        elapsed = 0.0
        while elapsed < seconds:
            calls += 1
            units += work(calls)
            elapsed = time.process_time() - started
        rounds.append((units / elapsed, calls / elapsed))
    return max(rounds)
