"""Keeps tables in the database. When a method returns, what it wrote is on disk."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from insuto.kernel import registry
from insuto.kernel.errors import Problem
from insuto.kernel.history import History
from insuto.kernel.state import State
from insuto.tables import schema
from insuto.tables.database import cause
from insuto.tables.errors import Conflict, Unavailable, UnknownTable
from insuto.tables.seats import Seat
from insuto.tables.table import Table

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Command:
    """A move as its client sent it."""

    seat: int
    id: str
    text: str


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def add(self, table: Table) -> None:
        row = _row(table)
        fixed = {"id": table.id, "game": table.state.setup.game.id, "created_at": row["updated_at"]}
        seats = [{"table_id": table.id, "seat": n, **asdict(s)} for n, s in enumerate(table.seats)]
        with self._transaction() as db:
            db.execute(schema.tables.insert(), row | fixed)
            db.execute(schema.seats.insert(), seats)
            _write_log(db, table, kept=0)

    def update(self, before: Table, table: Table, command: Command | None = None) -> None:
        """Replace `before` with the table that a move, an undo or closing made of it."""
        columns = schema.tables.c
        unchanged = (columns.version == before.version) & (columns.status == "playing")
        with self._transaction() as db:
            change = schema.tables.update().where(columns.id == table.id, unchanged)
            if db.execute(change, _row(table)).rowcount != 1:
                raise Conflict("stale-version")
            kept = min(len(before.history.entries), len(table.history.entries))
            _write_log(db, table, kept)
            if command:
                db.execute(schema.commands.insert(), {"table_id": table.id, **asdict(command)})

    def commanded(self, table_id: str, seat: int, command_id: str) -> str | None:
        """The move that this seat has already made under this id."""
        columns = schema.commands.c
        query = sa.select(columns.text).where(
            columns.table_id == table_id, columns.seat == seat, columns.id == command_id
        )
        with self._transaction() as db:
            text: str | None = db.scalar(query)
        return text

    def load(self, table_id: str) -> Table:
        with self._transaction() as db:
            row = db.execute(schema.tables.select().where(schema.tables.c.id == table_id)).first()
            if row is None:
                raise UnknownTable("unknown-table")
            seats = db.execute(schema.seats.select().filter_by(table_id=table_id).order_by("seat"))
            seated = tuple(Seat(seat.name, seat.bot, seat.token_hash) for seat in seats)
            rows = db.execute(schema.moves.select().filter_by(table_id=table_id).order_by("number"))
            moves = [(move.actor, move.text) for move in rows]
        try:
            now = registry.game(row.game).restore(row.snapshot)
        except Problem as problem:
            raise Unavailable("table-unreadable", cause=str(problem)) from problem
        history = _replayed(now, row.origin, moves[row.origin_at :])
        if history is None:
            log.warning("Table %s no longer replays. It goes on from its snapshot.", table_id)
        return Table(
            id=table_id,
            seats=seated,
            history=history or History(now),
            version=row.version,
            fate=tuple((source, text) for source, text in row.fate),
            earlier=tuple(moves[: row.origin_at] if history else moves),
            closed=row.status == "closed",
            start=row.start,
            restored=history is None or row.origin is not None,
        )

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as db:
                yield db
        except sa.exc.SQLAlchemyError as error:
            log.error("The database failed: %s", cause(error))
            raise Unavailable("not-stored", cause=cause(error)) from error


def _row(table: Table) -> dict[str, Any]:
    return {
        "version": table.version,
        "status": "closed" if table.closed else "over" if table.over else "playing",
        "snapshot": table.state.snapshot(),
        "origin": table.history.origin.snapshot() if table.restored else None,
        "origin_at": len(table.earlier),
        "start": table.start,
        "fate": table.fate,
        "updated_at": datetime.now(UTC),
    }


def _write_log(db: sa.Connection, table: Table, kept: int) -> None:
    """Make the stored log match the table's, given that the first `kept` entries already do."""
    first = len(table.earlier) + kept
    columns = schema.moves.c
    db.execute(schema.moves.delete().where(columns.table_id == table.id, columns.number >= first))
    rows = [
        {"table_id": table.id, "number": number, "actor": entry.actor, "text": entry.text}
        for number, entry in enumerate(table.history.entries[kept:], start=first)
    ]
    if rows:
        db.execute(schema.moves.insert(), rows)


def _replayed(now: State, origin: Any, moves: list[tuple[int, str]]) -> History | None:
    """The history of a log, if today's rules still lead from it to the stored state."""
    try:
        history = History(now.setup.game.restore(origin) if origin else now.setup.start())
        for _, text in moves:
            history.play(text)
    except Problem:
        return None
    return history if history.state.dump() == now.dump() else None
