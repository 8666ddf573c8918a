"""The URLs, poolers and sleeping databases of hosting services."""

import asyncio
from urllib.parse import quote

import psycopg
from sqlalchemy import event, text

from stonetable.online.db.database import open_database
from stonetable.online.db.store import Store
from stonetable.online.hub import Hub
from tests.online.hosting import hosting


def test_a_url_may_name_a_schema_and_a_pooler(new_postgres):
    database = new_postgres()
    for _ in range(2):
        with hosting(f"{database}&pgbouncer=true&connection_limit=1&schema=My%20games") as site:
            site.sit(site.seats()[0]).play()
            assert site.web.get("health").status_code == 200
    with psycopg.connect(database) as connection:
        assert connection.execute('SELECT count(*) FROM "My games".rooms').fetchone() == (2,)
        assert connection.execute("SELECT to_regclass('public.rooms')").fetchone() == (None,)


def test_a_url_may_list_several_hosts(new_postgres, tmp_path):
    start, folder = new_postgres().split("?host=")
    hosts = f"{quote(str(tmp_path), safe='')}:5433,{quote(folder, safe='')}"
    engine = open_database(start.replace("@/", f"@{hosts}/") + "?target_session_attrs=read-write")
    with engine.connect() as connection:
        assert connection.connection.driver_connection.info.host == folder
    engine.dispose()


def test_no_statement_is_prepared(new_postgres):
    engine = open_database(new_postgres())
    with engine.connect() as connection:
        counts = [
            connection.scalar(text("SELECT count(*) FROM pg_prepared_statements"))
            for _ in range(10)
        ]
    engine.dispose()
    assert counts == [0] * 10


def test_a_server_with_no_players_leaves_the_database_alone(new_postgres, monkeypatch):
    monkeypatch.setattr("stonetable.online.hub.POLL_SECONDS", 0.01)
    engine, statements = open_database(new_postgres()), []
    event.listen(engine, "before_cursor_execute", lambda *given: statements.append(given[2]))

    async def idle():
        async with Hub(Store(engine)).running():
            await asyncio.sleep(0.3)

    asyncio.run(idle())
    assert [each for each in statements if not each.startswith("DELETE")] == []
