"""What `stonetable rooms` does to the database, safely while servers use it.

A change raises the room's version, so a server's next compare-and-swap reads the room again. Open
tables hear of it by a notification on PostgreSQL, and at the next poll on SQLite.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, Literal, TypedDict

from sqlalchemy import Connection, Engine, Row, select
from sqlalchemy.exc import SQLAlchemyError

from stonetable.core.errors import StonetableError
from stonetable.core.formats.records import replay
from stonetable.core.parsing.documents import parse_json
from stonetable.games import GAMES
from stonetable.online.db.database import cause, open_database
from stonetable.online.db.pubsub import Notification, notify
from stonetable.online.db.schema import FINISHED, ROOMS, SUBSCRIPTIONS

SHORT_ID = 8
"""The log names a room by this many digits. Its whole id would let a reader watch it."""

_ID = re.compile(rf"(?:.*?(?:#|%23)/\w+/)?([0-9a-f]{{{SHORT_ID},32}})(?![0-9a-z]).*", re.IGNORECASE)

State = Literal["inviting", "playing", "finished", "called_off", "unreadable"]


class ListedRoom(TypedDict):
    room: str
    game: str | None
    """None if the room is unreadable."""
    state: State
    names: list[str]
    """The host's, then the guest's. Each is empty where none was given."""
    changed: str
    """In ISO 8601, and UTC."""


@contextmanager
def existing_database(address: str | None) -> Iterator[Engine]:
    engine = open_database(address, create=False)
    try:
        yield engine
    except SQLAlchemyError as error:
        raise StonetableError(f"The database failed: {cause(error, engine.url)}.") from None
    finally:
        engine.dispose()


def list_rooms(engine: Engine) -> list[ListedRoom]:
    """The most recently changed comes first."""
    query = ROOMS.select().order_by(ROOMS.c.changed_at.desc(), ROOMS.c.id)
    with engine.connect() as connection:
        return [_listed(row) for row in connection.execution_options(yield_per=500).execute(query)]


def clear_names(engine: Engine, room: str) -> str:
    """`room` is an id, the start of one, or a link to the room. Returns the whole id."""
    with engine.begin() as connection:
        return _change(connection, room, host_name="", guest_name="")


def remove_room(engine: Engine, room: str) -> str:
    """Delete a room with its finished games. It takes and returns what `clear_names` does."""
    with engine.begin() as connection:
        # Changing the row first locks it, so no server can add a finished game meanwhile.
        room_id = _change(connection, room)
        for table in (FINISHED, SUBSCRIPTIONS):
            connection.execute(table.delete().filter_by(room=room_id))
        connection.execute(ROOMS.delete().filter_by(id=room_id))
        return room_id


def _change(connection: Connection, room: str, **columns: str) -> str:
    room_id = _find(connection, room)
    update = ROOMS.update().filter_by(id=room_id).values(version=ROOMS.c.version + 1, **columns)
    connection.execute(update)
    if connection.dialect.name == "postgresql":
        version = connection.scalar(select(ROOMS.c.version).filter_by(id=room_id))
        notify(connection, Notification("", room_id, version or 0))
    return room_id


def _find(connection: Connection, room: str) -> str:
    # The text is not quoted back, since a private link holds a token.
    if not (match := _ID.fullmatch(room.strip())):
        raise StonetableError(
            f"That names no room. Give its id, at least the first {SHORT_ID} digits of it, or a "
            "link to it. See 'stonetable rooms list'."
        )
    start = match[1].lower()
    found = connection.scalars(select(ROOMS.c.id).where(ROOMS.c.id.startswith(start))).all()
    if not found:
        raise StonetableError(f"There is no room {start}. See 'stonetable rooms list'.")
    if len(found) > 1:
        raise StonetableError(f"{len(found)} rooms begin with {start}. Give more of the id.")
    return str(found[0])


def _listed(row: Row[Any]) -> ListedRoom:
    game, state = _game_and_state(row)
    return {
        "room": row.id,
        "game": game,
        "state": state,
        "names": [row.host_name, row.guest_name],
        "changed": datetime.fromtimestamp(row.changed_at, UTC).isoformat(),
    }


def _game_and_state(row: Row[Any]) -> tuple[str | None, State]:
    try:
        position = replay(parse_json(row.record, "record"), GAMES)
    except StonetableError:
        return None, "unreadable"
    if row.guest_digest is None:
        return position.game, "inviting"
    if row.called_off_by is not None:
        return position.game, "called_off"
    return position.game, "finished" if position.over else "playing"
