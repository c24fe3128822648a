"""Reads a table's rows, and follows the moves that another server has stored."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

import sqlalchemy as sa

from insuto.service import saving
from insuto.storage import schema
from insuto.tables import notes
from insuto.tables.errors import UnknownTable
from insuto.tables.table import Table


@dataclass(frozen=True)
class Rows:
    table: sa.Row[Any]
    seats: Sequence[sa.Row[Any]]
    moves: Sequence[sa.Row[Any]]
    notes: Sequence[sa.Row[Any]]

    def saved(self) -> saving.SavedTable:
        """The columns have the names of a saved table's keys."""
        return cast(
            saving.SavedTable,
            {
                **self.table._asdict(),
                "seats": [row._asdict() for row in self.seats],
                "moves": [{"actor": row.actor, "text": row.text} for row in self.moves],
                "notes": [row._asdict() for row in self.notes],
            },
        )


def read(db: sa.Connection, table_id: str, first_move: int = 0) -> Rows:
    row = db.execute(schema.tables.select().filter_by(id=table_id)).first()
    if row is None:
        raise UnknownTable("unknown-table")
    seats = schema.seats.select().filter_by(table_id=table_id).order_by("seat")
    moves = schema.moves.select().filter_by(table_id=table_id).order_by("number")
    latest = schema.notes.select().filter_by(table_id=table_id)
    latest = latest.order_by(schema.notes.c.number.desc()).limit(notes.MAX_SHOWN)
    is_chat = schema.notes.c.key == notes.CHAT
    return Rows(
        row,
        db.execute(seats).all(),
        db.execute(moves.where(schema.moves.c.number >= first_move)).all(),
        [*db.execute(latest.where(is_chat)), *db.execute(latest.where(~is_chat))],
    )


def steps_from(table: Table, rows: Rows) -> list[Table] | None:
    """The table after each move made elsewhere, given the rows past the end of its log.

    `None` if anything but moves has happened to the game, such as an undo.
    """
    made = [(v, list(moves)) for v, moves in itertools.groupby(rows.moves, lambda m: m.version)]
    if [version for version, _ in made] != list(range(table.version + 1, rows.table.version + 1)):
        return None
    steps = []
    for version, moves in made:
        history = table.history.copy()
        for move in moves:
            history.play(move.text)
        table = replace(table, history=history, version=version, undo_request=None)
        steps.append(table)
    return [*steps[:-1], saving.with_arrangements(table, rows.saved())]
