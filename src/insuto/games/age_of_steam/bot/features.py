"""The features of a seat's position. Training learns what each is worth, at each stage."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.build_plans import BuildPlans
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules import scoring
from insuto.games.age_of_steam.rules.position import ISSUE, Position
from insuto.kernel.interfaces.evaluator import WeightReader

UNFITTED: Final = Weights(WeightReader({}), expert=True)
"""The features must mean the same before and after training."""
OPENINGS: Final = 6
SPARE_CASH: Final = 10
"""The dollars that a line is taken to leave, since shares can be issued for it."""


def features_of(position: Position, seat: int) -> list[float]:
    company, valuation = position.companies[seat], Valuation(position, seat, UNFITTED)
    promise = valuation.worth(valuation.links)
    points = scoring.score(position, company)
    counts = [points, company.income, company.shares, company.cash, min(company.cash, 10)]
    counts += [company.engine, min(company.engine, 4), valuation.tokens, valuation.income_now]
    counts += [len(valuation.links), len(position.network.sections_of(seat))]
    stops = {stop for link in valuation.links for stop in (link.start, link.end)}
    counts += [len(stops), valuation.hauls.span, min(valuation.hauls.span, company.engine + 1)]
    balance = company.income - position.expenses(company)
    features = [
        1.0,
        promise,
        valuation.dollar_prices[0] * company.cash,
        valuation.recurring_prices[0] * balance,
    ]
    features += [float(count) for count in counts]
    features += _openings(BuildPlans(valuation)) if position.step == ISSUE else [0.0, 0.0, 0.0]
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
