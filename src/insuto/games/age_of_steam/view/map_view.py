"""What a map adds to the view and the previews. A map subclasses this in its `view.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.maps.folders import map_part
from insuto.games.age_of_steam.rules.network import Section
from insuto.games.age_of_steam.rules.position import Position

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


@mypyc_attr(allow_interpreted_subclasses=True)
class MapView:
    def fields(self, position: Position) -> types.MapFields:
        """The fields to add to the view."""
        return {}

    def preview(self, position: Position, choice: int) -> types.Preview:
        """The preview of a choice at one of the map's own steps."""
        return {}

    def add_forfeits(self, position: Position, forfeits: types.Forfeits) -> None:
        """Add what `MapRules.end_build_turn` would take from the builder as things stand."""


def lost_section(position: Position, section: Section, rule: str) -> types.LostSection:
    start, end = position.stop_id(section.anchor), position.map.name(section.hex)
    return {"start": start, "hex": end, "rule": rule}


def map_view(position: Position) -> MapView:
    found: MapView = map_part(position, "view", MapView)
    return found
