"""What the checks of the manual's hosting recipes share. They run each recipe as it is written."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

import httpx2
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from stonetable.api.dispatch import MAX_REQUEST_BYTES
from stonetable.online import tokens
from tools import chromium
from tools.node import ROOT

PAGE = ROOT / "docs" / "hosting" / "server.md"

Check = tuple[bool, str]


def block(title: str) -> str:
    """The page's code block whose first comment is `title`."""
    pattern = rf"^```\w*\n((?:#!.*\n)?# {re.escape(title)}\n(?s:.*?))^```"
    found = re.findall(pattern, PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    if len(found) != 1:
        sys.exit(f"{PAGE.name} should have one code block that begins '# {title}'.")
    return str(found[0])


def replaced(recipe: str, *changes: tuple[str, str]) -> str:
    for written, ours in changes:
        if written not in recipe:
            sys.exit(f"The recipe no longer has {written!r}.")
        recipe = recipe.replace(written, ours)
    return recipe


def find_server(name: str, folder: Path) -> str:
    """Debian's package is unpacked and not installed, which would start a public web server."""
    if not (found := shutil.which(name) or shutil.which(name, path="/usr/sbin")):
        if shutil.which("apt-get"):
            subprocess.run(["apt-get", "-qq", "download", name], cwd=folder, capture_output=True)
        for package in folder.glob(f"{name}_*.deb"):
            subprocess.run(["dpkg", "--extract", package, folder / name], check=True)
        found = next(map(str, folder.glob(f"{name}/usr/*bin/{name}")), None)
    return found or sys.exit(
        f"This check needs {name}. Put it on PATH, or run 'apt-get update' so it can be fetched."
    )


def make_certificate(folder: Path) -> ssl.SSLContext:
    """Writes `fullchain.pem` and `privkey.pem`, and returns a context that trusts them."""
    request = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
    request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def report(checks: Iterable[Check]) -> int:
    """Prints each check as it is made, and returns the exit status."""
    failures = 0
    for passed, text in checks:
        print(f"{'ok' if passed else 'FAILED':6} {text}", flush=True)
        failures += not passed
    return min(failures, 1)


def over_http(address: str, trust: ssl.SSLContext) -> Iterator[Check]:
    with httpx2.Client(base_url=address, verify=trust, trust_env=False, timeout=60) as web:
        bare = web.get(address.rstrip("/"), follow_redirects=True)
        arrived = bare.url.path == web.base_url.path
        yield arrived, "the address without its last slash leads to the page"
        link = web.get("%23/watch/1")
        opened = str(link.url.join(link.headers.get("Location", "")))
        yield opened == f"{address}#/watch/1", "a link whose # was escaped leads to its game"
        yield web.get("metrics").status_code == 404, "the metrics are not public"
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


def in_a_browser(address: str, stop_the_server: Callable[[], object]) -> Iterator[Check]:
    flag = "--ignore-certificate-errors"  # A service worker obeys no narrower setting.
    with sync_playwright() as playwright, chromium.launch(playwright, flag) as browser:
        page = browser.new_page(reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.add_init_script("localStorage.setItem('stonetable.preference.view', '\"flat\"')")
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        scope = page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)")
        yield scope == address, "the site installs at its address"
        stop_the_server()
        page.reload()
        page.goto(f"{address}#/daily/coterie")
        board = page.wait_for_selector('.play[data-phase="yours"]')
        yield board is not None, "a daily opens with the server down behind the proxy"
