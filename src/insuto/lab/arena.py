"""Plays bots against each other."""

from __future__ import annotations

import math
import random
import statistics
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from insuto.bots import Bot, bot
from insuto.bots.workers import worker_pool
from insuto.kernel import registry
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

Z_95 = 1.96


@dataclass(frozen=True)
class Outcome:
    """One game, by bot in the order given and not by seat."""

    scores: list[int]
    places: list[int]
    slowest_move: list[float]


@dataclass(frozen=True)
class Match:
    game_id: str
    levels: Sequence[str]
    options: Mapping[str, object]
    seed: int

    def start(self) -> State:
        return registry.game(self.game_id).setup(len(self.levels), self.options).start()

    def play(self, number: int) -> Outcome:
        """Game `number` of the match. It depends on the seed and its number alone."""
        count = len(self.levels)
        rng = random.Random(f"{self.seed}/{number}")
        seats = [(entrant + number) % count for entrant in range(count)]
        bots = {seat: bot(self.levels[n], rng.getrandbits(64)) for n, seat in enumerate(seats)}
        state = self.start()
        slowest = _play_game(state, bots, rng)
        scores, places = state.scores(), state.places()
        return Outcome(
            [scores[seat] for seat in seats],
            [places[seat] for seat in seats],
            [slowest[seat] for seat in seats],
        )


def run(match: Match, games: int, workers: int) -> dict[str, Any]:
    """Play a match, moving every bot on one seat after each game. `results` holds no timings."""
    options = match.start().setup.outline()
    for level in match.levels:
        bot(level)
    started = time.perf_counter()
    outcomes = list(_outcomes(match, games, workers))
    entrants = range(len(match.levels))
    return {
        "game": match.game_id,
        "games": games,
        "seed": match.seed,
        "options": options,
        "results": [{"bot": match.levels[n], **_result(outcomes, n)} for n in entrants],
        "timings": {
            "seconds": time.perf_counter() - started,
            "slowest_move": [max(each.slowest_move[n] for each in outcomes) for n in entrants],
        },
    }


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    half = Z_95 * math.sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, centre - half), min(1.0, centre + half)


def _play_game(state: State, bots: Mapping[int, Bot], rng: random.Random) -> list[float]:
    """Play to the end. Returns the CPU seconds of each seat's slowest move."""
    luck = Rng(rng)
    slowest = [0.0] * state.players
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            state.apply(state.random_move(luck))
        else:
            started = time.process_time()
            move = bots[seat].choose(state.resample(seat, rng))
            slowest[seat] = max(slowest[seat], time.process_time() - started)
            state.apply(move)
    return slowest


def _outcomes(match: Match, games: int, workers: int) -> Iterator[Outcome]:
    if min(workers, games) == 1:
        yield from map(match.play, range(games))
        return
    pool = worker_pool(min(workers, games))
    try:
        yield from pool.map(match.play, range(games), chunksize=max(1, min(20, games // workers)))
    finally:
        pool.shutdown(cancel_futures=True)


def _result(outcomes: list[Outcome], entrant: int) -> dict[str, Any]:
    """A win that two share counts as half for each."""
    wins = sum(1 / each.places.count(1) for each in outcomes if each.places[entrant] == 1)
    rate = min(1.0, wins / len(outcomes))
    return {
        "wins": round(wins, 4),
        "win_rate": round(rate, 4),
        "win_rate_95": [round(end, 4) for end in wilson_interval(rate, len(outcomes))],
        "mean_score": round(statistics.fmean(each.scores[entrant] for each in outcomes), 2),
        "mean_place": round(statistics.fmean(each.places[entrant] for each in outcomes), 2),
    }
