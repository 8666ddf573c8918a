"""Builds the contents of every file in the exported site."""

import json
from base64 import b64encode
from codecs import BOM_UTF8
from collections.abc import Mapping
from datetime import date
from hashlib import sha256
from html import escape

from stonetable import sound
from stonetable.core.errors import StonetableError
from stonetable.core.parsing.documents import compact_json
from stonetable.export import link_preview
from stonetable.export.icons import icon
from stonetable.export.modules import browser_needs
from stonetable.export.precomputed import precomputed_files, span
from stonetable.export.runtime import BYTECODE, CLIENT, RUNTIME, python_files

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; "
    "font-src 'self'; base-uri 'none'; form-action 'none'"
)

_ICON_SIZES = (192, 512)
_WALNUT = "#17100c"
_MANIFEST = {
    "name": "Stonetable",
    "description": "Coterie and Bulwark: two short tabletop games.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": _WALNUT,
    "theme_color": _WALNUT,
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in _ICON_SIZES
        for use in ("any", "maskable")
    ],
}
_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="{policy}" />
    <meta name="referrer" content="no-referrer" />
    <meta name="stonetable-site" content="worker" data-site="{site}" />
    {preview}
    <link rel="manifest" href="manifest.json" />
    <link rel="license" href="licences.txt" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="icon" href="icon-192.png" />"""
_BLANK_ICON = '<link rel="icon" href="data:," />'


def site_files(today: date, address: str | None = None) -> dict[str, bytes]:
    """Each file by its path, in the order to write them: after every file that it refers to.

    `address` is where the site will be published, if that is known.
    """
    if not (RUNTIME / BYTECODE).exists():
        raise StonetableError(
            "The browser client has not been built. Run 'make dev', or install Stonetable again."
        )
    dates = span(today)
    python, precomputed = python_files(browser_needs()), precomputed_files(dates)
    # The folders' names hold a hash, so that no cache can mix two versions. Precomputed responses
    # depend only on the Python, so exporting the same release again keeps their URLs.
    python_folder, precomputed_folder = (
        f"{name}-{_digest(python)}/" for name in ("python", "precomputed")
    )
    # The service worker caches these files for offline play.
    cached = {**_in_folder(python_folder, python), **_client_files(), **_generated_files()}
    cached[f"{precomputed_folder}home.json"] = precomputed.pop("home.json")

    template, worker = ((CLIENT / name).read_text("utf-8") for name in ("index.html", "sw.js"))
    site = {
        "python": python_folder,
        "sizes": {name: len(data) for name, data in python.items()},
        "precomputed": precomputed_folder,
        "from": dates[0].isoformat(),
        "until": dates[-1].isoformat(),
    }
    version = _digest({**cached, "": f"{_page(template, site, address)}{worker}".encode()})
    cache_manifest = {
        "version": version,
        "policy": POLICY,
        "files": {path: _integrity(data) for path, data in cached.items()},
    }
    return {
        ".nojekyll": b"",
        **_in_folder(precomputed_folder, precomputed),
        **cached,
        link_preview.PICTURE: link_preview.picture(),
        "index.html": _page(template, {**site, "version": version}, address).encode(),
        "sw.js": f"const EDITION = {compact_json(cache_manifest)};\n{worker}".encode(),
    }


def _client_files() -> dict[str, bytes]:
    assets = sorted(file for file in (CLIENT / "assets").rglob("*") if file.is_file())
    return {file.relative_to(CLIENT).as_posix(): file.read_bytes() for file in assets}


def _generated_files() -> dict[str, bytes]:
    notices = [(RUNTIME / "licences.md").read_bytes(), (CLIENT / "licences.md").read_bytes()]
    return {
        **{f"sounds/{name}.wav": sound.render(name) for name in sound.NAMES},
        **{f"icon-{size}.png": icon(size) for size in _ICON_SIZES},
        "manifest.json": json.dumps(_MANIFEST, indent=2).encode(),
        # Static hosts send no charset for text files, so the byte-order mark declares it.
        "licences.txt": BOM_UTF8 + b"\n".join(notices),
    }


def _page(template: str, site: Mapping[str, object], address: str | None) -> str:
    # The placeholder icon comes before the scripts and styles, where the security policy must be.
    assert _BLANK_ICON in template
    head = _HEAD.format(
        policy=POLICY, site=escape(compact_json(site)), preview=link_preview.tags(address)
    )
    return template.replace(_BLANK_ICON, head)


def _in_folder(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {folder + name: data for name, data in files.items()}


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def _digest(files: Mapping[str, bytes]) -> str:
    listing = sorted((path, _integrity(data)) for path, data in files.items())
    return sha256(compact_json(listing).encode()).hexdigest()[:12]
