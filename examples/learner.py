"""Trains a Tokaido agent by self-play in the batched environment, with NumPy alone.

    python examples/learner.py
    insuto arena tokaido examples/learner.py:Learner normal normal normal

One small network scores each legal move from its features and the position, and another predicts
each seat's final lead. They learn by actor-critic from the scores of their own games, and never
see a built-in bot's moves or ratings. The weights are saved as learner.npz.
"""

import argparse
import os
import re
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # These matrices are too small to share out.

import numpy as np

from insuto.lab import batched_env, move_features, observe

WEIGHTS = "learner.npz"
PLAYERS = 4
INPUTS = re.compile(
    r"step|piles|player0\.traveller|pawn\d\.(progress|slot|donated|temple_points)"
    r"|player\d\.(coins|points|panoramas|springs|encounters|achievements|souvenir_kinds|gourmet)"
)
GAIN = 3  # Most quantities stay far below their scale.
HIDDEN = 64
TABLES = 32
STEPS_AN_UPDATE = 32
POINTS_A_UNIT = 10
TRACE_DECAY = 0.9
RATE = 0.004
ENTROPY_BONUS = 0.01


def new_weights(inputs, features, rng):
    shapes = {
        "context": (inputs, HIDDEN),
        "move": (features, HIDDEN),
        "score": (HIDDEN,),
        "critic": (inputs, HIDDEN),
        "leads": (HIDDEN, PLAYERS),
    }
    return {name: rng.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}


def policy(weights, positions, features, table):
    """Each move's hidden layer and score. `table` says which position a move belongs to."""
    hidden = np.maximum(features @ weights["move"] + (positions @ weights["context"])[table], 0)
    return hidden, hidden @ weights["score"]


def critic(weights, positions):
    """The hidden layer, and the final lead of each player, counted from the one to act."""
    hidden = np.maximum(positions @ weights["critic"], 0)
    return hidden, hidden @ weights["leads"]


def rotated(rows, seats):
    """Each row begun at its seat. Negative seats turn it back."""
    return np.take_along_axis(rows, (np.arange(PLAYERS) + seats[:, None]) % PLAYERS, axis=1)


class Decision:
    """One move at every table, sampled from the policy, with all that learning from it needs."""

    def __init__(self, env, step, weights, inputs, rng):
        self.seats, self.features = step.seat, env.move_features()
        self.positions = GAIN * step.observation[:, inputs]
        self.table, moves = np.divmod(np.flatnonzero(step.action_mask.view(bool)), env.move_count)
        self.starts = np.searchsorted(self.table, np.arange(TABLES))
        self.hidden, scores = policy(weights, self.positions, self.features, self.table)
        shares = np.exp(scores - np.maximum.reduceat(scores, self.starts)[self.table])
        self.odds = shares / np.add.reduceat(shares, self.starts)[self.table]
        noisy = scores + rng.gumbel(size=len(scores))
        self.chosen = np.lexsort((-noisy, self.table))[self.starts]
        self.actions = moves[self.chosen]
        self.critic_hidden, leads = critic(weights, self.positions)
        self.leads = rotated(leads, -self.seats)

    def add_gradients(self, weights, surprise, exploring, gradients):
        """`surprise` is how much better than the critic's leads things went, by seat."""
        surprise = rotated(surprise, self.seats)
        advantage, log_odds = surprise[:, 0], np.log(self.odds + 1e-9)
        entropy = -np.add.reduceat(self.odds * log_odds, self.starts)
        push = -self.odds * (advantage[self.table] + exploring * (log_odds + entropy[self.table]))
        push[self.chosen] += advantage
        back = np.outer(push, weights["score"]) * (self.hidden > 0)
        gradients["score"] += push @ self.hidden
        gradients["move"] += self.features.T @ back
        gradients["context"] += self.positions.T @ np.add.reduceat(back, self.starts)
        back = surprise @ weights["leads"].T * (self.critic_hidden > 0)
        gradients["leads"] += self.critic_hidden.T @ surprise
        gradients["critic"] += self.positions.T @ back


def gradients_from(weights, played, last, exploring):
    """Generalised advantage estimation, backwards from the critic's leads after the `last` step."""
    gradients = {name: np.zeros_like(each) for name, each in weights.items()}
    target = last
    for decision, step in reversed(played):
        final = (step.score - step.score.mean(axis=1, keepdims=True)) / POINTS_A_UNIT
        surprise = np.where(step.done[:, None], final.astype(np.float32), target) - decision.leads
        decision.add_gradients(weights, surprise, exploring, gradients)
        target = decision.leads + TRACE_DECAY * surprise
    return gradients


class Adam:
    def __init__(self):
        self.means, self.squares, self.updates = {}, {}, 0

    def climb(self, weights, gradients, rate):
        self.updates += 1
        rate *= (1 - 0.99**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for name, gradient in gradients.items():
            mean = self.means[name] = 0.9 * self.means.get(name, 0) + 0.1 * gradient
            square = self.squares[name] = 0.99 * self.squares.get(name, 0) + 0.01 * gradient**2
            weights[name] += rate * mean / (np.sqrt(square) + 1e-6)


def train(games, seed):
    env = batched_env("tokaido", PLAYERS, games=TABLES, encoding="full")
    step, rng, adam = env.reset(seed), np.random.default_rng(seed), Adam()
    inputs = np.r_[*(block for name, block in env.layout.items() if INPUTS.fullmatch(name))]
    weights = new_weights(len(inputs), env.move_features().shape[1], rng)
    scores, reported = [], 0
    while (left := 1 - len(scores) / games) > 0:
        played = []
        for _ in range(STEPS_AN_UPDATE):
            decision = Decision(env, step, weights, inputs, rng)
            step = env.step(decision.actions)
            played.append((decision, step))
            scores += step.score[step.done].mean(axis=1).tolist()
        last = rotated(critic(weights, GAIN * step.observation[:, inputs])[1], -step.seat)
        gradients = gradients_from(weights, played, last, ENTROPY_BONUS * left)
        adam.climb(weights, gradients, RATE * left)
        if len(scores) - reported >= games / 10:
            mean, reported = np.mean(scores[reported:]), len(scores)
            print(f"{reported} games, {time.process_time():.0f} s: {mean:.1f} points", flush=True)
    np.savez_compressed(WEIGHTS, inputs=inputs, **weights)


class Learner:
    """The trained policy as a bot for four-player Tokaido. It takes its likeliest move."""

    def __init__(self):
        with np.load(WEIGHTS) as saved:
            self.weights = dict(saved)

    def choose(self, state):
        position = GAIN * observe(state, state.actor, "full")[None, self.weights["inputs"]]
        _, scores = policy(self.weights, position, move_features(state), 0)
        return state.legal_moves()[scores.argmax()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a Tokaido agent.")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
