"""Digging for ore."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import SHORT_TIME
from insuto.games.tinners_trail.rules.position import Player, Position
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.events import Refusal


def list_digs(position: Position, player: Player, moves: list[int]) -> None:
    ground = position.ground
    for area, owner in enumerate(ground.owner):
        if owner == player.seat and ground.water[area] <= player.money:
            most = ground.capacity(area)
            if ground.water[area]:
                most = min(most, player.money // ground.water[area])
            for tin in range(min(most, ground.tin[area]) + 1):
                first = position.moves.dig_move(area, tin, 0)
                for copper in range(0 if tin else 1, min(most - tin, ground.copper[area]) + 1):
                    moves.append(first + copper)


def why_not_dig(position: Position, player: Player, move: int) -> Refusal | None:
    area, tin, copper = position.moves.dig_of(move)
    ground = position.ground
    cost = (tin + copper) * ground.water[area]
    if ground.owner[area] != player.seat:
        return Refusal("not-your-mine", "TT-37")
    if tin + copper == 0:
        return Refusal("dig-something", "TT-78")
    if ground.tin[area] + ground.copper[area] == 0:
        return Refusal("worked-out", "TT-39")
    if tin > ground.tin[area] or copper > ground.copper[area]:
        return Refusal(
            "not-that-much-ore", "TT-39", tin=ground.tin[area], copper=ground.copper[area]
        )
    if tin + copper > ground.capacity(area):
        return Refusal("over-capacity", "TT-38", capacity=ground.capacity(area))
    if cost > player.money:
        return Refusal("cannot-pay-to-dig", "TT-40", need=cost, have=player.money)
    return None


def dig(position: Position, player: Player, move: int) -> None:
    """TT-39 to TT-41."""
    area, tin, copper = position.moves.dig_of(move)
    ground = position.ground
    cost = (tin + copper) * ground.water[area]
    player.pay(cost)
    player.tin += tin
    player.copper += copper
    ground.tin[area] -= tin
    ground.copper[area] -= copper
    ground.water[area] += 1
    if position.narrating:
        name = position.area_id(area)
        position.emit(
            "dug",
            "TT-39",
            seat=player.seat,
            area=name,
            tin=tin,
            copper=copper,
            money=-cost,
            worth=ore_worth(position, tin, copper),
            time=SHORT_TIME,
        )
    spend_time(position, player, SHORT_TIME)
    next_turn(position)
