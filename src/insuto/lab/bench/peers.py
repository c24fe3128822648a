"""Two other engines, timed as `bench` times ours, so that a speed can be given as a ratio."""

from __future__ import annotations

import importlib
import random
import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from insuto.kernel.game import Setup
from insuto.lab.bench.speed import Speed, measure, rates
from insuto.lab.extras import require_extra

RUNS = 5
CLONED_STATES = 8

Play = Callable[[int, int], tuple[Any, int]]
"""Plays at most so many random moves of a seeded game. Returns it, and how many were made."""


@dataclass(frozen=True)
class Ratios:
    game: str
    moves_to_catanatron: float
    bot_game_moves_to_catanatron: float
    playout_to_hearts: float
    mid_game_playout_to_hearts: float
    catanatron_clone_to_ours: float


def compare(setup: Setup, seconds: float) -> tuple[Speed, Ratios]:
    """The medians of several runs, in each of which the peers are timed just before the game."""
    catan, hearts = _catanatron(), _hearts()
    speeds, ratios = [], []
    for _ in range(RUNS):
        their_moves, their_games = _speed(catan, seconds)
        their_clone = _clone_microseconds(catan, int(their_moves / their_games / 2), seconds)
        hearts_moves = _speed(hearts, seconds)[0]
        ours = measure(setup, seconds)
        speeds.append(list(vars(ours).values())[2:])
        ratios.append(
            [
                ours.moves_per_second / their_moves,
                ours.bot_game_moves_per_second / their_moves,
                ours.playout_moves_per_second / hearts_moves,
                ours.mid_game_playout_moves_per_second / hearts_moves,
                their_clone / ours.clone_microseconds,
            ]
        )
    return Speed(ours.game, ours.players, *_medians(speeds)), Ratios(ours.game, *_medians(ratios))


def _medians(runs: list[list[float]]) -> list[float]:
    return [statistics.median(figure) for figure in zip(*runs, strict=True)]


def _speed(play: Play, seconds: float) -> tuple[float, float]:
    return rates(lambda seed: play(seed, sys.maxsize)[1], seconds)


def _clone_microseconds(play: Play, halfway: int, seconds: float) -> float:
    games = [play(seed, halfway)[0] for seed in range(1, CLONED_STATES + 1)] * 20

    def clone(_: int) -> int:
        for game in games:
            game.state.copy()
        return len(games)

    return 1e6 / rates(clone, seconds / 5)[0]


def _peer(module: str) -> ModuleType:
    require_extra("peers", module.partition(".")[0])
    return importlib.import_module(module)


def _catanatron() -> Play:
    """Four players, with its checking of moves off, as in its own search."""
    rules, people = _peer("catanatron.game"), _peer("catanatron.models.player")
    seats = [people.RandomPlayer(colour) for colour in people.Color]

    def play(seed: int, max_moves: int) -> tuple[Any, int]:
        choose, game, made = random.Random(seed).choice, rules.Game(seats, seed=seed), 0
        state = game.state
        lister = game if hasattr(game, "playable_actions") else state  # It moved between releases.
        while (
            made < max_moves
            and state.num_turns < rules.TURNS_LIMIT
            and game.winning_color() is None
        ):
            game.execute(choose(lister.playable_actions), validate_action=False)
            made += 1
        return game, made

    return play


def _hearts() -> Play:
    hearts = _peer("pyspiel").load_game("hearts")

    def play(seed: int, max_moves: int) -> tuple[Any, int]:
        choose, state, made = random.Random(seed).choice, hearts.new_initial_state(), 0
        while made < max_moves and not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            made += 1
        return state, made

    return play
