"""How Fenland departs from the base game."""

from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tiles import Layout
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node


class Fenland(MapRules[Position]):
    def __init__(self, settings: Node) -> None:
        super().__init__(settings)
        self.marsh = len(self.terrain_names)
        self.terrain_names.append("marsh")
        self.marsh_cost = settings.required("marsh_cost").integer(2, 20)

    def rounds(self, players: int) -> int:
        """FN-1."""
        return 5

    def tile_cost(self, map: Map, hex: int, layout: Layout, old: Layout | None) -> int:
        """FN-2."""
        if map.terrain[hex] == self.marsh and old is None:
            return self.marsh_cost
        return super().tile_cost(map, hex, layout, old)

    def limits_tiles(self, map: Map, hex: int) -> bool:
        return map.terrain[hex] == self.marsh

    def tile_refusal(
        self, map: Map, hex: int, layout: Layout, old: Layout | None
    ) -> Refusal | None:
        return Refusal("marsh-one-path", "FN-3") if layout.second else None
