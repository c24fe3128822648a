"""The moves that the expert skips, because they gain it nothing or leave it no money to dig."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules.auction import DROP
from insuto.games.tinners_trail.rules.components import (
    ADIT,
    DEVELOPMENT_DRAIN,
    DEVELOPMENT_TIME,
    MINE_TIME,
    ROUNDS,
    SHORT_TIME,
    TRAIN,
)
from insuto.games.tinners_trail.rules.position import ACT, BID, INVEST, PUMP, Position
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.rules.time_track import is_last_player

DIGGING_MONEY: Final = 6
"""The pounds to keep from the auctions, in cash or in dug ore: two cubes at the usual water."""
SAME_PLAN: Final = 0.1
"""Investments that are rated this close lead to the same boxes, in another order."""


def wasted(position: Position, moves: list[int], ratings: list[float]) -> list[int]:
    first = position.pending().first
    if position.step == ACT:
        return [move for move in moves if is_useless(position, move)]
    if position.step == BID:
        return [
            move
            for move in moves
            if move - first != DROP and leaves_too_little(position, move - first)
        ]
    if position.step == PUMP:
        stop = first + len(position.board.areas)
        return [
            move for move in moves if move != stop and not _needs_draining(position, move - first)
        ]
    # In the last round the trials reach the final scores, so they know when the order matters.
    if position.step == INVEST and position.round < ROUNDS - 1:
        return _small_boxes_first(moves[:-1], ratings)
    return []


def is_useless(position: Position, move: int) -> bool:
    move_table = position.moves
    if move_table.auction.has(move):
        return leaves_too_little(position, 1) or _too_late(position, MINE_TIME)
    if move < move_table.adit.first:
        kind, area = position.moves.development_of(move)
        return _too_late(position, DEVELOPMENT_TIME[kind]) or not _helps(position, kind, area)
    if move_table.adit.has(move):
        return _too_late(position, DEVELOPMENT_TIME[ADIT])
    if move_table.pumps.has(move):
        wet = [area for area in position.board.all_areas if _needs_draining(position, area)]
        return _too_late(position, SHORT_TIME) or not wet
    return False


def leaves_too_little(position: Position, price: int) -> bool:
    """Whether paying this for a mine leaves too little to dig with, now and in the next round."""
    player = position.seats[position.actor]
    means = player.money + ore_worth(position, player.tin, player.copper)
    return position.round < ROUNDS - 1 and means - price < DIGGING_MONEY


def _too_late(position: Position, time: int) -> bool:
    """Whether the game would end before the actor could dig again."""
    no_time = not position.seats[position.actor].has_time(time + SHORT_TIME)
    return position.round == ROUNDS - 1 and (no_time or is_last_player(position))


def _helps(position: Position, kind: int, area: int) -> bool:
    """Whether a miner, port or train makes some dig of the actor's larger or cheaper."""
    if _own_ore(position, area) > position.ground.capacity(area):
        return True
    drained = [area] if DEVELOPMENT_DRAIN[kind] else []
    if kind == TRAIN:
        drained += position.board.areas[area].neighbours
    return any(_needs_draining(position, each) for each in drained)


def _own_ore(position: Position, area: int) -> int:
    ground = position.ground
    return ground.tin[area] + ground.copper[area] if ground.owner[area] == position.actor else 0


def _needs_draining(position: Position, area: int) -> bool:
    return _own_ore(position, area) > 0 and position.ground.water[area] > 0


def _small_boxes_first(boxes: list[int], ratings: list[float]) -> list[int]:
    """The boxes that could as well follow a dearer one, which a rival might fill meanwhile."""
    return [
        box
        for number, box in enumerate(boxes)
        if any(0.0 <= dear - ratings[number] <= SAME_PLAN for dear in ratings[number + 1 : -1])
    ]
