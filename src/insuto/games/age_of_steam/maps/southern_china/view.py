"""What Southern China adds to the view and the previews."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from insuto.games.age_of_steam.maps.southern_china.nationalising import (
    KEEP,
    chosen_link,
    section_at,
)
from insuto.games.age_of_steam.maps.southern_china.rules import SouthernChina
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.view.map_view import MapView
from insuto.games.age_of_steam.view.table_view import link_view, piece_views

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


class SouthernChinaView(MapView):
    def fields(self, position: Position) -> types.MapFields:
        china = cast(SouthernChina, position.map_rules)
        return {"discs": china.discs, "port_closes": china.closing_round(position)}

    def preview(self, position: Position, choice: int) -> types.Preview:
        if position.step == KEEP:
            return {"pieces": piece_views(position, section_at(position, choice).pieces)}
        china, link = cast(SouthernChina, position.map_rules), chosen_link(position, choice)
        size = link.size(position.map)
        return {
            "link": link_view(position, link),
            "cash": size * china.cash_per_piece,
            "tokens": 1,
            "points": china.token_points - size,
        }
