"""The log and the metrics, from a real `stonetable serve`."""

import logging
import re
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosedError

from stonetable.online import limits, metrics, tokens
from stonetable.server import logs
from tests.online.hosting import TIMEOUT, Site, hosting
from tests.server.test_app import START
from tools.serving import Server

pytestmark = pytest.mark.slow

FIRST_DATABASE = Path(__file__).parents[1] / "frozen" / "database-1.sql"


def scrape(site):
    """Each sample by its name, followed by its labels' values."""
    families = text_string_to_metric_families(site.web.get("metrics").text)
    return {
        " ".join([sample.name.removeprefix("stonetable_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A server's log, its last metrics and its players' secrets, after a little of everything."""
    folder = tmp_path_factory.mktemp("evening")
    with closing(sqlite3.connect(folder / "games.db")) as database:
        database.executescript(FIRST_DATABASE.read_text())
    flags = ["--metrics", "--new-games", "2", "--max-rooms", "9", "--log-level", "DEBUG"]
    with (
        open(folder / "log", "w") as log,
        Server(f"sqlite:///{folder}/games.db", *flags, log=log) as server,
        Site(server.address) as site,
    ):
        seats, waiting = site.seats(), site.invite()
        players = [site.sit(seat) for seat in seats]
        for player in [*players, players[0]]:
            player.play()
        for _ in range(30):
            assert site.post("invite", game="coterie", variant="even", name="").status_code == 429
        site.post("look", padding=" " * limits.MESSAGE_BYTES)
        with suppress(ConnectionClosedError):
            site.watch(waiting).do("rename", name=" " * 3 * limits.MESSAGE_BYTES)
        site.web.get(f"%23/seat/{waiting['room']}/{waiting['token']}")
        site.web.post(f"api/table/{waiting['token']}")
        workers = psutil.Process(server.process.pid).children()
        for worker in workers:
            worker.kill()
        deadline = time.monotonic() + TIMEOUT
        while site.web.post("api/table/start", json=START).status_code != 200 or (
            (figures := scrape(site))["sockets"] > 2
        ):
            assert time.monotonic() < deadline
    secrets = [each for seat in [*seats, waiting] for each in seat.values()]
    return (folder / "log").read_text(), figures, secrets


def test_the_log_says_what_a_host_needs_and_no_secret(evening):
    log, _, secrets = evening
    lines = re.findall(r"^[\d-]+ [\d:]+ (?:INFO|WARNING) (\w+)", log, re.MULTILINE)
    assert (lines[:2], lines[-1], "Lost" in lines) == (["Migrated", "Started"], "Stopped", True)
    assert lines.count("Refused") <= 3
    assert sum(map(int, re.findall(r"new_games (\d+)", log))) == 30
    assert "DEBUG POST /api/online/invite: 429" in log
    assert [secret for secret in [*secrets, "[hidden]"] if secret in log] == []


def test_the_metrics_count_what_happened(evening):
    expected = {
        "rooms_in_play": 2,
        "rooms_limit": 9,
        "rooms_open": 1,
        "sockets": 2,
        "moves_total": 3,
        "refusals_total new_games": 30,
        "refusals_total request_size": 2,
        "refusals_total rooms": 0,
        "queue_wait_seconds_count slow": 0,
    }
    figures = evening[1]
    assert {name: figures[name] for name in expected} == expected
    assert figures["queue_wait_seconds_count quick"] >= 2
    assert figures["lost_workers_total quick"] >= 1


def test_there_are_no_metrics_unless_they_are_asked_for(tmp_path):
    with hosting(f"sqlite:///{tmp_path}/games.db") as site:
        assert site.web.get("metrics").status_code == 404


def test_refusals_and_repeats_are_summed_once_a_minute(caplog):
    now = 0
    summary, log = logs.Summary(lambda: now), logging.getLogger("stonetable")
    caplog.handler.addFilter(summary)
    try:
        for now in range(61):  # noqa: B007
            metrics.count_refusal("tabs")
            log.warning("The disk is full.")
            summary.report()
    finally:
        caplog.handler.removeFilter(summary)
    assert caplog.messages == [
        "The disk is full.",
        "Refused by a limit: tabs 1.",
        "Refused by a limit: tabs 60.",
        "60 more of: The disk is full.",
    ]


def test_a_secret_in_an_exception_is_hidden():
    token, address = tokens.fresh(), "https://push.example/send/" + "Ab-_9" * 30
    error = KeyError(f"#/seat/{token} {address}")
    record = logging.makeLogRecord({"msg": "It failed.", "exc_info": (KeyError, error, None)})
    text = logs.SecretHidingFormatter().format(record)
    assert text.endswith("'#/seat/[hidden] https://push.example/send/[hidden]'")


@pytest.mark.parametrize(
    ("flag", "value"), [("--url", "example.org"), ("--log-level", "loud"), ("--new-games", "0")]
)
def test_a_bad_flag_gets_one_message(run, flag, value):
    status, out, err = run("serve", "--no-browser", "--port", 0, flag, value)
    assert (status, out, err.count("\n"), flag in err or value in err) == (2, "", 1, True)
