"""What a player's mines, money and time are worth in points, if the digging is planned greedily."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot.weights import USUAL, Weights
from insuto.games.tinners_trail.rules.components import COPPER, MAX_TIME, PASTY_MONEY, ROUNDS, TIN
from insuto.games.tinners_trail.rules.position import Position
from insuto.games.tinners_trail.rules.scoring import ore_in_mines

USUAL_STOCK: Final = 10.0
"""The cubes of ore in one player's mines."""


class Mine:
    """A mine's contents. They are means where the dice have yet to be rolled."""

    def __init__(self, tin: float, copper: float, water: float, capacity: float) -> None:
        self.tin = tin
        self.copper = copper
        self.water = water
        self.capacity = capacity

    def clone(self) -> Mine:
        return Mine(self.tin, self.copper, self.water, self.capacity)

    def copy_from(self, other: Mine) -> None:
        self.tin, self.copper = other.tin, other.copper
        self.water, self.capacity = other.water, other.capacity

    def dig(self, tin_price: float, copper_price: float, money: float) -> float:
        """Take the dearer ore first, and none that costs its price. Returns what it sells for."""
        ample = money >= (self.capacity + 1.0) * self.water or self.water <= 0.0
        room = self.capacity if ample else min(self.capacity, money // self.water)
        tin = self.tin if tin_price > self.water else 0.0
        copper = self.copper if copper_price > self.water else 0.0
        if copper_price > tin_price:
            copper = min(copper, room)
            tin = min(tin, room - copper)
        else:
            tin = min(tin, room)
            copper = min(copper, room - tin)
        self.tin -= tin
        self.copper -= copper
        self.water += 1.0
        return tin * tin_price + copper * copper_price

    def cost_since(self, before: Mine) -> float:
        """The cost of the one dig that turned `before` into this mine."""
        return (before.tin + before.copper - self.tin - self.copper) * before.water


def mean(numbers: list[int]) -> float:
    total = 0
    for number in numbers:
        total += number
    return float(total) / len(numbers)


def points_per_pound(position: Position, round: int) -> float:
    if round >= ROUNDS:
        return 0.0
    return float(position.board.points[-1][round]) / position.board.costs[-1]


def mines_of(position: Position, seat: int) -> list[Mine]:
    return [
        mine_at(position, area) for area, owner in enumerate(position.ground.owner) if owner == seat
    ]


def mine_at(position: Position, area: int) -> Mine:
    ground = position.ground
    cubes = (ground.tin[area], ground.copper[area], ground.water[area])
    return Mine(float(cubes[0]), float(cubes[1]), float(cubes[2]), float(ground.capacity(area)))


class Valuation:
    """This round's prices and rate of investment, and what can be expected of later ones."""

    def __init__(self, position: Position, weights: Weights = USUAL) -> None:
        self.weights = weights
        self.tin = float(position.price(TIN))
        self.copper = float(position.price(COPPER))
        self.rate = points_per_pound(position, position.round)
        self.later_rate = (
            points_per_pound(position, position.round + 1) * weights.later_rate[position.round]
        )
        if weights.surplus_discount[position.round]:
            stock = float(ore_in_mines(position, position.actor)) / USUAL_STOCK
            self.later_rate *= max(
                0.2, 1.0 - weights.surplus_discount[position.round] * (stock - 1.0)
            )
        self.later_tin = mean(position.board.price_tables[TIN].prices) * weights.later_tin
        self.later_copper = mean(position.board.price_tables[COPPER].prices) * weights.later_copper
        self.working_capital = weights.working_capital[position.round]
        # The weight was trained with pasties that earn £1.
        self.spare_time = weights.spare_time[position.round] * PASTY_MONEY
        self.later_drain = weights.later_drain[position.round]
        self._trial = Mine(0.0, 0.0, 0.0, 0.0)
        self._left = Mine(0.0, 0.0, 0.0, 0.0)
        """Two mines that trial digs reuse, since making new ones would take most of the time."""

    def liquidity(self, pounds: float) -> float:
        """The further points in ending the round with enough money to work the next."""
        return self.weights.liquidity * self.later_rate * min(pounds, self.working_capital)

    def later(self, mine: Mine) -> float:
        """The points in what is left in a mine when this round ends."""
        if self.later_rate == 0.0:
            return 0.0
        left = self._left
        left.copy_from(mine)
        left.water = max(0.0, mine.water - self.later_drain)
        left.capacity += self.weights.later_capacity
        later_time = max(0.1, self.weights.later_time)
        profit = 0.0
        while True:
            ore, water = left.tin + left.copper, left.water
            takings = left.dig(self.later_tin, self.later_copper, 1000.0)
            gain = takings - (ore - left.tin - left.copper) * water - later_time
            if gain <= 0.0:
                return profit * self.later_rate
            profit += gain

    def value(self, mines: list[Mine], money: int, ore: int, time: int) -> float:
        """The points in these mines, this money, ore worth `ore` and the time after `time`."""
        mines = mines.copy()
        laters = [self.later(mine) for mine in mines]
        cash = float(money)
        takings = float(money + ore)
        points = takings * self.rate + sum(laters)
        for _ in range(MAX_TIME - time):
            best, best_gain, best_later = -1, self.spare_time * self.rate, 0.0
            best_dug: Mine | None = None
            best_profit = self.spare_time
            need = self.liquidity(takings)
            best_need = self.liquidity(takings + self.spare_time) - need
            for number, mine in enumerate(mines):
                dug = self._trial
                dug.copy_from(mine)
                profit = dug.dig(self.tin, self.copper, cash) - dug.cost_since(mine)
                if profit * self.rate > best_gain:
                    later = self.later(dug)
                    gain = profit * self.rate + later - laters[number]
                    if gain + self.liquidity(takings + profit) - need > best_gain + best_need:
                        best_profit, best_need = profit, self.liquidity(takings + profit) - need
                        best, best_gain, best_later, best_dug = number, gain, later, dug.clone()
            points += best_gain * self.weights.planned_dig_share
            takings += best_profit
            if best_dug is None:
                cash += self.spare_time
            else:
                cash -= best_dug.cost_since(mines[best])
                mines[best], laters[best] = best_dug, best_later
        return points + self.liquidity(takings)
