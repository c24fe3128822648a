"""Digging for ore."""

from __future__ import annotations

from mypy_extensions import i64

from insuto.games.tinners_trail.rules.components import SHORT_TIME
from insuto.games.tinners_trail.rules.move_table import digs_within
from insuto.games.tinners_trail.rules.position import Player, Position
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.bit_sets import lowest
from insuto.kernel.events import Refusal
from insuto.kernel.move_runs import Runs


def offer_digs(position: Position, player: Player, runs: Runs) -> None:
    ground, areas = position.ground, player.areas
    money: i64 = player.money
    while areas and runs.wants_more:
        area = lowest(areas)
        areas &= areas - 1
        water: i64 = ground.water[area]
        tin: i64 = ground.tin[area]
        copper: i64 = ground.copper[area]
        if water <= money and tin + copper:
            most: i64 = ground.capacity(area)
            if most * water > money:
                most = money // water
            runs.add(position.moves.dig_move(area, 0, 0), digs_within(most, tin, copper))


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
