"""What Southern U.S. adds to the view."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from insuto.games.age_of_steam.maps.southern_us.rules import GROWING_ROUNDS, WAR_ROUND, SouthernUS
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.view.map_view import MapView

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


class SouthernUSView(MapView):
    def fields(self, position: Position) -> types.MapFields:
        fields: types.MapFields = {"war_round": WAR_ROUND}
        city = cast(SouthernUS, position.map_rules).growing_city
        if city != NONE:
            fields["extra_cube"] = {"city": position.stop_id(city), "last_round": GROWING_ROUNDS}
        return fields
