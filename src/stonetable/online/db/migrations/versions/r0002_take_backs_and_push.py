"""Take-backs, games that are called off, and Web Push."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # Each new column may be left out, so a server of the last release can run until it is replaced.
    op.add_column("rooms", sa.Column("take_back_by", sa.Integer))
    op.add_column("rooms", sa.Column("take_backs", sa.Integer, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("called_off_by", sa.Integer))
    op.create_table(
        "push_subscriptions",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("person", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("endpoint", sa.Text, primary_key=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_push_subscriptions_endpoint", "push_subscriptions", ["endpoint"])
    op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private_key", sa.Text, nullable=False),
    )
