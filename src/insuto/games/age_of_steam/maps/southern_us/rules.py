"""How Southern U.S. departs from the base game."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.rules.components import COLOURS, NONE, OWN_GOOD, reduction
from insuto.games.age_of_steam.rules.goods import DrawCube
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.move_table import MoveTable
from insuto.games.age_of_steam.rules.position import MAP_STEPS, ROLL, Position
from insuto.kernel.input.data_file import Node
from insuto.kernel.notation import Verb
from insuto.kernel.state import require
from insuto.kernel.steps import Decision

EXTRA_CUBE: Final = MAP_STEPS
GROWING_CITY: Final = "atlanta"
GROWING_ROUNDS: Final = 4  # SU-9
WAR_ROUND: Final = 4  # SU-10
MAX_COTTON: Final = 9
"""The most that a map file may put on one town."""


class ExtraCube(DrawCube):
    """SU-9."""

    def __init__(self, verb: Verb, city: int) -> None:
        super().__init__("extra-cube", verb, "SU-9")
        self.city: Final = city

    def make(self, position: Position, colour: int) -> None:
        position.bag[colour] -= 1
        position.add_cube(self.city, colour)
        if position.narrating:
            to = position.stop_id(self.city)
            position.emit("extra-cube", "SU-9", to=to, colour=COLOURS[colour])
        position.draw(ROLL)


@mypyc_attr(allow_interpreted_subclasses=True)
class SouthernUS(MapRules[Position]):
    def __init__(self, settings: Node) -> None:
        super().__init__(settings)
        self.own_good = "white"  # SU-3, SU-4, SU-7
        self.allows_also_accepts = True  # SU-5
        self.own_good_bonus = 1  # SU-6
        self.cotton: Final[list[int]] = []
        """By stop, the cotton that it starts with."""
        self.growing_city = NONE
        """Atlanta, on a board that has it."""

    def read_board(self, map: Map, hexes: list[Node], stops: list[Node]) -> None:
        for stop, entry in enumerate(stops):
            given = entry.get("starting_cotton")
            self.cotton.append(given.integer(0, MAX_COTTON) if given else 0)
            if stop < map.first_town and map.stops[stop].id == GROWING_CITY:
                self.growing_city = stop

    def set_up(self, position: Position) -> None:
        for stop, count in enumerate(self.cotton):
            position.add_cube(stop, OWN_GOOD, count)

    def add_steps(self, map: Map, moves: MoveTable) -> list[Decision[Any]]:
        return [ExtraCube(moves.cube, self.growing_city)]

    def parse(self, position: Position, words: list[str]) -> str:
        if words[:1] == ["ship"] and words[2:] == ["cotton"]:
            return f"ship {words[1]} {self.own_good}"
        return " ".join(words)

    def round_opened(self, position: Position) -> None:
        if position.narrating and position.round == WAR_ROUND:
            position.emit("war", "SU-10")

    def before_phase(self, position: Position, step: int) -> bool:
        if step != ROLL or position.round > GROWING_ROUNDS:
            return False
        if self.growing_city == NONE or not any(position.bag):  # SU-E6
            return False
        position.draw(EXTRA_CUBE)
        return True

    def narrate_delivery(self, position: Position, colour: int) -> None:
        if colour == OWN_GOOD:
            position.emit("cotton-bonus", "SU-6", seat=position.actor)

    def income_reduction(self, round: int, income: int) -> int:
        """SU-10."""
        return 2 * reduction(income) if round == WAR_ROUND else reduction(income)

    def audit(self, position: Position) -> None:
        for stop, most in enumerate(self.cotton):
            lying = position.cubes[position.map.cube_index(stop, OWN_GOOD)]
            shipped = int(position.held == (OWN_GOOD,) and position.route[:1] == (stop,))
            require(0 <= lying <= most - shipped, "cotton lies only where it began")
