"""A first bot, for any game. Try `insuto arena tokaido examples/greedy.py:Greedy random random`."""

import random


class Greedy:
    """Tries each move on a copy, and takes one that leaves it the most points."""

    def __init__(self, seed=None):
        self.rng = random.Random(seed)

    def choose(self, state):
        seat = state.actor

        def points_after(move):
            after = state.clone()
            after.apply(move)
            return after.scores()[seat] + self.rng.random()

        return max(state.legal_moves(), key=points_after)
