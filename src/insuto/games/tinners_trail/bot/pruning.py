"""The moves that the expert leaves alone, because they gain it nothing or leave it stranded."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules.actions import development_of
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
from insuto.games.tinners_trail.rules.investment import worth
from insuto.games.tinners_trail.rules.position import ACT, BID, INVEST, PUMP, Position
from insuto.games.tinners_trail.rules.time_track import is_last

DIGGING_MONEY: Final = 6
"""The pounds to keep from the auctions, in cash or in dug ore: two cubes at the usual water."""
SAME_PLAN: Final = 0.1
"""Investments that are rated this close lead to the same boxes, in another order."""


def wasted(game: Position, moves: list[int], ratings: list[float]) -> list[int]:
    first = game.pending().first
    if game.step == ACT:
        return [move for move in moves if _is_idle(game, move)]
    if game.step == BID:
        return [move for move in moves if move - first != DROP and strands(game, move - first)]
    if game.step == PUMP:
        stop = first + len(game.board.areas)
        return [move for move in moves if move != stop and not _needs_draining(game, move - first)]
    # In the last round the trials reach the final scores, so they know when the order matters.
    if game.step == INVEST and game.round < ROUNDS - 1:
        return _small_boxes_first(moves[:-1], ratings)
    return []


def _is_idle(game: Position, move: int) -> bool:
    verbs = game.moves
    if verbs.auction.has(move):
        return strands(game, 1) or _too_late(game, MINE_TIME)
    if move < verbs.adit.first:
        kind, area = development_of(game, move)
        return _too_late(game, DEVELOPMENT_TIME[kind]) or not _helps(game, kind, area)
    if verbs.adit.has(move):
        return _too_late(game, DEVELOPMENT_TIME[ADIT])
    if verbs.pumps.has(move):
        wet = [area for area in game.board.everywhere if _needs_draining(game, area)]
        return _too_late(game, SHORT_TIME) or not wet
    return False


def strands(game: Position, price: int) -> bool:
    """Whether paying this for a mine leaves too little to dig with, now and in the next round."""
    player = game.seats[game.actor]
    means = player.money + worth(game, player.tin, player.copper)
    return game.round < ROUNDS - 1 and means - price < DIGGING_MONEY


def _too_late(game: Position, time: int) -> bool:
    """Whether the game would end before the actor could dig again."""
    no_time = not game.seats[game.actor].has_time(time + SHORT_TIME)
    return game.round == ROUNDS - 1 and (no_time or is_last(game))


def _helps(game: Position, kind: int, area: int) -> bool:
    """Whether a miner, port or train makes some dig of the actor's larger or cheaper."""
    if _own_ore(game, area) > game.ground.capacity(area):
        return True
    drained = [area] if DEVELOPMENT_DRAIN[kind] else []
    if kind == TRAIN:
        drained += game.board.areas[area].neighbours
    return any(_needs_draining(game, each) for each in drained)


def _own_ore(game: Position, area: int) -> int:
    ground = game.ground
    return ground.tin[area] + ground.copper[area] if ground.owner[area] == game.actor else 0


def _needs_draining(game: Position, area: int) -> bool:
    return _own_ore(game, area) > 0 and game.ground.water[area] > 0


def _small_boxes_first(boxes: list[int], ratings: list[float]) -> list[int]:
    """The boxes that could as well follow a dearer one, which a rival might fill meanwhile."""
    return [
        box
        for number, box in enumerate(boxes)
        if any(0.0 <= dear - ratings[number] <= SAME_PLAN for dear in ratings[number + 1 : -1])
    ]
