"""Tests with real processes: local workers, a Dask cluster on loopback, kills and Ctrl-C."""

import asyncio
import gc
import json
import os
import pickle
import random
import signal
import socket
import sys
import time
from contextlib import closing

import psutil
import pytest

from stonetable.cli.common.signals import interrupt_on_termination
from stonetable.lab import cluster
from stonetable.lab.runner import batches

pytestmark = pytest.mark.slow

MATCH = "stonetable match coterie bots:dies_once rival --games 80 --seed 1 --json"
ENDLESS = "stonetable match coterie rival random --games 10000000 --save games --json"


def result_of(process, status=0):
    out, err = process.communicate(timeout=240)
    assert process.returncode == status, err
    assert "Traceback" not in err
    return json.loads(out) | {"ms_per_move": None}


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def wait_for_first_game(until, tmp_path):
    games = tmp_path / "games"
    return lambda: until(lambda: games.exists() and games.stat().st_size)


@pytest.fixture
def check_no_game_is_lost(start, tmp_path):
    def check(options):
        result = result_of(start(f"{MATCH} {options}"))
        assert (tmp_path / "died").exists()
        assert result["games"] == 80
        assert result == result_of(start(f"{MATCH} --workers 1"))

    return check


@pytest.fixture
def silent_port():
    """A loopback port that this test holds, on which nothing answers."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def address_of(held):
    return f"tcp://127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize(("count", "workers"), [(1, 4), (7, 2), (1000, 1), (1001, 64)])
def test_batches_hold_each_game_once(count, workers):
    assert [number for batch in batches(count, workers) for number in batch] == list(range(count))


@pytest.mark.parametrize(
    "command", ["balance bulwark --games 16", "match coterie rival apprentice --sprt"]
)
def test_the_result_does_not_depend_on_the_number_of_workers(lab, command):
    one, three = (lab(command, "--seed", 1, "--workers", n) | {"ms_per_move": 0} for n in (1, 3))
    assert one == three


def test_no_game_is_lost_when_a_worker_is_killed(check_no_game_is_lost):
    check_no_game_is_lost("--workers 2")


def test_no_game_is_lost_when_a_worker_is_killed_while_sending(start, tmp_path):
    match = start("stonetable match coterie bots:dies_sending random --games 8 --workers 2 --json")
    assert result_of(match)["games"] == 8
    assert (tmp_path / "died").exists()


def test_a_bot_that_always_kills_its_worker_fails_after_five_attempts(start):
    match = start("stonetable match coterie bots:dies rival --games 2 --workers 2")
    assert "A worker died 5 times in a row" in match.communicate()[1]
    assert match.returncode == 2


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bots_prints_stay_out_of_the_json(start, workers):
    match = start(
        f"stonetable match coterie bots:Printing rival --games 2 --workers {workers} --json"
    )
    assert result_of(match)["games"] == 2


@pytest.mark.parametrize(
    ("workers", "number"),
    [(1, signal.SIGINT), (2, signal.SIGINT), (1, signal.SIGHUP), (2, signal.SIGTERM)],
)
def test_ctrl_c_or_a_signal_prints_what_was_measured_and_leaves_no_process(
    start, wait_for_first_game, until, workers, number
):
    match = start(f"{ENDLESS} --workers {workers}")
    wait_for_first_game()
    children = match.children(recursive=True)
    os.killpg(match.pid, number)  # Signal the workers too, as a terminal does.
    result = result_of(match, status=128 + number)
    assert result["interrupted"]
    assert result["games"] == result["wins"] + result["draws"] + result["losses"] > 0
    until(lambda: all(map(is_gone, children)))


def test_a_signal_that_nohup_ignores_stays_ignored():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with interrupt_on_termination():
            assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
            assert callable(signal.getsignal(signal.SIGTERM))
        assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    finally:
        signal.signal(signal.SIGHUP, before)


def test_a_match_that_is_killed_goes_on_to_the_result_of_an_unbroken_one(start, until, tmp_path):
    command = "stonetable match coterie rival random --workers 1 --json"
    killed, games = tmp_path / "killed", random.Random(1).randrange(2, 100)
    match = start(f"{command} --games 10000000 --save killed")
    until(lambda: killed.exists() and killed.read_text().count("\n") >= games)
    match.kill()
    match.wait()
    command += f" --games {len(killed.read_text().splitlines()) + 20} --save"
    resumed = result_of(start(f"{command} killed --resume"))
    assert resumed == result_of(start(f"{command} unbroken --seed {resumed['seed']}"))
    assert killed.read_text() == (tmp_path / "unbroken").read_text()


def test_ctrl_c_reaches_a_program_that_a_bot_started(start, wait_for_first_game, until):
    match = start("stonetable match coterie bots:runs_subprocess random --games 2 --workers 2")
    wait_for_first_game()
    children = match.children(recursive=True)
    os.killpg(match.pid, signal.SIGINT)
    assert match.communicate(timeout=60)[1].endswith("before anything was measured.\n")
    until(lambda: all(map(is_gone, children)))


def test_workers_do_not_outlive_a_killed_command(start, wait_for_first_game, until):
    match = start(f"{ENDLESS} --workers 2")
    wait_for_first_game()
    children = match.children(recursive=True)
    match.kill()
    assert len(children) >= 2
    until(lambda: all(map(is_gone, children)))


@pytest.fixture
def dask(start, until, tmp_path, monkeypatch):
    """A scheduler on loopback: its process, its address, and a function that starts a worker."""
    local = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    scheduler = start(f"dask scheduler {local} --port 0 --scheduler-file scheduler.json")
    file = tmp_path / "scheduler.json"
    until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    # Long enough for a slow machine.
    monkeypatch.setattr(cluster, "_CONNECT_TIMEOUT", 120)
    monkeypatch.setattr(cluster, "_WORKER_TIMEOUT", 120)
    return (
        scheduler,
        address,
        lambda: start(f"dask worker {address} {local} --nthreads 1 --no-nanny"),
    )


def kill_before_the_first_fetch(client, worker):
    """Make the worker die after its batch has finished, and before the result is fetched."""
    gather = client._gather

    async def gather_too_late(futures):
        if worker.poll() is None:
            worker.kill()
            while futures[0].status == "finished":
                await asyncio.sleep(0.01)
        return await gather(futures)

    client._gather = gather_too_late


@pytest.mark.parametrize(
    ("is_finished_first", "ending"),
    [(True, "a new worker"), (False, "the scheduler dies"), (False, "Ctrl-C")],
)
def test_a_finished_batch_that_dies_with_its_worker_is_reported_with_no_traceback(
    dask, until, monkeypatch, caplog, is_finished_first, ending
):
    scheduler, address, start_worker = dask
    worker, notices = start_worker(), []

    def on_notice(message):
        notices.append(message)
        if ending == "Ctrl-C":
            raise KeyboardInterrupt
        start_worker() if ending == "a new worker" else scheduler.kill()

    monkeypatch.setattr(cluster, "print_notice", on_notice)
    monkeypatch.setattr(cluster, "_CHECK_SECONDS", 1)
    with closing(cluster.ClusterRunner(address)) as runner:
        kill_before_the_first_fetch(runner._client, worker)
        future = runner._submit(lambda numbers: time.sleep(0.1) or list(numbers), range(3))
        if is_finished_first:
            until(future.done)
        if ending == "a new worker":
            assert runner._result(future) == [0, 1, 2]
        elif ending == "Ctrl-C":
            with pytest.raises(KeyboardInterrupt):
                runner._result(future)
        else:
            with pytest.raises(ValueError, match="stopped answering"):
                runner._result(future)
    assert ["has lost all its workers" in notice for notice in notices] == [True]
    del runner, future
    gc.collect()  # An abandoned task logs its exception when it is collected.
    assert caplog.text == ""


def test_a_dask_cluster_matches_local_results_and_reports_its_failures(
    dask, start, until, wait_for_first_game, check_no_game_is_lost, lab, run, monkeypatch
):
    scheduler, address, start_worker = dask
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "_WORKER_TIMEOUT", 0.1)
        assert "has no workers" in run("balance", "coterie", "--scheduler", address).err

    workers = [start_worker() for _ in range(2)]
    command = "balance bulwark --games 10 --seed 1"
    assert lab(command, "--scheduler", address) == lab(command, "--workers", 1)
    with closing(cluster.ClusterRunner(address)) as runner, monkeypatch.context() as patch:
        notices = []
        patch.setattr(cluster, "print_notice", notices.append)
        list(runner.run(lambda _: cluster.SEND_NOTICE.get()("From a worker"), 1))
        until(lambda: notices == ["From a worker"])
        # The check must send no bytecode, which a worker on another Python could not run.
        sent, send = [], runner._client.run
        patch.setattr(runner._client, "run", lambda *a, **k: sent.append(a) or send(*a, **k))
        patch.setattr(cluster, "__version__", "9.9")
        with pytest.raises(ValueError, match=r"needs Stonetable 9\.9\. It has \d"):
            runner._check_workers()
        assert b"pkgutil" in pickle.dumps(sent)
    ran = run("match", "coterie", "rival", "json:loads", "--scheduler", address)
    assert "In game 1, at move 2, 'json:loads' raised TypeError" in ran.err
    check_no_game_is_lost(f"--scheduler {address}")

    match = start(f"{ENDLESS} --scheduler {address}")
    wait_for_first_game()
    for each in workers:
        if each.poll() is None:
            each.kill()
    assert "has lost all its workers" in match.stderr.readline()
    scheduler.kill()
    out, err = match.communicate(timeout=120)
    assert json.loads(out)["games"] > 0
    assert (match.returncode, err.count("\n")) == (2, 1), err
    assert "stopped answering" in err


@pytest.mark.parametrize("listening", [False, True])
def test_a_scheduler_that_does_not_answer_gets_a_message(run, monkeypatch, silent_port, listening):
    monkeypatch.setattr(cluster, "_CONNECT_TIMEOUT", 0.3)
    if listening:
        silent_port.listen()
    ran = run("balance", "coterie", "--scheduler", address_of(silent_port))
    assert ran.status == 2
    assert ran.err == f"stonetable: The scheduler at '{address_of(silent_port)}' does not answer.\n"


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:port", "127.0.0.1:99999"])
def test_a_malformed_address_is_refused(run, address):
    assert "is no scheduler's address" in run("balance", "coterie", "--scheduler", address).err


def test_without_dask_the_error_says_what_to_install(run, monkeypatch, silent_port):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[dask]" in run("balance", "coterie", "--scheduler", address_of(silent_port)).err
