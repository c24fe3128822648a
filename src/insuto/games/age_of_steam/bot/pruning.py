"""The moves that the expert leaves alone, however well a few trials happen to turn out."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.move_ratings import POINTLESS
from insuto.games.age_of_steam.rules.building import first_urbanizing
from insuto.games.age_of_steam.rules.position import BUILD, CHOOSE, Position

HOPELESS: Final = 10.0
"""Whatever the ratings mark as `POINTLESS` trails the best move by more than this."""


def wasted(game: Position, moves: list[int], ratings: list[float]) -> list[int]:
    best = max(ratings)
    floor = max(best - HOPELESS, POINTLESS / 2) if game.step == CHOOSE else best - HOPELESS
    cities = game.pending().first + first_urbanizing(game.chart)
    # AS-42: a new city comes before any track, so another move now would throw the action away.
    first_kept = cities if game.step == BUILD and moves[ratings.index(best)] >= cities else 0
    return [move for n, move in enumerate(moves) if ratings[n] < floor or move < first_kept]
