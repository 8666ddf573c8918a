"""Connects to PostgreSQL, given a URL in any of the forms that hosting services hand out."""

import re
from urllib.parse import unquote, urlencode

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, inspect, select
from sqlalchemy.schema import CreateSchema

from stonetable.online.db.migrations import LOCKS

# Without these, a server that has vanished leaves a query hanging for a quarter of an hour.
_TIMEOUTS = {"connect_timeout": "10", "keepalives_idle": "30", "tcp_user_timeout": "30000"}
# These are meant for other client libraries, such as Prisma, and libpq would refuse them.
_FOREIGN_OPTIONS = ("pgbouncer", "connection_limit", "pool_timeout", "statement_cache_size", "supa")

_HOST_LIST = re.compile(r"(postgres[\w+]*://(?:[^@]*@)?)([^/?@]*,[^/?@]*)(/[^?@]*)?(?:\?(.*))?")
_HOST = re.compile(r"\[?(.*?)\]?(?::([0-9]+))?")


def with_hosts_as_options(address: str) -> str:
    """Rewrite libpq's list of hosts in the form that SQLAlchemy reads.

    >>> with_hosts_as_options("postgres://me@one:6432,two/games")
    'postgres://me@/games?host=one%2Ctwo&port=6432%2C5432'
    """
    parts = _HOST_LIST.fullmatch(address)
    if not parts:
        return address
    start, listed, database, options = parts.groups("")
    hosts = [found for host in listed.split(",") if (found := _HOST.fullmatch(host))]
    query = {
        "host": ",".join(unquote(host[1]) for host in hosts),
        "port": ",".join(host[2] or "5432" for host in hosts),
    }
    return f"{start}{database or '/'}?{'&'.join(filter(None, [urlencode(query), options]))}"


def postgres_engine(url: URL) -> Engine:
    """Connects at once if the URL names a schema, to create it if need be."""
    *_, schema = url.normalized_query.get("schema", [""])
    url = url.difference_update_query([*_FOREIGN_OPTIONS, "schema"])
    engine = create_engine(
        url.set(query={**_TIMEOUTS, **url.query}),
        hide_parameters=True,
        pool_pre_ping=True,
        # A pooler may give each transaction another connection, which lacks a prepared statement.
        connect_args={"prepare_threshold": None},
    )
    if schema:
        _use_schema(engine, schema)
    return engine


def _use_schema(engine: Engine, schema: str) -> None:
    @event.listens_for(engine, "begin")
    def set_search_path(connection: Connection) -> None:
        # For each transaction, because a pooler keeps no setting from one to the next.
        connection.execute(select(func.set_config("search_path", func.quote_ident(schema), True)))

    with engine.begin() as connection:
        connection.exec_driver_sql(LOCKS["postgresql"])
        if not inspect(connection).has_schema(schema):
            connection.execute(CreateSchema(schema))
