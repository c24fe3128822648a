"""A plain Monte Carlo player with 0.02 s a move, as a yardstick that knows nothing of the game.

insuto arena tokaido expert benchmarks/monte_carlo.py:MonteCarlo --seconds 0.02
"""

from __future__ import annotations

import random
import sys

from insuto.bots.search import win_shares
from insuto.kernel.rng import Rng
from insuto.kernel.state import State

SECONDS = 0.02


class MonteCarlo:
    def __init__(self, seed: int) -> None:
        self.rng = Rng(random.Random(seed))

    def choose(self, state: State) -> int:
        moves = state.legal_moves()
        if len(moves) == 1:
            return moves[0]
        shares = win_shares(state, moves, self.rng, sys.maxsize, SECONDS)
        best = max(shares)
        return self.rng.choice(
            [move for move, share in zip(moves, shares, strict=True) if share == best]
        )
