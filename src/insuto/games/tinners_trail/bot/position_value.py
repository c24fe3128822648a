"""What a player's mines, money and time are worth in points, if the digging is planned greedily."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot.weights import USUAL, Weights
from insuto.games.tinners_trail.rules.components import COPPER, MAX_TIME, ROUNDS, TIN
from insuto.games.tinners_trail.rules.position import Position
from insuto.games.tinners_trail.rules.scoring import ore_in_mines

USUAL_STOCK: Final = 10.0
"""The cubes of ore in one player's mines."""


class Pit:
    """A mine's contents. They are means where the dice have yet to be rolled."""

    def __init__(self, tin: float, copper: float, water: float, capacity: float) -> None:
        self.tin = tin
        self.copper = copper
        self.water = water
        self.capacity = capacity

    def clone(self) -> Pit:
        return Pit(self.tin, self.copper, self.water, self.capacity)

    def become(self, other: Pit) -> None:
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

    def cost_since(self, before: Pit) -> float:
        """What the one dig cost that made this pit of `before`."""
        return (before.tin + before.copper - self.tin - self.copper) * before.water


def mean(numbers: list[int]) -> float:
    total = 0
    for number in numbers:
        total += number
    return float(total) / len(numbers)


def points_a_pound(game: Position, round: int) -> float:
    if round >= ROUNDS:
        return 0.0
    return float(game.board.points[-1][round]) / game.board.costs[-1]


def pits_of(game: Position, seat: int) -> list[Pit]:
    return [pit_at(game, area) for area, owner in enumerate(game.ground.owner) if owner == seat]


def pit_at(game: Position, area: int) -> Pit:
    ground = game.ground
    cubes = (ground.tin[area], ground.copper[area], ground.water[area])
    return Pit(float(cubes[0]), float(cubes[1]), float(cubes[2]), float(ground.capacity(area)))


class Outlook:
    """This round's prices and rate of investment, and what can be expected of later ones."""

    def __init__(self, game: Position, w: Weights = USUAL) -> None:
        self.w = w
        self.tin = float(game.price(TIN))
        self.copper = float(game.price(COPPER))
        self.rate = points_a_pound(game, game.round)
        self.later_rate = points_a_pound(game, game.round + 1) * w.later_rate[game.round]
        if w.glut[game.round]:
            stock = float(ore_in_mines(game, game.actor)) / USUAL_STOCK
            self.later_rate *= max(0.2, 1.0 - w.glut[game.round] * (stock - 1.0))
        self.later_tin = mean(game.board.price_tables[TIN].prices) * w.later_tin
        self.later_copper = mean(game.board.price_tables[COPPER].prices) * w.later_copper
        self.working_capital = w.working_capital[game.round]
        self.spare_time = w.spare_time[game.round]
        self.later_drain = w.later_drain[game.round]
        self._trial = Pit(0.0, 0.0, 0.0, 0.0)
        self._left = Pit(0.0, 0.0, 0.0, 0.0)
        """Two pits to dig in the mind, since making new ones would take most of the time."""

    def liquidity(self, pounds: float) -> float:
        """The further points in ending the round with enough money to work the next."""
        return self.w.liquidity * self.later_rate * min(pounds, self.working_capital)

    def later(self, pit: Pit) -> float:
        """The points in what is left in a mine when this round ends."""
        if self.later_rate == 0.0:
            return 0.0
        left = self._left
        left.become(pit)
        left.water = max(0.0, pit.water - self.later_drain)
        left.capacity += self.w.later_capacity
        later_time = max(0.1, self.w.later_time)
        profit = 0.0
        while True:
            ore, water = left.tin + left.copper, left.water
            takings = left.dig(self.later_tin, self.later_copper, 1000.0)
            gain = takings - (ore - left.tin - left.copper) * water - later_time
            if gain <= 0.0:
                return profit * self.later_rate
            profit += gain

    def value(self, pits: list[Pit], money: int, ore: int, time: int) -> float:
        """The points in these mines, this money, ore worth `ore` and the time after `time`."""
        pits = pits.copy()
        laters = [self.later(pit) for pit in pits]
        cash = float(money)
        takings = float(money + ore)
        points = takings * self.rate + sum(laters)
        for _ in range(MAX_TIME - time):
            best, best_gain, best_later = -1, self.spare_time * self.rate, 0.0
            best_dug: Pit | None = None
            best_profit = self.spare_time
            need = self.liquidity(takings)
            best_need = self.liquidity(takings + self.spare_time) - need
            for number, pit in enumerate(pits):
                dug = self._trial
                dug.become(pit)
                profit = dug.dig(self.tin, self.copper, cash) - dug.cost_since(pit)
                if profit * self.rate > best_gain:
                    later = self.later(dug)
                    gain = profit * self.rate + later - laters[number]
                    if gain + self.liquidity(takings + profit) - need > best_gain + best_need:
                        best_profit, best_need = profit, self.liquidity(takings + profit) - need
                        best, best_gain, best_later, best_dug = number, gain, later, dug.clone()
            points += best_gain * self.w.sureness
            takings += best_profit
            if best_dug is None:
                cash += self.spare_time
            else:
                cash -= best_dug.cost_since(pits[best])
                pits[best], laters[best] = best_dug, best_later
        return points + self.liquidity(takings)
