"""What Japan adds to the view."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from insuto.games.age_of_steam.maps.japan.rules import Japan
from insuto.games.age_of_steam.maps.japan.water import HALF_WATER
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tiles import EDGES
from insuto.games.age_of_steam.view.map_view import MapView

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


class JapanView(MapView):
    def fields(self, position: Position) -> types.MapFields:
        map, wet = position.map, cast(Japan, position.map_rules).water.wet
        halves = [hex for hex, terrain in enumerate(map.terrain) if terrain == HALF_WATER]
        return {"water_edges": {map.name(hex): EDGES[wet[hex]].copy() for hex in halves}}
