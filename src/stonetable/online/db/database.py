"""Opens the database. Error messages never include its URL, which may contain a password."""

import os
import sqlite3
import time
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from stonetable.core.errors import StonetableError
from stonetable.online.db.migrations import migrate
from stonetable.online.db.postgres import postgres_engine, with_hosts_as_options

SETTING = "STONETABLE_DATABASE"

_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}
_EXAMPLES = "Write sqlite:///games.db, or postgresql://user:password@host/name."
_LOCK_SECONDS = 5.0


def open_database(address: str | None = None, *, create: bool = True) -> Engine:
    """Connect and migrate. With no `address`, use `STONETABLE_DATABASE` or the default file."""
    address = address or os.environ.get(SETTING)
    url = _parse(address) if address else _default()
    sqlite = url.drivername == "sqlite"
    if sqlite and not create and not os.path.exists(str(url.database)):
        raise StonetableError(
            f"There is no database {url.database}. Name the server's with --database."
        )
    try:
        engine = _sqlite(url) if sqlite else postgres_engine(url)
    except (ArgumentError, ValueError, TypeError):
        raise StonetableError(f"The database URL has a faulty option. {_EXAMPLES}") from None
    except ImportError:
        raise StonetableError(
            "PostgreSQL needs an extra. In Stonetable's folder, run: pip install '.[postgres]'"
        ) from None
    except DBAPIError as error:
        raise _cannot_open(error, url) from None
    try:
        migrate(engine)
        if sqlite:
            # This writes to the file, so it waits until the file is known to be ours.
            _enable_wal(engine)
    except DBAPIError as error:
        engine.dispose()
        raise _cannot_open(error, url) from None
    except StonetableError:
        engine.dispose()
        raise
    return engine


def _cannot_open(error: DBAPIError, url: URL) -> StonetableError:
    which = url.database if url.drivername == "sqlite" else "on PostgreSQL"
    return StonetableError(f"Cannot open the database {which}: {cause(error, url)}.")


def describe(url: URL) -> str:
    """Which database this is, for the log."""
    return str(url.database) if url.drivername == "sqlite" else f"{url.database} on PostgreSQL"


def cause(error: Exception, url: URL) -> str:
    """The first line of the driver's error message, with any password masked."""
    message = str(getattr(error, "orig", error))
    for password in filter(None, [url.password, *url.normalized_query.get("password", ())]):
        message = message.replace(password, "***")
    return message.partition("\n")[0].rstrip(".")


def _default() -> URL:
    folder = user_data_path("stonetable", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StonetableError(
            f"Cannot keep games in {folder}: {error.strerror}. Name a place with --database."
        ) from None
    return URL.create("sqlite", database=str(folder / "games.db"))


def _parse(address: str) -> URL:
    try:
        url = make_url(with_hosts_as_options(address))
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, ValueError, KeyError):
        raise StonetableError(f"That is no SQLite or PostgreSQL URL. {_EXAMPLES}") from None
    if url.drivername == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise StonetableError(f"Games must be kept in a file. {_EXAMPLES}")
        return url.set(database=os.path.expanduser(Path(str(url.database))))
    if url.password and address.count("@") > 1 + (url.username or "").count("@"):
        # The rest of the password would be taken for the host, and quoted in the error.
        raise StonetableError("In a database URL, write each @ but the one before the host as %40.")
    return url


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def sync_every_commit(connection: sqlite3.Connection, _: object) -> None:
        # A committed move must survive a power cut.
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _enable_wal(engine: Engine) -> None:
    """Turn on write-ahead logging. SQLite does not wait for a lock on this pragma, so retry."""
    deadline = time.monotonic() + _LOCK_SECONDS
    with engine.connect() as connection:
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            except DBAPIError as error:
                locked = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
                if not locked or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
            else:
                return
