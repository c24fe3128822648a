"""Sends the turn notice that a live table owes, and tries again if that fails."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial

from insuto.kernel.errors import Problem
from insuto.server.config import ServerConfig
from insuto.server.live import webhooks
from insuto.server.live.live_table import LiveTable
from insuto.service.actions import no_reply
from insuto.tables.notices import Notice
from insuto.tables.seats import distinct_name
from insuto.tables.table import Table

MAX_TRIES = 8
LEASE_SECONDS = 3 * webhooks.TIMEOUT_SECONDS
"""How long other servers leave a notice to the one that is sending it."""


async def send_notice(live: LiveTable, config: ServerConfig) -> None:
    """Try once to send the notice that is due. The next try is stored, so it outlives a restart."""
    owed = live.table.notice
    if owed is None or owed.at > time.time():
        return
    claim = Notice(time.time() + LEASE_SECONDS, owed.tries + 1)
    await live.commit(no_reply(partial(_claimed, owed, claim)))
    table, hook = live.table, live.table.webhook
    if table.notice != claim or hook is None:
        return
    try:
        webhooks.check(hook.url, config.webhook_origins)  # The operator may have changed them.
    except Problem:
        outcome = webhooks.Outcome(403)
    else:
        name, link = distinct_name(table.seats, table.actor), f"{config.address}#/table/{table.id}"
        body = webhooks.payload(hook, table.state.setup.game, table.actor, name, link, table.name)
        outcome = await webhooks.post(hook.url, body, config.address)
    await live.commit(no_reply(partial(_tried, claim, outcome)))


def _claimed(owed: Notice, claim: Notice, table: Table) -> Table:
    return replace(table, notice=claim) if table.notice == owed else table


def _tried(claim: Notice, outcome: webhooks.Outcome, table: Table) -> Table:
    if table.notice != claim:
        return table
    if outcome.sent:
        return replace(table, notice=None)
    if outcome.retryable and claim.tries < MAX_TRIES:
        wait = 3.0 ** (claim.tries - 1) if outcome.wait is None else outcome.wait
        return replace(table, notice=replace(claim, at=time.time() + wait))
    return replace(table, notice=None).with_note("notice-failed", status=outcome.status)
