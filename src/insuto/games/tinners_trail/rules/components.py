"""The figures that the rules fix, and the board, whose figures come from a data file."""

from __future__ import annotations

from itertools import product
from typing import Final

ROUNDS: Final = 4
STARTING_MONEY: Final = 15  # TT-13
MINES: Final = 6  # TT-36
CUBES: Final = 12  # TT-62
CUBES_IN_A_BOX: Final = 2  # TT-61
PROSPECTORS: Final = 2  # TT-63
BASE_CAPACITY: Final = 2  # TT-38
MAX_CAPACITY: Final = 5
PASTY_MONEY: Final = 1  # TT-53

TIN: Final = 0
COPPER: Final = 1
ORES: Final = ["tin", "copper"]
ROUND_MODIFIER: Final = [1, 0, 0, -1]  # TT-18

# TT-28
MAX_TIME: Final = 10
MINE_TIME: Final = 2
SHORT_TIME: Final = 1
"""Digging, steam pumps and pasties."""

# The developments that stay on the map. The first three go in an area and raise its capacity.
MINER: Final = 0
PORT: Final = 1
TRAIN: Final = 2
ADIT: Final = 3
DEVELOPMENTS: Final = ["miner", "port", "train", "adit"]
DEVELOPMENT_TIME: Final = [1, 2, 2, 3]
DEVELOPMENT_DRAIN: Final = [0, 1, 2, 1]
DEVELOPMENT_RULE: Final = ["TT-46", "TT-47", "TT-48", "TT-49"]
SUPPLY: Final = [[2, 2, 0, 1], [2, 2, 0, 1], [3, 2, 1, 1], [3, 2, 2, 1]]  # TT-21, by round


class Area:
    def __init__(
        self, id: str, coastal: bool, tin: int, copper: int, neighbours: list[int]
    ) -> None:
        self.id: Final = id
        self.coastal: Final = coastal
        self.tin: Final = tin
        self.copper: Final = copper
        self.neighbours: Final = neighbours
        # For drawing only.
        self.name = id
        self.name_ja = id
        self.centre: list[float] = []
        self.outline: list[list[float]] = []


class PriceTable:
    """TT-19. `tops` holds the highest total of every band but the last."""

    def __init__(self, prices: list[int], tops: list[int]) -> None:
        self.prices: Final = prices
        self.tops: Final = tops

    def price(self, total: int) -> int:
        for band, top in enumerate(self.tops):
            if total <= top:
                return self.prices[band]
        return self.prices[-1]


class Board:
    def __init__(
        self,
        areas: list[Area],
        dice: list[list[int]],
        price_tables: list[PriceTable],
        stacks: list[int],
        costs: list[int],
        points: list[list[int]],
        beyond: list[list[float]],
    ) -> None:
        self.areas: Final = areas
        self.dice: Final = dice
        self.price_tables: Final = price_tables
        self.stacks: Final = stacks
        """The stack of pumps that each round adds."""
        self.costs: Final = costs
        self.points: Final = points
        """By row of the investment table, cheapest first, and then by round."""
        self.beyond: Final = beyond
        self.everywhere: Final = list(range(len(areas)))
        self.coast: Final = [n for n, area in enumerate(areas) if area.coastal]
        self.stocked: Final = [n for n, area in enumerate(areas) if area.tin + area.copper > 0]
        throws = sorted([list(faces) for faces in product(*dice)])
        self.rolls: Final = [
            roll for n, roll in enumerate(throws) if not n or roll != throws[n - 1]
        ]
        """Every distinct result of the three dice: tin, copper and water."""
        self.every_roll: Final = list(range(len(self.rolls)))
        numbers = {tuple(roll): number for number, roll in enumerate(self.rolls)}
        self.throws: Final = [numbers[tuple(roll)] for roll in throws]
        """The result of each equally likely throw, as an index into `rolls`."""

    def most_money(self) -> int:
        """More than a player can ever hold: all the ore of six ideal mines, and pasties all day."""
        printed = max([area.tin + area.copper for area in self.areas])
        ore = MINES * (printed + max(self.dice[TIN]) + max(self.dice[COPPER])) + 4 * ROUNDS
        best_price = max([table.prices[-1] for table in self.price_tables])
        return STARTING_MONEY + ore * best_price + ROUNDS * MAX_TIME * PASTY_MONEY
