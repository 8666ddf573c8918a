"""Runs the nginx recipe in docs/hosting.md on loopback, and plays through it over TLS.

The exit status is 1 if any check fails.
"""

import json
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import httpx2
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from stonetable.api.dispatch import MAX_REQUEST_BYTES
from stonetable.online import tokens
from tools import chromium
from tools.node import ROOT
from tools.serving import serving

Check = tuple[bool, str]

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


def _find_nginx(folder: Path) -> Path:
    """Debian's package is unpacked and not installed, which would start a public web server."""
    if found := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"):
        return Path(found)
    if shutil.which("apt-get"):
        subprocess.run(["apt-get", "-qq", "download", "nginx"], cwd=folder, capture_output=True)
        for package in folder.glob("nginx_*.deb"):
            subprocess.run(["dpkg", "--extract", package, folder], check=True)
    if (unpacked := folder / "usr" / "sbin" / "nginx").exists():
        return unpacked
    sys.exit(
        "This check needs nginx. Put it on PATH, or run 'apt-get update' so it can be fetched."
    )


def _recipe(port: int, upstream: int) -> str:
    """The recipe as it is written, but for its two ports and its certificate."""
    (recipe,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)
    for written, ours in (
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("127.0.0.1:8000", f"127.0.0.1:{upstream}"),
        ("/etc/letsencrypt/live/example.org/", ""),
    ):
        if written not in recipe:
            sys.exit(f"The recipe no longer has {written!r}.")
        recipe = recipe.replace(written, ours)
    if len(re.findall(r"\blisten\b", recipe)) > 1:
        sys.exit("The recipe has a second 'listen', which this check must move to loopback too.")
    return str(recipe)


@contextmanager
def _proxying(folder: Path, upstream: int) -> Iterator[int]:
    """Yields nginx's port. Its certificate is `fullchain.pem` in `folder`."""
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
    request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = "\n".join(f"{name}_temp_path {name};" for name in _TEMPORARY)
    configuration = folder / "nginx.conf"
    configuration.write_text(_CONFIGURATION.format(folders=folders, recipe=_recipe(port, upstream)))
    command = [
        str(_find_nginx(folder)),
        "-e",
        "stderr",
        "-p",
        str(folder),
        "-c",
        str(configuration),
    ]
    with subprocess.Popen(command) as nginx:
        try:
            # nginx writes this file once it is listening.
            while not (folder / "nginx.pid").exists():
                if nginx.poll() is not None:
                    sys.exit("nginx refused the recipe.")
                time.sleep(0.05)
            yield port
        finally:
            nginx.terminate()


def _over_http(address: str, trust: ssl.SSLContext) -> Iterator[Check]:
    with httpx2.Client(base_url=address, verify=trust, trust_env=False, timeout=60) as web:
        bare = web.get(address.rstrip("/"), follow_redirects=True)
        yield str(bare.url) == address, "the address without its last slash leads to the page"
        script = re.findall(r'<script type="module"[^>]* src="([^"]+)"', bare.text)[0]
        encoding = web.head(script, headers={"Accept-Encoding": "br"}).headers["Content-Encoding"]
        yield encoding == "br", "scripts come with Brotli"
        large = web.post("api/table/look", content=b"{}".ljust(MAX_REQUEST_BYTES))
        yield large.status_code == 400, "the largest request reaches the server"

        invite = {"game": "coterie", "variant": "classic", "name": ""}
        host = web.post("api/online/invite", json=invite).json()
        join = {"invitation": tokens.invitation(host["token"]), "claim": tokens.fresh(), "name": ""}
        guest = web.post("api/online/join", json={"room": host["room"], **join}).json()
    url = address.replace("https", "wss") + "api/online/table"
    with ExitStack() as stack:
        sockets = [stack.enter_context(connect(url, ssl=trust, proxy=None)) for _ in range(2)]
        for each, seat in zip(sockets, (host, guest), strict=True):
            each.send(json.dumps(seat))
            each.recv(60)
        sockets[0].send(json.dumps({"do": "resign", "round": 1}))
        while (status := json.loads(sockets[1].recv(60))["standing"]["status"]) in (
            "yours",
            "theirs",
        ):
            pass
        yield status == "won", "one player's message reaches the other by WebSocket"


def _in_a_browser(address: str, stop_the_server: ExitStack) -> Iterator[Check]:
    flag = "--ignore-certificate-errors"  # A service worker obeys no narrower setting.
    with sync_playwright() as playwright, chromium.launch(playwright, flag) as browser:
        page = browser.new_page(reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.add_init_script("localStorage.setItem('stonetable.preference.view', '\"flat\"')")
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        scope = page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)")
        yield scope == address, "the site installs under its sub-path"
        stop_the_server.close()
        page.reload()
        page.goto(f"{address}#/daily/coterie")
        board = page.wait_for_selector('.play[data-phase="yours"]')
        yield board is not None, "a daily opens with the server down behind nginx"


def main() -> int:
    with TemporaryDirectory() as name, ExitStack() as server:
        upstream = urlsplit(server.enter_context(serving())).port or 0
        with _proxying(Path(name), upstream) as port:
            address = f"https://127.0.0.1:{port}{_SUB_PATH}"
            trust = ssl.create_default_context(cafile=Path(name, "fullchain.pem"))
            checks = [*_over_http(address, trust), *_in_a_browser(address, server)]
    for passed, text in checks:
        print(f"{'ok' if passed else 'FAILED':6} {text}")
    return 0 if all(passed for passed, _ in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
