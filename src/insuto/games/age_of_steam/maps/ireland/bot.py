"""How the bots rate Deurbanization, and which cube they remove."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.map_bot import MapBot
from insuto.games.age_of_steam.bot.move_ratings import USELESS_MOVE, WORTHWHILE
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.maps.ireland.deurbanizing import DECLINE, REMOVE
from insuto.games.age_of_steam.rules.position import Position

IDLE_CUBE: Final = -0.1
"""Removing a cube that nobody could ship rates just below removing none."""


class IrelandBot(MapBot):
    def rate_action(self, weights: Weights, position: Position, action: int) -> float:
        """It is taken to cost the best-placed rival a quarter of this round's deliveries."""
        most = 0.0
        for seat in position.order:
            if seat != position.actor:
                rival = Valuation(position, seat, weights)
                rival.worth(rival.links)
                most = max(most, rival.income_now / 4 * rival.income_worth(0))
        worth = weights.rivalry * most / (len(position.order) - 1)
        return worth + (USELESS_MOVE if weights.expert and worth < WORTHWHILE else 0.0)

    def rate_choice(self, weights: Weights, position: Position, choice: int) -> float:
        """What the rivals lose, as far as that is grudged, less what the actor loses."""
        if choice == DECLINE:
            return 0.0
        cube, points = choice - REMOVE, IDLE_CUBE
        if position.network.joined[position.map.cube_stop[cube]]:
            for seat in position.order:
                loss = lost_with(Valuation(position, seat, weights), cube)
                points += -loss if seat == position.actor else weights.rivalry * loss
        return points


def lost_with(valuation: Valuation, cube: int) -> float:
    """The points that a company stands to lose if a cube leaves the map."""
    before = valuation.worth(valuation.links)
    valuation.cubes[cube] -= 1
    after = valuation.worth(valuation.links)
    valuation.cubes[cube] += 1
    return max(0.0, before - after)
