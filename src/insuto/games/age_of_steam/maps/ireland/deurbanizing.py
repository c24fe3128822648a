"""IE-10: taking a cube off a city between building and moving."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import ACTIONS, COLOUR_COUNT, COLOURS
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.position import MAP_STEPS, Position
from insuto.games.age_of_steam.rules.shipping import begin_shipping
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

DEURBANIZATION: Final = len(ACTIONS)
DEURBANIZE: Final = MAP_STEPS
DECLINE: Final = 0
REMOVE: Final = 1
"""A cube's choice is this plus its place in `Position.cubes`."""


def choice_names(map: Map) -> list[str]:
    cities = map.stops[: map.first_town]
    return ["nothing"] + [f"{city.id} {colour}" for city in cities for colour in COLOURS]


class Deurbanize(Decision[Position]):
    def choices(self, position: Position) -> list[int]:
        cubes = range(position.map.first_town * COLOUR_COUNT)
        return [DECLINE] + [REMOVE + cube for cube in cubes if position.cubes[cube]]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice == DECLINE or position.cubes[choice - REMOVE]:
            return None
        colour = position.map.cube_colour[choice - REMOVE]
        return Refusal("no-such-cube", "IE-10", colour=COLOURS[colour])

    def make(self, position: Position, choice: int) -> None:
        if choice != DECLINE:
            cube, map = choice - REMOVE, position.map
            position.cubes[cube] -= 1
            position.bag[map.cube_colour[cube]] += 1
            if position.narrating:
                start, name = position.stop_id(map.cube_stop[cube]), COLOURS[map.cube_colour[cube]]
                position.emit("deurbanized", "IE-10", seat=position.actor, start=start, colour=name)
        elif position.narrating:
            position.emit("deurbanized-nothing", "IE-10", seat=position.actor)
        begin_shipping(position)
