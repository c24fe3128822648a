"""How hints explain what only one map has. A map subclasses this in its `teaching` package."""

from __future__ import annotations

from insuto.games.age_of_steam.maps.folders import map_part
from insuto.games.age_of_steam.state import AgeOfSteamState
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import unexplained


class MapReasons:
    def action(self, position: AgeOfSteamState, action: int) -> list[Event]:
        """Facts about one of the map's own actions, beyond its name and its effect."""
        return []

    def choice(self, position: AgeOfSteamState, choice: int) -> list[Event]:
        """The name of a choice at one of the map's own steps, and then facts about it."""
        return unexplained(position, position.pending().first + choice)


def map_reasons(position: AgeOfSteamState) -> MapReasons:
    found: MapReasons = map_part(position, "teaching", MapReasons)
    return found
