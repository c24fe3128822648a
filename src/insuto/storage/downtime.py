"""Gives the running clocks back the time for which no server was taking moves."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from insuto.storage import schema
from insuto.tables.clock import Clock


@dataclass(frozen=True)
class _Timed:
    id: str
    revision: int
    arrangements: dict[str, Any]
    clock: Clock


def timed_tables(db: sa.Connection) -> list[str]:
    """The ids of the tables whose clocks are running."""
    return [table.id for table in _timed(db)]


def mark_running(db: sa.Connection, now: float, known_until: float, gap: float) -> None:
    """Record that a server is running, after making up for any silence longer than `gap`.

    The caller knows that it was itself running at `known_until`.
    """
    seen_at = db.scalar(sa.select(schema.uptime.c.seen_at).with_for_update())
    if seen_at is None:
        db.execute(schema.uptime.insert().values(id=0, seen_at=now))
    else:
        db.execute(schema.uptime.update().values(seen_at=now))
    if now - (stopped_at := max(seen_at or 0.0, known_until)) <= gap:
        return
    for table in list(_timed(db)):
        clock = table.clock.run(False, max(stopped_at, table.clock.since or 0.0)).run(True, now)
        db.execute(
            schema.tables.update()
            .filter_by(id=table.id, revision=table.revision)
            .values(
                arrangements=table.arrangements | {"clock": vars(clock)},
                revision=table.revision + 1,
            )
        )


def _timed(db: sa.Connection) -> Iterator[_Timed]:
    columns = schema.tables.c
    text = columns.arrangements.cast(sa.Text)
    query = sa.select(columns.id, columns.revision, text).order_by(columns.id)
    for table_id, revision, stored in db.execute(
        query.where(columns.status == "playing", text.contains('"since"'))
    ):
        try:
            arrangements = json.loads(stored)
            clock = Clock(**arrangements["clock"])
            clock.left(0.0)
        except (ValueError, TypeError, KeyError):
            continue  # A damaged table is reported to whoever opens it.
        if clock.since is not None:
            yield _Timed(table_id, revision, arrangements, clock)
