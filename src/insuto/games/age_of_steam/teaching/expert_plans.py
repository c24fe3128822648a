"""The build plans of a position, rated with the expert's weights, for hints and reviews."""

from __future__ import annotations

from functools import cache

from insuto.games.age_of_steam.bot.build_plans import BuildPlans
from insuto.games.age_of_steam.bot.evaluator import SteamEvaluator
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.position import Position
from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import expert_weights


def expert_plans(position: Position) -> BuildPlans:
    return BuildPlans(
        Valuation(position, NONE, _evaluator(position.setup.game).weights_for(position))
    )


@cache
def _evaluator(game: Game) -> SteamEvaluator:
    return SteamEvaluator(expert_weights(game))
