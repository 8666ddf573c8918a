"""Builds the wheel and unpacks it, for the tests and benchmarks of the compiled build."""

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).parent.parent


def install_wheel(folder: Path, settings: Mapping[str, str] | None = None) -> str:
    """Install into `folder`, with `settings` in the environment. Returns the build's log."""
    environment = {**os.environ, **(settings or {})}

    def uv(*arguments: str | Path) -> str:
        command = [sys.executable, "-m", "uv", *arguments, "--python", sys.executable]
        run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        if run.returncode:
            raise RuntimeError(run.stderr)
        return run.stderr

    log = uv("build", "--wheel", "--out-dir", folder / "dist")
    (wheel,) = (folder / "dist").glob("*.whl")
    uv("pip", "install", "--no-deps", "--no-cache", "--target", folder, wheel)
    return log


def using(folder: Path) -> dict[str, str]:
    """An environment in which Python imports the package from `folder`, not from the sources."""
    return {**os.environ, "PYTHONPATH": str(folder)}
