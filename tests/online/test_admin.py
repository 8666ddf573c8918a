"""`stonetable rooms`, beside a running server."""

import json
import time
from datetime import datetime

import pytest
from sqlalchemy import func, select

from stonetable.online import hub
from stonetable.online.db.admin import existing_database
from stonetable.online.db.database import open_database
from stonetable.online.db.schema import FINISHED, ROOMS
from tests.online.hosting import hosting


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture
def engine(database):
    engine = open_database(database)
    yield engine
    engine.dispose()


@pytest.fixture
def site(database, monkeypatch):
    # On PostgreSQL it is the notification that must reach open tables, so polling is left out.
    monkeypatch.setattr(hub, "POLL_SECONDS", 0.05 if database.startswith("sqlite") else 3600)
    with hosting(database) as site:
        yield site


@pytest.fixture
def rooms(run, database):
    return lambda *arguments: run("rooms", *arguments, "--database", database)


def test_the_list_gives_every_room_and_its_state(site, engine, rooms):
    assert rooms("list", "--json").out == "[]\n"
    seats = {name: site.seats()[0] for name in ("playing", "finished", "called_off", "unreadable")}
    seats["inviting"] = site.invite("bulwark", "[red]")
    site.sit(seats["finished"]).do("resign", round=1)
    site.sit(seats["called_off"]).do("call_off", round=1)
    with engine.begin() as connection:
        damaged = {"record": "{", "host_name": "\x1b[2J"}
        connection.execute(ROOMS.update().filter_by(id=seats["unreadable"]["room"]).values(damaged))

    listed = {room["state"]: room for room in json.loads(rooms("list", "--json").out)}
    assert {state: room["room"] for state, room in listed.items()} == {
        state: seat["room"] for state, seat in seats.items()
    }
    assert (listed["inviting"]["game"], listed["inviting"]["names"]) == ("bulwark", ["[red]", ""])
    assert abs(datetime.fromisoformat(listed["playing"]["changed"]).timestamp() - time.time()) < 600
    text = rooms("list").out
    assert (len(text.splitlines()), "[red]" in text, "\x1b" in text) == (6, True, False)


def test_cleared_names_leave_open_tables_and_stay_cleared(site, rooms):
    seats = site.seats()
    first, second, watcher = *map(site.sit, seats), site.watch(seats[0])
    assert rooms("clear-names", f"{site.address}#/watch/{seats[0]['room']}").status == 0
    first.play()
    second.until(names=["", ""], ply=1)
    assert rooms("clear-names", seats[0]["room"][:8]).status == 0
    watcher.until(version=second.latest["standing"]["version"] + 1)
    assert not any(name in watcher.received[-1] for name in ("Host", "Guest"))
    assert json.loads(rooms("list", "--json").out)[0]["names"] == ["", ""]


def test_a_name_cleared_by_hand_is_not_written_back(site, engine):
    seat = site.seats()[0]
    player = site.sit(seat)
    with engine.begin() as connection:
        connection.execute(ROOMS.update().values(host_name="", guest_name=""))
    player.play()
    assert site.ask("look", **seat)["names"] == ["", ""]


def test_a_removed_room_closes_its_tables_and_leaves_nothing(site, engine, rooms):
    seat, other = site.seats()[0], site.seats()[0]
    player, watcher = site.sit(seat), site.watch(seat)
    player.do("resign", round=1)
    assert json.loads(rooms("remove", seat["room"], "--json").out) == {"room": seat["room"]}
    for client in (player, watcher):
        assert "removed" in client.close_message()["error"]
    with engine.connect() as connection:
        assert connection.scalar(select(func.count()).select_from(FINISHED)) == 0
    site.sit(other).play()
    assert rooms("remove", seat["room"]).status == 2


def test_bad_input_gets_one_message_and_changes_nothing(run, tmp_path):
    database = f"sqlite:///{tmp_path}/games.db"
    status, _, err = run("rooms", "list", "--database", database)
    assert (status, "no database" in err, [*tmp_path.iterdir()]) == (2, True, [])
    with hosting(database) as site:
        site.invite(), site.invite()
    with existing_database(database) as engine, engine.begin() as connection:
        connection.exec_driver_sql("UPDATE rooms SET id = '00000000' || substr(id, 9)")
    causes = {"": "names no room", "%": "names no room", "f" * 32: "no room", "0" * 8: "2 rooms"}
    for room, cause in causes.items():
        status, out, err = run("rooms", "remove", room, "--database", database)
        assert (status, out, cause in err, err.count("\n")) == (2, "", True, 1)
    assert len(json.loads(run("rooms", "list", "--json", "--database", database).out)) == 2
