"""Luck that several games share."""

from __future__ import annotations

import random

from insuto.kernel.game import Game
from insuto.kernel.rng import Rng
from insuto.kernel.state import State


class Luck:
    """Each pile and die has its own generator, so an extra draw from one disturbs no other."""

    def __init__(self, game: Game, seed: str) -> None:
        self._lens = game.analysis()
        self._seed = seed
        self._runs: dict[str, Rng] = {}

    def outcome(self, state: State) -> int:
        source = self._lens.luck(state)
        if source not in self._runs:
            self._runs[source] = Rng(random.Random(f"{self._seed}/{source}"))
        return state.random_move(self._runs[source])
