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
from insuto.lab.bench.speed import Speed, Work, jobs_for, one_round
from insuto.lab.extras import require_extra

ROUNDS = 9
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


@dataclass(frozen=True)
class Comparison:
    """The medians of several rounds."""

    units_per_second: float
    calls_per_second: float
    ratio: float


def compare(setup: Setup, seconds: float) -> tuple[Speed, Ratios]:
    """A game's speed, and how many times as fast as the peers it is."""
    catan = _catanatron()
    catan_games, hearts_games = _whole_games(catan), _whole_games(_hearts())
    their_moves, their_games = one_round(catan_games, seconds)
    catan_clones = _clones(catan, int(their_moves / their_games / 2))
    jobs = jobs_for(setup, seconds)
    figures = [
        side_by_side(jobs.random_games, catan_games, seconds),
        side_by_side(jobs.bot_games, catan_games, seconds),
        side_by_side(jobs.playouts, hearts_games, seconds),
        side_by_side(jobs.mid_game_playouts, hearts_games, seconds),
        side_by_side(jobs.clones, catan_clones, seconds),
    ]
    random_games, bot_games, playouts, mid_game_playouts, clones = figures
    speed = Speed(
        jobs.game,
        jobs.players,
        random_games.units_per_second,
        random_games.calls_per_second,
        bot_games.units_per_second,
        playouts.units_per_second,
        mid_game_playouts.units_per_second,
        1e6 / clones.units_per_second,
        jobs.state_kilobytes,
    )
    return speed, Ratios(jobs.game, *(figure.ratio for figure in figures))


def side_by_side(ours: Work, theirs: Work, seconds: float) -> Comparison:
    """Set each of our rounds against the mean of the peer's rounds just before and after it.

    A shared machine changes speed within seconds, and this keeps the change out of the ratio.
    """
    rounds = []
    before = one_round(theirs, seconds)[0]
    for _ in range(ROUNDS):
        units, calls = one_round(ours, seconds)
        after = one_round(theirs, seconds)[0]
        rounds.append((units, calls, units / statistics.mean((before, after))))
        before = after
    return Comparison(*(statistics.median(figure) for figure in zip(*rounds, strict=True)))


def _whole_games(play: Play) -> Work:
    return lambda seed: play(seed, sys.maxsize)[1]


def _clones(play: Play, halfway: int) -> Work:
    games = [play(seed, halfway)[0] for seed in range(1, CLONED_STATES + 1)] * 20

    def clone(_: int) -> int:
        for game in games:
            game.state.copy()
        return len(games)

    return clone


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
