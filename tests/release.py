"""Runs the first release's command, from the repository's history."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

RELEASE = "2dca280"


def release_command(folder, *arguments):
    """A function that runs the command on a text. Skips the test if the history is absent."""
    export = ["git", "archive", "--format=zip", RELEASE, "src"]
    root = Path(__file__).parent.parent
    archive = shutil.which("git") and subprocess.run(export, cwd=root, capture_output=True).stdout
    if not archive:
        pytest.skip(f"Release {RELEASE} is not in this copy's git history.")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return lambda text: subprocess.run(
        [sys.executable, "-m", "stonetable", *arguments],
        input=text,
        env=os.environ | {"PYTHONPATH": str(folder / "src")},
        capture_output=True,
        text=True,
    )
