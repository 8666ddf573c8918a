"""A database of each release opens whole, on SQLite and on PostgreSQL.

`database-1.sql` was made by release 2dca280, `database-2.sql` by 3a6ad68, and `database-3.sql` by
the first server with revision 0002. An answers file holds what that same server said of its rooms.
"""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from stonetable.online.db import migrations
from stonetable.online.db.database import open_database
from tests.online.hosting import hosting

FROZEN = Path(__file__).parent.parent / "frozen"


def restore(number, database):
    """Fill an empty database from a sample, at the sample's revision. Returns its rows."""
    script = (FROZEN / f"database-{number}.sql").read_text("utf-8")
    # Otherwise, as the sample ages, its unfinished games would be deleted as abandoned.
    script += f"UPDATE rooms SET changed_at = {int(time.time())};"
    on_sqlite = database.startswith("sqlite")
    path = database.removeprefix("sqlite:///") if on_sqlite else ":memory:"
    with closing(sqlite3.connect(path)) as sample:
        sample.executescript(script)
        sample.row_factory = sqlite3.Row
        tables = sample.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = {name: [*map(dict, sample.execute(f"SELECT * FROM {name}"))] for (name,) in tables}
    (revision,) = rows.pop("alembic_version")
    if not on_sqlite:
        copy_to_postgres(rows, revision["version_num"], database)
    return rows


def copy_to_postgres(rows, revision, database):
    engine = create_engine(database.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(Path(migrations.__file__).parent))
        command.upgrade(config, revision)
        for table in tables_of(connection):
            if rows.get(table.name):
                connection.execute(table.insert(), rows[table.name])
    engine.dispose()


def tables_of(connection):
    metadata = MetaData()
    metadata.reflect(connection)
    return metadata.sorted_tables


def answers(number):
    return json.loads((FROZEN / f"database-{number}-answers.json").read_text("utf-8"))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_stored_value_outlasts_the_migration(new_database, number):
    database = new_database()
    before = restore(number, database)
    assert before["rooms"]
    assert before["finished_games"]
    engine = open_database(database)
    with engine.connect() as connection:
        tables = {table.name: table for table in tables_of(connection)}
        for name, rows in before.items():
            after = connection.execute(select(*tables[name].c[tuple(rows[0])])).all()
            assert set(map(tuple, after)) == {tuple(row.values()) for row in rows}
    engine.dispose()


def test_the_games_of_the_first_release_continue(new_database):
    restore(1, database := new_database())
    seats = [
        {"room": key.removeprefix("seat."), "token": json.loads(text)["token"]}
        for key, text in json.loads((FROZEN / "seats-1.json").read_text("utf-8")).items()
    ]
    with hosting(database) as site:
        found = [(each["status"], each["round"]) for each in site.ask("survey", seats=seats)]
        assert found == [("inviting", 1), ("yours", 2), ("won", 1)]
        site.join(seats[0])
        site.sit(seats[1]).play()
        assert '"resigned"' in site.ask("record", **seats[1], round=1)["file"]["text"]


@pytest.mark.parametrize("number", [2, 3])
def test_each_seat_is_told_what_its_own_release_told_it_and_can_play_on(new_database, number):
    restore(number, database := new_database())
    sample = answers(number)
    with hosting(database) as site:
        for each in sample["seats"]:
            state, expected = site.ask("look", **each["seat"]), dict(each["look"])
            # The list of house rules is wording, which may change.
            assert bool(expected.pop("house", None)) == ("house" in state)
            assert expected.items() <= state.items()
            for round, text in enumerate(each["records"], 1):
                record = site.ask("record", **each["seat"], round=round)["file"]["text"]
                assert json.loads(record) == json.loads(text)
        for each in sample["seats"]:
            if each["look"]["status"] == "yours":
                site.sit(each["seat"]).play()
        if "push_key" in sample:
            assert site.ask("push_key")["key"] == sample["push_key"]
