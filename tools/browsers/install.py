"""Finds Firefox, WebKit and their drivers, and installs those that are missing."""

import os
import shutil
import subprocess
import sys

from tools import apt
from tools.node import ROOT

_CONDA_PREFIX = ROOT / "build" / "geckodriver"

_NAMES = {
    "firefox": ("firefox-esr", "firefox"),
    "geckodriver": ("geckodriver",),
    "WebKitWebDriver": ("WebKitWebDriver",),
    "Xvfb": ("Xvfb",),
}
_PACKAGES = {
    "firefox": ["firefox-esr"],
    # The second is its name before Ubuntu 26.04.
    "WebKitWebDriver": ["webkitgtk-webdriver | webkit2gtk-driver"],
    # With Mesa, which draws WebGL where there is no GPU.
    "Xvfb": ["xvfb", "libgl1-mesa-dri", "libegl1", "libgles2", "fonts-liberation"],
}


def find(program: str) -> str | None:
    path = os.pathsep.join([*os.get_exec_path(), str(_CONDA_PREFIX / "bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in _NAMES[program])), None)


def _install_geckodriver() -> None:
    """Debian has no package of it."""
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        print("Installing geckodriver from conda-forge for the tests.")
        create = [conda, "create", "--yes", "--quiet", "--prefix", str(_CONDA_PREFIX)]
        only_forge = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *only_forge, "geckodriver"], check=False)


def _advice(program: str) -> str:
    if program == "geckodriver":
        return (
            "geckodriver is missing. Put Mozilla's release of it on PATH, or run "
            "`cargo install geckodriver`, or install micromamba or conda and try again."
        )
    return f"{program} is missing. On Debian it comes with: {' '.join(_PACKAGES[program])}."


def ensure() -> None:
    """Exits with advice if a program is still missing."""
    if wanted := [name for each, names in _PACKAGES.items() if not find(each) for name in names]:
        apt.install(*wanted)
    if not find("geckodriver"):
        _install_geckodriver()
    if missing := [program for program in _NAMES if not find(program)]:
        sys.exit("\n".join(map(_advice, missing)))


if __name__ == "__main__":
    ensure()
