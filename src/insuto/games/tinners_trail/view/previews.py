"""What each legal move would cost and change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tinners_trail.rules.position import (
    BID,
    INVEST,
    PROSPECT,
    Position,
)
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.view.table_view import cubes_in

if TYPE_CHECKING:
    from insuto.games.tinners_trail.view import types


def preview(position: Position, move: int) -> types.Preview:
    """What a move costs, and the cubes and capacity of each area that it would change."""
    move_table = position.moves
    if position.step in (BID, PROSPECT) or move_table.passing.has(move):
        return {}
    if move_table.auction.has(move):
        return {"least": 1, "most": position.seats[position.actor].money}
    after = position.clone()
    assert isinstance(after, Position)
    values: dict[str, Any] = after.narrate(move)[0].values
    shown: types.Preview = {}
    if "money" in values:
        shown["money"] = values["money"]
    if "time" in values:
        shown["time"] = values["time"]
    if "points" in values:
        shown["points"] = values["points"]
    if position.step != INVEST:
        shown["areas"] = {
            position.area_id(area): {
                "cubes": cubes_in(after, area),
                "capacity": after.ground.capacity(area),
                "changes": roll_changes(after, area) if after.ground.is_empty(area) else [0, 0, 0],
            }
            for area in _touched(position, after)
        }
    if move_table.dig.has(move):
        _, tin, copper = position.moves.dig_of(move)
        shown["worth"] = ore_worth(position, tin, copper)
    return shown


def _touched(position: Position, after: Position) -> list[int]:
    return [
        area
        for area in range(len(position.board.areas))
        if cubes_in(after, area) != cubes_in(position, area)
        or after.ground.built[area] != position.ground.built[area]
        or (
            position.ground.is_empty(area)
            and roll_changes(after, area) != roll_changes(position, area)
        )
    ]
