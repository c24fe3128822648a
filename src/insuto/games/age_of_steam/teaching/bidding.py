"""The auction for player order: what the prize is, and what can be spared for it."""

from __future__ import annotations

from typing import NamedTuple

from insuto.games.age_of_steam.bot.move_ratings import rate
from insuto.games.age_of_steam.rules.position import CHOOSE, Position
from insuto.games.age_of_steam.teaching.deliveries import income_this_round
from insuto.games.age_of_steam.teaching.expert_plans import expert_plans
from insuto.games.age_of_steam.teaching.played_turns import as_planned
from insuto.games.age_of_steam.teaching.position_cache import by_position
from insuto.games.age_of_steam.view.build_results import copy_of


class Budget(NamedTuple):
    track: int
    """The cost of the planned build turn."""
    owed: int
    """The expenses that the income, with this round's deliveries, will not cover."""
    spare: int
    """The cash beyond those two. It is negative if they cannot both be paid."""
    prize: int
    """The action that the expert's rule of thumb would take first."""


@by_position
def budget(position: Position) -> Budget:
    company, turn, build_plans = position.company(), as_planned(position), expert_plans(position)
    track = sum(line.cost for line in turn.lines)
    owed = max(0, position.expenses(company) - company.income - income_this_round(turn.after))
    weights = build_plans.weights
    choosing = copy_of(position)
    choosing.step = CHOOSE
    actions = position.map_rules.actions
    ratings = rate(weights, choosing, actions)
    return Budget(track, owed, company.cash - track - owed, actions[ratings.index(max(ratings))])
