"""Warns of what a map file holds that play would leave out."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.maps.folders import namesake, open_map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.data_file import Node

NOTES: Final = "about caveats comment credit note notes reconstructed source".split()
"""Keys for people to read, which may stand in any table."""
NOTES_WITHIN: Final = {
    "": ["id"],
    "geometry": ["centre_for_radius_1", "coordinates", "edge_compass", "edge_numbering"],
}
MAX_WARNINGS: Final = 20


def unused_keys(file: Node) -> list[Problem]:
    """A warning for each key, however many entries of a list have it."""
    has_base_rules = type(open_map(file).map_rules) is MapRules
    places: dict[tuple[str, str], list[str]] = {}
    for within, key, table in file.unread():
        if key not in NOTES and key not in NOTES_WITHIN.get(within, []):
            places.setdefault((within, key), []).append(table.place)
    found = [_warning(key, where) for (_, key), where in places.items()]
    if len(found) > MAX_WARNINGS:
        found = [*found[:MAX_WARNINGS], Problem("map-more-unused", count=len(found) - MAX_WARNINGS)]
    if has_base_rules and (id := namesake(file)):
        found.append(Problem("map-base-rules", given=id))
    return found


def _warning(key: str, places: list[str]) -> Problem:
    if not places[0]:
        return Problem("map-unused-key", given=quote(key))
    return Problem("map-unused-key-at", given=quote(key), place=places[0], count=len(places) - 1)
