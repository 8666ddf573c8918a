import asyncio
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from stonetable.core.errors import UnknownNameError
from stonetable.games import find_game
from stonetable.online.limits import UnavailableError
from stonetable.server import lanes
from stonetable.server.task_queue import TaskQueue
from stonetable.workers import pool
from tests.online.hosting import TIMEOUT, Site, hosting
from tests.server.test_app import START
from tools.serving import Server

pytestmark = pytest.mark.slow


def call(tasks, function, *arguments):
    return asyncio.run(tasks.call(function, *arguments))


def test_a_crash_or_an_exception_fails_only_its_own_call():
    with closing(TaskQueue("quick", 1, 8)) as tasks:
        first = call(tasks, os.getpid)
        assert call(tasks, os.getpid) == first != os.getpid()
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            call(tasks, divmod, 1, 0)
        with pytest.raises(UnknownNameError, match="Unknown game"):
            call(tasks, find_game, "chess")
        with pytest.raises(UnavailableError, match="cut short"):
            call(tasks, os._exit, 1)
        second = call(tasks, os.getpid)
    assert not psutil.pid_exists(first)
    assert not psutil.pid_exists(second)


def test_a_call_that_passes_the_time_limit_fails():
    with (
        closing(TaskQueue("quick", 1, 8, 0.1)) as tasks,
        pytest.raises(UnavailableError, match=r"0\.1"),
    ):
        call(tasks, time.sleep, 10 * TIMEOUT)


def test_online_games_continue_while_every_worker_is_busy(tmp_path, monkeypatch):
    tasks, fifo = TaskQueue("quick", workers=1, waiting=0), tmp_path / "fifo"
    monkeypatch.setattr(lanes, "TaskQueue", lambda *_: tasks)
    os.mkfifo(fifo)

    async def fill_the_queue(site):
        blocked = asyncio.create_task(tasks.call(Path.read_text, fifo))
        await asyncio.sleep(0)
        refused = site.web.post("api/table/start", json=START)
        # An error with a `kind` would make the client set its saved game aside.
        assert (refused.status_code, [*refused.json()]) == (503, ["error"])
        assert "busy" in refused.json()["error"]
        assert site.ask("share", host="games.example", page="/", fragment="#/join")["code"]
        site.sit(site.seats()[0]).play()
        fifo.write_text("done")
        assert await blocked == "done"

    with hosting(f"sqlite:///{tmp_path}/games.db") as site:
        asyncio.run(fill_the_queue(site))
        assert site.web.post("api/table/start", json=START).status_code == 200


def test_stopping_the_server_fails_running_and_queued_calls_at_once(tmp_path, monkeypatch):
    tasks, begun = TaskQueue("quick", 1, 8), threading.Semaphore(0)

    def never_done(*_):
        begun.release()
        return TaskQueue.call(tasks, time.sleep, 10 * TIMEOUT)

    monkeypatch.setattr(tasks, "call", never_done)
    monkeypatch.setattr(lanes, "TaskQueue", lambda *_: tasks)
    with ThreadPoolExecutor() as threads, ExitStack() as later:
        with hosting(f"sqlite:///{tmp_path}/games.db") as site:
            web = later.enter_context(Site(site.address)).web
            asked = [threads.submit(web.post, "api/table/start") for _ in range(2)]
            assert all(begun.acquire(timeout=TIMEOUT) for _ in asked)
        for answer in (each.result() for each in asked):
            assert (answer.status_code, "is stopping" in answer.text) == (503, True)


def test_a_killed_server_leaves_no_worker_behind(tmp_path):
    with Server(f"sqlite:///{tmp_path}/games.db") as server, Site(server.address) as site:
        site.web.post("api/table/start", json=START).raise_for_status()
        workers = psutil.Process(server.process.pid).children(recursive=True)
        server.kill()
    assert workers
    deadline = time.monotonic() + TIMEOUT
    while any(map(is_running, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(process):
    try:
        # Where nothing reaps orphans, as in some containers, they end as zombies.
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_slow_workers_have_a_lower_priority_than_quick_ones():
    with closing(TaskQueue("quick", 1, 0)) as quick, closing(TaskQueue("slow", 1, 0)) as slow:
        assert os.nice(0) < call(quick, os.nice, 0) < call(slow, os.nice, 0)


def test_on_windows_a_slow_worker_is_started_below_normal_priority(monkeypatch):
    asked = {}

    def refuse(command, **options):
        asked.update(options)
        raise OSError(1, "refused")

    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform="win32", executable="python"))
    monkeypatch.setattr(pool.subprocess, "Popen", refuse)
    with closing(TaskQueue("slow", 1, 0)) as slow, pytest.raises(UnavailableError):
        call(slow, os.getpid)
    below_normal_priority_class = 0x00004000
    assert asked["creationflags"] & below_normal_priority_class
