"""Opens the database and brings its schema up to date."""

from __future__ import annotations

import sqlite3
from pathlib import Path

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from insuto.kernel.errors import Problem, quote

MIGRATIONS = Path(__file__).parent / "migrations"
SQLITE_URL = "sqlite:///"


def default_path() -> Path:
    return platformdirs.user_data_path("insuto", appauthor=False) / "insuto.sqlite3"


def cause(error: Exception) -> str:
    """What went wrong, in the words of the system or the driver and without the SQL."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    return str(error.orig if isinstance(error, sa.exc.DBAPIError) else error)


def open_database(location: str) -> sa.Engine:
    """An engine for a SQLite path or URL that has proved writable. Makes the file if need be."""
    if "://" in location and not location.startswith(SQLITE_URL):
        raise Problem("database-kind", given=quote(location.partition("://")[0]))
    path = Path(location.removeprefix(SQLITE_URL)).expanduser().absolute()
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)))
    sa.event.listen(engine, "connect", _prepare)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with engine.begin() as connection:
            _migrate(connection, path)
            # Opening a read-only file succeeds. Only a write shows that moves can be kept.
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        # Only now that the file is known to be ours, since this setting is stored in it.
        with engine.connect() as connection:
            connection.connection.execute("PRAGMA journal_mode=WAL")
    except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        engine.dispose()
        raise Problem("database-unwritable", path=str(path), cause=cause(error)) from error
    except Problem:
        engine.dispose()
        raise
    return engine


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # We begin transactions, so migrations are atomic too.
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _migrate(connection: sa.Connection, path: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and sa.inspect(connection).get_table_names():
        raise Problem("database-foreign", path=str(path))
    if current is not None and current not in known:
        raise Problem("database-newer", path=str(path))
    command.upgrade(config, "head")
