"""What New England adds to the view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from insuto.games.age_of_steam.maps.new_england.rules import STARTER_IS_FIRST
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.view.map_view import MapView

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


class NewEnglandView(MapView):
    def fields(self, position: Position) -> types.MapFields:
        """NE-3. A bankruptcy ends the game, and takes its seat out of the order."""
        if len(position.order) < position.players:
            return {"first_players": []}
        first, second = position.order[0], position.order[1]
        now = STARTER_IS_FIRST[position.round - 1]
        return {"first_players": [first if each == now else second for each in STARTER_IS_FIRST]}
