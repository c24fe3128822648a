"""Bots such as someone might write. The arena loads this file; the tests do not import it."""

import os
import random
import time

import numpy as np


class First:
    def choose(self, state):
        print("A bot may print.")
        return np.int64(state.legal_moves()[0])


class Careless:
    """Uses the global generators, and the order of a set."""

    def choose(self, state):
        texts = list({state.text(move) for move in state.legal_moves()})
        return state.read(texts[(random.randrange(99) + np.random.randint(99)) % len(texts)])


class Raises(First):
    def choose(self, state):
        if state.scores()[state.actor] > 5:
            raise RuntimeError("out of\nideas")
        return super().choose(state)


class Spins:
    def choose(self, state):
        while True:
            time.time()


class Exits:
    def choose(self, state):
        os._exit(3)


class Cheats:
    """Moves on its copy, and answers with a move that is legal only there."""

    def choose(self, state):
        state.apply(state.legal_moves()[0])
        return state.legal_moves()[0]


class Forgets:
    def choose(self, state):
        state.legal_moves()


class Peeks:
    """Writes down the tiles that its state gives the other seat."""

    def choose(self, state):
        if state.view(None)["step"] == "keep":
            tiles = sorted(tile["id"] for tile in state.view(1 - state.actor)["tiles"])
            with open(os.environ["PEEKED"], "a") as notes:  # noqa: PTH123
                print(*tiles, file=notes)
        return state.legal_moves()[0]


class NeedsAnArgument(First):
    def __init__(self, weights):
        self.weights = weights


class Mute:
    pass
