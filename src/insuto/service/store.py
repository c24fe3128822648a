"""What the service needs of a place to keep tables, and one that keeps them in memory."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol, TypedDict

from insuto.service import saving
from insuto.service.errors import Outdated
from insuto.tables.errors import UnknownTable
from insuto.tables.table import Table


@dataclass(frozen=True)
class SentMove:
    """A move with its client's id for it. An undo leaves it stored, to catch a late repeat."""

    seat: int
    id: str
    text: str


@dataclass(frozen=True)
class Change:
    """Turns `before` into `table`. No `before` adds a table, and no `table` deletes one."""

    before: Table | None
    table: Table | None
    move: SentMove | None = None
    new_table: Table | None = None
    """Another table to add in the same commit."""

    @property
    def table_id(self) -> str:
        either = self.table or self.before
        assert either is not None
        return either.id


class Store(Protocol):
    def load(self, table_id: str) -> Table:
        """Raises `UnknownTable`, or `Unavailable` if the table cannot be read."""

    def write(self, change: Change) -> None:
        """Keep all of a change or none. Raises `Outdated` unless `before` is what is stored."""

    def move_text(self, table_id: str, seat: int, move_id: str) -> str | None:
        """The move that this seat has already made under this id."""


class ExportedTable(TypedDict):
    """A table and the ids of its moves, as a plain JSON value."""

    table: saving.SavedTable
    sent_moves: list[dict[str, Any]]


class MemoryStore:
    """A caller whose own storage is asynchronous fills it with `add`, and saves `take_changes`."""

    def __init__(self) -> None:
        self._tables: dict[str, Table] = {}
        self._sent_moves: dict[str, dict[tuple[int, str], SentMove]] = {}
        self._changed: set[str] = set()

    def load(self, table_id: str) -> Table:
        if table_id not in self._tables:
            raise UnknownTable("unknown-table")
        return self._tables[table_id]

    def write(self, change: Change) -> None:
        table_id, before, move = change.table_id, change.before, change.move
        stored = self._tables.get(table_id)
        if (stored and stored.revision) != (before and before.revision):
            raise Outdated
        self._changed.add(table_id)
        if change.table is None:
            del self._tables[table_id], self._sent_moves[table_id]
            return
        self._tables[table_id] = change.table
        sent = self._sent_moves.setdefault(table_id, {})
        if move:
            sent[move.seat, move.id] = move
        if change.new_table:
            self.write(Change(None, change.new_table))

    def move_text(self, table_id: str, seat: int, move_id: str) -> str | None:
        move = self._sent_moves.get(table_id, {}).get((seat, move_id))
        return move.text if move else None

    def export(self, table_id: str) -> ExportedTable:
        return {
            "table": saving.save(self.load(table_id)),
            "sent_moves": [dict(vars(move)) for move in self._sent_moves[table_id].values()],
        }

    def add(self, exported: ExportedTable) -> None:
        """Take in what `export` gave, in place of any table with the same id."""
        with saving.reading_a_table():
            table = saving.load(exported["table"])
            moves = [SentMove(**move) for move in exported["sent_moves"]]
            self._sent_moves[table.id] = {(move.seat, move.id): move for move in moves}
        self._tables[table.id] = table
        self._changed.discard(table.id)

    def take_changes(self) -> dict[str, ExportedTable | None]:
        """Each table that has changed since the last call, by id. A deleted one is `None`."""
        changed, self._changed = self._changed, set()
        return {key: self.export(key) if key in self._tables else None for key in sorted(changed)}
