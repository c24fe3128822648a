"""Copies a whole database as it stood at one moment, while others go on writing to it."""

from __future__ import annotations

import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from insuto.storage import migrate

ROWS_AT_ONCE = 2000


def save(source: sa.Engine, path: Path) -> None:
    """Write a SQLite file, whichever kind the source is. It appears whole or not at all."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".partial")
    partial = Path(name)
    try:
        try:
            if source.dialect.name == "sqlite":
                _save_pages(source, partial)
            else:
                _save_rows(source, partial)
            os.fsync(handle)
        finally:
            os.close(handle)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def copy_rows(source: sa.Connection, target: sa.Connection) -> None:
    """Fill an empty database that has the same schema."""
    metadata = sa.MetaData()
    metadata.reflect(source, only=lambda name, _: name != "alembic_version")
    for table in metadata.sorted_tables:
        # JSON goes across as text, so that a damaged table is copied like any other.
        is_json = {column.name: isinstance(column.type, sa.JSON) for column in table.c}
        query = sa.select(
            *(c.cast(sa.Text).label(c.name) if is_json[c.name] else c for c in table.c)
        )
        typed = target.dialect.name == "postgresql"
        values = {
            c.name: sa.bindparam(f"of_{c.name}", type_=sa.Text if is_json[c.name] else c.type)
            for c in table.c
        }
        insert = table.insert().values(
            {
                n: value.cast(sa.JSON) if typed and is_json[n] else value
                for n, value in values.items()
            }
        )
        found = source.execute(query.execution_options(yield_per=ROWS_AT_ONCE))
        for rows in found.mappings().partitions():
            target.execute(insert, [{f"of_{n}": _in_utc(v) for n, v in r.items()} for r in rows])


def _in_utc(value: object) -> object:
    """SQLite keeps no time zone, so its times are all UTC."""
    if not isinstance(value, datetime):
        return value
    return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def _save_pages(source: sa.Engine, path: Path) -> None:
    with source.connect() as db, closing(sqlite3.connect(path)) as copy:
        db.connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # So that it is one file.


def _save_rows(source: sa.Engine, path: Path) -> None:
    target = sa.create_engine(sa.URL.create("sqlite", database=str(path)), poolclass=sa.NullPool)
    at_one_moment = source.execution_options(isolation_level="REPEATABLE READ")
    with at_one_moment.begin() as db, target.begin() as copy:
        migrate.upgrade(copy, migrate.revision_of(db, str(source.url.database)) or "head")
        copy_rows(db, copy)
