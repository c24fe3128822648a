"""JP-3 to JP-7: which track a water or half-water hex takes."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import TERRAINS, figure
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.packing import ALL_EDGES, BIT, EDGE_COUNT, side
from insuto.games.age_of_steam.rules.tiles import EDGES, OPPOSITE, Layout
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node

WATER: Final = len(TERRAINS)
HALF_WATER: Final = WATER + 1
_figure: Final = figure.needing("map=japan")
WATER_PATH_COST: Final = _figure("japan.water_path.cost", 6, 2, 20)
LAND_PATH_COST: Final = _figure("japan.land_path.cost", 3, 2, 20)
SHARP_CURVES: Final = [BIT[edge] | BIT[(edge + 1) % EDGE_COUNT] for edge in range(EDGE_COUNT)]

NOT_A_CROSSING: Final = Refusal("water-one-path", "JP-4")
CROSSING_MISSES_LAND: Final = Refusal("water-faces-land", "JP-4")
BOTH_ENDS_WET: Final = Refusal("half-water-both-wet", "JP-5")
SHARP_WATER_PATH: Final = Refusal("half-water-sharp", "JP-5")
PATH_MISSES_LAND: Final = Refusal("water-faces-land", "JP-5")
FIRST_NOT_SIMPLE: Final = Refusal("half-water-simple-first", "JP-6")
TWO_OF_A_KIND: Final = Refusal("half-water-one-of-each", "JP-6")
REDIRECTED: Final = Refusal("half-water-no-redirecting", "JP-7")


class Water:
    """The wet edges of a map."""

    def __init__(self) -> None:
        self.wet: Final[list[int]] = []
        """By hex, the set of its wet edges."""
        self.facing_water: Final[list[int]] = []
        """By hex, the set of edges beyond which there is no land (JP-E3)."""

    def read(self, map: Map, hexes: list[Node]) -> None:
        for hex, entry in enumerate(hexes):
            wet = ALL_EDGES if map.terrain[hex] == WATER else 0
            if map.terrain[hex] == HALF_WATER:
                for listed in entry.required("water_edges").items(1, EDGE_COUNT - 1):
                    wet |= BIT[listed.integer(0, EDGE_COUNT - 1)]
            self.wet.append(wet)
        for hex in range(len(hexes)):
            facing = map.closed[hex]
            for edge in EDGES[ALL_EDGES - facing]:
                if self.wet[map.beyond[side(hex, edge)]] & BIT[OPPOSITE[edge]]:
                    facing |= BIT[edge]
            self.facing_water.append(facing)

    def cost(self, hex: int, layout: Layout, old: Layout | None) -> int:
        """JP-3, JP-5, JP-6: the price of the path that is laid or added."""
        added = layout.edges if old is None else layout.edges & ~old.edges
        return WATER_PATH_COST if added & self.wet[hex] else LAND_PATH_COST

    def crossing_refusal(self, hex: int, layout: Layout) -> Refusal | None:
        """JP-4."""
        if layout.second or layout.first in SHARP_CURVES:
            return NOT_A_CROSSING
        return CROSSING_MISSES_LAND if layout.edges & self.facing_water[hex] else None

    def half_water_refusal(self, hex: int, layout: Layout, old: Layout | None) -> Refusal | None:
        """JP-5 to JP-7."""
        if old is None and layout.second:
            return FIRST_NOT_SIMPLE
        if old is not None and any([path not in layout.pieces for path in old.pieces]):
            return REDIRECTED
        wet = self.wet[hex]
        for path in layout.pieces:
            if path & wet == path:
                return BOTH_ENDS_WET
            if path & wet and path in SHARP_CURVES:
                return SHARP_WATER_PATH
            if path & wet & self.facing_water[hex]:
                return PATH_MISSES_LAND
        if layout.second and (layout.first & wet == 0) == (layout.second & wet == 0):
            return TWO_OF_A_KIND
        return None
