"""Steps through one of the master's trials, from one real decision to the next."""

from __future__ import annotations

from typing import Final

from insuto.kernel.events import sees
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

UNSEEN: Final = -1
"""Stands for a move whose face the seat does not see."""
CHECKPOINTS: Final = 3
"""A trial's result is the mean of this many forecasts along it."""


class Trial:
    """Plays on in a state for the seat that is to act in it, for `horizon` decisions.

    The decisions that finish the seat's turn do not count towards the horizon, so that whole
    turns are compared, however many small moves each takes.
    """

    def __init__(self, state: State, chance: Rng, horizon: int) -> None:
        self.state: Final = state
        self.chance: Final = chance
        self.seat: Final = state.actor
        self.stride: Final = max(1, horizon // CHECKPOINTS)
        self.own_turn = True
        self.decisions = 0
        self.checkpoints = 0
        """How many have been reached."""
        self.seen: list[int] = []
        """The moves that the last `play` made, as the seat saw them."""

    def play(self, move: int) -> list[int]:
        """Make a move and the draws and forced moves after it. Return the next choice, if any."""
        state = self.state
        self.decisions += 0 if self.own_turn else 1
        self.seen = []
        while True:
            self.seen.append(move if sees(state.audience(), self.seat) else UNSEEN)
            state.apply_unchecked(move)
            if state.actor == CHANCE:
                move = state.random_move(self.chance)
                continue
            if state.actor == OVER:
                return []
            self.own_turn = self.own_turn and state.actor == self.seat and not state.starts_turn()
            moves = state.legal_moves()
            if len(moves) > 1:
                return moves
            move = moves[0]

    def reaches_checkpoint(self) -> bool:
        """Whether a forecast is due now. Asking counts it as made."""
        due = self.decisions == self.stride * (self.checkpoints + 1)
        self.checkpoints += 1 if due else 0
        return due
