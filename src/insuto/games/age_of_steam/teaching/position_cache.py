"""Keeps the answers of slow functions of a position, which a hint asks for once for each move."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from insuto.games.age_of_steam.rules.position import Position
from insuto.kernel.game import Game

T = TypeVar("T")


def by_position(function: Callable[[Position], T]) -> Callable[[Position], T]:
    """Nothing is hidden, so each world of a hint or a review has the same snapshot."""

    @lru_cache(maxsize=8)
    def of_snapshot(game: Game, snapshot: str) -> T:
        position = game.restore(json.loads(snapshot))
        assert isinstance(position, Position)
        return function(position)

    @wraps(function)
    def cached(position: Position) -> T:
        return of_snapshot(position.setup.game, json.dumps(position.snapshot()))

    return cached
