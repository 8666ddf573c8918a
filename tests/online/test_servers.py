"""Races, several servers on one database, and servers or databases that fail."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from stonetable.online import hub, tokens
from stonetable.online.db.transactions import TransactionRunner
from tests.online.hosting import TIMEOUT, Site, hosting, invitation
from tools.serving import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def two_processes(new_postgres):
    database = new_postgres()
    with (
        Server(database) as one,
        Server(database) as other,
        Site(one.address) as here,
        Site(other.address) as there,
    ):
        yield here, there


def race(here, there):
    seats = here.seats()
    for ply in range(10):
        tabs = here.sit(seats[ply & 1]), there.sit(seats[ply & 1])
        moves = tabs[0].moves()[0], tabs[1].moves()[-1]
        for tab, move in zip(tabs, moves, strict=True):
            tab.send(do="move", **move)
        verdicts = [tab.ack()["verdict"] for tab in tabs]
        assert sorted(verdicts) == ["done", "refused"]
        assert tabs[0].frame == tabs[1].frame
        assert tabs[0].frame["ply"] == ply + 1
        assert moves[verdicts.index("done")]["move"].endswith(
            tabs[0].frame["scene"]["last"]["cell"]
        )


def test_of_two_moves_racing_on_one_process_exactly_one_is_accepted(site):
    race(site, site)


def test_of_two_moves_racing_on_two_processes_exactly_one_is_accepted(two_processes):
    race(*two_processes)


def test_of_many_who_accept_one_invitation_at_once_one_is_seated(two_processes):
    request = invitation(two_processes[0].invite()) | {"name": ""}
    with ThreadPoolExecutor(6) as threads:
        responses = threads.map(
            lambda site: site.post("join", **request, claim=tokens.fresh()), two_processes * 3
        )
    assert sorted(response.status_code for response in responses) == [200, *[400] * 5]


def test_moves_and_presence_cross_between_processes(two_processes):
    here, there = two_processes
    seats = here.seats()
    first, second = here.sit(seats[0]), there.sit(seats[1])
    for player in (first, second, first, second):
        player.until(present=[True, True])
        player.play()
    second.socket.close()
    first.until(present=[True, False], ply=4)


def test_notifications_resume_after_the_database_drops_every_connection(new_postgres, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 10 * TIMEOUT)
    database = new_postgres()
    with hosting(database) as here, hosting(database) as there:
        seats = here.seats()
        first = here.sit(seats[0])
        with psycopg.connect(database) as connection:
            connection.execute(
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        second = there.sit(seats[1])
        for player in (first, second):
            player.until(present=[True, True])
        first.play()
        second.until(ply=1)


def test_polling_finds_a_change_that_had_no_notification(new_sqlite, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 0.05)
    database = new_sqlite()
    with hosting(database) as here, hosting(database) as there:
        seats = here.seats()
        second = there.sit(seats[1])
        here.sit(seats[0]).play()
        second.until(ply=1)


def test_a_killed_server_loses_no_move_and_its_players_show_as_disconnected(
    new_postgres, monkeypatch
):
    database = new_postgres()
    with Server(database) as doomed, Site(doomed.address) as there:
        monkeypatch.setattr(hub, "POLL_SECONDS", 0.3)
        with hosting(database) as here:
            seats = here.seats()
            second = here.sit(seats[1])
            first = there.sit(seats[0])
            second.until(present=[True, True])
            first.play()
            doomed.kill()
            second.until(present=[True, False], ply=1)


def test_a_move_is_neither_acknowledged_nor_shown_until_it_is_committed(site, monkeypatch):
    seats = site.seats()
    first, second = map(site.sit, seats)
    first.until(present=[True, True])
    reached, go_on, run = threading.Event(), threading.Event(), TransactionRunner.run

    def stalled(runner, work):
        def then_wait(connection):
            result = work(connection)
            if result is True:
                reached.set()
                go_on.wait(TIMEOUT)
            return result

        return run(runner, then_wait)

    monkeypatch.setattr(TransactionRunner, "run", stalled)
    first.send(do="move", **first.moves()[0])
    assert reached.wait(TIMEOUT)
    second.do("look", seen=0)
    assert second.frame["ply"] == 0
    with pytest.raises(TimeoutError):
        first.socket.recv(0)
    go_on.set()
    assert first.ack()["verdict"] == "done"


def test_a_database_failure_is_reported_and_the_move_can_be_sent_again(new_postgres):
    database = new_postgres()
    with hosting(database) as site, psycopg.connect(database, autocommit=True) as connection:
        seat = site.seats()[0]
        first = site.sit(seat)
        move = first.moves()[0]
        connection.execute("ALTER TABLE rooms RENAME TO away")
        first.send(do="move", **move)
        assert first.close_message()["retry"] is True
        assert site.web.get("health").status_code == site.post("look", **seat).status_code == 503
        connection.execute("ALTER TABLE away RENAME TO rooms")
        assert site.sit(seat).do("move", **move)["verdict"] == "done"
        assert site.web.get("health").json()["status"] == "ok"
