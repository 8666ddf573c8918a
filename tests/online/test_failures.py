"""One bad part, such as a room, a client or the disk, does not take the rest down."""

import json
import socket
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager
from urllib.parse import urlsplit

import psutil
import psycopg
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from stonetable.online import hub
from stonetable.server import websocket
from tests.online.hosting import TIMEOUT, Site, hosting
from tools.serving import Server

pytestmark = pytest.mark.slow


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="Needs another process's limits.")
def test_health_fails_while_nothing_can_be_written(new_sqlite):
    with Server(new_sqlite()) as server, Site(server.address) as site:
        seat, process = site.invite(), psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        assert site.post("look", **seat).status_code == 200
        assert site.web.get("health").status_code == 503
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert site.web.get("health").status_code == 200


@pytest.mark.parametrize("record", ["{", '{"format": 99}'])
def test_an_unreadable_room_spoils_no_other(tmp_path, record):
    with hosting(f"sqlite:///{tmp_path}/games.db") as site:
        bad, good = site.invite(), site.invite()
        with closing(sqlite3.connect(tmp_path / "games.db")) as connection, connection:
            connection.execute("UPDATE rooms SET record = ? WHERE id = ?", (record, bad["room"]))
        assert site.ask("survey", seats=[bad, good]) == [None, site.ask("look", **good)]
        assert "cannot read this game" in site.post("look", **bad).json()["error"]
        assert "cannot read this game" in site.sit(bad).close_message()["error"]


def test_malformed_notifications_are_skipped(new_postgres, monkeypatch, caplog):
    monkeypatch.setattr(hub, "POLL_SECONDS", 10 * TIMEOUT)
    database = new_postgres()
    payloads = ["", "{", "7", "[]", '{"a": 1}', "[[], []]", '["a", "b", "c", 4]', "[" * 5000]
    with hosting(database) as here, hosting(database) as there:
        seats = here.seats()
        first, second = here.sit(seats[0]), there.sit(seats[1])
        for player in (first, second):
            player.until(present=[True, True])
        with psycopg.connect(database, autocommit=True) as connection:
            for payload in payloads:
                connection.execute("SELECT pg_notify('stonetable', %s)", [payload])
        first.play()
        second.until(ply=1)
    assert "Cannot listen" not in caplog.text


@contextmanager
def never_reading(site, seat):
    """A client that asks for more frames than the system's buffers hold, and reads none."""
    client = ClientProtocol(parse_uri(site.address.replace("http", "ws") + "api/online/table"))
    with socket.socket() as raw:
        raw.settimeout(TIMEOUT)
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        raw.connect(("127.0.0.1", urlsplit(site.address).port))
        client.send_request(client.connect())
        raw.sendall(b"".join(client.data_to_send()))
        while not client.events_received():
            client.receive_data(raw.recv(1024))
        for message in [seat, *[{"do": "look", "seen": 0}] * 280]:
            client.send_text(json.dumps(message).encode())
        raw.sendall(b"".join(client.data_to_send()))
        yield


def test_a_client_that_never_reads_is_dropped(new_sqlite, monkeypatch):
    monkeypatch.setattr(websocket, "STALLED_SECONDS", 0.2)
    with hosting(new_sqlite()) as site:
        seats = site.seats("bulwark")
        other = site.sit(seats[1])
        with never_reading(site, seats[0]):
            other.until(present=[True, True])
            other.until(present=[True, False])


def test_a_client_that_never_reads_does_not_spoil_a_shutdown(new_sqlite, monkeypatch):
    paused, pause = [], websocket.WebSocketProtocol.pause_writing
    monkeypatch.setattr(
        websocket.WebSocketProtocol, "pause_writing", lambda self: paused.append(pause(self))
    )
    logged, deadline = [], time.monotonic() + TIMEOUT
    monkeypatch.setattr("uvicorn.server.logger.error", lambda *message: logged.append(message))
    with ExitStack() as outlasting, hosting(new_sqlite()) as site:
        outlasting.enter_context(never_reading(site, site.seats("bulwark")[0]))
        while not paused:
            assert time.monotonic() < deadline
            time.sleep(0.02)
    assert logged == []
