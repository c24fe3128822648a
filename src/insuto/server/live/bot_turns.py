"""Plays a live table's bots in the worker processes."""

from __future__ import annotations

import logging

from insuto.server.live.bot_pool import BotPool
from insuto.server.live.live_table import LiveTable
from insuto.service import bot_turns
from insuto.service.environment import Environment
from insuto.tables.table import Table

log = logging.getLogger(__name__)


async def play_bots(env: Environment, live: LiveTable, pool: BotPool) -> None:
    while not live.deleted and live.table.bot_to_move:
        await _play_one(env, live, pool)


async def _play_one(env: Environment, live: LiveTable, pool: BotPool) -> None:
    table, failures = live.table, 0
    while turn := bot_turns.next_turn(env, table, failures):
        if failures == bot_turns.MAX_FAILURES:
            move: int | None = turn.choose(
                seconds=1
            )  # A random move needs no worker, which may fail.
        else:
            move = await _legal_choice(pool, table, turn)
        if move is not None:
            await live.commit(bot_turns.finish(env, turn, move))
            return
        failures += 1


async def _legal_choice(pool: BotPool, table: Table, turn: bot_turns.BotTurn) -> int | None:
    try:
        move = await pool.choose(table.creator, turn)
        if move in table.state.legal_moves():
            return move
        failure = "an illegal move"
    except Exception as error:
        failure = repr(error)
    log.warning("The %s bot at table %s failed: %s", turn.level, table.id, failure)
    return None
