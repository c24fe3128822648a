"""Trains a small Tokaido policy in the PettingZoo environment, with NumPy alone.

    python examples/learner.py
    insuto arena tokaido examples/learner.py:Learner random random random

The policy is a softmax over the legal moves, linear in the learner's own part of the observation.
It learns by REINFORCE from games against three random players, and is saved as learner.npz.
"""

import argparse
import random

import numpy as np

from insuto.lab import observe, pettingzoo_env

WEIGHTS = "learner.npz"
OWN_BLOCKS = ("step", "wares", "pawn0.", "player0.")
GAMES_A_BATCH = 8
RATE = 0.4


def odds(weights, features, moves):
    logits = weights[moves] @ features
    shares = np.exp(logits - logits.max())
    return shares / shares.sum()


def play(env, weights, inputs, rng):
    """One game. Returns the learner's lead over the others, and each of its decisions."""
    env.reset(seed=rng.getrandbits(32))
    learner = rng.choice(env.agents)
    decisions, scores = [], {}
    for agent in env.agent_iter():
        seen, _, over, _, info = env.last(observe=agent == learner)
        if over:
            scores[agent] = info["score"]
            env.step(None)
        elif agent != learner:
            env.step(rng.choice(env.position.legal_moves()))
        else:
            features, moves = seen["observation"][inputs], np.flatnonzero(seen["action_mask"])
            chances = odds(weights, features, moves)
            choice = rng.choices(range(len(moves)), chances)[0]
            decisions.append((features, moves, chances, choice))
            env.step(moves[choice])
    return scores.pop(learner) - np.mean(list(scores.values())), decisions


def train(games, seed):
    env, rng = pettingzoo_env("tokaido", players=4), random.Random(seed)
    inputs = np.r_[*(block for name, block in env.layout.items() if name.startswith(OWN_BLOCKS))]
    weights = np.zeros((env.action_space("player_0").n, len(inputs)))
    for batch in range(games // GAMES_A_BATCH):
        played = [play(env, weights, inputs, rng) for _ in range(GAMES_A_BATCH)]
        leads = np.array([lead for lead, _ in played])
        advantages = (leads - leads.mean()) / (leads.std() + 1e-9)
        for advantage, (_, decisions) in zip(advantages, played, strict=True):
            for features, moves, chances, choice in decisions:
                push = np.eye(len(moves))[choice] - chances
                weights[moves] += RATE / GAMES_A_BATCH * advantage * np.outer(push, features)
        if batch % 25 == 0:
            print(f"game {batch * GAMES_A_BATCH}: {leads.mean():+.1f} points ahead", flush=True)
    np.savez_compressed(WEIGHTS, weights=weights, inputs=inputs)


class Learner:
    """The trained policy as a bot for four-player Tokaido. It takes its likeliest move."""

    def __init__(self):
        with np.load(WEIGHTS) as saved:
            self.weights, self.inputs = saved["weights"], saved["inputs"]

    def choose(self, state):
        moves = state.legal_moves()
        features = observe(state, state.actor)[self.inputs]
        return moves[odds(self.weights, features, moves).argmax()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a Tokaido policy.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
