"""Installs a Debian package that the tests need, where there is apt."""

import os
import shutil
import subprocess


def install(package: str) -> None:
    """Try to. The caller looks for the program afterwards."""
    if not shutil.which("apt-get"):
        return
    print(f"Installing {package} for the tests.")
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=False)
    # Another test process may be installing something too.
    subprocess.run([*apt, "-o", "DPkg::Lock::Timeout=300", "install", "-y", package], check=False)
