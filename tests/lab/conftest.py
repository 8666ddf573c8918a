import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

WITH_BOTS = {**os.environ, "PYTHONPATH": str(Path(__file__).parent)}


@pytest.fixture
def lab(run):
    """Runs a command that should succeed, and parses its JSON."""

    def lab(command, *more):
        ran = run(*command.split(), *more, "--json")
        assert ran.status == 0, ran.err
        return json.loads(ran.out)

    return lab


@pytest.fixture
def rules_file(tmp_path):
    def write(document):
        path = tmp_path / "rules.json"
        path.write_text(document if isinstance(document, str) else json.dumps(document))
        return path

    return write


@pytest.fixture
def start(tmp_path):
    """Starts a Python module in a session of its own, where it can import `bots`."""
    started = []

    def start(command):
        process = psutil.Popen(
            [sys.executable, "-m", *command.split()],
            cwd=tmp_path,
            env=WITH_BOTS,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if process.poll() is None:
            process.kill()
        process.communicate()


@pytest.fixture
def until():
    def until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return until
