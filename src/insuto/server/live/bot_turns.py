"""What a table does unasked: its bots' moves and its turn notices."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from insuto.kernel.errors import Problem
from insuto.server.live import webhooks
from insuto.server.live.bot_pool import Thinker
from insuto.server.live.live_table import Room
from insuto.server.live.webhooks import Outcome
from insuto.tables.notices import Notice
from insuto.tables.table import Table

log = logging.getLogger(__name__)

BOT_TRIES = 2
NOTICE_TRIES = 8
NOTICE_LEASE_SECONDS = 3 * webhooks.PATIENCE_SECONDS
"""How long other servers leave a notice to the one that is sending it."""


async def play_bots(room: Room, thinker: Thinker) -> None:
    while not room.gone and (level := room.table.bot_to_move):
        asked = room.table
        move, mover = await _choice(thinker, asked, level)
        await room.change(partial(_bot_moved, asked, move, mover))


async def _choice(thinker: Thinker, table: Table, level: str) -> tuple[int, str]:
    """A legal move, and the level that made it in the end."""
    legal = table.state.legal_moves()
    for mover in (*[level] * BOT_TRIES, "easy"):
        try:
            move = await thinker.choose(table.creator, mover, table.state)
            if move in legal:
                return move, mover
            failure = "an illegal move"
        except Exception as error:
            failure = repr(error)
        log.warning("The %s bot at table %s failed: %s", mover, table.id, failure)
    return secrets.choice(legal), "random"


def _bot_moved(asked: Table, move: int, mover: str, table: Table) -> Table:
    if (table.version, table.bot_to_move) != (asked.version, asked.bot_to_move):
        return table  # It was undone, taken back or played elsewhere while the bot thought.
    if mover != table.bot_to_move:
        table = table.noted("bot-replaced", seat=table.actor, level=mover)
    return table.after(move)


async def send_notice(room: Room, origins: Collection[str], address: str) -> None:
    """Try once to send the notice that is due. The next try is stored, so it outlives a restart."""
    owed = room.table.notice
    if owed is None or owed.at > time.time():
        return
    claim = Notice(time.time() + NOTICE_LEASE_SECONDS, owed.tries + 1)
    await room.change(lambda table: replace(table, notice=claim) if table.notice == owed else table)
    table, hook = room.table, room.table.webhook
    if table.notice != claim or hook is None:
        return
    try:
        webhooks.check(hook.url, origins)  # The operator may have changed their mind.
    except Problem:
        outcome = Outcome(403)
    else:
        name, link = table.seats[table.actor].name, f"{address}#/table/{table.id}"
        body = webhooks.payload(hook, table.state.setup.game, table.actor, name, link)
        outcome = await webhooks.post(hook.url, body)
    await room.change(partial(_notice_tried, claim, outcome))


def _notice_tried(claim: Notice, outcome: Outcome, table: Table) -> Table:
    if table.notice != claim:
        return table
    if outcome.sent:
        return replace(table, notice=None)
    if outcome.passing and claim.tries < NOTICE_TRIES:
        wait = 3.0 ** (claim.tries - 1) if outcome.wait is None else outcome.wait
        return replace(table, notice=replace(claim, at=time.time() + wait))
    return replace(table, notice=None).noted("notice-failed", status=outcome.status)
