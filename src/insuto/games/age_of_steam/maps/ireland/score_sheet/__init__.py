"""Locomotive in the shares calculator."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.teaching.score_sheet.map_sheet import MapSheet


class IrelandSheet(MapSheet):
    def engine_steps(self, position: Position) -> int:
        """IE-11."""
        return 2
