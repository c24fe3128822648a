"""Digging for ore."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import SHORT_TIME
from insuto.games.tinners_trail.rules.notation import FIRST_LOAD, LOADS
from insuto.games.tinners_trail.rules.position import Player, Position
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.events import Refusal


def dig_of(game: Position, move: int) -> tuple[int, int, int]:
    """The area, tin and copper of a dig."""
    choice = move - game.moves.dig.first
    tin, copper = LOADS[choice % len(LOADS)]
    return choice // len(LOADS), tin, copper


def list_digs(game: Position, player: Player, moves: list[int]) -> None:
    ground = game.ground
    for area, owner in enumerate(ground.owner):
        if owner == player.seat and ground.water[area] <= player.money:
            most = ground.capacity(area)
            if ground.water[area]:
                most = min(most, player.money // ground.water[area])
            for tin in range(min(most, ground.tin[area]) + 1):
                first = game.moves.dig.first + area * len(LOADS) + FIRST_LOAD[tin]
                for copper in range(0 if tin else 1, min(most - tin, ground.copper[area]) + 1):
                    moves.append(first + copper)


def why_not_dig(game: Position, player: Player, move: int) -> Refusal | None:
    area, tin, copper = dig_of(game, move)
    ground = game.ground
    cost = (tin + copper) * ground.water[area]
    if ground.owner[area] != player.seat:
        return Refusal("not-your-mine", "TT-37")
    if tin + copper == 0:
        return Refusal("dig-something", "TT-78")
    if tin > ground.tin[area] or copper > ground.copper[area]:
        return Refusal(
            "not-that-much-ore", "TT-39", tin=ground.tin[area], copper=ground.copper[area]
        )
    if tin + copper > ground.capacity(area):
        return Refusal("over-capacity", "TT-38", capacity=ground.capacity(area))
    if cost > player.money:
        return Refusal("cannot-pay-to-dig", "TT-40", need=cost, have=player.money)
    return None


def dig(game: Position, player: Player, move: int) -> None:
    """TT-39 to TT-41."""
    area, tin, copper = dig_of(game, move)
    ground = game.ground
    cost = (tin + copper) * ground.water[area]
    player.pay(cost)
    player.tin += tin
    player.copper += copper
    ground.tin[area] -= tin
    ground.copper[area] -= copper
    ground.water[area] += 1
    if game.narrating:
        name = game.area_id(area)
        game.emit(
            "dug",
            "TT-39",
            seat=player.seat,
            area=name,
            tin=tin,
            copper=copper,
            money=-cost,
            time=SHORT_TIME,
        )
    spend_time(game, player, SHORT_TIME)
    next_turn(game)
