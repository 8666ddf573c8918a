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
    Column("take_back_by", Integer),
    Column("take_backs", Integer, nullable=False, server_default="0"),
    Column("called_off_by", Integer),
)

FINISHED = Table(
    "finished_games",
    METADATA,
    Column("room", Text, ForeignKey("rooms.id"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("record", Text, nullable=False),
)

SUBSCRIPTIONS = Table(
    "push_subscriptions",
    METADATA,
    # Not a foreign key, which SQLite would not enforce. The daily cleanup drops what a room leaves.
    Column("room", Text, primary_key=True),
    Column("person", Integer, primary_key=True, autoincrement=False),
    Column("endpoint", Text, primary_key=True, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("added_at", BigInteger, nullable=False),  # In microseconds.
)

PUSH_KEYS = Table(
    "push_keys",
    METADATA,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)
