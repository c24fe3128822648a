"""What a legal move would throw away. Each caution is the message `caution-KEY` with its values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from insuto.games.tinners_trail.rules.components import COPPER, CUBES, MAX_TIME, ROUNDS, TIN
from insuto.games.tinners_trail.rules.digging import why_not_dig
from insuto.games.tinners_trail.rules.position import INVEST, NOBODY, PUMP, Position
from insuto.games.tinners_trail.rules.sale import ore_worth

if TYPE_CHECKING:
    from insuto.games.tinners_trail.view import types


def cautions(position: Position, move: int) -> list[types.Caution]:
    move_table = position.moves
    if position.step == INVEST:
        return _investing(position, move - move_table.invest.first)
    if position.step == PUMP:
        stops = move - move_table.pump.first == move_table.area_count
        if stops and any(position.ground.water):
            return [_caution("pumps", {"count": position.pumps})]
    elif move_table.passing.has(move):
        return _passing(position)
    elif move_table.dig.has(move):
        return _digging(position, move)
    elif move_table.developments[0].first <= move < move_table.adit.first:
        owner = position.ground.owner[move_table.development_of(move)[1]]
        if owner not in (NOBODY, position.actor):
            return [_caution("rival", {"seat": owner})]  # TT-82
    return []


def _caution(key: str, values: dict[str, int]) -> types.Caution:
    return {"key": key, "values": values}


def _passing(position: Position) -> list[types.Caution]:
    """TT-54."""
    time = MAX_TIME - position.seats[position.actor].time
    if position.last_action_taken or time == 0:
        return []
    profit = 0
    for move in position.legal_moves():
        if position.moves.dig.has(move):
            profit = max(profit, _profit(position, move))
    if profit:
        return [_caution("time-and-ore", {"count": time, "money": profit})]
    return [_caution("time", {"count": time})]


def _profit(position: Position, dig: int) -> int:
    area, tin, copper = position.moves.dig_of(dig)
    return ore_worth(position, tin, copper) - (tin + copper) * position.ground.water[area]


def _digging(position: Position, move: int) -> list[types.Caution]:
    """TT-78 allows a dig at a loss, and one that leaves capacity unused."""
    profit = _profit(position, move)
    if profit < 0:
        return [_caution("loss", {"money": -profit})]
    area, tin, copper = position.moves.dig_of(move)
    spare = position.ground.capacity(area) - tin - copper
    for ore in [TIN, COPPER] if spare else []:
        larger = position.moves.dig_move(area, tin + (ore == TIN), copper + (ore == COPPER))
        allowed = why_not_dig(position, position.seats[position.actor], larger) is None
        if allowed and _profit(position, larger) > profit:
            return [_caution("capacity", {"count": spare})]
    return []


def _investing(position: Position, row: int) -> list[types.Caution]:
    """TT-60, TT-62, TT-66."""
    player, board = position.seats[position.actor], position.board
    rows = [move - position.moves.invest.first for move in position.legal_moves()[:-1]]
    if not rows:
        return []
    best = max([board.points[each][position.round] for each in rows])
    last_round = position.round + 1 == ROUNDS
    if row == len(board.costs):
        key = "money-at-end" if last_round else "money"
        return [_caution(key, {"money": player.money, "points": best})]
    settles_for_less = board.points[row][position.round] < best
    if len(player.investments) == CUBES - 1 and (settles_for_less or not last_round):
        return [_caution("last-cube", {})]
    return []
