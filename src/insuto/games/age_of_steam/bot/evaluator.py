"""Age of Steam for the expert. A stage is a round, counted back from the last."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot import move_ratings, pruning
from insuto.games.age_of_steam.bot.build_plans import Projects
from insuto.games.age_of_steam.bot.position_value import Prospects
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules import income
from insuto.games.age_of_steam.rules.position import ISSUE, Position
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State

UNFITTED: Final = Weights(WeightReader({}), keen=True)
"""The features must mean the same before and after training."""
OPENINGS: Final = 6
AMPLE: Final = 10
"""The dollars that a line is taken to leave, since shares can be issued for it."""


class SteamEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader, keen=True)
        self.with_discs: Final = Weights(reader, keen=True, discs=True)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate_moves(self.weights_for(state), state, moves)

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        assert isinstance(state, Position)
        return pruning.wasted(state, moves, ratings)

    def weights_for(self, game: Position) -> Weights:
        return self.with_discs if game.hooks.discs else self.weights

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        return state.rules.rounds - state.round

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        company, prospects = state.companies[seat], Prospects(state, seat, UNFITTED)
        promise = prospects.worth(prospects.links)
        points = sum(income.points_by_source(state, company))
        counts = [points, company.income, company.shares, company.cash, min(company.cash, 10)]
        counts += [company.engine, min(company.engine, 4), company.tokens, prospects.income_now]
        counts += [len(prospects.links), len(state.network.sections_of(seat))]
        stops = {stop for link in prospects.links for stop in (link.start, link.end)}
        counts += [len(stops), prospects.hauls.span, min(prospects.hauls.span, company.engine + 1)]
        balance = company.income - company.expenses()
        features = [1.0, promise, prospects.prices[0] * company.cash, prospects.rents[0] * balance]
        features += [float(count) for count in counts]
        features += _openings(Projects(prospects)) if state.step == ISSUE else [0.0, 0.0, 0.0]
        return [0.0] * len(features) if company.bankrupt else features


def _openings(projects: Projects) -> list[float]:
    """What the best line that is still to be built would add, the second best, and the best few."""
    shares, gains = projects.prospects.company.shares, [0.0] * OPENINGS
    for line in projects.lines():
        cash = line.cost + AMPLE
        idle = projects.rating(projects.nothing, cash, shares)
        gains.append(projects.rating(line, cash, shares) - idle)
    gains.sort()
    return [gains[-1], gains[-2], sum(gains[-OPENINGS:]) / OPENINGS]
