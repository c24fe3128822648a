"""Measures how fast a game's rules run. docs/benchmarks.md explains the method."""

from __future__ import annotations

import gc
import random
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import FunctionType, ModuleType

from insuto.bots import bot
from insuto.kernel.game import Game, Setup
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

ROUNDS = 3
BOT_GAMES = 8
SHORT_ROUND_SECONDS = 0.05
"""With rounds shorter than this, one bots' game is enough."""
CODE = (type, ModuleType, FunctionType)

Work = Callable[[int], int]
"""Does the nth piece of a job, and returns how many units that was: moves, or clones."""


@dataclass(frozen=True)
class Speed:
    game: str
    players: int
    moves_per_second: float
    games_per_second: float
    bot_game_moves_per_second: float
    playout_moves_per_second: float
    mid_game_playout_moves_per_second: float
    clone_microseconds: float
    state_kilobytes: float


@dataclass(frozen=True)
class Jobs:
    """What is timed for each figure of `Speed`, and the figures that need no timing."""

    game: str
    players: int
    random_games: Work
    bot_games: Work
    playouts: Work
    mid_game_playouts: Work
    clones: Work
    state_kilobytes: float


def setups(game: Game) -> list[Setup]:
    """The usual player count with the default options, on each built-in map."""
    option = game.data_option
    maps = [{option.name: name} for name in option.built_in] if option else [{}]
    return [game.setup(game.usual_players_for(options), options) for options in maps]


def measure(setup: Setup, seconds: float = 0.25) -> Speed:
    """The best of three rounds of `seconds` CPU time for each figure."""
    jobs = jobs_for(setup, seconds)
    return Speed(
        jobs.game,
        jobs.players,
        *rates(jobs.random_games, seconds),
        rates(jobs.bot_games, seconds)[0],
        rates(jobs.playouts, seconds)[0],
        rates(jobs.mid_game_playouts, seconds)[0],
        1e6 / rates(jobs.clones, seconds)[0],
        jobs.state_kilobytes,
    )


def jobs_for(setup: Setup, seconds: float) -> Jobs:
    game, rng = setup.game, random.Random(0)
    options = setup.changed_options()
    games = BOT_GAMES if seconds >= SHORT_ROUND_SECONDS else 1
    logs = [_bot_game(game, tuple(options.items()), seed) for seed in range(games)]

    def start() -> State:
        return game.start(setup.players, **options)

    def play_at_random(seed: int) -> int:
        choose = random.Random(seed).choice
        state = start()
        count = 0
        while state.actor != OVER:
            state.apply(choose(state.legal_moves()))
            count += 1
        return count

    def replay(log: list[int]) -> State:
        state = start()
        for move in log:
            state.legal_moves()
            state.apply(move)
        return state

    def replay_bot_game(number: int) -> int:
        replay(log := logs[number % len(logs)])
        return len(log)

    halfway = [replay(log[: len(log) // 2]) for log in logs] * 20

    def clone(_: int) -> int:
        for state in halfway:
            state.clone()
        return len(halfway)

    def play_out(number: int) -> int:
        return halfway[number % len(logs)].clone().playout(rng)

    option = game.data_option
    several = option is not None and len(option.built_in) > 1
    return Jobs(
        f"{game.id} {setup.options[option.name]}" if option and several else game.id,
        setup.players,
        play_at_random,
        replay_bot_game,
        lambda _: start().playout(rng),
        play_out,
        clone,
        max(_kilobytes(state, start()) for state in halfway[:games]),
    )


@cache
def _bot_game(game: Game, options: tuple[tuple[str, object], ...], seed: int) -> list[int]:
    """The moves of a game among `normal` bots, which reaches fuller boards than random play."""
    state = game.setup(game.usual_players_for(dict(options)), dict(options)).start()
    player, chance = bot("normal", seed, iterations=8), Rng(random.Random(seed))
    log: list[int] = []
    while state.actor != OVER:
        log.append(state.random_move(chance) if state.actor == CHANCE else player.choose(state))
        state.apply(log[-1])
    return log


def _kilobytes(state: State, other: State) -> float:
    """The memory of all that a state holds and does not share with another game."""
    shared = _reachable(other, {})
    return sum(map(sys.getsizeof, _reachable(state, shared).values())) / 1000


def _reachable(root: object, known: dict[int, object]) -> dict[int, object]:
    parts: dict[int, object] = {}
    waiting = [root]
    while waiting:
        part = waiting.pop()
        if id(part) not in parts and id(part) not in known and not isinstance(part, CODE):
            parts[id(part)] = part
            waiting += gc.get_referents(part)
    return parts


def rates(work: Work, seconds: float) -> tuple[float, float]:
    """The best of several rounds."""
    return max(one_round(work, seconds) for _ in range(ROUNDS))


def one_round(work: Work, seconds: float) -> tuple[float, float]:
    """The units that `work` reports, and its calls, per CPU second."""
    units = calls = 0
    started = time.process_time()
    elapsed = 0.0
    while elapsed < seconds:
        calls += 1
        units += work(calls)
        elapsed = time.process_time() - started
    return units / elapsed, calls / elapsed
