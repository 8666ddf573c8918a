import gc
import io
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from stonetable.cli import main

# Run only when named, as by `make browsers`.
collect_ignore = ["engines"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would each command that a test must interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks each test by what it needs, so that a new one cannot be left unmarked."""
    for item in items:
        fixtures = getattr(item, "fixturenames", ())
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if item.path.is_relative_to(Path(__file__).parent / "browser"):
            item.add_marker("browser")
        if "new_postgres" in fixtures or parameters.get("new_database") == "postgres":
            item.add_marker("postgres")
        if "compiled" in fixtures:
            item.add_marker("wheel")
        if "exported" in fixtures:
            item.add_marker("slow")


def pytest_collection_finish():
    # By default the collector runs every 700 objects, and often walks every imported module.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _spare_the_users_games(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STONETABLE_DATABASE", f"sqlite:///{tmp_path_factory.mktemp('data')}/games.db")
        yield


@pytest.fixture(scope="session", autouse=True)
def _allow_no_real_push_service():
    """A server in this process then posts only to a mock that its test has named."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("stonetable.online.push.notifier.KNOWN_SERVICES", ())
        yield


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the `stonetable` command in this process."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Ran(stopped.value.code, *capsys.readouterr())

    return run
