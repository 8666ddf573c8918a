"""A throwaway PostgreSQL for the tests. It is installed first if the machine has none."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import apt

PASSWORD = "tiles-and-crystals"


def find() -> Path | None:
    """The folder of the server's programs."""
    folders = [Path(path).resolve().parent for path in [shutil.which("pg_ctl")] if path]
    if config := shutil.which("pg_config"):
        output = subprocess.run([config, "--bindir"], capture_output=True, text=True, check=False)
        folders += map(Path, output.stdout.splitlines())
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


def ensure() -> Path:
    if not find():
        apt.install("postgresql")
    if folder := find():
        return folder
    raise RuntimeError("The tests need PostgreSQL. Install it, and put pg_ctl on PATH.")


@contextmanager
def running() -> Iterator[str]:
    """Yields the URL of a server that listens only on a socket in its own temporary folder."""
    programs = ensure()
    # PostgreSQL refuses to run as root.
    user = None if os.geteuid() else "nobody"
    # A socket's path may have only about 100 characters.
    with TemporaryDirectory(prefix="postgres-", dir="/tmp") as folder:

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "--pgdata", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(PASSWORD)
        if user:
            for path in (Path(folder), Path(folder, "password")):
                shutil.chown(path, user)
        access = ["--username=stonetable", "--pwfile=password", "--auth=scram-sha-256"]
        run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--log=log", f"--options=-F -h '' -k {folder}")
        try:
            yield f"postgresql://stonetable:{PASSWORD}@/postgres?host={folder}"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


if __name__ == "__main__":
    ensure()
