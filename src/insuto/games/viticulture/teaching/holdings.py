"""What an estate holds, by which the trials of two moves are told apart."""

from __future__ import annotations

from insuto.games.viticulture.bot.position_value import Valuation
from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.rules.estate import NONE
from insuto.games.viticulture.rules.position import WINTER_SEASON, Position
from insuto.games.viticulture.teaching.needs import PLACE_POINTS
from insuto.kernel.bit_sets import size
from insuto.kernel.interfaces.coach import Measure


def holdings(position: Position, seat: int) -> list[Measure]:
    me, valuation = position.estates[seat], Valuation(position)
    years, future = valuation.years, valuation.future
    free = 0 if me.passed and position.season == WINTER_SEASON else me.available()
    visitors = me.holding(1 << box.SUMMER | 1 << box.WINTER)
    earlier = sum(0 < each.row < me.row for each in position.estates)
    return [
        Measure("points", "VT-1", me.points, 1.0),
        Measure("lira", "VT-4", me.lira, valuation.lira_worth(1)),
        Measure("residual", "VT-5", me.residual, 0.15 * years),
        Measure("workers", "VT-7", me.workers, 0.5 * years),
        Measure("structures", "VT-43", size(me.built), 0.1 + future),
        Measure("vineyard", "VT-51", valuation.known_vineyard(me), 1.0),
        Measure("stock", "VT-59", valuation.known_stock(me), 1.0),
        Measure("visitors", "VT-9", visitors, 0.3 + 0.4 * future),
        Measure("free-workers", "VT-30", free, 0.6),
        Measure("grande", "VT-37", int(free > 0 and me.grande == NONE), 0.2),
        Measure("order", "VT-24", earlier + 1, -PLACE_POINTS),
    ]
