"""What each legal move would cost and change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tinners_trail.rules.components import MAX_TIME, MINE_TIME
from insuto.games.tinners_trail.rules.position import BID, INVEST, PROSPECT, Position
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.games.tinners_trail.view.cautions import cautions
from insuto.games.tinners_trail.view.table_view import cubes_in

if TYPE_CHECKING:
    from insuto.games.tinners_trail.view import types


def preview(position: Position, move: int) -> types.Preview:
    """What a move costs and leaves, what it throws away, and each area that it would change."""
    move_table = position.moves
    if position.step == PROSPECT or move_table.drop.has(move):
        return {}
    if position.step == BID:
        return _winning(position, position.area)
    if move_table.auction.has(move):
        opening = _winning(position, move - move_table.auction.first)
        opening["least"] = 1
        opening["most"] = position.seats[position.actor].money
        return opening
    shown: types.Preview = {} if move_table.passing.has(move) else _result(position, move)
    if thrown_away := cautions(position, move):
        shown["cautions"] = thrown_away
    return shown


def _winning(position: Position, area: int) -> types.Preview:
    """TT-33, TT-40: what winning the auction would take, besides the bid."""
    player, ground = position.seats[position.actor], position.ground
    shown: types.Preview = {"time": MINE_TIME, "time_left": MAX_TIME - player.time - MINE_TIME}
    if ground.tin[area] + ground.copper[area]:
        shown["most_to_dig"] = player.money - ground.water[area]
    return shown


def _result(position: Position, move: int) -> types.Preview:
    after = position.clone()
    assert isinstance(after, Position)
    values: dict[str, Any] = after.narrate(move)[0].values
    player = after.seats[position.actor]
    shown: types.Preview = {}
    if "money" in values:
        shown["money"] = values["money"]
        shown["money_left"] = player.money
    if "time" in values:
        shown["time"] = values["time"]
        shown["time_left"] = MAX_TIME - player.time
    if "points" in values:
        shown["points"] = values["points"]
    if "worth" in values:
        shown["worth"] = values["worth"]
    if position.step != INVEST:
        shown["areas"] = {
            position.area_id(area): {
                "cubes": cubes_in(after, area),
                "capacity": after.ground.capacity(area),
                "changes": roll_changes(after, area) if after.ground.is_empty(area) else [0, 0, 0],
            }
            for area in _touched(position, after, values)
        }
    return shown


def _touched(position: Position, after: Position, values: dict[str, Any]) -> list[int]:
    """A move reaches only the areas that its event names, and a train's neighbours (TT-48)."""
    given = values.get("area", [])
    ids = [given] if isinstance(given, str) else given
    areas = position.board.areas
    reached = [number for number, area in enumerate(areas) if area.id in ids]
    if values.get("piece") == "train":
        reached = sorted(reached + areas[reached[0]].neighbours)
    return [
        area
        for area in reached
        if cubes_in(after, area) != cubes_in(position, area)
        or after.ground.built(area) != position.ground.built(area)
        or (
            position.ground.is_empty(area)
            and roll_changes(after, area) != roll_changes(position, area)
        )
    ]
