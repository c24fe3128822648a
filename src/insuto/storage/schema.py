"""The database's tables today. A change here needs a new file in migrations/versions."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_key() -> sa.Column[str]:
    return sa.Column(
        "table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("status", sa.String, nullable=False),  # playing, over or closed
    # The state now, with the options and the rules version.
    sa.Column("snapshot", sa.JSON, nullable=False),
    # Where a rule fix broke the log: the state from which it replays, and that move's number.
    sa.Column("origin", sa.JSON(none_as_null=True)),
    sa.Column("origin_at", sa.Integer, nullable=False),
    sa.Column("start", sa.Integer, nullable=False, server_default="0"),
    # The chance outcomes that were undone, and will come again.
    sa.Column("fate", sa.JSON, nullable=False),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("creator", sa.String, nullable=False, server_default="", index=True),
    # The host's and the invitation's hashes, the clock, the webhook and so on.
    sa.Column("arrangements", sa.JSON, nullable=False, server_default="{}"),
    # When any server should take on a bot's move or a notice, in seconds since 1970.
    sa.Column("due_at", sa.Double, index=True),
)

seats = sa.Table(
    "seats",
    metadata,
    _table_key(),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("bot", sa.String),
    sa.Column("token_hash", sa.String),
    sa.Column("guest_hash", sa.String),
)

moves = sa.Table(
    "moves",
    metadata,
    _table_key(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("actor", sa.Integer, nullable=False),
    sa.Column("text", sa.String, nullable=False),
    sa.Column("version", sa.Integer, nullable=False, server_default="0"),  # The one that it made.
)

notes = sa.Table(
    "notes",
    metadata,
    _table_key(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("key", sa.String, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("ref", sa.String, nullable=False),
)

# One row: when a server last said that it was running, in seconds since 1970.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seen_at", sa.Double, nullable=False),
)

# The id that a client gave each move. An undo leaves these, so a late repeat is still known.
commands = sa.Table(
    "commands",
    metadata,
    _table_key(),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("text", sa.String, nullable=False),
)
