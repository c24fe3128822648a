"""Rolling the three dice."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.position import Position
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Draw


class Roll(Draw[Position]):
    """TT-7: the three dice, always rolled together."""

    def bag(self, position: Position) -> list[int]:
        return position.board.throws

    def choices(self, position: Position) -> list[int]:
        return position.board.every_roll.copy()

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        return None  # Only rolls that the dice can show have a move.


def emit_contents(
    position: Position, key: str, rule: str, dice: list[int], changes: list[int]
) -> None:
    """Report a roll for `position.area`, with what was added to each die."""
    area, ground = position.area, position.ground
    cubes = [ground.tin[area], ground.copper[area], ground.water[area]]
    position.emit(
        key, rule, area=position.area_id(area), dice=dice.copy(), changes=changes, cubes=cubes
    )
