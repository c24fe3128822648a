"""Flat Monte Carlo search, for games that offer no ratings of their own."""

from __future__ import annotations

import time

from insuto.kernel.rng import Rng
from insuto.kernel.state import State


def win_shares(
    state: State, moves: list[int], rng: Rng, playouts: int, seconds: float
) -> list[float]:
    """Each move's share of wins over random playouts in resampled worlds.

    The moves are tried in whole rounds, until the playouts or the CPU seconds are used up.
    """
    seat = state.actor
    wins = [0.0] * len(moves)
    rounds = 0
    deadline = time.process_time() + seconds
    while rounds == 0 or (rounds * len(moves) < playouts and time.process_time() < deadline):
        world = state.imagine(seat, rng)
        for number, move in enumerate(moves):
            trial = world.clone()
            trial.advance(move)
            trial.play_out(rng)
            places = trial.places()
            if places[seat] == 1:
                wins[number] += 1.0 / places.count(1)
        rounds += 1
    return [total / rounds for total in wins]
