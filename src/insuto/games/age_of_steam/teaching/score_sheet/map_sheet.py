"""What a map adds to the score sheet and to the shares calculator."""

from __future__ import annotations

from insuto.games.age_of_steam.maps.folders import map_part
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import LOCOMOTIVE
from insuto.games.age_of_steam.rules.position import Position
from insuto.kernel.events import Event
from insuto.kernel.input.form import Entries, Field


class MapSheet:
    """The base game. A map subclasses this in `score_sheet/__init__.py`, in its own folder."""

    def score_fields(self, position: Position) -> list[Field]:
        """The fields for whatever `MapRules.add_points` reads."""
        return []

    def lay_out(self, position: Position, company: Company, entries: Entries) -> None:
        """Put a company's entries in those fields into the position."""

    def has_auction(self) -> bool:
        return True

    def engine_steps(self, position: Position) -> int:
        """The most levels that an engine can gain in a round (AS-24, AS-45)."""
        rules = position.map_rules
        return 2 if LOCOMOTIVE in rules.actions and rules.locomotive_raises_engine else 1

    def plan_fields(self, position: Position) -> list[Field]:
        """The fields that `cash_after_building` reads."""
        return []

    def cash_after_building(self, position: Position, entries: Entries) -> list[tuple[Event, int]]:
        """Money that comes too late to pay for track, but in time for the expenses."""
        return []

    def plan_notes(self, entries: Entries) -> None:
        """Note what a player should bear in mind when planning a round on this map."""


def map_sheet(position: Position) -> MapSheet:
    sheet: MapSheet = map_part(position, "score_sheet", MapSheet)
    return sheet
