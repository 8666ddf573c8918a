"""Brings a database up to date. Revision "0002" goes in `versions/r0002_anything.py`."""

import logging
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from stonetable.core.errors import StonetableError, quote

_FOLDER = Path(__file__).parent
_REVISIONS = sorted(path.name[1:5] for path in _FOLDER.glob("versions/r*.py"))

# When several servers start together, one migrates while the others wait for this lock.
LOCKS = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(7867031)"}

_log = logging.getLogger("stonetable")


def migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        if _revision(connection) == _REVISIONS[-1]:
            return
    # Alembic is slow to import, and most starts have nothing for it to do.
    from alembic import command
    from alembic.config import Config

    with engine.begin() as connection:
        connection.exec_driver_sql(LOCKS[engine.name])
        before = _revision(connection)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")
    if before is None:
        _log.info("Created the database, at revision %s.", _REVISIONS[-1])
    elif before != _REVISIONS[-1]:
        _log.info("Migrated the database from revision %s to %s.", before, _REVISIONS[-1])


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found = [*map(str, connection.scalars(text("SELECT version_num FROM alembic_version")))]
    for revision in found:
        if revision not in _REVISIONS:
            raise StonetableError(
                f"The database is from a newer release (revision {quote(revision)}), and has been "
                "left untouched. Upgrade Stonetable, or name another with --database."
            )
    return max(found, default=None)
