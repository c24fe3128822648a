"""Lets hints and reviews see a position as the expert does."""

from __future__ import annotations

from functools import cache

from insuto.games.age_of_steam.bot.build_plans import Projects
from insuto.games.age_of_steam.bot.evaluator import SteamEvaluator
from insuto.games.age_of_steam.bot.position_value import Prospects
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.position import Position
from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import expert_weights


def experts_projects(game: Position) -> Projects:
    return Projects(Prospects(game, NONE, _judgement(game.setup.game).weights_for(game)))


@cache
def _judgement(rules: Game) -> SteamEvaluator:
    return SteamEvaluator(expert_weights(rules))
