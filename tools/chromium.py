"""Finds Chromium for the tests and the pictures, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools import apt

_HEADLESS = "chromium-headless-shell"
"""Debian's headless build, which opens a page in a third of the CPU time."""

# SwiftShader draws WebGL where there is no GPU.
FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"]


def find() -> str | None:
    """The browser that `CHROMIUM` names or that is on PATH. None means Playwright's own."""
    names = (_HEADLESS, "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(), args=[*FLAGS, *flags])


def ensure() -> None:
    if find():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    apt.install(_HEADLESS, "fonts-liberation")
    if not find():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    ensure()
