"""How Japan departs from the base game."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.maps.japan.water import HALF_WATER, WATER, Water
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import LOCOMOTIVE, URBANIZATION
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tiles import Layout
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node

EFFECTS: Final = {LOCOMOTIVE: "locomotive-temporary", URBANIZATION: "urbanization-build"}


@mypyc_attr(allow_interpreted_subclasses=True)
class Japan(MapRules[Position]):
    def __init__(self, settings: Node) -> None:
        super().__init__(settings)
        self.terrain_names.extend(["water", "half-water"])  # JP-3, JP-5
        self.locomotive_raises_engine = False  # JP-8
        self.urbanizing_is_a_build = True  # JP-9
        self.water: Final = Water()

    def read_board(self, map: Map, hexes: list[Node], stops: list[Node]) -> None:
        self.water.read(map, hexes)

    def effect(self, position: Position, action: int) -> str:
        return EFFECTS.get(action, self.action_names[action])

    def tile_cost(self, map: Map, hex: int, layout: Layout, old: Layout | None) -> int:
        if not self.water.wet[hex] or (old is None and map.printed_cost[hex]):
            return super().tile_cost(map, hex, layout, old)
        return self.water.cost(hex, layout, old)

    def cost_rule(self, map: Map, hex: int, replacing: bool) -> str:
        if map.terrain[hex] == HALF_WATER:
            return "JP-6" if replacing else "JP-5"
        return "JP-3" if map.terrain[hex] == WATER else super().cost_rule(map, hex, replacing)

    def limits_tiles(self, map: Map, hex: int) -> bool:
        return self.water.wet[hex] != 0

    def tile_refusal(
        self, map: Map, hex: int, layout: Layout, old: Layout | None
    ) -> Refusal | None:
        if map.terrain[hex] == WATER:
            return self.water.crossing_refusal(hex, layout)
        return self.water.half_water_refusal(hex, layout, old)

    def no_build_to_urbanize(self) -> Refusal:
        return Refusal("urbanize-needs-build", "JP-9")

    def reach(self, position: Position, company: Company) -> int:
        """JP-8."""
        return company.engine + 1 if company.action == LOCOMOTIVE else company.engine
