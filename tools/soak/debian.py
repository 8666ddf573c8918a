"""Follows the manual's Debian recipe inside a temporary folder, and plays through Caddy over TLS.

No service is set up on this machine: the recipe's packages are only resolved, `nobody` stands in
for its user, and this program starts the unit's command in place of systemd. The exit status is 1
if any check fails.
"""

import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import psutil

from tools import apt
from tools.node import ROOT
from tools.soak import recipes
from tools.soak.recipes import Check

_UNIT = "/etc/systemd/system/stonetable.service"
_CADDYFILE = "/etc/caddy/Caddyfile"
_BACKUP = "/etc/cron.daily/stonetable"
_DOMAIN = "games.example.org"
_STATE = "/var/lib/stonetable"
_CADDY_OPTIONS = "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\nlog {\nlevel FATAL\n}\n}\n"
_START_SECONDS = 120


class Machine:
    """A folder that stands in for the root of a new machine."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.port, self.public_port = recipes.free_port(), recipes.free_port()
        self.address = f"https://127.0.0.1:{self.public_port}/"
        self.service: subprocess.Popen[bytes] | None = None
        self._user = "nobody" if os.geteuid() == 0 else None
        root.chmod(0o755)

    def path(self, path: str) -> Path:
        return self.root / path.removeprefix("/")

    def text(self, title: str) -> str:
        """A block of the recipe, with its paths, its domain and its user changed to ours."""
        text = re.sub(r"/(?:opt|etc|var)/", rf"{self.root}\g<0>", recipes.block(title))
        switch = f"runuser -u {self._user} -- " if self._user else ""
        text = text.replace("runuser -u stonetable -- ", switch)
        return text.replace(_DOMAIN, f"127.0.0.1:{self.public_port}")

    def save(self, path: str) -> None:
        self.path(path).parent.mkdir(parents=True, exist_ok=True)
        self.path(path).write_text(self.text(path))

    def follow(self, title: str) -> str:
        """Run a block's commands, and return what the last one printed."""
        printed = ""
        for line in self.text(title).replace("\\\n", "").splitlines():
            match shlex.split(line, comments=True):
                case [] | ["apt-get", "update"] | ["systemctl", _, "caddy"]:
                    pass
                case ["apt-get", "install", *arguments]:
                    _run(["apt-get", "--simulate", "install", *arguments])
                case ["useradd", *_, name] if [name] == self.setting("User"):
                    pass
                case ["systemctl", "enable", "--now", "stonetable"] | ["systemctl", "start", _]:
                    self.start()
                case ["systemctl", "stop", "stonetable"]:
                    self.stop()
                case [program, *_] if program.startswith(str(self.root)) or program in (
                    "python3",
                    "chmod",
                    "runuser",
                ):
                    printed = _run(["sh", "-c", line])
                case _:
                    sys.exit(f"This check cannot safely follow: {line}")
        return printed

    def setting(self, name: str) -> list[str]:
        """The words of each of the unit's lines that has this name."""
        return shlex.split(" ".join(re.findall(f"^{name}=(.*)", self.text(_UNIT), re.MULTILINE)))

    def start(self) -> None:
        state = self.path(f"/var/lib/{self.setting('StateDirectory')[0]}")
        state.mkdir(0o700, parents=True, exist_ok=True)
        if self._user:
            shutil.chown(state, self._user)
        command = [*self.setting("ExecStart"), "--port", str(self.port)]
        environment = dict(each.split("=", 1) for each in self.setting("Environment"))
        with self.path("journal").open("a") as log:
            self.service = subprocess.Popen(
                command, cwd="/", env=environment, user=self._user, stdout=log, stderr=log
            )
        _wait_for(self.service, self.port)

    def stop(self) -> None:
        if self.service:
            with self.service:
                self.service.terminate()


def _run(command: list[str]) -> str:
    # A bare machine has only the system's Python, and no compiler.
    environment = os.environ | {"PATH": "/usr/sbin:/usr/bin", "CC": "no-compiler"}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if run.returncode:
        sys.exit(f"{shlex.join(command)} failed:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    return run.stdout


def _wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx2.TransportError):
            httpx2.get(f"http://127.0.0.1:{port}/health/alive", trust_env=False)
            return
        time.sleep(0.1)
    sys.exit(f"This did not start: {process.args!r}")


@contextmanager
def _proxying(machine: Machine) -> Iterator[None]:
    """Runs the Caddyfile as it is written, but for its ports and its certificate."""
    recipe = recipes.replaced(
        machine.text(_CADDYFILE),
        ("127.0.0.1:8000", f"127.0.0.1:{machine.port}\ntls fullchain.pem privkey.pem"),
    )
    machine.path("Caddyfile").write_text(_CADDY_OPTIONS + recipe)
    command = [recipes.find_server("caddy", machine.root), "run"]
    home = {"HOME": str(machine.root)}
    with subprocess.Popen(command, cwd=machine.root, env=home, stderr=subprocess.DEVNULL) as caddy:
        try:
            _wait_for(caddy, machine.public_port)
            yield
        finally:
            caddy.terminate()


def _unit_checks(machine: Machine) -> Iterator[Check]:
    command = ["systemd-analyze", "verify", str(machine.path(_UNIT))]
    verified = subprocess.run(command, capture_output=True, text=True)
    # It only warns of a setting that it does not know.
    faults = [line for line in verified.stderr.splitlines() if "stonetable" in line]
    yield not (verified.returncode or faults), f"systemd accepts the unit {' '.join(faults)}"
    restarts = machine.setting("Restart") + machine.setting("WantedBy")
    yield restarts == ["always", "multi-user.target"], "it restarts after a crash and a reboot"
    assert machine.service is not None
    yield psutil.Process(machine.service.pid).uids().real != 0, "its command runs unprivileged"


def _upkeep_checks(machine: Machine) -> Iterator[Check]:
    def rooms() -> list[str]:
        return re.findall(r"^[0-9a-f]{32}", machine.follow("List the rooms"), re.MULTILINE)

    before = rooms()
    yield len(before) == 1, "`rooms list` shows the game that was played"
    figures = httpx2.get(f"http://127.0.0.1:{machine.port}/metrics", trust_env=False).text
    yield "stonetable_rooms_in_play 1.0" in figures, "the metrics count it"

    machine.follow("Upgrade")
    yield rooms() == before, "an upgrade keeps it"
    (backup,) = machine.path(_STATE).glob("backup-*.db")
    with closing(sqlite3.connect(f"file:{backup}?immutable=1", uri=True)) as copy:
        yield copy.execute("SELECT id FROM rooms").fetchall() == [(*before,)], "the backup has it"

    journal = machine.path("journal").read_text()
    events = re.findall(r"(?:INFO|WARNING|ERROR) (\w+)", journal)
    yield events == ["Created", "Started", "Stopped", "Started"], f"the log says: {events}"


def _checks() -> Iterator[Check]:
    has_venv = any(Path("/usr/lib").glob("python3*/ensurepip"))
    if not (has_venv and shutil.which("systemd-analyze") and shutil.which("sqlite3")):
        apt.install("python3-venv", "sqlite3", "systemd")
    with TemporaryDirectory() as name:
        machine = Machine(Path(name))
        trust = recipes.make_certificate(machine.root)
        try:
            machine.follow("Install")
            for path in (_UNIT, _BACKUP):
                machine.save(path)
            machine.follow("Start")
            yield from _unit_checks(machine)
            with _proxying(machine):
                yield from recipes.over_http(machine.address, trust)
                page = httpx2.get(machine.address, verify=trust, trust_env=False).text
                yield f'"{machine.address}preview.png"' in page, "a link has a picture"
                yield from _upkeep_checks(machine)
                yield from recipes.in_a_browser(machine.address, machine.stop)
        finally:
            machine.stop()


if __name__ == "__main__":
    sys.exit(recipes.report(_checks()))
