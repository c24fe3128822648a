"""The moves that the expert leaves alone, however well a few trials happen to turn out."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.move_ratings import USELESS_MOVE
from insuto.games.age_of_steam.rules.building import first_urbanizing
from insuto.games.age_of_steam.rules.position import BUILD, CHOOSE, Position

MAX_SHORTFALL: Final = 10.0
"""A move that rates this many points below the best is not tried, whatever the reason."""
USELESS_ACTION: Final = USELESS_MOVE / 2
"""An action that rates below this is not tried, even if the best action rates low too."""


def wasted(position: Position, moves: list[int], ratings: list[float]) -> list[int]:
    best = max(ratings)
    floor = (
        max(best - MAX_SHORTFALL, USELESS_ACTION)
        if position.step == CHOOSE
        else best - MAX_SHORTFALL
    )
    cities = position.pending().first + first_urbanizing(position.map)
    # AS-42: a new city comes before any track, so another move now would throw the action away.
    first_kept = cities if position.step == BUILD and moves[ratings.index(best)] >= cities else 0
    return [move for n, move in enumerate(moves) if ratings[n] < floor or move < first_kept]
