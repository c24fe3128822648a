"""Turns stored rows back into a table."""

from __future__ import annotations

import itertools
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from insuto.kernel import registry
from insuto.kernel.errors import Problem
from insuto.kernel.history import History
from insuto.kernel.state import State
from insuto.storage import schema
from insuto.tables import notes
from insuto.tables.clock import Clock
from insuto.tables.errors import UnknownTable
from insuto.tables.notices import Notice, Webhook
from insuto.tables.seats import Seat
from insuto.tables.table import Table, UndoRequest

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Rows:
    table: sa.Row[Any]
    seats: Sequence[sa.Row[Any]]
    moves: Sequence[sa.Row[Any]]
    notes: Sequence[sa.Row[Any]]


def read(db: sa.Connection, table_id: str, first_move: int = 0) -> Rows:
    row = db.execute(schema.tables.select().filter_by(id=table_id)).first()
    if row is None:
        raise UnknownTable("unknown-table")
    seats = schema.seats.select().filter_by(table_id=table_id).order_by("seat")
    moves = schema.moves.select().filter_by(table_id=table_id).order_by("number")
    said = schema.notes.select().filter_by(table_id=table_id)
    said = said.order_by(schema.notes.c.number.desc()).limit(notes.MAX_SHOWN)
    is_chat = schema.notes.c.key == notes.CHAT
    return Rows(
        row,
        db.execute(seats).all(),
        db.execute(moves.where(schema.moves.c.number >= first_move)).all(),
        [*db.execute(said.where(is_chat)), *db.execute(said.where(~is_chat))],
    )


def table_of(rows: Rows) -> Table:
    """The table, from its log. If that no longer leads to its snapshot, from the snapshot."""
    row = rows.table
    moves = [(move.actor, move.text) for move in rows.moves]
    game = registry.game(row.game)
    history: History | None
    try:
        now = game.restore(row.snapshot)
    except Problem as problem:
        if problem.key != "bad-snapshot":
            raise
        now = game.setup(row.snapshot["players"], row.snapshot["options"]).start()
        if (history := _replayed(now, row.origin, moves[row.origin_at :])) is None:
            raise
        log.warning("Table %s has a damaged snapshot. It goes on from its log.", row.id)
    else:
        history = _replayed(now, row.origin, moves[row.origin_at :])
        if history is None or history.state.dump() != now.dump():
            log.warning("Table %s no longer replays. It goes on from its snapshot.", row.id)
            history = None
    if len(rows.seats) != now.players:
        raise Problem("snapshot-mismatch")
    return Table(
        id=row.id,
        history=history or History(now),
        version=row.version,
        earlier=tuple(moves[: row.origin_at] if history else moves),
        start=row.start,
        creator=row.creator,
        restored=history is None or row.origin is not None,
        **_apart_from_the_game(rows),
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
    return [*steps[:-1], replace(table, **_apart_from_the_game(rows))]


def _apart_from_the_game(rows: Rows) -> dict[str, Any]:
    row = rows.table
    seats = tuple(Seat(s.name, s.bot, s.token_hash, s.guest_hash) for s in rows.seats)
    first_key = next((seat.token_hash for seat in seats if seat.token_hash), None)
    arranged = {"host_hash": first_key} | row.arrangements
    for name, kind in (("clock", Clock), ("webhook", Webhook), ("notice", Notice)):
        if arranged.get(name):
            arranged[name] = kind(**arranged[name])
    if request := arranged.get("undo_request"):
        arranged["undo_request"] = UndoRequest(request["seat"], tuple(request["waiting"]))
    said = (notes.Note(n.number, n.time, n.key, n.content, n.ref) for n in rows.notes)
    return {
        **arranged,
        "seats": seats,
        "revision": row.revision,
        "fate": tuple((source, text) for source, text in row.fate),
        "closed": row.status == "closed",
        "notes": notes.latest(said),
    }


def _replayed(like: State, origin: Any, moves: list[tuple[int, str]]) -> History | None:
    try:
        history = History(like.setup.game.restore(origin) if origin else like.setup.start())
        for _, text in moves:
            history.play(text)
    except Problem:
        return None
    return history
