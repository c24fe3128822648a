"""The features of a seat's position. Training learns what each is worth, at each stage."""

from __future__ import annotations

from insuto.games.viticulture.bot.position_value import Valuation
from insuto.games.viticulture.rules.components import STRUCTURES, SUMMER, VINE, WAKE_UP_ROWS, WINTER
from insuto.games.viticulture.rules.estate import total_value
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.bit_sets import size


def features_of(position: Position, seat: int) -> list[float]:
    me, valuation = position.estates[seat], Valuation(position)
    counts = [me.points, me.lira, min(me.lira, 6), me.residual, me.workers, min(me.workers, 4)]
    counts += [size(me.grapes), size(me.wines), len(me.orders()), size(me.sold)]
    counts += [me.holding(1 << SUMMER), me.holding(1 << WINTER)]
    counts += [int(me.has(structure)) for structure in range(len(STRUCTURES))]
    counts += [total_value(me.grapes), total_value(me.wines), me.holding(1 << VINE)]
    if position.options.solo:
        counts += [position.bonus_tokens, min(position.bonus_tokens, 2)]
        counts += [position.rows_used >> row & 1 for row in range(WAKE_UP_ROWS)]
    return [valuation.vineyard(me), valuation.stock(me), *[float(count) for count in counts]]
