"""How New England departs from the base game."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.maps.new_england import finishing
from insuto.games.age_of_steam.rules.actions import begin_actions
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import FIRST_MOVE, TURN_ORDER, figure
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.position import BID, BUILD, LAY, Position
from insuto.games.age_of_steam.rules.tiles import Layout
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node
from insuto.kernel.state import require

STARTER_IS_FIRST: Final = [True, False, True, False, False, True, False, True]
"""NE-3: by round from the first, whether the player who began the game is first."""
_figure: Final = figure.needing("map=new-england")
DOLLARS_A_POINT: Final = _figure("new_england.dollars_a_point", 20, 1, 100)  # NE-7


@mypyc_attr(allow_interpreted_subclasses=True)
class NewEngland(MapRules[Position]):
    def __init__(self, settings: Node) -> None:
        super().__init__(settings)
        self.min_players = 2  # NE-1
        self.max_players = 2
        self.actions.remove(TURN_ORDER)  # NE-4
        self.whole_links = True  # NE-5
        self.move_turns = 3  # NE-6

    def rounds(self, players: int) -> int:
        """NE-1."""
        return len(STARTER_IS_FIRST)

    def round_opened(self, position: Position) -> None:
        """NE-3."""
        if position.round == 1:
            return
        if STARTER_IS_FIRST[position.round - 1] != STARTER_IS_FIRST[position.round - 2]:
            position.order = position.order[::-1]
        if position.narrating:
            position.emit("goes-first", "NE-3", seat=position.order[0])

    def before_phase(self, position: Position, step: int) -> bool:
        if step == BID:  # NE-3
            begin_actions(position)
        return step == BID

    def missing_action(self) -> Refusal:
        return Refusal("no-turn-order", "NE-4")

    def effect(self, position: Position, action: int) -> str:
        return "first-move-thrice" if action == FIRST_MOVE else self.action_names[action]

    def allows_tile(self, position: Position, hex: int, layout: Layout) -> bool:
        return finishing.can_finish_after(position, hex, layout)

    def can_finish(self, position: Position) -> bool:
        return finishing.can_finish(position)

    def section_refusal(self, ending: bool) -> Refusal:
        return Refusal("finish-first", "NE-5") if ending else Refusal("unfinishable", "NE-5")

    def add_points(self, position: Position, company: Company, points: dict[str, int]) -> None:
        """NE-7."""
        points["cash"] = company.cash // DOLLARS_A_POINT

    def audit(self, position: Position) -> None:
        for section in position.network.sections:
            building = position.step in (BUILD, LAY) and section.owner == position.actor
            require(building, "only the builder has unfinished track")
