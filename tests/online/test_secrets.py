"""Hidden information is never sent, and tokens are never stored or logged."""

import asyncio
import json
import random
from contextlib import closing

import pytest

import stonetable
from stonetable.games import GAMES
from stonetable.online import tokens
from stonetable.online.db.database import open_database
from stonetable.online.db.store import Store
from stonetable.online.room import Room
from tests.online.hosting import Site, hosting, invitation
from tools.serving import Server

pytestmark = pytest.mark.slow

HOST = {"room": "1" * 32, "token": "2" * 32}
PLAYED = 4


def transcripts(database, record, moves):
    """Returns the messages sent to the host (seat 0) and a watcher, and those sent to the guest."""
    room = Room.opened(GAMES["bulwark"].variant("siege"), HOST["token"], "Host")
    room = room._replace(id=HOST["room"], position=stonetable.from_record(record), host_seat=0)
    with closing(Store(open_database(database))) as store:
        asyncio.run(store.add(room))
    with hosting(database) as site:
        host = site.sit(HOST)
        watcher = site.watch(HOST)
        seat = site.join(HOST)
        for client in (host, watcher):
            client.until(version=2)
        guest = site.sit(seat)
        for client in (host, watcher):
            client.until(present=[True, True])
        for ply, move in enumerate(moves):
            assert (host, guest)[ply & 1].do("move", round=1, ply=ply, move=move)["why"] == ""
            for client in (host, watcher):
                client.until(ply=ply + 1)
                # No error may reveal the opponent's hand, whoever's turn it is.
                for unit in sorted(set(record["deal"]["decks"][1])):
                    wrong = f"{unit}@{moves[0].split('@')[1]}"
                    assert client.do("move", round=1, ply=ply + 1, move=wrong)["why"]
        again = site.sit(HOST).received + site.watch(HOST).received
        responses = [
            site.post("peek", **invitation(HOST)).text,
            site.post("survey", seats=[HOST]).text,
            site.post("record", **HOST, round=1).text,
        ]
        return host.received + watcher.received + again + responses, guest.received


def test_messages_do_not_depend_on_the_opponents_hand_or_the_draw_order(new_sqlite):
    position = stonetable.deal("bulwark", "siege", seed=5)
    one = position.record()
    for ply in range(PLAYED):
        unit = one["deal"]["decks"][ply & 1][ply // 2]
        position = position.play(next(m for m in position.legal_moves if m.startswith(unit)))
    other = json.loads(json.dumps(one))
    mine, theirs = other["deal"]["decks"]
    mine[3 + PLAYED // 2 :] = reversed(mine[3 + PLAYED // 2 :])
    theirs[PLAYED // 2 :] = reversed(theirs[PLAYED // 2 :])

    (seen, rivals), (seen_too, rivals_too) = (
        transcripts(new_sqlite(), record, position.moves) for record in (one, other)
    )
    assert seen == seen_too
    assert rivals[0] != rivals_too[0]


def test_every_shuffle_uses_the_systems_secure_rng(monkeypatch):
    variant, deals = GAMES["bulwark"].variant("classic"), []
    for seed in (1, 1, 2):
        monkeypatch.setattr("secrets.randbelow", random.Random(seed).randrange)
        room = Room.opened(variant, "host", "")
        again = room.joined(tokens.invitation("host"), "guest", "").resigned(0, 1)
        again = again.rematched(0, 1, True).rematched(1, 1, True)
        deals.append((room.position, again.position))
    assert deals[0] == deals[1]
    assert len({json.dumps(each.record()) for each in (*deals[0], *deals[2])}) == 4


@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_no_token_is_stored_or_logged_and_the_server_stops_quietly(tmp_path, stop):
    with (
        (tmp_path / "log").open("w") as log,
        Server(f"sqlite:///{tmp_path}/games.db", log=log) as server,
        Site(server.address) as site,
    ):
        host = site.invite()
        guest = site.join(host)
        site.sit(guest).do("resign", round=1)
        site.sit(guest | {"room": "wrong"})
        getattr(server.process, stop)()
        printed = server.process.stdout.read()
    kept = printed.encode() + b"".join(path.read_bytes() for path in tmp_path.iterdir())
    for secret in (host["token"], guest["token"], invitation(host)["invitation"]):
        assert secret.encode() not in kept
        assert tokens.digest(secret).encode() in kept
    assert {line.split()[2] for line in (tmp_path / "log").read_text().splitlines()} == {"INFO"}
