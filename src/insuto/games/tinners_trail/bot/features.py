"""The features of a seat's position. Training learns what each is worth, at each stage."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot.position_value import Mine, mines_of
from insuto.games.tinners_trail.rules.components import MINES
from insuto.games.tinners_trail.rules.position import Position

MAX_DIGS: Final = 4
"""How many digs of one mine are counted."""
TIN_PRICE: Final = 5.5
COPPER_PRICES: Final = [4.0, 8.0]
IMPROVEMENTS: Final = [(0.0, 0.0), (2.0, 0.0), (0.0, 2.0), (2.0, 2.0)]
"""The water that may yet be drained from each mine, and the capacity added."""


def features_of(position: Position, seat: int) -> list[float]:
    player, mines = position.seats[seat], mines_of(position, seat)
    place = position.order.index(seat) if seat in position.order else 0
    counts = [position.scores()[seat], player.money, min(player.money, 6), min(player.money, 14)]
    counts += [len(player.investments), player.mines, place, int(place == 0)]
    counts += [min(player.money, 3), int(player.mines == MINES)]
    features = [float(count) for count in counts]
    features.append(sum([mine.tin for mine in mines], 0.0))
    features.append(sum([mine.copper for mine in mines], 0.0))
    features.append(sum([mine.water for mine in mines], 0.0))
    features.append(sum([mine.capacity for mine in mines], 0.0))
    for copper_price in COPPER_PRICES:
        for drained, enlarged in IMPROVEMENTS:
            features += _best_digs(mines, copper_price, drained, enlarged)
    return features


def _best_digs(
    mines: list[Mine], copper_price: float, drained: float, enlarged: float
) -> list[float]:
    """The pounds in the best three digs, the next three and the three after.

    Time allows only so many, so a seventh good dig is worth less than a first.
    """
    profits: list[float] = []
    for mine in mines:
        left = Mine(mine.tin, mine.copper, max(0.0, mine.water - drained), mine.capacity + enlarged)
        for _ in range(MAX_DIGS):
            before = left.clone()
            profit = left.dig(TIN_PRICE, copper_price, 1000.0) - left.cost_since(before)
            if profit <= 0.0:
                break
            profits.append(profit)
    profits.sort()
    sums = [0.0, 0.0, 0.0]
    for rank in range(min(len(profits), 9)):
        sums[rank // 3] += profits[-1 - rank]
    return sums
