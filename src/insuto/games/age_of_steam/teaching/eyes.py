"""Lets hints and reviews see a position as the expert does."""

from __future__ import annotations

from functools import cache

from insuto.games.age_of_steam.components import NONE
from insuto.games.age_of_steam.judgement import SteamJudgement
from insuto.games.age_of_steam.projects import Projects
from insuto.games.age_of_steam.prospects import Prospects
from insuto.games.age_of_steam.railways import Railways
from insuto.kernel.coach import expert_dials
from insuto.kernel.game import Game


def experts_projects(game: Railways) -> Projects:
    return Projects(Prospects(game, NONE, _judgement(game.setup.game).weights_for(game)))


@cache
def _judgement(rules: Game) -> SteamJudgement:
    return SteamJudgement(expert_dials(rules))
