"""Runs the manual's nginx recipe on loopback, and plays through it over TLS.

The exit status is 1 if any check fails.
"""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tools.serving import serving
from tools.soak import recipes

_SUB_PATH = "/games/"
_CONFIGURATION = """\
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
access_log off;
{folders}
{recipe}
}}
"""
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _recipe(port: int, upstream: int) -> str:
    """The recipe as it is written, but for its two ports and its certificate."""
    recipe = recipes.replaced(
        recipes.block("/etc/nginx/conf.d/stonetable.conf"),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("127.0.0.1:8000", f"127.0.0.1:{upstream}"),
        ("/etc/letsencrypt/live/example.org/", ""),
    )
    if len(re.findall(r"\blisten\b", recipe)) > 1:
        sys.exit("The recipe has a second 'listen', which this check must move to loopback too.")
    return recipe


@contextmanager
def _proxying(folder: Path, upstream: int) -> Iterator[int]:
    """Yields nginx's port."""
    port = recipes.free_port()
    folders = "\n".join(f"{name}_temp_path {name};" for name in _TEMPORARY)
    configuration = folder / "nginx.conf"
    configuration.write_text(_CONFIGURATION.format(folders=folders, recipe=_recipe(port, upstream)))
    program = recipes.find_server("nginx", folder)
    with subprocess.Popen([program, "-e", "stderr", "-p", folder, "-c", configuration]) as nginx:
        try:
            # nginx writes this file once it is listening.
            while not (folder / "nginx.pid").exists():
                if nginx.poll() is not None:
                    sys.exit("nginx refused the recipe.")
                time.sleep(0.05)
            yield port
        finally:
            nginx.terminate()


def _checks() -> Iterator[recipes.Check]:
    with TemporaryDirectory() as name, ExitStack() as server:
        trust = recipes.make_certificate(Path(name))
        upstream = urlsplit(server.enter_context(serving("--metrics"))).port or 0
        with _proxying(Path(name), upstream) as port:
            address = f"https://127.0.0.1:{port}{_SUB_PATH}"
            yield from recipes.over_http(address, trust)
            yield from recipes.in_a_browser(address, server.close)


if __name__ == "__main__":
    sys.exit(recipes.report(_checks()))
