import errno
import os
import pickle
import subprocess
import sys
from contextlib import closing

import pytest

from stonetable.workers.pool import PoolStoppedError, WorkerPool, WorkerStartError


def test_a_task_cannot_read_or_write_the_workers_pipes(capfd):
    with closing(WorkerPool(1, timeout=60)) as pool:
        assert pool.submit(os.write, 1, b"noise").result() == 5
        assert pool.submit(os.read, 0, 1).result() == b""
    assert capfd.readouterr() == ("", "noise")


def test_a_worker_imports_from_its_parents_path(tmp_path, monkeypatch):
    (tmp_path / "only_on_this_path.py").write_text("def answer(): return 42")
    monkeypatch.syspath_prepend(tmp_path)
    with closing(WorkerPool(1)) as pool:
        assert pool.submit(__import__("only_on_this_path").answer).result() == 42


def test_a_light_load_uses_one_worker():
    with closing(WorkerPool(4)) as pool:
        assert len({pool.submit(os.getpid).result() for _ in range(4)}) == 1


def test_a_failure_to_start_gives_the_reason_and_the_pool_recovers(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EMFILE, "Too many open files")

    with closing(WorkerPool(1)) as pool:
        with monkeypatch.context() as patch:
            patch.setattr(subprocess, "Popen", refuse)
            with pytest.raises(WorkerStartError, match="Too many open files"):
                pool.submit(abs, -1).result()
        assert pool.submit(abs, -1).result() == 1


def test_a_closed_pool_takes_no_task():
    pool = WorkerPool(1)
    pool.close()
    with pytest.raises(PoolStoppedError):
        pool.submit(os.getpid)


def test_a_worker_whose_parent_has_gone_exits_silently():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-m", "stonetable.workers.worker", "0"], **pipes
    ) as worker:
        worker.stdout.close()
        worker.stdin.write(pickle.dumps(sys.path) + pickle.dumps((os.getpid, ())))
        worker.stdin.flush()
        assert worker.stderr.read() == b""


def test_the_lab_does_not_wait_on_workers_through_multiprocessing():
    """On Windows before Python 3.13, its `wait` takes no more than 63 workers."""
    script = (
        "import sys; from stonetable.lab.local import LocalRunner; runner = LocalRunner(256); "
        "assert [*runner.run(len, 1)] == [(range(1), 1)]; runner.close(); "
        "assert 'multiprocessing.connection' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
