import asyncio
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest

from stonetable.core.errors import UnknownNameError
from stonetable.games import find_game
from stonetable.online.limits import UnavailableError
from stonetable.server import app
from stonetable.server.thinkers import Thinkers
from tests.online.hosting import PATIENCE, Site, hosting
from tests.server.test_app import START
from tools.serving import Server


def call(thinkers, function, *arguments):
    return asyncio.run(thinkers.call(function, *arguments))


def test_a_worker_that_dies_or_fails_costs_one_call():
    with closing(Thinkers(workers=1)) as thinkers:
        first = call(thinkers, os.getpid)
        assert call(thinkers, os.getpid) == first != os.getpid()
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            call(thinkers, divmod, 1, 0)
        with pytest.raises(UnknownNameError, match="Unknown game"):
            call(thinkers, find_game, "chess")
        with pytest.raises(UnavailableError, match="cut short"):
            call(thinkers, os._exit, 1)
        second = call(thinkers, os.getpid)
    assert not psutil.pid_exists(first)
    assert not psutil.pid_exists(second)


def test_thinking_has_a_limit():
    with closing(Thinkers(seconds=0.1)) as thinkers, pytest.raises(UnavailableError, match=r"0\.1"):
        call(thinkers, time.sleep, 10 * PATIENCE)


def test_rooms_play_on_while_every_thinker_is_busy(tmp_path, monkeypatch):
    thinkers, gate = Thinkers(workers=1, waiting=0), tmp_path / "gate"
    monkeypatch.setattr(app, "Thinkers", lambda: thinkers)
    os.mkfifo(gate)

    async def crowd(site):
        thought = asyncio.create_task(thinkers.call(Path.read_text, gate))
        await asyncio.sleep(0)
        refused = site.web.post("api/table/start", json=START)
        # A refusal with a `kind` would make the client set its saved game aside.
        assert (refused.status_code, [*refused.json()]) == (503, ["error"])
        assert "too many players" in refused.json()["error"]
        assert site.ask("share", host="games.example", page="/", fragment="#/join")["code"]
        site.sit(site.seats()[0]).play()
        gate.write_text("done")
        assert await thought == "done"

    with hosting(f"sqlite:///{tmp_path}/games.db") as site:
        asyncio.run(crowd(site))
        assert site.web.post("api/table/start", json=START).status_code == 200


def test_a_server_that_is_stopped_refuses_its_thoughts_at_once(tmp_path, monkeypatch):
    thinkers, begun = Thinkers(workers=1), threading.Semaphore(0)

    def never_done(*_):
        begun.release()
        return Thinkers.call(thinkers, time.sleep, 10 * PATIENCE)

    monkeypatch.setattr(thinkers, "call", never_done)
    monkeypatch.setattr(app, "Thinkers", lambda: thinkers)
    with ThreadPoolExecutor() as threads, ExitStack() as later:
        with hosting(f"sqlite:///{tmp_path}/games.db") as site:
            web = later.enter_context(Site(site.address)).web
            asked = [threads.submit(web.post, "api/table/start") for _ in range(2)]
            assert all(begun.acquire(timeout=PATIENCE) for _ in asked)
        for answer in (each.result() for each in asked):
            assert (answer.status_code, "is stopping" in answer.text) == (503, True)


def test_a_worker_whose_server_has_gone_says_nothing():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "stonetable.server.worker"], **pipes) as worker:
        worker.stdout.close()
        pickle.dump((os.getpid, ()), worker.stdin)
        worker.stdin.flush()
        assert worker.stderr.read() == b""


def test_a_killed_server_leaves_no_worker_behind(tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.db") as server, Site(server.address) as site:
        site.web.post("api/table/start", json=START).raise_for_status()
        workers = psutil.Process(server.process.pid).children(recursive=True)
        server.kill()
    assert workers
    deadline = time.monotonic() + PATIENCE
    while any(map(is_running, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(process):
    try:
        # Where nothing reaps orphans, as in some containers, they end as zombies.
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
