"""The schema's revisions, through Alembic."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from insuto.kernel.errors import Problem

MIGRATIONS = Path(__file__).parent / "migrations"


def head() -> str:
    return _known()[0]


def revision_of(db: sa.Connection, name: str) -> str | None:
    """`None` for an empty database. Refuses one that is another program's, or a newer release's."""
    tables = sa.inspect(db).get_table_names()  # First, in case another server is making them now.
    current = MigrationContext.configure(db).get_current_revision()
    if current is None and tables:
        raise Problem("database-foreign", path=name)
    if current is not None and current not in _known():
        raise Problem("database-newer", path=name)
    return current


def upgrade(db: sa.Connection, revision: str = "head") -> None:
    """Migrate inside the caller's transaction, so that an interruption changes nothing."""
    command.upgrade(_config(db), revision)


@cache
def _known() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config(db: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
