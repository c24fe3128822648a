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
from insuto.games.age_of_steam.view.map_view import MapView, lost_section
from insuto.games.age_of_steam.view.table_view import link_view, piece_views

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


class SouthernChinaView(MapView):
    def fields(self, position: Position) -> types.MapFields:
        china = cast(SouthernChina, position.map_rules)
        return {"discs": china.discs, "port_closes": china.closing_round(position)}

    def add_forfeits(self, position: Position, forfeits: types.Forfeits) -> None:
        """SC-16, SC-17."""
        network, seat = position.network, position.actor
        extended = [section for section in network.sections_of(seat) if section.build]
        latest = max([section.build for section in extended], default=0)
        older = [section for section in extended if section.build < latest]
        forfeits["sections"] += [lost_section(position, section, "SC-16") for section in older]
        if len(extended) - len(older) > 1:
            forfeits["keep_one_of"] = len(extended) - len(older)
        lines = len(network.links_of(seat)) + min(1, len(extended))
        forfeits["links"] = max(0, lines - position.map_rules.discs)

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
