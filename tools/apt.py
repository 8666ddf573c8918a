"""Installs Debian packages that the tests need, where there is apt."""

import os
import shutil
import subprocess


def install(*packages: str) -> None:
    """Try to install `packages`. Each may be a choice, such as "one | other".

    Failure is silent: the caller checks for the program.
    """
    if not shutil.which("apt-get"):
        return
    print(f"Installing {' and '.join(packages)} for the tests.")
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=False)
    # Another test process may be installing something too.
    apt += ["-o", "DPkg::Lock::Timeout=300"]
    # What Chromium only recommends is half a desktop, with a print service and other daemons.
    subprocess.run([*apt, "satisfy", "-y", "--no-install-recommends", *packages], check=False)
