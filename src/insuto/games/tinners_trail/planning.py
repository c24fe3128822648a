"""What a player's mines, money and time are worth in points, if the digging is planned greedily.

The weights are estimates, set by hand and checked in the arena.
"""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.components import COPPER, MOST_TIME, ROUNDS, TIN
from insuto.games.tinners_trail.cornwall import Cornwall

SPARE_TIME: Final = 1.0
"""Pounds that a time point is sure to bring: pasties."""
LATER_TIME: Final = 2.5
"""Pounds that a dig in a later round must clear to be worth its time."""
LATER_PRICE: Final = 1.1
"""One waits for a good price, so ore left in the ground fetches more than the mean."""
LATER_DRAIN: Final = 0.8
LATER_CAPACITY: Final = 0.6
WORKING_CAPITAL: Final = 18.0
"""The money that is well worth having for the next round's bids and digging."""
LIQUIDITY: Final = 0.8
SURENESS: Final = 0.97
"""A planned dig is worth a little less than one that is made."""


class Pit:
    """A mine's contents. They are means where the dice have yet to be rolled."""

    def __init__(self, tin: float, copper: float, water: float, capacity: float) -> None:
        self.tin = tin
        self.copper = copper
        self.water = water
        self.capacity = capacity

    def clone(self) -> Pit:
        return Pit(self.tin, self.copper, self.water, self.capacity)

    def dig(self, tin_price: float, copper_price: float, money: float) -> float:
        """Take the dearer ore first, and none that costs its price. Returns what it sells for."""
        room = min(self.capacity, money // self.water) if self.water > 0.0 else self.capacity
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
    return float(sum(numbers)) / len(numbers)


def points_a_pound(game: Cornwall, round: int) -> float:
    if round >= ROUNDS:
        return 0.0
    return float(game.board.points[-1][round]) / game.board.costs[-1]


def pits_of(game: Cornwall, seat: int) -> list[Pit]:
    return [pit_at(game, area) for area, owner in enumerate(game.ground.owner) if owner == seat]


def pit_at(game: Cornwall, area: int) -> Pit:
    ground = game.ground
    cubes = (ground.tin[area], ground.copper[area], ground.water[area])
    return Pit(float(cubes[0]), float(cubes[1]), float(cubes[2]), float(ground.capacity(area)))


class Outlook:
    """This round's prices and rate of investment, and what can be expected of later ones."""

    def __init__(self, game: Cornwall) -> None:
        self.tin = float(game.price(TIN))
        self.copper = float(game.price(COPPER))
        self.rate = points_a_pound(game, game.round)
        self.later_rate = points_a_pound(game, game.round + 1) * (
            0.75 if game.round == ROUNDS - 2 else 0.9
        )
        self.later_tin = mean(game.board.price_tables[TIN].prices)
        self.later_copper = mean(game.board.price_tables[COPPER].prices) * LATER_PRICE

    def liquidity(self, pounds: float) -> float:
        """The further points in ending the round with enough money to work the next."""
        return LIQUIDITY * self.later_rate * min(pounds, WORKING_CAPITAL)

    def later(self, pit: Pit) -> float:
        """The points in what is left in a mine when this round ends."""
        if self.later_rate == 0.0:
            return 0.0
        left = Pit(
            pit.tin, pit.copper, max(0.0, pit.water - LATER_DRAIN), pit.capacity + LATER_CAPACITY
        )
        profit = 0.0
        while True:
            before = left.clone()
            gain = (
                left.dig(self.later_tin, self.later_copper, 1000.0)
                - left.cost_since(before)
                - LATER_TIME
            )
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
        for _ in range(MOST_TIME - time):
            best, best_gain, best_later = -1, SPARE_TIME * self.rate, 0.0
            best_dug: Pit | None = None
            best_profit = SPARE_TIME
            need = self.liquidity(takings)
            best_need = self.liquidity(takings + SPARE_TIME) - need
            for number, pit in enumerate(pits):
                dug = pit.clone()
                profit = dug.dig(self.tin, self.copper, cash) - dug.cost_since(pit)
                if profit * self.rate > best_gain:
                    later = self.later(dug)
                    gain = profit * self.rate + later - laters[number]
                    if gain + self.liquidity(takings + profit) - need > best_gain + best_need:
                        best_profit, best_need = profit, self.liquidity(takings + profit) - need
                        best, best_gain, best_later, best_dug = number, gain, later, dug
            points += best_gain * SURENESS
            takings += best_profit
            if best_dug is None:
                cash += SPARE_TIME
            else:
                cash -= best_dug.cost_since(pits[best])
                pits[best], laters[best] = best_dug, best_later
        return points + self.liquidity(takings)
