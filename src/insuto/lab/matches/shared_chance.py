"""Chance outcomes that the games of a deal share (common random numbers)."""

from __future__ import annotations

import random

from insuto.kernel.game import Game
from insuto.kernel.rng import Rng
from insuto.kernel.state import State


class SharedChance:
    """Each pile and die has its own generator, so an extra draw from one disturbs no other."""

    def __init__(self, game: Game, seed: str) -> None:
        self._analysis = game.analysis()
        self._seed = seed
        self._streams: dict[str, Rng] = {}

    def outcome(self, state: State) -> int:
        source = self._analysis.luck(state)
        if source not in self._streams:
            self._streams[source] = Rng(random.Random(f"{self._seed}/{source}"))
        return state.random_move(self._streams[source])
