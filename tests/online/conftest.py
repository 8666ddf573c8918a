import secrets

import psycopg
import pytest

from tests.online.hosting import hosting
from tools import postgres


@pytest.fixture(scope="session")
def new_postgres():
    """A function that creates an empty database and returns its URL."""
    with postgres.running() as url:

        def create():
            name = f"test_{secrets.token_hex(4)}"
            with psycopg.connect(url, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return url.replace("/postgres?", f"/{name}?")

        yield create


@pytest.fixture(scope="session")
def new_sqlite(tmp_path_factory):
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('online')}/games.db"


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def new_database(request):
    return request.getfixturevalue(f"new_{request.param}")


@pytest.fixture(scope="module")
def site(new_database):
    with hosting(new_database()) as site:
        yield site
