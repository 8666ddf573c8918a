"""Real processes: the local workers, a Dask cluster on loopback, and what kills them."""

import json
import os
import signal
import socket
import sys

import psutil
import pytest

from stonetable.lab import cluster
from stonetable.lab.runner import batches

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
def under_way(until, tmp_path):
    games = tmp_path / "games"
    return lambda: until(lambda: games.exists() and games.stat().st_size)


@pytest.fixture
def costs_no_game(start, tmp_path):
    def check(options):
        result = result_of(start(f"{MATCH} {options}"))
        assert (tmp_path / "died").exists()
        assert result["games"] == 80
        assert result == result_of(start(f"{MATCH} --workers 1"))

    return check


@pytest.fixture
def silent():
    """A loopback port of our own, on which nothing answers."""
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
def test_the_result_depends_on_the_seed_alone(lab, command):
    one, three = (lab(command, "--seed", 1, "--workers", n) | {"ms_per_move": 0} for n in (1, 3))
    assert one == three


def test_a_killed_worker_costs_no_game(costs_no_game):
    costs_no_game("--workers 2")


def test_a_worker_killed_as_it_answers_costs_no_game(start, tmp_path):
    match = start("stonetable match coterie bots:dies_sending random --games 8 --workers 2 --json")
    assert result_of(match)["games"] == 8
    assert (tmp_path / "died").exists()


def test_a_bot_that_always_kills_its_worker_is_given_up_on(start):
    match = start("stonetable match coterie bots:dies rival --games 2 --workers 2")
    assert "A worker died 5 times in a row" in match.communicate()[1]
    assert match.returncode == 2


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bots_prints_stay_out_of_the_json(start, workers):
    match = start(
        f"stonetable match coterie bots:Chatty rival --games 2 --workers {workers} --json"
    )
    assert result_of(match)["games"] == 2


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_prints_what_was_measured_and_leaves_no_process(start, under_way, until, workers):
    match = start(f"{ENDLESS} --workers {workers}")
    under_way()
    children = match.children(recursive=True)
    os.killpg(match.pid, signal.SIGINT)  # As a terminal does: to the workers too.
    result = result_of(match, status=130)
    assert result["interrupted"]
    assert result["games"] == result["wins"] + result["draws"] + result["losses"] > 0
    until(lambda: all(map(is_gone, children)))


def test_ctrl_c_reaches_a_program_that_a_bot_started(start, under_way, until):
    match = start("stonetable match coterie bots:hires random --games 2 --workers 2")
    under_way()
    children = match.children(recursive=True)
    os.killpg(match.pid, signal.SIGINT)
    assert match.communicate(timeout=60)[1].endswith("before anything was measured.\n")
    until(lambda: all(map(is_gone, children)))


def test_workers_do_not_outlive_a_killed_command(start, under_way, until):
    match = start(f"{ENDLESS} --workers 2")
    under_way()
    children = match.children(recursive=True)
    match.kill()
    assert len(children) >= 2
    until(lambda: all(map(is_gone, children)))


def test_a_dask_cluster_from_no_workers_to_no_scheduler(
    start, until, under_way, costs_no_game, lab, run, tmp_path, monkeypatch
):
    local = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    scheduler = start(f"dask scheduler {local} --port 0 --scheduler-file scheduler.json")
    file = tmp_path / "scheduler.json"
    until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    address = json.loads(file.read_text())["address"]
    # Long enough to connect on a slow machine, and then no time at all to wait for a worker.
    monkeypatch.setattr(cluster, "_PATIENCE", 120)
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "_PATIENCE_FOR_WORKERS", 0.1)
        assert "has no workers" in run("balance", "coterie", "--scheduler", address).err

    for _ in range(2):
        start(f"dask worker {address} {local} --nthreads 1 --no-nanny")
    monkeypatch.setattr(cluster, "_PATIENCE_FOR_WORKERS", 120)
    command = "balance bulwark --games 10 --seed 1"
    assert lab(command, "--scheduler", address) == lab(command, "--workers", 1)
    ran = run("match", "coterie", "rival", "json:loads", "--scheduler", address)
    assert "In game 1, at move 2, 'json:loads' raised TypeError" in ran.err
    costs_no_game(f"--scheduler {address}")

    match = start(f"{ENDLESS} --scheduler {address}")
    under_way()
    scheduler.kill()
    err = match.communicate(timeout=120)[1]
    assert (match.returncode, err.count("\n")) == (2, 1), err
    assert "stopped answering" in err


@pytest.mark.parametrize("listening", [False, True])
def test_a_scheduler_that_does_not_answer_gets_a_message(run, monkeypatch, silent, listening):
    monkeypatch.setattr(cluster, "_PATIENCE", 0.3)
    if listening:
        silent.listen()
    ran = run("balance", "coterie", "--scheduler", address_of(silent))
    assert ran.status == 2
    assert ran.err == f"stonetable: The scheduler at '{address_of(silent)}' does not answer.\n"


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:port", "127.0.0.1:99999"])
def test_a_malformed_address_is_refused(run, address):
    assert "is no scheduler's address" in run("balance", "coterie", "--scheduler", address).err


def test_without_dask_the_extra_is_named(run, monkeypatch, silent):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[dask]" in run("balance", "coterie", "--scheduler", address_of(silent)).err
