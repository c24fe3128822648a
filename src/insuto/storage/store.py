"""Keeps tables in the database. When a method returns, what it wrote is on disk."""

from __future__ import annotations

import logging
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from insuto.kernel.errors import quote
from insuto.service import saving
from insuto.service.errors import Outdated, Unavailable
from insuto.service.store import Change
from insuto.storage import downtime, reading, schema
from insuto.storage.database import cause, is_damage, write_nothing_new
from insuto.storage.writing import ChangeRows, NewRows, insert
from insuto.tables.errors import UnknownTable
from insuto.tables.table import Table

log = logging.getLogger(__name__)

TABLE_ID = re.compile(r"[0-9a-f]{16}")
IDS_AT_ONCE = 500
_ID_AND_REVISION = schema.tables.c.id + " " + sa.cast(schema.tables.c.revision, sa.String)
_REVISIONS = sa.select(sa.func.aggregate_strings(_ID_AND_REVISION, " ")).where(
    schema.tables.c.id.in_(sa.bindparam("ids", expanding=True))
)
"""It gives one row, since a thread has to wait for Python's lock again after each."""


class _BatchFailed(Exception):
    """One of several changes failed, so each must be tried in a commit of its own."""


class DatabaseStore:
    """The service's `Store`, with what a server and its operator need besides."""

    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.refusing = False
        """Whether the database refused the latest write."""
        self._reader = engine
        if engine.dialect.name == "postgresql":  # A table's rows must come from one moment.
            self._reader = engine.execution_options(isolation_level="REPEATABLE READ")

    def write(self, change: Change) -> None:
        if failure := self.write_all([ChangeRows(change)])[0]:
            raise failure

    def write_all(self, changes: Sequence[ChangeRows]) -> list[Exception | None]:
        """Commit changes together, for one wait on the disk. Returns why each failed, if it did."""
        try:
            with self._writing() as db:
                try:
                    return _write(db, changes)
                except (Outdated, sa.exc.SQLAlchemyError) as error:
                    if len(changes) > 1:
                        raise _BatchFailed from error
                    raise
        except _BatchFailed:
            return [self.write_all([change])[0] for change in changes]
        except Unavailable as failure:
            return [failure] * len(changes)

    def try_writing(self) -> None:
        """Raises `Unavailable` unless a write reaches the disk. It changes nothing."""
        with self._writing() as db:
            write_nothing_new(db)

    def mark_running(self, now: float, known_until: float, gap: float) -> None:
        with self._writing() as db:
            downtime.mark_running(db, now, known_until, gap)

    def timed_tables(self) -> list[str]:
        with self._transaction(self.engine) as db:
            return downtime.timed_tables(db)

    def checkpoint(self) -> bool:
        """Move all that SQLite's `-wal` file holds into the database's own file, and empty it.

        Returns whether that is done. It never waits for a reader, such as a backup.
        """
        if self.engine.dialect.name != "sqlite":
            return True
        try:
            with self.engine.connect() as db:
                (patience,) = db.connection.execute("PRAGMA busy_timeout").fetchone()
                db.connection.execute("PRAGMA busy_timeout=0")
                try:
                    return not db.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[
                        0
                    ]
                finally:
                    db.connection.execute(f"PRAGMA busy_timeout={patience}")
        except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError):
            return False  # Nothing is lost by it, and the next write reports the cause.

    def load(self, table_id: str) -> Table:
        if not TABLE_ID.fullmatch(table_id):
            raise UnknownTable("unknown-table")
        with saving.reading_a_table():  # The driver parses the JSON columns, which may be damaged.
            return saving.load(self.rows(table_id).saved())

    def rows(self, table_id: str, first_move: int = 0) -> reading.Rows:
        with self._transaction(self._reader) as db:
            return reading.read(db, table_id, first_move)

    def move_text(self, table_id: str, seat: int, move_id: str) -> str | None:
        """The move that this seat has already made under this id."""
        query = sa.select(schema.commands.c.text)
        found = self._select(query.filter_by(table_id=table_id, seat=seat, id=move_id))
        return found[0].text if found else None

    def revisions(self, table_ids: Sequence[str]) -> dict[str, int]:
        """The stored revisions of those of these tables that still exist."""
        found: dict[str, int] = {}
        for start in range(0, len(table_ids), IDS_AT_ONCE):
            ((joined,),) = self._select(_REVISIONS, ids=table_ids[start : start + IDS_AT_ONCE])
            words = (joined or "").split()
            found.update(zip(words[::2], map(int, words[1::2]), strict=True))
        return found

    def due(self) -> dict[str, int]:
        """The tables where a bot's move or a notice is owed, with their revisions."""
        columns = schema.tables.c
        query = sa.select(columns.id, columns.revision).where(columns.due_at <= time.time())
        return {row.id: row.revision for row in self._select(query)}

    def count_for(self, creator: str, recently: timedelta) -> int:
        """How many of a client's tables are in play, or were created `recently`."""
        columns = schema.tables.c
        recent = columns.created_at > datetime.now(UTC) - recently
        counted = (columns.creator == creator) & ((columns.status == "playing") | recent)
        count: int = self._select(sa.select(sa.func.count()).where(counted))[0][0]
        return count

    def listing(self) -> list[dict[str, Any]]:
        """Every table, the latest first, without opening any."""
        columns, seats = schema.tables.c, schema.seats.c
        query = sa.select(columns.id, columns.game, columns.status, columns.updated_at)
        listed: dict[str, dict[str, Any]] = {
            row.id: row._asdict() | {"seats": []}
            for row in self._select(query.order_by(columns.updated_at.desc()))
        }
        for seat in self._select(
            sa.select(seats.table_id, seats.name, seats.bot).order_by(seats.seat)
        ):
            if seat.table_id in listed:
                listed[seat.table_id]["seats"].append({"name": seat.name, "bot": seat.bot})
        return list(listed.values())

    def delete(self, table_id: str) -> None:
        """Delete a table without opening it."""
        with self._transaction(self.engine) as db:
            if not db.execute(schema.tables.delete().filter_by(id=quote(table_id))).rowcount:
                raise UnknownTable("unknown-table")

    def _select(self, query: sa.Executable, **values: object) -> Sequence[sa.Row[Any]]:
        with self._transaction(self.engine) as db:
            return db.execute(query, values).all()

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        try:
            with self._transaction(self.engine) as db:
                yield db
        except Unavailable as failure:
            self.refusing = not isinstance(failure.__cause__, sa.exc.IntegrityError)
            raise
        self.refusing = False

    @contextmanager
    def _transaction(self, engine: sa.Engine) -> Iterator[sa.Connection]:
        try:
            with engine.begin() as db:
                yield db
        except (sa.exc.SQLAlchemyError, OSError) as error:
            if not isinstance(error, sa.exc.IntegrityError):  # That is a move's id, used again.
                log.error("The database failed: %s", cause(error))  # Not for callers to read.
            raise Unavailable("database-damaged" if is_damage(error) else "not-stored") from error


def _write(db: sa.Connection, changes: Sequence[ChangeRows]) -> list[Exception | None]:
    failures: list[Exception | None] = []
    new_rows: NewRows = {}
    if len(changes) > 1 and all(change.only_adds for change in changes):
        ChangeRows.write_together(db, changes, new_rows)
        insert(db, new_rows)
        return [None] * len(changes)
    for change in changes:
        try:
            change.write(db, new_rows)
            failures.append(None)
        except Outdated as outdated:
            failures.append(outdated)
    insert(db, new_rows)
    return failures
