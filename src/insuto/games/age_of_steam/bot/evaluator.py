"""Age of Steam for the expert. A stage is a round, counted back from the last."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot import move_ratings, pruning
from insuto.games.age_of_steam.bot.build_plans import BuildPlans
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules import scoring
from insuto.games.age_of_steam.rules.position import ISSUE, Position
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State

UNFITTED: Final = Weights(WeightReader({}), expert=True)
"""The features must mean the same before and after training."""
OPENINGS: Final = 6
SPARE_CASH: Final = 10
"""The dollars that a line is taken to leave, since shares can be issued for it."""


class SteamEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader, expert=True)
        self.with_discs: Final = Weights(reader, expert=True, discs=True)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate_moves(self.weights_for(state), state, moves)

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        assert isinstance(state, Position)
        return pruning.wasted(state, moves, ratings)

    def weights_for(self, position: Position) -> Weights:
        return self.with_discs if position.map_rules.discs else self.weights

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        return state.options.rounds - state.round

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        company, valuation = state.companies[seat], Valuation(state, seat, UNFITTED)
        promise = valuation.worth(valuation.links)
        points = scoring.score(state, company)
        counts = [points, company.income, company.shares, company.cash, min(company.cash, 10)]
        counts += [company.engine, min(company.engine, 4), valuation.tokens, valuation.income_now]
        counts += [len(valuation.links), len(state.network.sections_of(seat))]
        stops = {stop for link in valuation.links for stop in (link.start, link.end)}
        counts += [len(stops), valuation.hauls.span, min(valuation.hauls.span, company.engine + 1)]
        balance = company.income - state.expenses(company)
        features = [
            1.0,
            promise,
            valuation.dollar_prices[0] * company.cash,
            valuation.recurring_prices[0] * balance,
        ]
        features += [float(count) for count in counts]
        features += _openings(BuildPlans(valuation)) if state.step == ISSUE else [0.0, 0.0, 0.0]
        return [0.0] * len(features) if company.bankrupt else features


def _openings(build_plans: BuildPlans) -> list[float]:
    """What the best line that is still to be built would add, the second best, and the best few."""
    shares, gains = build_plans.valuation.company.shares, [0.0] * OPENINGS
    for line in build_plans.lines():
        cash = line.cost + SPARE_CASH
        idle = build_plans.rating(build_plans.nothing, cash, shares)
        gains.append(build_plans.rating(line, cash, shares) - idle)
    gains.sort()
    return [gains[-1], gains[-2], sum(gains[-OPENINGS:]) / OPENINGS]
