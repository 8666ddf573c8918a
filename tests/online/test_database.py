import asyncio
import itertools
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from stonetable.core.errors import StonetableError
from stonetable.online.db.database import SETTING, open_database
from stonetable.online.db.schema import METADATA
from stonetable.online.db.transactions import TransactionRunner
from stonetable.online.limits import UnavailableError
from tests.online.hosting import TIMEOUT
from tools.postgres import PASSWORD
from tools.serving import Server


@pytest.fixture
def startup_error(run):
    """A function that expects `serve` to fail on a database, and returns the error message."""

    def serve_on(database):
        status, out, err = run("serve", "--port", 0, "--no-browser", "--database", database)
        assert (status, out) == (2, "")
        return " ".join(err.split())

    return serve_on


def test_the_migrations_build_the_schema(new_database):
    engine = open_database(new_database())
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
    engine.dispose()


@pytest.mark.slow
def test_servers_that_start_together_on_an_empty_database_both_start(new_database):
    database = new_database()
    servers = [Server(database), Server(database)]
    with ThreadPoolExecutor() as threads:
        starts = [threads.submit(server.start) for server in servers]
    for server in servers:
        server.kill()
    assert [start.exception() for start in starts] == [None, None]


def test_a_start_waits_for_the_lock_of_another_server_that_is_migrating(tmp_path, monkeypatch):
    database = f"sqlite:///{tmp_path}/games.db"
    open_database(database).dispose()
    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as other:
        other.execute("PRAGMA journal_mode = DELETE")
        other.execute("BEGIN IMMEDIATE")
        clock = SimpleNamespace(monotonic=itertools.count().__next__, sleep=lambda _: None)
        monkeypatch.setattr("stonetable.online.db.database.time", clock)
        with pytest.raises(StonetableError, match="locked"):
            open_database(database)
        clock.sleep = lambda _: other.commit()
        open_database(database).dispose()
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchall() == [("wal",)]


def test_the_default_is_a_file_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv(SETTING)
    folder = tmp_path / "odd? 100% name" / "stonetable"
    monkeypatch.setattr("stonetable.online.db.database.user_data_path", lambda *_, **__: folder)
    open_database().dispose()
    assert [path.name for path in folder.iterdir()] == ["games.db"]


def test_a_newer_sqlite_database_is_refused_untouched(tmp_path, startup_error):
    path = tmp_path / "games.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    assert "from a newer release" in startup_error(f"sqlite:///{path}")
    assert ([*tmp_path.iterdir()], path.read_bytes()) == ([path], before)


def test_a_newer_postgres_database_is_refused_untouched(new_postgres, startup_error):
    database = new_postgres()
    engine = open_database(database)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "Upgrade Stonetable" in startup_error(database)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9999",)]
    engine.dispose()


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path, startup_error):
    path = tmp_path / "letter.txt"
    path.write_text("Dear reader, " * 100)
    assert "not a database" in startup_error(f"sqlite:///{path}")
    assert path.read_text() == "Dear reader, " * 100
    assert "unable to open" in startup_error(f"sqlite:///{tmp_path}/absent/games.db")
    assert "in a file" in startup_error("sqlite://")


def test_no_error_prints_a_password(new_postgres, startup_error, tmp_path):
    database = new_postgres()
    for address, cause in [
        (database.replace(PASSWORD, "hush"), "password authentication failed"),
        (database.replace(f":{PASSWORD}", "") + "&password=hush", "authentication failed"),
        (f"postgres://me:hush@/games?host={tmp_path}", "Cannot open the database"),
        (database.replace(PASSWORD, "hush") + "&colour=red", "colour"),
        ("postgresql://me:so@hush@localhost/games", "%40"),
        ("postgresql://me:hush", "no SQLite or PostgreSQL URL"),
        ("mysql://me:hush@localhost/games", "no SQLite or PostgreSQL URL"),
        ("sqlite://me:hush@localhost/games", "faulty"),
        ("password=hush dbname=games", "no SQLite or PostgreSQL URL"),
    ]:
        message = startup_error(address)
        assert cause in message
        assert "hush" not in message


def test_postgres_without_its_extra_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StonetableError, match=r"pip install '\.\[postgres\]'"):
        open_database(f"postgresql:///games?host={tmp_path}")


def test_waiting_jobs_share_one_commit_and_one_that_fails_spares_the_others(new_sqlite):
    engine, commits = open_database(new_sqlite()), []
    event.listen(engine, "commit", commits.append)

    def insert(key):
        text = "INSERT INTO alembic_version VALUES (?)"
        return lambda connection: connection.exec_driver_sql(text, (key,)).rowcount

    async def queue_up(runner, keys):
        busy, gate = threading.Event(), threading.Event()
        first = asyncio.create_task(runner.run(lambda _: busy.set() or gate.wait(TIMEOUT)))
        await asyncio.to_thread(busy.wait, TIMEOUT)
        rest = [asyncio.create_task(runner.run(insert(key))) for key in keys]
        await asyncio.sleep(0)
        gate.set()
        return (await asyncio.gather(first, *rest, return_exceptions=True))[1:]

    with closing(TransactionRunner(engine)) as runner:
        assert asyncio.run(queue_up(runner, "abc")) == [1, 1, 1]
        assert len(commits) == 2
        assert [*map(type, asyncio.run(queue_up(runner, "dae")))] == [int, UnavailableError, int]
        stored = runner.run(lambda it: it.exec_driver_sql("SELECT * FROM alembic_version").all())
        assert {key for (key,) in asyncio.run(stored)} >= set("abcde")
