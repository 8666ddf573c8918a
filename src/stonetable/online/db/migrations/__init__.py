"""Brings a database up to date. Revision "0002" goes in `versions/r0002_anything.py`."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from stonetable.core.errors import StonetableError, quote

_FOLDER = Path(__file__).parent
_REVISIONS = sorted(path.name[1:5] for path in _FOLDER.glob("versions/r*.py"))

# When several servers start together, one migrates while the others wait for this lock.
LOCKS = {"sqlite": "BEGIN IMMEDIATE", "postgresql": "SELECT pg_advisory_xact_lock(7867031)"}


def migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        if _is_current(connection):
            return
    # Alembic is slow to import, and most starts have nothing for it to do.
    from alembic import command
    from alembic.config import Config

    with engine.begin() as connection:
        connection.exec_driver_sql(LOCKS[engine.name])
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    found = [*map(str, connection.scalars(text("SELECT version_num FROM alembic_version")))]
    for revision in found:
        if revision not in _REVISIONS:
            raise StonetableError(
                f"The database is from a newer release (revision {quote(revision)}), and has been "
                "left untouched. Upgrade Stonetable, or name another with --database."
            )
    return found == _REVISIONS[-1:]
