"""A change to a table as rows, and the statements that write them."""

from __future__ import annotations

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import orjson
import sqlalchemy as sa

from insuto.service import saving
from insuto.service.errors import Outdated
from insuto.service.store import Change, SentMove
from insuto.storage import schema
from insuto.storage.database import json_text
from insuto.tables.table import Table

CHANNEL = "insuto"
BOT_GRACE_SECONDS = 3.0
"""How long a bot's move is left to the server that made the move before it."""

NewRows = dict[str, list[dict[str, Any]]]

_AS_READ = (schema.tables.c.id == sa.bindparam("read_id")) & (
    schema.tables.c.revision == sa.bindparam("read_revision")
)
_UPDATE = schema.tables.update().where(_AS_READ)
_DELETE = schema.tables.delete().where(_AS_READ)
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("message", type_=sa.String)))
_INSERT = {name: table.insert() for name, table in schema.metadata.tables.items()}


class ChangeRows:
    """The rows are made at once, so the thread that writes them never touches a game's state."""

    def __init__(self, change: Change) -> None:
        before, table = change.before, change.table
        self.id = change.table_id
        self._read = {"read_id": self.id, "read_revision": before.revision} if before else None
        self._revision = before.revision + 1 if before else 0
        self._new_table = change.new_table and ChangeRows(Change(None, change.new_table))
        self._row = _row(before, table) if table else None
        self._rows: NewRows = {}
        self._undone_from: int | None = None
        if table:
            self._add_rows(before, table, change.move)

    def write(self, db: sa.Connection, new_rows: NewRows) -> None:
        """Raises `Outdated`, having written nothing, unless the table is as it was read.

        Rows to add go into `new_rows`, so that `insert` writes those of many tables at once.
        """
        if self._read is None:
            db.execute(_INSERT["tables"], self._row)
        elif not db.execute(
            _UPDATE if self._row else _DELETE, self._read | (self._row or {})
        ).rowcount:
            raise Outdated
        self._write_the_rest(db, new_rows)

    @property
    def only_adds(self) -> bool:
        """Whether it updates its table's row and at most adds to its logs, as a move does."""
        other_work = self._new_table or self._undone_from is not None or "seats" in self._rows
        return bool(self._read and self._row and not other_work)

    @staticmethod
    def write_together(db: sa.Connection, changes: Sequence[ChangeRows], new_rows: NewRows) -> None:
        """`write`, for changes that only add. After `Outdated`, the caller must roll back."""
        rows = [(change._read or {}) | (change._row or {}) for change in changes]
        if db.execute(_UPDATE, rows).rowcount != len(rows):
            raise Outdated
        for change in changes:
            change._write_the_rest(db, new_rows)

    def _write_the_rest(self, db: sa.Connection, new_rows: NewRows) -> None:
        if self._undone_from is not None:
            undone = schema.moves.c.number >= self._undone_from
            db.execute(schema.moves.delete().filter_by(table_id=self.id).where(undone))
        if self._read and "seats" in self._rows:
            db.execute(schema.seats.delete().filter_by(table_id=self.id))
        for name, rows in self._rows.items():
            new_rows.setdefault(name, []).extend(rows)
        if db.dialect.name == "postgresql":  # It is delivered on commit.
            db.execute(_NOTIFY, {"message": f"{self.id} {self._revision}"})
        if self._new_table:
            self._new_table.write(db, new_rows)

    def _add_rows(self, before: Table | None, table: Table, move: SentMove | None) -> None:
        entries, offset = table.history.entries, len(table.earlier)
        stored = len(before.history.entries) if before else 0
        if len(entries) < stored:
            self._undone_from = offset + len(entries)
        reseated = before is None or before.seats != table.seats
        notes = table.notes_since(before) if before else table.notes
        rows: NewRows = {
            "seats": [
                {"seat": n, **saving.saved_seat(s)} for n, s in enumerate(table.seats) if reseated
            ],
            "moves": [
                {"number": n, "actor": entry.actor, "text": entry.text, "version": table.version}
                for n, entry in enumerate(entries[stored:], start=offset + stored)
            ],
            "notes": [saving.saved_note(note) for note in notes],
            "commands": [vars(move)] if move else [],
        }
        key = {"table_id": self.id}
        self._rows = {name: [key | row for row in some] for name, some in rows.items() if some}


def insert(db: sa.Connection, new_rows: NewRows) -> None:
    for name, rows in new_rows.items():
        db.execute(_INSERT[name], rows)


def _row(before: Table | None, table: Table) -> dict[str, Any]:
    now = datetime.now(UTC)
    notice_at = table.notice.at if table.notice else None
    progress = saving.progress(table)
    row = {
        **progress,
        # As text, it costs the collector nothing while it waits for the commit.
        "snapshot": orjson.Fragment(json_text(progress["snapshot"])),
        "due_at": time.time() + BOT_GRACE_SECONDS if table.bot_to_move else notice_at,
        "updated_at": now,
    }
    if before:
        return row
    game = table.state.setup.game.id
    fixed = {"id": table.id, "game": game, "start": table.start, "creator": table.creator}
    return row | fixed | {"created_at": now}
