"""The master's longer trials, in a game whose better move pays late."""

import math
import random

import pytest

from insuto.bots.deepening import deepened_values
from insuto.bots.learned_values import LearnedValues
from insuto.bots.tree_search import MasterModel, Reliability, TreeSearch
from insuto.kernel.interfaces.encoder import Encoder
from insuto.kernel.rng import Rng
from insuto.kernel.state import OVER, State
from tests.support.toy_game import Toy

SPEND, SAVE = 0, 1
HORIZON = 3
LENGTH = 20


class Saving(State):
    """The first move scores 1 at once, or 20 some moves later. No other move matters."""

    def __init__(self, setup, delay, made=()):
        super().__init__(setup, 2, 2)
        self.delay, self.made, self.actor = delay, made, len(made) % 2

    def legal_moves(self):
        return [SPEND, SAVE]

    def apply_unchecked(self, move):
        self.made += (move,)
        self.actor = len(self.made) % 2 if len(self.made) < LENGTH else OVER

    def clone(self):
        return Saving(self.setup, self.delay, self.made)

    def show(self, seat):
        return {}

    def scores(self):
        if self.made[:1] == (SAVE,):
            return [20 if len(self.made) > self.delay else 0, 0]
        return [len(self.made[:1]), 0]


def position(delay):
    state = Saving(Toy().setup(2, {}), delay)
    learned = LearnedValues(Encoder(None), 1.0, None, {})
    model = MasterModel(learned, HORIZON, {"": Reliability(4.0, 0.1)}, False)
    return model, state, learned.candidates(state, state.legal_moves())


def best(found, values):
    return found.moves[values.index(max(values))]


@pytest.mark.parametrize(
    ("delay", "iterations", "move"),
    [(5, 16, SPEND), (5, 60, SAVE), (10, 40, SPEND), (10, 200, SAVE)],
)
def test_more_thinking_finds_a_later_reward(delay, iterations, move):
    model, state, found = position(delay)
    values = deepened_values(model, state, found, Rng(random.Random(0)), iterations, math.inf)
    assert best(found, values) == move


def test_no_number_of_short_trials_finds_it():
    model, state, found = position(5)
    values = TreeSearch(model, Rng(random.Random(0)), 200, math.inf).values(state, found)
    assert best(found, values) == SPEND


def test_one_budget_covers_the_trials_of_every_length(monkeypatch):
    model, state, found = position(LENGTH)
    made, apply = [], Saving.apply_unchecked
    monkeypatch.setattr(Saving, "apply_unchecked", lambda *both: made.append(apply(*both)))
    deepened_values(model, state, found, Rng(random.Random(0)), 60, math.inf)
    assert len(made) == 60 + 1  # The last one reaches a decision that the budget does not cover.
