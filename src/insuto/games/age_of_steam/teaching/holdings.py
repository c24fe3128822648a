"""What a company holds, by which the trials of two moves are told apart."""

from __future__ import annotations

from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.rules import scoring
from insuto.games.age_of_steam.rules.auction import charge
from insuto.games.age_of_steam.rules.components import INCOME_POINTS, SHARE_POINTS
from insuto.games.age_of_steam.rules.position import BID, Position
from insuto.kernel.interfaces.coach import Measure


def holdings(position: Position, seat: int) -> list[Measure]:
    company, valuation = position.companies[seat], Valuation(position, seat)
    future, dollar = min(1.0, valuation.rounds_left / 2), valuation.dollar_prices[1]
    interest = 0.4 * valuation.rounds_left
    promise = valuation.worth(valuation.links)
    place = _place(position, seat)
    cash = company.cash - charge(company.bid, place, len(position.order))
    short = position.expenses(company) - cash - company.income - valuation.income_now
    pieces = sum(len(each.pieces) for each in position.network.sections_of(seat))
    return [
        Measure("income", "AS-48", company.income, INCOME_POINTS + interest),
        Measure("shares", "AS-57", company.shares, -SHARE_POINTS - interest),
        Measure("track", "AS-57", scoring.points_by_source(position, company)["track"], 1.0),
        Measure("cash", "AS-50", cash, max(0.2, dollar)),
        Measure("short", "AS-50", max(0, short), -2.0),
        Measure("engine", "AS-45", company.engine, 4.0 * future),
        Measure("promise", "AS-46", promise, 0.6),
        Measure("chain", "AS-46", valuation.hauls.span, 1.5 * future),
        Measure("begun", "AS-40", pieces, future),
        Measure("tokens", "SC-24", valuation.tokens, position.map_rules.token_points),
        Measure("order", "AS-19", place + 1, -1.5),
    ]


def _place(position: Position, seat: int) -> int:
    """From 0. A company that is still bidding is put midway among those who are."""
    if position.step == BID and seat in position.queue:
        return (len(position.queue) - 1) // 2
    order = position.queue + position.dropped if position.step == BID else position.order
    return order.index(seat) if seat in order else len(order)
