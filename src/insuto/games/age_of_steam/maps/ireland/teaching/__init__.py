"""How hints explain Deurbanization: whose delivery a cube is."""

from __future__ import annotations

from typing import NamedTuple

from insuto.games.age_of_steam.maps.ireland.deurbanizing import DECLINE, REMOVE
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.state import AgeOfSteamState
from insuto.games.age_of_steam.teaching.deliveries import paying_deliveries, stop_names
from insuto.games.age_of_steam.teaching.map_reasons import MapReasons
from insuto.games.age_of_steam.view.build_results import copy_of
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

RULE = "IE-10"


class Prospect(NamedTuple):
    """A cube that a seat could deliver with its engine as it is, and the income from that."""

    gain: int
    seat: int
    city: int
    colour: int


class IrelandReasons(MapReasons):
    def action(self, position: AgeOfSteamState, action: int) -> list[Event]:
        return [_best_to_take(position, "could-deny")]

    def choice(self, position: AgeOfSteamState, choice: int) -> list[Event]:
        if choice == DECLINE:
            return [reason("deurbanize-nothing", RULE), _best_to_take(position, "leaves-rival")]
        cube, map = choice - REMOVE, position.map
        city, colour = map.cube_stop[cube], map.cube_colour[cube]
        facts = [
            reason("own-cube", RULE, gain=each.gain)
            if each.seat == position.actor
            else reason("denies", RULE, seat=each.seat, gain=each.gain)
            for each in _prospects(position)
            if (each.city, each.colour) == (city, colour)
        ]
        if facts and position.cubes[cube] > 1:
            facts.append(reason("spare-cube", RULE))
        name = reason(
            "deurbanize", RULE, colour=map.colours[colour], line=stop_names(position, city)
        )
        return [name, *(facts or [reason("idle-cube", RULE)])]


def _prospects(position: Position) -> list[Prospect]:
    found = []
    for seat in position.order:
        theirs = copy_of(position)
        theirs.queue, theirs.actor = (seat,), seat
        ways = paying_deliveries(theirs)
        found += [Prospect(way.gains[seat], seat, *cube) for cube, way in ways.items()]
    return found


def _best_to_take(position: Position, key: str) -> Event:
    """The cube that would pay a rival most."""
    rivals = [each for each in _prospects(position) if each.seat != position.actor]
    if not rivals:
        return reason("nothing-to-deny", RULE)
    gain, seat, city, colour = max(rivals)
    line, name = stop_names(position, city), position.map.colours[colour]
    return reason(key, RULE, seat=seat, gain=gain, line=line, colour=name)
