"""How Ireland departs from the base game."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.maps.ireland.deurbanizing import (
    DEURBANIZATION,
    DEURBANIZE,
    Deurbanize,
    choice_names,
)
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import COLUMNS, LOCOMOTIVE, ROUNDS, URBANIZATION
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.move_table import MoveTable
from insuto.games.age_of_steam.rules.position import MOVE, Position
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node
from insuto.kernel.steps import Decision

LAST_COLUMN: Final = "dark-2"  # IE-3


def is_temporary(position: Position) -> bool:
    """Whether the option makes Locomotive lend a link, in place of IE-11."""
    return position.setup.options["locomotive"] == "temporary"


@mypyc_attr(allow_interpreted_subclasses=True)
class Ireland(MapRules[Position]):
    def __init__(self, settings: Node) -> None:
        super().__init__(settings)
        self.display_columns = COLUMNS.index(LAST_COLUMN) + 1
        self.allows_brown_cities = True  # IE-4
        self.allows_also_accepts = True  # IE-5
        self.special_link_rule = "IE-6"
        self.special_link_each = True  # IE-7
        self.actions.remove(URBANIZATION)  # IE-9
        self.action_names.append("deurbanization")  # IE-10
        self.actions.append(DEURBANIZATION)
        self.locomotive_raises_engine = False  # IE-11

    def rounds(self, players: int) -> int:
        """IE-1."""
        return ROUNDS[players] - 1

    def add_steps(self, map: Map, moves: MoveTable) -> list[Decision[Any]]:
        return [Deurbanize("deurbanize", moves.verb("deurbanize", choice_names(map)), "IE-10")]

    def before_phase(self, position: Position, step: int) -> bool:
        if step == MOVE:
            for company in position.companies:
                if company.action == DEURBANIZATION:
                    position.queue = (company.seat,)
                    position.ask(DEURBANIZE)
                    return True
        return False

    def missing_action(self) -> Refusal:
        return Refusal("no-urbanization", "IE-9")

    def missing_column(self) -> Refusal:
        return Refusal("column-unused", "IE-3")

    def special_link_limit(self) -> Refusal:
        return Refusal("one-sea-link", "IE-7")

    def effect(self, position: Position, action: int) -> str:
        if action != LOCOMOTIVE:
            return self.action_names[action]
        return "locomotive-temporary" if is_temporary(position) else "locomotive-twice"

    def reach(self, position: Position, company: Company) -> int:
        lent = company.action == LOCOMOTIVE and is_temporary(position)
        return company.engine + 1 if lent else company.engine

    def improves_again(self, position: Position, company: Company) -> bool:
        """IE-11."""
        return company.action == LOCOMOTIVE and not is_temporary(position)
