"""Setting up: the first turn order, and the ore and water in the stocked areas."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import COPPER, TIN, WATER
from insuto.games.tinners_trail.rules.dice import Roll, emit_contents
from insuto.games.tinners_trail.rules.position import NOWHERE, STOCK, Position
from insuto.games.tinners_trail.rules.prices import begin_round
from insuto.kernel.steps import Draw


class DrawOrder(Draw[Position]):
    """TT-14."""

    def bag(self, position: Position) -> list[int]:
        return [seat for seat in range(position.players) if seat not in position.order]

    def make(self, position: Position, choice: int) -> None:
        position.order += (choice,)
        if position.narrating:
            position.emit("ordered", "TT-14", seat=choice, order=len(position.order))
        if len(position.order) == position.players:
            _stock_next(position)


class Stock(Roll):
    """TT-15."""

    def make(self, position: Position, choice: int) -> None:
        area, dice, ground = position.area, position.board.rolls[choice], position.ground
        printed = position.board.areas[area]
        ground.add_ore(area, printed.tin + dice[TIN], printed.copper + dice[COPPER])
        ground.water[area] = dice[WATER]
        if position.narrating:
            emit_contents(position, "stocked", "TT-15", dice, [printed.tin, printed.copper, 0])
        _stock_next(position)


def _stock_next(position: Position) -> None:
    """Cubes mark the areas that are done, since a saved game's board may have been reordered."""
    for area in position.board.stocked:
        if position.ground.has_no_cubes(area):
            position.area = area
            position.draw(STOCK)
            return
    position.area = NOWHERE
    begin_round(position)
