"""The current database schema. A change here needs a migration, which a test checks."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, Table, Text

METADATA = MetaData()

ROOMS = Table(
    "rooms",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Column("host_seat", Integer, nullable=False),
    Column("invitation_digest", Text, nullable=False),
    Column("host_digest", Text, nullable=False),
    Column("guest_digest", Text),
    Column("host_name", Text, nullable=False),
    Column("guest_name", Text, nullable=False),
    Column("rematch_by", Integer),
    Column("changed_at", BigInteger, nullable=False),
)

FINISHED = Table(
    "finished_games",
    METADATA,
    Column("room", Text, ForeignKey("rooms.id"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("record", Text, nullable=False),
)
