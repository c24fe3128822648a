"""What a caller may read of a table. A `token` of `None` is a spectator."""

from __future__ import annotations

from insuto.service.environment import Environment
from insuto.service.types import NotesReply, WarningReply, WarningRequest
from insuto.tables import payloads, undo
from insuto.tables.table import Table
from insuto.tables.types import TableSummary, WholeState


def whole_state(env: Environment, table: Table, token: str | None) -> WholeState:
    return payloads.whole_state(table, table.caller(token).seat, env.now())


def summary(table: Table, token: str | None) -> TableSummary:
    return payloads.summary(table, table.caller(token))


def notes(table: Table, token: str | None) -> NotesReply:
    """The chat and the table's log with no view, for a screen that must show nobody's secrets."""
    table.caller(token)
    return {"notes": payloads.notes_for(table, table.notes, member=token is not None)}


def record(table: Table, token: str | None) -> str:
    return payloads.record_text(table, table.caller(token).seat)


def position(table: Table) -> str:
    return payloads.position_record(table)


def warning(table: Table, token: str | None, request: WarningRequest) -> WarningReply:
    """How a move would end the caller's free undo."""
    version, then = request["version"], request.get("then", ())
    return {"warning": undo.warning(table, token, version, request["move"], then)}
