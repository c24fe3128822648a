"""Tables that go on from a record, are shared between servers, and have hosts, guests and notes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("start", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("creator", sa.String, nullable=False, server_default=""))
    op.add_column("tables", sa.Column("arrangements", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("tables", sa.Column("due_at", sa.Double))
    op.create_index("ix_tables_creator", "tables", ["creator"])
    op.create_index("ix_tables_due_at", "tables", ["due_at"])
    op.add_column("seats", sa.Column("guest_hash", sa.String))
    op.add_column("moves", sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "notes",
        sa.Column(
            "table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("ref", sa.String, nullable=False),
    )
