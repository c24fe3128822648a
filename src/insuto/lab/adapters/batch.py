"""Many games that take one step together, with NumPy arrays in and out."""

from __future__ import annotations

import operator
import random
from collections.abc import Sequence
from typing import NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from insuto.kernel.errors import Problem, quote
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State
from insuto.lab.adapters.observation import Floats, encoder_for
from insuto.lab.statistics import win_shares

MAX_GAMES = 65_536


class Step(NamedTuple):
    """Each array has a row for each game, and is the caller's to keep."""

    observation: Floats
    """What the seat to act knows."""
    action_mask: NDArray[np.int8]
    seat: NDArray[np.intp]
    done: NDArray[np.bool_]
    """Whether the action ended a game. The three arrays above are then of a new one."""
    reward: Floats
    """By seat, its share of the win in the game that ended, or else 0."""
    score: NDArray[np.int32]
    """By seat, its final score in the game that ended, or else 0."""


class BatchedEnvironment:
    """Chance moves by itself, and a game that ends is replaced by a new one in the same step."""

    def __init__(self, origin: State, games: SupportsIndex, encoding: str) -> None:
        self.games = operator.index(games)
        if not 0 < self.games <= MAX_GAMES:
            raise Problem("bad-batch-size", given=quote(games), most=str(MAX_GAMES))
        self._origin = origin
        self._encoder = encoder_for(origin, encoding)
        self._random = random.Random()
        self.players, self.move_count = origin.players, origin.move_count
        self.layout, self.shapes = dict(self._encoder.layout), dict(self._encoder.shapes)
        self._deal()

    @property
    def move_layout(self) -> dict[str, slice]:
        return dict(self._encoder.move_layout)

    def reset(self, seed: SupportsIndex | None = None) -> Step:
        """Begin every game anew."""
        if seed is not None:
            self._random.seed(operator.index(seed))
        self._deal()
        return self._report({})

    def step(self, actions: Sequence[SupportsIndex] | NDArray[np.integer]) -> Step:
        """Make a move in each game. One outside its mask raises `IllegalMove`, and none is made."""
        moves = self._checked(actions)
        rng, ended = Rng(self._random), {}
        for index, state in enumerate(self.positions):
            state.apply_unchecked(moves[index])
            while state.actor == CHANCE:
                state.apply_unchecked(state.random_move(rng))
            if state.actor == OVER:
                ended[index] = state
                self.positions[index] = self._new_game(rng)
        self._legal = [state.legal_moves() for state in self.positions]
        return self._report(ended)

    def move_features(self) -> Floats:
        """A row for each legal move of each game, in the order of `np.nonzero(action_mask)`."""
        return self._encoder.move_features(self.positions, self._legal)

    def _deal(self) -> None:
        rng = Rng(self._random)
        self.positions = [self._new_game(rng) for _ in range(self.games)]
        """The whole states, secrets included. An agent should not look at them."""
        self._legal = [state.legal_moves() for state in self.positions]

    def _new_game(self, rng: Rng) -> State:
        state = self._origin.clone()
        while state.actor == CHANCE:
            state.apply_unchecked(state.random_move(rng))
        return state

    def _checked(self, actions: Sequence[SupportsIndex] | NDArray[np.integer]) -> list[int]:
        try:
            listed = actions.tolist() if isinstance(actions, np.ndarray) else actions
            moves = [*map(operator.index, listed)]
        except TypeError:
            moves = []
        if len(moves) != self.games:
            raise Problem("bad-actions", games=str(self.games), given=quote(actions))
        for index, move in enumerate(moves):
            if move not in self._legal[index]:
                try:
                    self.positions[index].clone().apply(move)
                except Problem as refusal:
                    refusal.add_note(f"It is the action for game {index} of the batch.")
                    raise
        return moves

    def _report(self, ended: dict[int, State]) -> Step:
        seats: list[int | None] = [state.actor for state in self.positions]
        step = Step(
            self._encoder.observe(self.positions, seats),
            self._encoder.masks(self._legal),
            np.array(seats, np.intp),
            np.zeros(self.games, np.bool_),
            np.zeros((self.games, self.players), np.float32),
            np.zeros((self.games, self.players), np.int32),
        )
        for index, state in ended.items():
            step.done[index] = True
            step.reward[index] = win_shares(state.places())
            step.score[index] = state.scores()
        return step
