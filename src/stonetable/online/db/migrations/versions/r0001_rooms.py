"""Rooms, and the games that were finished in them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("host_seat", sa.Integer, nullable=False),
        sa.Column("invitation_digest", sa.Text, nullable=False),
        sa.Column("host_digest", sa.Text, nullable=False),
        sa.Column("guest_digest", sa.Text),
        sa.Column("host_name", sa.Text, nullable=False),
        sa.Column("guest_name", sa.Text, nullable=False),
        sa.Column("rematch_by", sa.Integer),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "finished_games",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.id"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("record", sa.Text, nullable=False),
    )
