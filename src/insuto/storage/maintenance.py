"""The operator's work on a database. All but a restore is safe while servers are using it."""

from __future__ import annotations

import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from insuto.kernel.errors import Problem, quote
from insuto.service import Environment, Service
from insuto.service.actions import no_reply
from insuto.service.errors import Unavailable
from insuto.storage import copies, database, migrate, schema
from insuto.storage.store import DatabaseStore
from insuto.tables import payloads, seating, seats


@contextmanager
def opened(location: str, create: bool = False) -> Iterator[DatabaseStore]:
    engine = database.open_database(location, create)
    try:
        yield DatabaseStore(engine)
    except Unavailable as failure:  # Its wording is for players. The operator is told the cause.
        if failure.key == "table-unreadable" or failure.__cause__ is None:
            raise
        path, cause = database.shown(location), database.cause(failure.__cause__)
        key = "database-corrupt" if failure.key == "database-damaged" else "database-failed"
        raise Problem(key, path=path, cause=cause) from failure
    finally:
        engine.dispose()


def backup(location: str, path: Path) -> None:
    if path.exists():
        raise Problem("backup-exists", path=str(path))
    with database.failures_named(location, "database-unreadable"):
        engine = database.connect(location)
        try:
            with engine.connect() as db:
                if migrate.revision_of(db, database.shown(location)) is None:
                    raise Problem("database-missing", path=database.shown(location))
            with database.failures_named(str(path), "file-unwritable"):
                copies.save(engine, path)
        finally:
            engine.dispose()


def restore(path: Path, location: str) -> int:
    """Fill an empty database from a backup. Returns how many tables came back."""
    with (
        _scratch_copy(str(path)) as source,
        database.single_server_lock(location),
        opened(location, create=True) as target,
        database.failures_named(location),
    ):
        with source.engine.begin() as saved, target.engine.begin() as db:
            if db.scalar(sa.select(sa.func.count()).select_from(schema.tables)):
                raise Problem("restore-not-empty", path=database.shown(location))
            db.execute(schema.uptime.delete())
            copies.copy_rows(saved, db)
        return len(source.listing())


def check(location: str) -> Iterator[tuple[str, Problem | bool]]:
    """Each table's id, with why it does not open, or else whether its whole log replays."""
    with _scratch_copy(location) as store:
        with database.failures_named(location, "database-unreadable"), store.engine.begin() as db:
            if (found := db.exec_driver_sql("PRAGMA integrity_check(1)").scalar()) != "ok":
                raise Problem("database-unreadable", path=database.shown(location), cause=found)
        for listed in store.listing():
            yield listed["id"], _check_table(store, listed["id"])


def reissue_host(store: DatabaseStore, table_id: str) -> str:
    """A new token for a table's host, which voids the old one."""
    env = Environment(random.SystemRandom(), time.time)
    token = seats.new_token(env.rng)
    Service(store, env).perform(
        table_id, no_reply(lambda table: seating.reissue_host(table, token))
    )
    return token


def _check_table(store: DatabaseStore, table_id: str) -> Problem | bool:
    try:
        table = store.load(table_id)
        for seat in (None, *range(len(table.seats))):
            database.json_text(payloads.whole_state(table, seat, time.time()))
            payloads.record_text(table, seat)
    except Problem as problem:
        return problem
    except Exception as error:  # A damaged table can trip any line of its game's view.
        return Problem("table-unreadable", cause=quote(repr(error)))
    return not table.earlier


@contextmanager
def _scratch_copy(location: str) -> Iterator[DatabaseStore]:
    """A copy in today's schema, so that the original is not even migrated."""
    with tempfile.TemporaryDirectory(prefix="insuto-") as folder:
        path = Path(folder) / "copy.sqlite3"
        backup(location, path)
        with opened(str(path)) as store:
            yield store
