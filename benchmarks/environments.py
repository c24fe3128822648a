"""Steps a second of the learning environments, with observation and mask, against hearts.

    python benchmarks/environments.py [GAME]...

Every figure replays moves that were chosen beforehand, so choosing them is not timed. Ours are
those of `normal` bots, whose boards are full. OpenSpiel's hearts is timed before and after each.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation  # type: ignore[import-untyped]

import insuto
from insuto.lab import batched_env, pettingzoo_env
from insuto.lab.adapters.batch import BatchedEnvironment
from insuto.lab.bench.speed import setups

GAMES = 32
ROUNDS = 3
HEARTS_GAMES = 100

Replay = Callable[[], int]
"""Makes some steps, and returns how many."""


def hearts() -> Replay:
    """Its tensor goes into a buffer, and its mask into an array. Its dealing is not timed."""
    game, choose = pyspiel.load_game("hearts"), random.Random(0).choice
    observer = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))
    mask, deals = np.zeros(game.num_distinct_actions(), np.int8), []
    for _ in range(HEARTS_GAMES):
        state = game.new_initial_state()
        moves: list[int] = []
        while state.is_chance_node():
            state.apply_action(choose(state.legal_actions()))
        deals.append((state.clone(), moves))
        while not state.is_terminal():
            moves.append(choose(state.legal_actions()))
            state.apply_action(moves[-1])

    def replay() -> int:
        for dealt, moves in deals:
            state = dealt.clone()
            for move in moves:
                observer.set_from(state, state.current_player())
                mask.fill(0)
                mask[state.legal_actions()] = 1
                state.apply_action(move)
        return sum(len(moves) for _, moves in deals)

    return replay


def batches(game_id: str, options: dict[str, Any]) -> list[Replay]:
    """Replays of the same batch, until half of its games have ended, in each way of observing."""
    basic, full = (
        batched_env(game_id, games=GAMES, encoding=each, **options) for each in ("basic", "full")
    )
    bot, log, ended = insuto.bot("normal", 0, iterations=8), [], 0
    basic.reset(0)
    while ended < GAMES / 2:
        log.append(np.array([bot.choose(state) for state in basic.positions]))
        ended += basic.step(log[-1]).done.sum()

    def replay(env: BatchedEnvironment, features: bool = False) -> int:
        env.reset(0)
        for actions in log:
            if features:
                env.move_features()
            env.step(actions)
        return GAMES * len(log)

    return [lambda: replay(basic), lambda: replay(full), lambda: replay(full, True)]


def pettingzoo(game_id: str, options: dict[str, Any]) -> Replay:
    env, bot, log = pettingzoo_env(game_id, **options), insuto.bot("normal", 0, iterations=8), []
    env.reset(0)
    while env.position.actor != insuto.OVER:
        log.append(bot.choose(env.position))
        env.step(log[-1])

    def replay() -> int:
        for _ in range(8):
            env.reset(0)
            for move, _agent in zip(log, env.agent_iter(), strict=False):
                env.last()
                env.step(move)
        return 8 * len(log)

    return replay


def rate(replay: Replay) -> float:
    started = time.process_time()
    return replay() / (time.process_time() - started)


def compare(replay: Replay, peer: Replay, rounds: int) -> list[float]:
    """The medians of our rate, of the peer's, and of their ratio."""
    runs = []
    for _ in range(rounds):
        before, ours, after = rate(peer), rate(replay), rate(peer)
        runs.append((ours, (before + after) / 2, 2 * ours / (before + after)))
    return [statistics.median(figure) for figure in zip(*runs, strict=True)]


if __name__ == "__main__":
    peer = hearts()
    print("| Game | Batched | Full encoding | With move features | PettingZoo | Hearts |")
    for game_id in sys.argv[1:] or insuto.game_ids():
        for setup in setups(insuto.game(game_id)):
            options = {"players": setup.players, **setup.changed_options()}
            replays = [*batches(game_id, options), pettingzoo(game_id, options)]
            rows = [
                compare(*each)
                for each in zip(replays, [peer] * 4, (ROUNDS, 1, 1, ROUNDS), strict=True)
            ]
            cells = [f"{round(ours, -3):,.0f} ({ratio:.2f})" for ours, _, ratio in rows]
            name = " ".join([game_id, *map(str, setup.changed_options().values())])
            print(f"| {name}", *cells, f"{round(rows[0][1], -3):,.0f} |", sep=" | ", flush=True)
