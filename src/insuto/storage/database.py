"""Opens the database, SQLite or PostgreSQL, and brings its schema up to date."""

from __future__ import annotations

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson
import platformdirs
import sqlalchemy as sa

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import typed_path
from insuto.storage import copies, migrate

SQLITE_URL = "sqlite:///"
POSTGRESQL_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
POSTGRESQL_DEFAULTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
MIGRATION_LOCK = 8053
ROWS_PER_INSERT = 50
"""SQLite keeps a prepared statement for each count of rows, and long ones take much memory."""
UNICODE_ENCODINGS = ("UTF8", "SQL_ASCII")
"""SQL_ASCII converts nothing, so it gives back the UTF-8 that it was sent."""
WAL_MODE_AT, WAL_MODE = 18, b"\2"
"""The byte of a SQLite file's header which says that it is used with a `-wal` file."""


def default_path() -> Path:
    return platformdirs.user_data_path("insuto", appauthor=False) / "insuto.sqlite3"


def cause(error: BaseException) -> str:
    """What went wrong, in the words of the system or the driver and without the SQL."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    return str(error.orig if isinstance(error, sa.exc.StatementError) else error).partition("\n")[0]


def is_damage(error: BaseException) -> bool:
    """Whether SQLite has found its file to be corrupt."""
    original = error.orig if isinstance(error, sa.exc.StatementError) else error
    name: str = getattr(original, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def write_nothing_new(db: sa.Connection) -> None:
    """Opening a read-only database, or one on a full disk, succeeds. Only a write shows it."""
    db.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
    if db.dialect.name == "sqlite":  # It writes no page for a row that is unchanged.
        db.exec_driver_sql("PRAGMA user_version = 0")


def path_of(location: str) -> Path | None:
    """The file of a SQLite database, or `None` for PostgreSQL."""
    scheme, is_url, _ = location.partition("://")
    if is_url and scheme in POSTGRESQL_SCHEMES:
        return None
    if is_url and not location.startswith(SQLITE_URL):
        raise Problem("database-kind", given=quote(scheme))
    try:
        return typed_path(location.removeprefix(SQLITE_URL)).absolute()
    except ValueError as error:
        raise Problem("database-unreadable", path=quote(location), cause=str(error)) from None


def shown(location: str) -> str:
    """A database's name, with no password in it."""
    return str(path_of(location) or _url(location).set(query={}))


def open_database(location: str, create: bool = True) -> sa.Engine:
    """An engine for a database of today's schema that has proved writable."""
    with failures_named(location):
        engine = connect(location, create)
        try:
            _bring_up_to_date(engine, location)
        except BaseException:
            engine.dispose()
            raise
    return engine


def connect(location: str, create: bool = False) -> sa.Engine:
    """An engine for a database as it is."""
    common: dict[str, Any] = {"json_serializer": json_text, "hide_parameters": True}
    if path := path_of(location):
        return _sqlite(path, create, common)
    url = _url(location)
    query = {**POSTGRESQL_DEFAULTS, **url.query, "client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=query)
    try:
        engine = sa.create_engine(url, pool_pre_ping=True, **common)
    except ImportError as error:
        raise Problem("database-needs-extra") from error
    sa.event.listen(engine, "connect", _prepare_postgresql)
    return engine


@contextmanager
def failures_named(location: str, key: str = "database-unwritable") -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        raise Problem(key, path=shown(location), cause=cause(error)) from error


@contextmanager
def single_server_lock(location: str) -> Iterator[None]:
    """Keep a second server off a SQLite file, which could not wake it. A crash frees the lock."""
    if (path := path_of(location)) is None:
        yield
        return
    with failures_named(location):
        path = path.resolve()
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        lock = sqlite3.connect(f"{path}.lock", timeout=1, isolation_level=None)
    with closing(lock):
        with failures_named(location):
            try:
                lock.execute("PRAGMA journal_mode=OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise Problem("database-in-use", path=str(path)) from error
                raise
        yield


def _url(location: str) -> sa.URL:
    try:
        return sa.make_url(location.encode().decode())  # Bytes that are not text fail here.
    except (sa.exc.ArgumentError, ValueError):
        raise Problem("database-url") from None


def json_text(value: object) -> str:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()


def _sqlite(path: Path, create: bool, settings: dict[str, Any]) -> sa.Engine:
    if not path.exists():
        if not create:
            raise Problem("database-missing", path=str(path))
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        path.touch(0o600)
    _refuse_a_foreign_log(path)
    opened = path.stat()

    def check_the_file(_connection: object = None) -> None:
        """SQLite would go on writing to a file that has been deleted, or moved away."""
        if not os.path.samestat(opened, path.stat()):
            raise OSError(errno.ESTALE, "The database file has been replaced")

    def open_connection() -> sqlite3.Connection:
        check_the_file()
        # We begin transactions ourselves, so that migrations are atomic too.
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # Without it, macOS leaves data in the drive.
        connection.execute("PRAGMA foreign_keys=ON")
        return connection

    def begin(connection: sa.Connection) -> None:
        check_the_file()
        connection.exec_driver_sql("BEGIN")

    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(
        url, creator=open_connection, insertmanyvalues_page_size=ROWS_PER_INSERT, **settings
    )
    # Many rows go in one statement. After each statement, a thread has to wait for Python's lock.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    sa.event.listen(engine, "begin", begin)
    return engine


def _refuse_a_foreign_log(path: Path) -> None:
    """SQLite would lay a killed server's `-wal` file over a backup that was copied into place."""
    log = Path(f"{path.resolve()}-wal")
    with suppress(FileNotFoundError):
        if log.stat().st_size:
            with path.open("rb") as file:
                if file.read(WAL_MODE_AT + 1)[WAL_MODE_AT:] != WAL_MODE:
                    raise Problem("database-foreign-log", path=str(path), log=str(log))


def _prepare_postgresql(connection: Any, _record: object) -> None:
    if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
        connection.execute("SET synchronous_commit = on")
    connection.commit()


def _bring_up_to_date(engine: sa.Engine, location: str) -> None:
    path = path_of(location)
    with engine.connect() as db:
        revision = migrate.revision_of(db, shown(location))
        encoding = "UTF8" if path else db.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in UNICODE_ENCODINGS:
        raise Problem("database-encoding", path=shown(location), encoding=encoding)
    if revision not in (None, migrate.head()):
        beside = path or default_path().with_name(f"postgresql-{engine.url.database}")
        beside.parent.mkdir(parents=True, exist_ok=True)
        copies.save(engine, beside.with_name(f"{beside.name}.schema-{revision}.backup"))
    with engine.begin() as db:
        if path is None:  # Servers that start together take turns.
            db.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        if revision != migrate.head():
            migrate.upgrade(db)
    with engine.begin() as db:
        write_nothing_new(db)
    if path:  # Only now that the file is known to be ours, since this setting is stored in it.
        with engine.connect() as db:
            db.connection.execute("PRAGMA journal_mode=WAL")
