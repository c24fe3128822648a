"""How the bots rate what only one map has. A map subclasses this in its `bot.py`."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.maps.folders import map_part
from insuto.games.age_of_steam.rules.position import Position


@mypyc_attr(allow_interpreted_subclasses=True)
class MapBot:
    def rate_action(self, weights: Weights, position: Position, action: int) -> float:
        """What one of the map's own actions is worth, in points."""
        return 0.0

    def rate_choice(self, weights: Weights, position: Position, choice: int) -> float:
        """What a choice at one of the map's own steps is worth, in points."""
        return 0.0


def map_bot(position: Position) -> MapBot:
    found: MapBot = map_part(position, "bot", MapBot)
    return found
