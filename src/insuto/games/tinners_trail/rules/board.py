"""The map, the dice and the tables. Their figures come from a data file, as in `maps`."""

from __future__ import annotations

from itertools import product
from typing import Final

from mypy_extensions import i64

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    COPPER,
    MAX_TIME,
    MINES,
    ORES,
    PASTY_MONEY,
    ROUNDS,
    STARTING_MONEY,
    SUPPLY,
    TIN,
)
from insuto.kernel.bit_sets import bit_set
from insuto.kernel.snapshot import Names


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
    """One ore's prices (TT-19). `tops` holds the highest total of every band but the last."""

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
        """The outline of land that is not in the game, for drawing only."""
        self.area_names: Final = Names([area.id for area in areas])
        self.all_areas: Final = list(range(len(areas)))
        self.land: Final[i64] = bit_set(self.all_areas)
        self.coast: Final[i64] = bit_set([n for n, area in enumerate(areas) if area.coastal])
        """The sets of all the areas, and of those by the sea."""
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

    def max_money(self) -> int:
        """More than a player can ever hold: the ore of six ideal mines, and every pasty."""
        printed = max([area.tin + area.copper for area in self.areas])
        adits = sum([pieces[ADIT] for pieces in SUPPLY])
        ore = MINES * (printed + max(self.dice[TIN]) + max(self.dice[COPPER]))
        ore += adits * 2 * len(ORES)  # An adit adds a cube of each ore to two areas.
        best_price = max([table.prices[-1] for table in self.price_tables])
        return STARTING_MONEY + ore * best_price + ROUNDS * MAX_TIME * PASTY_MONEY
