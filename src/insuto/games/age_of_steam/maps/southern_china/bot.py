"""How the bots rate Support, which section to keep and which link to nationalise."""

from __future__ import annotations

from insuto.games.age_of_steam.bot.map_bot import MapBot
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.maps.southern_china.nationalising import (
    KEEP,
    chosen_link,
    section_at,
)
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.position import Position


class SouthernChinaBot(MapBot):
    def rate_action(self, weights: Weights, position: Position, action: int) -> float:
        return position.map_rules.token_points + weights.token

    def rate_choice(self, weights: Weights, position: Position, choice: int) -> float:
        if position.step == KEEP:
            return float(len(section_at(position, choice).pieces))
        return Valuation(position, NONE, weights).worth_without(chosen_link(position, choice))
